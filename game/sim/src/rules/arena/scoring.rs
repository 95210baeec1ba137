//! Who gets the credit for a fall.

use crate::rules::combat::hero_behind;
use crate::rules::{World, hero_event};
use crate::{Event, EventKind, Fighter, Seat, State, TICKS_PER_SECOND, Who, mix};

/// A blow counts toward its victim's fall for this long.
pub const CREDIT_TICKS: u16 = 6 * TICKS_PER_SECOND;
/// A streak is announced each time it is a multiple of this.
pub const STREAK_FRAGS: u16 = 3;

/// Takes note that someone has taken health from a hero.
pub(crate) fn note_wound(state: &mut State, victim: Seat, by: Who, amount: i32) {
    let Some(rival) = rival_behind(state, victim, by) else { return };
    let (fighters, amount) = (&mut state.arena.fighters, amount.max(0) as u32);
    fighters[victim.index()].wounded_by[rival.index()] = CREDIT_TICKS;
    fighters[rival.index()].damage = fighters[rival.index()].damage.saturating_add(amount);
    state.tally.damage_dealt = state.tally.damage_dealt.saturating_add(amount.into());
}

/// Scores a hero's fall, and says whose frag it is. If the map dealt the last blow, that is the
/// rival who wounded them last. With no such rival the victim's own side loses a point.
pub(crate) fn note_fall(world: &mut World, victim: Seat, by: Who) -> Option<Seat> {
    let state = &mut *world.state;
    if state.arena.outcome().is_some() {
        return None;
    }
    let wounded_by = std::mem::take(&mut state.arena.fighters[victim.index()].wounded_by);
    let lately = |seat: &Seat| wounded_by[seat.index()];
    let arena = state.arena;
    let helpers = || Seat::all().filter(|it| lately(it) > 0 && !arena.are_friends(*it, victim));
    let slayer = rival_behind(state, victim, by).or_else(|| helpers().max_by_key(lately));
    let fighter = &mut state.arena.fighters[victim.index()];
    (fighter.falls, fighter.streak) = (fighter.falls.saturating_add(1), 0);
    fighter.slayer = slayer.map_or(0, |seat| seat.0 + 1);
    let score = &mut state.arena.scores[state.arena.squad_of(slayer.unwrap_or(victim)).index()];
    *score = score.saturating_add_signed(if slayer.is_some() { 1 } else { -1 });
    let frag = event_of_fall(state, EventKind::Frag, victim, victim);
    let amount = slayer.map_or(0, |seat| credit(world, seat, victim).into());
    world.events.push(Event { by: slayer.map_or(Who::Nobody, Who::Hero), amount, ..frag });
    for helper in helpers().filter(|&helper| Some(helper) != slayer) {
        let assists = &mut world.state.arena.fighters[helper.index()].assists;
        *assists = assists.saturating_add(1);
        world.events.push(event_of_fall(world.state, EventKind::Assist, helper, victim));
    }
    slayer
}

/// Forgets what an earlier hero did in a seat. A team keeps its score.
pub(super) fn wipe_record(world: &mut World, seat: Seat) {
    let arena = &mut world.state.arena;
    arena.fighters[seat.index()] = arena.fighter(seat).without_record();
    arena.fighters.iter_mut().for_each(|other| other.wounded_by[seat.index()] = 0);
    if !world.setup.options.teams {
        arena.scores[seat.index()] = 0;
    }
}

/// Gives a hero a frag, and returns their streak. One who has fallen too starts none.
fn credit(world: &mut World, slayer: Seat, victim: Seat) -> u16 {
    let State { heroes, arena, tally, .. } = &mut *world.state;
    let (hero, fighter) = (&mut heroes[slayer.index()], &mut arena.fighters[slayer.index()]);
    (hero.kills, tally.kills) = (hero.kills.saturating_add(1), tally.kills.saturating_add(1));
    let streak = if hero.is_standing() { fighter.streak.saturating_add(1) } else { 0 };
    let (frags, best_streak) = (fighter.frags.saturating_add(1), fighter.best_streak.max(streak));
    *fighter = Fighter { frags, streak, best_streak, ..*fighter };
    if streak > 0 && streak.is_multiple_of(STREAK_FRAGS) {
        let event = event_of_fall(world.state, EventKind::Streak, slayer, victim);
        world.events.push(Event { amount: streak.into(), ..event });
    }
    streak
}

/// An event about a hero, which is named for the fall that caused it.
fn event_of_fall(state: &State, kind: EventKind, seat: Seat, victim: Seat) -> Event {
    let key = mix(victim.0.into(), state.hero(victim).counts.downs.into()) as u32;
    Event { by: Who::Hero(victim), ..hero_event(kind, seat, state.hero(seat), key) }
}

fn rival_behind(state: &State, victim: Seat, by: Who) -> Option<Seat> {
    hero_behind(state, by).filter(|&seat| !state.arena.are_friends(seat, victim))
}
