//! The interface's colours.

use bevy::prelude::*;
use gloam_art::Rgb;
use gloam_sim::Seat;

use crate::space::seat_colour;

/// Outlines, shadows and backdrops.
pub const INK: Color = Color::srgb_u8(13, 10, 20);
pub const PLAIN: Color = Color::srgb_u8(236, 229, 214);
pub const QUIET: Color = Color::srgb_u8(165, 158, 186);
pub const GOLD: Color = Color::srgb_u8(255, 210, 105);
pub const ALARM: Color = Color::srgb_u8(255, 105, 85);
pub const HEALTH: Color = Color::srgb_u8(214, 48, 56);
pub const STAMINA: Color = Color::srgb_u8(120, 196, 90);
pub const HEALING: Color = Color::srgb_u8(130, 255, 140);
pub const EXIT: Color = Color::srgb_u8(124, 237, 255);

/// The colour that marks a seat's hero.
pub fn seat(seat: Seat) -> Color {
    of(seat_colour(seat))
}

/// A colour from the content or the art.
pub fn of(Rgb([red, green, blue]): Rgb) -> Color {
    Color::srgb_u8(red, green, blue)
}
