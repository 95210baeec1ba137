//! What a horde costs the window does not grow with its size.

use bevy::prelude::{Entity, With};
use gloam_play::{Part, Pilot, Plan};

use super::rig::{Rig, siege};
use crate::{
    hud::Recollection,
    panes::{Overhead, change_view},
    preferences::Preferences,
    render::Manifest,
    sound::Band,
};

/// Bots play, until much of the horde has come into view.
fn in_the_thick(horde: u16) -> Rig {
    let plan = Plan { bot: Some(Pilot::Autoplay), ..siege(&["warrior"], horde, Part::Local) };
    let mut rig = Rig::starting(plan, None).settled();
    let in_view = |rig: &Rig| rig.app.world().resource::<Manifest>().load().crowd_members;
    rig.hurry("the horde arrives", |rig| in_view(rig) > usize::from(horde) / 4);
    rig
}

#[test]
fn thousands_take_a_draw_call_only_for_each_model() {
    let load = in_the_thick(4_000).app.world().resource::<Manifest>().load();
    assert!(load.crowd_members > 1_000);
    assert!(load.draw_calls < 80, "{} calls", load.draw_calls);
    assert!(load.puppets < 60, "{} are posed one by one", load.puppets);
}

#[test]
fn without_fine_light_a_horde_is_cutouts_from_above_and_models_from_within() {
    let mut rig = in_the_thick(2_000);
    let load = |rig: &Rig| rig.app.world().resource::<Manifest>().load();
    let light = |rig: &mut Rig, is_fine| {
        let mut preferences = rig.app.world_mut().resource_mut::<Preferences>();
        (preferences.0.fine_light, preferences.0.scene_resolution) = (is_fine, Some(360));
        rig.wait(0.1);
    };
    light(&mut rig, true);
    assert_eq!(load(&rig).cutouts, 0);
    light(&mut rig, false);
    rig.until("all are cutouts", |rig| load(rig).cutouts * 100 > load(rig).crowd_members * 99);
    assert!(load(&rig).cutouts > 400 && load(&rig).draw_calls < 40);

    let world = rig.app.world_mut();
    let player = world.query_filtered::<Entity, With<Overhead>>().single(world).unwrap();
    change_view(world.entity_mut(player));
    rig.wait(0.1);
    // One of no size keeps the shader warm.
    assert!(load(&rig).cutouts <= 1 && load(&rig).crowd_members > 20);
}

#[test]
fn a_slaughter_leaves_few_numbers_on_screen_and_starts_few_sounds() {
    let mut rig = in_the_thick(2_000);
    rig.wait(1.0);
    let started = |rig: &Rig| rig.app.world().resource::<Band>().started();
    let (heard, earlier, mut most_numbers) = (rig.heard().len(), started(&rig), 0);
    for _ in 0..120 {
        rig.frame();
        let world = rig.app.world_mut();
        most_numbers =
            most_numbers.max(world.query::<&Recollection>().single(world).unwrap().callouts());
    }
    let (events, sounds) = (rig.heard().len() - heard, started(&rig) - earlier);
    assert!((1..=10).contains(&most_numbers), "{most_numbers} numbers");
    assert!((1..200).contains(&sounds) && events > 400, "{sounds} sounds for {events} events");
}
