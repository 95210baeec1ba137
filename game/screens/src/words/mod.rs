//! Rows, effects, triggers and stats in plain English, for the screens and the guide alike.

mod attacks;
mod campaign;
mod effects;
mod items;
mod numbers;
mod teller;
mod traits;

pub use attacks::{magazine, projectile_name};
pub use campaign::*;
pub use items::*;
pub use numbers::*;
pub use teller::{Strength, Teller, Voice, sentence};
pub use traits::{bonus, stat_amount, stat_name};
