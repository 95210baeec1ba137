//! How the band tells the mixer what to play.
//!
//! It posts the whole of what should be sounding, and each plan replaces the last. So there is no
//! queue to overflow when nothing listens, and no message to lose.

use std::sync::{Arc, Mutex, PoisonError};

use glam::Vec2;
use gloam_art::{Layer, Sound};

use super::{Recording, Room, Tune};
use crate::Volumes;

/// The way from a [`Band`](crate::Band) to its [`Mixer`](crate::Mixer), on any thread.
#[derive(Clone, Default)]
pub struct Feed(Arc<Mutex<Letterbox>>);

#[derive(Default)]
struct Letterbox {
    plan: Plan,
    is_new: bool,
}

impl Feed {
    /// Takes a plan, and gives back an old one to fill again.
    pub(crate) fn post(&self, plan: &mut Plan) {
        let mut letterbox = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::swap(&mut letterbox.plan, plan);
        letterbox.is_new = true;
    }

    /// Swaps in the latest plan if there is one. One that is being posted waits for the next block.
    pub(super) fn collect(&self, plan: &mut Plan) -> bool {
        let Ok(mut letterbox) = self.0.try_lock() else { return false };
        let is_new = std::mem::take(&mut letterbox.is_new);
        if is_new {
            std::mem::swap(&mut letterbox.plan, plan);
        }
        is_new
    }
}

/// All that should be sounding.
pub(crate) struct Plan {
    pub orders: Vec<Order>,
    pub music: Option<(Arc<Tune>, Layer)>,
    /// What more important sounds leave of the music.
    pub music_gain: f32,
    pub room: Room,
    pub is_muffled: bool,
    pub volumes: Volumes,
}

impl Plan {
    pub(super) fn has(&self, name: Name) -> bool {
        self.orders.iter().any(|order| order.name == name)
    }
}

impl Default for Plan {
    fn default() -> Self {
        let (orders, room, volumes) = (Vec::new(), Room::hall(1.0), Volumes::FULL);
        Self { orders, music: None, music_gain: 1.0, room, is_muffled: false, volumes }
    }
}

/// One sound that should be playing.
#[derive(Clone)]
pub(crate) struct Order {
    pub name: Name,
    pub recording: Recording,
    pub rate: f32,
    pub bus: Bus,
    pub ears: Ears,
}

/// What an order is known by from one plan to the next.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Name {
    /// Sounds that end are numbered upward, so that one which has ended is not started again.
    Once(u64),
    Loop(Sound),
}

/// Which volume a sound follows. Music has a way of its own.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Bus {
    Ambience,
    Effects,
    Interface,
}

/// How a sound is heard.
#[derive(Clone, Copy)]
pub(crate) struct Ears {
    /// Left and right.
    pub gains: Vec2,
    /// From 0 for a clear sound to 1 for one with nothing above a murmur.
    pub dullness: f32,
    /// How much of it the room answers.
    pub echo: f32,
}

impl Ears {
    pub const DEAF: Self = Self { gains: Vec2::ZERO, dullness: 0.0, echo: 0.0 };
    /// For a sound that comes from nowhere.
    pub const CLOSE: Self = Self { gains: Vec2::ONE, dullness: 0.0, echo: 0.0 };

    /// 1 at full volume, from any side.
    pub fn loudness(self) -> f32 {
        self.gains.length() * std::f32::consts::FRAC_1_SQRT_2
    }

    pub fn scaled(self, gain: f32) -> Self {
        Self { gains: self.gains * gain, echo: self.echo * gain, ..self }
    }

    pub(super) fn toward(self, goal: Self, share: f32) -> Self {
        Self {
            gains: self.gains.lerp(goal.gains, share),
            dullness: self.dullness + (goal.dullness - self.dullness) * share,
            echo: self.echo + (goal.echo - self.echo) * share,
        }
    }
}
