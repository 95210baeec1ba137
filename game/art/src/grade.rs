//! A theme's colour grade.

use glam::Vec3;
use serde::Deserialize;

use crate::Rgb;

/// How much each channel counts towards brightness.
const LUMA: Vec3 = Vec3::new(0.3, 0.59, 0.11);
/// The level of linear light that contrast leaves as it is. A dungeon's middle grey is dark.
const PIVOT: f32 = 0.1;

/// What is done to the colours of a picture after tone mapping. The default changes nothing.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(default, deny_unknown_fields)]
pub struct Grade {
    /// The hue that dark places take. Any grey leaves them as they are.
    pub shadows: Rgb,
    /// The same for bright places.
    pub highlights: Rgb,
    /// A factor on how far colours are from grey.
    pub saturation: f32,
    /// The power to which light is raised, about middle grey.
    pub contrast: f32,
}

impl Default for Grade {
    fn default() -> Self {
        Self { shadows: Rgb::WHITE, highlights: Rgb::WHITE, saturation: 1.0, contrast: 1.0 }
    }
}

impl Grade {
    /// The factors on linear light in shadows and in highlights. Neither changes a grey's brightness.
    pub fn gains(&self) -> [Vec3; 2] {
        [self.shadows, self.highlights].map(|tint| {
            let tint = Vec3::from(tint.linear()) + 0.001;
            tint / tint.dot(LUMA)
        })
    }

    /// Grades a colour in linear light from 0 to 1, as the window's shader does.
    pub fn apply(&self, colour: Vec3) -> Vec3 {
        let [shadows, highlights] = self.gains();
        let tinted = colour * shadows.lerp(highlights, colour.dot(LUMA).sqrt());
        let rich = Vec3::splat(tinted.dot(LUMA)).lerp(tinted, self.saturation).max(Vec3::ZERO);
        rich.map(|light| (PIVOT * libm::powf(light / PIVOT, self.contrast)).min(1.0))
    }

    /// The name of a number that is not from 0.5 to 1.5.
    pub(crate) fn stray_field(&self) -> Option<&'static str> {
        let numbers = [("saturation", self.saturation), ("contrast", self.contrast)];
        numbers.into_iter().find(|(_, number)| !(0.5..=1.5).contains(number)).map(|(name, _)| name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_changes_nothing() {
        for colour in [Vec3::ZERO, Vec3::new(0.7, 0.2, 0.05), Vec3::ONE] {
            assert!(Grade::default().apply(colour).abs_diff_eq(colour, 1e-5), "{colour}");
        }
    }

    #[test]
    fn dark_and_bright_greys_take_their_own_tints() {
        let (shadows, highlights) = (Rgb::hex(0xc0c0ff), Rgb::hex(0xffc0c0));
        let grade = Grade { shadows, highlights, ..Grade::default() };
        let [dark, bright] = [0.01, 0.6].map(|level| grade.apply(Vec3::splat(level)));
        assert!(dark.z > dark.x * 1.3 && bright.x > bright.z * 1.3, "{dark} {bright}");
    }
}
