//! A Siege's monsters, in one pass over them. All but a few are no more than members of a crowd.

use std::cmp::Reverse;

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{ActionKind, Angle, Mode, Monster, MonsterId, Rank, Who};

use super::{
    Look, Throng, cast_shadow, clip_of, hurt,
    monsters::remains,
    statuses::{self, Figure},
    throng::Mirror,
    troupe::Easing,
    warnings::DANGER,
};
use crate::{
    library::Library,
    render::{Finish, Member, Sprites, baked_frame},
    session::{Floor, Sight, in_mode},
    space::{ease, float, point, radians},
    world::Seen,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Horde>().add_systems(Mirror, mirror.run_if(in_mode(Mode::Siege)));
}

/// More warnings, health bars and auras than this would hide the fight that they explain.
const MOST_NOTABLE: usize = 20;
/// A wind-up is worth a warning this near to a hero.
const NEAR_M: f32 = 12.0;

/// What is kept of the horde from one frame to the next.
#[derive(Resource, Default)]
pub(super) struct Horde {
    /// The rows of the bosses and cores, which the troupe poses.
    pub leaders: Vec<usize>,
    /// The members that are worth adorning, each with the yaw it is drawn at.
    pub notable: Vec<(Monster, Figure, f32)>,
    /// In order of handle, as the monsters are, so one walk along both pairs them up.
    trails: Vec<Trail>,
    spare: Vec<Trail>,
}

/// Where a monster in view was last drawn.
#[derive(Clone, Copy)]
struct Trail {
    id: MonsterId,
    feet: Vec3,
    yaw: Angle,
    /// How far through its walk it is, from 0 to 1.
    gait: f32,
}

fn mirror(
    (sight, seen, floor): (Res<Sight>, Res<Seen>, Res<Floor>),
    (library, time): (Res<Library>, Res<Time>),
    (mut throng, mut sprites): (Throng, ResMut<Sprites>),
    horde: ResMut<Horde>,
) {
    let Horde { leaders, notable, trails, spare } = horde.into_inner();
    std::mem::swap(trails, spare);
    leaders.clear();
    notable.clear();
    trails.clear();
    let mut before = spare.iter().peekable();
    let (easing, turning) = (Easing::new(&time), ease(18.0, &time));
    let heroes: Vec<Vec3> = sight.current.party().map(|(_, hero)| point(hero.pos)).collect();

    for (index, monster) in sight.current.monsters.iter().enumerate() {
        let row = library.content.monster(monster.kind);
        if row.rank != Rank::Common {
            leaders.push(index);
            continue;
        }
        let (velocity, radius_m, height_m) =
            (point(monster.vel), float(row.radius), float(row.height));
        let feet = point(monster.pos) - velocity * (1.0 - sight.blend);
        let Some(glimpse) = seen.glimpse(feet + Vec3::Y * height_m / 2.0, height_m + radius_m)
        else {
            continue;
        };
        let extra = throng.extra(Look::Monster(monster.kind, monster.champion()));
        while before.next_if(|trail| trail.id < monster.id).is_some() {}
        let trail = match before.next_if(|trail| trail.id == monster.id) {
            Some(last) => {
                let feet = easing.follow(last.feet, feet, velocity);
                let gait = last.gait + last.feet.xz().distance(feet.xz()) / extra.stride_m;
                let turn = f32::from((monster.facing - last.yaw).signed()) * turning;
                let yaw = last.yaw + Angle(turn as i16 as u16);
                Trail { id: monster.id, feet, yaw, gait: gait - f32::from(gait as u8) }
            }
            None => Trail { id: monster.id, feet, yaw: monster.facing, gait: quirk(&monster) },
        };
        trails.push(trail);

        let member = pose(&monster, trail, &sight, &library, time.elapsed_secs());
        throng.show(extra, member, glimpse);
        let ground = if row.flies() { floor.ground_under(trail.feet) } else { trail.feet };
        cast_shadow(&mut sprites, ground, radius_m * member.scale);
        if is_notable(&monster, feet, &heroes) {
            notable.push((monster, Figure { feet: trail.feet, radius_m, height_m }, member.yaw));
        }
    }
    keep_mightiest(notable);
}

fn pose(monster: &Monster, trail: Trail, sight: &Sight, library: &Library, seconds: f32) -> Member {
    /// Metres a tick.
    const WALKING: f32 = 0.008;
    let acting = (!monster.action.is(ActionKind::Idle)).then(|| {
        let [_, strike_ticks, recover_ticks] = monster.current_move(&library.content).ticks();
        clip_of(monster.action, [strike_ticks, recover_ticks], sight)
    });
    let (clip, progress) = match acting.flatten() {
        Some(acting) => acting,
        None if monster.hurt_ticks > 0 => (Clip::Hit, 1.0 - hurt(monster.hurt_ticks)),
        None if point(monster.vel).xz().length_squared() > WALKING * WALKING => {
            (Clip::Walk, trail.gait)
        }
        None => (Clip::Idle, seconds / 2.0 + quirk(monster)),
    };
    let tint = match clip {
        // Most have no shape on the floor, so the body itself gives the warning.
        Clip::WindUp => DANGER.extend(progress * 0.45),
        Clip::Death => Vec3::ZERO.extend(progress.min(0.7)),
        _ => statuses::tint(statuses::of(Who::Monster(monster.id), sight, library)),
    };
    Member {
        place: trail.feet,
        yaw: radians(trail.yaw),
        pitch: 0.0,
        scale: remains(monster, sight) * (0.92 + quirk(monster) * 0.16),
        frame: baked_frame(clip, progress),
        tag: Finish::Actor.tag(hurt(monster.hurt_ticks).powi(3) * 0.3, tint),
    }
}

/// A number from 0 to 1 of a monster's own, which keeps a pack from marching in step.
fn quirk(monster: &Monster) -> f32 {
    f32::from((monster.id.0.wrapping_mul(0x9e37_79b9) >> 24) as u8) / 256.0
}

fn is_notable(monster: &Monster, feet: Vec3, heroes: &[Vec3]) -> bool {
    let is_busy = monster.action.is(ActionKind::WindUp) || monster.health < monster.max_health;
    let is_near = || heroes.iter().any(|hero| hero.distance_squared(feet) < NEAR_M * NEAR_M);
    monster.is_alive() && (monster.champion().is_some() || (is_busy && is_near()))
}

fn keep_mightiest(notable: &mut Vec<(Monster, Figure, f32)>) {
    if notable.len() > MOST_NOTABLE {
        notable
            .select_nth_unstable_by_key(MOST_NOTABLE, |(it, ..)| (Reverse(it.max_health), it.id));
        notable.truncate(MOST_NOTABLE);
    }
}
