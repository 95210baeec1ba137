//! The arithmetic of a fight. Tooltips, bots and the balance lab use these very functions.

use crate::math::percent_of;
use crate::{
    Angle, Attack, ClassRow, Element, Fx, Growth, Handling, Hero, Origin, Shape, SkillRow, Stat,
    Stats, TICKS_PER_SECOND,
};

/// The most that armour, or one resistance, stops.
pub const MOST_STOPPED_PERCENT: i16 = 75;
/// What a critical blow adds, before [`Stat::CritDamage`].
pub const CRIT_PERCENT: i16 = 75;
/// What each rank after the first adds to a skill's damage and healing. Its statuses last half as
/// much longer.
pub const RANK_PERCENT: u16 = 20;
/// What each rank after the first takes off a skill's cooldown.
pub const RANK_COOLDOWN_PERCENT: i32 = 5;
/// How many levels lie between one rank of a skill and the next.
pub const LEVELS_PER_RANK: u16 = 2;
/// No stat takes a number under a tenth of itself.
const LEAST_BONUS: i16 = -90;
/// A volley's shots this near the aim are counted as meeting one foe.
const NARROW: Angle = Angle::degrees(10);

/// A number that a row gives for the first floor, as it is at a depth, a hero's level or an item's.
pub fn power(level: u16, base: i32) -> i32 {
    percent_of(base, 100 + 10 * i32::from(level.saturating_sub(1)))
}

/// A number at a level, as a row would give it for the first floor.
pub fn base_of(level: u16, value: i32) -> i32 {
    (i64::from(value) * 100 / i64::from(power(level, 100))) as i32
}

/// The level whose [`power`] is a percentage of another's, rounded down.
pub(crate) fn level_as_strong_as(level: u16, percent: u16) -> u16 {
    ((power(level, percent.into()) - 90) / 10).clamp(1, u16::MAX.into()) as u16
}

/// A number with a bonus in percent.
#[inline]
pub fn raised(value: i32, percent: i16) -> i32 {
    percent_of(value, 100 + i32::from(percent.max(LEAST_BONUS)))
}

/// How long something takes when it is done so many percent faster. It never shrinks to nothing.
#[inline]
pub fn hastened(ticks: u16, percent: i16) -> u16 {
    let rate = (100 + i32::from(percent.max(LEAST_BONUS))) as u32;
    let quicker = (u32::from(ticks) * 100 + rate / 2) / rate;
    quicker.clamp(ticks.min(1).into(), u16::MAX.into()) as u16
}

/// A running speed with someone's bonus, which counts for at most double.
#[inline]
pub fn pace(speed: Fx, stats: &Stats) -> Fx {
    Fx::from_bits(raised(speed.to_bits(), stats.speed.min(100)))
}

/// A radius with someone's bonus, which counts for at most triple.
pub fn widened(radius: Fx, stats: &Stats) -> Fx {
    Fx::from_bits(raised(radius.to_bits(), stats.area.min(200)))
}

/// A hero's full health.
pub fn full_health(class: &ClassRow, level: u16, stats: &Stats) -> i32 {
    raised(power(level, class.health), stats.health).clamp(1, Hero::MAX_HEALTH)
}

/// A hero's full mana.
pub fn full_mana(class: &ClassRow, stats: &Stats) -> u16 {
    raised(class.mana.into(), stats.mana).min(u16::MAX.into()) as u16
}

/// What a blow of some damage becomes in the hands of someone with these stats.
pub fn damage_dealt(damage: i32, element: Element, origin: Origin, stats: &Stats) -> i32 {
    let by_origin = match origin {
        Origin::Weapon => stats.weapon_damage,
        Origin::Skill => stats.skill_damage,
        Origin::Other => 0,
    };
    let bonus = stats.damage.saturating_add(stats[Stat::damage_of(element)]);
    raised(damage, bonus.saturating_add(by_origin))
}

/// What a critical blow makes of some damage.
pub fn critical(damage: i32, stats: &Stats) -> i32 {
    raised(damage, CRIT_PERCENT.saturating_add(stats.crit_damage))
}

/// What gets through to someone with these stats. Something always does.
pub fn damage_taken(damage: i32, element: Element, stats: &Stats) -> i32 {
    let through = |stopped: i16| i64::from(100 - stopped.clamp(-100, MOST_STOPPED_PERCENT));
    let share = through(stats.armour) * through(stats[Stat::resistance_to(element)]);
    let left = (i64::from(damage) * share + 5_000) / 10_000;
    raised(left.min(i32::MAX.into()) as i32, stats.vulnerability).max(damage.min(1))
}

