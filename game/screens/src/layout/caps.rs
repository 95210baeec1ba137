//! Keys and pad buttons, drawn as they look under the hand.

use gloam_art::Rgb;

use super::lettering::{LINE, width};
use super::painter::{Align, Painter};
use crate::palette::{GOLD, INK, PLAIN, QUIET, RIM};
use crate::{Point, Rect};

/// The height of a cap.
pub const CAP: i32 = LINE + 2;

/// The room between one prompt of a bar and the next.
const PROMPT_GAP: i32 = 7;

/// A key or a button that a prompt names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cap {
    /// What is printed on it.
    pub name: &'static str,
    /// What it looks like.
    pub shape: Shape,
}

/// What a [`Cap`] looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// A square key, or a button of the mouse.
    Key,
    /// A pad's button: a disc, which stretches to hold a longer name.
    Round {
        /// The button's colour.
        floor: Rgb,
        /// The name's.
        print: Rgb,
    },
}

impl Cap {
    /// A key, or a button of the mouse.
    pub const fn key(name: &'static str) -> Self {
        Self { name, shape: Shape::Key }
    }

    /// A pad's button that has no colour of its own.
    pub const fn pad(name: &'static str) -> Self {
        Self::round(name, RIM, PLAIN)
    }

    /// A pad's button in its own colours.
    pub const fn round(name: &'static str, floor: Rgb, print: Rgb) -> Self {
        Self { name, shape: Shape::Round { floor, print } }
    }
}

impl Painter {
    /// A cap, cut from the left of `room`. Returns where it went.
    pub fn key_cap(&mut self, room: &mut Rect, cap: Cap) -> Rect {
        let across = cap_width(cap);
        let rect = room.cut_left(across).middle(across, CAP);
        let print = match cap.shape {
            Shape::Key => {
                self.rimmed(rect, QUIET, INK);
                GOLD
            }
            Shape::Round { floor, print } => {
                let disc = Rect { height: CAP - 1, ..rect };
                self.rounded(disc.moved(0, 1), INK);
                self.rounded(disc, floor);
                print
            }
        };
        self.text(
            Rect::new(rect.x + 3, rect.y + 1, width(cap.name), LINE),
            Align::Left,
            cap.name,
            print,
        );
        rect
    }

    /// A cap, and then what it does.
    pub fn hint(&mut self, mut room: Rect, cap: Cap, does: &str, colour: Rgb) {
        self.key_cap(&mut room, cap);
        room.cut_left(3);
        self.text(room, Align::Left, does, colour);
    }

    /// A row of hints, with the one under `pointer` lit. Those that do not fit are left out from
    /// the end. Returns the places of the rest, for the mouse to press.
    pub fn prompt_bar(
        &mut self,
        mut room: Rect,
        align: Align,
        prompts: &[(Cap, &str)],
        pointer: Option<Point>,
    ) -> Vec<Rect> {
        let (prompts, mut places) = (fitting_prompts(prompts, room.width), Vec::new());
        room.cut_left(align.share_of(room.width - prompts_width(prompts)));
        for &(cap, does) in prompts {
            let rect = Rect { width: hint_width(cap, does), ..room.cut_left(pitch(cap, does)) };
            let is_lit = pointer.is_some_and(|at| rect.has(at));
            self.hint(rect, cap, does, if is_lit { GOLD } else { PLAIN });
            places.push(rect);
        }
        places
    }

    fn rounded(&mut self, rect: Rect, colour: Rgb) {
        for (across, down) in [(3, 0), (1, 1), (0, 3)] {
            self.fill(rect.inset(across, down), colour);
        }
    }
}

/// How wide a cap is.
pub fn cap_width(cap: Cap) -> i32 {
    width(cap.name) + 5
}

/// How wide a hint is.
pub fn hint_width(cap: Cap, does: &str) -> i32 {
    cap_width(cap) + 3 + width(does)
}

/// As many prompts as fit in a row, from the first.
pub(super) fn fitting_prompts<'a>(
    prompts: &'a [(Cap, &'a str)],
    room: i32,
) -> &'a [(Cap, &'a str)] {
    let fits = |count: &usize| prompts_width(&prompts[..*count]) <= room;
    &prompts[..(1..=prompts.len()).take_while(fits).count()]
}

pub(super) fn prompts_width(prompts: &[(Cap, &str)]) -> i32 {
    let Some((&(cap, does), others)) = prompts.split_last() else { return 0 };
    others.iter().map(|&(cap, does)| pitch(cap, does)).sum::<i32>() + hint_width(cap, does)
}

/// From one prompt to the next. A cap with no words of its own shares the next one's.
fn pitch(cap: Cap, does: &str) -> i32 {
    if does.is_empty() { cap_width(cap) + 1 } else { hint_width(cap, does) + PROMPT_GAP }
}
