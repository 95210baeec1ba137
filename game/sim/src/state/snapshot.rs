//! Saving, loading and copying the live part of the state.
//!
//! A snapshot is the pools' lengths and a 1 or a 0 for each mode's part, then each of
//! [`for_each_region`]'s ranges of the state.

use std::fmt;
use std::mem::offset_of;
use std::ops::Range;

use bytemuck::{Pod, bytes_of, bytes_of_mut};

use super::pool::PoolLayout;
use super::{
    Allies, Arena, Conditions, Draft, Drops, Fixtures, Gems, Monsters, Projectiles, Revealed,
    Sequels, Siege, SoulFlights, State, Traps, Zones,
};

/// Each pool's offset in the state, which is also where its length is.
const POOLS: [(usize, PoolLayout); 12] = [
    (offset_of!(State, fixtures), Fixtures::LAYOUT),
    (offset_of!(State, revealed), Revealed::LAYOUT),
    (offset_of!(State, traps), Traps::LAYOUT),
    (offset_of!(State, conditions), Conditions::LAYOUT),
    (offset_of!(State, zones), Zones::LAYOUT),
    (offset_of!(State, allies), Allies::LAYOUT),
    (offset_of!(State, drops), Drops::LAYOUT),
    (offset_of!(State, sequels), Sequels::LAYOUT),
    (offset_of!(State, soul_flights), SoulFlights::LAYOUT),
    (offset_of!(State, gems), Gems::LAYOUT),
    (offset_of!(State, projectiles), Projectiles::LAYOUT),
    (offset_of!(State, monsters), Monsters::LAYOUT),
];

/// The offset and the size of each part that only one mode uses.
const PARTS: [(usize, usize); 3] = [
    (offset_of!(State, siege), size_of::<Siege>()),
    (offset_of!(State, draft), size_of::<Draft>()),
    (offset_of!(State, arena), size_of::<Arena>()),
];

/// What comes before those, and is saved whole.
const HEAD_BYTES: usize = PARTS[0].0;

const _: () = {
    let (mut covered, mut pool) = (HEAD_BYTES + PARTS[0].1 + PARTS[1].1 + PARTS[2].1, 0);
    while pool < POOLS.len() {
        covered += POOLS[pool].1.size;
        pool += 1;
    }
    assert!(covered == size_of::<State>(), "put a new field before the parts, or list it here");
};

type Lengths = [u64; POOLS.len() + PARTS.len()];

/// Whether a mode's part is all zeros.
pub(super) fn is_unused(part: &impl Pod) -> bool {
    is_zero(bytes_of(part))
}

/// It does not stop early, which lets it be vector code.
fn is_zero(bytes: &[u8]) -> bool {
    bytes.iter().fold(0, |all, byte| all | byte) == 0
}

impl State {
    /// Appends the live bytes. Two states play the same exactly when these are equal.
    pub fn save(&self, out: &mut Vec<u8>) {
        let lengths = self.lengths();
        out.extend_from_slice(bytes_of(&lengths));
        for_each_region(lengths, |region| out.extend_from_slice(&bytes_of(self)[region]));
    }

    /// Becomes the state that [`State::save`] wrote, or stays as it was on an error.
    ///
    /// This checks only lengths. Follow it with [`State::check`] for bytes from elsewhere.
    pub fn load(&mut self, bytes: &[u8]) -> Result<(), LoadError> {
        let (lengths, mut rest) = split_lengths(bytes)?;
        self.set_lengths(lengths);
        for_each_region(lengths, |region| {
            let part;
            (part, rest) = rest.split_at(region.len());
            bytes_of_mut(self)[region].copy_from_slice(part);
        });
        Ok(())
    }

    /// Becomes `other`, touching only the live bytes.
    pub fn copy_from(&mut self, other: &Self) {
        let lengths = other.lengths();
        self.set_lengths(lengths);
        for_each_region(lengths, |region| {
            bytes_of_mut(self)[region.clone()].copy_from_slice(&bytes_of(other)[region]);
        });
    }

