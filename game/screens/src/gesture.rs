//! What a player does to a screen, and what comes of it.

use gloam_art::Effect;
use gloam_sim::Command;

use crate::{Point, Subject};

/// One thing done with a pad, the keys or the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// Moves the focus up.
    Up,
    /// Moves the focus down.
    Down,
    /// Moves the focus left.
    Left,
    /// Moves the focus right.
    Right,
    /// Lists what can be done with the thing in focus, or picks from that list.
    Accept,
    /// Does the first thing on that list, without showing it.
    Quick,
    /// Shuts the list, or else the screen.
    Back,
    /// Turns to the tab on the left.
    PreviousTab,
    /// Turns to the tab on the right.
    NextTab,
    /// Scrolls long text by this many lines. Down is positive.
    Scroll(i32),
    /// The mouse moved here.
    Point(Point),
    /// The left button was pressed here.
    Click(Point),
    /// The right button was pressed here.
    RightClick(Point),
    /// The left button was let go here.
    Release(Point),
    /// The mouse moved here with its middle button held.
    Drag(Point),
}

impl Gesture {
    /// Where the mouse is afterwards, unless another device has taken over from it.
    pub(crate) fn pointer(self, before: Option<Point>) -> Option<Point> {
        match self {
            Self::Point(at)
            | Self::Click(at)
            | Self::RightClick(at)
            | Self::Release(at)
            | Self::Drag(at) => Some(at),
            Self::Scroll(_) => before,
            _ => None,
        }
    }
}

/// What a [`Gesture`] asks of the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// An order to put in the seat's input.
    pub command: Option<Command>,
    /// A sound to play.
    pub chime: Option<Effect>,
    /// Whether the screen is done with.
    pub closes: bool,
    /// Whether the player is done with the match, and wants the main menu.
    pub leaves: bool,
    /// A screen to open.
    pub opens: Option<Subject>,
    /// Whether to open the player's menu.
    pub opens_menu: bool,
}

impl Outcome {
    /// A sound, and no more.
    pub(crate) fn chiming(chime: Effect) -> Self {
        Self { chime: Some(chime), ..Self::default() }
    }

    /// An order, with a click.
    pub(crate) fn ordering(command: Command) -> Self {
        Self { command: Some(command), ..Self::chiming(Effect::UiClick) }
    }
}

/// The place that some steps lead to among `count` things, going round their ends.
pub fn step_round(from: usize, steps: isize, count: usize) -> usize {
    (from as isize + steps).rem_euclid(count.max(1) as isize) as usize
}
