//! The event log: what the heroes have done with fixtures, who has come and gone, and chat.

use bevy::prelude::*;
use gloam_screens::layout::legible;
use gloam_sim::{EventId, Seat, message};

use super::{Cancelled, Floor, Played, Session, Sight};
use crate::Step;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Log>().add_systems(Update, (forget, record).chain().in_set(Step::React));
}

const MOST_LINES: usize = 200;
/// How long a line stays on the HUD, and how long a hero's own message does.
const RECENT_SECS: f32 = 8.0;
const MESSAGE_SECS: f32 = 3.5;

/// The same for every pane.
#[derive(Resource, Default)]
pub struct Log {
    /// Oldest first.
    lines: Vec<Line>,
    /// Each is for one hero's pane only.
    messages: Vec<(Seat, Line)>,
}

/// One thing that has been said.
pub struct Line {
    pub words: String,
    pub floor: u16,
    age_secs: f32,
    /// A rollback that undoes this event takes the line back.
    cause: Option<EventId>,
}

impl Log {
    /// Adds a line that no rollback can undo.
    pub fn note(&mut self, words: &str, floor: &Floor) {
        self.lines.push(Line::new(words, floor, None));
    }

    /// Shows one hero a message that no rollback can undo.
    pub fn tell(&mut self, seat: Seat, words: &str, floor: &Floor) {
        self.messages.push((seat, Line::new(words, floor, None)));
    }

    pub fn lines(&self) -> &[Line] {
        &self.lines
    }

    /// The last few lines, while they are fresh.
    pub fn recent(&self) -> impl Iterator<Item = &str> {
        let last = &self.lines[self.lines.len().saturating_sub(4)..];
        last.iter().filter(|line| line.age_secs < RECENT_SECS).map(|line| line.words.as_str())
    }

    /// What a fixture has just told a hero.
    pub fn message_for(&self, seat: Seat) -> Option<&str> {
        self.messages.iter().rfind(|(to, _)| *to == seat).map(|(_, line)| line.words.as_str())
    }
}

impl Line {
    fn new(words: &str, floor: &Floor, cause: Option<EventId>) -> Self {
        Self { words: legible(words), floor: floor.id.key.floor, age_secs: 0.0, cause }
    }
}

fn forget(
    time: Res<Time>,
    (session, sight): (Option<Res<Session>>, Option<Res<Sight>>),
    mut cancelled: MessageReader<Cancelled>,
    mut log: ResMut<Log>,
) {
    let undone: Vec<_> = cancelled.read().map(|Cancelled(id)| Some(*id)).collect();
    let age = |line: &mut Line| {
        line.age_secs += time.delta_secs();
        // Identities come round again on later floors, but a rollback reaches only a moment back.
        line.age_secs > MESSAGE_SECS || !undone.contains(&line.cause)
    };
    log.lines.retain_mut(age);
    log.messages.retain_mut(|(_, line)| age(line) && line.age_secs < MESSAGE_SECS);
    let is_between_matches = session.map_or(sight.is_none(), |session| session.is_added());
    let kept = if is_between_matches { 0 } else { MOST_LINES };
    let excess = log.lines.len().saturating_sub(kept);
    log.lines.drain(..excess);
}

fn record(
    mut played: MessageReader<Played>,
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    mut log: ResMut<Log>,
) {
    for Played(event) in played.read() {
        let Some(message) = message(&sight.setup.content, &floor.level, event) else { continue };
        let line = |words: &str| Line::new(words, &floor, Some(event.id()));
        if !message.screen.is_empty() {
            log.messages.push((message.seat, line(&message.screen)));
        }
        if !message.log.is_empty() {
            log.lines.push(line(&format!("{} {}", sight.names.of(message.seat), message.log)));
        }
    }
}
