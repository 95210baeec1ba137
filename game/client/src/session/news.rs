//! The one line that players are told about the network.

use std::time::Duration;

use bevy::prelude::*;
use rollback::{Activity, Status};

use super::Session;
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<News>().add_systems(Update, gather.in_set(Step::Seat));
}

const NOTICE_SECS: f32 = 5.0;
/// Longer than guesses can cover, so the match is visibly held up.
const HOLD_UP: Duration = Duration::from_millis(350);

/// What every pane shows, if anything.
#[derive(Resource, Default)]
pub struct News(pub Option<String>);

/// A message that was written for the middle of a line, with a capital to start one.
pub fn sentence(message: &str) -> String {
    let mut letters = message.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn gather(
    session: If<Res<Session>>,
    time: Res<Time>,
    mut news: ResMut<News>,
    mut latest: Local<Option<(String, f32)>>,
) {
    if let Some(notice) = session.running.take_notices().pop() {
        *latest = Some((sentence(&notice.to_string()), time.elapsed_secs()));
    }
    latest.take_if(|(_, since_secs)| {
        session.is_added() || time.elapsed_secs() - *since_secs > NOTICE_SECS
    });
    news.0 = hold_up(&session.status).or_else(|| latest.as_ref().map(|(words, _)| words.clone()));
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
