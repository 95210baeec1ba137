//! Colours as recipes write them and as pictures store them.

use std::sync::LazyLock;

use gloam_sim::PickupSort;
use serde::Deserialize;

/// One colour for each seat of a match, chosen to stand apart from each other and from the red
/// that marks danger.
pub const SEAT_COLOURS: [Rgb; 8] = [
    Rgb::hex(0x3f8cff),
    Rgb::hex(0x4fd15c),
    Rgb::hex(0xffc933),
    Rgb::hex(0xd866f0),
    Rgb::hex(0x36dcd4),
    Rgb::hex(0xff8fb4),
    Rgb::hex(0xeeeae0),
    Rgb::hex(0x8f7cff),
];

/// The colours of Arena's two teams, which differ in lightness as well as in hue.
pub const TEAM_COLOURS: [Rgb; 2] = [Rgb::hex(0x2f7cff), Rgb::hex(0xffa020)];

/// An sRGB colour. Recipes write it as `"#rrggbb"`.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, PartialOrd, Ord)]
#[serde(try_from = "String")]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// No light at all.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Full light.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The colour that a hero wears: a seat's by its number, and after those each team's.
    pub fn of_livery(livery: usize) -> Self {
        match livery.checked_sub(SEAT_COLOURS.len()) {
            Some(team) => TEAM_COLOURS[team % TEAM_COLOURS.len()],
            None => SEAT_COLOURS[livery],
        }
    }

    /// The colour of the pads that deal a sort of pickup.
    pub const fn of_pickup(sort: PickupSort) -> Self {
        Self::hex(match sort {
            PickupSort::Health => 0xff6a8c,
            PickupSort::Ward => 0x50c8ff,
            PickupSort::Weapon => 0xffd848,
            PickupSort::Power => 0xc070ff,
        })
    }

    /// The colour written `0xrrggbb`.
    pub const fn hex(value: u32) -> Self {
        let [_, red, green, blue] = value.to_be_bytes();
        Self([red, green, blue])
    }

    /// The channels in linear light, from 0 to 1, as renderers want them.
    pub fn linear(self) -> [f32; 3] {
        static LEVELS: LazyLock<[f32; 256]> = LazyLock::new(|| {
            std::array::from_fn(|level| match level as f32 / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => libm::powf((light + 0.055) / 1.055, 2.4),
            })
        });
        self.0.map(|channel| LEVELS[usize::from(channel)])
    }

    /// The nearest colour to channels in linear light, which are clamped to the range 0 to 1.
    pub fn from_linear(channels: [f32; 3]) -> Self {
        Self(channels.map(|channel| {
            let encoded = match channel {
                ..=0.003_130_8 => channel * 12.92,
                _ => 1.055 * libm::powf(channel, 1.0 / 2.4) - 0.055,
            };
            (encoded * 255.0).round() as u8
        }))
    }

    /// The colour `share` of the way from this one to `other`.
    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self([0, 1, 2].map(|index| {
            let (from, to) = (f32::from(self.0[index]), f32::from(other.0[index]));
            (from + (to - from) * share).round() as u8
        }))
    }

    /// Every channel multiplied by `factor`.
    #[must_use]
    pub fn shaded(self, factor: f32) -> Self {
        Self::BLACK.mix(self, factor)
    }

    /// The grey that is about as bright.
    pub(crate) fn grey(self) -> Self {
        let [red, green, blue] = self.0.map(u16::from);
        Self([((3 * red + 6 * green + blue) / 10) as u8; 3])
    }

    /// The colour carried `turns` of the way round the hue circle. Greys stay as they are.
    pub(crate) fn hue_turned(self, turns: f32) -> Self {
        let colour = glam::Vec3::from(self.0.map(f32::from));
        let grey_axis = glam::Vec3::ONE.normalize();
        let (sine, cosine) = libm::sincosf(turns * std::f32::consts::TAU);
        let grey = grey_axis * grey_axis.dot(colour);
        let turned = grey + (colour - grey) * cosine + grey_axis.cross(colour) * sine;
        Self(turned.to_array().map(|channel| channel.round() as u8))
    }
}

impl TryFrom<String> for Rgb {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or_else(|| format!("`{text}` is not a colour of the form #rrggbb"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_survives_the_trip_through_linear_light() {
        for level in 0..=255 {
            let colour = Rgb([level; 3]);
            assert_eq!(Rgb::from_linear(colour.linear()), colour);
        }
    }

    #[test]
    fn a_third_of_a_turn_takes_red_to_green() {
        assert_eq!(Rgb::hex(0xff0000).hue_turned(1.0 / 3.0), Rgb::hex(0x00ff00));
    }
}