    /// A copy of the live bytes in a new box.
    pub fn boxed_copy(&self) -> Box<Self> {
        let mut copy = Self::blank();
        copy.copy_from(self);
        copy
    }

    fn lengths(&self) -> Lengths {
        std::array::from_fn(|at| match POOLS.get(at) {
            Some((offset, pool)) => {
                let length: u64 = *bytemuck::from_bytes(&bytes_of(self)[length_at(*offset)]);
                length.min(pool.capacity as u64)
            }
            None => {
                let (offset, size) = PARTS[at - POOLS.len()];
                (!is_zero(&bytes_of(self)[offset..offset + size])).into()
            }
        })
    }

    fn set_lengths(&mut self, lengths: Lengths) {
        for ((offset, _), length) in POOLS.iter().zip(lengths) {
            bytes_of_mut(self)[length_at(*offset)].copy_from_slice(bytes_of(&length));
        }
        parts(lengths, 0).for_each(|unused| bytes_of_mut(self)[unused].fill(0));
    }
}

/// Visits the live ranges of a state's bytes. Nothing else decides what is saved.
#[inline]
fn for_each_region(lengths: Lengths, mut visit: impl FnMut(Range<usize>)) {
    visit(0..HEAD_BYTES);
    parts(lengths, 1).for_each(&mut visit);
    for ((offset, pool), length) in POOLS.iter().zip(lengths).filter(|(_, length)| *length > 0) {
        for (column, cell_bytes) in pool.columns {
            visit(offset + column..offset + column + cell_bytes * length as usize);
        }
    }
}

/// The ranges of the modes' parts that are in use (1), or of those that are not (0).
fn parts(lengths: Lengths, used: u64) -> impl Iterator<Item = Range<usize>> {
    let parts = PARTS.into_iter().zip(lengths.into_iter().skip(POOLS.len()));
    parts.filter(move |&(_, it)| it == used).map(|((offset, size), _)| offset..offset + size)
}

fn length_at(pool_offset: usize) -> Range<usize> {
    pool_offset..pool_offset + size_of::<u64>()
}

/// Reads a snapshot's lengths, and checks that the rest is exactly as long as they say.
fn split_lengths(bytes: &[u8]) -> Result<(Lengths, &[u8]), LoadError> {
    let wrong_size = |expected| LoadError::WrongSize { expected, found: bytes.len() };
    let mut expected = size_of::<Lengths>();
    let (lengths, rest) =
        bytes.split_at_checked(expected).ok_or(wrong_size(expected + HEAD_BYTES))?;
    let lengths: Lengths = bytemuck::pod_read_unaligned(lengths);
    let pools = POOLS.iter().map(|(_, pool)| (pool.name, pool.capacity as u64));
    for ((pool, most), rows) in pools.chain(std::iter::repeat(("a mode's part", 1))).zip(lengths) {
        if rows > most {
            return Err(LoadError::TooManyRows { pool, rows });
        }
    }
    for_each_region(lengths, |region| expected += region.len());
    if expected == bytes.len() { Ok((lengths, rest)) } else { Err(wrong_size(expected)) }
}

/// Why some bytes are not a snapshot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// It is not as long as its pools' lengths say.
    WrongSize {
        /// The bytes it should have.
        expected: usize,
        /// The bytes it has.
        found: usize,
    },
    /// A pool is said to hold more than it can.
    TooManyRows {
        /// Which pool.
        pool: &'static str,
        /// How many rows.
        rows: u64,
    },
}

impl fmt::Display for LoadError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::WrongSize { expected, found } => {
                write!(out, "the snapshot has {found} bytes where it needs {expected}")
            }
            Self::TooManyRows { pool, rows } => {
                write!(out, "the snapshot has {rows} rows of {pool}, which is more than fit")
            }
        }
    }
}

impl std::error::Error for LoadError {}
