//! The rules, played out in small drawn rooms.

mod arithmetic;
mod defence;
mod fixtures;
mod loot;
mod monsters;
mod movement;
mod party;
mod scene;
mod weapons;
