//! Companions and explorers leave the deciding to people.

use gloam_bot::{Bot, HandBack, OfflineMatch};
use gloam_sim::{
    Action, ActionKind, Buttons, Command, EventKind, Gait, Layout, Level, MatchOptions, Seat,
    Stage, cm,
};

use crate::{FIRST, clear, effort, immortal, options, party, play_to, play_until};

const PERSON: Seat = Seat(1);

/// A companion in the first seat, and in the second a person who touches nothing.
fn with_an_idle_person() -> (OfflineMatch, Level) {
    let mut game = party(options(0, 1), 2, Bot::companion);
    game.bots.pop();
    clear(&mut game);
    let level = Level::generate(&game.setup, game.state.level_key(&game.setup));
    (game, level)
}

fn are_together(game: &OfflineMatch, metres: i32) -> bool {
    (game.state.hero(FIRST).pos - game.state.hero(PERSON).pos).within(cm(100 * metres))
}

#[test]
fn a_companion_crosses_the_floor_to_a_person_at_the_exit_and_does_not_take_it() {
    let (mut game, level) = with_an_idle_person();
    game.state.heroes[PERSON.index()].pos = level.exit;
    play_until(&mut game, 6_000, |game| are_together(game, 5));
    for _ in 0..effort(3_000, 600) {
        game.tick();
        assert_eq!(game.state.run.stage(), Stage::Exploring);
    }
    assert!(are_together(&game, 5) && game.state.hero(FIRST).is_companion != 0);
}

#[test]
fn a_companion_helps_a_fallen_person_up() {
    let (mut game, _) = with_an_idle_person();
    let person = &mut game.state.heroes[PERSON.index()];
    (person.health, person.action) = (0, Action::new(ActionKind::Downed, 0));
    play_to(&mut game, EventKind::Revive, 600);
}

#[test]
fn a_companion_keeps_up_and_does_its_share_of_the_fighting() {
    for seed in 0..effort(4, 1) {
        let mut game = party(immortal(seed, 1), 2, Bot::companion);
        game.bots[PERSON.index()] = Bot::autoplay(seed, PERSON);
        let mut frames_apart = 0;
        play_until(&mut game, 40_000, |game| {
            frames_apart += u32::from(!are_together(game, 20));
            game.state.tally.descents > 0
        });
        assert!(frames_apart < game.state.frame / 5, "{frames_apart} of {}", game.state.frame);
        assert!(game.state.hero(FIRST).kills > 3);
    }
}

#[test]
fn an_explorer_maps_all_that_it_can_walk_to_and_spends_nothing() {
    for seed in 0..effort(12, 1) {
        let options = MatchOptions { layout: Some(Layout::Rooms), ..immortal(seed, 2) };
        let mut game = party(options, 1, Bot::explorer);
        game.state.progress.keys = 1;
        clear(&mut game);
        play_until(&mut game, 30_000, |game| {
            let input = game.inputs[0];
            assert!(input.command() == Command::None && !input.buttons.has(Buttons::ATTACK));
            assert!(game.state.run.stage() == Stage::Exploring && game.state.progress.keys > 0);
            game.bots[0].hand_back().is_some()
        });
        let level = Level::generate(&game.setup, game.state.level_key(&game.setup));
        let walked = level.reach(level.span_under(level.start).unwrap(), Gait::Walker);
        let unseen =
            level.span_ids().filter(|&span| walked.has(span) && !game.state.revealed.has(span));
        if game.bots[0].hand_back() == Some(HandBack::Explored) {
            assert_eq!(unseen.filter(|&span| !level.is_awkward(span, Gait::Hero)).count(), 0);
        } else {
            assert!(!game.state.monsters.is_empty(), "only a trap can have called up a foe");
        }
    }
}

#[test]
fn an_explorer_hands_back_at_the_first_foe_before_it_is_hurt() {
    let mut game = party(options(0, 1), 1, Bot::explorer);
    play_until(&mut game, 6_000, |game| game.bots[0].hand_back().is_some());
    let hero = game.state.hero(FIRST);
    assert_eq!((game.bots[0].hand_back(), hero.health), (Some(HandBack::MetFoe), hero.max_health));
}
