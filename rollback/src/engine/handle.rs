//! A running match, as its program holds it.

use std::marker::PhantomData;
use std::time::Duration;

use bevy::prelude::*;

use super::ending::{Ending, Step};
use super::metrics::Metrics;
use super::orders::wish;
use super::pacer::Pacer;
use super::records::Records;
use super::stage::Stage;
use super::ticking::Hands;
use super::{
    Activity, Clock, Config, Cue, MatchUpdate, Net, Reading, Role, RollbackPlugin, Settings, Status,
};
use crate::forensics::Casebook;
use crate::limits::LOCAL_SEATS;
use crate::protocol::{Node, Profile, Snapshot};
use crate::raw::encode;
use crate::{Confirmed, Desync, Frame, Game, Notice, Report, Seat, Simulation, SyncTest, checksum};

/// One machine's part in a match: solo, split-screen, online or spectating.
///
/// It has no thread and no clock. Call [`update`](Self::update) with the time, at least once a
/// tick, until it [has ended](Self::has_ended).
pub struct Match<G: Game> {
    pub(super) world: World,
    _game: PhantomData<G>,
}

impl<G: Game> Match<G> {
    /// Opens or starts to join a match, or says what is wrong with the configuration.
    pub fn new(config: Config<G>) -> Result<Self, String> {
        let Config { context, role, transport, identity, name, seats, driver, seed, .. } = config;
        let Config { options, checksums, tape, synctest, script, .. } = config;
        let distance = synctest.as_ref().map(|test| test.distance);
        if distance.is_some_and(|it| !(2..=SyncTest::MAX_DISTANCE).contains(&it)) {
            return Err(format!("a sync test rolls back 2 to {} frames", SyncTest::MAX_DISTANCE));
        }
        let (build, wish, patience) = (G::build(&context), wish::<G>(&seats)?, options.patience);
        let mut node =
            Node::new(transport, Profile { identity, build, name, wish, patience, seed });
        node.take_stance(|stance| stance.is_ready = true);
        if let Role::Host { setup, wait_for, resume } = role {
            let first = Simulation::<G>::new(&context, &setup)?;
            let (frame, state) = resume.unwrap_or_else(|| (0, first.save()));
            let snapshot = Snapshot { frame, chain: checksum(&state), state };
            node.found(encode(&setup), snapshot, wait_for);
        }
        let mut app = App::empty();
        app.init_resource::<Schedules>()
            .add_plugins(RollbackPlugin::<G>::default())
            .insert_resource(Net(node))
            .insert_resource(Records::new(options.frames, checksums, tape))
            .insert_resource(Hands { driver, seated: [None; LOCAL_SEATS] });
        app.world_mut().resource_mut::<Ending>().may_finish = !options.holds_on;
        app.insert_resource(Settings::<G> { context, options, synctest, distance, script });
        Ok(Self { world: std::mem::take(app.world_mut()), _game: PhantomData })
    }

    /// Receives, runs the ticks that are due by `now`, and sends. Time starts near zero.
    pub fn update(&mut self, now: Duration) {
        if !self.has_ended() && self.world.contains_resource::<Hands<G>>() {
            self.world.resource_mut::<Clock>().0 = now;
            self.world.run_schedule(MatchUpdate);
            self.world.clear_trackers();
        }
    }

    /// When the next tick is due.
    pub fn next_tick_at(&self) -> Duration {
        self.world.resource::<Pacer>().next_tick_at()
    }

    /// Whether this machine's part is over.
    pub fn has_ended(&self) -> bool {
        self.world.resource::<Ending>().step == Step::Ended
    }

    /// The last frame confirmed, once there is one.
    pub fn confirmed(&self) -> Option<Frame> {
        self.stage().map(|stage| stage.timeline.confirmed())
    }

    /// The last frame simulated, once there is one.
    pub fn frame(&self) -> Option<Frame> {
        self.stage().map(|stage| stage.timeline.current())
    }

    /// The game, and its state at the last frame simulated.
    pub fn simulation(&self) -> Option<&Simulation<G>> {
        self.stage().map(|stage| &stage.live)
    }

    /// The saved state of a recent frame, confirmed or predicted.
    pub fn saved(&self, frame: Frame) -> Option<&[u8]> {
        let timeline = &self.stage()?.timeline;
        let is_kept = (*timeline.history().start()..=timeline.current()).contains(&frame);
        is_kept.then(|| &timeline.saved(frame).state[..])
    }

