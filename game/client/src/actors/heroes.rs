//! Heroes as others see them, and as they see themselves from above.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{ActionKind, Hero, Mode, Seat, Who};

use super::{
    Look, Role, Set, cast_shadow, clip_of_hero, hurt,
    statuses::{self, Figure},
    troupe::Actor,
};
use crate::{
    Step,
    controls::Roaming,
    effects::Feel,
    panes::Pane,
    render::{Audience, PrivateSprites, Shape, Sprites, light, paint},
    session::{Player, Sight},
    space::{between, facing, float, linear, point, radians},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

/// In a Siege each hero carries a light, which shows from afar where the fight is.
const LANTERN: Vec3 = vec3(1.4, 0.95, 0.5);

fn draw(
    sight: If<Res<Sight>>,
    panes: Query<(&Pane, &Player, &Feel, Has<Roaming>)>,
    mut private: ResMut<PrivateSprites>,
    set: Set,
) {
    let Set { mut troupe, mut lamps, floor, library, time, .. } = set;
    let seconds = time.elapsed_secs();
    for (seat, hero) in sight.current.party() {
        let feet = troupe.ease_to(Role::Hero(seat), sight.feet(seat), point(hero.vel), &time);
        let yaw = match hero.action.kind() {
            ActionKind::Roll => radians(hero.roll_yaw),
            _ => between(sight.previous.hero(seat).yaw, hero.yaw, sight.blend),
        };
        let placement = Transform::from_translation(feet).with_rotation(facing(yaw, 0.0));
        let look = Look::Hero(sight.outfit(seat), sight.livery(seat));
        let actor = troupe.cast(Role::Hero(seat), look, placement);
        let statuses: Vec<_> = statuses::of(Who::Hero(seat), &sight, &library).collect();
        actor.tint = statuses::tint(statuses.iter().copied());
        if sight.mode() == Mode::Arena && statuses.is_empty() {
            // A side must be told from across the map.
            actor.tint = linear(sight.colour(seat)).extend(0.2);
        }
        act(actor, seat, &sight, seconds);

        actor.audience = Audience::NOBODY;
        let body = Figure { feet, radius_m: float(Hero::RADIUS), height_m: float(Hero::HEIGHT) };
        let (ground, color) = (floor.ground_under(feet), linear(sight.colour(seat)));
        for (pane, player, feel, is_roaming) in &panes {
            if player.seat == seat {
                actor.mix(Clip::Strike, 1.0 - feel.salvo, (feel.salvo * 3.0).min(0.7));
            }
            if sight.is_hidden_from(player.seat, seat) {
                continue;
            }
            let sprites = &mut private[pane.index];
            mark_ground(sprites, hero, ground, color, seconds);
            if player.seat != seat || is_roaming || pane.is_overhead() {
                actor.audience = actor.audience | Audience::of(pane.shot());
                statuses.iter().for_each(|&status| statuses::adorn(sprites, body, status, seconds));
                if sight.mode() == Mode::Arena && hero.grace_ticks > 0 {
                    statuses::bubble(sprites, body, color + 0.5, seconds * 4.0);
                }
            }
            if pane.is_overhead() && hero.is_standing() {
                mark_from_above(sprites, hero, placement, color);
            }
        }
        if sight.mode() == Mode::Siege {
            lamps.shine(feet + Vec3::Y * 3.0, 11.0, LANTERN);
        }
    }
}

fn act(actor: &mut Actor, seat: Seat, sight: &Sight, seconds: f32) {
    let hero = sight.current.hero(seat);
    // In a horde the blows never stop.
    actor.flash = if sight.mode() == Mode::Siege { 0.04 } else { 0.5 };
    actor.roam(seconds + f32::from(seat.0) * 0.7);
    actor.mix(Clip::Jump, f32::from(hero.air_ticks) / 14.0, f32::from(hero.air_ticks) / 5.0);
    actor.mix(Clip::Hit, 1.0 - hurt(hero.hurt_ticks), hurt(hero.hurt_ticks));
    if hero.is_downed() {
        const FALL_TICKS: f32 = 40.0;
        let fall = sight.ticks_into(hero.action) / FALL_TICKS;
        actor.play(Clip::Death, fall);
        actor.mix(Clip::Downed, fall / 3.0, (fall - 1.0) * 2.0);
    } else if let Some((clip, progress)) = clip_of_hero(seat, sight) {
        // A little of the walk stays in an attack, so that the feet do not slide.
        let share = if clip == Clip::Roll { 1.0 } else { 0.85 };
        actor.mix(clip, progress, share);
    }
}

fn mark_ground(sprites: &mut Sprites, hero: &Hero, ground: Vec3, color: Vec3, seconds: f32) {
    cast_shadow(sprites, ground, 0.4);
    if hero.is_downed() {
        let pulse = (seconds * 0.9).fract();
        let ink = light(color * 2.5 * (1.0 - pulse));
        sprites.disc(Shape::Ring { thickness: 0.06 }, ground, 0.5 + pulse * 1.3, ink);
    } else {
        sprites.disc(Shape::Ring { thickness: 0.07 }, ground, 0.55, light(color * 0.7));
    }
}

/// A dark pool, a bold ring and a health bar, over the heads of whatever crowds round.
fn mark_from_above(sprites: &mut Sprites, hero: &Hero, placement: Transform, color: Vec3) {
    let feet = placement.translation;
    sprites.in_front(|sprites| {
        sprites.disc(Shape::Shadow, feet - Vec3::Z * 0.3, 2.3, paint(Vec3::ZERO, 0.9));
        let ring = Shape::Ring { thickness: 0.12 };
        sprites.disc(ring, feet, 1.0, (color * 1.6).extend(1.0));
        sprites.disc(Shape::Glow, feet + placement.forward() * 1.15, 0.45, light(color * 5.0));
    });
    let fill = hero.health as f32 / hero.max_health.max(1) as f32;
    let (half_size, ink) =
        (vec2(0.44, 0.065), vec3(0.03, 0.8, 0.05).lerp(vec3(1.0, 0.02, 0.01), 1.0 - fill));
    let bar = Shape::Bar { fill, aspect: half_size.x / half_size.y };
    sprites.in_front(|sprites| {
        sprites.billboard(bar, feet + Vec3::Y * 2.7, half_size, paint(ink, 1.0));
    });
}
