//! A set of the monsters' rows.

use crate::Monsters;

const WORDS: usize = Monsters::CAPACITY / 64;

/// Some rows of the monsters, which it gives up in order. It borrows nothing, so the world can
/// change while they are visited.
#[derive(Clone)]
pub(crate) struct Rows {
    words: [u64; WORDS],
    /// A bit for each word that is not zero.
    used: u128,
}

impl Rows {
    pub const NONE: Self = Self { words: [0; WORDS], used: 0 };

    #[inline]
    pub fn insert(&mut self, row: usize) {
        self.words[row / 64 % WORDS] |= 1 << (row % 64);
        self.used |= 1 << (row / 64 % WORDS);
    }

    /// Every row before `len`.
    pub fn up_to(len: usize) -> Self {
        let mut rows = Self::NONE;
        (0..len).for_each(|row| rows.insert(row));
        rows
    }
}

impl Iterator for Rows {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let at = self.used.trailing_zeros() as usize;
        let word = self.words.get_mut(at)?;
        let row = at * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.used &= self.used - u128::from(*word == 0);
        Some(row)
    }
}
