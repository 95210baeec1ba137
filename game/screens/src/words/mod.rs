//! Rows, effects, triggers and stats in plain English, for the screens and the guide alike.

mod numbers;

pub use numbers::*;
