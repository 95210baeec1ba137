//! The protocol between machines. It knows no game and no Bevy: bytes and the time go in, and
//! bytes come out.

mod comparison;
mod courier;
mod door;
mod identity;
mod ledger;
mod log;
mod mesh;
mod meter;
mod node;
mod party;
mod patch;
mod post;
mod roster;
mod run;
mod wire;

pub use identity::Identity;
pub use node::{Entry, Node, Profile};
pub use party::Party;
pub use patch::{Outline, Patch};
pub use roster::{Change, MemberId, Wish};
pub use run::Sample;
pub use wire::{Question, Snapshot};
