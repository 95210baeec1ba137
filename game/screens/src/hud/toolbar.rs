//! Buttons for a mouse that is free to point: the menu, and the screens.

use gloam_art::Effect;
use gloam_sim::Stage;

use super::{Columns, Hud, Part, party, thumbs};
use crate::layout::{Align, CAP, Painter, width};
use crate::palette::{GOLD, INK, PLAIN, RIM};
use crate::{Outcome, Point, Rect, Subject, View};

/// One of the buttons.
#[derive(Clone, Copy)]
pub struct Tool {
    pub rect: Rect,
    /// With none, it opens the menu.
    opens: Option<Subject>,
}

impl Tool {
    /// A row of them, from the top left of `room`.
    pub fn row(view: &View, mut room: Rect, has_screens: bool) -> impl Iterator<Item = Self> {
        let screen = match view.state.run.stage() {
            Stage::Won => Some(Subject::Ending),
            _ => has_screens.then(|| Subject::Pack.suited(view)),
        };
        (room.y, room.height) = (room.y + 1, CAP);
        [None].into_iter().chain(screen.map(Some)).map(move |opens| {
            let rect = room.cut_left(width(label(opens)) + 5);
            room.cut_left(2);
            Self { rect, opens }
        })
    }

    pub fn draw(self, painter: &mut Painter, pointer: Point) {
        let (rim, colour) = if self.rect.has(pointer) { (GOLD, GOLD) } else { (RIM, PLAIN) };
        painter.rimmed(self.rect, rim, INK);
        painter.text(self.rect.moved(1, 0), Align::Centre, label(self.opens), colour);
        painter.reserve(self.rect);
    }

    pub fn outcome(self) -> Outcome {
        match self.opens {
            Some(subject) => Outcome { opens: Some(subject), ..Outcome::default() },
            None => Outcome { opens_menu: true, ..Outcome::chiming(Effect::UiClick) },
        }
    }
}

fn label(opens: Option<Subject>) -> &'static str {
    opens.map_or("Menu", Subject::name)
}

/// A hero's, under the list of their friends.
pub fn tools(view: &View, hud: &Hud) -> impl Iterator<Item = Tool> {
    let mut room = Columns::of(view.canvas).left;
    room.cut_top(party::height(view));
    let is_shown = hud.pointer.is_some() && hud.thumbs.is_none();
    Tool::row(view, room, !matches!(hud.part, Part::Watches(_))).filter(move |_| is_shown)
}

pub fn draw(view: &View, painter: &mut Painter, hud: &Hud) {
    tools(view, hud).for_each(|tool| tool.draw(painter, hud.pointer.unwrap_or_default()));
}

/// The room that a hero's take.
pub fn height(view: &View, hud: &Hud) -> i32 {
    if hud.thumbs.is_some() {
        thumbs::strip_height(view.canvas)
    } else {
        hud.pointer.map_or(0, |_| CAP + 1)
    }
}
