//! Schemes that rearrange the timeline.

use super::{Outlook, buying};
use crate::{MasterOrder, TIMELINE, master_pace_ticks, order_price, wave_gates};

/// The next wave and its gate are settled within this many of the Master's turns of its setting
/// out. Any sooner, and they would be changed back and forth as the heroes move.
const SETTLING_TURNS: u16 = 4;

/// Brings the dearest wave forward while a core is at stake. Otherwise it keeps that one back, for
/// when a core is.
pub(super) fn lead_with_the_heaviest(outlook: &Outlook) -> Option<MasterOrder> {
    let waves = &outlook.state.siege.waves;
    let price = |place: usize| outlook.setup.content.entry(waves[place].entry).price;
    let (dearest, cheapest) =
        ((0..TIMELINE).max_by_key(|&at| price(at))?, (0..TIMELINE).min_by_key(|&at| price(at))?);
    let wanted = match outlook.is_core_menaced() || outlook.is_last_stand() {
        true => dearest,
        false if price(0) == price(dearest) && waves[0].is_enlisted == 0 => cheapest,
        false => 0,
    };
    let order = MasterOrder::MoveWave { wave: waves[wanted].number, place: 0 };
    outlook.allowed(order).filter(|_| is_settling(outlook) && price(wanted) != price(0))
}

/// Has the next wave come through one of the two gates nearest the heroes, by turns, and never one
/// where they stand ready for it.
pub(super) fn choose_the_gate(outlook: &Outlook) -> Option<MasterOrder> {
    let siege = &outlook.state.siege;
    let gates = (0..u8::MAX).zip(wave_gates(outlook.level));
    let gates = gates.filter(|(_, pos)| !(*pos - outlook.front).within(outlook.arms_length()));
    let gaps = gates.map(|(gate, pos)| ((pos - outlook.front).squared(), gate));
    let nearest = gaps.clone().min()?;
    let second = gaps.filter(|&gap| gap != nearest).min().unwrap_or(nearest);
    let (_, gate) = if siege.waves_dealt.is_multiple_of(2) { nearest } else { second };
    outlook
        .allowed(MasterOrder::Reroute { wave: siege.waves[0].number, gate })
        .filter(|_| is_settling(outlook))
}

/// Hurries the next wave while a hero is down or a core is being hit, once it is half way to due.
pub(super) fn rush(outlook: &Outlook) -> Option<MasterOrder> {
    let Outlook { setup, state, .. } = *outlook;
    let is_urgent = outlook.core.is_under_attack() || state.party().any(|(_, it)| it.is_downed());
    let is_near = state.siege.wave_ticks <= setup.content.siege_terms().waves.gap_ticks / 2;
    let price = order_price(setup, state, MasterOrder::Rush);
    let is_spare = price + buying::savings(outlook) <= outlook.spare_souls();
    outlook.allowed(MasterOrder::Rush).filter(|_| is_urgent && is_near && is_spare)
}

/// Trades the next wave up to the dearest pack that it can, since a wave is more for the Souls.
pub(super) fn enlist(outlook: &Outlook) -> Option<MasterOrder> {
    let Outlook { setup, state, .. } = *outlook;
    let wave =
        Some(state.siege.waves[0]).filter(|it| it.is_enlisted == 0 && is_settling(outlook))?;
    let least = setup.content.entry(wave.entry).price * 3 / 2;
    let budget = outlook.spare_souls().saturating_sub(buying::savings(outlook));
    let better = setup.content.entries().filter(|(_, row)| row.price >= least);
    let orders = better.map(|(entry, _)| MasterOrder::Enlist { wave: wave.number, entry });
    let price = |&order: &MasterOrder| order_price(setup, state, order);
    orders
        .filter_map(|order| outlook.allowed(order))
        .filter(|it| price(it) <= budget)
        .max_by_key(price)
}

fn is_settling(outlook: &Outlook) -> bool {
    outlook.state.siege.wave_ticks
        <= master_pace_ticks(outlook.setup, outlook.skill) * SETTLING_TURNS
}
