//! Fingers work the menus, the hero, the screens and the Master's console.

use bevy::{input::touch::TouchPhase, prelude::*};
use gloam_play::{Part, Seating};
use gloam_settings::Percent;
use gloam_sim::{EventKind, Slot};

use super::rig::{Rig, siege};
use crate::preferences::Preferences;

impl Rig {
    fn touch(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id });
    }

    /// Lands a finger, slides it, and lifts it after a time.
    fn drag(&mut self, from: Vec2, by: Vec2, seconds: f32) {
        self.touch(0, TouchPhase::Started, from);
        self.frame();
        self.touch(0, TouchPhase::Moved, from + by);
        self.wait(seconds);
        self.touch(0, TouchPhase::Ended, from + by);
        self.wait(0.1);
    }

    fn tap_on(&mut self, labels: &[&str]) {
        for words in labels {
            let place = self.place_of(words).center();
            self.drag(place, Vec2::ZERO, 0.0);
        }
    }
}

#[test]
fn fingers_go_from_the_title_into_a_match_and_walk_look_and_attack() {
    let mut rig = Rig::at_menu();
    rig.resize(uvec2(780, 1688));
    rig.tap_on(&["Play", "Ready?"]);
    let mut rig = rig.settled();
    rig.tap_on(&["Close"]);
    let before = rig.heroes()[0];
    rig.drag(vec2(200.0, 1100.0), Vec2::NEG_Y * 150.0, 0.5);
    let walked = rig.heroes()[0];
    assert!(walked.pos != before.pos && walked.yaw == before.yaw);

    rig.drag(vec2(500.0, 700.0), Vec2::X * 100.0, 0.1);
    assert!(rig.heroes()[0].yaw != before.yaw && rig.heroes()[0].counts.attacks == 0);
    rig.tap_on(&["Attack"]);
    assert_eq!(rig.heroes()[0].counts.attacks, 1);
    rig.tap_on(&["Menu", "Resume"]);
    assert!(rig.shows("Attack"));

    rig.tap(&[KeyCode::KeyW]);
    assert!(!rig.shows("Drink"), "a key takes the buttons away");
}

#[test]
fn a_drag_scrolls_a_list_and_chooses_nothing() {
    let mut rig = Rig::at_menu();
    rig.tap_on(&["Achievements"]);
    let first = "First Blood";
    let place = rig.place_of(first).center();
    rig.drag(place + Vec2::Y * 300.0, Vec2::NEG_Y * 250.0, 1.0);
    assert!(!rig.shows(first) && rig.shows("Achievements"));
}

#[test]
fn a_sideways_drag_moves_only_the_slider_that_it_began_on() {
    let mut rig = Rig::at_menu();
    rig.tap_on(&["Options", "Sound"]);
    let settings = |rig: &Rig| rig.app.world().resource::<Preferences>().0.clone();
    let (before, label) = (settings(&rig), rig.place_of("Music").center());
    rig.drag(label, Vec2::X * 600.0, 0.2);
    assert_eq!(settings(&rig), before);

    let mut figures = rig.texts().into_iter().map(|(place, _)| place);
    let figure = figures.find(|place| place.center().y == label.y).unwrap();
    rig.drag(label.with_x(figure.min.x - 90.0), vec2(-500.0, 80.0), 0.2);
    let mut wanted = before;
    wanted.music_volume = Percent(0);
    assert_eq!(settings(&rig), wanted);
}

#[test]
fn the_finger_that_opens_the_pack_presses_nothing_in_it() {
    let mut rig = Rig::local(&["warrior"]);
    rig.drag(vec2(900.0, 200.0), Vec2::ZERO, 0.0);
    let (place, worn) = (rig.place_of("Pack").center(), rig.belongings(0).worn(Slot::Body));
    rig.drag(place, Vec2::ZERO, 1.0);
    assert!(rig.shows("Journal") && rig.belongings(0).worn(Slot::Body) == worn);
    assert!(rig.heard().iter().all(|event| event.kind != EventKind::Equip));
}

#[test]
fn the_master_drags_the_map_and_pinches_it() {
    let mut plan = siege(&["warrior"], 0, Part::Local);
    plan.seats[0] = Seating::master(default());
    let mut rig = Rig::starting(plan, None).settled();
    let eye = |rig: &mut Rig| rig.players()[0].1.translation;
    let (middle, before) = (vec2(640.0, 300.0), eye(&mut rig));
    rig.touch(1, TouchPhase::Started, middle - Vec2::X * 50.0);
    rig.drag(middle, Vec2::X * 200.0, 0.2);
    rig.touch(1, TouchPhase::Ended, middle);
    rig.wait(1.0);
    let zoomed = eye(&mut rig);
    assert!(zoomed.y < before.y - 1.0, "{before} to {zoomed}");
    rig.drag(middle, Vec2::X * 200.0, 0.2);
    rig.wait(1.0);
    assert!(eye(&mut rig).x < zoomed.x - 1.0);
}
