//! The game as it is being played: its simulation, its saved frames and its cues.

use bevy::prelude::Resource;

use super::Script;
use super::cues::Cues;
use crate::audit::{Auditor, Objection};
use crate::forensics::Testimony;
use crate::limits::SEATS;
use crate::protocol::{Party, Snapshot};
use crate::timeline::{Timeline, chain};
use crate::{Build, Frame, Game, RawTick, Seat, Simulation};

#[derive(Resource)]
pub struct Stage<G: Game> {
    pub live: Simulation<G>,
    /// A second instance with no planted fault, which checks frames that no peer has compared.
    pub witness: Simulation<G>,
    pub timeline: Timeline,
    pub cues: Option<Cues<G>>,
    pub auditor: Option<Auditor<G>>,
    /// What a sync test has found. Nothing is simulated after it.
    pub objection: Option<Objection>,
    pub script: Option<Script>,
    /// The rollback in progress, or just ended.
    pub rollback: Option<Rollback>,
    /// The furthest frame ever simulated.
    pub furthest: Frame,
}

pub struct Rollback {
    pub frames: u32,
    /// How far it moved the player that it moved most.
    pub correction: f32,
    from: Frame,
    positions: [Option<[f32; 2]>; SEATS],
}

impl<G: Game> Stage<G> {
    /// Goes back to a saved frame.
    pub fn roll_back(&mut self, frame: Frame) {
        let from = self.timeline.current();
        self.rollback = Some(Rollback {
            frames: from - frame,
            correction: 0.0,
            from,
            positions: self.positions(),
        });
        self.go_to(frame);
    }

    /// Goes back to the last confirmed frame, for a new session to start from.
    pub fn rewind(&mut self) {
        self.go_to(self.timeline.confirmed());
        self.timeline.rewind();
    }

    /// Leaves every frame so far behind, for another machine's state. After an error it is as it was.
    pub fn start_over(&mut self, snapshot: Snapshot) -> Result<(), String> {
        self.witness.clear_caches();
        self.witness.admit(&snapshot.state)?;
        self.live.clear_caches();
        self.live.restore(&snapshot.state);
        self.cues.iter_mut().for_each(|cues| cues.rewind(0));
        (self.rollback, self.furthest) = (None, snapshot.frame);
        self.timeline = Timeline::new(snapshot);
        Ok(())
    }

    fn go_to(&mut self, frame: Frame) {
        self.live.restore(&self.timeline.saved(frame).state);
        self.cues.iter_mut().for_each(|cues| cues.rewind(frame));
    }

    /// Simulates the tick that leads to `frame`, and saves the result.
    pub fn advance(&mut self, frame: Frame, tick: RawTick) {
        let tick = self.scripted(frame, tick);
        let is_first_run = frame > self.furthest;
        self.furthest = self.furthest.max(frame);
        match self.auditor.as_mut().filter(|_| is_first_run) {
            Some(auditor) => self.objection = auditor.first_run(&mut self.live, frame, tick).err(),
            None => self.live.step(frame, &tick),
        }
        self.timeline.store(frame, self.live.gauges(), |bytes| G::save(self.live.state(), bytes));
        self.cues.iter_mut().for_each(|cues| cues.observe(frame, self.live.game().events()));
        if self.rollback.as_ref().is_some_and(|rollback| rollback.from == frame) {
            self.measure_correction();
        }
    }

    /// The tick that led to a confirmed frame.
    pub fn tick_to(&self, party: &Party, frame: Frame) -> RawTick {
        self.scripted(frame, party.tick(frame - 1))
    }

    /// Simulates a confirmed frame again in the second instance, and testifies if it differs.
    pub fn second_opinion(
        &mut self,
        party: &Party,
        frame: Frame,
        build: &Build,
    ) -> Option<Testimony> {
        let tick = self.tick_to(party, frame);
        let (before, after) = (self.timeline.kept(frame - 1)?, self.timeline.kept(frame)?);
        self.witness.restore(&before.state);
        self.witness.step(frame, &tick);
        if self.witness.checksum() == after.checksum {
            return None;
        }
        self.witness.restore(&before.state);
        let trace = self.witness.step_traced(frame, &tick);
        Some(self.witness.testimony("a second instance of the game", build, trace))
    }

    /// The state that this machine really confirmed for `frame`. The tick is run again to trace its
    /// phases, and the trace is kept only if it ends in that state.
    pub fn testify(&mut self, party: &Party, frame: Frame, build: &Build) -> Option<Testimony> {
        let real = self.timeline.kept(frame)?;
        let before = frame.checked_sub(1).and_then(|frame| self.timeline.kept(frame));
        let start = before.map(|before| (before, self.tick_to(party, frame)));
        let trace = start.map(|(before, tick)| {
            self.live.restore(&before.state);
            self.live.step_traced(frame, &tick)
        });
        self.live.restore(&real.state);
        let testimony = Testimony {
            peer: Some(party.me.0),
            trace: trace.filter(|trace| trace.last() == Some(&real.checksum)),
            ..self.live.testimony(&format!("peer {}", party.me.0), build, Vec::new())
        };
        self.live.restore(&self.timeline.saved(self.timeline.current()).state);
        Some(testimony)
    }

    /// Replaces the last confirmed state with the one that follows from another machine's.
    pub fn heal(&mut self, party: &Party, snapshot: Snapshot) -> Result<(), String> {
        let Snapshot { frame, chain: mut link, state } = snapshot;
        if !self.timeline.can_replay_from(frame) {
            return Err("it is too old".to_owned());
        }
        self.witness.clear_caches();
        self.witness.admit(&state)?;
        for frame in frame + 1..=self.timeline.confirmed() {
            self.witness.step(frame, &self.tick_to(party, frame));
            link = chain(link, self.witness.checksum());
        }
        self.timeline.overrule(self.witness.save(), link);
        self.live.clear_caches();
        Ok(())
    }

    fn scripted(&self, frame: Frame, mut tick: RawTick) -> RawTick {
        if let Some(script) = &self.script {
            script(frame, &mut tick);
        }
        tick
    }

    fn positions(&self) -> [Option<[f32; 2]>; SEATS] {
        std::array::from_fn(|seat| G::position(self.live.state(), Seat(seat as u8)))
    }

    fn measure_correction(&mut self) {
        let corrected = self.positions();
        let Some(rollback) = &mut self.rollback else { return };
        let moves = rollback.positions.iter().zip(corrected).filter_map(|(was, is)| was.zip(is));
        let distances = moves.map(|([x0, y0], [x1, y1])| (x1 - x0).hypot(y1 - y0));
        rollback.correction = distances.fold(0.0, f32::max);
    }
}
