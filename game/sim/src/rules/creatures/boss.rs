//! The fight with a boss.

use super::{Camp, Hostile, perish};
use crate::math::percent_of;
use crate::rules::combat::{Source, perform};
use crate::rules::{World, monster_event};
use crate::{
    Action, ActionKind, Event, EventKind, Fx, LairStage, Mode, Monster, Seat, Vec2, Who, cm,
};

/// How long a boss roars as a phase begins.
const ROAR_TICKS: u16 = 70;
/// In a Siege a boss has no arena, and its hazard reaches this far.
const OPEN_FIELD_HAZARD: Fx = cm(2_400);

/// Begins each of the boss's phases when its time comes, and runs the arena's hazard.
pub(crate) fn run_boss(world: &mut World) {
    let Some(boss) = world.state.boss().filter(|boss| !boss.is_asleep()) else { return };
    let lair = world.state.lair;
    let row = world.setup.content.boss(lair.kind);
    let next = row.phases.get(usize::from(lair.phase));
    let is_due = |percent: u8| boss.health <= percent_of(boss.max_health, percent.into());
    // A roar is heard out, so that no phase is skipped, and so is a blow that is under way.
    let is_busy = matches!(boss.action.kind(), ActionKind::Waking | ActionKind::Strike);
    if next.is_some_and(|next| is_due(next.health_percent) && (lair.phase == 0 || !is_busy)) {
        begin_phase(world, boss);
    } else if let Some((ticks, effects)) = row.phase(lair.phase).hazard
        && world.state.frame.is_multiple_of(ticks.into())
    {
        let source = Source::of(world, Hostile::who(boss.id)).part(world.state.frame);
        for seat in Seat::all() {
            let hero = world.state.hero(seat);
            let is_in_reach = world.setup.options.mode != Mode::Siege
                || (hero.pos - boss.pos).within(OPEN_FIELD_HAZARD);
            if hero.is_standing() && is_in_reach {
                perform(world, &source.part(seat.0).at_other(world, Who::Hero(seat)), effects);
            }
        }
    }
}

fn begin_phase(world: &mut World, boss: Monster) {
    let lair = &mut world.state.lair;
    (lair.phase, lair.stage) = (lair.phase.saturating_add(1), LairStage::Fighting as u8);
    let (number, who) = (lair.phase, Hostile::who(boss.id));
    world.state.update_creature(who, |boss| {
        (boss.action, boss.stride) = (Action::new(ActionKind::Waking, ROAR_TICKS), Vec2::ZERO);
        (boss.rests, boss.cooldown_ticks) = (Default::default(), 0);
    });
    let event = monster_event(EventKind::BossPhase, &boss, number);
    world.events.push(Event { amount: number.into(), ..event });
    let opening = world.setup.content.boss(world.state.lair.kind).phase(number).opening;
    perform(world, &Source::of(world, who).part(number), opening);
}

/// Ends the fight, and with it all that was called up.
pub(super) fn fall(world: &mut World, boss: &Monster) {
    world.state.lair.stage = LairStage::Won as u8;
    let event = monster_event(EventKind::BossFall, boss, 0u8);
    world.events.push(Event { row: world.state.lair.kind.0, ..event });
    for row in 0..world.state.monsters.len() {
        if world.state.monsters.get(row).is_called() {
            perish::<Hostile>(world, row);
        }
    }
}
