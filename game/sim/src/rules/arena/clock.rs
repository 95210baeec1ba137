//! The lead, the time and the result.

use crate::rules::{World, party};
use crate::{
    Ending, Event, EventKind, Seat, Setup, Squad, Stage, State, TICKS_PER_SECOND, Vec3, Who,
};

/// How long a match lasts if nobody reaches the score.
pub const ARENA_TICKS: u32 = 6 * 60 * TICKS_PER_SECOND as u32;
/// How much longer a tied match waits for someone to get ahead.
pub const OVERTIME_TICKS: u32 = 60 * TICKS_PER_SECOND as u32;
/// The score that ends a free-for-all.
pub const LONE_SCORE_TO_WIN: u16 = 20;
/// The score that ends a match of teams.
pub const TEAM_SCORE_TO_WIN: u16 = 40;

/// Where an Arena match has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaPeriod {
    /// Only one side has anyone in play, so the clock stands.
    Waiting,
    /// The clock runs.
    Regular,
    /// The time ran out on a tie, and whoever gets ahead wins.
    Overtime,
    /// It has an [outcome](crate::Arena::outcome).
    Over,
}

/// The score that ends a match.
pub fn score_to_win(setup: &Setup) -> u16 {
    if setup.options.teams { TEAM_SCORE_TO_WIN } else { LONE_SCORE_TO_WIN }
}

/// Where the match has got to.
pub fn arena_period(state: &State) -> ArenaPeriod {
    let first = squads_in_play(state).next();
    match () {
        () if state.arena.outcome().is_some() => ArenaPeriod::Over,
        () if squads_in_play(state).all(|squad| Some(squad) == first) => ArenaPeriod::Waiting,
        () if state.arena.ticks < ARENA_TICKS => ArenaPeriod::Regular,
        () => ArenaPeriod::Overtime,
    }
}

/// What the clock shows: the ticks left of the match, and after those the ticks left of overtime.
pub fn arena_ticks_left(state: &State) -> u32 {
    let ticks = state.arena.ticks;
    let is_extended = state.arena.outcome().map_or(ticks >= ARENA_TICKS, |outcome| {
        matches!(outcome.ending, Ending::Overtime | Ending::Draw)
    });
    (ARENA_TICKS + if is_extended { OVERTIME_TICKS } else { 0 }).saturating_sub(ticks)
}

/// The squad in play that is ahead of every other, if one is.
pub fn leading_squad(state: &State) -> Option<Squad> {
    let score = |squad| state.arena.score(squad);
    let best = squads_in_play(state).max_by_key(|&squad| score(squad))?;
    squads_in_play(state).all(|squad| squad == best || score(squad) < score(best)).then_some(best)
}

/// Counts a tick while there is anyone to fight, and ends the match when it is won.
pub(super) fn run_clock(world: &mut World) {
    if arena_period(world.state) == ArenaPeriod::Waiting {
        return;
    }
    let ticks = world.state.arena.ticks.saturating_add(1);
    world.state.arena.ticks = ticks;
    let leader = leading_squad(world.state);
    if let Some(leader) = leader {
        note_lead(world, leader);
    }
    match leader.map(|squad| world.state.arena.score(squad)) {
        Some(_) if ticks > ARENA_TICKS => decide(world, leader, Ending::Overtime),
        Some(score) if score >= score_to_win(world.setup) => decide(world, leader, Ending::Score),
        Some(_) if ticks == ARENA_TICKS => decide(world, leader, Ending::Time),
        None if ticks == ARENA_TICKS => {
            world.events.push(world.floor_event(EventKind::Overtime, 0, Vec3::ZERO));
        }
        None if ticks >= ARENA_TICKS + OVERTIME_TICKS => decide(world, None, Ending::Draw),
        _ => {}
    }
}

fn note_lead(world: &mut World, squad: Squad) {
    let arena = &mut world.state.arena;
    if arena.leader != squad.0 + 1 {
        (arena.leader, arena.leads) = (squad.0 + 1, arena.leads.wrapping_add(1));
        let leads = arena.leads;
        report(world, EventKind::Lead, leads.into(), Some(squad));
    }
}

fn decide(world: &mut World, winner: Option<Squad>, ending: Ending) {
    let state = &mut *world.state;
    (state.arena.winner, state.arena.ending) = (winner.map_or(0, |it| it.0 + 1), ending as u8);
    state.tally.victories = state.tally.victories.saturating_add(1);
    state.run.enter(Stage::Won);
    party::end_fighting(world);
    report(world, EventKind::Verdict, 0, winner);
}

/// Reports something about a squad, in the name of its hero with the most frags.
fn report(world: &mut World, kind: EventKind, detail: u16, squad: Option<Squad>) {
    let arena = &world.state.arena;
    let members = world.state.party().filter(|&(seat, _)| Some(arena.squad_of(seat)) == squad);
    let best: Option<Seat> = members.map(|it| it.0).max_by_key(|&seat| arena.fighter(seat).frags);
    let (by, row) = (best.map_or(Who::Nobody, Who::Hero), squad.unwrap_or_default().0.into());
    world.events.push(Event { by, row, ..world.floor_event(kind, detail, Vec3::ZERO) });
}

/// The squad of each hero in play.
fn squads_in_play(state: &State) -> impl Iterator<Item = Squad> {
    state.party().map(|(seat, _)| state.arena.squad_of(seat))
}
