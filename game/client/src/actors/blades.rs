//! The weapons that circle a Siege's heroes.

use bevy::prelude::*;
use gloam_sim::{Mode, blades};

use super::{Look, Role, Set};
use crate::{
    Step,
    render::{Shape, light},
    session::{Sight, in_mode},
    space::{facing, linear, point, radians},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.run_if(in_mode(Mode::Siege)).in_set(Step::Draw));
}

fn draw(sight: Res<Sight>, mut set: Set) {
    let content = &sight.setup.content;
    for (seat, hero) in sight.current.party() {
        let (feet, color) = (sight.feet(seat), linear(sight.colour(seat)) + 0.3);
        for (number, blade) in blades(content, &sight.current, seat).enumerate() {
            let (place, turn) =
                (feet + point(blade.pos - hero.pos), facing(radians(blade.yaw), 0.0));
            let mut items = content.item_rows();
            if let Some((item, _)) = items.find(|(_, row)| row.weapon == Some(blade.weapon)) {
                let placement =
                    Transform { translation: place, rotation: turn, scale: Vec3::splat(1.6) };
                set.troupe.cast(Role::Blade(seat, number), Look::Item(item), placement);
            }
            let middle = place + Vec3::Y * 0.6;
            set.sprites.in_front(|sprites| {
                let ends = [middle + turn * vec3(1.6, 0.0, 0.35), middle];
                sprites.beam(Shape::Streak { tail: 0.0 }, ends, 0.3, light(color * 1.5));
            });
        }
    }
}
