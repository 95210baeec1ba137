//! The ways in which items are classed.

use crate::setup::named_enum;

named_enum! {
    /// What sort of thing an item is. The first eight are worn, one in each [`Slot`].
    Sort {
        /// It is attacked with.
        Weapon = "weapon",
        /// A shield, or something else for the other hand.
        Offhand = "offhand",
        /// A hat or a helmet.
        Head = "head",
        /// Clothes or armour.
        Body = "body",
        /// Shoes or boots.
        Feet = "feet",
        /// A ring.
        Ring = "ring",
        /// A charm.
        Neck = "neck",
        /// A token that a pet follows.
        Pet = "pet",
        /// It is eaten.
        Food = "food",
        /// It is drunk.
        Potion = "potion",
        /// It is read.
        Scroll = "scroll",
        /// It is aimed and zapped, until its charges run out.
        Wand = "wand",
    }
}

impl Sort {
    /// Where it is worn, if it is.
    pub fn slot(self) -> Option<Slot> {
        Slot::ALL.get(self as usize).copied()
    }

    /// Whether it is light, medium or heavy.
    pub fn is_armour(self) -> bool {
        matches!(self, Self::Head | Self::Body | Self::Feet)
    }

    /// Whether it goes under a guise until it is identified.
    pub fn is_disguised(self) -> bool {
        matches!(self, Self::Potion | Self::Scroll | Self::Wand)
    }

    /// Whether several that are alike share a place in a pack.
    pub fn stacks(self) -> bool {
        matches!(self, Self::Food | Self::Potion | Self::Scroll)
    }
}

named_enum! {
    /// Where something is worn.
    Slot {
        /// The weapon hand.
        Weapon = "weapon",
        /// The other hand.
        Offhand = "offhand",
        /// The head.
        Head = "head",
        /// The body.
        Body = "body",
        /// The feet.
        Feet = "feet",
        /// A finger.
        Ring = "ring",
        /// The neck.
        Neck = "neck",
        /// At heel.
        Pet = "pet",
    }
}

impl Slot {
    /// What is worn there.
    pub fn sort(self) -> Sort {
        Sort::ALL[self as usize]
    }
}

named_enum! {
    /// How much armour trades speed and magic for protection.
    Weight {
        /// Cloth.
        Light = "light",
        /// Leather and mail.
        Medium = "medium",
        /// Plate.
        Heavy = "heavy",
    }
}

named_enum! {
    /// How remarkable a piece of gear is.
    Rarity {
        /// It has no affix.
        Common = "common",
        /// It has one.
        Magic = "magic",
        /// It has two or three.
        Rare = "rare",
        /// It grants a skill.
        Legendary = "legendary",
    }
}

named_enum! {
    /// When something that is used up is worth using.
    Purpose {
        /// When hungry.
        Feed = "feed",
        /// When hurt or ailing.
        Mend = "mend",
        /// As a hard fight begins.
        Boost = "boost",
        /// On foes, near or under the crosshair.
        Attack = "attack",
        /// When cornered.
        Escape = "escape",
        /// At leisure.
        Improve = "improve",
        /// Never.
        Bane = "bane",
    }
}

named_enum! {
    /// A group of weapons that are held and used alike.
    Family {
        /// Swords.
        Sword = "sword",
        /// Axes and scythes.
        Axe = "axe",
        /// Hammers, maces and flails.
        Hammer = "hammer",
        /// Spears and poles.
        Spear = "spear",
        /// Short blades.
        Dagger = "dagger",
        /// Knuckles and claws.
        Fist = "fist",
        /// Crossbows.
        Crossbow = "crossbow",
        /// Handguns.
        Pistol = "pistol",
        /// Long guns.
        Rifle = "rifle",
        /// Guns that spray.
        Scattergun = "scattergun",
        /// Rods that burn mana.
        Beam = "beam",
        /// Bows.
        Bow = "bow",
        /// What is thrown by hand.
        Thrown = "thrown",
        /// Staves and wands that throw spells.
        Staff = "staff",
        /// Bombs and rockets.
        Launcher = "launcher",
    }
}

named_enum! {
    /// How a weapon's blow gets to its victim.
    Delivery {
        /// At arm's length.
        Melee = "melee",
        /// Along a line, at once.
        Hitscan = "hitscan",
        /// By flying there.
        Projectile = "projectile",
    }
}

impl Family {
    /// How every weapon of the family strikes.
    pub fn delivery(self) -> Delivery {
        match self {
            _ if self <= Self::Fist => Delivery::Melee,
            _ if self <= Self::Beam => Delivery::Hitscan,
            _ => Delivery::Projectile,
        }
    }
}
