//! What players are told about the others: comings and goings, chat, markers and hold-ups.

use std::time::Duration;

use bevy::prelude::*;
use gloam_art::Effect;
use gloam_play::{HandBack, Saying};
use gloam_screens::layout::legible;
use gloam_sim::Seat;
use rollback::{Activity, Notice, Status};

use super::{Floor, Log, Session};
use crate::{Step, sound::Chime, space::point};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<News>()
        .add_systems(Update, (forget, gather, report_hand_backs).chain().in_set(Step::Age));
}

/// How long a marker stays.
const STAY_SECS: f32 = 8.0;
/// A lost machine can come back at any time, but is only talked about for this long.
const HOPE_SECS: f32 = 90.0;
const MOST_MARKERS: usize = 4;
/// Longer than guesses can cover, so the match is visibly held up.
const HOLD_UP: Duration = Duration::from_millis(350);

/// The same for every pane.
#[derive(Resource, Default)]
pub struct News {
    /// What is wrong with the connection at this moment.
    pub trouble: Option<String>,
    /// Places that somebody wants the party to look at.
    pub markers: Vec<Marker>,
}

/// A place that is pointed out for a while.
pub struct Marker {
    pub place: Vec3,
    pub age_secs: f32,
}

/// A message that was written for the middle of a line, with a capital to start one.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn forget(
    time: Res<Time>,
    floor: Res<Floor>,
    session: Option<Res<Session>>,
    mut news: ResMut<News>,
) {
    if session.is_none() {
        *news = News::default();
    } else if floor.is_changed() {
        news.markers.clear();
    }
    news.markers.iter_mut().for_each(|marker| marker.age_secs += time.delta_secs());
    news.markers.retain(|marker| marker.age_secs < STAY_SECS);
    let excess = news.markers.len().saturating_sub(MOST_MARKERS);
    news.markers.drain(..excess);
}

fn gather(
    session: If<Res<Session>>,
    time: Res<Time>,
    mut news: ResMut<News>,
    (mut log, floor): (ResMut<Log>, Res<Floor>),
    mut chimes: MessageWriter<Chime>,
    mut lost: Local<(usize, f32)>,
) {
    let missing = &session.status.missing;
    let (count, since_secs) = &mut *lost;
    if std::mem::replace(count, missing.len()) < missing.len() {
        *since_secs = time.elapsed_secs();
    }
    let is_hopeful = !missing.is_empty() && time.elapsed_secs() - *since_secs < HOPE_SECS;
    news.trouble = hold_up(&session.status)
        .or_else(|| is_hopeful.then(|| format!("Reconnecting to {}", missing.join(", "))))
        .map(|words| legible(&words));

    session.running.take_remarks().iter().for_each(|remark| log.note(remark, &floor));
    let notices = session.take_notices();
    if notices.iter().any(|notice| matches!(notice, Notice::Said { .. })) {
        chimes.write(Chime(Effect::UiClick));
    }
    for notice in notices {
        let line = match &notice {
            Notice::Said { name, saying, .. } => match Saying::decode(saying) {
                Some(Saying::Chat(words)) => format!("{name}: {words}"),
                Some(Saying::Marker(place)) => {
                    news.markers.push(Marker { place: point(place), age_secs: 0.0 });
                    continue;
                }
                None => continue,
            },
            _ => sentence(&notice.to_string()),
        };
        log.note(&line, &floor);
    }
}

fn report_hand_backs(session: If<Res<Session>>, floor: Res<Floor>, mut log: ResMut<Log>) {
    for (index, reason) in session.running.take_hand_backs() {
        let why = match reason {
            HandBack::Explored => "There is nothing left to explore",
            HandBack::MetFoe => "A foe",
        };
        if let Some(seat) = session.status.seats[index] {
            log.tell(Seat(seat.0), &format!("{why}! You have the hero again"), &floor);
        }
    }
}

fn hold_up(status: &Status) -> Option<String> {
    let players =
        status.machines.iter().filter(|machine| !machine.seats.is_empty() && !machine.is_joining);
    let silent: Vec<&str> = players
        .filter(|machine| machine.silence > HOLD_UP)
        .map(|machine| machine.name.as_str())
        .collect();
    match status.activity {
        Activity::Connecting => Some("Reconnecting".into()),
        Activity::Playing if !silent.is_empty() => {
            Some(format!("Waiting for {}", silent.join(", ")))
        }
        _ => None,
    }
}
