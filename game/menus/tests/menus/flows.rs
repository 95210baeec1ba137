//! The ways from the title screen into a match and back, each by pad, by keys and by mouse.

use gloam_menus::{Device, Press};
use gloam_play::Pilot;
use gloam_screens::Gesture;
use gloam_settings::Family;
use gloam_sim::{Layout, Mode, Proficiency};

use crate::bench::Bench;
use crate::hands::{EACH_HAND, Hand, find};

impl Bench {
    pub fn leave(&mut self, hand: Hand) {
        self.open_pause(hand.device());
        self.choose(hand, &["Leave"]);
        assert!(self.is_playing() && self.shows("Are you sure?"));
        self.choose(hand, &["Leave"]);
        assert!(self.running.is_none() && self.shows("Quit"));
    }
}

#[test]
fn each_device_alone_picks_a_hero_and_a_dungeon_plays_and_quits() {
    for hand in EACH_HAND {
        let mut bench = Bench::new();
        bench.choose(hand, &["Play", "Warrior", "Sorcerer"]);
        assert!(bench.shows("Frail, but burns"));
        bench.turn(hand, "Companions");
        bench.turn(hand, "Dungeon");
        bench.choose(hand, &["Ready?"]);
        assert_eq!(bench.party(), ["sorcerer", "warrior"]);
        assert_eq!(bench.choices.sitters[0].device, Some(hand.device()));
        assert_eq!(bench.world.view.as_ref().unwrap().setup.options.layout, Some(Layout::Rooms));

        bench.open_pause(hand.device());
        assert!(bench.shows("Paused"));
        bench.choose(hand, &["Autoplay", "Play for me"]);
        assert!(bench.pause.is_none());
        assert_eq!(bench.running.as_ref().unwrap().pilots()[0], Pilot::Autoplay);
        bench.leave(hand);
        bench.choose(hand, &["Quit"]);
        assert!(bench.has_quit);
    }
}

#[test]
fn each_device_alone_names_a_profile_and_cannot_take_a_name_twice() {
    for hand in EACH_HAND {
        let mut bench = Bench::new();
        bench.choose(hand, &["Play"]);
        for (sitter, is_taken) in [("Wanderer", false), ("Ann", true)] {
            bench.choose(hand, &[sitter, "New profile"]);
            bench.spell(hand, "Anz");
            bench.choose(hand, &["Erase"]);
            bench.spell(hand, "n");
            bench.choose(hand, &["Create"]);
            assert_eq!(bench.shows("already a profile called Ann"), is_taken);
        }
        let names: Vec<_> = bench.shelf.profiles.iter().map(|profile| &*profile.name).collect();
        assert!(names.len() == 2 && names.contains(&"Ann"), "{names:?}");
    }
}

#[test]
fn a_lone_master_is_given_bots_to_fight() {
    for hand in EACH_HAND {
        let mut bench = Bench::new();
        bench.choose(hand, &["Play"]);
        for dial in ["Game", "Map", "Skill", "Built in"] {
            bench.turn(hand, dial);
        }
        bench.choose(hand, &["Ready?"]);
        assert_eq!(bench.party().len(), 3);
        let view = bench.world.view.unwrap();
        let options = &view.setup.options;
        assert_eq!((options.mode, options.master_skill), (Mode::Siege, Proficiency::Expert));
        assert!(options.map.is_some() && view.current.master() == view.seats[0]);
    }
}

#[test]
fn the_mouse_adds_and_removes_bots_on_their_cards() {
    let mut bench = Bench::new();
    bench.choose(Hand::Mouse, &["Play", "Add a bot", "Add a bot", "Remove", "Ready?"]);
    assert_eq!(bench.party().len(), 2);
}

#[test]
fn a_bad_address_is_explained_and_kept_for_mending() {
    for hand in EACH_HAND {
        let mut bench = Bench::new();
        bench.choose(hand, &["Join", "Ready?"]);
        bench.spell(hand, "w:/3");
        bench.choose(hand, &["Connect"]);
        assert!(bench.shows("No way through") && bench.shows("ws://IP:PORT/ROOM"));
        bench.back(hand);
        assert!(bench.shows("Join a match") && bench.shows("w:/3"));
        bench.back(hand);
        bench.back(hand);
        assert!(bench.shows("Quit"));
    }
}

#[test]
fn the_caret_mends_the_middle_of_an_address_and_a_paste_is_tidied_and_bounded() {
    let mut bench = Bench::new();
    bench.choose(Hand::Keys, &["Join", "Ready?"]);
    bench.spell(Hand::Keys, "ws:/x");
    bench.make(Hand::Keys, &[Gesture::Left]);
    bench.spell(Hand::Keys, "/");
    assert_eq!(bench.choices.address, "ws://x");
    for (pasted, kept) in [
        ("\u{feff} ws://a/b\r\n".to_owned(), "ws://a/b".to_owned()),
        ("é".repeat(1 << 20), "é".repeat(200)),
    ] {
        bench.clipboard = pasted;
        bench.choose(Hand::Keys, &["Paste"]);
        assert_eq!(bench.choices.address, kept);
    }
}

#[test]
fn prompts_name_the_device_that_was_touched_last() {
    let mut bench = Bench::new();
    bench.world.pads[1].1 = Family::PlayStation;
    let caps = ["A", "✕", "Enter", "LMB"];
    let moves = [
        (Hand::Pad(1), "Host"),
        (Hand::Pad(2), "Join"),
        (Hand::Keys, "Quit"),
        (Hand::Mouse, "Play"),
    ];
    for ((hand, row), cap) in moves.into_iter().zip(caps) {
        bench.reach(hand, row);
        let page = bench.page();
        assert_eq!(Vec::from_iter(caps.into_iter().filter(|it| find(&page, it).is_some())), [cap]);
    }
}

#[test]
fn whats_new_is_marked_until_it_is_seen_and_scrolls_to_its_last_word() {
    let last_word = include_str!("../../../../CHANGELOG.md")
        .split_whitespace()
        .last()
        .unwrap()
        .replace('`', "");
    for hand in EACH_HAND {
        let mut bench = Bench::new();
        assert!(find(&bench.page(), "New").is_some());
        bench.choose(hand, &["What's New"]);
        let (top, mut before) = (bench.page(), Default::default());
        while std::mem::replace(&mut before, bench.page()) != before {
            match hand {
                Hand::Mouse => bench.press(Press::of(Device::Desk, Gesture::Scroll(3))),
                _ => bench.make(hand, &[Gesture::Down]),
            }
        }
        assert!(bench.page() != top && bench.shows(&last_word));
        bench.back(hand);
        assert!(bench.shows("Quit") && find(&bench.page(), "New").is_none());
    }
}
