//! The screens that each seat opens during a match, the HUD, and the words for every row.
//!
//! Nothing here draws or changes the state. A [`View`] of the match becomes a [`Page`] of placed
//! widgets, and a [`Gesture`] on a [`Screen`] becomes at most one command for the seat's input.

mod cards;
mod chart;
mod console;
mod geometry;
mod gesture;
mod ground;
mod hud;
mod keys;
pub mod layout;
mod overlay;
mod page;
pub mod palette;
pub mod proofing;
mod screen;
mod stamps;
pub mod terminal;
mod view;
pub mod words;

pub use chart::Chart;
pub use console::{Console, GodCamera, Ring, Steering};
pub use geometry::{Canvas, Point, Rect};
pub use gesture::{Gesture, Outcome, step_round};
pub use hud::{
    Automap, Eye, Feed, Hud, Knowledge, Landing, Memory, Notice, Part, Playback, Scene, Thumbing,
    Thumbs, pick_card, reroll_cards, storey_of,
};
pub use keys::{HudKeys, Keys};
pub use overlay::{Overlay, Readouts, Toast, Trace};
pub use page::{Look, Page, Widget};
pub use screen::{Screen, Speech, Subject};
pub use stamps::{Source, Stamp};
pub use view::View;
