//! Who sets effects off.

use super::body_of;
use crate::rules::World;
use crate::{Actor, Angle, Cause, Fx, Origin, Vec3, Who, cm, mix};

/// Shots that are nobody's start this far above their place.
const TRAP_HEIGHT: Fx = cm(110);

/// Who sets effects off, from where and how strongly. A trap's are nobody's.
#[derive(Clone, Copy)]
pub(crate) struct Source {
    pub who: Who,
    /// The other party to a blow or a trigger.
    pub other: Who,
    /// What [`power`](crate::power) scales its numbers by.
    pub level: u16,
    /// Names this use in its events, and seeds its chances.
    pub key: u32,
    /// The place that effects call "here".
    pub pos: Vec3,
    pub eye: Vec3,
    pub yaw: Angle,
    pub pitch: i16,
    /// The radius of the zone whose effects these are.
    pub radius: Fx,
    /// What a rank or stacks make of its damage and healing.
    pub percent: u16,
    pub origin: Origin,
    /// Whether it follows from a trigger, a status or a zone's pulse, and so sets few triggers off.
    pub is_echo: bool,
    /// How many lists of effects it is inside.
    pub nesting: u8,
}

impl Source {
    /// Someone as they stand and aim, named by how many attacks they have begun.
    pub fn of(world: &World, who: Who) -> Self {
        let state = &*world.state;
        let keyed = |attacks: u16| mix(Actor::from(who).0.into(), attacks.into()) as u32;
        if let Who::Hero(seat) = who {
            let hero = state.hero(seat);
            let plain =
                Self::nobody(hero.growth.level, keyed(hero.counts.attacks), hero.pos, hero.yaw);
            return Self { who, eye: hero.eye(), pitch: hero.pitch, ..plain };
        }
        let depth = state.depth(world.setup);
        let Some(creature) = state.creature(who) else {
            return Self::nobody(depth, 0, world.level.start, Angle(0));
        };
        let (level, other) = match who {
            Who::Ally(id) => state.allies.row_of(id).map_or((depth, Who::Nobody), |row| {
                let ally = state.allies.get(row);
                (ally.level, ally.prey.who())
            }),
            _ => (depth, Who::Hero(creature.target)),
        };
        let plain =
            Self::nobody(level, keyed(creature.attacks.into()), creature.pos, creature.facing);
        let eye = creature.body(&world.setup.content).chest();
        Self { who, eye, origin: Origin::Weapon, ..plain }.at_other(world, other)
    }

    /// The dungeon itself.
    pub fn nobody(level: u16, key: u32, pos: Vec3, yaw: Angle) -> Self {
        Self {
            who: Who::Nobody,
            other: Who::Nobody,
            level,
            key,
            pos,
            eye: pos.raised(TRAP_HEIGHT),
            yaw,
            pitch: 0,
            radius: Fx::ZERO,
            percent: 100,
            origin: Origin::Other,
            is_echo: false,
            nesting: 0,
        }
    }

    /// This source with another party, at whose height it aims.
    pub fn at_other(self, world: &World, other: Who) -> Self {
        let toward = body_of(world, other).map(|body| Angle::pitch_of(body.chest() - self.eye));
        Self { other, pitch: toward.unwrap_or(self.pitch), ..self }
    }

    /// This source with its effects happening somewhere else.
    pub fn at(self, pos: Vec3) -> Self {
        Self { pos, eye: self.eye + (pos - self.pos), ..self }
    }

    /// This source named for one part of what it does.
    pub fn part(self, number: impl Into<u64>) -> Self {
        Self { key: mix(self.key.into(), number.into()) as u32, ..self }
    }

    /// Whether a chance in percent comes up for someone. It is the same for the same key.
    pub fn chance(&self, percent: i32, whom: Who) -> bool {
        percent > 0 && ((mix(Actor::from(whom).0.into(), self.key.into()) % 100) as i32) < percent
    }

    /// What a status or a zone remembers of it.
    pub fn cause(&self) -> Cause {
        let tenths = (self.percent / 10).min(u8::MAX.into()) as u8;
        Cause { by: self.who.into(), level: self.level, tenths, origin: self.origin as u8 }
    }

    /// This source, as strong as a remembered one and in the name of whoever that was.
    pub fn caused_by(self, cause: Cause) -> Self {
        let (percent, origin) =
            (u16::from(cause.tenths) * 10, Origin::from_number(cause.origin.into()));
        Self { who: cause.by.who(), level: cause.level, percent, origin, ..self }
    }
}
