//! Draws everything that moves: monsters, heroes, held weapons, projectiles and drops.

mod held;
mod heroes;
mod items;
mod monsters;
mod troupe;
mod warnings;

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{Action, ActionKind, Attack, HURT_TICKS};

pub use self::troupe::{Look, Role, Troupe};
use crate::{
    render::{Shape, Sprites, paint},
    session::Sight,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        troupe::plugin,
        monsters::plugin,
        heroes::plugin,
        held::plugin,
        items::plugin,
    ));
}

/// The clip that shows an action, and how far through it is. `None` for standing or walking.
fn clip_of(action: Action, attack: &Attack, sight: &Sight) -> Option<(Clip, f32)> {
    let ticks = sight.ticks_into(action);
    let progress = sight.progress(action);
    let swing_ticks = f32::from(attack.strike_ticks + attack.recover_ticks).max(1.0);
    Some(match action.kind() {
        ActionKind::Idle | ActionKind::Asleep => return None,
        ActionKind::WindUp => (Clip::WindUp, progress),
        ActionKind::Strike => (Clip::Strike, ticks / swing_ticks),
        ActionKind::Recover => {
            (Clip::Strike, (f32::from(attack.strike_ticks) + ticks) / swing_ticks)
        }
        ActionKind::Stagger | ActionKind::Waking => (Clip::Hit, progress),
        ActionKind::Dying => (Clip::Death, progress * 1.4),
        ActionKind::Roll => (Clip::Roll, progress),
        ActionKind::Block | ActionKind::Reviving => (Clip::Block, ticks / 5.0),
        ActionKind::Drink => (Clip::Drink, progress),
        ActionKind::Downed => (Clip::Downed, ticks / 120.0),
    })
}

/// From 1 at the moment of a hit to 0 when it has worn off.
fn hurt(hurt_ticks: u8) -> f32 {
    f32::from(hurt_ticks) / f32::from(HURT_TICKS)
}

/// A soft dark disc, which ties a body to the ground under it.
pub fn cast_shadow(sprites: &mut Sprites, ground: Vec3, radius_m: f32) {
    sprites.disc(Shape::Shadow, ground, radius_m * 1.6, paint(Vec3::ZERO, 0.65));
}
