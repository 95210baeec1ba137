//! Where Gloam's rules meet the netcode.
//!
//! [`Gloam`] is the simulation as a [`rollback::Game`]. The [`options`] that all programs share
//! make a [`Plan`], and a plan is run by a [`Runner`] on the caller's thread or as [`Running`] on
//! a thread of its own.

pub mod achievements;
mod chair;
mod controls;
mod crew;
mod data;
mod entrant;
pub mod files;
mod game;
mod network;
pub mod options;
mod plan;
pub mod replays;
mod repro;
mod runner;
mod running;
pub mod saves;
mod saying;
mod seating;
mod sharing;
pub mod social;
mod view;
mod way_back;
mod words;

pub use crew::{Crew, Pilot};
pub use entrant::Entrant;
pub use game::Gloam;
pub use gloam_bot::HandBack;
pub use network::{Destination, Offer};
pub use plan::{Part, Plan, PlayError};
pub use runner::Runner;
pub use running::Running;
pub use saying::Saying;
pub use seating::{Arrival, Seating};
pub use view::View;
pub use way_back::way_back;
pub use words::Words;
