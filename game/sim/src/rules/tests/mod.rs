//! The rules, played out in small drawn rooms.

mod arithmetic;
mod defence;
mod barriers;
mod drawing;
mod height;
mod storeys;
mod tables;
mod usables;
mod ways;
mod loot;
mod monsters;
mod movement;
mod party;
mod scene;
mod weapons;
