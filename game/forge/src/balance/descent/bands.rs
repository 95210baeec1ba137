//! What is measured, and where it ought to lie.

use std::ops::RangeInclusive;

use gloam_sim::{ACT_FLOORS, ClassKind, LAST_FLOOR, Rarity, TierKind};

use super::Study;
use super::career::Reading;

/// What a first-level weapon deals to one foe in a second.
pub const WEAPON_BAND: RangeInclusive<f64> = 45.0..=80.0;
/// A longer life than this is not told from it, so that a floor of harmless monsters has a number.
const LONGEST_LIFE_SECONDS: f64 = 600.0;

/// One figure that can be had of any set of readings.
pub struct Measure {
    /// Its column in `floors.csv`.
    pub column: &'static str,
    pub title: &'static str,
    /// Where each class's figure for each act must lie, if it is held to anything.
    pub band: Option<RangeInclusive<f64>>,
    pub of: fn(&[&Reading]) -> Option<f64>,
}

const fn free(
    column: &'static str,
    title: &'static str,
    of: fn(&[&Reading]) -> Option<f64>,
) -> Measure {
    Measure { column, title, band: None, of }
}

pub const MEASURES: [Measure; 14] = [
    Measure {
        column: "kill_seconds",
        title: "Seconds to kill one monster",
        band: Some(0.6..=6.0),
        of: |all| mean(all, |it| it.kill_seconds),
    },
    Measure {
        column: "life_seconds",
        title: "Seconds to be killed by three, standing idle",
        band: Some(2.0..=30.0),
        of: |all| {
            mean(all, |it| it.harm_per_second).map(|harm| harm.recip().min(LONGEST_LIFE_SECONDS))
        },
    },
    Measure {
        column: "boss_seconds",
        title: "Seconds to kill the boss",
        band: Some(20.0..=240.0),
        of: |all| mean(all, |it| it.boss_seconds),
    },
    free("weapon_damage", "Weapon damage a second, in first-floor numbers", |all| {
        mean(all, |it| Some(it.weapon_damage))
    }),
    free("weapon_lag", "Levels that the weapon is behind the depth", |all| {
        mean(all, |it| Some(it.weapon_lag))
    }),
    free("health", "Full health", |all| mean(all, |it| Some(it.health))),
    free("armour", "Armour, in percent", |all| mean(all, |it| Some(it.armour))),
    free("weapons", "Favoured weapons found", |all| mean(all, |it| Some(it.haul.weapons))),
    free("gear", "Gear found", |all| mean(all, |it| Some(it.haul.gear.iter().sum::<u32>()))),
    free("rare", "Rare gear found", |all| {
        mean(all, |it| Some(it.haul.gear[Rarity::Rare as usize]))
    }),
    free("legendary", "Legendaries found", |all| {
        mean(all, |it| Some(it.haul.gear[Rarity::Legendary as usize]))
    }),
    free("upgrades", "Upgrades put on", |all| mean(all, |it| Some(it.haul.upgrades))),
    free("supplies", "Supplies found", |all| mean(all, |it| Some(it.haul.supplies))),
    free("gold", "Gold found", |all| mean(all, |it| Some(it.haul.gold))),
];

fn mean<Number: Into<f64>>(all: &[&Reading], of: fn(&Reading) -> Option<Number>) -> Option<f64> {
    let values: Vec<f64> = all.iter().filter_map(|reading| of(reading)).map(Into::into).collect();
    (!values.is_empty()).then(|| values.iter().sum::<f64>() / values.len() as f64)
}

/// The floors of each act. The vault counts with the last.
pub fn acts() -> impl Iterator<Item = RangeInclusive<u16>> {
    let count = LAST_FLOOR / ACT_FLOORS;
    (1..=count).map(move |act| {
        (act - 1) * ACT_FLOORS + 1..=if act == count { LAST_FLOOR } else { act * ACT_FLOORS }
    })
}

/// A line for each figure that is outside its band, and each floor where a class found no weapon.
pub fn misses(study: &Study) -> Vec<String> {
    let content = &study.content;
    let name = |tier: TierKind, class| format!("tier {}, {}", tier.0 + 1, content.class(class).id);
    let builds =
        study.tiers.iter().flat_map(|&tier| study.classes.iter().map(move |&it| (tier, it)));
    let fights = builds.flat_map(|(tier, class)| {
        misses_of(study, tier, class).map(move |miss| format!("{}, {miss}", name(tier, class)))
    });
    let unarmed = study.readings.iter().filter(|reading| reading.haul.weapons == 0);
    let unarmed = unarmed.map(|it| {
        format!(
            "{}, floor {}: no weapon found on seed {}",
            name(it.tier, it.class),
            it.floor,
            it.seed
        )
    });
    let weapons = study.weapons.iter().filter_map(|proof| {
        let miss = outside("damage_per_second", proof.damage_per_second, &WEAPON_BAND)?;
        Some(format!("{}: {miss}", content.item(proof.kind).id))
    });
    weapons.chain(fights).chain(unarmed).collect()
}

fn misses_of(study: &Study, tier: TierKind, class: ClassKind) -> impl Iterator<Item = String> {
    acts().zip(1..).flat_map(move |(floors, act)| {
        let readings = study.select(tier, floors, Some(class));
        MEASURES.iter().filter_map(move |measure| {
            let miss = outside(measure.column, (measure.of)(&readings)?, measure.band.as_ref()?)?;
            Some(format!("act {act}: {miss}"))
        })
    })
}

fn outside(name: &str, value: f64, band: &RangeInclusive<f64>) -> Option<String> {
    let (least, most) = (band.start(), band.end());
    (!band.contains(&value))
        .then(|| format!("{name} is {value:.2}, and must be from {least} to {most}"))
}
