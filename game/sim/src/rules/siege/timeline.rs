//! The waves that come by themselves, and cost the Master nothing.

use super::{dice, marked, packs, report};
use crate::rules::World;
use crate::{Duty, EventKind, Level, Marked, Setup, State, TIMELINE, Vec3, Wave, Wile};

/// Tells the timeline's dice from the match's others.
const DEALING: u64 = 1;

/// Where the map's gates are, in the order that numbers them.
pub fn wave_gates(level: &Level) -> impl Iterator<Item = Vec3> + Clone {
    marked(level, Marked::Gate)
}

/// How long until the wave at a place on the timeline sets out.
pub fn ticks_to_wave(setup: &Setup, state: &State, place: usize) -> u32 {
    let gap_ticks = setup.content.siege_terms().waves.gap_ticks;
    u32::from(state.siege.wave_ticks) + u32::from(gap_ticks) * place as u32
}

/// How many a wave of an entry would be if it set out now.
pub fn wave_size(setup: &Setup, state: &State, entry: u8) -> u16 {
    packs::size_at(setup, state, entry, setup.content.siege_terms().waves.size_percent)
}

/// Fills the timeline.
pub(super) fn deal_first(setup: &Setup, state: &mut State, level: &Level) {
    for place in 0..TIMELINE {
        state.siege.waves[place] = deal(setup, state, level);
    }
    state.siege.wave_ticks = setup.content.siege_terms().waves.first_ticks;
}

/// Sends the next wave when it is due.
pub(super) fn run(world: &mut World) {
    let siege = &mut world.state.siege;
    siege.wave_ticks = siege.wave_ticks.saturating_sub(1);
    if siege.wave_ticks == 0 {
        send_next(world);
    }
}

/// Sends the first wave hunting, and deals another at the far end.
pub(super) fn send_next(world: &mut World) {
    let (setup, dealt) = (world.setup, deal(world.setup, world.state, world.level));
    let siege = &mut world.state.siege;
    let wave = std::mem::replace(&mut siege.waves[0], dealt);
    siege.waves.rotate_left(1);
    siege.wave_ticks = setup.content.siege_terms().waves.gap_ticks;
    let key = siege.waves_dealt.into();
    if let Some(gate) = wave_gates(world.level).nth(wave.gate.into()) {
        let size = wave_size(setup, world.state, wave.entry);
        packs::muster(world.state, wave.entry, size, gate, Duty::Hunt).is_wave = 1;
        report(world, EventKind::Wave, key, gate, wave.entry.into(), size.into());
    }
}

/// Moves the wave at one place to another. Those between close up.
pub(super) fn shift(waves: &mut [Wave; TIMELINE], from: usize, to: usize) {
    if from < to {
        waves[from..=to].rotate_left(1);
    } else {
        waves[to..=from].rotate_right(1);
    }
}

/// A wave of one of the unlocked packs, at any gate.
fn deal(setup: &Setup, state: &mut State, level: &Level) -> Wave {
    let mut rng = dice(setup, state, DEALING, state.siege.waves_dealt.into());
    let siege = &mut state.siege;
    let weights = setup.content.entries().map(|(entry, row)| match row.wile {
        Wile::Pack { frequency, .. } if siege.is_unlocked(entry) => frequency.into(),
        _ => 0,
    });
    let entry = rng.by_weight(weights).unwrap_or(0) as u8;
    let gate = rng.below(wave_gates(level).count() as u32) as u8;
    // A wave that is put off again and again keeps its number while the count goes all the way round.
    let mut numbers = (0..=u8::MAX).map(|step| (siege.waves_dealt as u8).wrapping_add(step));
    let number = numbers.find(|&number| siege.place_of_wave(number).is_none()).unwrap_or(0);
    siege.waves_dealt = siege.waves_dealt.wrapping_add(1);
    Wave { number, entry, gate, is_enlisted: 0 }
}
