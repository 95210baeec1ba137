//! The interface's colours.

use gloam_art::{Rgb, SEAT_COLOURS, TEAM_COLOURS};
use gloam_sim::{Seat, Squad};

/// Outlines, shadows and backdrops.
pub const INK: Rgb = Rgb::hex(0x0d0a14);
/// Most words.
pub const PLAIN: Rgb = Rgb::hex(0xece5d6);
/// Labels and asides.
pub const QUIET: Rgb = Rgb::hex(0xa59eba);
/// What cannot be chosen.
pub const FADED: Rgb = Rgb::hex(0x756e8c);
/// Headings, the focus, and money.
pub const GOLD: Rgb = Rgb::hex(0xffd269);
/// What is worse, dangerous or refused.
pub const ALARM: Rgb = Rgb::hex(0xff6955);
/// What is better, or done.
pub const GOOD: Rgb = Rgb::hex(0x82ff8c);
/// What an effect or a bonus does.
pub const MAGIC: Rgb = Rgb::hex(0x9dbcff);
/// The way onward, and advice.
pub const WAY: Rgb = Rgb::hex(0x7cedff);
/// Health bars.
pub const HEALTH: Rgb = Rgb::hex(0xd63038);
/// Mana bars.
pub const MANA: Rgb = Rgb::hex(0x4a86f0);
/// Stamina bars.
pub const STAMINA: Rgb = Rgb::hex(0x78c45a);
/// Experience bars.
pub const EXPERIENCE: Rgb = Rgb::hex(0xa878f0);
/// The Dungeon Master, and Souls.
pub const SOUL: Rgb = Rgb::hex(0xc8a8ff);
/// The experience that gems bring.
pub const GEM: Rgb = Rgb::hex(0x46d8f0);
/// Power Cores.
pub const CORE: Rgb = Rgb::hex(0xff5ad0);
/// Food bars.
pub const FOOD: Rgb = Rgb::hex(0xe09a48);
/// The floor of a cell.
pub const WELL: Rgb = Rgb::hex(0x2d2742);
/// The rim of a cell, and lines between sections.
pub const RIM: Rgb = Rgb::hex(0x484162);
/// The floor of the row in focus.
pub const EMBER: Rgb = Rgb::hex(0x4d2f26);

/// The colour that marks a seat's hero.
pub fn seat(seat: Seat) -> Rgb {
    SEAT_COLOURS[seat.index()]
}

/// The colour that marks one of Arena's teams, pale enough to write in.
pub fn team(team: Squad) -> Rgb {
    TEAM_COLOURS[team.index() % TEAM_COLOURS.len()].mix(Rgb::WHITE, 0.2)
}

/// A colour on its way to nothing: all of it at a `strength` of 255, and a dark shade at 0.
pub fn faded(Rgb(channels): Rgb, strength: u8) -> Rgb {
    Rgb(channels.map(|channel| (u32::from(channel) * (u32::from(strength) + 127) / 382) as u8))
}
