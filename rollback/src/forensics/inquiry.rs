//! Finds the first frame of a desync and who is the odd one out, and fetches what is needed to
//! report it and to heal it.
//!
//! Each machine that sees a chain differ from its own holds its own inquiry. It asks everyone for
//! their checksums of the frames in doubt, and the other side of the dispute for its testimony. If
//! it is outvoted, it also asks the winning side for a snapshot.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::time::Duration;

use super::Testimony;
use crate::limits::MEMBERS;
use crate::protocol::{Party, Question, Snapshot};
use crate::timeline::Timeline;
use crate::{Frame, MemberId};

/// How long each round of questions waits for its answers.
const PATIENCE: Duration = Duration::from_millis(2_500);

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
    deadline: Duration,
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
    donor: Option<MemberId>,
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
    Testify(MemberId, Frame),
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
            (Question::AskTestimony(frame), _) => self.steps.push(Step::Testify(from, frame)),
            (Question::AskSnapshot, _) => {
                self.steps.push(Step::Ask(from, Question::Snapshot(timeline.snapshot())));
            }
            (Question::Checksums { first, last, checksums, is_sound }, Some(case))
                if last == case.last =>
            {
                case.unsound.extend((!is_sound).then_some(from));
                case.answers.insert(from, (first.max(case.first)..=last).zip(checksums).collect());
            }
            (Question::Testimony(frame, testimony), Some(case)) if from == case.other => {
                let verdict = case.verdict.take_if(|verdict| verdict.frame == frame);
                self.steps.extend(verdict.map(|verdict| Step::Report(verdict, Some(testimony))));
            }
            (Question::Snapshot(snapshot), Some(case)) if Some(from) == case.donor => {
                case.snapshot = Some(snapshot);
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
            Some(case) if case.is_decided => self.conclude(now, case, timeline),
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
            deadline: now + PATIENCE,
            other,
            first,
            last,
            answers: BTreeMap::from([(party.me, checksums(timeline, first, last))]),
            unsound: BTreeSet::new(),
            verdict: None,
            is_decided: false,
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
        if now < case.deadline && awaited.any(|id| !case.answers.contains_key(&id)) {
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
        case.donor = leader.filter(|&id| id != party.me);
        self.steps.push(Step::Ask(case.other, Question::AskTestimony(frame)));
        self.steps.extend(case.donor.map(|donor| Step::Ask(donor, Question::AskSnapshot)));
        (case.verdict, case.is_decided, case.deadline) = (Some(verdict), true, now + PATIENCE);
        self.conclude(now, case, timeline)
    }

    fn conclude(&mut self, now: Duration, mut case: Case, timeline: &Timeline) -> Option<Case> {
        // Healing replaces the last confirmed state, which must not be one that is in evidence.
        let is_usable = |it: &mut Snapshot| it.frame.max(case.last + 1) <= timeline.confirmed();
        if let Some(snapshot) = case.snapshot.take_if(is_usable) {
            case.donor = None;
            self.steps.push(Step::Heal(snapshot));
        }
        if now >= case.deadline {
            self.steps.extend(case.verdict.map(|verdict| Step::Report(verdict, None)));
            return None;
        }
        (case.verdict.is_some() || case.donor.is_some()).then_some(case)
    }
}

impl Case {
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
