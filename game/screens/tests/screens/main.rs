//! Drives the screens as players do, against the real rules and the real content.

mod belongings;
mod fit;
mod hands;
mod hud;
mod progress;
mod proofing;
mod table;
mod tooltips;
