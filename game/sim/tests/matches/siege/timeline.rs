//! The waves that come by themselves, and the Master's changes to them.

use gloam_sim::*;

use super::field::*;
use crate::yard::Yard;

fn numbers(yard: &Yard) -> [u8; TIMELINE] {
    yard.state.siege.waves.map(|wave| wave.number)
}

/// Runs until the next wave sets out, and returns its entry and where it came in.
fn next_wave(yard: &mut Yard) -> (u8, Vec3) {
    yard.events.clear();
    yard.state.siege.wave_ticks = 1;
    yard.run(1);
    let event = yard.all(EventKind::Wave).next().unwrap();
    (event.row as u8, event.pos)
}

#[test]
fn waves_set_out_when_and_where_the_timeline_says_and_cost_nothing() {
    let mut yard = field_with(1, |setup| {
        setup.content.sieges[0].waves =
            WaveTerms { first_ticks: 50, gap_ticks: 120, size_percent: 150 };
    });
    let gates: Vec<_> = wave_gates(&yard.battlefield()).collect();
    let (waves, now) = (yard.state.siege.waves, yard.state.siege.ticks);
    let due = [0, 1, 2].map(|place| now + ticks_to_wave(&yard.setup, &yard.state, place));
    for (place, wave) in waves.into_iter().take(3).enumerate() {
        assert!(yard.within(3, |yard| yard.all(EventKind::Wave).count() > place));
        let event = *yard.all(EventKind::Wave).last().unwrap();
        assert_eq!(yard.state.siege.ticks, due[place]);
        assert_eq!((event.row, event.pos), (wave.entry.into(), gates[usize::from(wave.gate)]));
        assert_eq!(event.amount, i32::from(wave_size(&yard.setup, &yard.state, wave.entry)));
    }
    assert_eq!((yard.state.siege.souls, &yard.state.siege.waves[..3]), (START_SOULS, &waves[3..]));
    assert!(yard.troop(1).alive > 0 && yard.troop(1).duty() == Duty::Hunt);
}

#[test]
fn a_wave_is_moved_either_way_by_its_number_until_it_sets_out() {
    let mut yard = field(1);
    let [a, b, c, d, e, f] = numbers(&yard);
    assert_eq!(yard.decree(MasterOrder::MoveWave { wave: d, place: 0 }), None);
    assert_eq!(yard.decree(MasterOrder::MoveWave { wave: a, place: 200 }), None);
    assert_eq!(numbers(&yard), [d, b, c, e, f, a]);
    assert_eq!(yard.decree(MasterOrder::MoveWave { wave: c, place: 2 }), Some(Rebuff::NoChange));
    next_wave(&mut yard);
    assert_eq!(yard.decree(MasterOrder::MoveWave { wave: d, place: 3 }), Some(Rebuff::NoSuchWave));
    assert_eq!((&numbers(&yard)[..5], yard.state.siege.souls), (&[b, c, e, f, a][..], START_SOULS));
}

#[test]
fn a_wave_comes_as_the_pack_and_through_the_gate_that_the_master_chose() {
    let mut yard = field_with(1, open_gallery);
    let gates: Vec<_> = wave_gates(&yard.battlefield()).collect();
    let Wave { number: wave, entry: dealt, gate, .. } = yard.state.siege.waves[3];
    let (entry, gate) = (yard.entry("wardens"), (gate + 1) % gates.len() as u8);
    let orders = [
        (MasterOrder::Enlist { wave, entry: yard.entry("overboiler") }, Some(Rebuff::NotAPack)),
        (MasterOrder::Reroute { wave, gate: gates.len() as u8 }, Some(Rebuff::NoSuchGate)),
        (MasterOrder::Enlist { wave, entry }, None),
        (MasterOrder::Reroute { wave, gate }, None),
        (MasterOrder::MoveWave { wave, place: 0 }, None),
    ];
    orders
        .into_iter()
        .for_each(|(order, answer)| assert_eq!(yard.decree(order), answer, "{order:?}"));
    let price = |entry| yard.setup.content.entry(entry).price;
    assert_eq!(yard.state.siege.souls, START_SOULS - (price(entry) - price(dealt)));
    assert_eq!(next_wave(&mut yard), (entry, gates[usize::from(gate)]));
}

#[test]
fn rushing_a_wave_costs_by_the_time_that_it_gains() {
    let mut yard = field(1);
    let price = yard.setup.content.entry(yard.state.siege.waves[0].entry).price;
    assert_eq!(order_price(&yard.setup, &yard.state, MasterOrder::Rush), price);
    yard.state.siege.wave_ticks = 301;
    assert_eq!(yard.decree(MasterOrder::Rush), None);
    assert_eq!(yard.state.siege.souls, START_SOULS - price.div_ceil(2));
    assert_eq!((yard.all(EventKind::Wave).count(), yard.state.siege.wave_ticks), (1, 600));
}

#[test]
fn only_unlocked_packs_are_dealt_and_a_wave_that_is_always_put_off_keeps_its_number_to_itself() {
    let mut yard = field_with(1, |setup| setup.content.sieges[0].horde.most = 1);
    let (wave, gnawers) = (numbers(&yard)[0], yard.entry("gnawers"));
    let deal = |yard: &mut Yard| {
        yard.decree(MasterOrder::MoveWave { wave, place: 3 });
        assert_eq!(numbers(yard).iter().filter(|&&number| number == wave).count(), 1);
        next_wave(yard).0
    };
    let dealt = [(); 100].map(|()| deal(&mut yard));
    assert!(dealt.iter().all(|&entry| yard.setup.content.entry(entry).lock.is_none()));
    yard.state.siege.unlocked |= 1 << gnawers;
    assert!([(); 200].map(|()| deal(&mut yard)).contains(&gnawers));
}
