//! The small set of effects from which skills, items, monsters, traps and tiers are composed.
//!
//! Effects have a causer, perhaps another party, and a place that they call "here".

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use crate::{
    Attack, Content, CreatureDeed, DungeonDeed, Element, Fx, HitTier, ItemDeed, StatusKind,
    ZoneKind,
};

/// The most bodies that a [`Deed::Chain`] reaches after the first.
pub const MOST_CHAIN_JUMPS: u8 = 15;

/// A handle to a list of effects. The default is the empty list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(transparent)]
#[serde(transparent)]
pub struct Effects(pub u16);

impl Effects {
    /// The empty list.
    pub const NONE: Self = Self(0);
}

impl Content {
    /// The list behind a handle. Handles count from one, and any other number is the empty list.
    #[inline]
    pub fn effects(&self, handle: Effects) -> &[Effect] {
        self.effect_lists.get(usize::from(handle.0).wrapping_sub(1)).map_or(&[], Vec::as_slice)
    }
}

/// One thing that is done, and to whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Effect {
    /// Whom it is done to.
    pub on: Target,
    /// The chance that it happens, for each of them.
    pub percent: u8,
    /// What must be true of them.
    pub when: Option<Test>,
    /// What is done.
    pub deed: Deed,
}

/// Whom an effect is done to, or where. A radius is measured from here, and a wall shelters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Target {
    /// Whoever causes it.
    Me,
    /// The other party to a blow or a trigger, or a monster's quarry.
    Other,
    /// Everyone on the causer's side within a radius, the causer included.
    Friends(Fx),
    /// Everyone on the other side within a radius.
    Foes(Fx),
    /// Both sides within a radius.
    Everyone(Fx),
    /// The nearest foes, apart from the other party.
    Nearest {
        /// How far they may be.
        radius: Fx,
        /// How many.
        count: u8,
    },
    /// The friend within a radius who has the least share of their health.
    Weakest(Fx),
    /// The foe within a range who is nearest the line of sight.
    Sighted(Fx),
    /// The downed heroes within a radius.
    Fallen(Fx),
    /// The causer's pets and summons.
    Allies,
    /// The foes in the zone whose effect this is.
    FoesInside,
    /// The friends in the zone whose effect this is.
    FriendsInside,
    /// The place where the effects happen.
    Here,
    /// The ground so far ahead of here.
    Ahead(Fx),
    /// The ground that the causer looks at, within a range.
    Aim(Fx),
}

/// Something that may be true of a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Test {
    /// It has a status.
    Has {
        /// Which.
        status: StatusKind,
        /// The fewest stacks that count.
        stacks: u8,
    },
    /// It does not have a status.
    Lacks(StatusKind),
    /// It has less than this percentage of its health.
    Below(u8),
    /// It has more than this percentage of its health.
    Above(u8),
}

/// What an effect does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Deed {
    /// Wounds.
    Damage {
        /// How much, before [`power`](crate::power) and stats.
        amount: i32,
        /// With what.
        element: Element,
        /// How hard.
        tier: HitTier,
    },
    /// Takes this percentage of full health, through any defence, but never the last point.
    Sap(u8),
    /// Gives this percentage of full health.
    Heal(u8),
    /// Gives or takes this percentage of a hero's full mana.
    Mana(i8),
    /// Gives or takes this percentage of a hero's full stamina.
    Stamina(i8),
    /// Stands a downed hero up, with this percentage of full health.
    Revive(u8),
    /// Takes so many ticks off each of a hero's cooldowns.
    Refresh(u16),
    /// Fills a hero's magazine.
    Reload,
    /// Gives a status.
    Inflict {
        /// Which.
        status: StatusKind,
        /// For how long.
        ticks: u16,
        /// How many stacks.
        stacks: u8,
    },
    /// Ends one status.
    Remove(StatusKind),
    /// Ends every harmful status.
    Cleanse,
    /// Ends every helpful status.
    Dispel,
    /// Throws away from here at this speed, or pulls if it is negative.
    Push(Fx),
    /// Throws upward at this speed.
    Toss(Fx),
    /// Sends this far along the target's facing, or backward if it is negative.
    Dash(Fx),
    /// Moves at once this far along the target's facing, or as far as there is safe ground.
    Blink(Fx),
    /// Trades places with the causer.
    Swap,
    /// Brings to the ground just ahead of the causer.
    Drag,
    /// Lets an attack go from the target, along the causer's aim.
    Strike(Attack),
    /// Lets a hero's weapon go at once, at this percentage of its damage.
    Weapon(u16),
    /// Leaps from the target to the nearest body on its side, and onward.
    Chain {
        /// How many bodies after the first.
        jumps: u8,
        /// How far one leap goes.
        reach: Fx,
        /// What happens at each body, which is the other party.
        each: Effects,
    },
    /// Lays zones on the ground.
    Zone(Laying),
    /// Does a list of effects, with the target as the place. Unless it is the causer, it is also
    /// the other party.
    All(Effects),
    /// Changes what a hero carries.
    Item(ItemDeed),
    /// Makes, changes or ends a monster or an ally.
    Creature(CreatureDeed),
    /// Changes the floor or the run.
    Dungeon(DungeonDeed),
}

/// The zones that one deed lays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Laying {
    /// What they are.
    pub kind: ZoneKind,
    /// How wide each is, or `None` for the row's radius.
    pub radius: Option<Fx>,
    /// How long each lasts, or `None` for the row's time.
    pub ticks: Option<u16>,
    /// How many. They end one after another.
    pub count: u8,
    /// How far from the target those after the first may lie.
    pub scatter: Fx,
    /// What happens as each ends, in place of the row's `on_end`, unless it is empty.
    pub then: Effects,
}
