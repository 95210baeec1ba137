//! Schemes that rearrange the timeline.

use super::{Outlook, buying};
use crate::{MasterOrder, TIMELINE, master_pace_ticks, order_price, wave_gates};

/// A wave's gate is settled within this many of the Master's turns of its setting out.
const SETTLING_TURNS: u16 = 3;

/// Brings the dearest wave forward while a core is at stake. Otherwise it keeps that one back, for
/// when a core is.
pub(super) fn lead_with_the_heaviest(outlook: &Outlook) -> Option<MasterOrder> {
    let waves = &outlook.state.siege.waves;
    let price = |place: usize| outlook.setup.content.entry(waves[place].entry).price;
    let (dearest, cheapest) =
        ((0..TIMELINE).max_by_key(|&at| price(at))?, (0..TIMELINE).min_by_key(|&at| price(at))?);
    let wanted = match outlook.is_core_menaced() || outlook.is_last_stand() {
        true => dearest,
        false if price(0) == price(dearest) => cheapest,
        false => 0,
    };
    let order = MasterOrder::MoveWave { wave: waves[wanted].number, place: 0 };
    outlook.allowed(order).filter(|_| price(wanted) != price(0))
}

/// Has the next wave come through one of the two gates nearest the heroes, by turns, and never one
/// where they stand ready for it.
pub(super) fn choose_the_gate(outlook: &Outlook) -> Option<MasterOrder> {
    let (siege, pace_ticks) =
        (&outlook.state.siege, master_pace_ticks(outlook.setup, outlook.skill));
    if siege.wave_ticks > pace_ticks * SETTLING_TURNS {
        return None;
    }
    let gates = (0..u8::MAX).zip(wave_gates(outlook.level));
    let gates = gates.filter(|(_, pos)| !(*pos - outlook.front).within(outlook.arms_length()));
    let gaps = gates.map(|(gate, pos)| ((pos - outlook.front).squared(), gate));
    let nearest = gaps.clone().min()?;
    let second = gaps.filter(|&gap| gap != nearest).min().unwrap_or(nearest);
    let (_, gate) = if siege.waves_dealt.is_multiple_of(2) { nearest } else { second };
    outlook.allowed(MasterOrder::Reroute { wave: siege.waves[0].number, gate })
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

/// In a lull, trades the next wave up to a much dearer pack: a wave is more for the Souls.
pub(super) fn enlist(outlook: &Outlook) -> Option<MasterOrder> {
    let (content, wave) = (&outlook.setup.content, outlook.state.siege.waves[0]);
    let entry = buying::next_pack(outlook).filter(|_| !outlook.is_pressing())?;
    let is_better = content.entry(entry).price >= content.entry(wave.entry).price * 2;
    let order = MasterOrder::Enlist { wave: wave.number, entry };
    outlook.allowed(order).filter(|_| is_better && wave.is_enlisted == 0)
}
