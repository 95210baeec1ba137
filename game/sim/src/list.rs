//! A short list on the stack, because a tick may not allocate.

use std::ops::{Deref, DerefMut};

/// Up to `MOST` items.
pub(crate) struct List<T, const MOST: usize> {
    items: [T; MOST],
    len: usize,
}

impl<T: Copy + Default, const MOST: usize> List<T, MOST> {
    pub fn new() -> Self {
        Self { items: [T::default(); MOST], len: 0 }
    }

    /// Adds an item, unless the list is full.
    pub fn push(&mut self, item: T) {
        if let Some(slot) = self.items.get_mut(self.len) {
            *slot = item;
            self.len += 1;
        }
    }

    pub fn pop(&mut self) {
        self.len = self.len.saturating_sub(1);
    }
}

impl<T: Copy + Default, const MOST: usize> FromIterator<T> for List<T, MOST> {
    fn from_iter<Items: IntoIterator<Item = T>>(items: Items) -> Self {
        let mut list = Self::new();
        items.into_iter().for_each(|item| list.push(item));
        list
    }
}

impl<T, const MOST: usize> Deref for List<T, MOST> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T, const MOST: usize> DerefMut for List<T, MOST> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}
