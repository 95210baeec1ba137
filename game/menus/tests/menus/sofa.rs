//! Several players in one lobby.

use gloam_menus::{Device, Press};
use gloam_screens::Gesture::{self, Accept, Back, Down, Left, Right, Up};
use gloam_screens::{Point, Rect, Widget};

use crate::bench::Bench;
use crate::hands::{Hand, click_at, find};

/// A lobby that the first of some hands has opened, and the rest have joined.
pub fn lobby_of(hands: &[Hand]) -> Bench {
    let mut bench = Bench::new();
    bench.choose(hands[0], &["Play"]);
    hands[1..].iter().for_each(|&hand| bench.make(hand, &[Accept]));
    bench
}

fn devices(bench: &Bench) -> Vec<Option<Device>> {
    bench.choices.party().iter().map(|sitter| sitter.device).collect()
}

#[test]
fn four_join_in_the_order_that_they_press_and_it_starts_when_the_last_is_ready() {
    let hands = [Hand::Pad(3), Hand::Keys, Hand::Pad(1)];
    let mut bench = lobby_of(&hands);
    bench.start(4);
    bench.make(Hand::Pad(2), &[Accept]);
    assert!(bench.shows("One screen holds 4 players"));
    assert_eq!(
        devices(&bench),
        [Device::Pad(3), Device::Desk, Device::Pad(1), Device::Pad(4)].map(Some)
    );

    bench.make(Hand::Keys, &[Right]);
    hands.iter().for_each(|&hand| bench.make(hand, &[Accept]));
    assert!(bench.running.is_none());
    bench.start(4);
    assert_eq!(bench.party(), ["warrior", "sorcerer", "sorcerer", "cutthroat"]);
}

#[test]
fn back_takes_the_ready_mark_off_and_then_leaves_and_that_starts_nothing() {
    let mut bench = lobby_of(&[Hand::Pad(1), Hand::Pad(2), Hand::Pad(3)]);
    [1, 2].into_iter().for_each(|pad| bench.start(pad));
    bench.make(Hand::Pad(2), &[Back]);
    bench.start(3);
    assert_eq!(bench.choices.players, 3);
    bench.make(Hand::Pad(2), &[Back]);
    assert_eq!(devices(&bench), [Some(Device::Pad(1)), Some(Device::Pad(3))]);
    assert!(bench.running.is_none());
    bench.start(1);
    assert_eq!(bench.party(), ["warrior", "sorcerer"]);
}

#[test]
fn an_unplugged_pads_card_says_so_and_the_next_pad_to_press_takes_it() {
    let mut bench = lobby_of(&[Hand::Pad(1), Hand::Pad(2)]);
    bench.make(Hand::Pad(2), &[Right, Accept]);
    bench.world.pads.remove(1);
    bench.look();
    bench.start(1);
    assert!(bench.shows("Pad unplugged") && bench.running.is_none());
    bench.make(Hand::Pad(4), &[Accept, Accept]);
    assert_eq!(devices(&bench), [Some(Device::Pad(1)), Some(Device::Pad(4))]);
    assert_eq!(bench.party(), ["warrior", "sorcerer"]);
}

#[test]
fn a_player_whose_pad_never_comes_back_can_be_removed_even_if_they_were_first() {
    let mut bench = lobby_of(&[Hand::Pad(1), Hand::Pad(2)]);
    bench.world.pads.remove(0);
    bench.look();
    bench.choose(Hand::Pad(2), &["Remove player 1", "Ready?"]);
    assert_eq!(bench.party(), ["marksman"]);
}

#[test]
fn the_next_lobby_waits_for_nobody_who_has_not_pressed_and_remembers_each_pads_hero() {
    let mut bench = lobby_of(&[Hand::Pad(1), Hand::Pad(2), Hand::Pad(3)]);
    bench.make(Hand::Pad(3), &[Right]);
    bench.make(Hand::Pad(1), &[Back, Accept]);
    assert_eq!(bench.choices.players, 1);
    [3, 3, 1].into_iter().for_each(|pad| bench.start(pad));
    assert_eq!(bench.party(), ["warrior", "cutthroat"]);
}

#[test]
fn a_click_on_a_free_card_joins_the_mouse_to_a_pads_lobby() {
    let mut bench = lobby_of(&[Hand::Pad(1)]);
    bench.choose(Hand::Mouse, &["to join"]);
    assert_eq!(devices(&bench), [Some(Device::Pad(1)), Some(Device::Desk)]);
}

#[test]
fn one_players_options_take_no_press_from_another_card() {
    let mut bench = lobby_of(&[Hand::Pad(1), Hand::Pad(2), Hand::Keys]);
    bench.make(Hand::Pad(2), &[Down, Accept, Down, Accept]);
    assert!(bench.shows("Mouse sensitivity") && bench.shows("Guest 2"));
    let before = bench.world.settings.clone();
    bench.make(Hand::Pad(1), &[Right, Back]);
    bench.click(find(&bench.page(), "Invert up and down").unwrap().centre());
    assert!(bench.shows("Mouse sensitivity") && bench.world.settings == before);
    bench.make(Hand::Pad(2), &[Right]);
    assert!(bench.world.settings.places[1] != before.places[1]);
}

#[test]
fn no_press_or_click_changes_another_players_card() {
    const GESTURES: [Gesture; 7] = [Up, Down, Down, Left, Right, Accept, Back];
    let hands = [Hand::Pad(1), Hand::Keys, Hand::Pad(2), Hand::Pad(3)];
    let (mut bench, mut dice, mut changes) = (lobby_of(&hands), fastrand::Rng::with_seed(0), 0);
    let whole = bench.world.canvas.rect();
    let [top, foot] = ["Wanderer", "Ready?"].map(|words| find(&bench.page(), words).unwrap());
    let card = |bench: &Bench, place: usize| -> Vec<Widget> {
        let room = Rect::new(
            6 + (whole.width - 9) * place as i32 / 4,
            top.y - 2,
            whole.width / 4 - 4,
            foot.bottom() - top.y + 6,
        );
        bench.page().widgets.into_iter().filter(|widget| room.holds(widget.rect)).collect()
    };
    for _ in 0..600 {
        let (place, is_mouse) = (dice.usize(..4), dice.bool());
        let at = Point { x: dice.i32(0..whole.width), y: dice.i32(top.y..foot.bottom()) };
        let press: Press = match hands[place] {
            Hand::Keys if is_mouse => click_at(at),
            hand => hand.press_for(*dice.choice(&GESTURES).unwrap()),
        };
        let before =
            ((bench.front.clone(), bench.choices.clone()), [0, 1, 2, 3].map(|it| card(&bench, it)));
        bench.press(press);
        // Leaving, starting and opening the options are everybody's business.
        if bench.choices.players < 4 || bench.front.whereabouts() != "Lobby" {
            (bench.running, bench.world.status, bench.world.view) = (None, None, None);
            (bench.front, bench.choices) = before.0;
            continue;
        }
        for (other, before) in before.1.iter().enumerate() {
            let has_changed = card(&bench, other) != *before;
            assert!(
                !before.is_empty() && (other == place || !has_changed),
                "{press:?} changed card {other}"
            );
            changes += usize::from(has_changed);
        }
    }
    assert!(changes > 200, "only {changes} presses did anything");
}
