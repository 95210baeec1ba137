//! What players are told about the others: comings and goings, chat, markers and hold-ups.

use std::time::Duration;

use bevy::prelude::*;
use gloam_art::Effect;
use gloam_play::Saying;
use rollback::{Activity, Notice, Status};

use super::{Floor, Session};
use crate::{Step, sound::Chime, space::point};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<News>().add_systems(Update, (forget, gather).chain().in_set(Step::Age));
}

/// How long a line or a marker stays.
const STAY_SECS: f32 = 8.0;
/// A lost machine can come back at any time, but is only talked about for this long.
const HOPE_SECS: f32 = 90.0;
const MOST_LINES: usize = 4;
const MOST_MARKERS: usize = 4;
/// Longer than guesses can cover, so the match is visibly held up.
const HOLD_UP: Duration = Duration::from_millis(350);

/// The same for every pane.
#[derive(Resource, Default)]
pub struct News {
    /// What is wrong with the connection at this moment.
    pub trouble: Option<String>,
    /// Oldest first.
    pub lines: Vec<Recent<String>>,
    /// Places that somebody wants the party to look at.
    pub markers: Vec<Recent<Vec3>>,
}

/// Something that is shown for a while.
pub struct Recent<T> {
    pub what: T,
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
    age(&mut news.lines, &time, MOST_LINES);
    age(&mut news.markers, &time, MOST_MARKERS);
}

fn age<T>(items: &mut Vec<Recent<T>>, time: &Time, most: usize) {
    items.iter_mut().for_each(|item| item.age_secs += time.delta_secs());
    items.retain(|item| item.age_secs < STAY_SECS);
    items.drain(..items.len().saturating_sub(most));
}

fn gather(
    session: If<Res<Session>>,
    time: Res<Time>,
    mut news: ResMut<News>,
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
        .or_else(|| is_hopeful.then(|| format!("Reconnecting to {}", missing.join(", "))));

    let notices = session.running.take_notices();
    if notices.iter().any(|notice| matches!(notice, Notice::Said { .. })) {
        chimes.write(Chime(Effect::UiClick));
    }
    for notice in notices {
        let line = match &notice {
            Notice::Said { name, saying, .. } => match Saying::decode(saying) {
                Some(Saying::Chat(words)) => format!("{name}: {words}"),
                Some(Saying::Marker(place)) => {
                    news.markers.push(Recent { what: point(place), age_secs: 0.0 });
                    continue;
                }
                None => continue,
            },
            _ => sentence(&notice.to_string()),
        };
        news.lines.push(Recent { what: line, age_secs: 0.0 });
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
