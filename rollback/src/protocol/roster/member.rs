//! One machine, as it asks to join and as a member.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use crate::limits::{ADDRESS_BYTES, LOCAL_SEATS, NAME_CHARS};
use crate::protocol::identity::Key;
use crate::text::printable;

/// A machine's stay in a match, counted from 0 in join order. One that comes back gets a new number.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct MemberId(pub u32);

/// A machine that asks to be let in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Applicant {
    pub key: Key,
    pub name: String,
    pub address: Option<String>,
    /// Tells one attempt to join from the next.
    pub ticket: u32,
    pub seats_wanted: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub applicant: Applicant,
    /// Whether it has a stream of inputs that the others wait for. A spectator has none.
    pub plays: bool,
}

/// Why a machine may not join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    Full { free_seats: u8 },
    Locked,
    Removed,
}

impl Applicant {
    /// Whether it keeps within the limits, with a name that is safe to show.
    pub fn is_sound(&self) -> bool {
        let is_plain =
            |text: &String| text.len() <= ADDRESS_BYTES && !text.contains(char::is_control);
        self.name == printable(&self.name, NAME_CHARS)
            && self.address.as_ref().is_none_or(is_plain)
            && usize::from(self.seats_wanted) <= LOCAL_SEATS
    }
}

impl Member {
    /// Its own name, or one made from its number.
    pub fn name(&self) -> String {
        match self.applicant.name.as_str() {
            "" => format!("peer {}", self.id.0),
            name => name.to_owned(),
        }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Full { free_seats: 0 } => write!(f, "the match is full"),
            Self::Full { free_seats } => {
                write!(f, "the match has no room for this machine (free seats: {free_seats})")
            }
            Self::Locked => write!(f, "the host has locked the match"),
            Self::Removed => write!(f, "the host removed this machine from the match"),
        }
    }
}
