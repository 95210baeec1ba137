//! Where a player's small files are kept: on the disk, or in a browser's local storage under the
//! same paths. Saves, settings, achievements and keys go through here and nowhere else.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
mod disk;

pub use disk::{Errand, Lock, exists, is_read_only, list, read, remove, replace};

/// Whether there is room for files as large as replays.
pub const IS_ROOMY: bool = cfg!(not(target_family = "wasm"));
