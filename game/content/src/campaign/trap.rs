//! A row of `traps.json` as it is written.

use gloam_sim::{LAST_FLOOR, Menace, Spring, TrapGround, TrapRow};
use serde::Deserialize;

use crate::combat::{WrittenEffect, effects};
use crate::fields::Fields;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenTrap {
    id: String,
    name: String,
    hint: String,
    spring: WrittenSpring,
    #[serde(default)]
    monsters_spring: bool,
    windup: f64,
    reset: Option<f64>,
    menace: WrittenMenace,
    effects: Vec<WrittenEffect>,
    ground: TrapGround,
    first_floor: f64,
    frequency: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenSpring {
    Plate,
    Near(f64),
    Lane,
    Clock,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenMenace {
    Circle(f64),
    Lane(f64),
}

pub(crate) fn trap(row: WrittenTrap, fields: &mut Fields) -> TrapRow {
    let spring = match row.spring {
        WrittenSpring::Plate => Spring::Plate,
        WrittenSpring::Near(radius) => {
            Spring::Near(fields.metres("spring.near", radius, 0.5..=6.0))
        }
        WrittenSpring::Lane => Spring::Lane,
        WrittenSpring::Clock => Spring::Clock,
    };
    let menace = match row.menace {
        WrittenMenace::Circle(radius) => {
            Menace::Circle(fields.metres("menace.circle", radius, 0.5..=8.0))
        }
        WrittenMenace::Lane(length) => {
            Menace::Lane(fields.metres("menace.lane", length, 2.0..=20.0))
        }
    };
    if spring == Spring::Lane && !matches!(menace, Menace::Lane(_)) {
        fields.refuse("menace", "must be a lane, for a trap that its lane sets off");
    }
    if spring == Spring::Clock && row.reset.is_none() {
        fields.refuse("reset", "is needed, for a trap that goes off by the clock");
    }
    if row.effects.is_empty() {
        fields.refuse("effects", "must have at least one");
    }
    TrapRow {
        id: row.id,
        name: fields.text("name", &row.name),
        hint: fields.text("hint", &row.hint),
        spring,
        monsters_spring: row.monsters_spring,
        windup_ticks: fields.ticks("windup", row.windup, 0.35..=5.0),
        reset_ticks: row.reset.map(|reset| fields.ticks("reset", reset, 1.0..=60.0)),
        menace,
        effects: effects(row.effects, "effects", fields),
        ground: row.ground,
        first_floor: fields.whole("first_floor", row.first_floor, 1..=LAST_FLOOR),
        frequency: fields.whole("frequency", row.frequency, 0..=1_000),
    }
}
