//! Everything that crosses the network, encoded with `postcard`.

use serde::{Deserialize, Serialize};

use super::identity::{Challenge, Key};
use super::ledger::Ledger;
use super::meter::Stamp;
use super::patch::{Outline, Patch};
use super::roster::{Applicant, Epoch, MemberId, Refusal, Roster, Tag};
use super::run::Run;
use crate::forensics::Testimony;
use crate::{Build, Frame, Parting};

/// Raised whenever this file, or the meaning of anything in it, changes.
pub const PROTOCOL: u32 = 4;

/// One packet of a transport.
#[derive(Debug, Serialize, Deserialize)]
pub enum Packet {
    /// The first packet on a connection. Its place here and its layout never change, so that any
    /// two versions can tell each other who they are.
    Hello(Hello),
    /// The answer to a hello's challenge.
    Proof(Vec<u8>),
    Beacon(Beacon),
    Link(Datagram),
    Chunk(Chunk),
    /// Asks a member to pass a packet on.
    Via {
        to: MemberId,
        reliable: bool,
        packet: Vec<u8>,
    },
    /// A packet passed on.
    Relayed {
        from: MemberId,
        packet: Vec<u8>,
    },
    /// A packed wish: the seats that the sender wants, when they are not the ones it has.
    Wish(Vec<u8>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub protocol: u32,
    pub build: Build,
    pub in_match: bool,
    pub key: Key,
    pub challenge: Challenge,
}

/// What a member tells machines that are in the room but not in its match.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Beacon {
    pub match_id: u64,
    pub standing: Standing,
    pub from_coordinator: bool,
}

/// Orders the sides of a match that has split. The side with the lesser standing joins the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Standing {
    pub players: u8,
    /// The side's coordinator. An earlier member outranks a later one.
    pub senior: std::cmp::Reverse<(MemberId, Key)>,
}

/// What one member sends another on every tick. Frames are offsets, which take one byte each.
#[derive(Debug, Serialize, Deserialize)]
pub struct Datagram {
    /// The sender's latest epoch. A receiver that does not know it uses nothing but the epochs in
    /// the notes, so nobody confirms a frame without knowing who plays in it.
    pub tag: Tag,
    /// The last frame that the sender has simulated.
    pub frame: Frame,
    pub stamp: Stamp,
    /// The first of the receiver's inputs that the sender lacks.
    pub ack_offset: i32,
    /// The sender's last confirmed frame.
    pub confirmed_offset: i32,
    /// The low half of the chain at that frame.
    pub chain: [u8; 4],
    /// The tick with which `inputs` begins.
    pub inputs_offset: i32,
    pub inputs: Run,
    pub notes: Vec<Note>,
}

/// Something out of the ordinary. A note states how things stand, and is repeated for as long as
/// it is true, so losing one costs a tick.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Note {
    /// An epoch that the receiver has not shown that it knows.
    Epoch(Epoch),
    /// The same, for an epoch that grants wishes which the receiver holds.
    Seating(Seating),
    /// The sender has not lately heard this member directly, and would take its packets from that.
    DeafTo(MemberId, Option<MemberId>),
    /// The sender takes nothing more from this member.
    Frozen(MemberId, Parting),
    /// How much of a frozen or ended member's inputs the sender has.
    Holding(MemberId, Frame),
    /// Such a member's inputs, from the receiver's holding on.
    Forwarded(MemberId, Frame, Run),
    /// The sender has this member's wish, which is not yet met.
    HoldsWish(MemberId, Mark),
    /// The sender is ready to have its wish granted.
    Wish(Mark),
    /// A machine that asked the sender to let it in.
    Applicant(Applicant),
    /// The sender is about to stop, and asks how far the receiver has compared.
    Finishing,
    /// The answer: the sender has nothing left to settle up to this frame.
    Compared(Frame),
    Goodbye(Parting),
    /// How many datagrams the sender has sent before at this frame. It orders those of a lobby or a
    /// pause, which go on for longer than sequence numbers last.
    Still(u32),
    /// The sender is for a pause, or no longer, from so long after sending this.
    Pause {
        is_for: bool,
        in_ms: u16,
    },
    /// The sender would not have the match begin yet.
    Unready,
    /// The sender waits for another number of seats than it applied for.
    SeatsWanted(u8),
    /// An edition of the sender's card, which the receiver has not said that it has.
    Card(u32, Vec<u8>),
    /// The answer.
    HasCard(u32),
}

/// A hash that names a wish.
pub type Mark = u32;

/// An [`Epoch`] that gives and takes seats, with each wish replaced by its mark.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seating {
    pub parent: u64,
    pub start: Frame,
    pub marks: Vec<(MemberId, Mark)>,
}

/// A piece of a packed [`Letter`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Chunk {
    pub letter: u32,
    pub index: u16,
    pub count: u16,
    pub bytes: Vec<u8>,
}

/// A reliable message of any size.
#[derive(Debug, Serialize, Deserialize)]
pub enum Letter {
    Apply(Applicant),
    Refuse(Refusal),
    Welcome(Box<Welcome>),
    Say(Vec<u8>),
    Inquiry(Question),
}

/// All that a joiner needs in order to follow the match.
#[derive(Debug, Serialize, Deserialize)]
pub struct Welcome {
    pub ticket: u32,
    pub match_id: u64,
    pub setup: Vec<u8>,
    pub snapshot: Snapshot,
    pub rosters: Vec<Roster>,
    pub ledger: Ledger,
}

/// A confirmed frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub frame: Frame,
    pub chain: u64,
    #[serde(with = "crate::planes")]
    pub state: Vec<u8>,
}

/// What peers ask and answer to find a desync and to heal it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    AskChecksums {
        first: Frame,
        last: Frame,
    },
    /// `is_sound` says whether the sender's state passes the game's own check.
    Checksums {
        first: Frame,
        last: Frame,
        checksums: Vec<u64>,
        is_sound: bool,
    },
    /// The outline is of the asker's own state of that frame.
    AskTestimony(Frame, Outline),
    /// The testimony's state is left empty, and the patch stands for it.
    Testimony(Frame, Box<Testimony>, Patch),
    /// Asks for a state to heal from, of this frame if it can be had, which the asker outlines.
    AskSnapshot(Frame, Outline),
    Snapshot {
        frame: Frame,
        chain: u64,
        state: Patch,
    },
}
