//! A page that is being drawn, with what is where on it.

use std::ops::{Deref, DerefMut, Range};

use gloam_art::Rgb;
use gloam_screens::layout::{Align, FINGER, LINE, Painter, shortened, wrapped};
use gloam_screens::{Gesture, Page, Point, Rect};

use crate::form::{Form, Row};
use crate::menu::Panel;
use crate::order::Order;
use crate::screens::Scene;

/// A [`Painter`] that remembers what can be pressed.
pub struct Sheet {
    painter: Painter,
    pub pointer: Option<Point>,
    pub is_touch: bool,
    pub panels: Vec<Shown>,
    /// From back to front.
    hits: Vec<(Rect, Panel, Hit)>,
}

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
        let (painter, pointer) = (Painter::new(scene.facts.canvas), scene.menu.pointer);
        let is_touch = scene.facts.is_touch;
        Self { painter, pointer, is_touch, panels: Vec::new(), hits: Vec::new() }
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
        if self.is_touch { at.aimed(self.hits.iter().map(|(rect, ..)| *rect)) } else { at }
    }

    pub fn finish(self) -> Page {
        self.painter.page
    }

    pub fn shown(&self, panel: Panel) -> Option<&Shown> {
        self.panels.iter().find(|shown| shown.panel == panel)
    }

    /// Lets the mouse press a place, and says whether it is over it.
    pub fn hit(&mut self, rect: Rect, panel: Panel, hit: Hit) -> bool {
        self.hits.push((rect, panel, hit));
        self.pointer.is_some_and(|at| rect.has(at))
    }

    pub fn hit_at(&self, at: Point) -> Option<(Panel, &Hit)> {
        self.hits.iter().rfind(|(rect, ..)| rect.has(at)).map(|(_, panel, hit)| (*panel, hit))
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

impl Deref for Sheet {
    type Target = Painter;

    fn deref(&self) -> &Painter {
        &self.painter
    }
}

impl DerefMut for Sheet {
    fn deref_mut(&mut self) -> &mut Painter {
        &mut self.painter
    }
}
