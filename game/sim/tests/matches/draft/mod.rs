//! Siege's weapons, gems and cards.

mod amplifiers;
mod cards;
mod cost;
mod gems;

mod pairs;
mod range;
mod weapons;
