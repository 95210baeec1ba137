//! A person's controls reach the match whole and once, whenever they are worked.

use std::time::Duration;

use gloam_play::Saying;
use gloam_sim::{Buttons, Command, EventKind, Input};
use rollback::Notice;
use rollback::transport::{Connection, SimulatedNetwork};

use crate::pair::{Pair, facing};

#[test]
fn a_shot_in_the_middle_of_a_flick_follows_the_crosshair_on_both_machines() {
    let frame = Duration::from_secs(1) / 144;
    for lead_in_ms in 0..17 {
        let mut pair = Pair::new(150, 0.0, None);
        pair.pass(lead_in_ms);
        // The button is down for one drawn frame, and the hand moves on.
        for input in
            [facing(45), Input { buttons: Buttons::ATTACK, ..facing(90) }, facing(120), facing(150)]
        {
            pair.machines[0].hold(0, input);
            pair.pass_exactly(frame);
        }
        pair.pass(600);
        for machine in 0..2 {
            let [shot] = pair.played(machine, EventKind::Tracer)[..] else {
                panic!("not one shot")
            };
            let path = shot.pos - shot.from;
            assert!(path.y > 0 && path.x.abs() * 200 < path.y, "{path:?} after {lead_in_ms} ms");
        }
    }
}

#[test]
fn a_command_takes_effect_once_at_any_moment_of_a_tick_and_through_loss() {
    for lead_in_ms in 0..17 {
        let mut pair = Pair::new(150, 15.0, None);
        let potions = pair.potions(1, 1);
        pair.pass(lead_in_ms);
        pair.machines[1].command(0, Command::Drink);
        pair.pass(3_000);
        assert_eq!([0, 1].map(|machine| pair.potions(machine, 1)), [potions - 1; 2]);
    }
}

#[test]
fn a_five_millisecond_tap_acts_once_at_any_frame_rate_and_during_a_stall() {
    for (frames_per_second, is_stalled) in
        [30, 60, 240].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let (mut pair, frame) =
            (Pair::new(100, 5.0, None), Duration::from_secs(1) / frames_per_second);
        let potions = pair.potions(0, 0);
        for (taps, lead_in_ms) in (1..=2).zip([3, 14]) {
            if is_stalled {
                pair.network.cut(Connection(1), Connection(0));
            }
            pair.pass(450 + lead_in_ms);
            let stalled_at = pair.frame(0);
            // A window sees a key as down in each drawn frame that the tap touches.
            pair.machines[0].command(0, Command::Drink);
            pair.machines[0].hold(0, Input { buttons: Buttons::JUMP, ..facing(0) });
            pair.pass_exactly(frame * 5_000_u32.div_ceil(frame.as_micros() as u32));
            pair.machines[0].hold(0, facing(0));
            pair.pass(100);
            assert_eq!(pair.frame(0) == stalled_at, is_stalled);
            pair.network.mend(Connection(1), Connection(0));
            pair.pass(3_000);
            for machine in [0, 1] {
                let done = (potions - pair.potions(machine, 0), pair.hero(machine, 0).counts.jumps);
                assert_eq!(done, (taps, taps), "at {frames_per_second} frames a second");
            }
        }
    }
}

#[test]
fn a_command_and_a_tap_given_during_a_stall_take_effect_once() {
    let mut pair = Pair::new(100, 0.0, None);
    let (before, potions) = (pair.hero(0, 0), pair.potions(0, 0));
    pair.network.cut(Connection(1), Connection(0));
    pair.pass(500);
    let stalled_at = pair.machines[0].view().unwrap().frame;
    pair.machines[0].command(0, Command::Drink);
    pair.machines[0].hold(0, Input { buttons: Buttons::JUMP, ..facing(0) });
    pair.pass(5);
    pair.machines[0].hold(0, facing(0));
    pair.pass(200);
    assert_eq!(pair.machines[0].view().unwrap().frame, stalled_at);
    pair.network.mend(Connection(1), Connection(0));
    pair.pass(3_000);
    for machine in [0, 1] {
        assert_eq!(
            (pair.potions(machine, 0), pair.hero(machine, 0).counts.jumps),
            (potions - 1, before.counts.jumps + 1)
        );
    }
}

#[test]
fn a_silent_peer_stands_still_and_does_not_spin() {
    let mut pair = Pair::new(100, 0.0, None);
    for degrees in 0..20 {
        pair.machines[1].hold(0, Input { strafe: 60, ..facing(degrees * 9) });
        pair.pass(17);
    }
    pair.network.cut(Connection(1), Connection(0));
    pair.pass(100);
    let yaw = pair.hero(0, 1).yaw;
    pair.pass(300);
    let stopped = pair.hero(0, 1);
    for degrees in 0..25 {
        pair.machines[1].hold(0, Input { strafe: 60, ..facing(degrees * 9) });
        pair.pass(17);
        assert_eq!((pair.hero(0, 1).yaw, pair.hero(0, 1).pos), (yaw, stopped.pos));
    }
    pair.pass(1_000);
    assert!(!pair.hero(0, 1).is_playing() && pair.hero(0, 1).yaw == yaw);
}

#[test]
fn a_command_is_not_given_again_when_its_player_rejoins() {
    let mut pair = Pair::new(60, 0.0, None);
    let potions = pair.potions(1, 1);
    pair.machines[1].command(0, Command::Drink);
    pair.pass(2_000);
    for set in [SimulatedNetwork::cut, SimulatedNetwork::mend] {
        set(&pair.network, Connection(0), Connection(1));
        set(&pair.network, Connection(1), Connection(0));
        pair.pass(3_000);
    }
    assert!(pair.machines[1].take_notices().contains(&Notice::Rejoined));
    assert_eq!(pair.potions(0, 1), potions - 1);
    pair.machines[1].command(0, Command::Drink);
    pair.pass(2_000);
    assert_eq!(pair.potions(0, 1), potions - 2);
}

#[test]
fn chat_reaches_everyone_as_plain_text() {
    let mut pair = Pair::new(60, 5.0, None);
    pair.machines[1].say(&Saying::Chat(format!("<i>run\u{1b}[31m\n{}", "!".repeat(500))));
    pair.pass(1_000);
    for machine in &pair.machines {
        let said = machine.take_notices().into_iter().filter_map(|notice| match notice {
            Notice::Said { name, saying, .. } => Some((name, Saying::decode(&saying))),
            _ => None,
        });
        let text = format!("<i>run[31m{}", "!".repeat(Saying::CHAT_CHARS - 10));
        assert_eq!(said.collect::<Vec<_>>(), [("peer 1".to_owned(), Some(Saying::Chat(text)))]);
    }
}
