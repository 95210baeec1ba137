//! Traits as they are written.

use std::collections::BTreeMap;

use gloam_sim::{Element, Moment, Stat, Traits, Trigger};
use serde::Deserialize;

use super::{WrittenEffect, effects, status_kind};
use crate::attack::Wielder;
use crate::fields::Fields;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "traits in { }")]
pub(crate) struct WrittenTraits {
    stats: BTreeMap<Stat, f64>,
    immune: Vec<String>,
    triggers: Vec<WrittenTrigger>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a trigger in { }, with an `on` and `effects`")]
struct WrittenTrigger {
    on: Moment,
    percent: Option<f64>,
    every: Option<f64>,
    element: Option<Element>,
    #[serde(default)]
    cooldown: f64,
    effects: Vec<WrittenEffect>,
}

/// Traits that anyone but a hero may bear are a [`Wielder::Monster`]'s.
pub(crate) fn traits(
    written: WrittenTraits,
    bearer: Wielder,
    path: &str,
    fields: &mut Fields,
) -> Traits {
    let bonuses = bonuses(written.stats, &format!("{path}.stats"), fields);
    let mut traits = Traits { bonuses, ..Traits::default() };
    for (at, id) in written.immune.iter().enumerate() {
        traits.immune.push(status_kind(id, &format!("{path}.immune[{at}]"), fields));
    }
    for (at, written) in written.triggers.into_iter().enumerate() {
        traits.triggers.push(trigger(written, bearer, &format!("{path}.triggers[{at}]"), fields));
    }
    traits
}

pub(crate) fn bonuses(
    written: BTreeMap<Stat, f64>,
    path: &str,
    fields: &mut Fields,
) -> Vec<(Stat, i16)> {
    let bonus = |(stat, amount): (Stat, f64)| {
        (stat, fields.whole(&format!("{path}.{}", stat.id()), amount, Stat::BONUSES))
    };
    written.into_iter().map(bonus).collect()
}

fn trigger(written: WrittenTrigger, bearer: Wielder, path: &str, fields: &mut Fields) -> Trigger {
    let at = |field: &str| format!("{path}.{field}");
    if bearer != Wielder::Hero && written.cooldown != 0.0 {
        fields.refuse(&at("cooldown"), "only a hero's trigger can rest; use `every` or `percent`");
    }
    Trigger {
        on: written.on,
        percent: fields.whole(&at("percent"), written.percent.unwrap_or(100.0), 1..=100),
        every: fields.whole(&at("every"), written.every.unwrap_or(1.0), 1..=240),
        element: written.element,
        cooldown_ticks: fields.ticks(&at("cooldown"), written.cooldown, 0.0..=600.0),
        effects: effects(written.effects, &at("effects"), fields),
    }
}
