//! The one set of widgets that every page is made from.

mod card;
mod lettering;
mod painter;
mod table;

pub use card::{Card, height};
pub use lettering::{LINE, width, wrapped};
pub use painter::{Align, CAP, Painter, cap_width, hint_width};
pub use table::{Row, Table};
