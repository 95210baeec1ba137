//! Schemes that spend Souls on the gallery and on monsters.

use super::Outlook;
use crate::{
    Angle, Duty, GUARD_POST_RADIUS, GalleryRow, MasterOrder, Proficiency, Rebuff, Rng, Wile, cm,
    mix, order_price, order_rebuff, wave_gates,
};

/// The share of all that it has had which goes on unlocking.
const UNLOCKING_PERCENT: u64 = 27;
/// How many packs guard the core that the heroes are making for.
const GARRISON: usize = 2;

/// Answers an attack on a core with the dearest boss that it can.
pub(super) fn loose_a_boss(outlook: &Outlook) -> Option<MasterOrder> {
    if !outlook.is_core_menaced() && !outlook.is_last_stand() {
        return None;
    }
    let affordable = bosses_in_hand(outlook).filter(|&(price, _)| price <= outlook.spare_souls());
    let (_, entry) = affordable.max()?;
    outlook.summon_near(entry, outlook.front, outlook.advance(), outlook.arms_length())
}

/// Unlocks the entry that it has its eye on, but not with what is put by for a boss.
pub(super) fn unlock(outlook: &Outlook) -> Option<MasterOrder> {
    let order = MasterOrder::Unlock { entry: coveted(outlook)? };
    let needed = order_price(outlook.setup, outlook.state, order) + boss_fund(outlook);
    outlook.allowed(order).filter(|_| needed <= outlook.spare_souls())
}

/// Has guards waiting at the core before the heroes get there.
pub(super) fn garrison(outlook: &Outlook) -> Option<MasterOrder> {
    let (core, packs) = (outlook.core.pos, outlook.state.siege.live_packs());
    if packs.filter(|(_, pack)| pack.duty() == Duty::Guard(core)).count() >= GARRISON {
        return None;
    }
    let entry = next_pack(outlook)?;
    outlook.summon_near(entry, core, outlook.advance() + Angle::HALF, GUARD_POST_RADIUS / 2)
}

/// Sends a pack at the heroes: a novice's from any gate, and otherwise from just out of reach, by
/// turns across their way, behind them and on each flank. An expert picks on whoever is hurt.
pub(super) fn assault(outlook: &Outlook) -> Option<MasterOrder> {
    let entry = next_pack(outlook).filter(|_| outlook.is_pressing())?;
    let turn = usize::from(outlook.state.siege.orders);
    if outlook.skill == Proficiency::Novice {
        let gate = turn.checked_rem(wave_gates(outlook.level).count())?;
        return outlook.summon_at(entry, wave_gates(outlook.level).nth(gate)?.xy());
    }
    let hurt = outlook.hero_below(70).filter(|_| outlook.skill == Proficiency::Expert);
    let quarry = hurt.map_or(outlook.front, |(_, hero)| hero.pos);
    let bearing = outlook.advance() + Angle::degrees([0, 180, 90, -90][turn % 4]);
    outlook.summon_near(entry, quarry, bearing, outlook.arms_length() + cm(400))
}

/// The Souls that packs may not have. In a lull it saves for a boss and for the next unlock, and
/// in a flood only for a boss that is needed at once. A novice is always saving.
pub(super) fn savings(outlook: &Outlook) -> u32 {
    if outlook.skill > Proficiency::Novice && outlook.is_pressing() {
        return if outlook.is_core_menaced() { boss_fund(outlook) } else { 0 };
    }
    let lock = coveted(outlook).and_then(|entry| outlook.setup.content.entry(entry).lock);
    boss_fund(outlook) + lock.map_or(0, |lock| lock.price)
}

/// The pack to buy next, once it can be paid for. The choice holds until Souls are spent, so a
/// dear pack is waited for and not always passed over for a cheap one.
fn next_pack(outlook: &Outlook) -> Option<u8> {
    let siege = &outlook.state.siege;
    let dice = Rng::new(outlook.dice(u32::MAX).bits(), siege.totals.spent.into());
    let entry = outlook.pick(dice, |row| match row.wile {
        Wile::Pack { frequency, .. } => u32::from(frequency) * 10 + row.price / 4,
        _ => 0,
    })?;
    let price = outlook.setup.content.entry(entry).price;
    (price + savings(outlook) <= outlook.spare_souls()).then_some(entry)
}

fn boss_fund(outlook: &Outlook) -> u32 {
    bosses_in_hand(outlook).min().map_or(0, |(price, _)| price)
}

/// The price and the entry of each boss that is in hand.
fn bosses_in_hand(outlook: &Outlook) -> impl Iterator<Item = (u32, u8)> {
    let bosses = outlook.in_hand().filter(|(_, row)| matches!(row.wile, Wile::Boss(_)));
    bosses.map(|(entry, row)| (row.price, entry))
}

/// The entry to unlock next, unless its share for unlocking is spent. Each match has its own
/// tastes, and it leans to what has come on offer last, which is the strongest.
fn coveted(outlook: &Outlook) -> Option<u8> {
    let Outlook { setup, state, level, .. } = *outlook;
    let lock_price = |row: &GalleryRow| u64::from(row.lock.map_or(0, |lock| lock.price));
    let owned = setup.content.entries().filter(|&(entry, _)| state.siege.is_unlocked(entry));
    let invested: u64 = owned.map(|(_, row)| lock_price(row)).sum();
    let had = u64::from(state.siege.totals.spent) + u64::from(state.siege.souls);
    if invested * 100 > had * UNLOCKING_PERCENT || outlook.is_last_stand() {
        return None;
    }
    let taste = outlook.dice(u32::MAX).bits();
    let on_offer = setup.content.entries().filter(|&(entry, _)| {
        let why = order_rebuff(setup, state, level, MasterOrder::Unlock { entry });
        matches!(why, None | Some(Rebuff::TooDear))
    });
    let appeal = |&(entry, row): &(u8, &GalleryRow)| {
        lock_price(row) * (100 + mix(taste, entry.into()) % 200)
    };
    on_offer.max_by_key(appeal).map(|(entry, _)| entry)
}
