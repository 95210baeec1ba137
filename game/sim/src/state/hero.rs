//! A seat's hero.

use bytemuck::{Pod, Zeroable};
use serde::Serialize;

use super::byte_enum;
use crate::{Action, ActionKind, Angle, Body, Buttons, ClassKind, Fx, Growth, Vec2, Vec3, cm};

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
    /// From zero, when downed, to the class's health.
    pub health: i32,
    /// Gold picked up in this run.
    pub gold: u32,
    /// Monsters killed in this run.
    pub kills: u32,
    /// Full health.
    pub max_health: i32,
    /// The sum of the hero's bonuses.
    pub stats: crate::Stats,
    pub(crate) spare: [u8; 6],
    /// What the hero has learned.
    pub growth: Growth,
    /// What kind of hero this is.
    pub class: ClassKind,
    /// Where the hero faces.
    pub yaw: Angle,
    /// How far up the hero looks, in [`Angle`] units.
    pub pitch: i16,
    /// What the hero is busy with.
    pub action: Action,
    /// The direction of the latest roll.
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
    pub reload_ticks: u16,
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
    /// Counters that give this hero's events their identity.
    pub counts: Counts,
    pub(crate) presence: u8,
    /// Potions on the belt, up to [`Hero::MAX_POTIONS`].
    pub potions: u8,
    /// Counts down from [`HURT_TICKS`](crate::HURT_TICKS) after a hit.
    pub hurt_ticks: u8,
    /// Ticks since the feet left the ground; zero while on it.
    pub air_ticks: u8,
    /// How much longer they wait.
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
    /// The most potions a belt holds.
    pub const MAX_POTIONS: u8 = 5;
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

/// How often a hero has done each thing. They wrap, and last the whole match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, Serialize)]
#[repr(C)]
pub struct Counts {
    /// Attacks begun. A client can alternate swings by it.
    pub attacks: u16,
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
    }
}
