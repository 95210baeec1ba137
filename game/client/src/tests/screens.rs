//! Each seat's screens are its own, and its buttons reach the campaign's rules.

use bevy::{
    input::ButtonState,
    prelude::{
        GamepadButton::{
            DPadRight, DPadUp, East, LeftThumb, North, RightTrigger, RightTrigger2, West,
        },
        KeyCode::*,
        *,
    },
};
use gloam_play::{Part, Pilot, Plan};
use gloam_sim::{EventKind, MatchOptions, Slot, Stage};

use super::{
    devices::moved_by,
    rig::{Rig, plan},
};
use crate::screens::Open;

fn open_screens(rig: &mut Rig) -> usize {
    rig.app.world_mut().query::<&Open>().iter(rig.app.world()).count()
}

fn count(rig: &Rig, kind: EventKind) -> usize {
    rig.heard().iter().filter(|event| event.kind == kind).count()
}

#[test]
fn one_seat_s_screen_holds_nobody_else_and_takes_nobody_else_s_presses() {
    let mut rig = Rig::local(&["warrior"; 2]);
    let pad = rig.plug_in_pad();
    rig.tap_pad(pad, &[GamepadButton::Select]);
    assert!(open_screens(&mut rig) == 1 && rig.shows("Journal"));

    let worn = rig.belongings(1).equipment;
    let moved = moved_by(&mut rig, |rig| {
        rig.tap(&[KeyW, KeyF, KeyE, Space]);
        rig.tap_pad(pad, &[DPadUp, North]);
    });
    assert_eq!((moved, open_screens(&mut rig)), (vec![0], 1));
    assert_eq!(rig.belongings(1).equipment, worn);

    rig.tap(&[KeyI]);
    assert_eq!(open_screens(&mut rig), 2);
    // The press that shuts a screen neither rolls nor opens the menu.
    assert_eq!(moved_by(&mut rig, |rig| rig.tap_pad(pad, &[East])), [0; 0]);
    rig.tap(&[Escape]);
    assert!(open_screens(&mut rig) == 0 && !rig.shows("Resume"));
}

#[test]
fn a_pad_takes_off_only_its_own_hero_s_gear_across_a_slow_network() {
    let mut rig = Rig::online(&["warrior"; 2], 120);
    let pad = rig.plug_in_pad();
    let before = [0, 1].map(|player| rig.belongings(player).equipment);
    rig.tap_pad(pad, &[GamepadButton::Select]);
    let body = rig.belongings(1).worn(Slot::Body).unwrap();
    let armour = rig.sight().setup.content.item(body.kind).name.clone();
    for step in [DPadUp, DPadUp, DPadUp, DPadUp, DPadRight] {
        if !rig.shows(&armour) {
            rig.tap_pad(pad, &[step]);
        }
    }
    assert!(rig.shows("Take off"));
    rig.tap_pad(pad, &[West]);
    rig.wait(1.0);
    assert_eq!(
        [0, 1].map(|player| rig.belongings(player).equipment == before[player]),
        [true, false]
    );
    assert_eq!(count(&rig, EventKind::Equip), 1);
}

#[test]
fn the_mouse_turns_to_the_hero_s_model_and_its_camera_goes_with_the_screen() {
    let mut rig = Rig::local(&["warrior"]);
    let cameras =
        |rig: &mut Rig| rig.app.world_mut().query::<&Camera3d>().iter(rig.app.world()).count();
    rig.tap(&[KeyJ]);
    assert_eq!(cameras(&mut rig), 1);
    rig.point_and_press("Hero", MouseButton::Left);
    assert_eq!(cameras(&mut rig), 2);
    rig.tap(&[KeyC]);
    assert_eq!((cameras(&mut rig), open_screens(&mut rig)), (1, 0));
    assert_eq!(rig.heroes()[0].counts.attacks, 0);
}

#[test]
fn a_skill_and_a_reload_are_a_press_away_on_keys_and_on_a_pad() {
    let content = gloam_content::embedded().unwrap();
    let gunner =
        content.classes.iter().find(|row| content.weapon(row.weapon).handling.magazine > 1);
    let mut rig = Rig::local(&[gunner.unwrap().id.as_str(); 2]);
    let pad = rig.plug_in_pad();
    rig.left_button(ButtonState::Pressed);
    rig.left_button(ButtonState::Released);
    rig.tap_pad(pad, &[RightTrigger2]);
    rig.wait(1.0);
    rig.tap(&[KeyR]);
    rig.tap_pad(pad, &[LeftThumb]);
    rig.wait(3.0);
    rig.tap(&[Digit1]);
    rig.tap_pad(pad, &[RightTrigger]);
    rig.wait(1.0);
    assert_eq!([EventKind::Reload, EventKind::Cast].map(|kind| count(&rig, kind)), [2, 2]);
}

#[test]
fn the_ending_is_told_when_the_amulet_is_taken() {
    let vault =
        |options| Part::Local(MatchOptions { first_floor: gloam_sim::LAST_FLOOR, ..options });
    let plan = Plan { bot: Some(Pilot::Autoplay), ..plan(&["warrior", "sorcerer"], vault) };
    let mut rig = Rig::starting(plan, None).settled();
    rig.frame_time *= 14;
    rig.until("the run is won", |rig| rig.sight().settled == Some(Stage::Won));
    rig.wait(0.5);
    assert_eq!(open_screens(&mut rig), 2);
}