    /// How far along this machine is.
    pub fn activity(&self) -> Activity {
        let wait_for = self.world.resource::<Net>().party.as_ref().map(|it| it.roster().wait_for);
        match (&self.world.resource::<Ending>().step, wait_for) {
            (Step::Ended, _) => Activity::Ended,
            (Step::Leaving { .. }, _) => Activity::Leaving,
            (_, None) => Activity::Connecting,
            (_, Some(0)) => Activity::Playing,
            (_, Some(wait_for)) => Activity::Lobby { wait_for },
        }
    }

    /// The seat that each local player holds, or is about to.
    pub fn seats(&self) -> [Option<Seat>; LOCAL_SEATS] {
        let party = self.world.resource::<Net>().party.as_ref();
        party.map(|party| party.roster().seats_of(party.me)).unwrap_or_default()
    }

    /// What a local player brought to the seat that they have lately been given. It is not what
    /// they last asked for, if that crossed the answer on its way.
    pub fn arrival(&self, local: usize) -> Option<G::Arrival> {
        let party = self.world.resource::<Net>().party.as_ref()?;
        postcard::from_bytes(party.log.arrival_at((*self.seats().get(local)?)?)?).ok()
    }

    /// Whether every machine with seats wishes to [pause](Self::pause).
    pub fn is_paused(&self) -> bool {
        self.world.resource::<Net>().is_paused()
    }

    /// How things stand.
    pub fn status(&self) -> Status {
        Status {
            activity: self.activity(),
            frame: self.frame().unwrap_or(0),
            confirmed: self.confirmed().unwrap_or(0),
            seats: self.seats(),
            input_delay: self.world.resource::<Pacer>().input_delay,
            ..Status::of(self.world.resource::<Net>())
        }
    }

    /// The latest ticks' readings, oldest first, for a net graph.
    pub fn readings(&self) -> impl Iterator<Item = Reading> {
        self.world.resource::<Metrics>().ticks.iter().copied()
    }

    /// The events to play and to cancel since the last call.
    pub fn take_cues(&mut self) -> Vec<Cue<G::Event>> {
        let stage = self.world.get_resource_mut::<Stage<G>>();
        stage.and_then(|mut stage| Some(stage.cues.as_mut()?.take())).unwrap_or_default()
    }

    /// The events that have become final since the last call, each once and in order.
    pub fn take_confirmed(&mut self) -> Vec<Confirmed<G::Event>> {
        let stage = self.world.get_resource_mut::<Stage<G>>();
        stage.and_then(|mut stage| Some(stage.cues.as_mut()?.take_confirmed())).unwrap_or_default()
    }

    /// The news since the last call.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.world.resource_mut::<Net>().notices)
    }

    /// Writes a bundle for each desync found since the last call, and returns them.
    pub fn file_desyncs(&mut self, casebook: &Casebook) -> &[Desync] {
        let records = self.world.resource_mut::<Records>().into_inner();
        let first = records.desyncs.len() - records.bundles.len();
        for (desync, bundle) in records.desyncs[first..].iter_mut().zip(records.bundles.drain(..)) {
            *desync = casebook.file(bundle);
        }
        &records.desyncs[first..]
    }

    /// The recording so far.
    pub fn recording(&mut self) -> Vec<u8> {
        self.world.resource_mut::<Records>().recorder.contents()
    }

    /// The figures so far, and the verdict.
    pub fn report(&self) -> Report {
        let (records, metrics) =
            (self.world.resource::<Records>(), self.world.resource::<Metrics>());
        let (ending, detail) = (self.world.resource::<Ending>(), metrics.detail());
        let mut report = Report {
            rollbacks: detail.rollbacks(),
            stalls: detail.stalls,
            longest_pause_ms: metrics.longest_pause.as_millis() as u64,
            input_delay: metrics.greatest_delay,
            sent_bytes_per_s: detail.sent_bytes_per_s,
            network: vec![detail],
            ..records.to_report::<G>()
        };
        if let Some(cause) = &ending.failure {
            (report.ok, report.error) = (false, Some(cause.clone()));
        }
        ending.refusal.clone().or(records.write_error()).inspect(|cause| report.refuse(cause));
        report
    }

    /// Stops for good where it stands, and frees the game, its states and its driver. The report,
    /// the recording and the bundles can still be had.
    pub fn shed(&mut self) {
        self.world.remove_resource::<Stage<G>>();
        self.world.remove_resource::<Hands<G>>();
    }

    fn stage(&self) -> Option<&Stage<G>> {
        self.world.get_resource()
    }
}
