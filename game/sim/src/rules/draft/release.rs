//! Aiming a weapon from a place, and letting it go.

use super::{Salvo, strain};
use crate::rules::World;
use crate::rules::combat::{Source, Team, body_of, nearest, strike};
use crate::{Angle, Body, Event, EventKind, Fx, Origin, Seat, Vec3, Who, cm};

/// Shots fly low and level, so that one passes through rats and giants alike.
pub(super) const SHOT_HEIGHT: Fx = cm(60);
/// Swings and blasts pass over furniture that is lower than this.
const SWEEP_HEIGHT: Fx = cm(130);

/// Where one of a hero's weapons goes off, which way and how hard.
#[derive(Clone, Copy)]
pub(super) struct Muzzle {
    pub seat: Seat,
    pub slot: usize,
    pub key: u32,
    /// The ground under it.
    pub pos: Vec3,
    pub yaw: Angle,
    pub pitch: i16,
    pub percent: u16,
}

impl Muzzle {
    pub fn new(seat: Seat, slot: usize, key: u32, pos: Vec3, yaw: Angle) -> Self {
        Self { seat, slot, key, pos, yaw, pitch: 0, percent: 100 }
    }

    /// It, turned on the nearest foe in range.
    pub fn at_nearest(self, world: &World, range: Fx) -> Option<Self> {
        nearest(world, Team::Monsters, self.pos, range, |_, _| true).map(|(_, body)| self.at(body))
    }

    /// It, turned on a Power Core or a boss in range. Their guards are always nearer than they are.
    pub fn at_core(self, world: &World, range: Fx) -> Option<Self> {
        let cores = world.state.siege.standing_cores().map(|core| core.monster);
        let cores = cores.chain(world.state.boss().map(|boss| boss.id));
        let bodies = cores.filter_map(|id| body_of(world, Who::Monster(id)));
        let mut near = bodies.filter(|body| (body.pos - self.pos).within(range + body.radius));
        near.find(|body| world.has_shot(self.eye(), body.chest())).map(|body| self.at(body))
    }

    /// It stays level unless the body is all above it or below it.
    fn at(self, body: Body) -> Self {
        let height = self.eye().z.max(body.pos.z + body.height / 4).min(body.pos.z + body.height);
        let way = body.pos.xy().with_z(height) - self.eye();
        Self { yaw: Angle::of(way.xy()), pitch: Angle::pitch_of(way), ..self }
    }

    pub fn eye(&self) -> Vec3 {
        self.pos.raised(SHOT_HEIGHT)
    }

    /// The source of a weapon's blow that is not a new attack by its hero.
    pub fn source(&self, world: &World) -> Source {
        let level = world.state.hero(self.seat).weapon_level;
        Source {
            who: Who::Hero(self.seat),
            eye: self.eye(),
            pitch: self.pitch,
            percent: self.percent,
            origin: Origin::Weapon,
            nesting: 1,
            ..Source::nobody(level, self.key, self.pos, self.yaw)
        }
    }

    /// The same, for a blow along the ground.
    pub fn sweeper(&self, world: &World) -> Source {
        Source { eye: self.pos.raised(SWEEP_HEIGHT), ..self.source(world) }
    }
}

/// Lets a weapon go. Only what `is_own` counts as an attack for the hero's triggers.
pub(super) fn release(world: &mut World, muzzle: &Muzzle, salvo: &Salvo, is_own: bool) {
    report(world, muzzle, salvo);
    let source = if salvo.is_swing() { muzzle.sweeper(world) } else { muzzle.source(world) };
    for shot in 0..salvo.shots {
        let yaw = muzzle.yaw + aside(salvo.spread, shot);
        // The last shot is the one that counts, so that a status which an attack ends holds for all.
        let nesting = u8::from(!is_own || shot + 1 < salvo.shots);
        strike(world, &Source { yaw, nesting, ..source.part(shot) }, &salvo.attack);
    }
    strain::add(world.state, muzzle.seat, salvo.shots.into());
}

/// The turn of one of a fan: the first goes straight, and the rest to each side in turn.
pub(super) fn aside(spread: Angle, number: u8) -> Angle {
    let turn = spread.0.wrapping_mul(number.div_ceil(2).into());
    Angle(if number.is_multiple_of(2) { turn.wrapping_neg() } else { turn })
}

fn report(world: &mut World, muzzle: &Muzzle, salvo: &Salvo) {
    let way = muzzle.yaw.direction() * salvo.range;
    let (who, from) = (Who::Hero(muzzle.seat), muzzle.eye() + way.with_z(Fx::ZERO));
    let row = world.state.draft.build(muzzle.seat).weapon_slots[muzzle.slot].kind.0;
    let plain = Event::new(EventKind::Salvo, who, muzzle.key, muzzle.eye());
    let event = Event { from, row, tier: salvo.attack.tier, ..plain };
    world.events.push(event);
    if salvo.is_swing() {
        let (row, amount) = (salvo.attack.element as u16, ((salvo.width() * 360) >> 16) as i32);
        world.events.push(Event { kind: EventKind::Slash, row, amount, ..event });
    }
}
