//! What a pause does to a person's controls, to seats and to timeouts.

use std::time::Duration;

use gloam_play::{Gloam, Part, Plan, Running, Seating};
use gloam_sim::{Buttons, Command, EventKind, Input, ItemOrder, MatchOptions, Mode, Seat};
use rollback::limits::TICK;
use rollback::replay::Recording;

use crate::pair::{CONTENT, Pair, class, facing, in_god_mode};

const SECOND: Duration = Duration::from_secs(1);

fn local(mode: Mode, adjust: impl FnOnce(Plan) -> Plan) -> Running {
    let part = Part::Local(MatchOptions { mode, ..in_god_mode() });
    Running::stepped(adjust(Plan::new(CONTENT.clone(), part)), None).unwrap()
}

#[test]
fn what_is_pressed_in_a_pause_never_fires_and_the_same_buttons_work_after_it() {
    let mut pair = Pair::new(150, 10.0, None);
    let pressing = |buttons| Input { buttons, ..facing(0) };
    let potions = pair.potions(0, 1);
    let done = |pair: &Pair| {
        let counts = pair.hero(0, 1).counts;
        (counts.jumps, counts.attacks.min(1), potions - pair.potions(0, 1))
    };
    pair.pause(true);
    pair.machines[1].command(0, Command::Drink);
    // One is tapped, and one is still down when the match goes on.
    for buttons in [Buttons::JUMP, Buttons::NONE, Buttons::ATTACK] {
        pair.machines[1].hold(0, pressing(buttons));
        pair.pass(50);
    }
    pair.pause(false);
    pair.machines[1].hold(0, pressing(Buttons::ATTACK));
    pair.pass(1_000);
    assert_eq!(done(&pair), (0, 0, 0));
    for buttons in [Buttons::NONE, Buttons::ATTACK | Buttons::JUMP, Buttons::NONE] {
        pair.machines[1].hold(0, pressing(buttons));
        pair.pass(1_000);
    }
    pair.machines[1].command(0, Command::Drink);
    pair.pass(2_000);
    assert_eq!(done(&pair), (1, 1, 1));
}

#[test]
fn a_wish_that_others_do_not_share_leaves_the_controls_alone() {
    let mut pair = Pair::new(100, 0.0, None);
    pair.machines[0].pause(true);
    pair.pass(1_000);
    pair.machines[0].command(0, Command::Drink);
    pair.pass(1_000);
    assert_eq!(pair.played(1, EventKind::Drink).len(), 1);
}

#[test]
fn changing_ones_only_hero_does_not_hand_the_others_a_pause() {
    let mut pair = Pair::new(100, 0.0, None);
    pair.machines[0].pause(true);
    pair.machines[1].seat(0, Some(Seating::guest(class("warrior"))));
    pair.pass(2_000);
    assert!(pair.machines.iter().all(|machine| !machine.status().is_paused));
    assert!(pair.hero(0, 1).is_playing() && pair.hero(0, 1).class == class("warrior"));
}

#[test]
fn every_order_from_a_screen_in_a_pause_is_given_once_and_in_turn_after_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay");
    let mut pair = Pair::with(150, 10.0, in_god_mode(), |machine, plan| Plan {
        record: (machine == 0).then(|| path.clone()),
        ..plan
    });
    let before = pair.machines[0].view().unwrap().current.belongings[1];
    let orders = (0..40).map(|turn| Command::Item(ItemOrder::Unequip { slot: turn / 2 }));
    pair.pause(true);
    orders.clone().for_each(|order| pair.machines[1].command(0, order));
    pair.pass(1_000);
    pair.pause(false);
    pair.pass(1_000);
    assert_ne!(pair.machines[0].view().unwrap().current.belongings[1].pack, before.pack);
    drop(pair);
    let recording = Recording::open(&path).unwrap();
    let frames = recording.frames(&recording.segments[0]);
    let mut inputs: Vec<_> = frames.map(|it| it.unwrap().tick.typed::<Gloam>().inputs[1]).collect();
    inputs.dedup_by_key(|input| input.sequence);
    assert!(inputs[1..].iter().map(|input| input.command()).eq(orders));
}

#[test]
fn a_pause_does_not_count_toward_a_timeout() {
    let timeout = Some(SECOND * 2);
    let mut pair = Pair::with(100, 0.0, in_god_mode(), |_, plan| Plan { timeout, ..plan });
    pair.pause(true);
    pair.pass(10_000);
    pair.pause(false);
    for report in pair.machines.map(Running::finish) {
        assert!(report.ok && report.longest_pause_ms < 100 && report.frames > 100, "{report:?}");
    }
}

#[test]
fn a_match_that_starts_paused_waits_at_its_first_frame_with_its_party() {
    let mut running = local(Mode::Siege, |plan| Plan { starts_paused: true, ..plan });
    running.advance(SECOND * 5);
    let view = running.view().unwrap();
    assert!(view.frame == 1 && view.current.hero(Seat(0)).is_playing());
    assert!(running.status().is_paused);
    running.pause(false);
    running.advance(TICK * 10);
    assert_eq!(running.view().unwrap().frame, 11);
}

#[test]
fn a_player_added_and_a_hero_changed_in_a_pause_enter_as_it_ends() {
    let mut running = local(Mode::Descent, |plan| plan);
    let party = |running: &Running| {
        let view = running.view().unwrap();
        let heroes = view.seats.into_iter().flatten().map(|seat| *view.current.hero(seat));
        heroes.map(|hero| hero.is_playing().then_some(hero.class)).collect::<Vec<_>>()
    };
    running.advance(SECOND);
    let before = party(&running);
    running.pause(true);
    for (local, id) in [(0, "marksman"), (1, "warrior"), (0, "sorcerer"), (1, "marksman")] {
        running.seat(local, Some(Seating::guest(class(id))));
        running.advance(SECOND);
        assert_eq!(party(&running), before);
    }
    running.pause(false);
    running.advance(TICK * 5);
    assert_eq!(party(&running), ["sorcerer", "marksman"].map(|id| Some(class(id))));
}
