//! Patches of ground that act on those in them. Red marks the ones that harm a pane's hero.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{Effects, Who, Zone, are_rivals};

use super::{
    Look, Role, Set,
    warnings::{self, DANGER},
};
use crate::{
    Step,
    panes::Pane,
    render::{PrivateSprites, Shape, Sprites, light},
    session::{Player, Sight},
    space::{float, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, zones.in_set(Step::Draw));
}

/// It grows in, and shrinks away, over this many ticks.
const FADE_TICKS: f32 = 10.0;

fn zones(
    sight: If<Res<Sight>>,
    players: Query<(&Player, &Pane)>,
    (mut set, mut private): (Set, ResMut<PrivateSprites>),
) {
    for zone in sight.current.zones.iter() {
        if set.seen.contains(point(zone.pos)) {
            let drawn = draw(&zone, &sight, &mut set);
            for (player, pane) in &players {
                let is_rivals =
                    are_rivals(&sight.current, Who::Hero(player.seat), zone.cause.by.who());
                let helps = sight.setup.content.zone(zone.kind).helps;
                outline(
                    &mut private[pane.index],
                    drawn,
                    (zone.is_hostile() || is_rivals) && !helps,
                );
            }
        }
    }
}

/// What is drawn round a zone, in a colour that depends on who looks.
#[derive(Clone, Copy)]
struct Outline {
    ground: Vec3,
    radius_m: f32,
    color: Vec3,
    /// How far it has grown in, or for a blast how near it is to going off.
    share: f32,
    is_blast: bool,
}

fn draw(zone: &Zone, sight: &Sight, set: &mut Set) -> Outline {
    let row = sight.setup.content.zone(zone.kind);
    let (ground, radius_m) =
        (set.floor.ground_under(point(zone.pos) + Vec3::Y * 0.1), float(zone.radius));
    let (age_ticks, life_ticks) =
        (f32::from(zone.ticks) + sight.blend, f32::from(zone.length).max(1.0));
    let color = set.library.colour_of(row.element);
    if row.pulse == Effects::NONE && !row.is_trap {
        return Outline { ground, radius_m, color, share: age_ticks / life_ticks, is_blast: true };
    }

    let grown = (age_ticks.min(life_ticks - age_ticks) / FADE_TICKS).clamp(0.01, 1.0);
    let placement = Transform::from_translation(ground).with_scale(vec3(radius_m, grown, radius_m));
    let seconds = set.time.elapsed_secs() + (zone.id % 16) as f32 / 8.0;
    set.troupe
        .cast(Role::Zone(zone.id), Look::Zone(zone.kind), placement)
        .play(Clip::Idle, seconds / 2.0);
    set.sprites.disc(Shape::Shadow, ground, radius_m * 1.15, light(color * 0.2 * grown));
    set.lamps.shine(ground + Vec3::Y * 0.6, radius_m + 1.5, color * 0.7 * grown);
    Outline { ground, radius_m, color, share: grown, is_blast: false }
}

fn outline(sprites: &mut Sprites, drawn: Outline, is_threat: bool) {
    let Outline { ground, radius_m, color, share, is_blast } = drawn;
    if is_blast {
        let ink = if is_threat { DANGER } else { vec3(0.25, 0.5, 0.9) };
        return warnings::circle(sprites, ground, radius_m, share, ink);
    }
    let (rim, thickness_m) = if is_threat { (DANGER * 2.5, 0.07) } else { (color * 0.8, 0.04) };
    let ring = Shape::Ring { thickness: thickness_m / radius_m };
    sprites.disc(ring, ground, radius_m, light(rim * share));
}
