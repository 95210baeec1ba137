//! The divergence harness, for any [`rollback::Game`].
//!
//! Describe how to make matches of a game as a [`Subject`], and then run it through [`synctest`]
//! in one process, or [`soak`] it as several machines on a bad simulated network. [`Rig`] is those
//! machines on their own, for tests that script one mishap. [`wire`] runs real processes.

mod inputs;
pub mod oracle;
mod peers;
mod rig;
pub mod soak;
mod stop;
mod subject;
mod synctest;
pub mod wire;

pub use inputs::Inputs;
pub use peers::Peers;
pub use rig::{Machine, Rig};
pub use stop::Stop;
pub use subject::Subject;
pub use synctest::{Solo, fresh_process, synctest};
