//! From "two checksums differ" to the frame, the peer, the phase and the fields.

mod casebook;
mod diff;
mod fault;
pub mod fields;
mod findings;
pub mod html;
pub(crate) mod inquiry;
mod walker;

pub use casebook::Casebook;
pub use diff::{Diff, Difference};
pub use fault::Fault;
pub(crate) use findings::platform;
pub use findings::{Findings, Side, Testimony};
