//! Gems being dropped, merged and drawn in.

use super::{cues, levels};
use crate::rules::{World, hero_event};
use crate::{
    AmplifierCue, Angle, Build, Content, Event, EventKind, Fx, Gem, Gems, Hero, Monster, SEATS,
    Seat, Vec3, cm, cm_per_second, mix,
};

const DRAW_RADIUS: Fx = cm(500);
/// A gem that lies looks for a hero once in so many ticks.
const LOOKING_TICKS: usize = 8;
/// The speed that a gem gains in each tick of its flight.
const PULL: Fx = cm_per_second(90);
/// Marks the handle of a gem that no monster dropped.
const GIFT: u32 = 1 << 31;

/// How near a hero with a build must be to a gem to draw it in.
pub fn draw_radius(content: &Content, build: &Build) -> Fx {
    let held = build.amplifiers().iter();
    held.fold(DRAW_RADIUS, |sum, it| sum + content.amplifier(it.kind).draw * i32::from(it.rank))
}

/// Drops the gem of a monster that has been killed.
pub(crate) fn note_death(world: &mut World, monster: &Monster) {
    let worth = monster.experience(&world.setup.content);
    lay(world, monster.id.0, monster.pos, worth as u32);
}

/// Drops a gem that comes from no monster. It raises [`Draft::experience`](crate::Draft) by about
/// this much, whatever the size of the party.
pub(crate) fn drop_gem(world: &mut World, pos: Vec3, experience: u32) {
    let gifts = &mut world.state.draft.gifts;
    *gifts = gifts.wrapping_add(1);
    let id = GIFT | u32::from(*gifts);
    lay(world, id, pos, levels::worth_of(world.state, experience));
}

/// Sends every gem that lies on the map to a hero.
pub(crate) fn draw_in_all(world: &mut World, seat: Seat) {
    for row in 0..world.state.gems.len() {
        world.state.gems.update(row, |gem| {
            if gem.flight_ticks == 0 {
                (gem.flight_ticks, gem.seat) = (1, seat);
            }
        });
    }
}

fn lay(world: &mut World, id: u32, pos: Vec3, worth: u32) {
    if worth > 0 {
        let gem = Gem { id, pos: world.level.grounded(pos), worth, ..Gem::default() };
        if world.state.gems.spawn(gem).is_none() {
            make_room(&mut world.state.gems, gem);
        }
    }
}

/// Merges some old gem into the nearest of the others near its row, and gives the row to a new one.
/// So a kill is always seen to drop a gem, and nothing is lost.
fn make_room(gems: &mut Gems, new: Gem) {
    const CANDIDATES: usize = 32;
    let row = mix(new.id.into(), 0) as u16 as usize % gems.len();
    let (old, places) = (gems.get(row), gems.columns().pos);
    let others = (1..=CANDIDATES).map(|step| (row + step) % Gems::CAPACITY);
    let heir = others.min_by_key(|&other| (places[other] - old.pos).xy().squared()).unwrap_or(row);
    gems.update(heir, |gem| gem.worth = gem.worth.saturating_add(old.worth));
    gems.set(row, new);
}

/// Draws gems in, and turns them into levels.
pub(crate) fn gather_gems(world: &mut World) {
    attract(world);
    // What each hero takes in during the tick, as one gem.
    let mut taken = [None::<Gem>; SEATS];
    let mut end = world.state.gems.len();
    while let Some(row) =
        world.state.gems.columns().flight_ticks[..end].iter().rposition(|&it| it > 0)
    {
        end = row;
        let heroes = &world.state.heroes;
        if let Some(gem) = world.state.gems.update(row, |gem| fly(gem, &heroes[gem.seat.index()])) {
            world.state.gems.take(row);
            let sum = taken[gem.seat.index()].get_or_insert(Gem { worth: 0, ..gem });
            sum.worth = sum.worth.saturating_add(gem.worth);
        }
    }
    taken.into_iter().flatten().for_each(|gem| take_in(world, gem));
    levels::rise(world);
}

/// Sets off the gems whose turn it is to look, if a hero is near enough. The lowest seat wins a tie.
fn attract(world: &mut World) {
    let state = &mut *world.state;
    for seat in Seat::all() {
        let (hero, gems) = (&state.heroes[seat.index()], &mut state.gems);
        if !hero.is_standing() {
            continue;
        }
        let radius = draw_radius(&world.setup.content, state.draft.build(seat));
        let first = (state.frame % LOOKING_TICKS as u32) as usize;
        for row in (first..gems.len()).step_by(LOOKING_TICKS) {
            let gem = gems.get(row);
            if (gem.pos - hero.pos).within(radius) && gem.flight_ticks == 0 {
                gems.set(row, Gem { flight_ticks: 1, seat, ..gem });
            }
        }
    }
}

/// Moves a gem toward its hero, or returns it if it has arrived.
fn fly(gem: &mut Gem, hero: &Hero) -> Option<Gem> {
    let (way, speed) = (hero.body().chest() - gem.pos, PULL * i32::from(gem.flight_ticks));
    if way.within(speed + Hero::RADIUS) {
        return Some(*gem);
    }
    // The sum of the sides is never less than the length, and needs no root.
    gem.pos += way * (speed / (way.x.abs() + way.y.abs() + way.z.abs()));
    gem.flight_ticks = gem.flight_ticks.saturating_add(1);
    None
}

fn take_in(world: &mut World, gem: Gem) {
    let amount = levels::earn(world.state, gem.worth).min(i32::MAX as u32) as i32;
    let hero = world.state.hero(gem.seat);
    world.events.push(Event { amount, ..hero_event(EventKind::Gem, gem.seat, hero, gem.id) });
    let whence = Angle::of((gem.pos - hero.pos).xy());
    cues::note_at_hero(world, gem.seat, AmplifierCue::Gem, gem.id, whence);
}
