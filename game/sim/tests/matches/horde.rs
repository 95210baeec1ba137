//! Siege with `--horde`, and what rollback relies on in Siege and Arena.

use std::collections::BTreeMap;

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{ActionKind, ClassKind, MOST_HORDE, Mode, Rng, Stage, State};

use crate::{Follower, cases, setup_of};

fn match_of(mode: Mode, seed: u64, horde: u16) -> OfflineMatch {
    let mut setup = setup_of(mode, seed);
    setup.options.horde = horde;
    let classes = [0, 1, 2, 3].map(|seat| ClassKind((4 * seed as u16 + seat) % 10));
    OfflineMatch::new(setup, &classes, Bot::autoplay, 2)
}

/// A horde, an ordinary Siege and an Arena match, on each map in turn.
fn matches() -> impl Iterator<Item = OfflineMatch> {
    let kinds = [(Mode::Siege, 600), (Mode::Siege, 0), (Mode::Arena, 0)];
    (0..cases(3)).flat_map(move |seed| kinds.map(|(mode, horde)| match_of(mode, seed, horde)))
}

fn alive(state: &State) -> usize {
    state.monsters.iter().filter(|monster| monster.is_alive()).count()
}

#[test]
fn a_horde_is_kept_at_strength_and_attacks_heroes_who_cannot_fall() {
    let mut game = match_of(Mode::Siege, 0, 1_000);
    let (frames, mut sums, mut blows) = (600 + cases(2_000) as usize, [0; 2], 0);
    (0..10).for_each(|_| game.tick());
    for _ in 0..frames {
        game.tick();
        let state = &game.state;
        sums = [sums[0] + alive(state), sums[1] + state.projectiles.len()];
        blows += state.monsters.iter().filter(|it| it.action.is(ActionKind::Strike)).count();
        assert_eq!(state.standing().count(), 4);
        assert_eq!(state.siege.standing_cores().count(), 3);
    }
    let [monsters, shots] = sums.map(|sum| sum / frames);
    assert!(
        (990..=1_010).contains(&monsters) && (485..=530).contains(&shots),
        "{monsters} {shots}"
    );
    assert!(blows > 0 && game.state.tally.kills > 100, "{blows} {:?}", game.state.tally);
    assert_eq!(game.state.run.stage(), Stage::Exploring);
}

#[test]
fn the_largest_horde_fits_and_is_a_sound_state() {
    let mut game = match_of(Mode::Siege, 1, MOST_HORDE);
    (0..40).for_each(|_| game.tick());
    assert!(alive(&game.state) > 7_950 && game.state.projectiles.len() > 3_700);
    game.state.check(&game.setup).unwrap();
}

#[test]
fn emptying_the_grid_and_the_fields_between_any_two_phases_changes_nothing() {
    for mut game in matches() {
        let (mut other, mut rng) = (Follower::of(&game), Rng::new(game.setup.options.seed, 1));
        for _ in 0..cases(2_400) {
            game.tick();
            other.follow_forgetfully(&game, || rng.below(400) == 0);
            other.assert_agrees(&game);
        }
    }
}

#[test]
fn a_tick_allocates_nothing_and_no_two_of_its_events_share_an_identity() {
    for mut game in matches() {
        let mut other = Follower::of(&game);
        for _ in 0..cases(2_400) {
            game.tick();
            assert_eq!(allocation_counter::measure(|| other.follow(&game)).count_total, 0);
            let mut seen = BTreeMap::new();
            for event in game.events.iter() {
                assert_eq!(seen.insert(event.id(), event), None, "{event:?}");
            }
        }
    }
}
