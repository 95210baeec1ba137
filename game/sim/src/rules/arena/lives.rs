//! What a hero enters with, where they come back, and what runs out while they live.

use super::squads;
use crate::rules::{World, combat, creatures, hero_event, roster};
use crate::{
    ActionKind, Belongings, CLASS_SKILLS, Character, ClassKind, Content, Event, EventKind, Fx,
    Growth, Hero, Item, ItemKind, Mark, Marked, SEATS, Seat, Slot, State, TICKS_PER_SECOND,
    can_learn, cm, mix,
};

/// Every hero's level, which is enough for all six skills.
pub const ARENA_LEVEL: u16 = 18;
/// How long a slain hero lies before they come back.
pub const RESPAWN_TICKS: u16 = 3 * TICKS_PER_SECOND;
/// How long nothing can touch a hero who has come back, unless they attack first.
pub const RESPAWN_GRACE_TICKS: u16 = 2 * TICKS_PER_SECOND;
/// For so long into a match, a change of class or team does not wait for a fall.
pub const SETTLING_TICKS: u32 = 10 * TICKS_PER_SECOND as u32;
/// A rival further off than this is no reason to prefer one point to another.
const FAR_ENOUGH: Fx = cm(3_000);
/// What counts for and against a point, each as so much distance from the nearest rival.
const IN_SIGHT: Fx = cm(1_200);
const OWN_SIDE: Fx = cm(1_500);
const TAKEN: Fx = cm(10_000);
const MOST_WHIM_CM: u64 = 800;
/// A point is taken if anyone stands this near it.
const ELBOW_ROOM: Fx = cm(150);

/// How long until a slain hero comes back.
pub fn ticks_to_respawn(hero: &Hero) -> Option<u16> {
    hero.is_downed().then(|| RESPAWN_TICKS.saturating_sub(hero.action.ticks))
}

/// A hero of a class as they enter Arena: with every skill, and nothing but their weapon.
pub fn contender(content: &Content, class: ClassKind) -> Character {
    let slots = content.contender_of(class).slots;
    let mut growth = Growth { level: ARENA_LEVEL, ..Growth::default() };
    let humblest = |growth: &Growth| {
        let open =
            (0..CLASS_SKILLS).filter(|&it| can_learn(content, class, growth, it as u8).is_ok());
        open.min_by_key(|&place| growth.ranks[place])
    };
    while let Some(place) = humblest(&growth) {
        growth.ranks[place] += 1;
    }
    let is_known = |place: u8| growth.ranks[usize::from(place)] > 0;
    growth.slots = slots.map(|place| if is_known(place) { place } else { Growth::EMPTY });
    let mut owned = Belongings::default();
    wield(content, &mut owned, own_weapon(content, class));
    Character::new(class, growth, owned)
}

/// Runs a hero's timers for a tick, and brings them back when they are due.
pub(super) fn tend_life(world: &mut World, seat: Seat) {
    let State { heroes, arena, .. } = &mut *world.state;
    let (hero, fighter) = (&mut heroes[seat.index()], &mut arena.fighters[seat.index()]);
    for ticks in fighter.wounded_by.iter_mut().chain([&mut fighter.steady_ticks]) {
        *ticks = ticks.saturating_sub(1);
    }
    if matches!(hero.action.kind(), ActionKind::WindUp | ActionKind::Strike | ActionKind::Cast) {
        hero.grace_ticks = 0;
    }
    let is_due = ticks_to_respawn(hero) == Some(0);
    let is_settling = arena.ticks < SETTLING_TICKS && hero.is_standing();
    let has_new_class = is_settling && fighter.next_class().is_some();
    if is_due || has_new_class || is_settling && squads::is_due_to_switch(world, seat) {
        begin_life(world, seat);
    } else {
        wear_out_weapon(world, seat);
    }
}

/// Grants what a hero has asked for, and stands them whole on the best point.
pub(super) fn begin_life(world: &mut World, seat: Seat) {
    let traded = squads::switch(world, seat);
    for seat in [Some(seat), traded].into_iter().flatten() {
        outfit(world, seat);
        stand(world, seat);
    }
}

/// Puts a weapon in a hero's hands, loaded.
pub(super) fn arm(world: &mut World, seat: Seat, weapon: Option<ItemKind>) {
    wield(&world.setup.content, &mut world.state.belongings[seat.index()], weapon);
    let hero = &mut world.state.heroes[seat.index()];
    (hero.rounds_spent, hero.reload, hero.firing_ticks) = Default::default();
    if matches!(hero.action.kind(), ActionKind::WindUp | ActionKind::Strike) {
        // Or the new weapon would finish what the old one began, with no wind-up of its own.
        hero.action = Default::default();
    }
}

