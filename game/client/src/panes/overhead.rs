//! The camera that follows a hero from above, which is how a Siege is seen unless a player says.

use bevy::prelude::*;
use gloam_sim::Mode;

use super::{Eye, Pane};
use crate::{
    Step,
    controls::{Action, Devices, InMenu, Intent, Roaming, Strokes},
    effects::Feel,
    preferences::Preferences,
    session::{Player, Sight, in_mode},
    space::ease,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        ((choose, frame).chain().in_set(Step::Arrange), (zoom, follow).chain().in_set(Step::Look))
            .run_if(in_mode(Mode::Siege)),
    );
}

/// How far down it looks. North is always up the pane.
const PITCH_DEGREES: f32 = 56.0;
/// Narrow, so that what is near the camera is hardly larger than what is far.
const FOV_DEGREES: f32 = 36.0;
/// A pane narrower than this sees more from top to bottom, and no less across.
const LEAST_ASPECT: f32 = 1.4;
/// The nearest, the usual and the furthest.
const DISTANCES_M: [f32; 3] = [18.0, 32.0, 46.0];

/// This player sees their hero from above.
#[derive(Component)]
pub struct Overhead {
    /// The ground in the middle of the pane, which trails the hero a little.
    focus: Option<Vec3>,
    distance_m: f32,
    wanted_m: f32,
}

impl Default for Overhead {
    fn default() -> Self {
        Self { focus: None, distance_m: DISTANCES_M[1], wanted_m: DISTANCES_M[1] }
    }
}

/// Goes from a hero's eyes to above them, or back.
pub fn change_view(mut player: EntityWorldMut) {
    if player.take::<Overhead>().is_none() {
        player.insert(Overhead::default());
    }
}

/// Weapons reload by themselves in a Siege, which frees that button.
fn choose(
    mut commands: Commands,
    sight: Res<Sight>,
    players: Query<(Entity, Ref<Player>, &Intent)>,
) {
    for (entity, player, intent) in players.iter().filter(|(_, it, _)| !sight.is_master(it.seat)) {
        if player.is_added() || intent.tapped.contains(Action::Reload) {
            commands.entity(entity).queue(change_view);
        }
    }
}

fn frame(sight: Res<Sight>, mut players: Query<(&Player, &mut Pane, Has<Overhead>, Has<Roaming>)>) {
    for (player, mut pane, is_overhead, is_roaming) in &mut players {
        if !sight.is_master(player.seat) {
            let widening = (LEAST_ASPECT / pane.aspect()).clamp(1.0, 2.0);
            let fov = 2.0 * ((FOV_DEGREES.to_radians() / 2.0).tan() * widening).atan();
            pane.overhead_fov = (is_overhead && !is_roaming).then_some(fov);
        }
    }
}

fn zoom(strokes: Res<Strokes>, mut players: Query<(&Devices, &mut Overhead), Without<InMenu>>) {
    const PER_LINE: f32 = 1.1;
    for (_, mut overhead) in players.iter_mut().filter(|(devices, _)| devices.desk) {
        let wanted_m = overhead.wanted_m * PER_LINE.powi(strokes.wheel_lines);
        overhead.wanted_m = wanted_m.clamp(DISTANCES_M[0], DISTANCES_M[2]);
    }
}

fn follow(
    (sight, time, preferences): (Res<Sight>, Res<Time>, Res<Preferences>),
    mut players: Query<(&Player, &Feel, &mut Overhead, &mut Eye), Without<Roaming>>,
) {
    const LEAP_M: f32 = 12.0;
    let rotation = Quat::from_rotation_x(-PITCH_DEGREES.to_radians());
    for (player, feel, mut overhead, mut eye) in &mut players {
        let chest = sight.feet(player.seat) + Vec3::Y;
        let before = overhead.focus.filter(|focus| focus.distance(chest) < LEAP_M);
        let focus = before.map_or(chest, |focus| focus.lerp(chest, ease(9.0, &time)));
        overhead.focus = Some(focus);
        overhead.distance_m = overhead.distance_m.lerp(overhead.wanted_m, ease(10.0, &time));
        let offset = feel.tremor(time.elapsed_secs()).xy() * 0.15 * preferences.shake();
        let translation = focus + rotation * offset.extend(overhead.distance_m);
        eye.0 = Transform { translation, rotation, ..default() };
    }
}
