//! The handling of a weapon as it is written.

use gloam_sim::Handling;
use serde::Deserialize;

use super::{WrittenEffect, effects};
use crate::fields::Fields;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "a weapon's handling in { }")]
pub(crate) struct WrittenHandling {
    finisher_every: f64,
    finisher: Vec<WrittenEffect>,
    magazine: f64,
    reload: f64,
    by_round: bool,
    burst: Option<f64>,
    spin_up: f64,
    mana: f64,
    siege_speed: f64,
}

pub(crate) fn handling(written: WrittenHandling, path: &str, fields: &mut Fields) -> Handling {
    let at = |field: &str| format!("{path}.{field}");
    if !written.finisher.is_empty() && written.finisher_every == 0.0 {
        fields.refuse(&at("finisher"), "never happens without a finisher_every");
    }
    let magazine = fields.whole(&at("magazine"), written.magazine, 0..=120);
    let reloads = if magazine == 0 { 0.0..=0.0 } else { 0.1..=10.0 };
    Handling {
        finisher_every: fields.whole(&at("finisher_every"), written.finisher_every, 0..=20),
        finisher: effects(written.finisher, &at("finisher"), fields),
        magazine,
        reload_ticks: fields.ticks(&at("reload"), written.reload, reloads),
        by_round: written.by_round,
        extra_blows: fields.whole(&at("burst"), written.burst.unwrap_or(1.0), 1..=12) - 1,
        spin_up_percent: fields.whole(&at("spin_up"), written.spin_up, 0..=250),
        mana: fields.whole(&at("mana"), written.mana, 0..=100),
        siege_speed: fields.whole(&at("siege_speed"), written.siege_speed, -75..=300),
    }
}
