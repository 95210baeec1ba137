//! Heroes brought from a profile.

use gloam_sim::*;

use crate::yard::Yard;

const SEAT: Seat = Seat(1);
const LIFE: Life = Life { hero: 7, sitting: 3 };

fn bring(yard: &mut Yard, life: Life, character: Character) -> (Life, Character) {
    let leave = RosterEvent::Leave { seat: SEAT };
    yard.tick(&[leave, RosterEvent::Bring { seat: SEAT, life, character: Box::new(character) }]);
    assert!(yard.state.hero(SEAT).is_playing());
    (yard.state.lives[SEAT.index()], yard.state.character(SEAT))
}

fn with_gold(yard: &Yard, gold: u32) -> Character {
    let mut character = recruit(&yard.setup, &yard.state, ClassKind(2));
    character.belongings.gold = gold;
    character
}

#[test]
fn the_seats_copy_of_a_hero_is_kept_unless_their_profile_has_played_elsewhere() {
    let mut yard = Yard::new(&[ClassKind(0)]);
    let saved_here = LIFE.as_saved();
    let visits = [
        (LIFE, 100, 100),
        (LIFE, 200, 100),
        (saved_here, 300, 100),
        (saved_here.as_saved(), 400, 400),
        (Life { hero: 8, ..LIFE }, 500, 500),
    ];
    for (life, brought, held) in visits {
        let character = with_gold(&yard, brought);
        assert_eq!(bring(&mut yard, life, character).1.belongings.gold, held, "{life:?}");
    }
    let guest = RosterEvent::Join { seat: SEAT, class: ClassKind(2), fresh: false };
    yard.tick(&[RosterEvent::Leave { seat: SEAT }, guest]);
    assert_eq!(yard.state.lives[SEAT.index()], Life::default());
    assert_ne!(yard.state.belongings[SEAT.index()].gold, 500, "a guest gets nobody's hero");
}

#[test]
fn a_hero_with_any_byte_changed_is_sound_or_enters_as_a_guest() {
    let (mut yard, mut rng) = (Yard::new(&[ClassKind(0)]), Rng::new(0, 0));
    let mut refused = 0;
    for at in 0..size_of::<Character>() {
        let (mut character, life) = (with_gold(&yard, 1), Life { hero: at as u64 + 1, sitting: 0 });
        bytemuck::bytes_of_mut(&mut character)[at] ^= rng.between(1, 255) as u8;
        let is_sound = character.check(&yard.setup.content).is_ok();
        let entered = bring(&mut yard, life, character).0;
        assert!(
            character.is_newcomer() || entered == if is_sound { life } else { Life::default() }
        );
        refused += usize::from(!is_sound);
    }
    assert!(refused > size_of::<Character>() / 2, "only {refused} were refused");
}
