//! The layout of a recording: a signature, a version, and then records that each stand alone, so
//! that a file cut off anywhere is good up to the cut.

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

use super::ReadError;
use crate::limits::SEATS;
use crate::raw::{RawRosterEvent, pack};
use crate::{Build, Frame, Game, RawInput, RawTick, checksum};

pub const SIGNATURE: [u8; 8] = *b"ROLLBACK";
pub const VERSION: u32 = 1;
/// The most frames in one block, and so the most that a crash can lose.
pub const BLOCK_FRAMES: usize = 30;
/// How far apart keyframes are, and so the most that a seek has to simulate.
pub const KEYFRAME_FRAMES: Frame = 600;
/// The most that one record holds, before compression.
pub const RECORD_BYTES: usize = 32 * 1024 * 1024;
/// The same for a block, whose numbers grow sixteenfold as they are decoded.
pub const BLOCK_BYTES: usize = 1024 * 1024;

/// What a record holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A [`Header`]. It is the first record.
    Header,
    /// A state that does not follow from what came before: the first, a recovery or a rejoin.
    Start,
    /// A state that does follow, for seeking.
    Keyframe,
    /// A [`Block`].
    Block,
    /// [`Findings`](crate::forensics::Findings).
    Findings,
}

impl Kind {
    pub const ALL: [Self; 5] =
        [Self::Header, Self::Start, Self::Keyframe, Self::Block, Self::Findings];
}

/// What stands before each record's packed bytes, as little-endian numbers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    pub kind: u32,
    /// The frame of a state, or the last frame of a block.
    pub frame: Frame,
    pub length: u32,
    pub body_hash: u32,
    /// A hash of the four before it, which tells a damaged length from a file cut short.
    pub head_hash: u32,
}

impl Head {
    /// The head that some bytes begin with, if there are enough of them.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        bytes.get(..size_of::<Self>()).map(bytemuck::pod_read_unaligned)
    }

    /// The same head, with the right hash.
    pub fn sealed(self) -> Self {
        let numbers = [self.kind, self.frame, self.length, self.body_hash];
        Self { head_hash: checksum(bytemuck::cast_slice(&numbers)) as u32, ..self }
    }

    pub fn is_sound(self) -> bool {
        self.head_hash == self.sealed().head_hash
    }
}

/// A whole record.
pub fn record(kind: Kind, frame: Frame, value: &impl Serialize) -> Vec<u8> {
    let body = pack(value);
    let (length, body_hash) = (body.len() as u32, checksum(&body) as u32);
    let head = Head { kind: kind as u32, frame, length, body_hash, head_hash: 0 }.sealed();
    [bytemuck::bytes_of(&head), &body].concat()
}

/// Who made a recording, and of what match.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Header {
    /// The rules and content that it was played under.
    pub build: Build,
    /// The processor, system and profile.
    pub platform: String,
    /// The game's encoded setup.
    pub setup: Vec<u8>,
}

impl Header {
    /// The setup as today's game reads it, whichever build wrote it.
    pub fn setup<G: Game>(&self) -> Result<G::Setup, ReadError> {
        let setup = postcard::from_bytes(&self.setup);
        setup.map_err(|_| ReadError::Unplayable("its setup cannot be read".to_owned()))
    }
}

/// One confirmed frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recorded {
    /// Its number.
    pub frame: Frame,
    /// The tick that led to it.
    pub tick: RawTick,
    /// The checksum that the recording machine came to.
    pub checksum: u64,
}

/// Consecutive frames. Each input is stored XORed with the seat's previous one in the block.
#[derive(Default, Serialize, Deserialize)]
pub struct Block {
    inputs: Vec<[RawInput; SEATS]>,
    checksums: Vec<[u8; 8]>,
    /// Each with the index of its frame in the block.
    roster: Vec<(u8, RawRosterEvent)>,
    #[serde(skip)]
    previous: [RawInput; SEATS],
}

impl Block {
    pub fn len(&self) -> usize {
        self.inputs.len()
    }

    pub fn push(&mut self, tick: &RawTick, checksum: u64) {
        let index = self.len() as u8;
        self.roster.extend(tick.roster.iter().map(|event| (index, event.clone())));
        self.inputs.push(xor(self.previous, tick.inputs));
        self.checksums.push(checksum.to_le_bytes());
        self.previous = tick.inputs;
    }

    /// The frames of a block that should hold those after `before`, up to `last`.
    pub fn frames(self, before: Frame, last: Frame) -> Option<Vec<Recorded>> {
        let count = (last - before) as usize;
        let mut inputs = [0; SEATS];
        let frames = (0..count).zip(before + 1..=last).map(|(index, frame)| {
            inputs = xor(inputs, self.inputs[index]);
            let events = self.roster.iter().filter(|(at, _)| usize::from(*at) == index);
            let tick = RawTick { inputs, roster: events.map(|(_, event)| event.clone()).collect() };
            Recorded { frame, tick, checksum: u64::from_le_bytes(self.checksums[index]) }
        });
        (self.inputs.len() == count && self.checksums.len() == count).then(|| frames.collect())
    }
}

fn xor(a: [RawInput; SEATS], b: [RawInput; SEATS]) -> [RawInput; SEATS] {
    std::array::from_fn(|seat| a[seat] ^ b[seat])
}
