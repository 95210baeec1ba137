//! What is about to hurt the hero, read from the same warnings that a person is shown.

use gloam_sim::{
    ActionKind, CELL, Effects, Fx, Hero, Menace, Mode, Monster, Projectile, Shape, Spring, Threat,
    Trap, TrapPhase, TrapState, Vec3, Who, Zone, cm, mix, threat,
};

use super::patch::Patch;
use crate::scene::Scene;

/// It keeps no more than this many in mind.
const MOST_DANGERS: usize = 16;
/// It pays no heed to what is further off than these.
const HORIZON_TICKS: u16 = 50;
const HORIZON: Fx = cm(300);
/// Among a horde it heeds only the shots that are this near.
const NEAR_SHOTS: Fx = cm(800);
/// Autoplay is meant to play as a good player does, because one that missed nothing would say
/// nothing of how hard the game is. So it notices only so many warnings, of those in view and of
/// those behind it, takes a quarter of a second to, and misjudges their time by up to so much.
const NOTICED_PERCENTS: (u64, u64) = (60, 20);
const REACTION_TICKS: u16 = 15;
const MISJUDGED_TICKS: u16 = 7;

/// One thing that will hurt whoever is in a place at a time.
#[derive(Clone, Copy, Debug)]
pub(super) struct Danger {
    pub patch: Patch,
    pub timing: Timing,
    pub parry: Parry,
}

/// When a danger hurts, soonest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Timing {
    /// Once, in so many ticks.
    Due(u16),
    /// All the time.
    Lingering,
    /// Only after it has been set off and given its warning.
    Dormant,
}

/// What stops a danger, other than being elsewhere or in a roll.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Parry {
    /// A guard that faces this point.
    Guard(Vec3),
    Jump,
    None,
}

/// The dangers of one frame.
pub(crate) struct Dangers(pub(super) Vec<Danger>);

impl Dangers {
    /// Looks round. A `bold` hero heeds only blows, and walks through what lingers.
    pub fn notice(&mut self, scene: &Scene, is_bold: bool) {
        let state = scene.state;
        self.notice_among(scene, state.monsters.iter(), state.projectiles.iter(), is_bold);
    }

    /// Looks down on a horde, of which it heeds only some monsters and the shots that are near. A
    /// guard or a jump would leave it among them, so it means to step or roll.
    pub fn notice_from_above(&mut self, scene: &Scene, monsters: impl Iterator<Item = Monster>) {
        let (shots, here) = (&scene.state.projectiles, scene.hero.pos);
        let places = shots.columns().pos.iter().enumerate();
        let near = places.filter(|&(_, &pos)| (pos - here).xy().within(NEAR_SHOTS));
        self.notice_among(scene, monsters, near.map(|(row, _)| shots.get(row)), false);
        self.0.iter_mut().for_each(|danger| danger.parry = Parry::None);
    }

    fn notice_among(
        &mut self,
        scene: &Scene,
        monsters: impl Iterator<Item = Monster>,
        shots: impl Iterator<Item = Projectile>,
        is_bold: bool,
    ) {
        let state = scene.state;
        let blows = monsters.filter_map(|monster| blow_of(scene, &monster));
        let shots = shots.filter_map(|shot| flight_of(scene, &shot));
        let zones = state.zones.iter().filter_map(|zone| zone_of(scene, &zone));
        let snares = state.siege.set_snares().filter(|snare| !snare.is_concealed());
        let traps = scene.level.traps.iter().copied().zip(state.traps.iter());
        let traps = traps.chain(snares.map(|snare| (snare.trap(), snare.works)));
        let traps = traps.filter_map(|(trap, state)| trap_of(scene, &trap, state));
        let is_pressing = |danger: &Danger| {
            let is_heeded = if let Timing::Due(ticks) = danger.timing {
                ticks <= HORIZON_TICKS
            } else {
                !is_bold
            };
            is_heeded && danger.patch.comes_within(scene.hero.pos.xy(), HORIZON)
        };
        self.0.clear();
        self.0.extend(
            blows.chain(shots).chain(zones).chain(traps).filter(is_pressing).take(MOST_DANGERS),
        );
    }
}

impl Default for Dangers {
    fn default() -> Self {
        Self(Vec::with_capacity(MOST_DANGERS))
    }
}

fn blow_of(scene: &Scene, monster: &Monster) -> Option<Danger> {
    let Threat { attack, pos, yaw, ticks_left, .. } = threat(scene.content, monster)?;
    if monster.action.is(ActionKind::WindUp) && monster.action.ticks < REACTION_TICKS {
        return None;
    }
    let (apex, offset) = (pos.xy(), scene.hero.pos - pos);
    let lane = |length, radius| Patch::Lane { from: apex, line: yaw.direction() * length, radius };
    let guard = Parry::Guard(monster.body(scene.content).chest());
    let (patch, travel_ticks, parry) = match attack.shape {
        Shape::Charge { length, width } => {
            let gap = offset.length() - width / 2 - Hero::RADIUS;
            let is_running = ticks_left == 0;
            let speed = if is_running {
                monster.stride.length()
            } else {
                length / i32::from(attack.strike_ticks.max(1))
            };
            (lane(length, width / 2), ticks_to_cover(gap, speed), guard)
        }
        Shape::Ray { range, .. } => (lane(range, Fx::ZERO), 0, guard),
        _ if offset.z.abs() > Hero::HEIGHT * 3 / 2 => return None,
        Shape::Cone { reach, half_angle } => {
            (Patch::Wedge { apex, yaw, reach, half_angle }, 0, guard)
        }
        Shape::Circle { ahead, radius } => {
            (Patch::disc(apex + yaw.direction() * ahead, radius), 0, Parry::Jump)
        }
        Shape::Volley { .. } => return None,
    };
    let name = mix(monster.id.0.into(), monster.attacks.into());
    let timing = judge(scene, name, Some(monster.pos), ticks_left.saturating_add(travel_ticks))?;
    Some(Danger { patch, timing, parry })
}

