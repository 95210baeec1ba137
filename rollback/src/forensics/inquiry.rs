//! Finds the first frame of a desync and who is the odd one out, and fetches what is needed to
//! report it and to heal it.
//!
//! Each machine that sees a chain differ from its own holds its own inquiry. It asks everyone for
//! their checksums of the frames in doubt, and the other side of the dispute for its testimony. If
//! it is outvoted, it also asks the winning side for a snapshot. Both come as patches on its own states.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use super::Testimony;
use crate::limits::MEMBERS;
use crate::protocol::{Outline, Party, Patch, Question, Snapshot};
use crate::timeline::Timeline;
use crate::{Frame, MemberId};

/// How long each round of questions waits for its answers.
const PATIENCE: Duration = Duration::from_millis(2_500);
/// How long a large answer is waited for while its pieces keep coming. It is less than the time for
/// which inputs are kept.
const LONGEST_ANSWER: Duration = Duration::from_secs(18);

#[derive(Default)]
pub struct Inquiry {
    case: Option<Case>,
    /// Requests for checksums of frames that are not yet confirmed here.
    deferred: VecDeque<(MemberId, Frame, Frame)>,
    /// When the dispute with each member was last accounted for.
    explained: BTreeMap<MemberId, Duration>,
    steps: Vec<Step>,
}

struct Case {
    /// When the latest round of questions was asked.
    asked: Duration,
    /// The member whose chain differs from this machine's.
    other: MemberId,
    /// The frames asked about. The first is the last agreed one, if it is still kept.
    first: Frame,
    last: Frame,
    answers: BTreeMap<MemberId, BTreeMap<Frame, u64>>,
    /// Those whose state the game would refuse to take.
    unsound: BTreeSet<MemberId>,
    /// The verdict, from when it is reached until it is reported.
    verdict: Option<Verdict>,
    is_decided: bool,
    /// This machine's state of the verdict's frame.
    own_state: Vec<u8>,
    /// Who was asked for a snapshot, and the state that was outlined for it.
    donor: Option<(MemberId, Vec<u8>)>,
    snapshot: Option<Snapshot>,
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub frame: Frame,
    pub is_first: bool,
    pub odd_peer: Option<MemberId>,
}

/// What the inquiry needs done.
pub enum Step {
    Ask(MemberId, Question),
    Testify(MemberId, Frame, Outline),
    /// Take this machine's own testimony for the next report, while its states are still kept.
    Depose(Frame),
    Report(Verdict, Option<Box<Testimony>>),
    /// Take this state, and simulate from it to the last confirmed frame.
    Heal(Snapshot),
}

impl Inquiry {
    pub fn is_open(&self) -> bool {
        self.case.is_some()
    }

    pub fn hear(&mut self, from: MemberId, question: Question, timeline: &Timeline) {
        match (question, &mut self.case) {
            (Question::AskChecksums { first, last }, _) => {
                self.deferred.truncate(4 * MEMBERS);
                self.deferred.push_front((from, first, last));
            }
            (Question::AskTestimony(frame, outline), _) => {
                self.steps.push(Step::Testify(from, frame, outline));
            }
            (Question::AskSnapshot(wanted, outline), _) => {
                let frame = if timeline.leads_here(wanted) { wanted } else { timeline.confirmed() };
                let saved = timeline.saved(frame);
                let (chain, state) = (saved.chain, Patch::new(&saved.state, &outline));
                self.steps.push(Step::Ask(from, Question::Snapshot { frame, chain, state }));
            }
            (Question::Checksums { first, last, checksums, is_sound }, Some(case))
                if last == case.last =>
            {
                case.unsound.extend((!is_sound).then_some(from));
                case.answers.insert(from, (first.max(case.first)..=last).zip(checksums).collect());
            }
            (Question::Testimony(frame, testimony, state), Some(case)) if from == case.other => {
                let whole = state
                    .apply(&case.own_state)
                    .map(|state| Box::new(Testimony { state, ..*testimony }));
                let verdict = case.verdict.take_if(|verdict| verdict.frame == frame);
                self.steps.extend(verdict.map(|verdict| Step::Report(verdict, whole)));
            }
            (Question::Snapshot { frame, chain, state }, Some(case)) => {
                if let Some((_, base)) = case.donor.as_ref().filter(|(donor, _)| *donor == from) {
                    case.snapshot = state.apply(base).map(|state| Snapshot { frame, chain, state });
                }
            }
            _ => {}
        }
    }

