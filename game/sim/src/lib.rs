//! The rules of Gloam, behind one [`step`] function.
//!
//! A match is a [`Setup`], which never changes, and a [`State`], which each tick advances from the
//! seats' [`Input`]s. The same inputs give the same bytes on every machine, so there are no floats,
//! clocks or hash-ordered containers here. Lengths are metres, with x and y on the ground and z up.
//! Times are ticks, and speeds are metres a tick.

#![forbid(clippy::float_arithmetic, clippy::disallowed_types, clippy::disallowed_methods)]

mod cache;
mod command;
mod content;
mod event;
mod input;
mod level;
mod list;
mod math;
mod rules;
mod setup;
mod state;
mod step;
mod words;

pub use cache::*;
pub use command::*;
pub use content::*;
pub use event::*;
pub use input::*;
pub use level::*;
pub use math::*;
pub use rules::*;
pub use setup::*;
pub use state::*;
pub use step::*;
pub use words::*;

/// How many ticks make a second.
pub const TICKS_PER_SECOND: u16 = 60;

/// How many heroes a match can hold.
pub const SEATS: usize = 8;
