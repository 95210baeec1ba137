//! The things that a monster can do.

use serde::Serialize;

use crate::setup::named_enum;
use crate::{Angle, Attack, Effects, Fx, Shape};

/// One thing that a monster can do: a wind-up, a strike and a recovery.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct MonsterMove {
    /// The name that players see.
    pub name: String,
    /// What it winds up to.
    pub act: MoveAct,
    /// Done as the blow lands, from where it lands. The other party is the monster's quarry.
    pub effects: Effects,
    /// How near its quarry may be.
    pub near: Fx,
    /// How far.
    pub far: Fx,
    /// What else must be so.
    pub cue: Cue,
    /// The free time before it may be used again.
    pub rest_ticks: u16,
    /// The place of the move that follows it at once, with a wind-up of its own.
    pub then: Option<u8>,
}

impl MonsterMove {
    /// Its attack, unless it is a cast.
    #[inline]
    pub fn attack(&self) -> Option<&Attack> {
        match &self.act {
            MoveAct::Attack { attack, .. } => Some(attack),
            MoveAct::Cast { .. } => None,
        }
    }

    /// How its attack is brought to bear. A cast's is [`MoveDelivery::Direct`].
    #[inline]
    pub fn delivery(&self) -> MoveDelivery {
        match self.act {
            MoveAct::Attack { delivery, .. } => delivery,
            MoveAct::Cast { .. } => MoveDelivery::Direct,
        }
    }

    /// Whether it takes the monster somewhere.
    #[inline]
    pub fn travels(&self) -> bool {
        matches!(self.delivery(), MoveDelivery::Leap | MoveDelivery::Burrow)
            || self.attack().is_some_and(|attack| matches!(attack.shape, Shape::Charge { .. }))
    }

    /// The ticks of its wind-up, its strike and its recovery.
    #[inline]
    pub fn ticks(&self) -> [u16; 3] {
        match &self.act {
            MoveAct::Attack { attack, .. } => {
                [attack.windup_ticks, attack.strike_ticks, attack.recover_ticks]
            }
            &MoveAct::Cast { windup_ticks, recover_ticks } => {
                [windup_ticks, MoveAct::CAST_TICKS, recover_ticks]
            }
        }
    }
}

/// What a move winds up to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum MoveAct {
    /// A blow.
    Attack {
        /// Its timing, damage and shape.
        attack: Attack,
        /// How it is brought to bear.
        delivery: MoveDelivery,
    },
    /// Only the move's effects, such as healing or summoning.
    Cast {
        /// The warning before it.
        windup_ticks: u16,
        /// The opening after it.
        recover_ticks: u16,
    },
}

impl MoveAct {
    /// How long a cast's pose is held.
    pub const CAST_TICKS: u16 = 12;
}

/// How an attack is brought to bear. The last three are for circles, which they move to where the
/// quarry stood half way through the wind-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum MoveDelivery {
    /// Once, from where the monster stands.
    Direct,
    /// Several times, evenly through the strike.
    Burst {
        /// How many.
        shots: u8,
        /// How far it turns between two.
        sweep: Angle,
    },
    /// The monster stays where it is.
    Lob,
    /// The monster flies there through the strike, and the blow lands when it does.
    Leap,
    /// The monster vanishes, and comes up there with the blow.
    Burrow,
}

impl MoveDelivery {
    /// Whether it moves a circle to the quarry.
    #[inline]
    pub fn is_placed(self) -> bool {
        matches!(self, Self::Lob | Self::Leap | Self::Burrow)
    }
}

named_enum! {
    /// What must be so for a move to be chosen.
    #[derive(Default)]
    Cue {
        /// Nothing.
        #[default]
        Always = "always",
        /// The monster has half its health or less.
        Wounded = "wounded",
        /// A friend nearby has lost a fifth of their health.
        FriendHurt = "friend_hurt",
        /// A friend is nearby.
        Company = "company",
        /// It is never chosen, and only follows another.
        FollowUp = "follow_up",
    }
}
