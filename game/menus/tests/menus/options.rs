//! The options, which are the settings' table and nothing else.

use gloam_menus::{Device, Press};
use gloam_screens::{Gesture, Point};
use gloam_settings::{
    Action, Gear, Group, Key, Kind, Mouse, Pad, Percent, Player, Problem, Settings, Switch, Table,
};

use crate::bench::Bench;
use crate::hands::{EACH_HAND, Hand, find};

/// Turns every row of some tabs, and then resets each tab.
fn check_each_row<Of: Table>(hand: Hand, tabs: &[Group], table: impl Fn(&Settings) -> Of) {
    let mut bench = Bench::new();
    bench.choose(hand, &["Options"]);
    for &tab in tabs {
        bench.open_tab(hand, tab.label());
        for row in Of::rows_of(tab) {
            let (before, place) = (table(&bench.world.settings), bench.reach(hand, row.label));
            assert!(bench.shows(row.help), "{}", row.id);
            let is_high = row.share(&before).is_some_and(|share| share > 0.5);
            match (row.kind, hand) {
                (Kind::Range { .. }, Hand::Mouse) => {
                    let page = bench.page();
                    let figure = page
                        .texts()
                        .find(|it| it.0.y == place.y && it.1 == row.show(&before))
                        .unwrap()
                        .0;
                    bench.click(Point {
                        x: figure.right() - if is_high { 120 } else { 30 },
                        y: place.y + 4,
                    });
                }
                (Kind::Limit { .. }, Hand::Mouse) => {
                    let page = bench.page();
                    bench.click(
                        page.texts()
                            .find(|it| it.0.y == place.y && it.1 == "◀")
                            .unwrap()
                            .0
                            .centre(),
                    );
                }
                (Kind::Limit { .. }, _) => bench.make(hand, &[Gesture::Left]),
                (_, Hand::Mouse) => bench.choose(hand, &[row.label]),
                _ => bench.make(hand, &[if is_high { Gesture::Left } else { Gesture::Right }]),
            }

            assert_ne!(
                row.get(&table(&bench.world.settings)),
                row.get(&before),
                "{} by {hand:?}",
                row.id
            );
        }
        bench.choose(hand, &["Reset this tab", "Reset it"]);
        assert!(Of::rows_of(tab).all(|row| row.is_default(&table(&bench.world.settings))));
    }
}

#[test]
fn every_row_of_the_table_is_explained_changed_and_reset_by_each_device() {
    for hand in EACH_HAND {
        check_each_row(hand, &Group::MACHINE, Settings::clone);
        check_each_row(hand, &[Group::Aim], |settings| settings.places[0].clone());
    }
}

#[test]
fn a_slider_follows_the_mouse_until_its_button_is_let_go() {
    let mut bench = Bench::new();
    bench.choose(Hand::Mouse, &["Options", "Sound"]);
    let figure = find(&bench.page(), "80%").unwrap();
    let at = |x| Point { x, y: figure.y + 4 };
    for (gesture, volume) in [
        (Gesture::Click(at(figure.right() - 29)), 100),
        (Gesture::Point(at(0)), 0),
        (Gesture::Release(at(0)), 0),
        (Gesture::Point(at(figure.right() - 29)), 0),
    ] {
        bench.press(Press::of(Device::Desk, gesture));
        assert_eq!(bench.world.settings.master_volume, Percent(volume));
    }
}

fn push(bench: &mut Bench, device: Device, switch: Switch) {
    bench.press(Press { device, gesture: None, switch: Some(switch), letter: None });
}

fn stored(bench: &Bench) -> Player {
    Player::from_stored(&bench.shelf.saves.profiles()[0].as_ref().unwrap().bindings).0
}

#[test]
fn a_guests_binding_goes_in_the_settings_and_the_first_profile_inherits_it() {
    let (mut bench, hand, middle) = (Bench::new(), Hand::Mouse, Switch::Mouse(Mouse::Middle));
    bench.choose(hand, &["Options", "Keyboard", "Jump"]);
    bench.back(hand);
    assert!(bench.shows("Walk forward") && bench.world.settings.places[0] == Player::default());
    bench.choose(hand, &["Jump"]);
    push(&mut bench, Device::Desk, Switch::Key(Key::F11));
    assert!(bench.shows("The game keeps F11 for itself"));
    push(&mut bench, Device::Desk, middle);
    assert_eq!(bench.world.settings.places[0].bindings.of(Action::Jump, Gear::Desk), Some(middle));

    bench.back(hand);
    bench.choose(hand, &["Play"]);
    assert_eq!(stored(&bench).bindings.of(Action::Jump, Gear::Desk), Some(middle));
}

#[test]
fn a_pads_binding_goes_in_the_profile_beside_what_this_build_does_not_know() {
    let (mut bench, hand) = (Bench::new(), Hand::Pad(1));
    let id = bench.shelf.saves.create_profile("Ann").unwrap().id;
    bench.shelf.saves.set_bindings(&id, [("pad.fly".into(), "PadNorth".into())].into()).unwrap();
    bench.shelf.reread();
    bench.choose(hand, &["Play"]);
    bench.turn(hand, "Guest");
    bench.choose(hand, &["Ready?"]);
    bench.party();
    bench.open_pause(hand.device());
    bench.choose(hand, &["Options"]);
    bench.open_tab(hand, "Gamepad");
    bench.choose(hand, &["Jump"]);
    bench.start(1);
    bench.choose(hand, &["Jump"]);
    bench.make(hand, &[Gesture::Back]);

    let bound = [Action::Jump, Action::Roll].map(|it| stored(&bench).bindings.of(it, Gear::Pad));
    assert_eq!(bound, [Pad::East, Pad::South].map(|it| Some(Switch::Pad(it))));
    assert_eq!(bench.shelf.saves.profile(&id).unwrap().bindings["pad.fly"], "PadNorth");
    assert!(bench.world.settings.places[0] == Player::default());
}

pub fn problems() -> Vec<Problem> {
    let bad = |id| Settings::row(id).unwrap().set(&mut Settings::default(), "lots").unwrap_err();
    ["field_of_view", "bloom", "palette"].map(bad).into()
}

#[test]
fn problems_in_the_settings_file_are_named_on_the_title_screen() {
    let mut bench = Bench::new();
    bench.world.problems = problems();
    assert!(
        bench.shows("field_of_view")
            && bench.shows("bloom")
            && bench.shows("More faulty settings: 1")
    );
    bench.choose(Hand::Pad(1), &["Faulty settings"]);
    assert!(bench.shows("palette"));
}