    /// Moves the inquiry on, and returns what is to be done. `is_sound` checks this machine's state.
    pub fn steps(
        &mut self,
        now: Duration,
        party: &Party,
        timeline: &Timeline,
        is_sound: impl Fn() -> bool,
    ) -> Vec<Step> {
        let ripe = self.deferred.iter().filter(|&&(_, _, last)| last <= timeline.confirmed());
        self.steps.extend(ripe.map(|&(to, first, last)| {
            let first = first.max(*timeline.history().start());
            let checksums = checksums(timeline, first, last).into_values().collect();
            Step::Ask(to, Question::Checksums { first, last, checksums, is_sound: is_sound() })
        }));
        self.deferred.retain(|&(_, _, last)| last > timeline.confirmed());
        self.case = match self.case.take() {
            None => self.open(now, party, timeline).map(|mut case| {
                case.unsound.extend((!is_sound()).then_some(party.me));
                case
            }),
            Some(case) if case.is_decided => self.conclude(now, case, party, timeline),
            Some(case) => self.deliberate(now, case, party, timeline),
        };
        std::mem::take(&mut self.steps)
    }

    fn open(&mut self, now: Duration, party: &Party, timeline: &Timeline) -> Option<Case> {
        // The other side gets time to heal before the same dispute is looked into again.
        self.explained.retain(|member, when| {
            let link = party.links.get(member);
            now - *when < 2 * PATIENCE && link.is_some_and(|it| it.comparison.disputed.is_some())
        });
        let mut fresh = party.open_links().filter(|(id, _)| !self.explained.contains_key(id));
        let (other, link) = fresh.find(|(_, link)| link.comparison.disputed.is_some())?;
        let oldest = *timeline.history().start();
        let last =
            link.comparison.disputed.filter(|&it| it > oldest).unwrap_or(timeline.confirmed());
        let first = link.comparison.agreed.max(oldest);
        let ask = |(id, _)| Step::Ask(id, Question::AskChecksums { first, last });
        self.steps.extend(party.open_links().map(ask));
        Some(Case {
            asked: now,
            other,
            first,
            last,
            answers: BTreeMap::from([(party.me, checksums(timeline, first, last))]),
            unsound: BTreeSet::new(),
            verdict: None,
            is_decided: false,
            own_state: Vec::new(),
            donor: None,
            snapshot: None,
        })
    }

    fn deliberate(
        &mut self,
        now: Duration,
        mut case: Case,
        party: &Party,
        timeline: &Timeline,
    ) -> Option<Case> {
        let mut awaited = party.playing_links().map(|(id, _)| id).chain([case.other]);
        if now < case.asked + PATIENCE && awaited.any(|id| !case.answers.contains_key(&id)) {
            return Some(case);
        }
        self.explained.insert(case.other, now);
        let (frame, is_first) = case.first_difference(party.me);
        let camps = case.camps(frame, party);
        let verdict =
            Verdict { frame, is_first, odd_peer: odd_one_out(&camps, party.me, case.other) };
        for (&member, _) in
            case.answers.iter().filter(|(id, _)| case.differs(party.me, **id, frame))
        {
            self.explained.insert(member, now);
        }
        // Chains can differ when every checksum that is still kept is alike.
        let chain_only = camps.len() == 1 && case.answers.contains_key(&case.other);
        let leader = match chain_only {
            true => party
                .roster()
                .succession()
                .map(|it| it.id)
                .find(|&id| id == party.me || id == case.other),
            false => camps.first().filter(|camp| !camp.contains(&party.me)).map(|camp| camp[0]),
        };
        self.ask_for_states(&mut case, frame, leader.filter(|&id| id != party.me), timeline);
        (case.verdict, case.is_decided, case.asked) = (Some(verdict), true, now);
        self.conclude(now, case, party, timeline)
    }