fn flight_of(scene: &Scene, shot: &Projectile) -> Option<Danger> {
    let offset = scene.hero.body().chest() - shot.pos;
    let is_rivals = || shot.shooter().is_some_and(|seat| scene.is_rival(Who::Hero(seat)));
    if !(shot.is_hostile() || is_rivals()) || offset.dot(shot.vel) <= Fx::ZERO {
        return None;
    }
    let radius = scene.content.projectile(shot.kind).radius;
    let due_ticks = ticks_to_cover(offset.length() - radius - Hero::RADIUS, shot.vel.length());
    let line = shot.vel * Fx::from_num(shot.life_ticks.min(HORIZON_TICKS));
    let patch = Patch::Lane { from: shot.pos.xy(), line: line.xy(), radius };
    let is_level = (shot.vel * Fx::from_num(due_ticks) - offset).z.abs() < Hero::HEIGHT;
    let timing = judge(scene, shot.id.into(), Some(shot.pos), due_ticks).filter(|_| is_level)?;
    Some(Danger { patch, timing, parry: Parry::Guard(shot.pos) })
}

/// A zone hurts all the time if it pulses or snaps, and otherwise as it ends.
fn zone_of(scene: &Scene, zone: &Zone) -> Option<Danger> {
    let row = scene.content.zone(zone.kind);
    if !(zone.is_hostile() || scene.is_rival(zone.cause.by.who()))
        || row.helps
        || (zone.pos.z - scene.hero.pos.z).abs() > Hero::HEIGHT * 3 / 2
    {
        return None;
    }
    let lingers = row.is_trap || row.pulse != Effects::NONE;
    let timing = match lingers {
        _ if zone.ticks < REACTION_TICKS => return None,
        true => Timing::Lingering,
        false => judge(scene, zone.id.into(), None, zone.ticks_left())?,
    };
    Some(Danger { patch: Patch::disc(zone.pos.xy(), zone.radius), timing, parry: Parry::None })
}

/// What a trap that has been set off will strike, or else the ground that would set it off.
fn trap_of(scene: &Scene, trap: &Trap, state: TrapState) -> Option<Danger> {
    let (row, from) = (scene.content.trap(trap.kind), trap.pos.xy());
    let menace = || match row.menace {
        Menace::Circle(radius) => Patch::disc(from, radius),
        Menace::Lane(length) => {
            Patch::Lane { from, line: trap.facing.yaw().direction() * length, radius: CELL / 4 }
        }
    };
    let (patch, timing, parry) = match (state.phase(), row.spring) {
        _ if (trap.pos.z - scene.hero.pos.z).abs() > Hero::HEIGHT => return None,
        (TrapPhase::WindingUp, _) => {
            (menace(), Timing::Due(state.ticks_to_strike(row)?), Parry::None)
        }
        (TrapPhase::Ready, Spring::Plate) => {
            (Patch::disc(from, CELL / 3), Timing::Dormant, Parry::Jump)
        }
        (TrapPhase::Ready, Spring::Near(radius)) => {
            (Patch::disc(from, radius - Hero::RADIUS), Timing::Dormant, Parry::None)
        }
        _ => return None,
    };
    Some(Danger { patch, timing, parry })
}

fn ticks_to_cover(gap: Fx, speed: Fx) -> u16 {
    let ticks = gap.to_bits().max(0).checked_div(speed.to_bits()).unwrap_or(i32::MAX);
    ticks.clamp(0, (2 * HORIZON_TICKS).into()) as u16
}

/// When it takes a warning to be due, if it notices it. That is decided by the warning's name, so
/// that it does not flicker from frame to frame. One with no source is underfoot, and in view.
fn judge(scene: &Scene, name: u64, source: Option<Vec3>, due_ticks: u16) -> Option<Timing> {
    let is_from_above = scene.setup.options.mode == Mode::Siege;
    let is_in_view = is_from_above || source.is_none_or(|source| scene.is_facing(source));
    let percent = if is_in_view { NOTICED_PERCENTS.0 } else { NOTICED_PERCENTS.1 };
    let roll = mix(name, scene.seat.0.into());
    let error = (roll >> 32) as u16 % (2 * MISJUDGED_TICKS + 1);
    let due_ticks = due_ticks.saturating_add(error).saturating_sub(MISJUDGED_TICKS);
    (roll % 100 < percent).then_some(Timing::Due(due_ticks))
}
