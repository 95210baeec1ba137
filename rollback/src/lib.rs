//! Peer-to-peer rollback for any deterministic game, on `bevy_ggrs` and `ggrs`.
//!
//! Implement [`Game`], fill in a [`Config`] and update a [`Match`]. GGRS predicts and orders the
//! rollbacks. This crate adds what it lacks: players who join, leave, crash and come back, a
//! checksum of every confirmed frame, reports that name the field that diverged, recovery, and
//! recordings. `examples/tag.rs` is a whole game.

mod audit;
mod engine;
pub mod forensics;
mod game;
pub mod limits;
mod notice;
mod planes;
mod protocol;
mod raw;
pub mod replay;
mod report;
mod simulation;
mod text;
mod timeline;
pub mod transport;

pub use audit::{FreshProcess, SyncTest, answer};
pub use engine::{
    Activity, Config, Confirmed, Cue, Driver, Machine, Match, NetworkDetail, Options, Reading,
    Role, RollbackPlugin, Script, Status, Turn,
};
pub use game::{Build, Frame, Game, Gauge, GaugeKind, Map, RosterEvent, Seat, Tick};
pub use notice::{Notice, Parting};
pub use protocol::{Identity, MemberId};
pub use raw::{RawInput, RawRosterEvent, RawTick, checksum, checksum_line, raw_input, typed_input};
pub use report::{Desync, Report};
pub use simulation::{PLANTED_PHASE, Simulation};
pub use text::{print_line, printable};

/// Random bytes from the system, for secrets.
pub fn entropy<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of randomness");
    bytes
}
