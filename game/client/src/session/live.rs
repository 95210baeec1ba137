//! A match that is being played.

use bevy::prelude::*;
use gloam_play::{Part, Pilot, Plan, PlayError, Running, Seating, View};
use gloam_sim::{Mode, SEATS, Stage};
use rollback::{Cue, Frame, Notice, Report, Status, transport::Transport};

use super::{
    Cancelled, Choices, Names, Played, Player, Replay, Sight, names::Aliases, seated, sentence,
};
use crate::{Step, overlays::Toast};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Leave>()
        .add_message::<Ended>()
        .add_systems(Update, (observe, report_save_trouble, wind_up).chain().in_set(Step::Observe));
}

/// Asks to leave the match, or to stop watching.
#[derive(Message)]
pub struct Leave;

/// A match from the menu is gone, or an invitation has led nowhere.
#[derive(Message)]
pub struct Ended {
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
    aliases: Aliases,
    has_last_frame: bool,
    is_synctest: bool,
    /// Whether the last frame stays on screen until somebody else ends the program.
    lingers: bool,
    /// Whether its end leads to the menu, and is not the program's.
    is_from_menu: bool,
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
        let (has_last_frame, is_synctest) =
            (plan.options.frames.is_some(), plan.synctest.is_some());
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
            aliases: default(),
            has_last_frame,
            is_synctest,
            lingers: false,
            is_from_menu: false,
        })
    }

    /// Goes back to the menu afterwards, unless it is a run of so many frames.
    pub(super) fn returning_to_menu(self) -> Self {
        Self { is_from_menu: !self.has_last_frame, ..self }
    }

    /// Whether somebody here plays against somebody elsewhere, on whom a tool could spy.
    pub fn has_rivals(&self, sight: &Sight) -> bool {
        self.is_online && sight.mode() != Mode::Descent && sight.seats_here().next().is_some()
    }

    /// Keeps the last frame on screen when the match is over.
    pub fn linger(&mut self) {
        self.lingers = true;
    }

    /// A place at this screen for one more hero, if the match too has a seat to spare.
    pub fn free_place(&self) -> Option<usize> {
        let taken: usize = self.status.machines.iter().map(|machine| machine.seats.len()).sum();
        self.status.seats.iter().position(Option::is_none).filter(|_| taken < SEATS)
    }

    /// Asks for a seat for one more hero, if there is room.
    pub fn add(&self, seating: Seating) {
        if let Some(index) = self.free_place() {
            self.running.seat(index, Some(seating));
        }
    }

    /// An order takes the seat back from a bot. Somebody who only watches can read, and no more.
    pub fn order(&self, player: &Player, command: gloam_sim::Command) {
        if player.part == super::Part::Rides {
            self.running.pilot(player.index, Pilot::Person);
        }
        if player.part != super::Part::Watches {
            self.running.command(player.index, command);
        }
    }

    /// The news since the last call, with machines called what players know them as.
    pub(super) fn take_notices(&self) -> Vec<Notice> {
        self.running.take_notices().into_iter().map(|it| self.aliases.reword(it)).collect()
    }

    fn read_status(&mut self) {
        self.status = self.running.status();
        self.aliases.rename(&mut self.status);
    }

    fn save_trouble(&self) -> impl Iterator<Item = Toast> {
        let toast = |reason: String| Toast::headed("Not saved", &sentence(&reason));
        self.running.take_save_trouble().into_iter().map(toast)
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
    (time, choices): (Res<Time>, Res<Choices>),
    mut played: MessageWriter<Played>,
    mut cancelled: MessageWriter<Cancelled>,
    mut stage_since: Local<Option<(Stage, Frame)>>,
) {
    session.running.advance(time.delta());
    session.report = session.running.report();
    session.read_status();
    // A machine can have a state a few ticks before anybody has entered it.
    let view = session.running.view().filter(|view| seated(&view.current).next().is_some());
    if let Some(View { setup, previous, current, blend, frame, seats }) = view {
        let pilots = session.running.pilots();
        let playing = |(index, seat): (usize, Option<_>)| {
            Some((
                index,
                seat.filter(|seat| seated(&current).any(|it| it == *seat))?,
                pilots[index],
            ))
        };
        let seats: Vec<_> = seats.into_iter().enumerate().filter_map(playing).collect();
        let names = Names::in_match(&session.status, &current, &setup.content, &seats, &choices);
        let stage = current.run.stage();
        stage_since.take_if(|(before, since)| *before != stage || *since > frame);
        let (_, since) = *stage_since.get_or_insert((stage, frame));
        let settled = (since <= session.status.confirmed).then_some(stage);
        commands.insert_resource(Sight { settled, setup, previous, current, blend, seats, names });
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

fn report_save_trouble(session: If<Res<Session>>, mut toasts: MessageWriter<Toast>) {
    toasts.write_batch(session.save_trouble());
}

pub(super) fn wind_up(
    mut commands: Commands,
    (session, replay): (Option<Res<Session>>, Option<Res<Replay>>),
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
    if session.as_ref().is_some_and(|session| session.is_from_menu) {
        commands.write_message(Ended { error: report.and_then(|report| report.error.clone()) });
        commands.queue(|world: &mut World| {
            // The last save is written before the menu looks at the shelf.
            if let Some(mut session) = world.remove_resource::<Session>() {
                session.running.stop();
                world.write_message_batch(session.save_trouble());
            }
        });
    } else if replay.is_some_and(|replay| replay.is_from_menu) {
        commands.remove_resource::<Replay>();
    } else {
        exit.write(AppExit::Success);
        return;
    }
    commands.remove_resource::<Sight>();
}