/// How many attacks a weapon makes between reloads. Zero if it needs none.
pub fn magazine(handling: &Handling, stats: &Stats) -> u8 {
    let rounds = raised(handling.magazine.into(), stats.magazine);
    rounds.clamp(handling.magazine.min(1).into(), u8::MAX.into()) as u8
}

/// An attack done so many percent faster.
pub fn quickened(attack: &Attack, percent: i16) -> Attack {
    Attack {
        windup_ticks: hastened(attack.windup_ticks, percent),
        strike_ticks: hastened(attack.strike_ticks, percent),
        recover_ticks: hastened(attack.recover_ticks, percent),
        ..*attack
    }
}

/// What a weapon of a level deals to one foe in a second of steady use. It counts finishers, bursts,
/// critical hits and reloads, and leaves out effects.
pub fn weapon_damage_per_second(
    attack: &Attack,
    handling: &Handling,
    level: u16,
    stats: &Stats,
) -> i32 {
    // Hundredths keep the small numbers of quick weapons from being rounded away.
    let blow = power(level, attack.damage * 100);
    let blow = i64::from(damage_dealt(blow, attack.element, Origin::Weapon, stats));
    let half_shots = match attack.shape {
        Shape::Volley { count, spread, .. } => {
            let near_aim = (2 * NARROW.0).checked_div(spread.0).map_or(u16::MAX, |gaps| gaps + 1);
            2 * i64::from(near_aim.min(count.into())) + i64::from(stats.shots.max(0))
        }
        _ => 2,
    };
    let mut dealt = blow * half_shots / 2 * (1 + i64::from(handling.extra_blows));
    dealt += dealt.checked_div(2 * i64::from(handling.finisher_every)).unwrap_or(0);
    let crit_percent = i64::from(critical(100, stats) - 100);
    dealt += dealt * i64::from(stats.crit_chance.clamp(0, 100)) / 100 * crit_percent / 100;
    let (ticks, attacks) = attack_period(attack, handling, stats);
    let in_period = dealt * i64::from(attacks) * i64::from(TICKS_PER_SECOND);
    (in_period / 100 / i64::from(ticks.max(1))).min(i32::MAX.into()) as i32
}

/// A time, and the attacks that a weapon makes in it at full speed. It counts reloads.
pub(crate) fn attack_period(attack: &Attack, handling: &Handling, stats: &Stats) -> (u32, u32) {
    let quick =
        quickened(attack, stats.attack_speed.saturating_add(handling.spin_up_percent.into()));
    let cycle: u32 =
        [quick.windup_ticks, quick.strike_ticks, quick.recover_ticks].map(u32::from).iter().sum();
    let rounds = u32::from(magazine(handling, stats).max(1));
    let reload = u32::from(hastened(handling.reload_ticks, stats.reload_speed));
    (cycle * rounds + reload * if handling.by_round { rounds } else { 1 }, rounds)
}

/// The strength of a skill at a rank, in percent.
pub fn rank_percent(rank: u8) -> u16 {
    100 + RANK_PERCENT * u16::from(rank.clamp(1, Growth::MAX_RANK) - 1)
}

/// The time between uses of a skill at a rank.
pub fn skill_cooldown_ticks(skill: &SkillRow, rank: u8, stats: &Stats) -> u16 {
    let percent = 100 - RANK_COOLDOWN_PERCENT * i32::from(rank.clamp(1, Growth::MAX_RANK) - 1);
    hastened(percent_of(skill.cooldown_ticks.into(), percent) as u16, stats.cooldown)
}

/// The level at which a rank of a skill can be learned.
pub fn level_for_rank(skill: &SkillRow, rank: u8) -> u16 {
    skill.level + LEVELS_PER_RANK * u16::from(rank.saturating_sub(1))
}

/// The experience that takes a hero from a level to the next.
pub fn experience_needed(level: u16) -> u32 {
    900 + 100 * u32::from(level.min(25))
}

/// The share of a kill's experience that a hero gains. It keeps their level near the depth.
pub fn experience_percent(level: u16, depth: u16) -> i32 {
    match i32::from(depth) - i32::from(level) {
        behind @ 0.. => (100 + 50 * behind).min(500),
        -1 => 50,
        -2 => 15,
        -3 => 5,
        _ => 0,
    }
}
