//! No order, and no state that passes the check, breaks a Siege.

use gloam_sim::*;

use super::field::*;
use crate::cases;
use crate::yard::Yard;

/// Any order, with fields that are mostly small enough to name something.
fn any_order(rng: &mut Rng) -> MasterOrder {
    let kind = rng.below(MasterOrder::KINDS.into()) as u8;
    let [first, second, third] = [24, 160, 160]
        .map(|bound| [4, bound, bound, 256][rng.below(4) as usize])
        .map(|bound| rng.below(bound) as u8);
    MasterOrder::from_bytes([kind, first, second, third]).unwrap()
}

fn busy_field(rng: &mut Rng) -> Yard {
    let mut yard = field_with(2, |setup| {
        open_gallery(setup);
        (setup.content.sieges[0].horde.most, setup.content.sieges[0].souls.start) = (60, 50_000);
    });
    (0..300).for_each(|_| _ = yard.decree(any_order(rng)));
    yard
}

#[test]
fn any_order_is_refused_or_paid_for_exactly_as_it_was_quoted() {
    let (mut rng, mut obeyed) = (Rng::new(0, 8), Kinds::default());
    let mut cache = Cache::default();
    for _ in 0..cases(10) {
        let mut yard = field_with(2, |setup| setup.content.sieges[0].horde.most = 400);
        let level = yard.battlefield();
        for _ in 0..600 {
            // Only the commands' phase runs, so nothing else moves the Souls or the prices.
            let (order, before) = (any_order(&mut rng), yard.state.siege);
            let why = order_rebuff(&yard.setup, &yard.state, &level, order);
            let price = order_price(&yard.setup, &yard.state, order);
            obey_alone(&mut yard, &mut cache, order);
            let mut after = yard.state.siege;
            after.orders = before.orders;
            assert_eq!(why.is_some(), after == before, "{order:?}");
            assert_eq!(before.souls - after.souls, why.map_or(price, |_| 0), "{order:?}");
            if why.is_none() {
                obeyed.note(order);
            }
            yard.run(1);
        }
    }
    assert!(cfg!(debug_assertions) || obeyed.has_all(), "{obeyed:?}");
}

fn obey_alone(yard: &mut Yard, cache: &mut Cache, order: MasterOrder) {
    let input = &mut yard.inputs[MASTER.index()];
    *input = input.with_command(Command::Master(order), input.sequence.wrapping_add(1));
    let phase = PHASES.iter().find(|phase| phase.name == "commands").unwrap();
    phase.run(&yard.setup, &mut yard.state, cache, &yard.inputs, &[], &mut Events::default());
}

#[test]
fn only_the_seat_in_the_chair_gives_orders() {
    let mut yard = field(1);
    yard.order(Seat(0), Command::Master(MasterOrder::Rush));
    assert_eq!((yard.state.siege.souls, yard.state.siege.orders), (START_SOULS, 0));
}

#[test]
fn any_siege_that_passes_the_check_can_be_played() {
    let mut rng = Rng::new(1, 8);
    let mut yard = busy_field(&mut rng);
    let (start, level) = (yard.state.boxed_copy(), yard.battlefield());
    let (mut damaged, mut accepted, mut refused) = (start.siege, 0, 0);
    for attempt in 0..cases(6_000) {
        // Accepted damage piles up, so that extreme values meet each other.
        yard.state.copy_from(&start);
        yard.state.siege = if attempt % 300 == 0 { start.siege } else { damaged };
        let words: &mut [u32] =
            bytemuck::cast_slice_mut(std::slice::from_mut(&mut yard.state.siege));
        let extreme = [u32::MAX, i32::MAX as u32, 1 << 31, 0, 1, rng.bits() as u32];
        words[rng.below(words.len() as u32) as usize] = extreme[rng.below(6) as usize];
        if yard.state.check(&yard.setup).is_err() {
            refused += 1;
            continue;
        }
        (damaged, accepted) = (yard.state.siege, accepted + 1);
        std::hint::black_box(master_order(&yard.setup, &yard.state, &level, Proficiency::Expert));
        yard.decree(any_order(&mut rng));
        yard.run(2);
    }
    assert!(accepted > 50 && refused > 50);
}
