//! What is done with each frame once it is confirmed: counted, written down and compared.

use std::collections::VecDeque;
use std::io::{self, Write};

use bevy::prelude::*;
use bevy_ggrs::Session;

use super::adapter::Ggrs;
use super::lineup::Lineup;
use super::stage::Stage;
use super::ticking::final_frame;
use super::{Net, Settings};
use crate::forensics::Findings;
use crate::limits::HISTORY_FRAMES;
use crate::protocol::{Change, Party, Snapshot};
use crate::replay::{Bundle, Header, Recorder, Tape};
use crate::report::Tally;
use crate::{Desync, Frame, Game, Report, checksum_line};

/// The most desyncs that one machine reports. A game that is this broken needs no more bundles.
const DESYNCS_REPORTED: usize = 16;

#[derive(Resource)]
pub struct Records {
    /// Bundles that wait to be taken.
    pub bundles: VecDeque<Bundle>,
    pub desyncs: Vec<Desync>,
    pub recoveries: u64,
    pub recorder: Recorder,
    /// The last frame that has been compared with anything.
    pub compared_through: Frame,
    header: Option<Header>,
    last_wanted: Option<Frame>,
    tally: Tally,
    checksums: Option<Box<dyn Write + Send + Sync>>,
    checksums_error: Option<io::Error>,
    compared: u64,
    compared_with_peers: u64,
    joins: u64,
    leaves: u64,
}

/// Confirms every frame that has become final, and compares checksums.
pub fn confirm<G: Game>(
    mut net: ResMut<Net>,
    mut stage: ResMut<Stage<G>>,
    mut records: ResMut<Records>,
    settings: Res<Settings<G>>,
    (lineup, session): (Res<Lineup>, Res<Session<Ggrs>>),
) {
    let Some(party) = &mut net.party else { return };
    while stage.timeline.confirmed() < final_frame(&lineup, &session) {
        let frame = stage.timeline.confirm_next();
        records.add(&stage, party, frame);
        if let Some(cues) = &mut stage.cues {
            cues.confirm(frame, party.log.at(frame - 1).seats_of(party.me));
        }
    }
    party.observe(&stage.timeline);
    let (confirmed, current) = (stage.timeline.confirmed(), stage.timeline.current());
    stage.cues.iter_mut().for_each(|cues| cues.settle(current));
    let agreed = party.links.values().map(|link| link.comparison.agreed).max();
    let by_peers = records.compared_to(agreed.unwrap_or(0));
    records.compared_with_peers += by_peers;
    if let Some(distance) = settings.distance {
        records.compared_to(confirmed.saturating_sub(distance + 1));
    } else {
        // With company, peers are given nearly as long as the states are kept.
        let is_alone = party.machines_present() == 1;
        records.check_alone(&mut stage, &net, if is_alone { 0 } else { HISTORY_FRAMES * 3 / 4 });
    }
}

impl Records {
    pub fn new(
        last_wanted: Option<Frame>,
        checksums: Option<Box<dyn Write + Send + Sync>>,
        tape: Option<Box<dyn Tape>>,
    ) -> Self {
        Self {
            bundles: VecDeque::new(),
            desyncs: Vec::new(),
            recoveries: 0,
            recorder: Recorder::new(tape),
            compared_through: 0,
            header: None,
            last_wanted,
            tally: Tally::new(last_wanted),
            checksums,
            checksums_error: None,
            compared: 0,
            compared_with_peers: 0,
            joins: 0,
            leaves: 0,
        }
    }

    /// Notes that play goes on from a snapshot.
    pub fn start(&mut self, header: Header, snapshot: &Snapshot) {
        self.header = Some(header);
        self.restart(snapshot);
        self.compared_through = self.tally.newest_frame().max(snapshot.frame);
    }

    /// Notes that the last confirmed state has been replaced.
    pub fn restart(&mut self, snapshot: &Snapshot) {
        if let Some(header) = self
            .header
            .as_ref()
            .filter(|_| self.wants(snapshot.frame) || !self.recorder.has_started())
        {
            self.recorder.start(header, snapshot.frame, &snapshot.state);
        }
    }

    /// Whether a frame is one of those to be reported.
    pub fn wants(&self, frame: Frame) -> bool {
        self.last_wanted.is_none_or(|last| frame <= last)
    }

    fn add<G: Game>(&mut self, stage: &Stage<G>, party: &Party, frame: Frame) {
        let saved = stage.timeline.saved(frame);
        if self.wants(frame) {
            self.recorder.push(&stage.tick_to(party, frame), saved.checksum, &saved.state);
        }
        if !self.tally.count::<G>(frame, saved.checksum, saved.gauges) {
            return;
        }
        if let Some(file) = self.checksums.as_mut().filter(|_| self.checksums_error.is_none()) {
            let line = checksum_line(frame, saved.checksum);
            self.checksums_error = file.write_all(line.as_bytes()).err();
        }
        let epochs = party.log.starting_at(frame - 1).filter(|roster| roster.is_mid_match());
        for epoch in epochs.filter_map(|roster| roster.epoch.as_ref()) {
            match &epoch.change {
                Change::Admit(_) => self.joins += 1,
                Change::Drop { members, .. } => self.leaves += members.len() as u64,
                Change::Seat(_) | Change::Lock(_) => {}
            }
        }
    }

    /// Counts the frames up to `frame` as compared, and returns how many had not been.
    fn compared_to(&mut self, frame: Frame) -> u64 {
        let wanted = frame.min(self.last_wanted.unwrap_or(Frame::MAX));
        let fresh = u64::from(wanted.saturating_sub(self.compared_through));
        self.compared += fresh;
        self.compared_through = self.compared_through.max(frame);
        fresh
    }

    /// Checks by resimulation the frames that no peer has compared, but for the last `spare`.
    pub fn check_alone<G: Game>(&mut self, stage: &mut Stage<G>, net: &Net, spare: Frame) {
        let Some(party) = net.last_party() else { return };
        let last = stage.timeline.confirmed().saturating_sub(spare);
        for frame in self.compared_through + 1..=last {
            if let Some(other) = stage.second_opinion(party, frame, net.build()) {
                let own = stage.testify(party, frame, net.build());
                let agreed = stage.timeline.kept(frame - 1).map(|saved| saved.state.clone());
                self.report(Findings::new(
                    stage.live.game(),
                    frame,
                    agreed,
                    own.into_iter().chain([other]),
                ));
            }
        }
        self.compared_to(last);
    }

    /// Makes a bundle of a desync that has not been reported, and says whether it did.
    pub fn report(&mut self, findings: Findings) -> bool {
        let is_known = self.desyncs.iter().any(|desync| desync.frame == findings.frame);
        if is_known || !self.wants(findings.frame) || self.desyncs.len() >= DESYNCS_REPORTED {
            return false;
        }
        self.desyncs.push(Desync::from(&findings.diff()));
        self.bundles.push_back(Bundle { recording: self.recorder.contents(), findings });
        true
    }

    /// Why something could not be written.
    pub fn write_error(&self) -> Option<String> {
        let checksums =
            self.checksums_error.as_ref().map(|it| format!("cannot write the checksums: {it}"));
        checksums.or(self.recorder.error().map(|it| format!("cannot write the recording: {it}")))
    }

    pub fn to_report<G: Game>(&self) -> Report {
        let Self { compared, compared_with_peers, joins, leaves, recoveries, .. } = *self;
        let mut report = Report {
            compared,
            compared_with_peers,
            joins,
            leaves,
            recoveries,
            ..self.tally.report::<G>()
        };
        self.desyncs.iter().for_each(|desync| report.add_desync(desync.clone()));
        report
    }
}
