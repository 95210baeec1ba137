//! Pictures that depend on no recipe: icons, frames, the wordmark and the models' grain.

mod frames;
mod icons;
mod siege;
mod wordmark;

use super::Picture;
use super::tile::{Blotches, TILE_PX};
use crate::Rgb;
use crate::dice::Dice;
use crate::named::named_enum;

/// The width of the border that a nine-slice sprite keeps unstretched.
pub const NINE_SLICE_PX: u16 = 6;

/// The outline of everything in the interface.
pub(super) const INK: Rgb = Rgb::hex(0x0d0a14);

named_enum! {
    /// A picture with a fixed name. All want nearest filtering, and icons are 16 pixels square.
    pub enum Sprite {
        /// A near-white tile that multiplies every [lit](crate::Finish::Lit) box.
        Grain = "grain",
        /// The game's title.
        Wordmark = "wordmark",
        /// A nine-slice frame for menus.
        Panel = "panel",
        /// A nine-slice button.
        Button = "button",
        /// The same, when chosen.
        ButtonFocused = "button_focused",
        /// The icon for health.
        Heart = "heart",
        /// The icon for potions.
        Potion = "potion",
        /// The icon for gold.
        Gold = "gold",
        /// The icon for kills and downed heroes.
        Skull = "skull",
        /// The icon for the floor and its exit.
        Stairs = "stairs",
        /// The icon for keys.
        Key = "key",
        /// The icon for food.
        Food = "food",
        /// The icon for quests.
        Quest = "quest",
        /// The icon for skill points.
        Star = "star",
        /// The icon for what is locked.
        Lock = "lock",
        /// The icon for the Master's Souls.
        Soul = "soul",
        /// The icon for a Power Core.
        Core = "core",
        /// The icon for where waves come in.
        Gate = "gate",
        /// The icon for sending a pack.
        Flag = "flag",
        /// The icon for the time left.
        Clock = "clock",
    }
}

impl Sprite {
    /// Its file under `assets/`.
    pub fn path(self) -> String {
        format!("sprites/{}.png", self.name())
    }

    /// Draws it.
    pub fn picture(self) -> Picture {
        match self {
            Self::Grain => grain(),
            Self::Wordmark => wordmark::draw(),
            Self::Panel => frames::PANEL.draw(),
            Self::Button => frames::BUTTON.draw(),
            Self::ButtonFocused => frames::BUTTON_FOCUSED.draw(),
            Self::Heart => icons::draw(icons::HEART),
            Self::Potion => icons::draw(icons::POTION),
            Self::Gold => icons::draw(icons::GOLD),
            Self::Skull => icons::draw(icons::SKULL),
            Self::Stairs => icons::draw(icons::STAIRS),
            Self::Key => icons::draw(icons::KEY),
            Self::Food => icons::draw(icons::FOOD),
            Self::Quest => icons::draw(icons::QUEST),
            Self::Star => icons::draw(icons::STAR),
            Self::Lock => icons::draw(icons::LOCK),
            Self::Soul => icons::draw(siege::SOUL),
            Self::Core => icons::draw(siege::CORE),
            Self::Gate => icons::draw(siege::GATE),
            Self::Flag => icons::draw(siege::FLAG),
            Self::Clock => icons::draw(siege::CLOCK),
        }
    }
}

/// Patches in three close greys, which read as pixel art on any colour.
fn grain() -> Picture {
    let mut dice = Dice::named("grain");
    let (broad, fine) = (Blotches::new(10, 8, &mut dice), Blotches::new(32, 16, &mut dice));
    Picture::from_fn(TILE_PX, TILE_PX, |x, y| {
        let grey = match broad.at(x, y) * 0.55 + fine.at(x, y) * 0.45 {
            ..0.38 => 216,
            0.38..0.58 => 236,
            _ => 255,
        };
        Some(Rgb([grey; 3]))
    })
}
