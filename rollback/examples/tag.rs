//! A whole game under rollback: tag, played by two bots over a bad simulated network.
//!
//! Run it with `cargo run --release -p rollback --example tag`.

use std::process::ExitCode;
use std::time::Duration;

use bytemuck::{Pod, Zeroable};
use rollback::limits::{SEATS, TICK};
use rollback::transport::{Conditions, SimulatedNetwork};
use rollback::{Build, Config, Game, Gauge, GaugeKind, Match, Role, RosterEvent, Tick, Turn};
use serde::Serialize;

/// The rules, with whatever never changes in a match.
pub struct Tag {
    field_size: i32,
}

/// Everything that does change. The derives are all that saving, hashing and reports need.
#[derive(Clone, Copy, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Field {
    runners: [Runner; SEATS],
    /// The seat that is "it".
    chaser: u32,
    truce_ticks: u32,
    tags: u32,
}

#[derive(Clone, Copy, Pod, Zeroable, Serialize)]
#[repr(C)]
struct Runner {
    pos: [i32; 2],
    is_playing: u32,
}

impl Game for Tag {
    type Context = ();
    /// The length of the field's side.
    type Setup = u16;
    type State = Field;
    /// A step along each axis.
    type Input = [i8; 2];
    type Arrival = ();
    type Event = ();

    const PHASES: &[&str] = &["seats", "running", "tagging"];
    const GAUGES: &[Gauge<Field>] =
        &[Gauge { name: "tags", kind: GaugeKind::Proof, read: |field| field.tags.into() }];

    fn build((): &()) -> Build {
        let rules = rollback::checksum(include_bytes!("tag.rs"));
        Build { name: "tag".to_owned(), rules, content: 0 }
    }

    fn new((): &(), &field_size: &u16) -> Result<Self, String> {
        Ok(Self { field_size: field_size.into() })
    }

    fn initial_state(&self) -> Box<Field> {
        bytemuck::zeroed_box()
    }

    fn run_phase(&mut self, phase: usize, field: &mut Field, tick: &Tick<Self>) {
        match Self::PHASES[phase] {
            "seats" => tick.roster.iter().for_each(|event| match event {
                RosterEvent::Join { seat, .. } => field.runners[seat.index()].is_playing = 1,
                RosterEvent::Leave { seat } => field.runners[seat.index()].is_playing = 0,
            }),
            "running" => {
                for (runner, step) in field.runners.iter_mut().zip(tick.inputs) {
                    let moved =
                        [0, 1].map(|axis| runner.pos[axis].saturating_add(step[axis].into()));
                    runner.pos = moved.map(|place| place.clamp(0, self.field_size));
                }
            }
            _ => field.tag(),
        }
    }
}

impl Field {
    fn tag(&mut self) {
        self.truce_ticks = self.truce_ticks.saturating_sub(1);
        let chaser = self.chaser as usize % SEATS;
        let is_caught = |&seat: &usize| {
            let [ours, theirs] = [chaser, seat].map(|seat| self.runners[seat].pos);
            let is_near = [0, 1].iter().all(|&axis| ours[axis].abs_diff(theirs[axis]) < 20);
            seat != chaser && self.runners[seat].is_playing != 0 && is_near
        };
        if let Some(seat) = (0..SEATS).find(is_caught).filter(|_| self.truce_ticks == 0) {
            (self.chaser, self.truce_ticks, self.tags) = (seat as u32, 60, self.tags + 1);
        }
    }
}

/// A bot that runs this way and that.
pub fn bot(turn: Turn<Tag>) -> [i8; 2] {
    let mut rng = fastrand::Rng::with_seed(u64::from(turn.tick / 10) << 8 | u64::from(turn.seat.0));
    [rng.i8(-5..=5), rng.i8(-5..=5)]
}

fn main() -> Result<ExitCode, String> {
    let network = SimulatedNetwork::new(1);
    let conditions = Conditions { latency_ms: 50, loss_percent: 10.0, ..Conditions::default() };
    let start = |role| {
        let mut config = Config::<Tag>::new((), role, Box::new(bot));
        config.transport = Box::new(network.attach(conditions));
        config.seats = vec![()];
        config.options.frames = Some(3_600);
        Match::new(config)
    };
    let mut machines = [start(Role::host(200, 2))?, start(Role::Join)?];
    let mut now = Duration::ZERO;
    while !machines.iter().all(Match::has_ended) {
        network.set_time(now);
        machines.iter_mut().for_each(|machine| machine.update(now));
        now += TICK;
    }
    Ok(machines[0].report().print(false))
}
