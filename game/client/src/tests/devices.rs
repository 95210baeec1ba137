//! Each device moves one hero, and nobody else's.

use bevy::{
    input::{ButtonState, gamepad::GamepadConnection},
    prelude::*,
};

use super::rig::Rig;

/// The players whose heroes were changed in any way by `act`.
pub(super) fn moved_by(rig: &mut Rig, act: impl FnOnce(&mut Rig)) -> Vec<usize> {
    let doings = |rig: &mut Rig| -> Vec<_> {
        let heroes = rig.heroes().into_iter().enumerate();
        heroes
            .map(|(player, hero)| (hero.pos, hero.yaw, rig.belongings(player).potions, hero.counts))
            .collect()
    };
    let before = doings(rig);
    act(rig);
    rig.wait(1.5);
    let after = doings(rig);
    (0..after.len()).filter(|&player| before[player] != after[player]).collect()
}

fn push(rig: &mut Rig, pad: Entity, axis: GamepadAxis) {
    rig.tilt(pad, axis, 1.0);
    rig.wait(0.15);
    rig.tilt(pad, axis, 0.0);
}

pub(super) fn looks_about(rig: &mut Rig, pad: Entity) -> Vec<usize> {
    moved_by(rig, |rig| push(rig, pad, GamepadAxis::RightStickX))
}

#[test]
fn the_desk_and_three_pads_each_move_only_their_own_hero() {
    let mut rig = Rig::local(&["warrior"; 4]);
    assert!(rig.shows("Connect a gamepad"));
    let pads = [(); 3].map(|()| rig.plug_in_pad());
    assert!(!rig.shows("Connect a gamepad"));

    assert_eq!(
        moved_by(&mut rig, |rig| rig.tap(&[KeyCode::KeyW, KeyCode::KeyQ, KeyCode::Space])),
        [0]
    );
    assert_eq!(moved_by(&mut rig, |rig| rig.move_mouse(vec2(50.0, 0.0))), [0]);
    for (player, pad) in (1..).zip(pads) {
        assert_eq!(looks_about(&mut rig, pad), [player]);
        assert_eq!(moved_by(&mut rig, |rig| push(rig, pad, GamepadAxis::LeftStickY)), [player]);
        assert_eq!(
            moved_by(&mut rig, |rig| rig
                .tap_pad(pad, &[GamepadButton::DPadUp, GamepadButton::South])),
            [player]
        );
    }
}

#[test]
fn an_unplugged_pad_stops_its_hero_and_takes_nobody_else_s() {
    let mut rig = Rig::online(&["warrior"; 3], 20);
    let [second, third, first] = [(); 3].map(|()| rig.plug_in_pad());
    rig.tilt(second, GamepadAxis::RightStickX, 1.0);
    rig.wait(0.1);
    rig.connect(second, GamepadConnection::Disconnected);
    rig.wait(0.2);
    assert_eq!(moved_by(&mut rig, |_| {}), [0; 0]);
    assert_eq!((looks_about(&mut rig, first), looks_about(&mut rig, third)), (vec![0], vec![2]));
    let spare = rig.plug_in_pad();
    rig.choose(Some(spare), &["Resume"]);
    assert_eq!(looks_about(&mut rig, spare), [1]);
}

#[test]
fn a_menu_holds_only_its_own_player_and_closing_it_does_not_jump() {
    let mut rig = Rig::online(&["warrior"; 2], 20);
    let pad = rig.plug_in_pad();
    rig.tap_pad(pad, &[GamepadButton::Start]);
    let moved = moved_by(&mut rig, |rig| {
        push(rig, pad, GamepadAxis::RightStickX);
        rig.key(KeyCode::KeyW, ButtonState::Pressed);
        rig.tap(&[KeyCode::Enter]);
        rig.key(KeyCode::KeyW, ButtonState::Released);
    });
    assert_eq!(moved, [0]);
    assert!(rig.shows("Resume"));

    assert_eq!(moved_by(&mut rig, |rig| rig.tap_pad(pad, &[GamepadButton::South])), [0; 0]);
    assert!(!rig.shows("Resume"));
    assert_eq!(looks_about(&mut rig, pad), [1]);
}

#[test]
fn prompts_name_the_device_that_was_touched_last() {
    let mut rig = Rig::local(&["warrior"]);
    let pad = rig.plug_in_pad();
    assert!(rig.shows("Q") && !rig.shows("RB"));
    rig.tap_pad(pad, &[GamepadButton::South]);
    assert!(rig.shows("RB") && rig.texts().iter().all(|(_, words)| words != "Q"));
}

#[test]
fn a_spare_pad_takes_a_seat_in_an_online_match_and_gives_it_up() {
    let mut rig = Rig::online(&["warrior"], 60);
    let [first, spare] = [(); 2].map(|()| rig.plug_in_pad());
    rig.tap_pad(spare, &[GamepadButton::Start]);
    rig.until("there are two panes", |rig| rig.players().len() == 2);
    rig.wait(1.0);
    assert_eq!((looks_about(&mut rig, first), looks_about(&mut rig, spare)), (vec![0], vec![1]));

    rig.tap_pad(spare, &[GamepadButton::Start]);
    rig.choose(Some(spare), &["Players and companions", "Give up this seat"]);
    rig.until("there is one pane", |rig| rig.players().len() == 1);
    assert_eq!(looks_about(&mut rig, first), [0]);
}
