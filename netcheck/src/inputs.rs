//! A recording's inputs, to be played again under today's rules.

use std::sync::Arc;

use rollback::replay::{ReadError, Recording};
use rollback::{Config, Frame, Game, RawTick, Role, Turn, typed_input};

/// The ticks of a recording, up to the first point at which its machine left or rejoined.
pub struct Inputs<G: Game> {
    setup: G::Setup,
    /// The first frame, with its state unless it is frame 0, which today's rules make anew.
    resume: Option<(Frame, Vec<u8>)>,
    ticks: Arc<Ticks>,
}

struct Ticks {
    first: Frame,
    ticks: Vec<RawTick>,
}

impl Ticks {
    /// The tick that leads to `frame`. Past the end, everyone is absent.
    fn to(&self, frame: Frame) -> Option<&RawTick> {
        self.ticks.get(frame.checked_sub(self.first + 1)? as usize)
    }
}

impl<G: Game> Inputs<G> {
    /// Takes the inputs of a replay or a bundle, whichever build made it.
    pub fn new(recording: &Recording) -> Result<Self, ReadError> {
        let opening = recording.segments.first().ok_or(ReadError::Empty)?;
        let (first, mut ticks) = (opening.first, Vec::new());
        for segment in &recording.segments {
            if segment.first != first + ticks.len() as Frame {
                break;
            }
            for recorded in recording.frames(segment) {
                ticks.push(recorded?.tick);
            }
        }
        if ticks.is_empty() {
            return Err(ReadError::Empty);
        }
        let resume = (first > 0).then(|| recording.keyframe(opening, first)).transpose()?;
        Ok(Self {
            setup: recording.header.setup::<G>()?,
            resume,
            ticks: Arc::new(Ticks { first, ticks }),
        })
    }

    /// The last frame recorded.
    pub fn last_frame(&self) -> Frame {
        self.ticks.first + self.ticks.ticks.len() as Frame
    }

    /// How many seats it takes to send every input.
    pub fn seats(&self) -> usize {
        let highest = |tick: &RawTick| tick.inputs.iter().rposition(|&input| input != 0);
        self.ticks.ticks.iter().filter_map(highest).max().unwrap_or(0) + 1
    }

    /// Has a machine send its seats' recorded inputs. The roster events are the recording's too,
    /// whoever is really there.
    pub(crate) fn send_from(&self, config: &mut Config<G>) {
        if let Role::Host { setup, resume, .. } = &mut config.role {
            (*setup, *resume) = (self.setup.clone(), self.resume.clone());
        }
        let (ticks, events) = (self.ticks.clone(), self.ticks.clone());
        config.driver = Box::new(move |turn: Turn<G>| {
            typed_input::<G>(
                ticks.to(turn.tick + 1).map_or(0, |tick| tick.inputs[turn.seat.index()]),
            )
        });
        config.script = Some(Arc::new(move |frame, tick| {
            tick.roster =
                events.to(frame).map(|recorded| recorded.roster.clone()).unwrap_or_default();
        }));
    }

    /// Has one machine play every seat's recorded inputs, more than it could hold itself.
    pub(crate) fn play_all_on(&self, config: &mut Config<G>) {
        self.send_from(config);
        let ticks = self.ticks.clone();
        config.script =
            Some(Arc::new(move |frame, tick| *tick = ticks.to(frame).cloned().unwrap_or_default()));
    }
}
