//! Siege and its Dungeon Master.

mod cores;
mod endings;
mod field;
mod gallery;
mod lures;
mod mastermind;
mod nonsense;
mod packs;
mod souls;
mod timeline;
