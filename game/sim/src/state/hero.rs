//! A seat's hero.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::byte_enum;
use crate::{
    Action, ActionKind, Ailments, Angle, Body, Buttons, ClassKind, Effects, Fx, GRANTED_SKILLS,
    Growth, SKILL_PLACES, SkillKind, Stats, Vec2, Vec3, WeaponKind, cm,
};

/// One seat's hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Hero {
    /// Where the feet are.
    pub pos: Vec3,
    /// Metres a tick.
    pub vel: Vec3,
    /// The velocity along the ground that a pad gave, until the hero lands. Otherwise zero.
    pub thrown: Vec2,
    /// From zero, when downed, to `max_health`.
    pub health: i32,
    /// Full health. Like `stats`, it is worked out again at the end of each tick.
    pub max_health: i32,
    /// Monsters killed in this run.
    pub kills: u32,
    /// What the hero has learned.
    pub growth: Growth,
    /// What kind of hero this is.
    pub class: ClassKind,
    /// The sum of the bonuses of the hero's class, equipment and statuses, and of the tier.
    pub stats: Stats,
    /// The rules that the hero's statuses bend.
    pub ailments: Ailments,
    /// The weapon in hand.
    pub weapon: WeaponKind,
    /// Its level.
    pub weapon_level: u16,
    /// The skills that items grant. See `granted_count`.
    pub granted: [SkillKind; GRANTED_SKILLS],
    /// How long until each of the hero's skills can be used again, by place.
    pub cooldown_ticks: [u16; SKILL_PLACES],
    /// The triggers that are resting.
    pub rests: [Rest; 8],
    /// What skills are paid for with.
    pub mana: u16,
    /// Full mana.
    pub max_mana: u16,
    /// How far along a reload is. It has no length when there is none.
    pub reload: Action,
    /// How far the weapon has spun up, out of [`SPIN_UP_TICKS`](crate::SPIN_UP_TICKS).
    pub firing_ticks: u16,
    /// How long the hero has stood still, up to a second.
    pub still_ticks: u16,
    /// Where the hero faces.
    pub yaw: Angle,
    /// How far up the hero looks, in [`Angle`] units.
    pub pitch: i16,
    /// What the hero is busy with.
    pub action: Action,
    /// The direction of the latest roll or dash.
    pub roll_yaw: Angle,
    /// Spent by rolling and blocking, up to [`Hero::MAX_STAMINA`].
    pub stamina: u16,
    /// How long a downed hero has been helped, out of [`Hero::REVIVE_TICKS`].
    pub revive_ticks: u16,
    /// Ticks left in which nothing can hurt a hero who has just arrived or got up.
    pub grace_ticks: u16,
    /// Ticks before stamina starts to come back.
    pub winded_ticks: u16,
    /// Ticks before the next attack. Cutting a recovery short does not shorten this.
    pub ready_ticks: u16,
    /// Ticks before lava or a laser can burn the hero again.
    pub scorched_ticks: u16,
    /// How much harder a shrine has made the hero hit, on this floor.
    pub might_percent: u16,
    /// The buttons of the latest input.
    pub held: Buttons,
    /// Presses that are waiting for the hero to be free.
    pub queued: Buttons,
    /// Not zero if the latest input came from a bot that fills the seat.
    pub is_companion: u16,
    /// Not zero if there was no mana for the latest attack.
    pub is_dry: u16,
    /// Counters that give this hero's events their identity.
    pub counts: Counts,
    pub(crate) presence: u8,
    /// Counts down from [`HURT_TICKS`](crate::HURT_TICKS) after a hit.
    pub hurt_ticks: u8,
    /// Ticks since the feet left the ground; zero while on it.
    pub air_ticks: u8,
    /// Ticks left in which the feet have little grip, after a knockback.
    pub skid_ticks: u8,
    /// Jumps in mid-air since the feet last touched the ground.
    pub air_jumps: u8,
    /// Attacks since the weapon was last reloaded.
    pub rounds_spent: u8,
    /// The place of the skill used last.
    pub casting: u8,
    /// How many of `granted` count.
    pub granted_count: u8,
    /// How much longer the queued presses wait.
    pub queued_ticks: u8,
    /// The number of the latest command seen.
    pub sequence: u8,
}

