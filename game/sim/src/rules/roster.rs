//! Heroes coming and going.

use super::{World, combat, hero_event, items, modes};
use crate::{
    Action, ActionKind, Angle, Blocks, Buttons, Character, ClassKind, Event, EventKind, Footing,
    Gait, Hero, Level, Life, Mode, Presence, RosterEvent, Seat, Setup, Stage, State, Surface, Vec2,
    Vec3, cm,
};

/// How long a hero who has just arrived or got up cannot be hurt.
pub(super) const GRACE_TICKS: u16 = 90;

/// Applies this tick's roster events, in order. Only Descent takes a profile's hero.
pub(crate) fn apply(world: &mut World) {
    let (setup, mode) = (world.setup, world.setup.options.mode);
    for event in world.roster {
        match *event {
            RosterEvent::Join { seat, class, fresh } => join(world, seat, class, fresh),
            RosterEvent::Bring { seat, life, ref character } if mode == Mode::Descent => {
                bring(setup, world.state, seat, life, *character.as_ref());
                enter(world, seat, false);
            }
            RosterEvent::Bring { seat, ref character, .. } => {
                join(world, seat, character.class(), true);
            }
            RosterEvent::Preside { seat, class } => preside(world, seat, class),
            RosterEvent::Leave { seat } => leave(world, seat),
        }
    }
}

fn join(world: &mut World, seat: Seat, class: ClassKind, is_new_player: bool) {
    let (setup, state) = (world.setup, &mut *world.state);
    let kept = std::mem::take(&mut state.lives[seat.index()]);
    let has_no_hero = matches!(state.hero(seat).presence(), Presence::Empty | Presence::Master);
    let is_fresh = is_new_player || kept != Life::default() || has_no_hero;
    if is_fresh {
        seat_hero(setup, state, seat, &recruit(setup, state, class));
    } else if state.hero(seat).is_playing() {
        return;
    }
    enter(world, seat, is_fresh);
}

/// Gives a seat the Dungeon Master's chair, or a hero if that cannot be had.
fn preside(world: &mut World, seat: Seat, class: ClassKind) {
    let is_free = world.state.master().is_none_or(|master| master == seat);
    if world.setup.options.mode != Mode::Siege || !is_free {
        return join(world, seat, class, false);
    }
    let (setup, state) = (world.setup, &mut *world.state);
    seat_hero(setup, state, seat, &recruit(setup, state, class));
    let hero = &mut state.heroes[seat.index()];
    (hero.presence, hero.pos) = (Presence::Master as u8, world.level.start);
    hero.counts.joins = hero.counts.joins.wrapping_add(1);
    report_chair(world, seat, true);
}

/// Empties a seat, whose next player gets a new hero.
pub(super) fn vacate(hero: &mut Hero) {
    (hero.presence, hero.health) = (Presence::Empty as u8, 0);
}

fn report_chair(world: &mut World, seat: Seat, is_taken: bool) {
    let hero = world.state.hero(seat);
    let key = u32::from(hero.counts.joins) << 1 | u32::from(is_taken);
    let event = hero_event(EventKind::Preside, seat, hero, key);
    world.events.push(Event { amount: is_taken.into(), ..event });
}

/// Seats a profile's hero. The seat's own copy of them is kept if it is as new as the one brought,
/// so that what a dropped player had given away, or found while cut off, is not brought back.
fn bring(setup: &Setup, state: &mut State, seat: Seat, mut life: Life, mut character: Character) {
    let kept = state.lives[seat.index()];
    if life.hero != 0 && kept.hero == life.hero && kept.is_current(life.sitting) {
        return;
    }
    let fresh = recruit(setup, state, character.class());
    if character.is_newcomer() {
        let stash = character.belongings.stash;
        character = fresh;
        character.belongings.stash = stash;
    }
    if character.check(&setup.content).is_err() {
        (life, character) = (Life::default(), fresh);
    }
    state.lives[seat.index()] = life;
    seat_hero(setup, state, seat, &character);
}

