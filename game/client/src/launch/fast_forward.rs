//! Hurries a match that nobody is watching to its last frame, drawing only the end.
//!
//! Time is stepped, so the same options always give the same picture.

use std::time::Duration;

use bevy::{camera::CameraUpdateSystems, prelude::*, time::TimeUpdateStrategy};
use rollback::{Frame, limits::TICK};

use crate::{
    session::{Floor, Session, Sight},
    world::Shown,
};

#[derive(Resource, Clone, Copy)]
pub(super) struct FastForward {
    pub last_frame: Frame,
    /// Whether each of the last ticks is drawn, to be timed.
    pub is_timed: bool,
}

impl Plugin for FastForward {
    fn build(&self, app: &mut App) {
        app.insert_resource(*self)
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .add_systems(PostUpdate, (pace, rest_cameras.before(CameraUpdateSystems)));
    }
}

/// Ticks in one stride. Bevy's clock takes no longer step than a quarter of a second.
const STRIDE_TICKS: Frame = 15;
/// The last ticks are taken one at a time, so that poses and sparks are as a player sees them.
const CAREFUL_TICKS: Frame = 120;

fn pace(
    goal: Res<FastForward>,
    (session, sight): (If<Res<Session>>, Option<Res<Sight>>),
    (floor, shown): (Res<Floor>, Res<Shown>),
    mut strategy: ResMut<TimeUpdateStrategy>,
) {
    let ticks = match shown.is(&floor.id) {
        false => Frame::from(sight.is_none()),
        true if goal.is_near(&session) => 1,
        true => STRIDE_TICKS,
    };
    *strategy = TimeUpdateStrategy::ManualDuration(TICK * ticks);
}

/// The screenshot pauses the clock when it is ready.
fn rest_cameras(
    (goal, session): (Res<FastForward>, Option<Res<Session>>),
    clock: Res<Time<Virtual>>,
    mut cameras: Query<&mut Camera>,
) {
    let is_timing = goal.is_timed && session.is_some_and(|session| goal.is_near(&session));
    cameras.iter_mut().for_each(|mut camera| camera.is_active = is_timing || clock.is_paused());
}

impl FastForward {
    fn is_near(&self, session: &Session) -> bool {
        session.status.frame + CAREFUL_TICKS >= self.last_frame
    }
}
