//! The weapon in each player's own hands.

use bevy::prelude::*;
use gloam_art::Clip;
use gloam_sim::{ActionKind, Who};

use super::{Look, Role, Troupe, clip_of_hero, statuses};
use crate::{
    Step,
    effects::Feel,
    library::Library,
    panes::{Eye, InHead, Pane},
    render::Audience,
    session::{Player, Sight},
    space::{ease, float},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Grip>().add_systems(Update, draw.in_set(Step::Draw));
}

/// The vertical field of view that held models are made for.
const MODELLED_FOV_DEGREES: f32 = 62.0;
/// They are also made for a pane at least this wide.
const MODELLED_ASPECT: f32 = 1.5;

/// Drawn smaller than modelled, it leaves more of a fight in view.
const SIZE: f32 = 0.82;

/// How the hands lag behind the view.
#[derive(Component, Default)]
struct Grip {
    trailing: Quat,
    /// How far the weapon has dropped out of the way.
    lowered_m: f32,
}

fn draw(
    sight: If<Res<Sight>>,
    (time, library): (Res<Time>, Res<Library>),
    mut players: Query<(&Player, &Pane, &Eye, &Feel, &mut Grip), InHead>,
    mut troupe: ResMut<Troupe>,
) {
    for (player, pane, Eye(eye), feel, mut grip) in &mut players {
        let hero = sight.current.hero(player.seat);
        let lowered_m = match hero.action.kind() {
            ActionKind::Downed => 1.2,
            ActionKind::Roll | ActionKind::Reviving => 0.22,
            ActionKind::Stagger => 0.1,
            _ => float(hero.vel.z) * 0.3,
        };
        grip.lowered_m = grip.lowered_m.lerp(lowered_m, ease(12.0, &time));
        let trailing = grip.trailing.slerp(eye.rotation, ease(16.0, &time));
        grip.trailing = eye.rotation.rotate_towards(trailing, 0.3);

        // Stretching it across the view undoes the pane's own field of view. It shrinks towards
        // the bottom edge, and more in a narrow pane, so that both hands stay in sight.
        let stretch = (pane.fov() / 2.0).tan() / (MODELLED_FOV_DEGREES.to_radians() / 2.0).tan();
        let fit = (pane.aspect() / MODELLED_ASPECT).min(1.0) * SIZE;
        let tilt = Quat::from_rotation_x(-(1.0 - fit) * pane.fov() * 0.46);
        let placement = Transform {
            translation: eye.translation + eye.down() * grip.lowered_m,
            rotation: eye.rotation.slerp(grip.trailing, 0.22) * tilt,
            scale: Vec2::splat(stretch * fit).extend(1.0),
        };

        let actor = troupe.cast(
            Role::Held(player.seat),
            Look::Held(sight.outfit(player.seat), sight.livery(player.seat)),
            placement,
        );
        actor.audience = Audience::of(pane.shot());
        actor.tint = statuses::tint(statuses::of(Who::Hero(player.seat), &sight, &library));
        let is_modelled = |(clip, _): &(Clip, f32)| {
            actor.model.has_clip(*clip) || matches!(clip, Clip::Finisher | Clip::FinisherWindUp)
        };
        match clip_of_hero(player.seat, &sight).filter(is_modelled) {
            Some((clip, progress)) => actor.play(clip, progress),
            None if feel.salvo > 0.0 => actor.play(Clip::Strike, 1.0 - feel.salvo),
            None if hero.air_ticks > 0 => actor.play(Clip::Idle, time.elapsed_secs() / 2.0),
            None => actor.roam(time.elapsed_secs()),
        }
    }
}
