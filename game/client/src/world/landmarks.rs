//! The people, and the devices and places that quests send the party to.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{Feature, Landmark, LandmarkId, Service, UseTarget, use_target, waypoints};

use super::fixtures::HIGHLIGHT;
use crate::{
    Step,
    actors::{Look, Role, Set, cast_shadow},
    effects::GOLD,
    render::{Shape, light},
    session::{Player, Sight},
    space::{ease, linear, outward, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

/// A person turns to a hero who is this near.
const NOTICE_M: f32 = 5.0;
/// How long a device takes to work.
const WORKING_TICKS: f32 = 30.0;

fn draw(sight: If<Res<Sight>>, players: Query<&Player>, mut set: Set) {
    let (content, state, level) = (&sight.setup.content, &sight.current, set.floor.level.clone());
    let at_hand: Vec<_> =
        players.iter().filter_map(|it| use_target(content, state, &level, it.seat)).collect();
    let wanted: Vec<_> = waypoints(content, state, &level).map(|waypoint| waypoint.pos).collect();
    for (id, landmark) in level.landmark_ids().zip(&level.landmarks) {
        let (base, seconds) =
            (point(landmark.pos), set.time.elapsed_secs() + f32::from(id.0) * 0.7);
        let Some(look) = Look::of_feature(landmark.what).filter(|_| set.seen.contains(base)) else {
            continue;
        };
        let placement =
            Transform::from_translation(base).with_rotation(rotation(id, landmark, &sight, &set));
        let actor = set.troupe.cast(Role::Landmark(id), look, placement);
        actor.flash = if at_hand.contains(&UseTarget::Landmark(id)) { HIGHLIGHT } else { 0.0 };
        match state.visit.landmarks[id.index()].done_ticks {
            ticks @ 1.. if matches!(landmark.what, Feature::Device(_)) => {
                actor.play(Clip::Open, f32::from(ticks) / WORKING_TICKS);
                set.lamps.shine(base + Vec3::Y * 1.6, 5.0, linear(actor.model.glow));
            }
            _ => actor.play(Clip::Idle, seconds / 2.0),
        }
        cast_shadow(&mut set.sprites, base, 0.4);
        if matches!(landmark.what, Feature::Person(kind) if content.person(kind).service == Some(Service::Stash))
        {
            let ahead = outward(landmark.facing);
            let beside = Transform::from_translation(base + ahead.cross(Vec3::Y) * 1.1)
                .looking_to(ahead, Vec3::Y);
            set.troupe.cast(Role::Stash, Look::Device("stash"), beside);
        }
        if wanted.contains(&landmark.pos) {
            let pulse = (seconds * 0.6).fract();
            set.sprites.disc(
                Shape::Ring { thickness: 0.05 },
                base,
                0.7 + pulse * 0.6,
                light(GOLD * 2.0 * (1.0 - pulse)),
            );
            set.sprites.beam(Shape::Shaft, [base, base + Vec3::Y * 3.5], 0.7, light(GOLD * 0.2));
        }
    }
}

fn rotation(id: LandmarkId, landmark: &Landmark, sight: &Sight, set: &Set) -> Quat {
    let base = point(landmark.pos);
    let to_heroes = sight.current.party().map(|(seat, _)| (sight.feet(seat) - base).with_y(0.0));
    let nearest = to_heroes.min_by(|a, b| a.length().total_cmp(&b.length()));
    let noticed = nearest
        .filter(|way| matches!(landmark.what, Feature::Person(_)) && way.length() < NOTICE_M);
    let goal = Transform::IDENTITY
        .looking_to(noticed.unwrap_or(outward(landmark.facing)), Vec3::Y)
        .rotation;
    set.troupe
        .placement(Role::Landmark(id))
        .map_or(goal, |shown| shown.rotation.slerp(goal, ease(4.0, &set.time)))
}
