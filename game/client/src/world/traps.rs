//! Traps, and the ground that each is about to strike.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{Menace, TrapPhase};

use crate::{
    Step,
    actors::{
        Look, Role, Set,
        warnings::{self, DANGER},
    },
    render::{Shape, light},
    session::Sight,
    space::{CELL_M, float, outward, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Draw));
}

const STRIKE_TICKS: f32 = 40.0;

fn draw(sight: If<Res<Sight>>, mut set: Set) {
    let level = set.floor.level.clone();
    for (index, (trap, state)) in level.traps.iter().zip(sight.current.traps.iter()).enumerate() {
        let (row, base, ahead) =
            (sight.setup.content.trap(trap.kind), point(trap.pos), outward(trap.facing));
        let ticks = f32::from(state.ticks) + sight.blend;
        let progress = ticks / f32::from(row.windup_ticks.max(1));
        if state.phase() == TrapPhase::WindingUp {
            match row.menace {
                Menace::Circle(radius) => {
                    warnings::circle(&mut set.sprites, base, float(radius), progress, DANGER);
                }
                Menace::Lane(length) => {
                    warnings::lane(&mut set.sprites, base, ahead * float(length), CELL_M, progress);
                }
            }
        }
        if !set.seen.contains(base) {
            continue;
        }
        let placement = Transform::from_translation(base).looking_to(ahead, Vec3::Y);
        let actor = set.troupe.cast(Role::Trap(index), Look::Trap(trap.kind), placement);
        match state.phase() {
            TrapPhase::Ready => {
                actor.play(Clip::Idle, set.time.elapsed_secs() / 2.0);
                set.sprites.disc(
                    Shape::Ring { thickness: 0.03 },
                    base,
                    CELL_M * 0.55,
                    light(DANGER * 0.5),
                );
            }
            TrapPhase::WindingUp => actor.play(Clip::WindUp, progress),
            TrapPhase::Resetting => actor.play(Clip::Strike, ticks / STRIKE_TICKS),
            TrapPhase::Spent => {
                actor.play(Clip::Strike, ticks / STRIKE_TICKS);
                actor.tint = vec4(0.03, 0.03, 0.03, 0.9);
            }
        }
    }
}
