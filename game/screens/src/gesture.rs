//! What a player does to a screen, and what comes of it.

use gloam_art::Effect;
use gloam_sim::Command;

use crate::Point;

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
    pub accept: &'static str,
    /// For [`Gesture::Quick`].
    pub quick: &'static str,
    /// For [`Gesture::Back`].
    pub back: &'static str,
    /// For the same at the Master's console, where Escape is the menu's.
    pub cancel: &'static str,
    /// For [`Gesture::PreviousTab`].
    pub previous_tab: &'static str,
    /// For [`Gesture::NextTab`].
    pub next_tab: &'static str,
    /// For [`Gesture::Scroll`].
    pub scroll: &'static str,
}

impl Keys {
    /// A gamepad's.
    pub const PAD: Self = Self {
        accept: "A",
        quick: "X",
        back: "B",
        cancel: "B",
        previous_tab: "LB",
        next_tab: "RB",
        scroll: "RS",
    };

    /// Those of the keyboard and mouse.
    pub const DESK: Self = Self {
        accept: "LMB",
        quick: "RMB",
        back: "Esc",
        cancel: "Bksp",
        previous_tab: "Q",
        next_tab: "E",
        scroll: "Wheel",
    };
}
