//! What can be pressed, what can be done, and which does which.

mod actions;
mod bindings;
mod buttons;
mod switches;

pub use actions::{Action, Actions, Context};
pub use bindings::Bindings;
pub use buttons::{Key, Mouse, Pad};
pub use switches::{Family, Gear, Switch};
