//! The baseline: what stock `bevy_ggrs` needs for its snapshots alone, with no rules at all.

use std::time::Duration;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_ggrs::ggrs::SessionBuilder;
use bevy_ggrs::{GgrsConfig, GgrsPlugin, LocalInputs, ReadInputs, Rollback, RollbackApp, Session};
use rollback::limits::TICK;

use super::bed::ROLLBACK_FRAMES;
use super::time;

type Config = GgrsConfig<u8>;

/// One of an entity's four components, of 12 bytes each.
#[derive(Component, Clone, Copy, Hash)]
struct Part<const N: u8>([u32; 3]);

/// A world of entities in a sync test, whose every tick is one load and eight saves with checksums.
pub struct Stock(App);

impl Stock {
    pub fn new(entities: u32) -> Self {
        let session = (SessionBuilder::<Config>::new().with_num_players(1))
            .map(|builder| builder.with_max_prediction_window(ROLLBACK_FRAMES + 2))
            .and_then(|builder| {
                builder.with_check_distance(ROLLBACK_FRAMES).start_synctest_session()
            });
        let mut app = App::new();
        app.add_plugins(GgrsPlugin::<Config>::default())
            .init_resource::<Time>()
            .init_resource::<Time<Virtual>>()
            .insert_resource(Session::SyncTest(session.expect("the distance fits the window")))
            .add_systems(ReadInputs, |world: &mut World| {
                world.insert_resource(LocalInputs::<Config>([(0, 0)].into()));
            });
        [register::<0>, register::<1>, register::<2>, register::<3>]
            .iter()
            .for_each(|add| add(&mut app));
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        for value in (0..entities).map(|index| [index; 3]) {
            let parts = (Part::<0>(value), Part::<1>(value), Part::<2>(value), Part::<3>(value));
            app.world_mut().spawn((Rollback, parts));
        }
        let mut stock = Self(app);
        // It rolls back only once it has that many frames behind it.
        (0..2 * ROLLBACK_FRAMES).for_each(|_| _ = stock.rollback_frame());
        stock
    }

    pub fn rollback_frame(&mut self) -> Duration {
        self.0.world_mut().resource_mut::<Time>().advance_by(TICK);
        time(|| self.0.update())
    }
}

fn register<const N: u8>(app: &mut App) {
    app.rollback_component_with_copy::<Part<N>>().checksum_component_with_hash::<Part<N>>();
}
