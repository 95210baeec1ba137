//! What a weapon does when it works itself, for its rank and its hero's amplifiers.

use super::siege_weapon_level;
use crate::math::percent_of;
use crate::rules::combat::{attack_period, power, raised, widened};
use crate::{
    Angle, Attack, Build, Content, Effects, Element, Fx, HeldWeapon, HitTier, MAX_SPEED, Shape,
    Stats, Twist, Vec2, WeaponRow, cm,
};

/// What each rank after the first adds to damage. Several shots can meet one foe, and a swing cannot.
const RANK_SWING_DAMAGE_PERCENT: i32 = 40;
const RANK_SHOT_DAMAGE_PERCENT: i32 = 15;
/// What it adds to a weapon's speed, and to the length of a swing.
const RANK_SPEED_PERCENT: i16 = 8;
const RANK_SWING_PERCENT: i32 = 6;
/// What a swing has beyond the campaign's, and how narrow it can be.
const EXTRA_SWING: Fx = cm(60);
const LEAST_HALF_ANGLE: Angle = Angle::degrees(35);
/// A weapon that would attack oftener than this hits harder instead, which costs a tick less.
const LEAST_PERIOD_TICKS: i64 = 20;
/// Shots are aimed no further than a hero sees from above.
const SHOT_RANGE: Fx = cm(1_300);
/// No amplifier takes a swing or a shot further.
const LONGEST_SWING: Fx = cm(700);
const LONGEST_SHOT: Fx = cm(2_400);
const LEAST_SPREAD: Angle = Angle::degrees(8);
const BLAST_SPREAD: Angle = Angle::degrees(25);
const MOST_SHOTS: u8 = 16;

/// One attack of a weapon that works itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Salvo {
    /// The swing, or one of the shots. Its damage is before the weapon's level and the hero's stats.
    pub attack: Attack,
    /// How many rays or projectiles there are. One for a swing.
    pub shots: u8,
    /// The angle between neighbours.
    pub spread: Angle,
    /// How near a foe must be for it to go off.
    pub range: Fx,
    /// The time until the next. Reloads are spread evenly over it.
    pub period_ticks: u16,
}

/// The latest attack of a weapon in a build. A rank makes it harder and quicker, and widens the swing
/// or adds a shot. Shots that explode gain one with every second rank.
pub fn salvo(content: &Content, build: &Build, stats: &Stats, weapon: HeldWeapon) -> Salvo {
    let mut salvo = ranked(content, stats, weapon);
    let mut elements = [Element::Physical; Build::AMPLIFIERS];
    let mut imbued = 0;
    for (row, potency) in build.potencies(content) {
        let strength = potency.strength.into();
        match (row.twist, row.element) {
            (Twist::Lengthen, _) => salvo.lengthen(strength),
            (Twist::Widen, _) => salvo.widen(strength, potency.count),
            (Twist::Weigh, _) => salvo.weigh(strength),
            (Twist::Imbue(_), Some(element)) => (elements[imbued], imbued) = (element, imbued + 1),
            _ => {}
        }
    }
    // Several elements take turns.
    if let Some(turn) = usize::from(weapon.attacks).checked_rem(imbued) {
        salvo.attack.element = elements[turn];
    }
    if salvo.is_swing() {
        salvo.range = widened(salvo.range, stats);
    }
    salvo
}

fn ranked(content: &Content, stats: &Stats, weapon: HeldWeapon) -> Salvo {
    let (row, gained) =
        (content.weapon(weapon.kind), weapon.rank.clamp(1, Build::WEAPON_RANKS) - 1);
    let (period_ticks, paced_percent) = pace_of(row, stats, gained);
    // It has no recoil, which would take the hero's steering from them.
    let attack = row.handling.attack_number(&row.attack, weapon.attacks);
    let attack = Attack { on_strike: Effects::NONE, ..attack };
    let mut salvo =
        Salvo { attack, shots: 1, spread: LEAST_SPREAD, range: SHOT_RANGE, period_ticks };
    let hardened = |each: i32| percent_of(100 + each * i32::from(gained), paced_percent);
    let mut percent = hardened(RANK_SHOT_DAMAGE_PERCENT);
    let (blows, mut more_shots) = (row.handling.extra_blows.saturating_add(1), gained as u8);
    match &mut salvo.attack.shape {
        Shape::Ray { range, .. } => (salvo.range, salvo.shots) = ((*range).min(SHOT_RANGE), blows),
        Shape::Volley { projectile, count, spread } => {
            salvo.shots = std::mem::replace(count, 1).saturating_mul(blows);
            salvo.spread = LEAST_SPREAD.max(*spread);
            if content.projectile(*projectile).blast_radius > Fx::ZERO {
                (more_shots, salvo.spread) = (more_shots / 2, salvo.spread.max(BLAST_SPREAD));
            }
        }
        shape => {
            (salvo.range, *shape) = as_swing(*shape);
            percent = hardened(RANK_SWING_DAMAGE_PERCENT).saturating_mul(blows.into());
        }
    }
    // Twice the damage is halved upward, which rounds it to the nearest point.
    let doubled = percent_of(attack.damage, percent.saturating_mul(2));
    salvo.attack.damage = doubled - doubled / 2;
    let growth = RANK_SWING_PERCENT * i32::from(gained);
    salvo.lengthen(if salvo.is_swing() { 100 + growth } else { 100 });
    salvo.widen(100 + 2 * growth, more_shots);
    salvo
}

