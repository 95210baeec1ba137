//! Arena, from the menu to its result.

use bevy::{
    input::ButtonState,
    prelude::{KeyCode::*, *},
};
use gloam_sim::{EventKind, Mode, Who};

use super::rig::Rig;
use crate::space::angle;

#[test]
fn a_lone_player_is_given_bots_and_plays_in_teams_to_a_result_and_a_rematch() {
    let mut rig = Rig::at_menu();
    rig.choose(None, &["Play", "Game", "Game", "Sides", "Ready"]);
    let mut rig = rig.settled();
    let (options, state) = (&rig.sight().setup.options, &rig.sight().current);
    assert_eq!((options.mode, options.teams, state.party().count()), (Mode::Arena, true, 4));
    for (seat, other) in state.party().flat_map(|(a, _)| state.party().map(move |(b, _)| (a, b))) {
        let is_alike = rig.sight().colour(seat) == rig.sight().colour(other);
        assert_eq!(is_alike, state.arena.are_friends(seat, other));
    }
    assert_eq!(rig.overhead(), [false]);

    assert!(!rig.shows("Assists"));
    rig.key(Tab, ButtonState::Pressed);
    rig.wait(0.1);
    assert!(rig.shows("Assists"));
    rig.key(Tab, ButtonState::Released);
    rig.finish_and_rematch();
}

#[test]
fn a_slain_hero_comes_back_facing_where_the_rules_chose() {
    let mut rig = Rig::at_menu();
    rig.choose(None, &["Play", "Game", "Game", "Ready"]);
    let mut rig = rig.settled();
    let (own, heard) = (Who::Hero(rig.players()[0].0.seat), rig.heard().len());
    let respawn = |rig: &Rig| {
        let mut later = rig.heard()[heard..].iter().copied();
        later.find(|event| event.kind == EventKind::Respawn && event.who == own)
    };
    rig.move_mouse(vec2(150.0, 90.0));
    rig.hurry("the hero is slain and back", |rig| respawn(rig).is_some());
    rig.wait(0.2);
    let ahead = rig.players()[0].1.forward();
    let yaw = angle((-ahead.z).atan2(ahead.x));
    assert!(yaw.gap_to(gloam_sim::Angle(respawn(&rig).unwrap().amount as u16)).0 < 100);
}
