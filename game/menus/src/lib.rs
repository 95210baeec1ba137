//! The title screen, the lobby, the pause menu and all that they lead to.
//!
//! Nothing here draws, or touches a match. A [`Menu`] and the [`Facts`] make a page of placed
//! widgets, and a [`Press`] changes the menu and returns [`Request`]s for the window to carry out.

mod changelog;
mod drawing;
mod facts;
mod form;
mod menu;
mod order;
mod party;
mod press;
mod request;
mod screens;

pub use facts::{Facts, InMatch, SteamFacts};
pub use menu::Menu;
pub use party::{
    Choices, Contest, FIRST_NAME, Route, RunChoice, Shelf, Sitter, hero_names, missing_class,
};
pub use press::{Device, Press};
pub use request::{Reply, Request};
