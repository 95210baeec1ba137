//! Things that a player should be told.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::{Frame, MemberId};

/// News about the match. Names in it are already safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A machine was let in, and is fetching the state.
    Joining(String),
    /// A machine took its first seat.
    Joined(String),
    /// A machine is gone.
    Left(String, Parting),
    /// A machine was turned away, for this reason.
    TurnedAway(String),
    /// This machine decides from here on who joins and leaves.
    Coordinating,
    /// This machine had been cut off, and has taken up the others' match again.
    Rejoined,
    /// Checksums differ, starting at this frame.
    Desync(Frame),
    /// This machine had diverged, and took the others' state at this frame.
    Recovered(Frame),
    /// A machine, perhaps this one, said something to all.
    Said {
        /// Who.
        member: MemberId,
        /// Their name.
        name: String,
        /// What, in the game's own encoding.
        saying: Vec<u8>,
    },
}

/// Why a machine is no longer in the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Parting {
    /// It said goodbye.
    Quit,
    /// It went silent.
    Lost,
    /// The coordinator removed it, and it may not come back.
    Removed,
    /// Its state kept diverging from the others'.
    Diverging,
}

impl Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Joining(name) => write!(f, "{name} is joining"),
            Self::Joined(name) => write!(f, "{name} joined"),
            Self::Left(name, Parting::Quit) => write!(f, "{name} left"),
            Self::Left(name, Parting::Lost) => write!(f, "lost the connection to {name}"),
            Self::Left(name, Parting::Removed) => write!(f, "{name} was removed"),
            Self::Left(name, Parting::Diverging) => {
                write!(f, "{name} was removed, because their game kept going out of sync")
            }
            Self::TurnedAway(reason) => write!(f, "turned a player away: {reason}"),
            Self::Coordinating => write!(f, "this machine is now the host"),
            Self::Rejoined => write!(f, "reconnected"),
            Self::Desync(frame) => write!(f, "out of sync at frame {frame}"),
            Self::Recovered(frame) => write!(f, "back in sync at frame {frame}"),
            Self::Said { name, .. } => write!(f, "{name} said something"),
        }
    }
}
