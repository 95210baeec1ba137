//! Heroes coming and going.

use super::{World, combat, hero_event, items};
use crate::{
    Action, ActionKind, Angle, Blocks, Buttons, Character, ClassKind, EventKind, Footing, Gait,
    Level, Life, Presence, RosterEvent, Seat, Setup, Stage, State, Surface, Vec2, Vec3, cm,
};

/// How long a hero who has just arrived or got up cannot be hurt.
pub(super) const GRACE_TICKS: u16 = 90;

/// Applies this tick's roster events, in order.
pub(crate) fn apply(world: &mut World) {
    for event in world.roster {
        let (setup, state) = (world.setup, &mut *world.state);
        match *event {
            RosterEvent::Join { seat, class, fresh } => {
                let kept = std::mem::take(&mut state.lives[seat.index()]);
                if fresh
                    || kept != Life::default()
                    || state.hero(seat).presence() == Presence::Empty
                {
                    seat_hero(setup, state, seat, &recruit(setup, state, class));
                } else if state.hero(seat).is_playing() {
                    continue;
                }
                enter(world, seat);
            }
            RosterEvent::Bring { seat, life, ref character } => {
                bring(setup, state, seat, life, *character.as_ref());
                enter(world, seat);
            }
            RosterEvent::Leave { seat } => leave(world, seat),
        }
    }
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

/// A new hero of a class, fit for the depth that the party has reached.
pub fn recruit(setup: &Setup, state: &State, class: ClassKind) -> Character {
    let (content, depth) = (&setup.content, state.depth(setup));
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
    (hero.class, hero.growth) = (character.class(), character.growth);
    state.belongings[seat.index()] = character.belongings;
    combat::renew(&setup.content, state, seat);
}

/// Brings a seat's hero into play, beside the party.
fn enter(world: &mut World, seat: Seat) {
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
