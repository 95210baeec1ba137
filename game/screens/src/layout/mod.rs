//! The one set of widgets that every page of the game is made from.

mod caps;
mod card;
mod controls;
mod gauges;
mod lettering;
mod painter;
mod plaque;
mod room;
mod shapes;
mod spelling;
mod table;
mod targets;

pub use caps::{CAP, Cap, Shape, cap_width, hint_width};
pub use card::{Card, Strip, height};
pub use controls::{BUTTON, FINGER, Mood, SWITCH, share_at};
pub(crate) use lettering::advance;
pub use lettering::{LINE, drawable, shortened, width, wrapped};
pub use painter::{Align, Painter};
pub use plaque::Plaque;
pub use shapes::DART;
pub use spelling::{legible, short_name};
pub use table::{Row, Table};
pub use targets::Targets;
