//! Drives the screens as players do, against the real rules and the real content.

mod arena;
mod belongings;
mod console;
mod fit;
mod hands;
mod hud;
mod progress;
mod results;
mod siege;
mod table;
mod tooltips;
