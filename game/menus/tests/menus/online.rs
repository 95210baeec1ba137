//! Two machines, each with its own menus, on a simulated network.

use gloam_menus::Reply;
use gloam_play::Saying;
use gloam_play::social::steam::{Doing, Friend, FriendId};
use gloam_screens::{Gesture, Widget};
use rollback::Notice;

use crate::bench::{ADDRESS, Bench, Pair};
use crate::hands::{EACH_HAND, Hand};

pub fn friends() -> Vec<Friend> {
    let friend = |number| Friend {
        doing: Doing::Online,
        name: format!("Friend {number:02}"),
        id: FriendId(number),
        lobby: (number == 8).then(|| "109775241000000001".parse().unwrap()),
    };
    (1..=20).map(friend).collect()
}

pub fn in_lobby(hand: Hand) -> Pair {
    let mut pair = Pair::new();
    pair.host.choose(hand, &["Host", "Open the match"]);
    pair.guest.choose(hand, &["Join", "Find the match", "Paste", "Connect"]);
    pair.wait();
    pair.wait();
    pair
}

pub fn in_match(hand: Hand) -> Pair {
    let mut pair = in_lobby(hand);
    pair.host.choose(hand, &["Start now"]);
    pair.wait();
    assert!(pair.host.is_playing() && pair.guest.is_playing());
    pair
}

#[test]
fn each_sees_the_others_class_ping_and_ready_mark_and_it_starts_when_both_are_ready() {
    for hand in EACH_HAND {
        let mut pair = in_lobby(hand);
        assert!(
            pair.host.shows(ADDRESS)
                && pair.host.shows("Wanderer, Warrior 1")
                && pair.host.shows(" ms ·")
        );
        pair.host.choose(hand, &["Copy"]);
        assert!(pair.host.clipboard == ADDRESS && pair.host.shows("Copied"));

        pair.guest.turn(hand, "Warrior");
        pair.guest.choose(hand, &["Ready?"]);
        pair.wait();
        assert!(pair.host.shows("Wanderer, Marksman 1") && pair.host.shows(" ms ✓"));
        assert!(!pair.host.is_playing());
        pair.host.choose(hand, &["Ready?"]);
        pair.wait();
        assert_eq!(pair.guest.party(), ["warrior", "marksman"]);
    }
}

#[test]
fn after_a_crash_the_title_leads_back_to_the_match_with_nothing_to_type() {
    let (mut pair, hand) = (Pair::new(), Hand::Pad(1));
    assert!(!pair.guest.shows("Rejoin"));
    std::fs::write(pair.guest.shelf.saves.folder().join("rejoin.txt"), ADDRESS).unwrap();
    pair.guest.shelf.reread();
    pair.host.choose(hand, &["Host", "Open the match"]);
    pair.guest.choose(hand, &["Rejoin", "Ready?", "Connect"]);
    (0..2).for_each(|_| pair.wait());
    assert!(pair.guest.choices.address == ADDRESS && pair.host.shows(" ms ✓"));
}

#[test]
fn a_newcomer_goes_by_their_machine_s_name_if_it_has_one() {
    let mut pair = Pair::new();
    pair.guest.name = "Birch";
    pair.host.choose(Hand::Pad(1), &["Host", "Open the match"]);
    pair.guest.choose(Hand::Pad(1), &["Join", "Find the match", "Paste", "Connect"]);
    (0..2).for_each(|_| pair.wait());
    assert!(pair.host.shows("Birch, Warrior 1") && pair.guest.shows("Wanderer, Warrior 1"));
}

#[test]
fn a_pad_that_joins_an_open_lobby_is_seen_elsewhere_and_waited_for() {
    let mut pair = in_lobby(Hand::Pad(1));
    pair.guest.make(Hand::Pad(2), &[Gesture::Accept]);
    [&mut pair.guest, &mut pair.host].into_iter().for_each(|bench| bench.start(1));
    pair.wait();
    assert!(pair.host.shows("Marksman 1") && !pair.host.is_playing());
    pair.guest.start(2);
    pair.wait();
    assert_eq!(pair.host.party().len(), 3);
}

#[test]
fn a_host_who_is_ready_alone_waits_and_is_asked_before_leaving() {
    for hand in EACH_HAND {
        let mut pair = Pair::new();
        pair.host.choose(hand, &["Host", "Ready?"]);
        pair.wait();
        assert!(pair.host.shows("Get ready again"));
        pair.host.choose(hand, &["Ready?"]);
        pair.wait();
        assert!(pair.host.shows("Waiting for friends"));
        pair.host.back(hand);
        for (answer, is_open) in [("Stay", true), ("Leave", false)] {
            pair.host.back(hand);
            pair.host.choose(hand, &[answer]);
            assert_eq!(pair.host.running.is_some(), is_open);
        }
    }
}

