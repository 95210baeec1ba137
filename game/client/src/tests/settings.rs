//! What the settings say is what the window does.

use std::fs;

use bevy::{anti_alias::fxaa::Fxaa, post_process::bloom::Bloom, prelude::*};
use gloam_play::Part;
use gloam_settings::{Percent, Quality, Settings};
use gloam_sim::{HitTier, Seat};

use super::rig::{Rig, plan};
use crate::{preferences::Preferences, space::radians};

fn change(rig: &mut Rig, change: impl FnOnce(&mut Settings)) {
    change(&mut rig.app.world_mut().resource_mut::<Preferences>());
    rig.wait(0.1);
}

#[test]
fn a_bad_value_in_the_file_is_named_on_the_title_screen_and_the_rest_are_kept() {
    let rig = Rig::at_menu();
    let file = rig.folder.path().join("settings.toml");
    fs::write(&file, "\u{feff}# mine\r\nbloom = 7\r\nfield_of_view = 110\r\n").unwrap();
    let mut rig = rig.restarted();
    rig.wait(0.1);
    assert!(rig.shows("bloom"));
    assert_eq!(rig.app.world().resource::<Preferences>().field_of_view, 110);

    change(&mut rig, |settings| settings.music_volume = Percent(5));
    let rig = rig.restarted();
    assert_eq!(rig.app.world().resource::<Preferences>().music_volume, Percent(5));
    assert!(fs::read_to_string(file).unwrap().contains("# mine"));
}

#[test]
fn sensitivity_and_inversion_belong_to_one_seat() {
    let mut rig = Rig::local(&["warrior"; 3]);
    let pads = [(); 2].map(|()| rig.plug_in_pad());
    // Two pads that have only ever moved as one would be taken for one.
    pads.into_iter()
        .for_each(|pad| rig.tap_pad(pad, &[GamepadButton::DPadDown, GamepadButton::West]));
    change(&mut rig, |settings| {
        settings.places.iter_mut().for_each(|player| player.aim_assist = Percent(0));
        (settings.places[2].stick_sensitivity, settings.places[2].invert_y) = (Percent(50), true);
    });
    for tilt in [1.0, 0.0] {
        pads.into_iter().for_each(|pad| rig.tilt(pad, GamepadAxis::RightStickY, tilt));
        rig.wait(0.25);
    }
    let pitches: Vec<_> =
        rig.heroes().iter().map(|hero| radians(gloam_sim::Angle(hero.pitch as u16))).collect();
    assert!(pitches[1] > 0.3 && (pitches[2] / pitches[1] + 0.5).abs() < 0.01, "{pitches:?}");
}

#[test]
fn reduced_motion_keeps_the_view_still_under_a_heavy_blow() {
    let mut rig = Rig::local(&["warrior"]);
    let [shaken_m, still_m] = [false, true].map(|is_reduced| {
        change(&mut rig, |settings| settings.reduced_motion = is_reduced);
        rig.wait(1.0);
        let rest = rig.players()[0].1.translation;
        rig.feign_blow(Seat(0), HitTier::Heavy);
        (0..10).fold(0.0, |most_m: f32, _| {
            rig.frame();
            most_m.max(rig.players()[0].1.translation.distance(rest))
        })
    });
    assert!(shaken_m > 0.02 && still_m < 0.001, "{shaken_m} and {still_m}");
}

#[test]
fn a_preset_changes_every_camera_in_the_middle_of_a_match() {
    let mut rig = Rig::starting(plan(&["warrior"; 2], Part::Local), None).settled();
    for (quality, wanted) in [
        (Quality::High, (Msaa::Sample4, false, true)),
        (Quality::Medium, (Msaa::Off, true, true)),
        (Quality::Low, (Msaa::Off, false, false)),
    ] {
        change(&mut rig, |settings| settings.choose(quality));
        let mut cameras = rig.app.world_mut().query::<(&Msaa, &Fxaa, Has<Bloom>)>();
        let cameras = cameras.iter(rig.app.world());
        let found: Vec<_> =
            cameras.map(|(msaa, fxaa, bloom)| (*msaa, fxaa.enabled, bloom)).collect();
        assert_eq!(found, [wanted; 2]);
    }
}
