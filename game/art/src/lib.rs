//! Generators for Gloam's models, tiles, interface art, font and sounds.
//!
//! [`Recipes`] is the way in. It builds a [`Model`] for any row of content at run time, and lists
//! the files that belong in `assets/`. Every generator gives the same bytes on every platform, so
//! none may call the platform's own trigonometry or use a vectorised `glam` type.

mod catalogue;
mod colour;
mod dice;
mod font;
mod grade;
mod inventory;
pub mod map;
mod model;
mod named;
mod picture;
mod recipe;
mod sound;
mod theme;
mod town;
mod weather;

pub use catalogue::{Asset, Difference, Problem, differences};
pub use colour::{Rgb, SEAT_COLOURS, TEAM_COLOURS};
pub use font::{FONT_EM_PX, FONT_PATH, has_glyph, lettering, text_width_px};
pub use grade::Grade;
pub use inventory::Shelf;
pub use model::{Clip, Finish, Joint, MeshData, Model, Part, Pose, area_of};
pub use picture::{
    Badge, Contrast, Cutout, Icon, NINE_SLICE_PX, Picture, Plate, ScreenshotError, Sitter, Sprite,
    abridge, achievement_path, page, store_assets,
};
pub use recipe::{Outfit, RecipeError, Recipes, device};
pub use sound::{
    Air, Cry, Effect, Heard, Instrument, Layer, Murmur, Noise, Note, Piece, Player, SAMPLE_RATE_HZ,
    Score, Sound, Threat, Throat, Tone,
};
pub use theme::{Dressing, Mount, Surface, Theme, prop};
pub use town::Skyline;
pub use weather::{Motes, Weather};
