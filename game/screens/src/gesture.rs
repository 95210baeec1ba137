//! What a player does to a screen, and what comes of it.

use gloam_art::{Effect, Rgb};
use gloam_sim::Command;

use crate::Point;
use crate::layout::Cap;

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

/// The names of the buttons that make gestures, for hints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keys {
    /// For [`Gesture::Accept`].
    pub accept: Cap,
    /// For [`Gesture::Quick`].
    pub quick: Cap,
    /// For [`Gesture::Back`].
    pub back: Cap,
    /// For the same at the Master's console, where Escape is the menu's.
    pub cancel: Cap,
    /// For [`Gesture::PreviousTab`].
    pub previous_tab: Cap,
    /// For [`Gesture::NextTab`].
    pub next_tab: Cap,
    /// For [`Gesture::Scroll`].
    pub scroll: Cap,
}

impl Keys {
    /// A gamepad's.
    pub const PAD: Self = Self {
        accept: Cap::round("A", Rgb::hex(0x2f9e3f), Rgb::WHITE),
        quick: Cap::round("X", Rgb::hex(0x2f74d8), Rgb::WHITE),
        back: Cap::round("B", Rgb::hex(0xd23a34), Rgb::WHITE),
        cancel: Cap::round("B", Rgb::hex(0xd23a34), Rgb::WHITE),
        previous_tab: Cap::pad("LB"),
        next_tab: Cap::pad("RB"),
        scroll: Cap::pad("RS"),
    };

    /// Those of the keyboard and mouse.
    pub const DESK: Self = Self {
        accept: Cap::key("LMB"),
        quick: Cap::key("RMB"),
        back: Cap::key("Esc"),
        cancel: Cap::key("Bksp"),
        previous_tab: Cap::key("Q"),
        next_tab: Cap::key("E"),
        scroll: Cap::key("Wheel"),
    };
}
