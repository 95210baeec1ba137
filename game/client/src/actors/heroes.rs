//! Heroes as their friends see them.

use bevy::{camera::visibility::RenderLayers, prelude::*};
use gloam_art::Clip;
use gloam_sim::{ActionKind, Hero, Who};

use super::{
    Look, Role, Set, cast_shadow, clip_of_hero, hurt,
    statuses::{self, Figure},
};
use crate::{
    Step,
    controls::Roaming,
    panes::Pane,
    render::{PrivateSprites, Shape, light},
    session::{Player, Sight},
    space::{between, facing, float, linear, point, radians, seat_colour},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

fn draw(
    sight: If<Res<Sight>>,
    panes: Query<(&Pane, &Player, Has<Roaming>)>,
    mut private: ResMut<PrivateSprites>,
    set: Set,
) {
    let Set { mut troupe, mut sprites, floor, library, time, .. } = set;
    for (seat, hero) in sight.current.party() {
        let feet = troupe.ease_to(Role::Hero(seat), sight.feet(seat), point(hero.vel), &time);
        let yaw = match hero.action.kind() {
            ActionKind::Roll => radians(hero.roll_yaw),
            _ => between(sight.previous.hero(seat).yaw, hero.yaw, sight.blend),
        };
        let placement = Transform::from_translation(feet).with_rotation(facing(yaw, 0.0));
        let actor = troupe.cast(Role::Hero(seat), Look::Hero(sight.outfit(seat), seat), placement);
        let others =
            panes.iter().filter(|&(_, player, is_roaming)| player.seat != seat || is_roaming);
        actor.layers = others.clone().map(|(pane, ..)| pane.layer()).collect::<RenderLayers>();
        let statuses: Vec<_> = statuses::of(Who::Hero(seat), &sight, &library).collect();
        actor.tint = statuses::tint(statuses.iter().copied());
        let body = Figure { feet, radius_m: float(Hero::RADIUS), height_m: float(Hero::HEIGHT) };
        for (pane, ..) in others {
            for &status in &statuses {
                statuses::adorn(&mut private[pane.index], body, status, time.elapsed_secs());
            }
        }
        actor.flash = hurt(hero.hurt_ticks).powi(3) * 0.5;

        actor.roam(time.elapsed_secs() + f32::from(seat.0) * 0.7);
        actor.mix(Clip::Jump, f32::from(hero.air_ticks) / 14.0, f32::from(hero.air_ticks) / 5.0);
        if let Some((clip, progress)) = clip_of_hero(seat, &sight) {
            // A little of the walk stays in an attack, so that the feet do not slide.
            actor.mix(
                clip,
                progress,
                if matches!(clip, Clip::Roll | Clip::Downed) { 1.0 } else { 0.85 },
            );
        }

        let ground = floor.ground_under(feet);
        cast_shadow(&mut sprites, ground, 0.4);
        let color = linear(seat_colour(seat));
        if hero.is_downed() {
            let pulse = (time.elapsed_secs() * 0.9).fract();
            sprites.disc(
                Shape::Ring { thickness: 0.06 },
                ground,
                0.5 + pulse * 1.3,
                light(color * 2.5 * (1.0 - pulse)),
            );
        } else {
            sprites.disc(Shape::Ring { thickness: 0.07 }, ground, 0.55, light(color * 0.7));
        }
    }
}
