//! Draws the fixtures that move or shine. Their rows say how, so a new row needs nothing here.

use bevy::{ecs::system::SystemParam, prelude::*};
use gloam_art::{Clip, Rgb};
use gloam_sim::{Behaviour, Fixture, FixtureRow, Fx, UseAction, UseTarget, use_target};

use super::Seen;
use crate::{
    Step,
    actors::{Look, Role, Troupe},
    library::Library,
    render::{Lamps, Shape, Sprites, light},
    session::{Floor, Player, Sight},
    space::{float, linear, outward, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

/// The height that a barrier's model is made in.
const MODELLED_HEIGHT_M: f32 = 2.6;
/// How much paler the thing that "use" would work is drawn.
pub(super) const HIGHLIGHT: f32 = 0.05;

/// Where the model goes for each of a fixture's cells. One that fills an opening is stretched to it.
pub(super) fn placements(
    fixture: &Fixture,
    row: &FixtureRow,
) -> impl Iterator<Item = Transform> + use<> {
    let fills_opening = fixture.is_barrier() && row.size.z == Fx::ZERO;
    let stretch = if fills_opening { float(fixture.height) / MODELLED_HEIGHT_M } else { 1.0 };
    let placement = Transform::from_scale(vec3(1.0, stretch, 1.0))
        .looking_to(outward(fixture.facing()), Vec3::Y);
    fixture.parts().map(move |part| placement.with_translation(point(part)))
}

#[derive(SystemParam)]
struct Stage<'w> {
    troupe: ResMut<'w, Troupe>,
    sprites: ResMut<'w, Sprites>,
    lamps: ResMut<'w, Lamps>,
    time: Res<'w, Time>,
}

fn draw(
    floor: Res<Floor>,
    sight: Option<Res<Sight>>,
    seen: Res<Seen>,
    library: Res<Library>,
    players: Query<&Player>,
    mut stage: Stage,
) {
    let (level, content) = (&floor.level, &library.content);
    let at_hand =
        |player: &Player| use_target(content, &sight.as_ref()?.current, level, player.seat);
    let chosen: Vec<UseTarget> = players.iter().filter_map(at_hand).collect();
    for (id, fixture) in level.fixture_ids().zip(&level.fixtures) {
        // These are part of the floor's own stonework.
        if matches!(fixture.behaviour, Behaviour::Fixed | Behaviour::Secret { .. }) {
            continue;
        }
        let (row, ahead) = (content.fixture(fixture.kind), outward(fixture.facing()) * 0.3);
        let pose = sight.as_ref().map_or(0.0, |sight| sight.fixture_pose(id));
        let is_seen = |(_, placement): &(usize, Transform)| {
            [ahead, -ahead].iter().any(|side| seen.contains(placement.translation + *side))
        };
        for (part, mut placement) in placements(fixture, row).enumerate().filter(is_seen) {
            if let Behaviour::Lift { .. } = fixture.behaviour {
                placement.translation.y =
                    float(fixture.pos.z).lerp(float(fixture.target.z), pose) + 0.01;
            }
            let look = Look::Fixture(fixture.kind, level.theme, level.wear);
            let actor = stage.troupe.cast(Role::Fixture(id, part), look, placement);
            actor.flash = if chosen.contains(&UseTarget::Fixture(id)) { HIGHLIGHT } else { 0.0 };
            match fixture.behaviour {
                Behaviour::Pad => actor.play(Clip::Idle, stage.time.elapsed_secs() / 2.0),
                _ => actor.play(Clip::Open, pose),
            }
            let glow = linear(actor.model.glow);
            stage.adorn(row, placement.translation, glow, 1.0 - pose);
        }
    }
}

impl Stage<'_> {
    /// Adds the light that goes with a fixture. `left` runs from 1 to 0 as it is spent.
    fn adorn(&mut self, row: &FixtureRow, base: Vec3, glow: Vec3, left: f32) {
        let (seconds, top) = (self.time.elapsed_secs(), base + Vec3::Y * float(row.size.z));
        match (row.behaviour, &row.action) {
            (Behaviour::Pad, _) => {
                self.sprites.beam(
                    Shape::Shaft,
                    [base, base + Vec3::Y * 2.6],
                    0.75,
                    light(glow * 0.4),
                );
                for ring in [0.0, 0.33, 0.67] {
                    let rise = (seconds * 0.7 + ring).fract();
                    let color = light(glow * 2.0 * (1.0 - rise));
                    self.sprites.disc(
                        Shape::Ring { thickness: 0.06 },
                        top + Vec3::Y * rise * 1.3,
                        0.8 - rise * 0.25,
                        color,
                    );
                }
            }
            _ if left <= 0.0 => {}
            (Behaviour::Laser { .. }, _) => {
                self.lamps.shine(base + Vec3::Y * 1.3, 4.5, glow * 0.8 * left);
            }
            // Shrines share a model, so each shows its blessing by its map colour.
            (_, UseAction::Bless(_)) => {
                let (color, orb) = (
                    linear(Rgb(row.map_colour)) * left,
                    top + Vec3::Y * (0.3 + (seconds * 1.7).sin() * 0.05),
                );
                self.sprites.glow(orb, 0.9, color * 1.5);
                self.sprites.disc(Shape::Ring { thickness: 0.04 }, base, 1.0, light(color));
                self.lamps.shine(orb, 5.5, color * 1.3);
            }
            _ => {}
        }
    }
}
