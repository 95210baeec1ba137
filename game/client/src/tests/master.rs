//! The Dungeon Master's pane.

use bevy::{
    input::{
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
};
use gloam_play::{Part, Seating};
use gloam_sim::{Command, MasterOrder, Wile, order_place, order_rebuff};

use super::rig::{Rig, brief, siege};
use crate::{
    actors::{Role, Troupe},
    render::{Audience, Shot},
    session::Floor,
};

/// The first player is a hero, and the second is the Master.
fn beside_a_hero() -> Rig {
    let mut plan = siege(&["warrior"], 0, Part::Local);
    plan.seats.push(Seating::master(default()));
    Rig::starting(plan, None).settled()
}

fn from_the_menu() -> Rig {
    let mut rig = Rig::at_menu();
    rig.choose(None, &["Play", "Game", "Master", "Ready"]);
    rig.settled()
}

fn eye(rig: &mut Rig) -> Vec3 {
    rig.players().last().unwrap().1.translation
}

#[test]
fn a_lone_master_is_given_bots_to_fight() {
    let mut rig = from_the_menu();
    let seat = rig.players()[0].0.seat;
    assert!(rig.sight().is_master(seat) && rig.shows("Packs"));
    assert_eq!((rig.overhead(), rig.sight().current.party().count()), (vec![true], 3));
}

#[test]
fn a_master_keeps_the_chair_for_the_rematch() {
    let mut plan = brief(siege(&[], 0, Part::Local));
    plan.seats = vec![Seating::master(default()), Seating::companion(default())];
    let mut rig = Rig::starting(plan, None).settled();
    rig.finish_and_rematch();
    assert!(rig.shows("Packs") && rig.overhead() == [true]);
}

#[test]
fn the_keys_pan_the_wheel_zooms_and_a_click_on_the_ground_summons_there() {
    let mut rig = from_the_menu();
    let start = eye(&mut rig);
    rig.point_at(vec2(640.0, 300.0));
    let (unit, window, phase) = (MouseScrollUnit::Line, Entity::PLACEHOLDER, TouchPhase::Moved);
    rig.send(MouseWheel { unit, x: 0.0, y: -3.0, window, phase });
    rig.wait(0.5);
    assert!(eye(&mut rig).y > start.y * 1.3);
    rig.hold(KeyD, 0.3);
    rig.hold(KeyW, 0.3);
    assert!(eye(&mut rig).x > start.x + 5.0);

    // Some of these are walls, or too near the heroes.
    let spots = (0..30_u8).map(|at| vec2(f32::from(at % 6), f32::from(at / 6)) * vec2(110.0, 70.0));
    for spot in spots {
        rig.press_at(vec2(380.0, 150.0) + spot, MouseButton::Left);
    }
    assert!(rig.sight().current.siege.totals.spent > 0);
}

#[test]
fn a_pad_works_the_master_s_camera_and_leaves_the_hero_beside_it_alone() {
    let mut rig = beside_a_hero();
    let pad = rig.plug_in_pad();
    let (start, hero) = (eye(&mut rig), rig.heroes()[0].pos);
    rig.tilt(pad, GamepadAxis::LeftStickX, 1.0);
    rig.tilt(pad, GamepadAxis::RightStickY, 1.0);
    rig.wait(0.4);
    assert!(eye(&mut rig).x > start.x + 5.0 && eye(&mut rig).y < start.y * 0.8);
    assert_eq!(rig.heroes()[0].pos, hero);
}

#[test]
fn a_concealed_trap_is_drawn_only_in_the_master_s_pane() {
    let mut rig = beside_a_hero();
    let level = rig.app.world().resource::<Floor>().level.clone();
    let (setup, state) = (&rig.sight().setup, &rig.sight().current);
    let traps =
        (0..).zip(&setup.content.gallery).filter(|(_, row)| matches!(row.wile, Wile::Trap { .. }));
    let mut orders = traps.flat_map(|(entry, _)| {
        let places = level.spans.iter().map(|span| order_place(span.cell.centre()));
        places.map(move |(x, y)| MasterOrder::Summon { entry, x, y })
    });
    let order = orders.find(|order| order_rebuff(setup, state, &level, *order).is_none()).unwrap();
    rig.session().running.command(1, Command::Master(order));
    rig.wait(0.5);

    let snare = *rig.sight().current.siege.set_snares().next().unwrap();
    let troupe = rig.app.world_mut().resource_mut::<Troupe>().into_inner();
    let audience = troupe.actor(Role::Snare(snare.order)).unwrap().audience;
    assert_eq!(audience, Audience::of(Shot::Pane(1)));
}

#[test]
fn a_hero_takes_the_free_chair_and_gives_it_up_again() {
    let mut rig = Rig::starting(siege(&["warrior"; 2], 0, Part::Local), None).settled();
    rig.tap(&[Escape]);
    rig.choose(None, &["Players and", "Be the Master"]);
    rig.until("the chair is taken", |rig| rig.sight().current.master().is_some());
    rig.wait(0.3);
    assert!(rig.shows("Packs") && eye(&mut rig).y > 15.0);
    rig.tap(&[Escape]);
    rig.choose(None, &["Players and", "Play a hero", "Join the party"]);
    rig.until("both are heroes", |rig| rig.sight().current.party().count() == 2);
    rig.wait(0.3);
    assert_eq!((rig.overhead(), rig.sight().current.master()), (vec![true, true], None));
}
