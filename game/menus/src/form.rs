//! What a screen says, before it has a place on the page.

use gloam_art::Rgb;
use gloam_screens::Look;
use gloam_screens::layout::legible;
use gloam_screens::palette::{ALARM, QUIET};
use gloam_screens::words::capitalised;
use gloam_settings::Group;
use qrcodegen::QrCode;

use crate::order::{Knob, Order};

/// A heading over some rows.
#[derive(Clone, Default)]
pub struct Form {
    pub heading: String,
    /// Words across from the heading.
    pub aside: String,
    pub size: Size,
    /// The tab that is open, on the screen that has them.
    pub tab: Option<Group>,
    pub rows: Vec<Row>,
}

/// How much of its pane a form takes.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Size {
    /// As tall as its rows.
    #[default]
    Narrow,
    Wide,
    /// Wide, and as tall as can be, so that it holds still as its rows change.
    Full,
}

/// One line of a [`Form`].
#[derive(Clone, Default)]
pub struct Row {
    pub label: String,
    pub kind: Kind,
    /// What is said while it has the focus.
    pub help: String,
    /// What choosing it does. With none, its knob is turned.
    pub order: Option<Order>,
    /// What the prompt calls that.
    pub verb: Option<&'static str>,
    /// What left and right turn.
    pub knob: Option<Knob>,
    /// Words at the far end, or in a field that is empty, and their colour.
    pub state: Option<(String, Rgb)>,
    pub picture: Option<Look>,
    /// Quiet words under the label.
    pub detail: Option<String>,
    pub is_dim: bool,
}

/// What a [`Row`] looks like.
#[derive(Clone, Default)]
pub enum Kind {
    #[default]
    Line,
    /// Words that wrap, hang from a mark, and never have the focus.
    Note(&'static str, Rgb),
    /// A note with a rule under it.
    Heading,
    /// A link, for a phone's camera.
    Code(QrCode),
    /// A framed button: the way on.
    Button,
    Dial(String),
    Slider(f32, String),
    Switch(bool),
    /// The label is being typed, with the caret after so many characters.
    Field(usize),
    /// Small buttons side by side.
    Keys(Vec<(String, Order)>),
}

impl Form {
    pub fn new(heading: impl Into<String>, rows: Vec<Row>) -> Self {
        Self { heading: heading.into(), rows, ..Self::default() }
    }

    pub fn sized(self, size: Size) -> Self {
        Self { size, ..self }
    }

    /// The rows that can have the focus, which counts along them.
    pub fn choices(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.takes_focus())
    }

    /// The row to type in.
    pub fn field(&self) -> Option<&Row> {
        self.rows.iter().find(|row| matches!(row.kind, Kind::Field(_)))
    }
}

impl Row {
    /// A line that is only there to be read, and scrolled to.
    pub fn entry(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    pub fn line(label: impl Into<String>, order: impl Into<Order>) -> Self {
        Self { order: Some(order.into()), ..Self::entry(label) }
    }

    pub fn button(label: impl Into<String>, order: impl Into<Order>) -> Self {
        Self { kind: Kind::Button, ..Self::line(label, order) }
    }

    pub fn note(words: impl Into<String>, colour: Rgb) -> Self {
        Self { kind: Kind::Note("", colour), ..Self::entry(words) }
    }

    pub fn aside(words: impl Into<String>) -> Self {
        Self::note(words, QUIET)
    }

    pub fn heading(words: impl Into<String>) -> Self {
        Self { kind: Kind::Heading, ..Self::entry(words) }
    }

    /// What went wrong, from a message that was written for a terminal.
    pub fn trouble(reason: &str) -> Self {
        Self::note(capitalised(&legible(reason)), ALARM)
    }

    pub fn control(label: impl Into<String>, kind: Kind, knob: impl Into<Knob>) -> Self {
        Self { kind, knob: Some(knob.into()), ..Self::entry(label) }
    }

    pub fn dial(label: impl Into<String>, value: impl ToString, knob: impl Into<Knob>) -> Self {
        Self::control(label, Kind::Dial(value.to_string()), knob)
    }

    pub fn explained(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn marked(self, state: impl Into<String>, colour: Rgb) -> Self {
        Self { state: Some((state.into(), colour)), ..self }
    }

    /// The same row, with an order for when it is chosen and a name for that.
    pub fn opening(self, verb: &'static str, order: impl Into<Order>) -> Self {
        Self { order: Some(order.into()), verb: Some(verb), ..self }
    }

    pub fn takes_focus(&self) -> bool {
        !matches!(self.kind, Kind::Note(..) | Kind::Heading | Kind::Code(_))
    }

    /// All that it says in one line, with the focus on one of its columns.
    pub fn reading(&self, column: usize) -> String {
        let value = match &self.kind {
            Kind::Dial(value) | Kind::Slider(_, value) => value,
            Kind::Keys(keys) => &keys[column.min(keys.len() - 1)].0,
            _ => "",
        };
        format!("{} {value}", self.label).trim().into()
    }

    /// What choosing it does, with the focus on one of its columns.
    pub fn accepted(&self, column: usize) -> Option<Order> {
        match &self.kind {
            Kind::Keys(keys) => keys.get(column).or(keys.last()).map(|(_, order)| order.clone()),
            Kind::Slider(..) => None,
            _ => self.order.clone().or(self.knob.map(|knob| Order::Turn(knob, 1))),
        }
    }
}
