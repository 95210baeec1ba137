//! A row of `bosses.json` as it is written.

use gloam_sim::{BossPhase, BossRow, MonsterKind, Style, Tactic};
use serde::Deserialize;
use serde_json::Value;

use crate::combat::{WrittenEffect, effects};
use crate::fields::Fields;

const MOST_PHASES: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenBoss {
    id: String,
    name: String,
    act: f64,
    phases: Vec<WrittenPhase>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a phase in { }")]
struct WrittenPhase {
    name: String,
    health_percent: f64,
    #[serde(default)]
    tactic: Tactic,
    #[serde(default)]
    keep_away: f64,
    cooldown: f64,
    #[serde(default)]
    specials: Vec<String>,
    basic: String,
    #[serde(default)]
    opening: Vec<WrittenEffect>,
    hazard: Option<WrittenHazard>,
    #[serde(default)]
    ward_percent: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an `every` and `effects` in { }")]
struct WrittenHazard {
    every: f64,
    effects: Vec<WrittenEffect>,
}

pub(crate) fn boss(row: WrittenBoss, fields: &mut Fields) -> BossRow {
    let bodies = &fields.catalogue.monsters;
    let place = fields.reference("id", &row.id, bodies);
    let body = bodies.rows().get(usize::from(place)).filter(|body| body["id"] == *row.id);
    if body.is_some_and(|body| body["rank"] != "boss") {
        fields.refuse("id", format!("its row in {} must have the rank `boss`", bodies.file));
    }
    if !(1..=MOST_PHASES).contains(&row.phases.len()) {
        fields.refuse("phases", format!("must have from 1 to {MOST_PHASES} phases"));
    }
    let (moves, mut percents) = (body.and_then(|body| body["moves"].as_array()), 100..=100);
    let phases = row.phases.into_iter().take(MOST_PHASES).enumerate().map(|(at, written)| {
        let path = format!("phases[{at}]");
        let field = format!("{path}.health_percent");
        let health_percent = fields.whole(&field, written.health_percent, percents.clone());
        percents = 1..=(health_percent - 1).max(1);
        phase(written, health_percent, moves.map(Vec::as_slice), &path, fields)
    });
    BossRow {
        phases: phases.collect(),
        id: row.id,
        name: fields.text("name", &row.name),
        act: fields.whole("act", row.act, 1..=20),
        body: MonsterKind(place),
    }
}

fn phase(
    written: WrittenPhase,
    health_percent: u8,
    moves: Option<&[Value]>,
    path: &str,
    fields: &mut Fields,
) -> BossPhase {
    let field = |name| format!("{path}.{name}");
    let style = style(&written, moves, path, fields);
    let hazard = written.hazard.map(|hazard| {
        let ticks = fields.ticks(&field("hazard.every"), hazard.every, 0.5..=60.0);
        (ticks, effects(hazard.effects, &field("hazard.effects"), fields))
    });
    BossPhase {
        name: fields.text(&field("name"), &written.name),
        health_percent,
        style,
        opening: effects(written.opening, &field("opening"), fields),
        hazard,
        ward_percent: fields.whole(&field("ward_percent"), written.ward_percent, 0..=90),
    }
}

/// `moves` are the body's as they are written, unless its row has been blamed already.
fn style(
    written: &WrittenPhase,
    moves: Option<&[Value]>,
    path: &str,
    fields: &mut Fields,
) -> Style {
    let field = |name| format!("{path}.{name}");
    if written.specials.len() > Style::MOST_SPECIALS {
        fields.refuse(&field("specials"), format!("must name at most {}", Style::MOST_SPECIALS));
    }
    let mut place_of = |key, name: &String| {
        let place = moves?.iter().position(|it| it["name"] == **name);
        let found = place.map(|place| &moves.unwrap_or_default()[place]);
        match found {
            None => fields.refuse(&field(key), format!("the boss has no move called `{name}`")),
            Some(it) if key == "basic" && !(it["attack"].is_object() && it["near"].is_null()) => {
                fields.refuse(&field(key), "must be an attack with no `near`");
            }
            Some(_) => {}
        }
        place.map(|place| place as u8)
    };
    let specials = written.specials.iter().filter_map(|it| place_of("specials", it)).collect();
    let basic = place_of("basic", &written.basic).unwrap_or(0);
    let keep_away = fields.metres(&field("keep_away"), written.keep_away, 0.0..=20.0);
    let cooldown_ticks = fields.ticks(&field("cooldown"), written.cooldown, 0.0..=60.0);
    Style { tactic: written.tactic, keep_away, cooldown_ticks, specials, basic }
}