/// The time between a weapon's attacks, and the percentage of its damage that makes up for any that
/// it has no time for.
fn pace_of(row: &WeaponRow, stats: &Stats, ranks_gained: u16) -> (u16, i32) {
    let unhurried = Stats { attack_speed: 0, ..*stats };
    let (ticks, attacks) = attack_period(&row.attack, &row.handling, &unhurried);
    let speed = stats.attack_speed.saturating_add(RANK_SPEED_PERCENT * ranks_gained as i16);
    // The attacks that it would make in a hundred times those ticks.
    let wanted = i64::from(raised(raised(100 * attacks as i32, speed), row.handling.siege_speed));
    let period = (100 * i64::from(ticks) / wanted).clamp(LEAST_PERIOD_TICKS, u16::MAX.into());
    (period as u16, (period * wanted / i64::from(ticks.max(1))).min(i32::MAX.into()) as i32)
}

/// The reach of a blow along the ground, and the wedge that it sweeps. A horde is many abreast, so
/// that even a thrust is wide.
fn as_swing(shape: Shape) -> (Fx, Shape) {
    let (reach, half_angle) = match shape {
        Shape::Cone { reach, half_angle } => (reach, half_angle),
        Shape::Circle { ahead, radius } => (ahead + radius, Angle::of(Vec2::new(ahead, radius))),
        _ => Default::default(),
    };
    let reach = reach + EXTRA_SWING;
    (reach, Shape::Cone { reach, half_angle: half_angle.max(LEAST_HALF_ANGLE) })
}

impl Salvo {
    /// Whether it sweeps the ground, and shoots nothing.
    pub fn is_swing(&self) -> bool {
        matches!(self.attack.shape, Shape::Cone { .. })
    }

    /// The angle from one of its edges to the other, out of the 65,536 of a whole turn.
    pub fn width(&self) -> u32 {
        match self.attack.shape {
            Shape::Cone { half_angle, .. } => 2 * u32::from(half_angle.0),
            _ => u32::from(self.spread.0) * u32::from(self.shots),
        }
    }

    /// What one of its blows deals for a hero of a level, before their stats.
    pub fn damage_at(&self, level: u16) -> i32 {
        power(siege_weapon_level(level), self.attack.damage)
    }

    /// It, sent all round: as a full circle, or as so many shots.
    pub(super) fn all_round(mut self, shots: u8) -> Self {
        if let Shape::Cone { half_angle, .. } = &mut self.attack.shape {
            *half_angle = Angle::HALF;
        } else {
            (self.shots, self.spread) = (shots, Angle(u16::MAX / u16::from(shots.max(1))));
        }
        self
    }

    fn lengthen(&mut self, percent: i32) {
        let longest = if self.is_swing() { LONGEST_SWING } else { LONGEST_SHOT };
        self.range = Fx::from_bits(percent_of(self.range.to_bits(), percent)).min(longest);
        if let Shape::Cone { reach: length, .. } | Shape::Ray { range: length, .. } =
            &mut self.attack.shape
        {
            *length = self.range;
        }
    }

    fn widen(&mut self, percent: i32, more_shots: u8) {
        if let Shape::Cone { half_angle, .. } = &mut self.attack.shape {
            half_angle.0 =
                percent_of(half_angle.0.into(), percent).min(Angle::HALF.0.into()) as u16;
        } else {
            self.shots = self.shots.saturating_add(more_shots).min(MOST_SHOTS);
        }
    }

    fn weigh(&mut self, percent: i32) {
        let attack = &mut self.attack;
        attack.knockback =
            Fx::from_bits(percent_of(attack.knockback.to_bits(), percent)).min(MAX_SPEED);
        (attack.damage, attack.tier) = (percent_of(attack.damage, percent), HitTier::Heavy);
    }
}
