//! Every setting, declared once.
//!
//! The window reads a [`Settings`] and each [`Player`] by field. Menus, the console, the file and
//! the manual go through their [`Row`]s, and so know no setting by name.

mod choices;
mod controls;
mod declare;
mod document;
mod file;
mod kind;
mod machine;
mod player;
mod problem;
mod row;
mod vision;

pub use choices::{AntiAliasing, PadNames, Palette, Quality, ToneMapping};
pub use controls::{Action, Actions, Bindings, Context, Family, Gear, Key, Mouse, Pad, Switch};
pub use declare::Percent;
pub use document::{read, rewrite};
pub use file::{FileError, Run, SettingsFile};
pub use kind::{Kind, Value};
pub use machine::{PLACES, Settings};
pub use player::Player;
pub use problem::{Problem, nearest};
pub use row::{Group, Row, Table};
