//! A page that is being drawn, with what is where on it.

use std::ops::Range;

use gloam_art::Rgb;
use gloam_screens::layout::{Align, FINGER, LINE, Painter, Targets, shortened, wrapped};
use gloam_screens::{Gesture, Page, Point, Rect};

use crate::form::{Form, Row};
use crate::menu::Panel;
use crate::order::Order;
use crate::screens::Scene;

/// A [`Painter`] that remembers what can be pressed.
pub struct Sheet {
    painter: Painter,
    pub is_touch: bool,
    pub panels: Vec<Shown>,
    pub hits: Targets<(Panel, Hit)>,
}

gloam_screens::deref_to_painter!(Sheet);

/// A form as it was drawn.
pub struct Shown {
    pub panel: Panel,
    pub rect: Rect,
    pub form: Form,
    pub focus: usize,
    /// Those in view. A note is as many lines as it wraps to, and any other row is one.
    pub lines: Range<usize>,
    pub total_lines: usize,
}

/// What a click does.
#[derive(Clone)]
pub enum Hit {
    /// A part of the row that has this number among those that take the focus.
    Row(usize, Part),
    Order(Order),
    /// What the button that it names would.
    Prompt(Gesture),
    Scroll(isize),
}

/// A part of a row.
#[derive(Clone, Copy)]
pub enum Part {
    Whole,
    Arrow(isize),
    Key(usize),
    Track(Rect),
}

impl Sheet {
    pub fn new(scene: &Scene) -> Self {
        let (painter, hits) = (Painter::new(scene.facts.canvas), Targets::new(scene.menu.pointer));
        let is_touch = scene.facts.is_touch;
        Self { painter, is_touch, panels: Vec::new(), hits }
    }

    /// The height of a row, which a finger needs more of.
    pub fn pitch(&self, usual: i32) -> i32 {
        if self.is_touch && !self.canvas.is_cramped() || self.canvas.is_upright() {
            FINGER
        } else {
            usual
        }
    }

    /// Where a press was meant to be.
    pub fn aimed(&self, at: Point) -> Point {
        if self.is_touch { at.aimed(self.hits.iter().map(|(rect, _)| *rect)) } else { at }
    }

    pub fn finish(self) -> Page {
        self.painter.page
    }

    pub fn shown(&self, panel: Panel) -> Option<&Shown> {
        self.panels.iter().find(|shown| shown.panel == panel)
    }

    /// Lets the mouse press a place, and says whether it is over it.
    pub fn hit(&mut self, rect: Rect, panel: Panel, hit: Hit) -> bool {
        self.hits.add(rect, (panel, hit))
    }

    pub fn hit_at(&self, at: Point) -> Option<(Panel, &Hit)> {
        self.hits.at(at).map(|(panel, hit)| (*panel, hit))
    }

    pub fn is_prompt(&self, at: Point) -> bool {
        matches!(self.hit_at(at), Some((_, Hit::Prompt(_))))
    }

    /// Words wrapped from the top of `room`. The last line that fits ends in an ellipsis if need be.
    pub fn paragraph(&mut self, mut room: Rect, align: Align, words: &str, colour: Rgb) {
        let (mut lines, most) = (wrapped(words, room.width), (room.height / LINE) as usize);
        if (1..lines.len()).contains(&most) {
            lines[most - 1] = shortened(&lines[most - 1..].join(" "), room.width);
        }
        for line in lines.iter().take(most) {
            self.text(room.cut_top(LINE), align, line, colour);
        }
    }
}

/// How tall words are when they are wrapped.
pub fn height_of(words: &str, width: i32) -> i32 {
    wrapped(words, width).len() as i32 * LINE
}

impl Shown {
    pub fn focused(&self) -> Option<&Row> {
        self.form.choices().nth(self.focus)
    }

    /// Whether anything is out of sight above, or with a positive step below.
    pub fn can_scroll(&self, step: isize) -> bool {
        if step < 0 { self.lines.start > 0 } else { self.lines.end < self.total_lines }
    }
}
