//! Kiting: getting on with a purpose by the way that meets the fewest foes.

use gloam_sim::{Angle, Fx, Vec2, cm};

use super::playbook::Temper;
use super::purpose::Purpose;
use super::throng::Throng;
use crate::scene::Scene;

/// How many ways it weighs.
const WAYS: u16 = 12;
/// For a spot at each distance along a way: how far round it foes count, and what a point of their
/// menace costs. A way straight to its purpose is worth [`HEADWAY`].
const PROBES: [(Fx, Fx, i32); 3] =
    [(cm(150), cm(150), 6), (cm(350), cm(200), 3), (cm(650), cm(250), 1)];
const FURTHEST_PROBE: Fx = PROBES[2].0;
const HEADWAY: i32 = 100;
/// What it costs to run at a wall, where a horde could pin it.
const CORNERING: i32 = 60;
/// It minds a crowd this many times less when a life hangs on getting through.
const HASTE: i32 = 4;

/// The way to go if the one that it wishes is too crowded. Zero is to stand.
pub(super) fn swerve(
    scene: &Scene,
    throng: &Throng,
    temper: &Temper,
    purpose: Purpose,
    wish: Vec2,
) -> Option<Vec2> {
    let (here, wish) = (scene.hero.pos.xy(), wish.with_length(Fx::ONE));
    let caution_percent =
        caution_percent(scene, temper) / if purpose.is_pressing() { HASTE } else { 1 };
    let risk = |way: Vec2, room: Fx| {
        let menace = |&(distance, reach, price): &(Fx, Fx, i32)| {
            price * throng.menace_near(here + way * distance.min(room), reach)
        };
        PROBES.iter().map(menace).sum::<i32>() * caution_percent / 100
    };
    let wished = risk(wish, FURTHEST_PROBE);
    if wished == 0 {
        return None;
    }
    let first = Angle::of(wish);
    let ways = (0..WAYS).map(|at| (first + Angle(at * (u16::MAX / WAYS))).direction());
    let costs = ways.map(|way| {
        let room = scene.room_toward(way, FURTHEST_PROBE);
        let share = room / FURTHEST_PROBE;
        let gain = way.dot(wish) * share * HEADWAY + (share - Fx::ONE) * CORNERING;
        (risk(way, room) - gain.to_num::<i32>(), way)
    });
    // A route knows of corners and jumps that a straight look does not, so it is never cornered.
    costs.min().filter(|&(cost, _)| cost < wished - HEADWAY).map(|(_, way)| way)
}

/// A hero who is whole wades in, and one who is nearly down keeps well away.
fn caution_percent(scene: &Scene, temper: &Temper) -> i32 {
    let wounds_percent = 100 - scene.health_percent();
    temper.caution_percent * (40 + wounds_percent * 3) / 100
}
