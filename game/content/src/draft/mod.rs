//! A row of `amplifiers.json` as it is written.

mod twist;

use std::collections::BTreeMap;

use gloam_sim::{AmplifierCue, AmplifierRow, Element, Leaning, Potency, Stat};
use serde::Deserialize;
use twist::{WrittenTwist, check_cue, twist};

use crate::combat::bonuses;
use crate::fields::Fields;

/// Three cards share a narrow pane.
const MOST_BLURB_CHARS: usize = 50;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenAmplifier {
    id: String,
    name: String,
    blurb: String,
    detail: String,
    leaning: Leaning,
    element: Option<Element>,
    on: Option<AmplifierCue>,
    #[serde(rename = "do")]
    twist: WrittenTwist,
    #[serde(default)]
    stats: BTreeMap<Stat, f64>,
    #[serde(default)]
    draw: f64,
    ranks: Vec<WrittenPotency>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a rank in { }")]
struct WrittenPotency {
    chance: Option<f64>,
    count: Option<f64>,
    strength: Option<f64>,
}

pub(crate) fn amplifier(written: WrittenAmplifier, fields: &mut Fields) -> AmplifierRow {
    let row = AmplifierRow {
        id: written.id,
        name: fields.text("name", &written.name),
        blurb: fields.text("blurb", &written.blurb),
        wording: fields.text("detail", &written.detail),
        leaning: written.leaning,
        element: written.element,
        cue: written.on,
        twist: twist(written.twist, fields),
        bonuses: bonuses(written.stats, "stats", fields),
        draw: fields.metres("draw", written.draw, 0.0..=20.0),
        ranks: ranks(&written.ranks, fields),
    };
    if row.blurb.chars().count() > MOST_BLURB_CHARS {
        fields.refuse(
            "blurb",
            format!("must be at most {MOST_BLURB_CHARS} characters, to fit a card"),
        );
    }
    if !row.ranks.is_empty() && row.detail(1).contains(['{', '}']) {
        fields.refuse("detail", "can name only {chance}, {count} and {strength}");
    }
    check_cue(&row, fields);
    row
}

fn ranks(written: &[WrittenPotency], fields: &mut Fields) -> Vec<Potency> {
    if !(1..=AmplifierRow::MOST_RANKS).contains(&written.len()) {
        fields.refuse("ranks", format!("must list from 1 to {} ranks", AmplifierRow::MOST_RANKS));
    }
    let potency = |(rank, written): (usize, &WrittenPotency)| {
        let at = |field: &str| format!("ranks[{rank}].{field}");
        Potency {
            chance: fields.whole(&at("chance"), written.chance.unwrap_or(100.0), 1..=100),
            count: fields.whole(&at("count"), written.count.unwrap_or(1.0), 1..=24),
            strength: fields.whole(&at("strength"), written.strength.unwrap_or(100.0), 1..=1_000),
        }
    };
    written.iter().enumerate().map(potency).collect()
}
