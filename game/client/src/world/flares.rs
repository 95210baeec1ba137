//! A floor's standing lights, and the halos, flames and embers that are drawn at them.

use bevy::prelude::*;
use gloam_art::{Skyline, Theme};
use gloam_sim::{Level, Marked, Span, Surface};

use super::{
    Seen, Shown,
    exit::EXIT_COLOR,
    siege::{GATE_COLOR, SPRING_COLOR},
};
use crate::{
    Step,
    panes::Pane,
    render::{PrivateSprites, Shape, Sprites, light},
    session::Floor,
    space::{float, linear, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, draw_lava_embers).in_set(Step::Draw));
}

pub(super) const LAVA_COLOR: Vec3 = vec3(1.0, 0.23, 0.035);

/// Something that stands still and gives light.
#[derive(Clone, Copy)]
pub(super) struct Flare {
    pub place: Vec3,
    pub reach_m: f32,
    color: Vec3,
    strength: f32,
    source: Source,
}

/// What is drawn at a light.
#[derive(Clone, Copy)]
enum Source {
    Halo {
        radius_m: f32,
    },
    /// A flame, which throws up embers.
    Fire,
    /// A shaft from a roof down to a floor.
    Shaft {
        heights_m: [f32; 2],
    },
    /// Nothing is drawn.
    Sky,
}

impl Flare {
    /// One of the lights that a floor is lit by.
    pub fn lamp(place: Vec3, theme: &Theme) -> Self {
        Self {
            place,
            reach_m: 8.5,
            color: linear(theme.torch),
            strength: 7.0,
            source: if theme.flames { Source::Fire } else { Source::Halo { radius_m: 1.2 } },
        }
    }

    /// A candle, a screen or a crystal.
    pub fn glimmer(place: Vec3, color: Vec3) -> Self {
        Self { place, reach_m: 4.5, color, strength: 1.7, source: Source::Halo { radius_m: 0.5 } }
    }

    /// Pale light from overhead, for the middle of a space that is too wide for its lamps.
    pub fn skylight(span: &Span, theme: &Theme) -> Self {
        let heights_m = [span.ceiling, span.floor].map(float);
        let place = point(span.middle()).with_y(heights_m[0].min(heights_m[1] + 4.0) - 0.7);
        let color =
            linear(theme.ambient).normalize_or_zero().lerp(linear(theme.torch), 0.45) + 0.15;
        // Under the open sky there is no hole for a shaft to come from.
        let source = if Skyline::is_over(span) { Source::Sky } else { Source::Shaft { heights_m } };
        Self { place, reach_m: 11.0, color, strength: 9.0, source }
    }

    /// The light of a floor's exit, or on a battlefield that of its gates and springs.
    pub fn landmarks(level: &Level) -> Vec<Self> {
        let marked = level.marks.iter().filter_map(|mark| match mark.what {
            Marked::Gate => Some(Self::beacon(mark.pos, GATE_COLOR)),
            Marked::Spring => Some(Self::beacon(mark.pos, SPRING_COLOR)),
            _ => None,
        });
        marked.chain(level.marks.is_empty().then(|| Self::beacon(level.exit, EXIT_COLOR))).collect()
    }

    fn beacon(ground: gloam_sim::Vec3, color: Vec3) -> Self {
        Self { reach_m: 10.0, strength: 5.0, ..Self::glimmer(point(ground) + Vec3::Y * 1.4, color) }
    }

    pub fn is_shaft(&self) -> bool {
        matches!(self.source, Source::Shaft { .. })
    }

    pub fn light(&self) -> Vec3 {
        self.color * self.strength
    }
}

fn draw(
    (shown, seen, time): (Res<Shown>, Res<Seen>, Res<Time>),
    panes: Query<&Pane>,
    (mut sprites, mut private): (ResMut<Sprites>, ResMut<PrivateSprites>),
) {
    for (index, flare) in
        shown.flares.iter().enumerate().filter(|(_, flare)| seen.contains(flare.place))
    {
        let (&Flare { place, color, source, .. }, seed) = (flare, index as f32 * 1.618);
        let seconds = time.elapsed_secs() + seed;
        match source {
            Source::Sky => {}
            Source::Halo { radius_m } => sprites.glow(place, radius_m, color * 0.25),
            Source::Fire => {
                let flicker = 1.0 + 0.08 * (seconds * 9.0).sin() + 0.05 * (seconds * 17.0).sin();
                sprites.glow(place, 1.2 * flicker, color * 0.3);
                let flame = [-0.16, 0.46].map(|height_m| place + Vec3::Y * height_m);
                sprites.beam(Shape::Flame { seed }, flame, 0.2, (color * 3.2).extend(0.9));
                for ember in 0..3_u8 {
                    draw_ember(
                        &mut sprites,
                        place,
                        seconds * 0.55 + f32::from(ember) * 7.33,
                        1.0,
                        color,
                    );
                }
            }
            Source::Shaft { heights_m } => {
                let ends = heights_m.map(|height_m| place.with_y(height_m));
                // From above there is no roof for it to come through.
                for pane in panes.iter().filter(|pane| !pane.is_overhead()) {
                    private[pane.index].beam(Shape::Shaft, ends, 0.8, light(color * 0.16));
                    private[pane.index].glow(ends[0], 1.0, color * 0.9);
                }
            }
        }
    }
}

fn draw_lava_embers(
    floor: Res<Floor>,
    seen: Res<Seen>,
    time: Res<Time>,
    mut sprites: ResMut<Sprites>,
) {
    let lava = floor.level.spans.iter().filter(|span| span.surface == Surface::Lava);
    for (index, place) in
        lava.map(|span| point(span.middle())).enumerate().filter(|(_, place)| seen.contains(*place))
    {
        draw_ember(
            &mut sprites,
            place,
            time.elapsed_secs() * 0.22 + index as f32 * 1.618,
            3.5,
            LAVA_COLOR,
        );
    }
}

/// A spark that rises once, by another path, for each whole number of `flight`.
fn draw_ember(sprites: &mut Sprites, from: Vec3, flight: f32, height_m: f32, color: Vec3) {
    let (rise, wander) = (flight.fract(), flight.floor() * 2.4);
    let drift =
        vec3((wander + rise * 4.0).sin() * 0.2, 1.0, (wander * 1.3 + rise * 3.0).cos() * 0.2);
    let half_size = Vec2::splat(0.008 + height_m * 0.005);
    sprites.billboard(
        Shape::Chip,
        from + drift * rise * height_m,
        half_size,
        light(color * 6.0 * (1.0 - rise)),
    );
}
