//! Recordings of matches, and desync bundles, which are recordings with findings at the end.

mod format;
mod glance;
mod player;
mod recorder;
mod recording;

pub use format::{Header, Recorded};
pub use glance::Glance;
pub use player::{Player, Verification, verify};
pub(crate) use recorder::Recorder;
pub use recorder::{Bundle, Tape};
pub use recording::{ReadError, Recording, Segment};
