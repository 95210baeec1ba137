//! Simulates a recording: to watch it, or to hold it to its own checksums.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::{ReadError, Recorded, Recording};
use crate::report::Tally;
use crate::{Frame, Game, Report, Simulation};

/// A recording being played, which can be put at any of its frames.
pub struct Player<G: Game> {
    recording: Recording,
    simulation: Simulation<G>,
    segment: usize,
    frame: Frame,
    ahead: VecDeque<Recorded>,
}

impl<G: Game> Player<G> {
    /// A player at the recording's first frame.
    pub fn new(context: &G::Context, recording: Recording) -> Result<Self, ReadError> {
        let simulation = simulation_for(context, &recording)?;
        let mut player =
            Self { recording, simulation, segment: 0, frame: 0, ahead: VecDeque::new() };
        player.jump(0, 0)?;
        Ok(player)
    }

    /// The game and its state at the current frame.
    pub fn simulation(&self) -> &Simulation<G> {
        &self.simulation
    }

    /// The current frame.
    pub fn frame(&self) -> Frame {
        self.frame
    }

    /// The first and the last frame recorded.
    pub fn span(&self) -> RangeInclusive<Frame> {
        let segments = &self.recording.segments;
        let first = segments.iter().map(|segment| segment.first).min();
        first.unwrap_or(0)..=segments.last().map_or(0, |segment| segment.last)
    }

    /// Goes to a frame, or to the next one recorded if the machine was away for it. Where a match
    /// split and merged, the side that was played last is shown.
    pub fn seek(&mut self, frame: Frame) -> Result<(), ReadError> {
        let segments = &self.recording.segments;
        let frame = frame.min(*self.span().end());
        let holding = segments.iter().rposition(|it| (it.first..=it.last).contains(&frame));
        let segment = holding.or(segments.iter().position(|it| it.first > frame)).unwrap_or(0);
        let is_just_ahead =
            segment == self.segment && (self.frame..self.frame + 64).contains(&frame);
        if !is_just_ahead {
            self.jump(segment, frame)?;
        }
        while self.frame < frame && self.step()? {}
        Ok(())
    }

    /// Simulates the next frame of the current segment, if it has one.
    fn step(&mut self) -> Result<bool, ReadError> {
        if self.ahead.is_empty() {
            let segment = &self.recording.segments[self.segment];
            self.ahead = self.recording.frames_after(segment, self.frame)?.into();
        }
        let Some(Recorded { frame, tick, .. }) = self.ahead.pop_front() else { return Ok(false) };
        self.simulation.step(frame, &tick);
        self.frame = frame;
        Ok(true)
    }

    fn jump(&mut self, segment: usize, frame: Frame) -> Result<(), ReadError> {
        let (frame, state) = self.recording.keyframe(&self.recording.segments[segment], frame)?;
        self.simulation.admit(&state).map_err(ReadError::Unplayable)?;
        (self.segment, self.frame) = (segment, frame);
        self.ahead.clear();
        Ok(())
    }
}

/// What came of simulating a recording afresh.
pub struct Verification {
    /// The frames simulated and compared, and the gauges.
    pub report: Report,
    /// In each segment that has one, the first frame whose recorded checksum was not reproduced.
    pub mismatches: Vec<Frame>,
}

/// Simulates each segment from its first state, up to frame `last`, and tells `each_frame` the
/// checksum of every frame the first time that it is reached.
pub fn verify<G: Game>(
    context: &G::Context,
    recording: &Recording,
    last: Option<Frame>,
    mut each_frame: impl FnMut(Frame, u64),
) -> Result<Verification, ReadError> {
    let mut simulation = simulation_for::<G>(context, recording)?;
    let (mut tally, mut mismatches) = (Tally::new(last), Vec::new());
    for segment in &recording.segments {
        let (_, state) = recording.keyframe(segment, segment.first)?;
        simulation.admit(&state).map_err(ReadError::Unplayable)?;
        let mut is_sound = true;
        for recorded in recording.frames(segment) {
            let Recorded { frame, tick, checksum: recorded } = recorded?;
            if last.is_some_and(|last| frame > last) {
                break;
            }
            simulation.step(frame, &tick);
            let checksum = simulation.checksum();
            if tally.count::<G>(frame, checksum, simulation.gauges()) {
                each_frame(frame, checksum);
            }
            if checksum != recorded && std::mem::take(&mut is_sound) {
                mismatches.push(frame);
            }
        }
    }
    let mut report = tally.report::<G>();
    report.compared = report.frames;
    Ok(Verification { report, mismatches })
}

fn simulation_for<G: Game>(
    context: &G::Context,
    recording: &Recording,
) -> Result<Simulation<G>, ReadError> {
    recording.check_build(G::build(context))?;
    if recording.segments.is_empty() {
        return Err(ReadError::Empty);
    }
    Simulation::new(context, &recording.header.setup::<G>()?).map_err(ReadError::Unplayable)
}
