//! Effects, statuses, zones, skills and stats.

use bytemuck::Zeroable;

use super::World;
use crate::math::percent_of;
use crate::{Angle, Content, Effects, Growth, Hero, Monster, Seat, SkillOrder, State, Vec3, Who};

/// A number that a row gives for the first floor, as it is at a depth, a hero's level or an item's.
pub fn power(level: u16, base: i32) -> i32 {
    percent_of(base, 100 + 10 * i32::from(level.saturating_sub(1)))
}

/// Who sets effects off, from where and how strongly. A trap's are nobody's.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    pub who: Who,
    /// The other party to a blow or a trigger.
    pub other: Who,
    /// What [`power`] scales its numbers by.
    pub level: u16,
    /// Names this use in its events, and seeds its chances.
    pub key: u32,
    pub pos: Vec3,
    pub eye: Vec3,
    pub yaw: Angle,
    pub pitch: i16,
}

/// Does each effect of a list. Others' deeds go to `items::perform`, `creatures::perform` and
/// `campaign::perform`.
pub(crate) fn perform(_: &mut World, _: &Source, _: Effects) {}

/// Runs every status for a tick.
pub(crate) fn run_statuses(_: &mut World) {}

/// Runs every zone for a tick.
pub(crate) fn run_zones(_: &mut World) {}

/// Works out each hero's stats from their class, level, equipment and statuses.
pub(crate) fn reckon_stats(_: &mut World) {}

pub(crate) fn obey(_: &mut World, _: Seat, _: SkillOrder) {}

/// Shares a killed monster's experience among the party.
pub(crate) fn learn_from(_: &mut World, _: &Monster) {}

/// Ends what cannot follow the party to another floor.
pub(crate) fn leave_floor(_: &mut State) {}

/// What a new hero of a class knows at a level.
pub fn grown(_: &Content, _: crate::ClassKind, level: u16) -> Growth {
    Growth { level, ..Growth::default() }
}

/// Makes a seat's hero whole and rested, keeping their class, growth and belongings.
pub(crate) fn renew(content: &Content, state: &mut State, seat: Seat) {
    let hero = &mut state.heroes[seat.index()];
    let Hero { class, growth, counts, presence, sequence, pos, .. } = *hero;
    let row = content.class(class);
    let (health, potions, stamina) = (row.health, row.potions, Hero::MAX_STAMINA);
    let blank = Hero::zeroed();
    *hero =
        Hero { class, growth, counts, presence, sequence, pos, health, potions, stamina, ..blank };
    hero.max_health = health;
}

/// A number raised by a percentage.
pub fn raised(number: i32, percent: i16) -> i32 {
    percent_of(number, 100 + i32::from(percent).max(-100))
}

impl Source {
    pub fn of(_: &World, who: Who) -> Self {
        let (pos, yaw) = (Vec3::ZERO, Angle(0));
        Self { who, other: Who::Nobody, level: 1, key: 0, pos, eye: pos, yaw, pitch: 0 }
    }
}

pub(crate) fn notify(_: &mut World, _: crate::Moment, _: Who, _: Who) {}
