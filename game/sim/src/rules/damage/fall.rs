//! Downs and kills.

use super::Blow;
use super::reeling::halt;
use crate::rules::combat::{hero_behind, is_up, remove_statuses, set_off};
use crate::rules::{World, arena, modes};
use crate::{Action, ActionKind, EventKind, Mode, Moment, Who};

const DYING_TICKS: u16 = 45;

/// Lays out someone whose health is gone.
pub(super) fn strike_down(world: &mut World, victim: Who, blow: &Blow, damage: i32) {
    if let Who::Hero(seat) = victim {
        let hero = &mut world.state.heroes[seat.index()];
        (hero.action, hero.revive_ticks) = (Action::new(ActionKind::Downed, 0), 0);
        hero.counts.downs = hero.counts.downs.wrapping_add(1);
        let key = hero.counts.downs.into();
        blow.report(world, EventKind::Down, victim, key, damage);
    } else {
        let dying = Action::new(ActionKind::Dying, DYING_TICKS);
        world.state.update_creature(victim, |creature| halt(creature, dying));
        blow.report(world, EventKind::Death, victim, 0, damage);
    }
}

/// Gives out the rewards for a fall, and sets off its triggers. A monster that the dungeon or its
/// own side kills counts for the hero that it was after.
pub(super) fn settle(world: &mut World, victim: Who, blow: &Blow) {
    let by = blow.source.who;
    let mut killer = hero_behind(world.state, by);
    if let (Who::Monster(_), Some(monster)) = (victim, world.state.creature(victim)) {
        let hero = &mut world.state.heroes[killer.get_or_insert(monster.target).index()];
        hero.kills = hero.kills.saturating_add(1);
        world.state.tally.kills = world.state.tally.kills.saturating_add(1);
        modes::note_death(world, &monster);
    } else if let (Who::Hero(seat), Mode::Arena) = (victim, world.setup.options.mode) {
        killer = arena::note_fall(world, seat, by);
    }
    set_off(world, victim, &blow.happening(Moment::Death, by));
    if !is_up(world.state, victim) {
        remove_statuses(&world.setup.content, world.state, victim, |_| true);
    }
    let killer = killer.map_or(by, Who::Hero);
    if killer != victim && is_up(world.state, killer) {
        set_off(world, killer, &blow.happening(Moment::Kill, victim));
    }
}
