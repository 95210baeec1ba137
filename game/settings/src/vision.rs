//! Moves colours to where a colour-blind player can tell them apart.

use gloam_art::Rgb;

use crate::Palette;

impl Palette {
    /// The correction for the scene, row by row. It multiplies linear red, green and blue.
    ///
    /// Each row sums to 1, so greys stay as they are. Each matrix was searched for as the least
    /// change that parts the colours which the game gives a meaning, as that vision sees them.
    pub fn matrix(self) -> [[f32; 3]; 3] {
        match self {
            Self::Normal => [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
            Self::Protanopia => [[1.23, -0.23, 0.0], [0.47, 0.69, -0.16], [0.45, -0.64, 1.19]],
            Self::Deuteranopia => [[1.48, -0.18, -0.3], [-0.38, 1.47, -0.09], [-0.39, 0.33, 1.06]],
            Self::Tritanopia => [[0.9, 0.08, 0.02], [0.0, 0.91, 0.09], [-0.07, -0.21, 1.28]],
        }
    }

    /// The colour to draw in place of one of the interface's.
    pub fn recolour(self, colour: Rgb) -> Rgb {
        if self == Self::Normal {
            return colour;
        }
        let light = colour.linear();
        Rgb::from_linear(self.matrix().map(|row| (0..3).map(|it| row[it] * light[it]).sum()))
    }
}
