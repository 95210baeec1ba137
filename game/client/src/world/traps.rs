//! Traps, and the ground that each is about to strike. Only the Master sees one that is concealed.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{Menace, Trap, TrapPhase, TrapState};

use crate::{
    Step,
    actors::{
        Look, Role, Set,
        warnings::{self, DANGER},
    },
    master::Master,
    panes::Pane,
    render::{Audience, PrivateSprites, Shape, light},
    session::Sight,
    space::{CELL_M, float, outward, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (draw, draw_concealed).in_set(Step::Draw));
}

const STRIKE_TICKS: f32 = 40.0;
/// The Master's sign for a trap that no hero sees.
const SECRET: Vec3 = vec3(0.2, 0.8, 1.0);

fn draw(sight: If<Res<Sight>>, mut set: Set) {
    let level = set.floor.level.clone();
    for (index, (trap, state)) in level.traps.iter().zip(sight.current.traps.iter()).enumerate() {
        draw_one(Role::Trap(index), trap, &state, &sight, &mut set);
    }
    for snare in sight.current.siege.set_snares().filter(|snare| !snare.is_concealed()) {
        draw_one(Role::Snare(snare.order), &snare.trap(), &snare.works, &sight, &mut set);
    }
}

fn draw_concealed(
    sight: If<Res<Sight>>,
    masters: Query<&Pane, With<Master>>,
    (mut set, mut private): (Set, ResMut<PrivateSprites>),
) {
    let Some(pane) = masters.iter().next() else { return };
    for snare in sight.current.siege.set_snares().filter(|snare| snare.is_concealed()) {
        let trap = snare.trap();
        let actor =
            set.troupe.cast(Role::Snare(snare.order), Look::Trap(trap.kind), placement(&trap));
        actor.audience = Audience::of(pane.shot());
        private[pane.index].in_front(|sprites| {
            sprites.disc(
                Shape::Ring { thickness: 0.1 },
                point(trap.pos),
                CELL_M * 0.7,
                light(SECRET),
            );
        });
    }
}

fn placement(trap: &Trap) -> Transform {
    Transform::from_translation(point(trap.pos)).looking_to(outward(trap.facing), Vec3::Y)
}

fn draw_one(role: Role, trap: &Trap, state: &TrapState, sight: &Sight, set: &mut Set) {
    let (row, base) = (sight.setup.content.trap(trap.kind), point(trap.pos));
    let ticks = f32::from(state.ticks) + sight.blend;
    let progress = ticks / f32::from(row.windup_ticks.max(1));
    if state.phase() == TrapPhase::WindingUp {
        match row.menace {
            Menace::Circle(radius) => {
                warnings::circle(&mut set.sprites, base, float(radius), progress, DANGER);
            }
            Menace::Lane(length) => {
                let line = outward(trap.facing) * float(length);
                warnings::lane(&mut set.sprites, base, line, CELL_M, progress);
            }
        }
    }
    if !set.seen.contains(base) {
        return;
    }
    let actor = set.troupe.cast(role, Look::Trap(trap.kind), placement(trap));
    match state.phase() {
        TrapPhase::Ready => {
            actor.play(Clip::Idle, set.time.elapsed_secs() / 2.0);
            let ring = Shape::Ring { thickness: 0.03 };
            set.sprites.disc(ring, base, CELL_M * 0.55, light(DANGER * 0.5));
        }
        TrapPhase::WindingUp => actor.play(Clip::WindUp, progress),
        TrapPhase::Resetting => actor.play(Clip::Strike, ticks / STRIKE_TICKS),
        TrapPhase::Spent => {
            actor.play(Clip::Strike, ticks / STRIKE_TICKS);
            actor.tint = vec4(0.03, 0.03, 0.03, 0.9);
        }
    }
}
