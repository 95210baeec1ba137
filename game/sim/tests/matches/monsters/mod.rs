//! Monsters, bosses and allies, each put to use.

mod allies;
mod bosses;
mod broods;
mod champions;
mod duels;
mod moves;
mod packs;
mod proof;
mod ring;
mod roster;
mod statuses;
mod tactics;