#[test]
fn a_pause_is_asked_for_withdrawn_agreed_and_ended() {
    for hand in EACH_HAND {
        let mut pair = in_match(hand);
        [&mut pair.guest, &mut pair.host]
            .into_iter()
            .for_each(|bench| bench.open_pause(hand.device()));
        for (row, is_asking) in
            [("Ask to pause", true), ("Stop asking to pause", false), ("Ask to pause", true)]
        {
            pair.host.choose(hand, &[row]);
            pair.wait();
            assert!(pair.guest.shows("The match goes on"));
            assert_eq!(
                (pair.guest.shows("asks for a pause"), pair.host.shows("to agree")),
                (is_asking, is_asking)
            );
        }
        pair.guest.choose(hand, &["Agree to pause"]);
        pair.wait();
        assert!(pair.host.shows("Paused") && pair.guest.shows("Paused"));
        pair.guest.choose(hand, &["Resume"]);
        pair.wait();
        assert!(pair.guest.pause.is_none() && pair.host.shows("The match goes on"));
    }
}

#[test]
fn the_host_chats_locks_the_match_and_removes_a_machine() {
    for hand in EACH_HAND {
        let mut pair = in_match(hand);
        pair.host.open_pause(hand.device());
        pair.host.choose(hand, &["Chat"]);
        pair.host.spell(hand, "go!");
        pair.host.choose(hand, &["Send"]);
        pair.wait();
        let said = |notice: &Notice| match notice {
            Notice::Said { saying, .. } => Saying::decode(saying),
            _ => None,
        };
        let notices = pair.guest.running.as_ref().unwrap().take_notices();
        assert_eq!(notices.iter().find_map(said), Some(Saying::Chat("go!".into())));

        let guest = pair.host.world.status.as_ref().unwrap().machines[1].name.clone();
        pair.host.open_pause(hand.device());
        pair.host.choose(hand, &["Friends", "Lock the match", &guest, "Remove them"]);
        pair.wait();
        let status = pair.host.world.status.unwrap();
        assert_eq!((status.is_locked, status.machines.len()), (true, 1));
    }
}

#[test]
fn when_the_overlay_fails_friends_are_invited_from_the_list() {
    for hand in EACH_HAND {
        let mut pair = Pair::new();
        pair.host.world.friends = Some(friends());
        pair.host.choose(hand, &["Host", "Open the match"]);
        pair.wait();
        pair.host.choose(hand, &["Invite", "Open the Steam overlay"]);
        assert!(pair.host.shows("The overlay is off") && !pair.host.shows("Friend 19"));
        pair.host.choose(hand, &["Friend 19"]);
        assert!(pair.host.shows("Invited Friend 19"));
    }
}

#[test]
fn an_invitation_is_followed_from_any_screen_and_needs_no_further_press() {
    let mut pair = Pair::new();
    pair.host.choose(Hand::Keys, &["Host", "Open the match"]);
    pair.guest.choose(Hand::Keys, &["Options"]);
    pair.guest.tell(Reply::Accepted(friends()[7].lobby.unwrap().to_string()));
    pair.wait();
    pair.wait();
    pair.host.choose(Hand::Keys, &["Ready?"]);
    pair.wait();
    assert_eq!(pair.guest.party().len(), 2);
}

#[test]
fn only_friends_with_a_match_open_are_offered_to_join() {
    let mut bench = Bench::new();
    bench.world.friends = Some(friends());
    bench.choose(Hand::Pad(1), &["Join", "Ready?", "Steam friends"]);
    assert!(!bench.shows("Friend 07"));
    bench.choose(Hand::Pad(1), &["Friend 08"]);
    assert!(bench.shows("Connecting") && bench.choices.address.starts_with("steam:"));
}

#[test]
fn a_link_is_offered_as_a_qr_code_and_an_address_is_not() {
    let mut host = in_lobby(Hand::Mouse).host;
    assert!(!host.shows("QR"));
    host.world.address = "http://192.168.100.200:35361/play/#k3vq7mzp2xw9";
    host.look();
    host.choose(Hand::Mouse, &["QR"]);
    let is_square = |widget: &&Widget| widget.rect.width == 3 && widget.rect.height == 3;
    let squares = host.page().widgets.iter().filter(is_square).count();
    // About half of a code that is 29 squares across.
    assert!((350..500).contains(&squares) && host.shows(host.world.address), "{squares}");
}
