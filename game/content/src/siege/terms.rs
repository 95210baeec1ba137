//! The row of `siege.json` as it is written.

use gloam_sim::{
    COMMON_ROWS, ChestTerms, CoreTerms, HordeTerms, MonsterKind, SiegeRow, SoulTerms, SpringTerms,
    TICKS_PER_SECOND, WaveTerms,
};
use serde::Deserialize;

use crate::combat::{WrittenEffect, effects};
use crate::fields::Fields;

/// No price, bounty or hoard is larger.
pub(super) const MOST_SOULS: u32 = 50_000;
const LONGEST_MATCH_SECONDS: u32 = 3_600;

/// Declares a part of the row whose fields are all numbers, but for any that are given a type.
macro_rules! written {
    ($($name:ident { $($number:ident),+ $(; $($other:ident: $type:ty),+)? })+) => {$(
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields, expecting = "fields in { }")]
        pub(crate) struct $name {
            $($number: f64,)+
            $($($other: $type,)+)?
        }
    )+};
}

written! {
    WrittenSiege {
        seconds, rise;
        id: String, souls: WrittenSouls, horde: WrittenHorde, cores: WrittenCores,
        springs: WrittenSprings, waves: WrittenWaves, chests: WrittenChests, pace: WrittenPace
    }
    WrittenSouls { start, most, per_second, last_per_second, health_per_soul, per_down, per_catch, directing }
    WrittenHorde {
        most, last_depth, last_swell_percent, health_percent, damage_percent, numbers_percent_per_hero,
        health_percent_per_hero, boss_health_percent, clearance
    }
    WrittenCores { health, health_percent_per_hero, hardening_percent, cracks, toll; monster: String }
    WrittenSprings { radius, period, heal_percent, water_percent, refill_percent }
    WrittenWaves { first, gap, size_percent }
    WrittenChests { every, stay, opening, experience_percent; effects: Vec<WrittenEffect> }
    WrittenPace { novice, seasoned, expert }
}

pub(crate) fn siege(row: WrittenSiege, fields: &mut Fields) -> SiegeRow {
    let WrittenPace { novice, seasoned, expert } = row.pace;
    let paces = [("pace.novice", novice), ("pace.seasoned", seasoned), ("pace.expert", expert)];
    SiegeRow {
        id: row.id,
        ticks: match_ticks("seconds", row.seconds, 10, fields),
        rise_ticks: fields.ticks("rise", row.rise, 1.0..=600.0),
        souls: souls(&row.souls, fields),
        horde: horde(&row.horde, fields),
        cores: cores(&row.cores, fields),
        springs: springs(&row.springs, fields),
        waves: WaveTerms {
            first_ticks: fields.ticks("waves.first", row.waves.first, 1.0..=300.0),
            gap_ticks: fields.ticks("waves.gap", row.waves.gap, 2.0..=300.0),
            size_percent: fields.whole("waves.size_percent", row.waves.size_percent, 10..=1_000),
        },
        chests: chests(row.chests, fields),
        pace_ticks: paces.map(|(field, seconds)| fields.ticks(field, seconds, 0.2..=30.0)),
    }
}

/// Whole seconds of a match, which may be more ticks than other times are.
pub(super) fn match_ticks(field: &str, seconds: f64, least: u32, fields: &mut Fields) -> u32 {
    fields.whole(field, seconds, least..=LONGEST_MATCH_SECONDS) * u32::from(TICKS_PER_SECOND)
}

fn souls(row: &WrittenSouls, fields: &mut Fields) -> SoulTerms {
    let most = fields.whole("souls.most", row.most, 1..=MOST_SOULS);
    let per_second = fields.whole("souls.per_second", row.per_second, 0..=1_000);
    SoulTerms {
        start: fields.whole("souls.start", row.start, 1..=most),
        most,
        per_second,
        last_per_second: fields.whole(
            "souls.last_per_second",
            row.last_per_second,
            per_second..=1_000,
        ),
        health_per_soul: fields.whole("souls.health_per_soul", row.health_per_soul, 1..=10_000),
        per_down: fields.whole("souls.per_down", row.per_down, 0..=MOST_SOULS),
        per_catch: fields.whole("souls.per_catch", row.per_catch, 0..=MOST_SOULS),
        directing: fields.whole("souls.directing", row.directing, 0..=1_000),
    }
}

fn horde(row: &WrittenHorde, fields: &mut Fields) -> HordeTerms {
    let mut whole =
        |field: &str, value, range| fields.whole(&format!("horde.{field}"), value, range);
    HordeTerms {
        most: whole("most", row.most, 100..=COMMON_ROWS as u16),
        last_depth: whole("last_depth", row.last_depth, 1..=100),
        last_swell_percent: whole("last_swell_percent", row.last_swell_percent, 100..=5_000),
        health_percent: whole("health_percent", row.health_percent, 10..=2_000),
        damage_percent: whole("damage_percent", row.damage_percent, 1..=500),
        numbers_percent_per_hero: whole(
            "numbers_percent_per_hero",
            row.numbers_percent_per_hero,
            0..=200,
        ),
        health_percent_per_hero: whole(
            "health_percent_per_hero",
            row.health_percent_per_hero,
            0..=200,
        ),
        boss_health_percent: whole("boss_health_percent", row.boss_health_percent, 10..=2_000),
        clearance: fields.metres("horde.clearance", row.clearance, 2.0..=40.0),
    }
}

fn cores(row: &WrittenCores, fields: &mut Fields) -> CoreTerms {
    let per_hero = row.health_percent_per_hero;
    CoreTerms {
        monster: MonsterKind(fields.reference(
            "cores.monster",
            &row.monster,
            &fields.catalogue.monsters,
        )),
        health: fields.whole("cores.health", row.health, 100..=1_000_000),
        health_percent_per_hero: fields.whole("cores.health_percent_per_hero", per_hero, 0..=200),
        hardening_percent: fields.whole(
            "cores.hardening_percent",
            row.hardening_percent,
            100..=1_000,
        ),
        cracks: fields.whole("cores.cracks", row.cracks, 1..=20),
        toll: fields.whole("cores.toll", row.toll, 0..=MOST_SOULS),
    }
}

fn springs(row: &WrittenSprings, fields: &mut Fields) -> SpringTerms {
    SpringTerms {
        radius: fields.metres("springs.radius", row.radius, 1.0..=12.0),
        period_ticks: fields.ticks("springs.period", row.period, 0.1..=5.0),
        heal_percent: fields.whole("springs.heal_percent", row.heal_percent, 1..=100),
        water_percent: fields.whole("springs.water_percent", row.water_percent, 100..=10_000),
        refill_percent: fields.whole("springs.refill_percent", row.refill_percent, 0..=100),
    }
}

fn chests(row: WrittenChests, fields: &mut Fields) -> ChestTerms {
    ChestTerms {
        period_ticks: fields.ticks("chests.every", row.every, 5.0..=600.0),
        stay_ticks: fields.ticks("chests.stay", row.stay, 5.0..=600.0),
        opening_ticks: fields.ticks("chests.opening", row.opening, 0.1..=10.0),
        experience_percent: fields.whole(
            "chests.experience_percent",
            row.experience_percent,
            0..=500,
        ),
        effects: effects(row.effects, "chests.effects", fields),
    }
}
