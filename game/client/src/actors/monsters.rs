//! Monsters: their poses, shadows, health bars and warnings.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{ActionKind, Monster, MonsterRow};

use super::{Look, Role, Troupe, cast_shadow, clip_of, hurt, warnings};
use crate::{
    Step,
    panes::Tripod,
    render::{Lamps, Shape, Sprites, paint},
    session::{Floor, Sight},
    space::{between, facing, float, point},
    world::Seen,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

fn draw(
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    (seen, tripod): (Res<Seen>, Option<Res<Tripod>>),
    time: Res<Time>,
    mut troupe: ResMut<Troupe>,
    mut sprites: ResMut<Sprites>,
    mut lamps: ResMut<Lamps>,
) {
    for monster in sight.current.monsters.iter().filter(|monster| seen.contains(point(monster.pos)))
    {
        let row = sight.setup.content.monster(monster.kind);
        let earlier = &sight.previous.monsters;
        let before = earlier.row_of(monster.id).map_or(monster, |at| earlier.get(at));
        let feet = troupe.ease_to(
            Role::Monster(monster.id),
            sight.glide(before.pos, monster.pos),
            point(monster.vel),
            &time,
        );
        let rotation = facing(between(before.facing, monster.facing, sight.blend), 0.0);
        let progress = sight.progress(monster.action);

        // A body sinks away in the last moments before the rules remove it.
        let remains =
            if monster.is_alive() { 1.0 } else { ((1.0 - progress) * 5.0).clamp(0.01, 1.0) };
        let placement = Transform { translation: feet, rotation, scale: vec3(1.0, remains, 1.0) };
        let actor = troupe.cast(Role::Monster(monster.id), Look::Monster(monster.kind), placement);
        match clip_of(monster.action, &row.attack, &sight) {
            Some((clip, progress)) => actor.play(clip, progress),
            None => {
                let pace = if monster.is_asleep() { 0.5 } else { 1.0 };
                actor.roam(time.elapsed_secs() * pace + (monster.id.0 % 97) as f32 * 0.37);
                actor.mix(
                    Clip::Hit,
                    1.0 - hurt(monster.hurt_ticks),
                    hurt(monster.hurt_ticks) * 1.5,
                );
            }
        }
        actor.flash = hurt(monster.hurt_ticks).powi(3) * 0.5;

        let ground = floor.ground_under(feet);
        cast_shadow(&mut sprites, ground, float(row.radius) * remains);
        if tripod.is_none() {
            draw_health(&mut sprites, &monster, row, feet);
        }
        if monster.action.is(ActionKind::WindUp) {
            warnings::draw(&mut sprites, row.attack.shape, ground, rotation, progress);
            let ahead =
                feet + rotation * vec3(0.0, float(row.height) * 0.6, -float(row.radius) - 0.5);
            lamps.shine(ahead, 2.0 + float(row.radius) * 2.0, warnings::DANGER * progress * 1.6);
        }
    }
}

fn draw_health(sprites: &mut Sprites, monster: &Monster, row: &MonsterRow, feet: Vec3) {
    if monster.is_alive() && monster.health < monster.max_health {
        let half_size = vec2(0.14 + float(row.radius) * 0.5, 0.036);
        let bar = Shape::Bar {
            fill: monster.health as f32 / monster.max_health as f32,
            aspect: half_size.x / half_size.y,
        };
        let above = feet + Vec3::Y * (float(row.height) + 0.25);
        sprites.billboard(bar, above, half_size, paint(vec3(1.0, 0.05, 0.04), 0.9));
    }
}
