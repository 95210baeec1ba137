//! Draws everything that moves: monsters, allies, heroes, held weapons, projectiles, zones and loot.

mod blades;
mod flinch;
mod held;
mod heroes;
mod horde;
mod looks;
mod loot;
mod monsters;
mod projectiles;
mod spoils;
mod statuses;
mod throng;
mod troupe;
pub mod warnings;
mod zones;

use bevy::{ecs::system::SystemParam, prelude::*};
use gloam_art::Clip;
use gloam_sim::{Action, ActionKind, Attack, HURT_TICKS, Seat};

pub use self::{
    looks::{Look, Role},
    throng::{MirrorTime, Throng},
    troupe::Troupe,
};
use crate::{
    library::Library,
    render::{Lamps, Shape, Sprites, paint},
    session::{Floor, Sight},
    world::Seen,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        troupe::plugin,
        flinch::plugin,
        throng::plugin,
        horde::plugin,
        monsters::plugin,
        heroes::plugin,
        held::plugin,
        projectiles::plugin,
        zones::plugin,
        loot::plugin,
        spoils::plugin,
        blades::plugin,
    ));
}

/// All that it takes to put something on the floor for one frame.
#[derive(SystemParam)]
pub struct Set<'w> {
    pub troupe: ResMut<'w, Troupe>,
    pub sprites: ResMut<'w, Sprites>,
    pub lamps: ResMut<'w, Lamps>,
    pub floor: Res<'w, Floor>,
    pub seen: Res<'w, Seen>,
    pub library: Res<'w, Library>,
    pub time: Res<'w, Time>,
}

/// The clip that shows an action, and how far through it is. `None` for standing or walking.
fn clip_of(
    action: Action,
    [strike_ticks, recover_ticks]: [u16; 2],
    sight: &Sight,
) -> Option<(Clip, f32)> {
    let ticks = sight.ticks_into(action);
    let progress = sight.progress(action);
    let swing_ticks = f32::from(strike_ticks + recover_ticks).max(1.0);
    // Haste shortens each part of a swing, so each is measured by its own progress.
    let blow = f32::from(strike_ticks) / swing_ticks;
    Some(match action.kind() {
        ActionKind::Idle | ActionKind::Asleep => return None,
        ActionKind::WindUp => (Clip::WindUp, progress),
        ActionKind::Strike => (Clip::Strike, blow * progress),
        ActionKind::Recover => (Clip::Strike, blow.lerp(1.0, progress)),
        ActionKind::Stagger | ActionKind::Waking => (Clip::Hit, progress),
        ActionKind::Dying => (Clip::Death, (progress * 1.4).max(ticks / 45.0)),
        ActionKind::Roll => (Clip::Roll, progress),
        ActionKind::Block | ActionKind::Reviving | ActionKind::Dash => (Clip::Block, ticks / 5.0),
        ActionKind::Drink => (Clip::Drink, progress),
        ActionKind::Cast => (Clip::Cast, progress),
        ActionKind::Downed => (Clip::Downed, ticks / 120.0),
    })
}

/// The same for a hero, whose finishers and reloads have clips too.
fn clip_of_hero(seat: Seat, sight: &Sight) -> Option<(Clip, f32)> {
    let (content, hero) = (&sight.setup.content, sight.current.hero(seat));
    let weapon = content.weapon(hero.weapon);
    let Attack { strike_ticks, recover_ticks, .. } = weapon.attack;
    let is_finisher = weapon.handling.is_finisher(hero.counts.attacks);
    let acting = clip_of(hero.action, [strike_ticks, recover_ticks], sight);
    let acting = acting
        .map(|(clip, progress)| (if is_finisher { clip.finishing() } else { clip }, progress));
    acting.or_else(|| hero.is_reloading().then(|| (Clip::Reload, sight.progress(hero.reload))))
}

/// From 1 at the moment of a hit to 0 when it has worn off.
fn hurt(hurt_ticks: u8) -> f32 {
    f32::from(hurt_ticks) / f32::from(HURT_TICKS)
}

/// A soft dark disc, which ties a body to the ground under it.
pub fn cast_shadow(sprites: &mut Sprites, ground: Vec3, radius_m: f32) {
    sprites.disc(Shape::Shadow, ground, radius_m * 1.6, paint(Vec3::ZERO, 0.65));
}
