//! Arena.

mod lives;
mod matches;
mod pads;
mod pit;
mod rivals;
mod scores;
mod teams;
