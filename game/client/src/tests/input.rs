//! Looking has no delay, and no press is lost or doubled.

use std::{f32::consts::FRAC_PI_2, time::Duration};

use bevy::{input::ButtonState, prelude::*, window::CursorOptions};
use gloam_sim::{Buttons, EventKind};
use rollback::Cue;

use super::rig::Rig;
use crate::{controls::RADIANS_PER_COUNT, space::point};

/// Where the only pane's camera points.
fn drawn_direction(rig: &mut Rig) -> Vec3 {
    let mut cameras = rig.app.world_mut().query_filtered::<&GlobalTransform, With<Camera3d>>();
    *cameras.single(rig.app.world()).unwrap().forward()
}

#[test]
fn a_flick_turns_the_next_frame_and_the_shot_follows_the_crosshair() {
    let mut rig = Rig::online(&["marksman"], 150);
    rig.frame_time = Duration::from_secs(1) / 144;
    let quarter_turn = Vec2::X * FRAC_PI_2 / RADIANS_PER_COUNT;
    for shots in 1..=5 {
        let before = drawn_direction(&mut rig);
        rig.move_mouse(quarter_turn);
        rig.left_button(ButtonState::Pressed);
        rig.frame();
        let aimed = drawn_direction(&mut rig);
        assert!(aimed.abs_diff_eq(before.cross(Vec3::Y), 0.001), "{before} turned to {aimed}");

        // The mouse runs on before the next tick, which must not drag the shot with it.
        rig.left_button(ButtonState::Released);
        rig.move_mouse(quarter_turn / 3.0);
        rig.wait(1.0);
        let there = rig.peer.as_ref().unwrap().take_cues();
        let mut there = there
            .iter()
            .filter_map(|cue| if let Cue::Play(event) = cue { Some(event) } else { None });
        let mut here = rig.heard().iter().filter(|event| event.kind == EventKind::Tracer);
        assert_eq!(here.clone().count(), shots);
        for tracer in [here.next_back(), there.rfind(|event| event.kind == EventKind::Tracer)] {
            let flown = point(tracer.unwrap().pos) - point(tracer.unwrap().from);
            assert!(
                flown.angle_between(aimed) < 0.005,
                "aimed along {aimed} and shot along {flown}"
            );
        }
    }
}

#[test]
fn a_five_millisecond_tap_drinks_exactly_one_potion_at_any_frame_rate() {
    for frames_per_second in [30, 60, 240] {
        let mut rig = Rig::online(&["sorcerer"], 100);
        rig.frame_time = Duration::from_secs(1) / frames_per_second;
        // The tap falls within one frame, or across the end of one.
        for (drunk, delay_ms) in (1..).zip([1, 14, 31]) {
            let potions = rig.belongings(0).potions;
            let down_at = rig.now + Duration::from_millis(delay_ms);
            for (at, state) in [
                (down_at, ButtonState::Pressed),
                (down_at + Duration::from_millis(5), ButtonState::Released),
            ] {
                rig.until("the key moves", |rig| rig.now + rig.frame_time >= at);
                rig.key(KeyCode::KeyQ, state);
            }
            rig.wait(1.5);
            assert_eq!(
                rig.belongings(0).potions,
                potions - 1,
                "at {frames_per_second} frames a second"
            );
            assert_eq!(
                rig.heard().iter().filter(|event| event.kind == EventKind::Drink).count(),
                drunk
            );
        }
    }
}

#[test]
fn a_tap_while_the_match_waits_for_a_silent_peer_is_kept() {
    let mut rig = Rig::online(&["warrior"], 100);
    let potions = rig.belongings(0).potions;
    let peer = rig.peer.take();
    rig.wait(0.6);
    assert!(rig.shows("Waiting for"));
    let stalled_at = rig.sight().current.frame;
    rig.tap(&[KeyCode::KeyQ]);
    assert_eq!(rig.sight().current.frame, stalled_at);
    rig.peer = peer;
    rig.wait(2.0);
    assert_eq!(rig.belongings(0).potions, potions - 1);
    assert!(!rig.shows("Waiting for"));
}

#[test]
fn switching_windows_frees_the_mouse_and_neither_turns_nor_attacks() {
    let mut rig = Rig::local(&["warrior"]);
    let window = rig.app.world_mut().spawn(Window::default()).id();
    let facing = drawn_direction(&mut rig);
    for _ in 0..20 {
        rig.wait(0.1);
        rig.left_button(ButtonState::Pressed);
        for focused in [false, true] {
            rig.app.world_mut().get_mut::<Window>(window).unwrap().focused = focused;
            rig.move_mouse(vec2(700.0, -300.0));
            rig.frame();
            assert_eq!(rig.app.world().get::<CursorOptions>(window).unwrap().visible, !focused);
        }
    }
    rig.wait(0.5);
    assert_eq!((rig.heroes()[0].held, rig.heroes()[0].counts.attacks), (Buttons::NONE, 0));
    assert!(drawn_direction(&mut rig).abs_diff_eq(facing, 1e-4));

    rig.move_mouse(vec2(300.0, 0.0));
    rig.frame();
    assert!(drawn_direction(&mut rig).angle_between(facing) > 0.5);
}
