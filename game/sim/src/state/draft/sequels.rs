//! What amplifiers have begun and not finished.

use crate::state::pool;
use crate::{Actor, Angle, Element, Seat, Vec3};

pool! {
    /// The echoes, leaps and blasts to come, oldest first. Each takes one step at a time, so a chain
    /// of them ripples through a crowd, and no tick has all of its cost.
    Sequels[256], SequelColumns;
    /// One amplifier at work.
    Sequel {
        /// Names its next step in events, and seeds its chances.
        key: u32,
        /// Where it is.
        pos: Vec3,
        /// What each of its blows deals, before the hero's stats.
        damage: i32,
        /// The foes whom it struck last and before that.
        struck: [Actor; 2],
        /// Which way it goes.
        yaw: Angle,
        /// How hard it lets a weapon go.
        percent: u16,
        /// Ticks before it is given up. It is due in the last [`Sequel::PATIENCE_TICKS`] of them.
        life_ticks: u8,
        /// Steps left.
        steps: u8,
        /// Whose it is.
        seat: Seat,
        /// The slot of its amplifier.
        amplifier: u8,
        /// The slot of its weapon.
        weapon: u8,
        /// See [`Sequel::element`].
        made_of: u8,
    }
}

impl Sequel {
    /// How long a step that is due waits for a hero under strain.
    pub const PATIENCE_TICKS: u8 = 30;

    /// What its blows are made of.
    pub fn element(&self) -> Element {
        Element::ALL.get(usize::from(self.made_of)).copied().unwrap_or_default()
    }
}
