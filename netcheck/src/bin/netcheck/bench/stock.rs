//! The baseline: what stock `bevy_ggrs` needs for its snapshots alone, with no rules at all.

use std::time::Duration;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy_ggrs::{
    ConfirmedFrameCount, GgrsConfig, GgrsPlugin, LoadWorld, Rollback, RollbackApp,
    RollbackFrameCount, SaveWorld,
};

use super::rules::ROLLBACK_FRAMES;
use super::time;

/// One of an entity's four components, of 12 bytes each.
#[derive(Component, Clone, Copy, Hash)]
struct Part<const N: u8>([u32; 3]);

/// A world of entities that are rolled back in the usual way.
pub struct Stock {
    app: App,
    frame: i32,
}

impl Stock {
    pub fn new(entities: u32) -> Self {
        let mut app = App::new();
        app.add_plugins(GgrsPlugin::<GgrsConfig<u8>>::default());
        register::<0>(&mut app);
        register::<1>(&mut app);
        register::<2>(&mut app);
        register::<3>(&mut app);
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        for value in (0..entities).map(|index| [index; 3]) {
            let parts = (Part::<0>(value), Part::<1>(value), Part::<2>(value), Part::<3>(value));
            app.world_mut().spawn((Rollback, parts));
        }
        app.world_mut().flush();
        app.world_mut().run_schedule(SaveWorld);
        Self { app, frame: 0 }
    }

    /// One load, and then a save with its checksum for each frame of the rollback.
    pub fn rollback_frame(&mut self) -> Duration {
        let (world, base) = (self.app.world_mut(), self.frame);
        self.frame += 1;
        world.insert_resource(ConfirmedFrameCount(base));
        time(|| {
            world.insert_resource(RollbackFrameCount(base));
            world.run_schedule(LoadWorld);
            for frame in 1..=ROLLBACK_FRAMES {
                world.insert_resource(RollbackFrameCount(base + frame as i32));
                world.run_schedule(SaveWorld);
            }
        })
    }
}

fn register<const N: u8>(app: &mut App) {
    app.rollback_component_with_copy::<Part<N>>().checksum_component_with_hash::<Part<N>>();
}
