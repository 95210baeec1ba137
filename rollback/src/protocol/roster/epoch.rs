//! The changes that lead from one roster to the next.

use serde::{Deserialize, Serialize};

use super::{Applicant, MemberId};
use crate::limits::LOCAL_SEATS;
use crate::{Frame, Parting};

/// One step of a match's history of members. Only the coordinator makes them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Epoch {
    /// The id of the roster that it changes.
    pub parent: u64,
    /// The tick on which it takes effect.
    pub start: Frame,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    Admit(Applicant),
    /// Gives and takes seats. The first one begins the match.
    Seat(Vec<(MemberId, Wish)>),
    /// Drops members, and says where streams end.
    Drop {
        members: Vec<(MemberId, Parting)>,
        seals: Vec<(MemberId, Frame)>,
    },
    Lock(bool),
}

/// The encoded arrival for each of a machine's local seats that it wants to fill.
pub type Wish = [Option<Vec<u8>>; LOCAL_SEATS];

impl Epoch {
    /// The last frame that is the same with it and without it.
    pub fn last_frame_before(&self) -> Frame {
        self.seals().iter().map(|&(_, seal)| seal).fold(self.start, Frame::min)
    }

    /// The streams that it ends, and where.
    pub fn seals(&self) -> &[(MemberId, Frame)] {
        match &self.change {
            Change::Drop { seals, .. } => seals,
            _ => &[],
        }
    }
}
