//! Rows, effects, triggers and stats in plain English, for the screens and the guide alike.

mod arena;
mod attacks;
mod campaign;
mod draft;
mod effects;
mod items;
mod numbers;
mod siege;
mod teller;
mod traits;

pub use arena::*;
pub use attacks::{magazine, projectile_name};
pub use campaign::*;
pub use draft::*;
pub use items::*;
pub use numbers::*;
pub use siege::*;
pub use teller::{Strength, Teller, Voice, sentence};
pub use traits::{bonus, stat_amount, stat_name};
