//! The party that is being put together at this screen, and the saves that it is drawn from.

mod choices;
mod contest;
mod mustering;
mod names;
mod shelf;
mod sitter;

pub use choices::{Choices, Route, RunChoice, missing_class};
pub use contest::Contest;
pub(crate) use mustering::{Dial, Mustering};
pub use names::{FIRST_NAME, hero_names};
pub use shelf::Shelf;
pub use sitter::Sitter;
