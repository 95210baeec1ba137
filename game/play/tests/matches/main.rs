//! Matches as the window runs them, on a simulated network in virtual time.

mod controls;
mod cues;
mod lobby;
mod pair;
mod pausing;
mod replays;
