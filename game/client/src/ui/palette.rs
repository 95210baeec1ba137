//! The interface's colours.

use bevy::prelude::*;
use gloam_art::Rgb;
use gloam_screens::palette as shared;
use gloam_sim::Seat;

/// Outlines, shadows and backdrops.
pub const INK: Color = of(shared::INK);
pub const PLAIN: Color = of(shared::PLAIN);
pub const QUIET: Color = of(shared::QUIET);
pub const GOLD: Color = of(shared::GOLD);
pub const ALARM: Color = of(shared::ALARM);
pub const HEALING: Color = of(shared::GOOD);
pub const EXIT: Color = Color::srgb_u8(124, 237, 255);

/// The colour that marks a seat's hero.
pub fn seat(seat: Seat) -> Color {
    of(shared::seat(seat))
}

/// A colour from the content or the art.
pub const fn of(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