/// A new hero of a class, fit for the depth that the party has reached in Descent.
pub fn recruit(setup: &Setup, state: &State, class: ClassKind) -> Character {
    let is_descent = setup.options.mode == Mode::Descent;
    let (content, depth) = (&setup.content, if is_descent { state.depth(setup) } else { 1 });
    let class = ClassKind(class.0.min(content.classes.len() as u16 - 1));
    Character::new(
        class,
        combat::grown(content, class, depth),
        items::outfit(content, class, depth),
    )
}

/// Replaces a seat's hero.
pub(super) fn seat_hero(setup: &Setup, state: &mut State, seat: Seat, character: &Character) {
    let hero = &mut state.heroes[seat.index()];
    (hero.class, hero.growth, hero.kills) = (character.class(), character.growth, 0);
    state.belongings[seat.index()] = character.belongings;
    combat::renew(&setup.content, state, seat);
}

/// Brings a seat's hero into play, beside the party.
fn enter(world: &mut World, seat: Seat, is_fresh: bool) {
    let state = &*world.state;
    let mut hero = *state.hero(seat);
    if state.run.stage() == Stage::Wiped {
        (hero.health, hero.action) = (0, Action::new(ActionKind::Downed, 0));
    }
    hero.presence = Presence::Playing as u8;
    hero.counts.joins = hero.counts.joins.wrapping_add(1);
    let (anchor, yaw) = match state.standing().chain(state.party()).next() {
        // A party still at the start keeps its formation, whoever came first.
        Some((_, friend)) if !(friend.pos - world.level.start).within(cm(300)) => {
            (firm_ground(world.level, friend.pos), friend.yaw)
        }
        _ => (world.level.start, world.level.start_yaw),
    };
    world.state.heroes[seat.index()] = hero;
    place(world, seat, anchor, yaw);
    modes::welcome(world, seat, is_fresh);
    let hero = world.state.hero(seat);
    world.events.push(hero_event(EventKind::Join, seat, hero, hero.counts.joins));
}

/// The floor under a friend, or beside it if that is lava or crowded, or else the start.
pub(super) fn firm_ground(level: &Level, pos: Vec3) -> Vec3 {
    let is_firm = |id| !level.is_awkward(id, Gait::Hero);
    if level.span_under(pos).is_none_or(is_firm) {
        return level.grounded(pos);
    }
    let beside = level.span_under(pos).into_iter().flat_map(|id| level.links_from(id));
    let firm = beside.filter(|link| link.suits(Gait::Hero) && is_firm(link.to));
    firm.map(|link| level.span(link.to).middle()).next().unwrap_or(level.start)
}

fn leave(world: &mut World, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    if hero.is_playing() {
        hero.presence = Presence::Away as u8;
        world.events.push(hero_event(EventKind::Leave, seat, hero, hero.counts.joins));
    } else if hero.presence() == Presence::Master {
        vacate(hero);
        report_chair(world, seat, false);
    }
}

/// Stands a hero at the seat's place in a formation round `anchor`, or as near as walls, edges
/// and lava allow.
pub(super) fn place(world: &mut World, seat: Seat, anchor: Vec3, yaw: Angle) {
    const STRIDES: i32 = 8;
    let right = [-70, 70, -210, 210][seat.index() % 4];
    let back = if seat.index() < 4 { 40 } else { 180 };
    let offset =
        yaw.direction().rightward() * cm(right / STRIDES) - yaw.direction() * cm(back / STRIDES);
    let hero = &mut world.state.heroes[seat.index()];
    hero.pos = anchor;
    let mut body = hero.body();
    for _ in 0..STRIDES {
        let (before, mut stride) = (body, offset.with_z(cm(0)));
        let contact =
            world.level.slide(&mut body, &mut stride, Blocks::WALK, &world.state.fixtures);
        if !matches!(contact.footing, Footing::On(Surface::Dry | Surface::Water)) {
            body = before;
        }
    }
    (hero.pos, hero.vel, hero.thrown) = (body.pos, Vec3::ZERO, Vec2::ZERO);
    (hero.yaw, hero.pitch, hero.queued) = (yaw, 0, Buttons::NONE);
    (hero.grace_ticks, hero.air_ticks, hero.revive_ticks) = (GRACE_TICKS, 0, 0);
    if !hero.is_downed() {
        hero.action = Action::default();
    }
}
