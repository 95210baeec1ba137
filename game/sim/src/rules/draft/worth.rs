//! What a build and a card are worth, by an estimate from the numbers that the rules use.

use super::levels::add_bonuses;
use super::{Card, Salvo, salvo};
use crate::rules::combat::{critical, damage_dealt, widened};
use crate::{
    AmplifierCue, Build, Content, Fx, HeldAmplifier, HeldWeapon, Hero, Origin, Potency, Shape,
    Stats, TICKS_PER_SECOND, Twist,
};

/// The foes on a hundred square metres of the crowd that the estimate supposes.
const CROWD: i64 = 110;
/// The share of blows that kill there, and how often a hero rolls, is struck and takes a gem in a
/// hundred seconds.
const KILL_PERCENT: i64 = 50;
const ROLLS: i64 = 25;
const WOUNDS: i64 = 80;
const GEMS: i64 = 800;
/// The blows that a circling blade lands in that time.
const BLADE_BLOWS: i64 = 1_000;
/// What effects or reaping are supposed to add, at a strength of a hundred.
const EFFECTS_PERCENT: i64 = 6;

/// How many percent a card would add to a hero's [`crowd_damage_per_second`]. A mending is worth
/// more the more they need it.
pub fn card_worth(content: &Content, hero: &Hero, build: &Build, card: Card) -> i32 {
    let mut after = *hero;
    match card {
        Card::Mend => return (hero.max_health - hero.health) / (hero.max_health / 10).max(1),
        Card::Amplifier { kind, .. } => {
            add_bonuses(content, HeldAmplifier { kind, rank: 1 }, &mut after.stats);
        }
        Card::Weapon { .. } => {}
    }
    let before = i64::from(crowd_damage_per_second(content, hero, build)).max(1);
    let after = i64::from(crowd_damage_per_second(content, &after, &build.with(card)));
    ((after - before) * 100 / before).min(i32::MAX.into()) as i32
}

/// About how much a hero's build deals in a second to a crowd that stands all round them.
pub fn crowd_damage_per_second(content: &Content, hero: &Hero, build: &Build) -> i32 {
    let (stats, weapons) = (&hero.stats, build.weapons());
    let total = weapons.iter().fold(0, |total: i64, &weapon| {
        // The first attack is no finisher.
        let salvo = salvo(content, build, stats, HeldWeapon { attacks: 1, ..weapon });
        let blow = salvo.damage_at(hero.growth.level);
        let blow = damage_dealt(blow, salvo.attack.element, Origin::Weapon, stats);
        let by_crits = i64::from(critical(100, stats) - 100) * crit_percent(stats) / 100;
        let blows = blows_per_100_seconds(content, build, stats, &salvo, weapons.len() as i64);
        total.saturating_add(blows.saturating_mul(i64::from(blow) * (100 + by_crits) / 100) / 100)
    });
    total.min(i32::MAX.into()) as i32
}

/// The full blows that one of so many weapons is worth, with all that amplifiers add to it.
fn blows_per_100_seconds(
    content: &Content,
    build: &Build,
    stats: &Stats,
    salvo: &Salvo,
    weapons: i64,
) -> i64 {
    let attacks = 100 * i64::from(TICKS_PER_SECOND) / i64::from(salvo.period_ticks);
    let bodies = bodies_met(content, stats, salvo);
    // The weapon's own copies come first, since the other amplifiers answer those too.
    let (mut own, mut releases, mut added) = (attacks * bodies / 100, attacks, 0);
    for is_release in [true, false] {
        let hits = own;
        let held = build.potencies(content).filter(|(row, _)| row.twist.is_release() == is_release);
        for (row, potency) in held {
            let cues = match row.cue {
                Some(AmplifierCue::Attack) => releases,
                Some(AmplifierCue::Hit | AmplifierCue::Touch) => hits,
                Some(AmplifierCue::Crit) => hits * crit_percent(stats) / 100,
                Some(AmplifierCue::Kill) => hits * KILL_PERCENT / 100,
                Some(AmplifierCue::Roll) => ROLLS / weapons,
                Some(AmplifierCue::Hurt) => WOUNDS / weapons,
                Some(AmplifierCue::Gem) => GEMS / weapons,
                None => 0,
            };
            let answers = share(share(cues, potency.chance.into()), potency.strength.into());
            let blows = share(answers, bodies_of(content, stats, salvo, row.twist, potency));
            match row.twist {
                Twist::Orbit(_) => {
                    let passes = BLADE_BLOWS * i64::from(potency.count) / weapons;
                    added += share(passes, potency.strength.into());
                }
                Twist::Reap => added += share(hits, potency.strength.into()),
                Twist::Effects(_) | Twist::Imbue(_) => {
                    added += share(share(hits, EFFECTS_PERCENT), potency.strength.min(200).into());
                }
                _ if is_release => (own, releases) = (own + blows, releases + answers),
                _ => added += blows,
            }
        }
    }
    own + added
}

/// The hundredths of a body that one answer of an amplifier meets.
fn bodies_of(
    content: &Content,
    stats: &Stats,
    salvo: &Salvo,
    twist: Twist,
    potency: Potency,
) -> i64 {
    let count = i64::from(potency.count);
    match twist {
        Twist::Ring => bodies_met(content, stats, &salvo.all_round(potency.count)),
        Twist::Fan(_) | Twist::Echo(_) | Twist::Haunt(_) => {
            count * bodies_met(content, stats, salvo)
        }
        Twist::Leap(_) => count * 100,
        Twist::Throw { .. } => count * 300,
        Twist::Blast(radius) | Twist::Rain(radius) | Twist::Furrow(radius) => {
            count * crowd_within(widened(radius, stats)) * 3 / 4
        }
        _ => 0,
    }
}

/// The hundredths of a body that an attack meets.
fn bodies_met(content: &Content, stats: &Stats, salvo: &Salvo) -> i64 {
    let (shots, pierce) = (i64::from(salvo.shots), i64::from(stats.pierce.max(0)));
    // A line crosses about a body in each metre, and meets fewer than either limit allows.
    let crossed = salvo.range.to_num::<i64>() + 1;
    let on_line = |most: i64| 100 * most * crossed / (most + crossed);
    match salvo.attack.shape {
        Shape::Ray { pierce: own, .. } => shots * on_line(i64::from(own) + pierce),
        Shape::Volley { projectile, .. } => {
            let row = content.projectile(projectile);
            shots
                * match (row.blast_radius > Fx::ZERO, row.bounces) {
                    (true, _) => 100 + crowd_within(widened(row.blast_radius, stats)) / 3,
                    (false, 0) => on_line(1 + i64::from(row.pierce) + pierce),
                    (false, bounces) => 100 * (1 + i64::from(bounces)),
                }
        }
        _ => 100 + ((crowd_within(salvo.range) * i64::from(salvo.width())) >> 16),
    }
}

/// The hundredths of a body in a circle.
fn crowd_within(radius: Fx) -> i64 {
    (CROWD * 314 * (i64::from(radius.to_bits()) >> 8).pow(2) / 100) >> 16
}

fn crit_percent(stats: &Stats) -> i64 {
    stats.crit_chance.clamp(0, 100).into()
}

/// A percentage of a count, kept small enough that a sum of them cannot overflow.
fn share(count: i64, percent: i64) -> i64 {
    (count.saturating_mul(percent) / 100).min(i32::MAX.into())
}
