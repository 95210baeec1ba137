//! Times the parts of each frame.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    prelude::*,
    render::{
        RenderApp,
        render_resource::PollType,
        renderer::{PendingCommandBuffers, RenderDevice, RenderGraph, RenderGraphSystems},
    },
};
use web_time::Instant;

pub(super) fn plugin(app: &mut App) {
    let clock = Clock::default();
    app.insert_resource(clock.clone()).add_systems(First, end_frame).add_systems(Last, end_game);
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.insert_resource(clock).add_systems(
            RenderGraph,
            (
                encode.after(RenderGraphSystems::Render).before(RenderGraphSystems::Submit),
                wait.in_set(RenderGraphSystems::Finish),
            ),
        );
    }
}

/// The wall time of one frame's parts, which follow one another.
#[derive(Clone, Copy, Default)]
pub(super) struct Times {
    pub frame: Duration,
    /// Reading the match and the devices, posing the scene, and laying out the interface.
    pub game: Duration,
    /// From handing over the commands until the graphics card, or software Vulkan, has drawn them.
    pub drawing: Duration,
}

impl Times {
    /// All that the processor does: the game, and the renderer's work of preparing its commands.
    pub fn main_thread(self) -> Duration {
        self.frame.saturating_sub(self.drawing)
    }
}

/// Shared with the renderer's world.
#[derive(Resource, Clone, Default)]
pub(super) struct Clock(Arc<Mutex<Laps>>);

#[derive(Default)]
struct Laps {
    started: Option<Instant>,
    present: Times,
    /// How far into the frame its commands were ready.
    encoded: Duration,
    last: Times,
}

impl Clock {
    pub fn last_frame(&self) -> Times {
        self.laps().last
    }

    fn laps(&self) -> MutexGuard<'_, Laps> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Laps {
    fn elapsed(&self) -> Duration {
        self.started.map(|started| started.elapsed()).unwrap_or_default()
    }
}

fn end_frame(clock: Res<Clock>) {
    let laps = &mut *clock.laps();
    (laps.last, laps.started) =
        (Times { frame: laps.elapsed(), ..laps.present }, Some(Instant::now()));
}

fn end_game(clock: Res<Clock>) {
    let laps = &mut *clock.laps();
    laps.present.game = laps.elapsed();
}

/// Bevy would leave the end of this work until it submits.
fn encode(clock: Res<Clock>, mut pending: ResMut<PendingCommandBuffers>) {
    let buffers = pending.take();
    pending.push(buffers);
    let laps = &mut *clock.laps();
    laps.encoded = laps.elapsed();
}

/// Otherwise the card's time would hide in the next frame's, where it cannot be told apart.
fn wait(clock: Res<Clock>, device: Res<RenderDevice>) -> Result {
    device.poll(PollType::wait_indefinitely())?;
    let laps = &mut *clock.laps();
    laps.present.drawing = laps.elapsed() - laps.encoded;
    Ok(())
}
