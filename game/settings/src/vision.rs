//! Moves colours to where a colour-blind player can tell them apart.

use gloam_art::Rgb;

use crate::Palette;

impl Palette {
    /// The correction for the scene, row by row. It multiplies linear red, green and blue.
    pub fn matrix(self) -> [[f32; 3]; 3] {
        match self {
            Self::Normal => [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
            Self::Protanopia => [[1.0, 0.0, 0.0], [0.48, 0.48, 0.04], [0.6, -0.69, 1.09]],
            Self::Deuteranopia => [[1.0, 0.0, 0.0], [0.16, 0.73, 0.11], [0.45, -0.65, 1.2]],
            Self::Tritanopia => [[0.74, -0.41, 0.67], [0.08, 0.59, 0.33], [0.0, 0.0, 1.0]],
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
