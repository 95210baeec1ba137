//! The lists that a monster's row chooses from.

use crate::setup::named_enum;

named_enum! {
    /// Whose side of the dark a monster comes from. A pack keeps to one.
    Faction {
        /// The dead, and what they left.
        Hollow = "hollow",
        /// Beasts, and things that grew.
        Brood = "brood",
        /// Things that were made.
        Wrought = "wrought",
    }
}

named_enum! {
    /// How a body is built.
    BodyPlan {
        /// On two legs.
        Biped = "biped",
        /// On four.
        Quadruped = "quadruped",
        /// On six or more.
        Crawler = "crawler",
        /// On its belly.
        Serpent = "serpent",
        /// With no shape to speak of.
        Blob = "blob",
        /// On wheels, or a wheel itself.
        Wheeled = "wheeled",
        /// A piece of furniture.
        Box = "box",
        /// Fixed to the floor.
        Mount = "mount",
        /// It flies on wings.
        Winged = "winged",
        /// It flies without.
        Floater = "floater",
    }
}

impl BodyPlan {
    /// Whether it keeps off the ground.
    #[inline]
    pub fn flies(self) -> bool {
        matches!(self, Self::Winged | Self::Floater)
    }
}

named_enum! {
    /// What a monster is for in a fight.
    MonsterRole {
        /// Weak, quick and many.
        Swarmer = "swarmer",
        /// It stands and trades blows.
        Soldier = "soldier",
        /// Slow, large and hard to stagger.
        Brute = "brute",
        /// It runs heroes down along a line.
        Charger = "charger",
        /// It ignores the ground.
        Flyer = "flyer",
        /// It comes close and bursts.
        Bomber = "bomber",
        /// It shoots from the middle distance.
        Archer = "archer",
        /// It takes long aim from far off.
        Sniper = "sniper",
        /// It strikes the ground where a hero stands.
        Artillery = "artillery",
        /// It guards its front.
        Shield = "shield",
        /// It mends its friends.
        Healer = "healer",
        /// It calls up others.
        Summoner = "summoner",
        /// It gives birth.
        Breeder = "breeder",
        /// It makes its friends stronger.
        Leader = "leader",
        /// It makes heroes weaker.
        Hexer = "hexer",
        /// It strikes from hiding.
        Ambusher = "ambusher",
        /// It darts in and out.
        Skirmisher = "skirmisher",
        /// It holds one spot.
        Turret = "turret",
    }
}

impl MonsterRole {
    /// Whether it fights at the front of a pack. The rest are best behind one that does.
    pub fn is_vanguard(self) -> bool {
        use MonsterRole::*;
        matches!(self, Swarmer | Soldier | Brute | Charger | Shield | Skirmisher | Bomber)
    }

    /// Whether it does its harm through others, and so is never found alone.
    pub fn is_support(self) -> bool {
        matches!(self, Self::Healer | Self::Leader | Self::Hexer)
    }
}

named_enum! {
    /// What a row is the body of.
    #[derive(Default)]
    Rank {
        /// A foe.
        #[default]
        Common = "common",
        /// A boss, whose phases are in a [`BossRow`](crate::BossRow).
        Boss = "boss",
        /// A pet or a summon.
        Ally = "ally",
    }
}

named_enum! {
    /// How a monster goes about getting to a hero.
    #[derive(Default)]
    Tactic {
        /// By the shortest way.
        #[default]
        Press = "press",
        /// Round the side of a hero who faces it.
        Flank = "flank",
        /// In zigzags.
        Weave = "weave",
        /// It runs off after each attack.
        Harry = "harry",
        /// Only while the hero looks elsewhere.
        Stalk = "stalk",
        /// It sleeps through noise, until it sees a hero or is hit.
        Ambush = "ambush",
    }
}
