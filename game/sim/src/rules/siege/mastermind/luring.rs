//! Schemes with traps and bait.

use super::Outlook;
use crate::{Angle, Fx, MasterOrder, Vec3, Wile, cm, heal_springs};

/// A trap this near a place already serves it.
const COVERED: Fx = cm(450);
/// A chest further than this from every hero tempts nobody.
const TEMPTING: Fx = cm(3_000);
/// Where heroes stand to attack a core.
const FOOTHOLD: Fx = cm(400);
/// A hero with less of their health than this will soon make for a spring.
const THIRSTY_PERCENT: i64 = 60;

/// Conceals a trap under a chest that heroes are near. It leaves some of those that turned up by
/// themselves alone, or heroes would learn to pass them all by.
pub(super) fn trap_a_chest(outlook: &Outlook) -> Option<MasterOrder> {
    let chests = outlook.state.siege.shut_chests();
    let mut chosen = chests.filter(|chest| chest.is_bait != 0 || chest.since_ticks % 3 == 0);
    chosen.find_map(|chest| {
        let mut heroes = outlook.state.standing();
        let tempts = heroes.any(|(_, hero)| (hero.pos - chest.pos).within(TEMPTING));
        let entry = trap_for(outlook, chest.pos).filter(|_| tempts)?;
        outlook.summon_at(entry, chest.pos.xy())
    })
}

/// In some rounds, sets a chest behind the heroes, where it costs them time even if they come away
/// whole.
pub(super) fn set_bait(outlook: &Outlook) -> Option<MasterOrder> {
    let mut dice = outlook.round_dice();
    let is_set = outlook.state.siege.shut_chests().any(|chest| chest.is_bait != 0);
    let entry = outlook.pick(dice, |row| (row.wile == Wile::Bait).into())?;
    let bearing = outlook.advance() + Angle::degrees(dice.between(110, 250));
    let is_due = !is_set && dice.chance(50) && !outlook.is_last_stand();
    outlook.summon_near(entry, outlook.front, bearing, outlook.arms_length()).filter(|_| is_due)
}

/// Traps the spring that a hurt hero is nearest.
pub(super) fn trap_the_spring(outlook: &Outlook) -> Option<MasterOrder> {
    let (_, hero) = outlook.hero_below(THIRSTY_PERCENT)?;
    let springs = heal_springs(outlook.setup, outlook.state, outlook.level);
    let spring = springs.filter(|it| it.heals).min_by_key(|it| (it.pos - hero.pos).squared())?;
    outlook.summon_at(trap_for(outlook, spring.pos)?, spring.pos.xy())
}

/// Traps the near side of the core as heroes close on it.
pub(super) fn mine_the_approach(outlook: &Outlook) -> Option<MasterOrder> {
    let foothold = outlook.core.pos - outlook.advance().step(FOOTHOLD);
    let entry = trap_for(outlook, foothold).filter(|_| outlook.is_core_menaced())?;
    outlook.summon_at(entry, foothold.xy())
}

/// A trap to set at a place that has none. The dearer are the likelier.
fn trap_for(outlook: &Outlook, pos: Vec3) -> Option<u8> {
    if outlook.state.siege.set_snares().any(|snare| (snare.pos - pos).within(COVERED)) {
        return None;
    }
    outlook.pick(outlook.round_dice(), |row| match row.wile {
        Wile::Trap { .. } => row.price,
        _ => 0,
    })
}
