//! The saved bytes.

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{ClassKind, LoadError, Mode, State};

use crate::{mid_fight, saved, setup, setup_of};

#[test]
fn frame_zero_has_monsters_and_no_heroes() {
    let setup = setup(0, 1);
    let state = State::new(&setup);
    assert_eq!((state.party().count(), state.check(&setup)), (0, Ok(())));
    assert!(!state.monsters.is_empty());
}

#[test]
fn a_busy_floor_saves_in_under_sixteen_kilobytes() {
    assert!(saved(&mid_fight(0).state).len() < 16_000);
}

/// `bincode` writes each field at its own width and each sequence's length in eight bytes, as a
/// snapshot does, so the same bytes come out in another order. A snapshot also says which modes'
/// parts it has.
#[test]
fn the_named_fields_cover_exactly_the_saved_bytes() {
    for (state, used) in [
        (mid_fight(0).state, [0_u64, 0, 0]),
        (begun(Mode::Siege), [1, 1, 0]),
        (begun(Mode::Arena), [0, 0, 1]),
    ] {
        let (mut named, mut snapshot) =
            (bincode::serialize(&(&state, used)).unwrap(), saved(&state));
        named.sort_unstable();
        snapshot.sort_unstable();
        assert!(named == snapshot, "{used:?}");
    }
}

fn begun(mode: Mode) -> Box<State> {
    let mut game = OfflineMatch::new(setup_of(mode, 0), &[ClassKind(0); 2], Bot::walker, 0);
    (0..60).for_each(|_| game.tick());
    game.state
}

#[test]
fn loading_one_mode_over_another_leaves_nothing_of_it() {
    let (mut state, descent) = (begun(Mode::Siege), saved(&mid_fight(0).state));
    state.load(&descent).unwrap();
    assert!(state.siege.souls == 0 && saved(&state) == descent);
}

#[test]
fn pools_print_as_their_live_rows() {
    let state = mid_fight(0).state;
    let printed = serde_json::to_value(&state).unwrap();
    assert_eq!(printed["monsters"].as_array().unwrap().len(), state.monsters.len());
    assert_eq!(printed["monsters"][17]["health"], state.monsters.get(17).health);
    assert_eq!(printed["heroes"][0]["pos"]["x"], state.heroes[0].pos.x.to_string());
}

#[test]
fn a_snapshot_of_the_wrong_length_is_refused_and_changes_nothing() {
    let (bytes, mut state) = (saved(&mid_fight(0).state), mid_fight(1).state);
    let before = saved(&state);
    for length in 0..bytes.len() {
        assert!(matches!(state.load(&bytes[..length]), Err(LoadError::WrongSize { .. })));
    }
    assert!(state.load(&[&bytes[..], &[0]].concat()).is_err());
    assert!(matches!(state.load(&[0xFF; 4_000]), Err(LoadError::TooManyRows { .. })));
    assert!(saved(&state) == before);
}

#[test]
fn the_check_names_an_impossible_field() {
    let mut game = mid_fight(0);
    game.state.monsters.update(17, |monster| monster.kind.0 = 999);
    assert_eq!(game.state.check(&game.setup).unwrap_err().path, "monsters[17].kind");
}
