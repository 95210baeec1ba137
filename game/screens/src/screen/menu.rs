//! The list of what can be done with the thing in focus.

use gloam_sim::{Command, Item};

use super::{Sheet, Spot, Subject};
use crate::layout::{Align, LINE, width};
use crate::palette::{FADED, GOLD, INK, PLAIN};
use crate::{Gesture, Rect, step_round};

/// Something that a choice or a button does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Act {
    Order(Command),
    /// Lists further choices.
    List(Vec<Choice>),
    Open(Subject),
    Focus(Spot),
    Scroll(i32),
    Dial(i32),
    /// Does what a gesture does.
    Press(Gesture),
    /// Takes the menu's choice with this label.
    Pick(String),
    Close,
    /// Leaves the match for the main menu.
    Leave,
}

/// One line of a menu.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: String,
    pub act: Act,
    /// Why it would not work.
    pub refusal: Option<String>,
    /// Whether a slip of the hand on it costs nothing.
    pub is_harmless: bool,
}

impl Choice {
    pub fn new(label: impl Into<String>, act: Act) -> Self {
        let is_harmless = !matches!(act, Act::Order(_) | Act::List(_));
        Self { label: label.into(), act, refusal: None, is_harmless }
    }

    /// An order that costs nothing, and so needs no menu.
    pub fn at_once(choice: Self) -> Self {
        Self { is_harmless: true, ..choice }
    }
}

/// An open menu. It holds labels and not positions, because the match plays on under it: when a
/// friend leaves, the line in focus must not become a gift to another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    /// The choices that led to this list, and then the one in focus.
    path: Vec<String>,
    /// The item that it was opened on.
    about: Item,
}

impl Menu {
    pub fn of(choices: &[Choice], about: Item) -> Option<Self> {
        Some(Self { path: vec![choices.first()?.label.clone()], about })
    }

    /// Whether what it was opened on, and the choice in focus, are both still there.
    pub fn stands(&self, choices: &[Choice], about: Item) -> bool {
        self.about == about && self.chosen(choices).is_some()
    }

    pub fn chosen<'a>(&self, choices: &'a [Choice]) -> Option<&'a Choice> {
        self.list(choices).iter().find(|choice| Some(&choice.label) == self.path.last())
    }

    fn list<'a>(&self, choices: &'a [Choice]) -> &'a [Choice] {
        self.path[..self.path.len() - 1].iter().fold(choices, |list, label| {
            match list.iter().find(|choice| choice.label == *label) {
                Some(Choice { act: Act::List(inner), .. }) => inner,
                _ => &[],
            }
        })
    }

    /// Moves the focus some lines down, round the ends, and says whether that changed it.
    pub fn step(&mut self, choices: &[Choice], lines: isize) -> bool {
        let list = self.list(choices);
        let at = list.iter().position(|choice| Some(&choice.label) == self.path.last());
        at.is_some_and(|at| self.point(&list[step_round(at, lines, list.len())].label))
    }

    pub fn point(&mut self, label: &str) -> bool {
        self.path.last_mut().is_some_and(|last| std::mem::replace(last, label.into()) != label)
    }

    pub fn enter(&mut self, choice: &Choice) {
        if let Act::List(inner) = &choice.act {
            self.point(&choice.label);
            self.path.extend(inner.first().map(|first| first.label.clone()));
        }
    }

    /// The menu one list further out, if there is one.
    pub fn left(mut self) -> Option<Self> {
        self.path.pop();
        (!self.path.is_empty()).then_some(self)
    }

    /// Draws it under the thing in focus, or as near as `bounds` allows.
    pub fn draw(&self, sheet: &mut Sheet, bounds: Rect) {
        let pitch = sheet.row_pitch(LINE + 3);
        let list = self.list(&sheet.choices).to_vec();
        let widest = list.iter().map(|choice| width(&choice.label)).max().unwrap_or(0);
        let (across, down) =
            ((widest + 22).max(64).min(bounds.width), list.len() as i32 * pitch + 8);
        let anchor = sheet.focus_rect().unwrap_or(bounds);
        let below = Rect::new(anchor.x, anchor.bottom() + 1, across, down);
        let fits_below = below.bottom() <= bounds.bottom();
        let rect = if fits_below { below } else { below.moved(0, -down - anchor.height - 2) }
            .kept_in(bounds);
        sheet.tint(rect.moved(2, 2), INK, 170);
        sheet.panel(rect);
        let mut rows = rect.inset(3, 4);
        for Choice { label, act, refusal, .. } in list {
            let (row, has_focus) = (rows.cut_top(pitch), Some(&label) == self.path.last());
            if has_focus {
                sheet.glow(row);
            }
            let colour = match (refusal, has_focus) {
                (Some(_), _) => FADED,
                (None, true) => GOLD,
                (None, false) => PLAIN,
            };
            let mut words = row.inset(4, 0);
            let arrow = words.cut_right(6);
            sheet.text(words, Align::Left, &label, colour);
            if matches!(act, Act::List(_)) {
                sheet.text(arrow, Align::Right, ">", colour);
            }
            sheet.button(row, Act::Pick(label));
        }
    }
}