impl Hero {
    /// The radius of a hero's body.
    pub const RADIUS: Fx = cm(40);
    /// The height of a hero's body.
    pub const HEIGHT: Fx = cm(180);
    /// How high a standing hero's eyes are.
    pub const EYE_HEIGHT: Fx = cm(160);
    /// Full stamina.
    pub const MAX_STAMINA: u16 = 1_000;
    /// The most that full health can be.
    pub const MAX_HEALTH: i32 = 100_000_000;
    /// How long helping a hero up takes.
    pub const REVIVE_TICKS: u16 = 120;

    /// Whether the seat has a hero, and whether that hero is in play.
    pub fn presence(&self) -> Presence {
        Presence::from_number(self.presence.into())
    }

    /// Whether the hero is in play, standing or downed.
    #[inline]
    pub fn is_playing(&self) -> bool {
        self.presence == Presence::Playing as u8
    }

    /// Whether the hero is waiting to be helped up.
    #[inline]
    pub fn is_downed(&self) -> bool {
        self.action.is(ActionKind::Downed)
    }

    /// Whether the hero is in play and not downed.
    #[inline]
    pub fn is_standing(&self) -> bool {
        self.is_playing() && !self.is_downed()
    }

    /// Whether the weapon is being reloaded.
    pub fn is_reloading(&self) -> bool {
        self.reload.length > 0
    }

    /// The hero's body.
    #[inline]
    pub fn body(&self) -> Body {
        Body { pos: self.pos, radius: Self::RADIUS, height: Self::HEIGHT }
    }

    /// How high the eyes are above the feet. They dip in a roll, sink when downed, and rise with
    /// a revive.
    pub fn eye_height(&self) -> Fx {
        let progress = self.action.progress();
        match self.action.kind() {
            ActionKind::Downed => {
                let sunk = cm(7) * i32::from(self.action.ticks.min(15));
                let ticks_to_go = i32::from(Self::REVIVE_TICKS.saturating_sub(self.revive_ticks));
                Self::EYE_HEIGHT - sunk * ticks_to_go / i32::from(Self::REVIVE_TICKS)
            }
            ActionKind::Roll => Self::EYE_HEIGHT - cm(260) * progress * (Fx::ONE - progress),
            _ => Self::EYE_HEIGHT,
        }
    }

    /// Where the camera is, and where shots start.
    pub fn eye(&self) -> Vec3 {
        self.pos.raised(self.eye_height())
    }
}

/// A trigger that cannot be set off again yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Rest {
    /// Its effects, which no other trigger shares.
    pub effects: Effects,
    /// How much longer it rests. Zero for a place that is free.
    pub ticks: u16,
}

/// How often a hero has done each thing. They wrap, and last the whole match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Counts {
    /// Attacks begun. A client can alternate swings by it.
    pub attacks: u16,
    /// Skills used.
    pub casts: u16,
    /// Reloads begun.
    pub reloads: u16,
    /// Fixtures used.
    pub uses: u8,
    /// Throws by a pad.
    pub launches: u8,
    /// Steps into water.
    pub splashes: u8,
    /// Burns.
    pub burns: u8,
    /// Jumps.
    pub jumps: u8,
    /// Landings.
    pub landings: u8,
    /// Rolls.
    pub rolls: u8,
    /// Potions drunk.
    pub drinks: u8,
    /// Times downed.
    pub downs: u8,
    /// Times joined.
    pub joins: u8,
}

byte_enum! {
    /// Whether a seat has a hero.
    Presence {
        /// Nobody has sat here.
        Empty,
        /// The hero is in play.
        Playing,
        /// The player left, and the hero is kept for their return.
        Away,
        /// The player is the Dungeon Master, and has no body.
        Master,
    }
}
