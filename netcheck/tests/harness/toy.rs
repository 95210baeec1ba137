//! A tiny game into which one determinism bug at a time can be put.

use std::collections::HashMap;
use std::time::SystemTime;

use bytemuck::{Pod, Zeroable};
use netcheck::Subject;
use rollback::{Build, Driver, Game, Gauge, GaugeKind, RosterEvent, Tick, Turn};
use serde::Serialize;

/// Bugs stay quiet until this frame, so that a report has to find the right one.
pub const BUG_FRAME: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    None,
    CounterOutsideState,
    ReadsClock,
    IteratesHashMap,
    StaleCache,
    BranchesOnLocalSeat,
    FirstRunDiffers,
    /// Every machine goes wrong in the same way, once it has rolled back at all.
    RemembersRollingBack,
    RemembersWrongPrediction,
    /// The bots stand still.
    IdleBots,
    PanicsAtFrame,
    PanicsOnLeave,
}

pub struct Toy {
    bug: Bug,
    machine: u64,
    counter: u64,
    cached_level: Option<u32>,
    furthest: u32,
    next_frame: u32,
    has_rolled_back: bool,
}

#[derive(Clone, Copy, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct World {
    distance: u64,
    weather: u64,
    frame: u32,
    level: u32,
}

impl Game for Toy {
    type Context = (Bug, u64);
    type Setup = ();
    type State = World;
    type Input = u8;
    type Arrival = ();
    type Event = ();

    const PHASES: &[&str] = &["walking", "weather", "clock"];
    const GAUGES: &[Gauge<World>] =
        &[Gauge { name: "distance", kind: GaugeKind::Proof, read: |world| world.distance }];

    fn build(_: &Self::Context) -> Build {
        Build { name: "toy".to_owned(), rules: 1, content: 1 }
    }

    fn new(&(bug, machine): &Self::Context, (): &()) -> Result<Self, String> {
        Ok(Self {
            bug,
            machine,
            counter: 0,
            cached_level: None,
            furthest: 0,
            next_frame: 0,
            has_rolled_back: false,
        })
    }

    fn initial_state(&self) -> Box<World> {
        bytemuck::zeroed_box()
    }

    fn run_phase(&mut self, phase: usize, world: &mut World, tick: &Tick<Self>) {
        match Self::PHASES[phase] {
            "walking" => {
                world.distance += tick.inputs.map(u64::from).iter().sum::<u64>();
                self.has_rolled_back |= world.frame < self.next_frame;
                self.next_frame = world.frame + 1;
            }
            "weather" if world.frame + 1 >= BUG_FRAME => world.weather = self.weather(world, tick),
            "weather" => {}
            _ => (world.frame, world.level) = (world.frame + 1, (world.frame + 1) / 150),
        }
    }

    fn clear_caches(&mut self) {
        self.cached_level = None;
    }
}

impl Toy {
    fn weather(&mut self, world: &World, tick: &Tick<Self>) -> u64 {
        let has_leave = tick.roster.iter().any(|event| matches!(event, RosterEvent::Leave { .. }));
        match self.bug {
            Bug::CounterOutsideState => {
                self.counter += 1;
                self.counter
            }
            Bug::ReadsClock => SystemTime::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64,
            Bug::IteratesHashMap => {
                let clouds: HashMap<u64, ()> = (0..16).map(|cloud| (cloud, ())).collect();
                clouds.keys().fold(0, |order, cloud| order << 4 | cloud)
            }
            Bug::StaleCache => (*self.cached_level.get_or_insert(world.level)).into(),
            Bug::BranchesOnLocalSeat => u64::from(self.machine == 2),
            Bug::FirstRunDiffers => {
                let is_first = world.frame > self.furthest;
                self.furthest = self.furthest.max(world.frame);
                is_first.into()
            }
            Bug::RemembersRollingBack => self.has_rolled_back.into(),
            Bug::RemembersWrongPrediction => {
                // A real input always has its frame's parity.
                self.counter |= u64::from(u32::from(tick.inputs[0]) % 2 != world.frame % 2);
                self.counter
            }
            Bug::PanicsAtFrame if world.frame == 700 => panic!("the sky fell"),
            Bug::PanicsOnLeave if has_leave => panic!("nobody may leave"),
            _ => 0,
        }
    }
}

impl Subject for Bug {
    type Game = Toy;

    fn context(&self, machine: usize) -> (Bug, u64) {
        (*self, machine as u64)
    }

    fn setup(&self, _: u64) {}

    fn arrival(&self, _: u64, _: usize) {}

    fn driver(&self, _: u64) -> Box<dyn Driver<Toy>> {
        let stride = u32::from(*self != Bug::IdleBots);
        Box::new(move |turn: Turn<Toy>| (turn.tick % 6 * stride) as u8)
    }
}
