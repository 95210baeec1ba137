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
use crate::protocol::{Question, Snapshot};
use crate::{Game, Notice};

/// A machine that needs more than this many recoveries in this long is beyond healing.
const RECOVERIES: usize = 3;
const RECOVERY_WINDOW: Duration = Duration::from_secs(60);

#[derive(Resource, Default)]
pub struct Inquiries {
    inquiry: Inquiry,
    healed_at: VecDeque<Duration>,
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
            Step::Testify(member, frame) => {
                let testimony =
                    net.party.as_ref().and_then(|it| stage.testify(it, frame, net.build()));
                if let Some(testimony) = testimony {
                    net.ask(member, Question::Testimony(frame, Box::new(testimony)));
                }
            }
            Step::Report(verdict, other) => {
                if records.report(findings(&mut stage, &net, verdict, other)) {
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

fn findings<G: Game>(
    stage: &mut Stage<G>,
    net: &Net,
    verdict: Verdict,
    other: Option<Box<Testimony>>,
) -> Findings {
    let Verdict { frame, is_first, odd_peer } = verdict;
    let own = net.party.as_ref().and_then(|party| stage.testify(party, frame, net.build()));
    let agreed = frame.checked_sub(1).and_then(|it| stage.timeline.kept(it)).filter(|_| is_first);
    let testimonies = [own, other.map(|it| *it)].into_iter().map_while(|it| it);
    let findings =
        Findings::new(stage.live.game(), frame, agreed.map(|it| it.state.clone()), testimonies);
    let rosters = net.party.iter().map(|party| party.log.at(frame));
    let machines = rosters.flat_map(|roster| {
        roster.members.iter().map(|it| roster.seats_of(it.id).iter().flatten().count() as u8)
    });
    let (odd_peer, machines) = (odd_peer.map(|member| member.0), machines.collect());
    Findings { is_first, odd_peer, machines, ..findings }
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
