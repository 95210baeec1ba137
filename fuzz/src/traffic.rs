//! Plays one machine's part in the evening again, with one thing that it received replaced.
//!
//! An input is the number of that thing, in two bytes, and then the bytes that replace it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::LazyLock;
use std::time::Duration;

use gloam_play::{Gloam, Saying};
use lz4_flex::block::{compress_prepend_size, decompress_size_prepended};
use rollback::limits::TICK;
use rollback::transport::{Channel, Connection, Incoming, Transport};
use rollback::{Match, Notice};
use serde::{Deserialize, Serialize};

use crate::evening::{self, ARRIVALS, EVENING, TICKS};

/// How long a machine plays on after the replacement: past the time it waits for a silent peer.
const TICKS_AFTER: u32 = 30;

static PACKETS: LazyLock<Vec<Original>> = LazyLock::new(|| originals(Kind::Packet));
static LETTERS: LazyLock<Vec<Original>> = LazyLock::new(|| originals(Kind::Letter));

/// What is replaced.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A packet, as the transport carries it.
    Packet,
    /// A reliable message, as it is before it is compressed and cut into chunks.
    Letter,
}

/// Something that a machine received.
struct Original {
    machine: usize,
    /// Where its packets are among all that the machine heard.
    positions: Vec<usize>,
    bytes: Vec<u8>,
}

/// The layout of a packet that holds a piece of a letter, which `rollback` keeps private.
#[derive(Serialize, Deserialize)]
struct Chunk {
    variant: u8,
    letter: u32,
    index: u16,
    count: u16,
    bytes: Vec<u8>,
}

impl Chunk {
    const VARIANT: u8 = 4;
    const BYTES: usize = 1_024;
}

/// One thing of each size and variant that each machine received, replaced with itself.
pub fn seeds(kind: Kind) -> Vec<Vec<u8>> {
    for (index, heard) in EVENING.heard.iter().enumerate() {
        let checksum = play(index, heard.clone(), TICKS).report().checksum;
        assert_eq!(checksum, EVENING.checksums[index], "a machine did not repeat its evening");
    }
    let mut shapes = BTreeSet::new();
    let is_new =
        |(_, it): &(u16, &Original)| shapes.insert((it.machine, it.bytes[0], it.bytes.len()));
    let seed = |(number, it): (u16, &Original)| [&number.to_le_bytes()[..], &it.bytes].concat();
    (0..).zip(kind.originals()).filter(is_new).map(seed).collect()
}

/// Runs one input.
pub fn tamper(kind: Kind, input: &[u8]) {
    let Some((&number, bytes)) = input.split_first_chunk() else { return };
    let Some(original) = kind.originals().get(usize::from(u16::from_le_bytes(number))) else {
        return;
    };
    let mut heard = EVENING.heard[original.machine].clone();
    let removed: Vec<_> = original.positions.iter().rev().map(|&at| heard.remove(at)).collect();
    let Some(&(time, Incoming::Packet(from, _))) = removed.last() else { unreachable!() };
    let packets = kind.packets(bytes).into_iter().map(|it| (time, Incoming::Packet(from, it)));
    heard.splice(original.positions[0]..original.positions[0], packets);

    let tick = ARRIVALS[original.machine] + time.div_duration_f32(TICK) as u32;
    let mut machine = play(original.machine, heard, tick + TICKS_AFTER);

    // All that a program goes on to show.
    _ = (machine.status(), machine.report().to_json());
    for notice in machine.take_notices() {
        if let Notice::Said { saying, .. } = notice {
            Saying::decode(&saying);
        }
    }
}

fn play(index: usize, heard: Vec<(Duration, Incoming)>, end: u32) -> Match<Gloam> {
    let mut machine = evening::machine(index, Playback(heard.into()));
    (ARRIVALS[index]..end).for_each(|tick| evening::update(index, &mut machine, tick));
    machine
}

impl Kind {
    fn originals(self) -> &'static [Original] {
        match self {
            Self::Packet => &PACKETS,
            Self::Letter => &LETTERS,
        }
    }

    fn packets(self, bytes: &[u8]) -> Vec<Vec<u8>> {
        if self == Self::Packet {
            return vec![bytes.to_vec()];
        }
        let packed = compress_prepend_size(bytes);
        let count = packed.len().div_ceil(Chunk::BYTES) as u16;
        let chunks = (0..).zip(packed.chunks(Chunk::BYTES)).map(|(index, piece)| Chunk {
            variant: Chunk::VARIANT,
            letter: 0,
            index,
            count,
            bytes: piece.to_vec(),
        });
        chunks.map(|chunk| postcard::to_stdvec(&chunk).unwrap()).collect()
    }
}

fn originals(kind: Kind) -> Vec<Original> {
    let (mut found, mut partial) = (Vec::new(), BTreeMap::new());
    for (machine, heard) in EVENING.heard.iter().enumerate() {
        for (position, (_, incoming)) in heard.iter().enumerate() {
            let Incoming::Packet(from, packet) = incoming else { continue };
            let chunk = postcard::from_bytes::<Chunk>(packet).ok();
            if kind == Kind::Packet {
                found.push(Original { machine, positions: vec![position], bytes: packet.clone() });
            } else if let Some(chunk) = chunk.filter(|chunk| chunk.variant == Chunk::VARIANT) {
                let key = (machine, from, chunk.letter);
                let (positions, packed): &mut (Vec<_>, Vec<_>) = partial.entry(key).or_default();
                positions.push(position);
                packed.extend(chunk.bytes);
                if chunk.index + 1 == chunk.count {
                    let bytes = decompress_size_prepended(packed).expect("a letter is compressed");
                    found.push(Original { machine, positions: positions.clone(), bytes });
                }
            }
        }
    }
    found
}

/// A transport that says what another said, at the same times, and sends nothing.
struct Playback(VecDeque<(Duration, Incoming)>);

impl Transport for Playback {
    fn send(&mut self, _: Duration, _: Connection, _: Channel, _: &[u8]) {}

    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        while let Some((_, incoming)) = self.0.pop_front_if(|(time, _)| *time <= now) {
            inbox.push(incoming);
        }
    }
}
