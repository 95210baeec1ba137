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
/// The same in the middle of a letter, so that a machine that is updated seldom still keeps the pace.
const OWED_CHUNKS: u32 = 16;
/// The most chunks that wait to be sent to one machine.
const QUEUED_CHUNKS: usize = 2 * LETTER_BYTES / CHUNK_BYTES;

#[derive(Default)]
pub struct Courier {
    numbered: u32,
    /// Letters of one chunk, which skip the queue.
    express: Vec<(Key, Chunk)>,
    queues: VecDeque<(Key, VecDeque<Chunk>)>,
    next_chunk_at: Duration,
    is_mid_letter: bool,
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
        let most = if self.is_mid_letter { OWED_CHUNKS } else { BURST_CHUNKS };
        self.next_chunk_at = self.next_chunk_at.max(now.saturating_sub(CHUNK_INTERVAL * most));
        while let Some((to, mut queue)) = self.queues.pop_front_if(|_| self.next_chunk_at < now) {
            self.next_chunk_at += CHUNK_INTERVAL;
            due.extend(queue.pop_front().map(|chunk| (to, chunk)));
            if !queue.is_empty() {
                self.queues.push_back((to, queue));
            }
        }
        self.is_mid_letter = !self.queues.is_empty();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Identity;

    #[test]
    fn a_long_letter_keeps_its_pace_however_seldom_the_machine_is_updated() {
        let mut rng = fastrand::Rng::with_seed(0);
        let letter = Letter::Say((0..300_000).map(|_| rng.u8(..)).collect());
        for period_ms in [2, 16, 250] {
            let mut courier = Courier::default();
            courier.post(Identity::simulated(0).key(), &letter);
            let times = (1_000..=5_000).step_by(period_ms).map(Duration::from_millis);
            let sent: Vec<_> = times.map(|now| courier.due(now).len()).collect();
            assert_eq!((sent[0], sent.iter().sum()), (4, 254), "every {period_ms} ms");
        }
    }
}
