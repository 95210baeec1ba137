//! The controls of somebody who only watches: whose eyes, a free camera, and a replay's clock.

use bevy::prelude::*;

use super::{Action, Aim, Intent};
use crate::{
    Step,
    panes::{Eye, Tripod},
    session::{Part, Player, Replay, Sight, Watching, seated},
    space::{TICK_SECS, facing},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (choose_view, work_replay).in_set(Step::Send))
        .add_systems(Update, fly.run_if(not(resource_exists::<Tripod>)).in_set(Step::Look));
}

/// This watcher's camera has left the hero, and flies freely.
#[derive(Component)]
pub struct Roaming;

fn choose_view(
    mut commands: Commands,
    player: Single<(Entity, &Player, &Intent, Has<Roaming>)>,
    sight: If<Res<Sight>>,
    mut watching: ResMut<Watching>,
) {
    let (entity, player, intent, is_roaming) = *player;
    if player.part != Part::Watches {
        return;
    }
    if intent.tapped.contains(Action::Attack) {
        let seats = seated(&sight.current);
        watching.0 = seats.min_by_key(|&seat| (seat <= player.seat, seat)).unwrap_or(player.seat);
    }
    match (intent.tapped.contains(Action::Use), is_roaming) {
        (true, true) => _ = commands.entity(entity).remove::<Roaming>(),
        (true, false) => _ = commands.entity(entity).insert(Roaming),
        (false, _) => {}
    }
}

fn work_replay(
    player: Single<(&Intent, Has<Roaming>)>,
    mut replay: If<ResMut<Replay>>,
    time: Res<Time>,
) {
    const SPEEDS: (f32, f32) = (0.125, 16.0);
    /// Holding a direction crosses any recording in this long, and a short one sooner.
    const CROSSING_SECS: f32 = 12.0;
    let (intent, is_roaming) = *player;
    replay.is_paused ^= intent.tapped.contains(Action::Jump);
    for (action, factor) in [(Action::Roll, 2.0), (Action::Drink, 0.5)] {
        if intent.tapped.contains(action) {
            replay.speed = (replay.speed * factor).clamp(SPEEDS.0, SPEEDS.1);
        }
    }
    if !is_roaming {
        let frames_per_sec = (replay.span().count() as f32 / CROSSING_SECS).max(8.0 / TICK_SECS);
        replay.skip((intent.walk.x * frames_per_sec * time.delta_secs()).into());
    }
}

fn fly(player: Single<(&Intent, &Aim, &mut Eye), With<Roaming>>, time: Res<Time>) {
    const METRES_PER_SEC: f32 = 8.0;
    let (intent, aim, mut eye) = player.into_inner();
    let rotation = facing(aim.yaw, aim.pitch);
    eye.0.rotation = rotation;
    eye.0.translation +=
        rotation * vec3(intent.walk.x, 0.0, -intent.walk.y) * METRES_PER_SEC * time.delta_secs();
}
