//! Drives the screens as players do, against the real rules and the real content.

mod arena;
mod belongings;
mod console;
mod fit;
mod hands;
mod hints;
mod hud;
mod markers;
mod overlay;
mod pane;
mod progress;
mod results;
mod siege;
mod sofa;
mod table;
mod terminal;
mod tooltips;
mod touch;
