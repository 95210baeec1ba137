//! What Gloam's players hear.
//!
//! Once a frame the [`Band`] is shown a [`Scene`] and its events, and decides what plays. A
//! [`Mixer`] turns that into samples, on an audio thread or in a test. Neither has a device, a
//! thread, a file or a clock of its own.

mod band;
mod bank;
mod bodies;
mod conductor;
mod cues;
mod hearing;
mod mixer;
mod render;
mod rows;
mod scene;
mod surroundings;
mod voices;

pub use band::Band;
pub use bank::Files;
pub use bodies::FOOTFALL_M;
pub use mixer::{Feed, Frame, Mixer, OUTPUT_HZ};
pub use render::{render_piece, wav};
pub use scene::{Listener, Play, Scene, Volumes};
pub use voices::MOST_VOICES;
