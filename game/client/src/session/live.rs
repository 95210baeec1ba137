//! A match that is being played.

use bevy::prelude::*;
use gloam_play::{Part, Plan, PlayError, Running, View};
use gloam_sim::{ClassKind, SEATS, Stage};
use rollback::{Cue, Frame, Report, Status, transport::Transport};

use super::{Cancelled, Names, Played, Route, Sight};
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Leave>()
        .add_message::<Ended>()
        .add_systems(Update, (observe, wind_up).chain().in_set(Step::Observe));
}

/// Asks to leave the match, or to stop watching.
#[derive(Message)]
pub struct Leave;

/// A match from the menu is gone, or has given way to an invitation.
#[derive(Message)]
pub struct Ended {
    pub route: Route,
    pub error: Option<String>,
}

/// This machine's part in a match, from connecting until it leaves.
#[derive(Resource)]
pub struct Session {
    pub running: Running,
    /// As of this frame.
    pub status: Status,
    /// There is one once the match is over.
    pub report: Option<Report>,
    /// Whether other machines can be in it.
    pub is_online: bool,
    /// Whether this machine opened it.
    pub is_host: bool,
    has_bot: bool,
    has_last_frame: bool,
    is_synctest: bool,
    /// Whether the last frame stays on screen until somebody else ends the program.
    lingers: bool,
    /// How it was started from the menu. With none, its end is the program's.
    route: Option<Route>,
}

impl Session {
    /// Starts a match in real time.
    pub fn start(plan: Plan) -> Result<Self, PlayError> {
        Self::new(plan, Running::start)
    }

    /// Starts a match that moves with Bevy's clock, however that is driven.
    pub fn stepped(plan: Plan, transport: Option<Box<dyn Transport>>) -> Result<Self, PlayError> {
        Self::new(plan, |plan| Running::stepped(plan, transport))
    }

    fn new(
        plan: Plan,
        run: impl FnOnce(Plan) -> Result<Running, PlayError>,
    ) -> Result<Self, PlayError> {
        let (has_bot, has_last_frame, is_synctest) =
            (plan.bot.is_some(), plan.options.frames.is_some(), plan.synctest.is_some());
        let is_online = !matches!(plan.part, Part::Local(_));
        let is_host = matches!(plan.part, Part::Host { .. });
        let running = run(plan)?;
        let status = running.status();
        Ok(Self {
            running,
            status,
            report: None,
            is_online,
            is_host,
            has_bot,
            has_last_frame,
            is_synctest,
            lingers: false,
            route: None,
        })
    }

    /// Goes back to the menu afterwards, unless it is a run of so many frames.
    pub(super) fn returning_to(self, route: Route) -> Self {
        Self { route: (!self.has_last_frame).then_some(route), ..self }
    }

    /// Keeps the last frame on screen when the match is over.
    pub fn linger(&mut self) {
        self.lingers = true;
    }

    /// Whether both this screen and the match have a seat to spare.
    pub fn has_room_for_player(&self) -> bool {
        let taken: usize = self.status.machines.iter().map(|machine| machine.seats.len()).sum();
        taken < SEATS && self.status.seats.contains(&None)
    }

    /// Asks for a seat for one more player at this screen.
    pub fn add_player(&self, class: ClassKind) {
        if let Some(index) = self
            .status
            .seats
            .iter()
            .position(Option::is_none)
            .filter(|_| self.has_room_for_player())
        {
            self.running.seat(index, Some(class));
        }
    }

    /// What a sync test found, in words, once it has stopped the match.
    pub fn fault(&self) -> Option<&str> {
        let desync = self.report.as_ref()?.desyncs.first().filter(|_| self.is_synctest)?;
        Some(&desync.text)
    }
}

fn observe(
    mut commands: Commands,
    mut session: If<ResMut<Session>>,
    time: Res<Time>,
    mut played: MessageWriter<Played>,
    mut cancelled: MessageWriter<Cancelled>,
    mut wiped_at: Local<Option<Frame>>,
) {
    session.running.advance(time.delta());
    session.report = session.running.report();
    session.status = session.running.status();
    // A machine can have a state a few ticks before anybody's hero has entered it.
    let view = session.running.view().filter(|view| view.current.party().next().is_some());
    if let Some(View { setup, previous, current, blend, frame, seats }) = view {
        let playing = |(index, seat): (usize, Option<_>)| {
            Some((index, seat.filter(|&seat| current.hero(seat).is_playing())?))
        };
        let seats = seats.into_iter().enumerate().filter_map(playing).collect();
        *wiped_at = (current.run.stage() == Stage::Wiped).then(|| wiped_at.unwrap_or(frame));
        let is_wiped = wiped_at.is_some_and(|frame| frame <= session.status.confirmed);
        commands.insert_resource(Sight {
            is_wiped,
            setup,
            previous,
            current,
            blend,
            seats,
            has_bot: session.has_bot,
            names: Names::in_match(&session.status),
        });
    }

    let mut fresh = Vec::new();
    for cue in session.running.take_cues() {
        match cue {
            Cue::Play(event) => fresh.push(event),
            Cue::Cancel(event) => {
                // One that came and went between two drawn frames is never shown at all.
                fresh.retain(|other| other.id() != event.id());
                cancelled.write(Cancelled(event.id()));
            }
        }
    }
    played.write_batch(fresh.into_iter().map(Played));
}

fn wind_up(
    mut commands: Commands,
    session: Option<Res<Session>>,
    mut leaving: MessageReader<Leave>,
    mut exit: MessageWriter<AppExit>,
) {
    let asked = leaving.read().count() > 0;
    let over = session.as_ref().filter(|session| {
        !session.lingers && (session.fault().is_none() || session.has_last_frame)
    });
    let report = over.and_then(|session| session.report.as_ref());
    if !asked && report.is_none() {
        return;
    }
    match session.as_ref().and_then(|session| session.route) {
        Some(route) => {
            commands.write_message(Ended {
                route,
                error: report.and_then(|report| report.error.clone()),
            });
            commands.remove_resource::<Session>();
            commands.remove_resource::<Sight>();
        }
        None => _ = exit.write(AppExit::Success),
    }
}
