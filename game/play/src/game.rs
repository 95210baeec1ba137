//! The simulation as a [`rollback::Game`].

use std::hash::Hash;
use std::sync::Arc;

use gloam_content::sheet;
use gloam_sim::{
    CELL, Cache, Content, Event, Events, Input, Level, MatchOptions, Mode, PHASES, RosterEvent,
    Seat, Setup, State, Vec3,
};
use rollback::{Build, Game, Gauge, GaugeKind, Map, Tick};

use crate::Arrival;

const _: () = assert!(gloam_sim::SEATS == rollback::limits::SEATS);
const _: () = assert!(gloam_sim::TICKS_PER_SECOND as u32 == rollback::limits::TICKS_PER_SECOND);

/// Gloam's rules, set up for one match.
pub struct Gloam {
    setup: Arc<Setup>,
    cache: Cache,
    events: Events,
}

impl Gloam {
    /// What the match is played with.
    pub fn setup(&self) -> &Arc<Setup> {
        &self.setup
    }
}

impl Game for Gloam {
    type Context = Arc<Content>;
    type Setup = MatchOptions;
    type State = State;
    type Input = Input;
    type Arrival = Arrival;
    type Event = Event;

    const PHASES: &'static [&'static str] = &{
        let (mut names, mut index) = ([""; PHASES.len()], 0);
        while index < names.len() {
            names[index] = PHASES[index].name;
            index += 1;
        }
        names
    };

    const GAUGES: &'static [Gauge<State>] = &[
        Gauge { name: "damage_dealt", kind: GaugeKind::Proof, read: |it| it.tally.damage_dealt },
        Gauge { name: "kills", kind: GaugeKind::Total, read: |it| it.tally.kills.into() },
        Gauge {
            name: "deepest_floor",
            kind: GaugeKind::Peak,
            read: |it| it.tally.deepest_floor.into(),
        },
        Gauge { name: "won", kind: GaugeKind::Flag, read: |it| it.tally.victories.into() },
        Gauge { name: "wipes", kind: GaugeKind::Total, read: |it| it.tally.wipes.into() },
        Gauge { name: "mean_monsters", kind: GaugeKind::Mean, read: |it| it.monsters.len() as u64 },
        Gauge {
            name: "mean_projectiles",
            kind: GaugeKind::Mean,
            read: |it| it.projectiles.len() as u64,
        },
    ];

    fn build(content: &Arc<Content>) -> Build {
        const RULES: u64 = match u64::from_str_radix(env!("GLOAM_RULES"), 16) {
            Ok(hash) => hash,
            Err(_) => panic!("the build script writes a hash in hex"),
        };
        let name = concat!("gloam ", env!("CARGO_PKG_VERSION")).to_owned();
        Build { name, rules: RULES, content: gloam_content::hash(content) }
    }

    fn new(content: &Arc<Content>, options: &MatchOptions) -> Result<Self, String> {
        let setup = sheet::setup(Content::clone(content), options.clone());
        let setup = Arc::new(setup.map_err(|cause| cause.to_string())?);
        Ok(Self { setup, cache: Cache::default(), events: Events::default() })
    }

    fn initial_state(&self) -> Box<State> {
        State::new(&self.setup)
    }

    fn run_phase(&mut self, phase: usize, state: &mut State, tick: &Tick<Self>) {
        let Self { setup, cache, events } = self;
        let mode = setup.options.mode;
        let roster: Vec<_> = tick.roster.iter().map(|it| roster_event(mode, state, it)).collect();
        PHASES[phase].run(setup, state, cache, &tick.inputs, &roster, events);
    }

    fn save(state: &State, bytes: &mut Vec<u8>) {
        state.save(bytes);
    }

    fn load(state: &mut State, bytes: &[u8]) -> Result<(), String> {
        state.load(bytes).map_err(|cause| cause.to_string())
    }

    fn check(&self, state: &State) -> Result<(), String> {
        state.check(&self.setup).map_err(|cause| cause.to_string())
    }

    fn clear_caches(&mut self) {
        self.cache.clear();
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn event_id(event: &Event) -> impl Hash {
        event.id()
    }

    fn position(state: &State, seat: rollback::Seat) -> Option<[f32; 2]> {
        let hero = state.hero(Seat(seat.0));
        hero.is_playing().then(|| on_map(hero.pos))
    }

    fn map(&self, state: &State) -> Map {
        let (level, side) =
            (Level::generate(&self.setup, state.level_key(&self.setup)), CELL.to_num::<f32>());
        let cells = level.spans.iter().map(|span| span.cell);
        let ground = cells.map(|cell| [cell.x as f32 * side, cell.y as f32 * side, side, side]);
        let heroes =
            state.party().map(|(seat, hero)| (format!("heroes[{}]", seat.0), on_map(hero.pos)));
        let actors = heroes
            .chain(rows("monsters", state.monsters.iter().map(|it| it.pos)))
            .chain(rows("projectiles", state.projectiles.iter().map(|it| it.pos)))
            .chain(rows("allies", state.allies.iter().map(|it| it.creature.pos)))
            .chain(rows("gems", state.gems.iter().map(|it| it.pos)))
            .chain(rows("drops", state.drops.iter().map(|it| it.pos)));
        Map { ground: ground.collect(), actors: actors.collect() }
    }
}

fn roster_event(mode: Mode, state: &State, event: &rollback::RosterEvent<Arrival>) -> RosterEvent {
    match *event {
        rollback::RosterEvent::Join { seat, ref arrival, returning } => {
            arrival.event(mode, state, Seat(seat.0), returning)
        }
        rollback::RosterEvent::Leave { seat } => RosterEvent::Leave { seat: Seat(seat.0) },
    }
}

fn rows(
    pool: &str,
    places: impl Iterator<Item = Vec3>,
) -> impl Iterator<Item = (String, [f32; 2])> {
    places.enumerate().map(move |(row, pos)| (format!("{pool}[{row}]"), on_map(pos)))
}

fn on_map(pos: Vec3) -> [f32; 2] {
    [pos.x.to_num(), pos.y.to_num()]
}
