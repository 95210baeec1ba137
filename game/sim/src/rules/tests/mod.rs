//! The rules, played out in small drawn rooms.

mod arithmetic;
mod barriers;
mod defence;
mod drawing;
mod height;
mod horde;
mod loot;
mod monsters;
mod movement;
mod party;
mod scene;
mod storeys;
mod tables;
mod usables;
mod ways;
mod weapons;
