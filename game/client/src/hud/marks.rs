//! Lights the places that players point out.

use bevy::prelude::*;

use crate::{
    Step,
    render::{Shape, Sprites, light},
    session::News,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, light_marks.in_set(Step::Draw));
}

const COLOR: Vec3 = vec3(2.0, 1.3, 0.3);

fn light_marks(news: Res<News>, mut sprites: ResMut<Sprites>) {
    for mark in &news.markers {
        let pulse = mark.age_secs.fract();
        sprites.glow(mark.place, 0.7, COLOR);
        sprites.billboard(
            Shape::Ring { thickness: 0.1 },
            mark.place,
            Vec2::splat(0.2 + pulse * 0.5),
            light(COLOR * (1.0 - pulse)),
        );
    }
}
