//! Drawing lots among a few items.

use crate::Rng;

/// The same items in a random order.
pub(super) fn shuffled<T, Items: AsMut<[T]>>(mut items: Items, rng: &mut Rng) -> Items {
    let slice = items.as_mut();
    for last in 1..slice.len() {
        slice.swap(last, rng.below(last as u32 + 1) as usize);
    }
    items
}

/// One of some items, which must not be none.
pub(super) fn any_of<T: Copy>(items: &[T], rng: &mut Rng) -> T {
    items[rng.below(items.len() as u32) as usize]
}
