//! Which cameras see a thing.

use std::ops::{BitAnd, BitOr};

use bevy::prelude::*;
use rollback::limits::LOCAL_SEATS;

/// What a camera films.
#[derive(Component, Clone, Copy, PartialEq, Eq, Debug)]
pub enum Shot {
    /// The floor and all on it, for the pane with this index.
    Pane(usize),
    /// The model on that pane's screen, alone.
    Portrait(usize),
}

impl Shot {
    pub(super) const COUNT: usize = 2 * LOCAL_SEATS;

    /// Its place among all shots.
    pub(super) fn index(self) -> usize {
        match self {
            Self::Pane(pane) => pane,
            Self::Portrait(pane) => LOCAL_SEATS + pane,
        }
    }

    /// Its camera's turn. All come before the one that draws the interface, which shows their pictures.
    pub fn order(self) -> isize {
        -1 - self.index() as isize
    }

    /// The index of its pane, if it shows the floor.
    pub(super) fn pane(self) -> Option<usize> {
        match self {
            Self::Pane(pane) => Some(pane),
            Self::Portrait(_) => None,
        }
    }
}

/// A set of shots.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Audience(u8);

impl Audience {
    pub const NOBODY: Self = Self(0);
    pub const PANES: Self = Self((1 << LOCAL_SEATS) - 1);
    pub const PORTRAITS: Self = Self(!Self::PANES.0);

    pub fn of(shot: Shot) -> Self {
        Self(1 << shot.index())
    }

    pub fn has(self, shot: Shot) -> bool {
        self & Self::of(shot) != Self::NOBODY
    }
}

impl BitOr for Audience {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Audience {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
