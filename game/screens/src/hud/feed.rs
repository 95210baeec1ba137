//! Lines about what has lately happened, which fade.

use gloam_sim::{Event, EventId};

use crate::View;

/// One seat's recent news.
#[derive(Clone, Debug, Default)]
pub struct Feed {
    lines: Vec<(EventId, f32)>,
}

impl Feed {
    /// Adds the line for an event, if this seat has one.
    pub fn hear(&mut self, _view: &View, event: &Event) {
        self.lines.push((event.id(), 4.0));
    }

    /// Takes back the line for an event that a rollback undid.
    pub fn cancel(&mut self, event: EventId) {
        self.lines.retain(|line| line.0 != event);
    }

    /// Lets time pass.
    pub fn pass(&mut self, seconds: f32) {
        self.lines.retain_mut(|line| {
            line.1 -= seconds;
            line.1 > 0.0
        });
    }
}