    fn ask_for_states(
        &mut self,
        case: &mut Case,
        frame: Frame,
        donor: Option<MemberId>,
        timeline: &Timeline,
    ) {
        case.own_state = timeline.kept(frame).map(|saved| saved.state.clone()).unwrap_or_default();
        let question = Question::AskTestimony(frame, Outline::of(&case.own_state));
        self.steps.extend([Step::Depose(frame), Step::Ask(case.other, question)]);
        if let Some(donor) = donor {
            let Snapshot { frame, state, .. } = timeline.snapshot();
            self.steps.push(Step::Ask(donor, Question::AskSnapshot(frame, Outline::of(&state))));
            case.donor = Some((donor, state));
        }
    }

    fn conclude(
        &mut self,
        now: Duration,
        mut case: Case,
        party: &Party,
        timeline: &Timeline,
    ) -> Option<Case> {
        // Healing replaces the last confirmed state, which must not be one that is in evidence.
        let is_usable = |it: &mut Snapshot| it.frame.max(case.last + 1) <= timeline.confirmed();
        if let Some(snapshot) = case.snapshot.take_if(is_usable) {
            case.donor = None;
            self.steps.push(Step::Heal(snapshot));
        }
        // However long this takes, the other side has a while more to heal once it is over.
        let spared = now.saturating_sub(PATIENCE);
        self.explained.values_mut().for_each(|when| *when = spared.max(*when));
        if now >= case.deadline(party) {
            self.steps.extend(case.verdict.map(|verdict| Step::Report(verdict, None)));
            return None;
        }
        (case.verdict.is_some() || case.donor.is_some()).then_some(case)
    }
}

impl Case {
    /// When to stop waiting for states: after a silence from all who owe one.
    fn deadline(&self, party: &Party) -> Duration {
        let owing =
            self.donor.iter().map(|(donor, _)| *donor).chain(self.verdict.map(|_| self.other));
        let pieces = owing.filter_map(|member| Some(party.links.get(&member)?.wrote));
        (pieces.fold(self.asked, Duration::max) + PATIENCE).min(self.asked + LONGEST_ANSWER)
    }

    fn checksum(&self, member: MemberId, frame: Frame) -> Option<u64> {
        self.answers.get(&member)?.get(&frame).copied()
    }

    fn differs(&self, a: MemberId, b: MemberId, frame: Frame) -> bool {
        self.checksum(a, frame).zip(self.checksum(b, frame)).is_some_and(|(a, b)| a != b)
    }

    /// The first frame seen to differ, and whether the one before it was seen to be alike.
    fn first_difference(&self, me: MemberId) -> (Frame, bool) {
        match (self.first..=self.last).find(|&frame| self.differs(me, self.other, frame)) {
            Some(frame) => {
                (frame, frame > self.first && self.checksum(self.other, frame - 1).is_some())
            }
            None => (self.last, false),
        }
    }

    /// The members grouped by their checksum at `frame`, the winning camp first. Players decide:
    /// the most of them, and on a tie those with the senior among them. But a state that the game
    /// would refuse cannot win.
    fn camps(&self, frame: Frame, party: &Party) -> Vec<Vec<MemberId>> {
        let mut camps: Vec<(u64, usize, Vec<MemberId>)> = Vec::new();
        for member in party.roster().succession() {
            let Some(checksum) = self.checksum(member.id, frame) else { continue };
            let index = camps.iter().position(|camp| camp.0 == checksum).unwrap_or_else(|| {
                camps.push((checksum, 0, Vec::new()));
                camps.len() - 1
            });
            camps[index].1 += usize::from(member.plays);
            camps[index].2.push(member.id);
        }
        camps.sort_by_key(|camp| (self.unsound.contains(&camp.2[0]), std::cmp::Reverse(camp.1)));
        camps.into_iter().map(|camp| camp.2).collect()
    }
}

/// Whichever side of the dispute is outside a camp that holds more than half of all who answered.
fn odd_one_out(camps: &[Vec<MemberId>], me: MemberId, other: MemberId) -> Option<MemberId> {
    let answered: usize = camps.iter().map(Vec::len).sum();
    let majority = camps.iter().find(|camp| camps.len() > 1 && 2 * camp.len() > answered)?;
    [me, other].into_iter().find(|member| !majority.contains(member))
}

fn checksums(timeline: &Timeline, first: Frame, last: Frame) -> BTreeMap<Frame, u64> {
    (first..=last).filter_map(|frame| Some((frame, timeline.kept(frame)?.checksum))).collect()
}
