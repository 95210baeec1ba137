//! What the rows with named values choose between.

use crate::{Family, declare::choice};

choice! {
    /// A set of values for the rows that decide what the picture costs.
    Quality {
        /// High with a graphics card, and low without.
        #[default]
        Auto "Auto",
        Low "Low",
        Medium "Medium",
        High "High",
        Ultra "Ultra",
    }
}

choice! {
    /// How light that is brighter than the screen is brought into its range.
    ToneMapping {
        /// It is clipped.
        #[default]
        Off "Off",
        /// Only the highlights are rolled off.
        Soft "Soft",
        /// Deeper shadows, and highlights that pale toward white.
        Filmic "Filmic",
    }
}

choice! {
    /// How jagged edges are smoothed.
    AntiAliasing {
        #[default]
        Off "Off",
        /// By a filter over the finished picture.
        Fxaa "FXAA",
        /// By four samples to a pixel.
        Msaa "MSAA",
    }
}

choice! {
    /// The colour vision that the picture is made for.
    Palette {
        #[default]
        Normal "Normal",
        /// No red cones.
        Protanopia "Protanopia",
        /// No green cones.
        Deuteranopia "Deuteranopia",
        /// No blue cones.
        Tritanopia "Tritanopia",
    }
}

choice! {
    /// Whose names prompts give to a pad's buttons.
    PadNames {
        /// Those of the pad's maker.
        #[default]
        Auto "Auto",
        Xbox "Xbox",
        PlayStation "PlayStation",
        Nintendo "Nintendo",
    }
}

impl PadNames {
    /// The names for a pad with this USB vendor id.
    pub fn family(self, vendor: Option<u16>) -> Family {
        const SONY: u16 = 0x054c;
        const NINTENDO: u16 = 0x057e;
        match (self, vendor) {
            (Self::PlayStation, _) | (Self::Auto, Some(SONY)) => Family::PlayStation,
            (Self::Nintendo, _) | (Self::Auto, Some(NINTENDO)) => Family::Nintendo,
            _ => Family::Xbox,
        }
    }
}
