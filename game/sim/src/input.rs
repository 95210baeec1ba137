//! What a seat does in one tick, and who takes or leaves a seat.

use std::ops::BitOr;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use crate::{Angle, Character, ClassKind, Command, Life, SEATS};

/// One seat's input for one tick. Every bit pattern is safe.
///
/// The default is an absent player, who stands still and keeps their aim. Start from
/// [`Input::aiming`] for one who is there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(C)]
pub struct Input {
    /// Where the hero faces.
    pub yaw: Angle,
    /// How far up the hero looks, in [`Angle`] units, held to [`Input::MAX_PITCH`] either way.
    pub pitch: i16,
    /// Movement ahead (127) or back (-127).
    pub forward: i8,
    /// Movement to the right (127) or left (-127). A diagonal is no faster.
    pub strafe: i8,
    /// What is held down.
    pub buttons: Buttons,
    /// Zero for an absent player, whose other fields are ignored.
    pub present: u8,
    /// The latest [`Command`]. It stays in every input until the next one replaces it.
    pub command: [u8; 4],
    /// The command takes effect on the tick when this number changes.
    pub sequence: u8,
}

impl Input {
    /// What `present` holds when a bot fills the seat, so that other bots do not follow it.
    pub const COMPANION: u8 = 2;
    /// The steepest pitch, just short of straight up.
    pub const MAX_PITCH: i16 = Angle::degrees(88).signed();

    /// A player who is there, and only looks.
    pub fn aiming(yaw: Angle, pitch: i16) -> Self {
        Self { yaw, pitch, present: 1, ..Self::default() }
    }

    /// This input, carrying a command and its number.
    pub fn with_command(self, command: Command, sequence: u8) -> Self {
        Self { command: command.to_bytes(), sequence, ..self }
    }

    /// The command carried.
    pub fn command(self) -> Command {
        Command::from_bytes(self.command)
    }
}

/// A set of held buttons.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize, Deserialize)]
#[repr(transparent)]
#[serde(transparent)]
pub struct Buttons(pub u16);

impl Buttons {
    /// Nothing held.
    pub const NONE: Self = Self(0);
    /// Attacks, again and again while held.
    pub const ATTACK: Self = Self(1);
    /// Guards while held. The first moments parry.
    pub const BLOCK: Self = Self(2);
    /// Jumps when pressed.
    pub const JUMP: Self = Self(4);
    /// Dodge-rolls when pressed.
    pub const ROLL: Self = Self(8);
    /// Does what [`use_target`](crate::use_target) names, while held.
    pub const USE: Self = Self(16);
    /// Reloads when pressed.
    pub const RELOAD: Self = Self(32);
    /// Uses the skill in each of the four slots, when pressed.
    pub const SKILLS: [Self; 4] = [Self(64), Self(128), Self(256), Self(512)];

    /// Whether any of `buttons` is held.
    pub fn has(self, buttons: Self) -> bool {
        self.0 & buttons.0 != 0
    }

    /// These buttons without those.
    pub fn without(self, buttons: Self) -> Self {
        Self(self.0 & !buttons.0)
    }

    /// These buttons if `held`, and none otherwise.
    pub fn when(self, held: bool) -> Self {
        if held { self } else { Self::NONE }
    }
}

impl BitOr for Buttons {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// One of the match's places for a hero.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Pod,
    Zeroable,
    Serialize,
    Deserialize,
)]
#[repr(transparent)]
#[serde(transparent)]
pub struct Seat(pub u8);

impl Seat {
    /// Every seat, in order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..SEATS as u8).map(Self)
    }

    /// The seat's place in an array of [`SEATS`]. Numbers past the last seat wrap round.
    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % SEATS
    }
}

/// A change of who plays, applied at the start of an agreed tick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RosterEvent {
    /// A hero enters beside the party.
    Join {
        /// The seat taken.
        seat: Seat,
        /// The class of a new hero.
        class: ClassKind,
        /// Whether to make a new hero even if the seat has kept one.
        fresh: bool,
    },
    /// A profile's hero enters beside the party. One who fails [`Character::check`] is replaced by a guest.
    Bring {
        /// The seat taken.
        seat: Seat,
        /// Who they are.
        life: Life,
        /// The hero.
        character: Box<Character>,
    },
    /// A player takes the Dungeon Master's chair. If it is taken, or the mode has none, they enter
    /// as a new hero.
    Preside {
        /// The seat taken.
        seat: Seat,
        /// The class of that hero.
        class: ClassKind,
    },
    /// A hero is taken out of play, and kept for the seat's next join.
    Leave {
        /// The seat left.
        seat: Seat,
    },
}
