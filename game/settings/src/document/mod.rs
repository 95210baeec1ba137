//! The text of `settings.toml`: reading it, and changing only what has to change.

mod lenient;
mod reading;
mod writing;

pub use reading::read;
pub use writing::rewrite;
