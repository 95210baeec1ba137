//! Carries out an [`Inquiry`]: testifies, reports and heals.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;

use super::Net;
use super::ending::Ending;
use super::lineup::Lineup;
use super::records::Records;
use super::stage::Stage;
use crate::forensics::inquiry::{Inquiry, Step, Verdict};
use crate::forensics::{Findings, Testimony};
use crate::protocol::{Patch, Question, Snapshot};
use crate::{Frame, Game, Notice};

/// A machine that needs more than this many recoveries in this long is beyond healing.
const RECOVERIES: usize = 3;
const RECOVERY_WINDOW: Duration = Duration::from_secs(60);

#[derive(Resource, Default)]
pub struct Inquiries {
    inquiry: Inquiry,
    healed_at: VecDeque<Duration>,
    own: Deposition,
}

/// This machine's side of the desync that is being looked into.
#[derive(Default)]
struct Deposition {
    testimony: Option<Testimony>,
    /// The state of the frame before.
    before: Option<Vec<u8>>,
    /// How many seats each machine had.
    machines: Vec<u8>,
}

pub fn inquire<G: Game>(
    mut net: ResMut<Net>,
    mut stage: ResMut<Stage<G>>,
    mut inquiries: ResMut<Inquiries>,
    mut records: ResMut<Records>,
    (mut lineup, mut ending): (ResMut<Lineup>, ResMut<Ending>),
) {
    for (from, question) in std::mem::take(&mut net.questions) {
        inquiries.inquiry.hear(from, question, &stage.timeline);
    }
    let (now, is_sound) = (net.now(), || stage.live.game().check(stage.live.state()).is_ok());
    let Some(party) = &mut net.party else { return };
    let steps = inquiries.inquiry.steps(now, party, &stage.timeline, is_sound);
    party.is_inquiring = inquiries.inquiry.is_open();
    for step in steps {
        match step {
            Step::Ask(member, question) => net.ask(member, question),
            Step::Testify(member, frame, outline) => {
                let testimony =
                    net.party.as_ref().and_then(|it| stage.testify(it, frame, net.build()));
                if let Some(mut testimony) = testimony {
                    let state = Patch::new(&std::mem::take(&mut testimony.state), &outline);
                    net.ask(member, Question::Testimony(frame, Box::new(testimony), state));
                }
            }
            Step::Depose(frame) => inquiries.own = depose(&mut stage, &net, frame),
            Step::Report(verdict, other) => {
                let own = std::mem::take(&mut inquiries.own);
                if records.report(findings(stage.live.game(), verdict, own, other)) {
                    net.notices.push(Notice::Desync(verdict.frame));
                }
            }
            Step::Heal(_) if !inquiries.may_heal(now) => ending.give_up(),
            Step::Heal(snapshot) => {
                if heal(&mut stage, &mut net, snapshot) {
                    records.restart(&stage.timeline.snapshot());
                    records.recoveries += 1;
                    lineup.retire();
                }
            }
        }
    }
}

fn depose<G: Game>(stage: &mut Stage<G>, net: &Net, frame: Frame) -> Deposition {
    let Some(party) = &net.party else { return Deposition::default() };
    let roster = party.log.at(frame);
    let seats =
        roster.members.iter().map(|it| roster.seats_of(it.id).iter().flatten().count() as u8);
    let before = frame.checked_sub(1).and_then(|it| stage.timeline.kept(it));
    Deposition {
        before: before.map(|saved| saved.state.clone()),
        testimony: stage.testify(party, frame, net.build()),
        machines: seats.collect(),
    }
}

fn findings<G: Game>(
    game: &G,
    verdict: Verdict,
    own: Deposition,
    other: Option<Box<Testimony>>,
) -> Findings {
    let (Verdict { frame, is_first, odd_peer }, Deposition { testimony, before, machines }) =
        (verdict, own);
    let testimonies = [testimony, other.map(|it| *it)].into_iter().map_while(|it| it);
    let findings = Findings::new(game, frame, before.filter(|_| is_first), testimonies);
    Findings { is_first, odd_peer: odd_peer.map(|member| member.0), machines, ..findings }
}

fn heal<G: Game>(stage: &mut Stage<G>, net: &mut Net, snapshot: Snapshot) -> bool {
    let Some(party) = &mut net.party else { return false };
    if stage.heal(party, snapshot).is_err() {
        return false;
    }
    let frame = stage.timeline.confirmed();
    party.links.values_mut().for_each(|link| link.comparison.agree(frame));
    party.observe(&stage.timeline);
    net.notices.push(Notice::Recovered(frame));
    true
}

impl Inquiries {
    fn may_heal(&mut self, now: Duration) -> bool {
        self.healed_at.retain(|&then| now - then < RECOVERY_WINDOW);
        self.healed_at.push_back(now);
        self.healed_at.len() <= RECOVERIES
    }
}
