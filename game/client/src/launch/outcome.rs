//! Carries the match's report out of the app, which is gone by the time that it is printed.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::{diagnostic::FrameCount, prelude::*, window::ExitSystems};
use gloam_play::Gloam;
use rollback::Report;

use crate::session::Session;

/// How the program's run has gone.
#[derive(Resource, Clone, Default)]
pub struct Outcome(Arc<Mutex<Facts>>);

#[derive(Default)]
struct Facts {
    report: Option<Report>,
    refusal: Option<String>,
}

impl Plugin for Outcome {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone()).add_systems(
            Last,
            (log_frame_rate, leave_match).run_if(on_message::<AppExit>).after(ExitSystems),
        );
    }
}

impl Outcome {
    /// Makes the program exit with status 2 and this message.
    pub fn refuse(&self, cause: impl ToString) {
        self.facts().refusal.get_or_insert_with(|| cause.to_string());
    }

    pub(super) fn report(&self) -> Report {
        let Facts { report, refusal } = std::mem::take(&mut *self.facts());
        let mut report = report.unwrap_or_else(Report::empty::<Gloam>);
        refusal.into_iter().for_each(|cause| report.refuse(cause));
        report
    }

    fn facts(&self) -> MutexGuard<'_, Facts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn log_frame_rate(frames: Res<FrameCount>, clock: Res<Time<Real>>) {
    info!("drew {} frames, {:.1} a second", frames.0, frames.0 as f32 / clock.elapsed_secs());
}

/// However the program is ended, the others hear a goodbye and do not have to wait for it.
pub(super) fn leave_match(world: &mut World) {
    if let Some(session) = world.remove_resource::<Session>() {
        world.resource::<Outcome>().facts().report = Some(session.running.finish());
    }
}
