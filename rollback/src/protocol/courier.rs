//! Cuts letters into chunks and puts them together again. Long ones are paced, so that inputs
//! never queue behind a snapshot.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::identity::Key;
use super::wire::{Chunk, Letter};
use crate::limits::{CONNECTIONS, LETTER_BYTES};
use crate::raw::{pack, unpack};

const CHUNK_BYTES: usize = 1_024;
/// Half of a 1 Mbit/s uplink, for all letters together.
const CHUNK_INTERVAL: Duration = Duration::from_millis(16);
/// How many chunks may go at once after a quiet time.
const BURST_CHUNKS: u32 = 4;
/// The most chunks that wait to be sent to one machine.
const QUEUED_CHUNKS: usize = 2 * LETTER_BYTES / CHUNK_BYTES;

#[derive(Default)]
pub struct Courier {
    numbered: u32,
    /// Letters of one chunk, which skip the queue.
    express: Vec<(Key, Chunk)>,
    queues: VecDeque<(Key, VecDeque<Chunk>)>,
    next_chunk_at: Duration,
    /// A sender finishes one long letter before it starts the next, so one each is enough.
    partial: BTreeMap<Key, Partial>,
}

struct Partial {
    letter: u32,
    chunks: BTreeMap<u16, Vec<u8>>,
}

impl Courier {
    pub fn post(&mut self, to: Key, letter: &Letter) {
        self.numbered = self.numbered.wrapping_add(1);
        let (letter, packed) = (self.numbered, pack(letter));
        let count = packed.len().div_ceil(CHUNK_BYTES) as u16;
        let pieces = (0..count).zip(packed.chunks(CHUNK_BYTES));
        let chunks =
            pieces.map(|(index, bytes)| Chunk { letter, index, count, bytes: bytes.to_vec() });
        if count == 1 {
            self.express.extend(chunks.map(|chunk| (to, chunk)));
        } else if let Some((_, queue)) = self.queues.iter_mut().find(|(key, _)| *key == to) {
            let room = QUEUED_CHUNKS.saturating_sub(queue.len());
            queue.extend(chunks.take(room));
        } else {
            self.queues.push_back((to, chunks.collect()));
        }
    }

    /// The chunks to send now. Receivers take turns.
    pub fn due(&mut self, now: Duration) -> Vec<(Key, Chunk)> {
        let mut due = std::mem::take(&mut self.express);
        self.next_chunk_at =
            self.next_chunk_at.max(now.saturating_sub(CHUNK_INTERVAL * BURST_CHUNKS));
        while let Some((to, mut queue)) = self.queues.pop_front_if(|_| self.next_chunk_at < now) {
            self.next_chunk_at += CHUNK_INTERVAL;
            due.extend(queue.pop_front().map(|chunk| (to, chunk)));
            if !queue.is_empty() {
                self.queues.push_back((to, queue));
            }
        }
        due
    }

    /// Takes a chunk, and returns the letter that it completes.
    pub fn receive(&mut self, from: Key, chunk: Chunk) -> Option<Letter> {
        let Chunk { letter, index, count, bytes } = chunk;
        let fits = usize::from(count) <= LETTER_BYTES / CHUNK_BYTES && bytes.len() <= CHUNK_BYTES;
        if !fits || index >= count {
            return None;
        }
        if count == 1 {
            return unpack(&bytes, LETTER_BYTES);
        }
        let mut partial = (self.partial.remove(&from).filter(|partial| partial.letter == letter))
            .unwrap_or(Partial { letter, chunks: BTreeMap::new() });
        partial.chunks.insert(index, bytes);
        if partial.chunks.len() == usize::from(count) {
            return unpack(
                &partial.chunks.into_values().flatten().collect::<Vec<_>>(),
                LETTER_BYTES,
            );
        }
        if self.partial.len() < CONNECTIONS {
            self.partial.insert(from, partial);
        }
        None
    }

    /// Drops what is half sent to, or half received from, each machine that `keep` rejects.
    pub fn retain(&mut self, keep: impl Fn(Key) -> bool) {
        self.queues.retain(|(key, _)| keep(*key));
        self.partial.retain(|key, _| keep(*key));
    }
}
