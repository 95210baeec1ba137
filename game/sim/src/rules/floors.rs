//! Filling a floor with its fixtures, monsters and loot, and bringing the party in.

use super::{World, arena, campaign, combat, creatures, draft, items, modes, roster, siege};
use crate::{
    Body, CELL, FixtureState, Fx, Hero, Level, Loot, MapWord, Mode, Moment, Presence, Progress,
    Rng, Seat, Setup, Span, Spawn, Spawned, Stage, State, TrapState, Vec2, Vec3, Who,
    spawn_monster,
};

/// Makes frame 0 out of a blank state.
pub(crate) fn open_match(setup: &Setup, state: &mut State) {
    state.rng = Rng::new(setup.options.seed, 0);
    state.progress = setup.options.resume.unwrap_or_default();
    state.progress.deepest = state.progress.deepest.clamp(1, setup.last_floor());
    let Progress { run, keys, secrets, .. } = state.progress;
    (state.run.number, state.run.keys, state.run.secrets) = (run, keys, secrets);
    let is_descent = setup.options.mode == Mode::Descent;
    state.run.floor =
        if is_descent { setup.options.first_floor.min(setup.last_floor()) } else { 1 };
    fill(setup, state, &Level::generate(setup, state.level_key(setup)));
}

/// Fills the floor that an earlier phase of this tick changed to.
pub(crate) fn arrive(world: &mut World) {
    if world.state.run.stage() != Stage::Arriving {
        return;
    }
    for seat in Seat::all() {
        if world.state.is_in_town() && world.state.hero(seat).presence() != Presence::Empty {
            combat::renew(&world.setup.content, world.state, seat);
        }
    }
    fill(world.setup, world.state, world.level);
    for seat in Seat::all() {
        if world.state.hero(seat).is_playing() {
            roster::place(world, seat, world.level.start, world.level.start_yaw);
            modes::welcome(world, seat, true);
            combat::notify(world, Moment::Arrive, Who::Hero(seat), Who::Nobody);
        }
    }
}

fn fill(setup: &Setup, state: &mut State, level: &Level) {
    state.run.enter(Stage::Exploring);
    state.tally.deepest_floor = state.tally.deepest_floor.max(state.run.floor);
    reset_fixtures_and_map(state, level);
    match setup.options.mode {
        Mode::Descent => stock(setup, state, level),
        Mode::Siege => {
            draft::open(state);
            siege::open(setup, state, level);
        }
        Mode::Arena => arena::open(setup, state, level),
    }
}

/// Gives a floor of the campaign its quests, monsters and loot.
fn stock(setup: &Setup, state: &mut State, level: &Level) {
    state.progress.deepest = state.progress.deepest.max(state.run.floor);
    (state.progress.keys, state.progress.secrets) = (state.run.keys, state.run.secrets);
    campaign::set_out(setup, state, level);
    if state.is_in_town() {
        items::stock_town(setup, state);
    } else if level.populate {
        creatures::populate(setup, state, level);
        items::stock_floor(setup, state, level);
    }
    for &Spawn { pos, what } in &level.spawns {
        // A sheet that asks for more than a pool holds gets as many as fit.
        match what {
            Spawned::Monster(kind) => _ = spawn_monster(setup, state, kind, pos),
            Spawned::Drop(kind) => {
                let id = state.rng.bits() as u32;
                _ = state.drops.spawn(Loot { id, pos, kind, ..Loot::default() });
            }
        }
    }
}

pub(super) fn reset_fixtures_and_map(state: &mut State, level: &Level) {
    state.fixtures.clear();
    state.revealed.clear();
    state.traps.clear();
    // The pools have room for the largest level.
    level.traps.iter().for_each(|_| _ = state.traps.spawn(TrapState::default()));
    level.fixtures.iter().for_each(|_| _ = state.fixtures.spawn(FixtureState::default()));
    level.spans.chunks(64).for_each(|_| _ = state.revealed.spawn(MapWord::default()));
}

/// The spans of a room on which something may be left.
pub(super) fn free_spans(level: &Level, room: u8) -> impl Iterator<Item = &Span> {
    let ids = level.rooms[usize::from(room)].area.cells().flat_map(|cell| level.span_ids_at(cell));
    ids.filter(move |&id| level.span(id).room == Some(room) && level.is_plain_ground(id))
        .map(|id| level.span(id))
}

pub(super) fn random_span<'a>(rng: &mut Rng, level: &'a Level, room: u8) -> Option<&'a Span> {
    free_spans(level, room).nth(rng.below(free_spans(level, room).count() as u32) as usize)
}

/// A point on a span's floor at least `margin` from its edges and from furniture, or its middle.
pub(super) fn random_point(rng: &mut Rng, level: &Level, span: &Span, margin: Fx) -> Vec3 {
    let mut offset = || Fx::from_bits(rng.between(margin.to_bits(), (CELL - margin).to_bits()));
    let pos = (span.cell.corner() + Vec2::new(offset(), offset())).with_z(span.floor);
    let is_crowded = level.is_in_a_solid(Body { pos, radius: margin, height: Hero::HEIGHT });
    level.grounded(if is_crowded { span.middle() } else { pos })
}