fn wield(content: &Content, owned: &mut Belongings, weapon: Option<ItemKind>) {
    let item = weapon.map(|kind| Item::new(content, kind, ARENA_LEVEL));
    owned.equipment[Slot::Weapon as usize] = item.unwrap_or_default();
}

fn own_weapon(content: &Content, class: ClassKind) -> Option<ItemKind> {
    let weapon = Some(content.class(class).weapon);
    content.item_rows().find(|(_, row)| row.weapon == weapon).map(|(kind, _)| kind)
}

fn wear_out_weapon(world: &mut World, seat: Seat) {
    let fighter = &mut world.state.arena.fighters[seat.index()];
    let (is_last, claims) = (fighter.weapon_ticks == 1, fighter.claims);
    fighter.weapon_ticks = fighter.weapon_ticks.saturating_sub(1);
    if is_last {
        let hero = *world.state.hero(seat);
        arm(world, seat, own_weapon(&world.setup.content, hero.class));
        world.events.push(hero_event(EventKind::Spent, seat, &hero, claims));
    }
}

/// Makes a hero new. One who has not changed class keeps their skills as they arranged them.
fn outfit(world: &mut World, seat: Seat) {
    let (hero, fighter) = (*world.state.hero(seat), &mut world.state.arena.fighters[seat.index()]);
    let mut character = contender(&world.setup.content, fighter.next_class().unwrap_or(hero.class));
    if (character.class(), character.growth.ranks) == (hero.class, hero.growth.ranks) {
        character.growth.slots = hero.growth.slots;
    }
    (fighter.next_class, fighter.weapon_ticks, fighter.steady_ticks) = (0, 0, 0);
    fighter.wounded_by = [0; SEATS];
    creatures::dismiss_allies(world, seat);
    roster::seat_hero(world.setup, world.state, seat, &character);
    combat::reckon_stats(world);
    let renewed = &mut world.state.heroes[seat.index()];
    (renewed.kills, renewed.is_companion, renewed.held) =
        (hero.kills, hero.is_companion, hero.held);
}

fn stand(world: &mut World, seat: Seat) {
    let is_respawn = |(_, mark): &(u64, &Mark)| matches!(mark.what, Marked::Respawn(_));
    let points = (0..).zip(&world.level.marks).filter(is_respawn);
    let best = points.max_by_key(|&(number, mark)| merit(world, seat, number, mark));
    let fallback = (world.level.start, world.level.start_yaw);
    let (pos, yaw) = best.map_or(fallback, |(_, mark)| (mark.pos, mark.facing.yaw()));
    let hero = &mut world.state.heroes[seat.index()];
    (hero.pos, hero.yaw, hero.grace_ticks) = (pos, yaw, RESPAWN_GRACE_TICKS);
    let (hero, squad) = (*hero, world.state.arena.squad_of(seat));
    let life = [hero.counts.downs, hero.counts.joins, hero.sequence, squad.0];
    let key = mix(world.state.run.number.into(), u32::from_le_bytes(life).into()) as u32;
    let event = hero_event(EventKind::Respawn, seat, &hero, key);
    world.events.push(Event { amount: yaw.0.into(), ..event });
}

/// How good a point is to come back at: far from rivals, out of their sight and on the team's side.
/// A whim, hashed from the hero's own falls, keeps anyone from knowing which will be chosen.
fn merit(world: &World, seat: Seat, number: u64, mark: &Mark) -> Fx {
    let (state, eye) = (&*world.state, mark.pos.raised(Hero::EYE_HEIGHT));
    let others = || state.standing().filter(|&(other, _)| other != seat);
    let rivals = || others().filter(|&(other, _)| !state.arena.are_friends(seat, other));
    let distances = rivals().map(|(_, rival)| (rival.pos - mark.pos).length());
    let is_seen = rivals().any(|(_, rival)| world.sees(rival.eye(), eye));
    let is_taken = others().any(|(_, other)| (other.pos - mark.pos).within(ELBOW_ROOM));
    let own_side = Marked::Respawn(state.arena.squad_of(seat).0);
    let is_own = world.setup.options.teams && mark.what == own_side;
    let life = u64::from(state.run.number) << 16 | u64::from(state.hero(seat).counts.downs) << 8;
    let whim = mix(mix(world.setup.options.seed, life | u64::from(seat.0)), number) % MOST_WHIM_CM;
    distances.fold(FAR_ENOUGH, Fx::min) + cm(whim as i32) + OWN_SIDE * i32::from(is_own)
        - IN_SIGHT * i32::from(is_seen)
        - TAKEN * i32::from(is_taken)
}
