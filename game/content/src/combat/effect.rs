//! Lists of effects as they are written.

use gloam_sim::{Effect, Effects, StatusKind, Target, Test};
use serde::Deserialize;

use super::deed::{WrittenDeed, deed};
use crate::fields::Fields;

const MOST_EFFECTS: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an effect in { }, with an `on` and a `do`")]
pub(crate) struct WrittenEffect {
    on: WrittenTarget,
    percent: Option<f64>,
    when: Option<WrittenTest>,
    #[serde(rename = "do")]
    deed: WrittenDeed,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenTarget {
    Me,
    Other,
    Friends(f64),
    Foes(f64),
    Everyone(f64),
    Nearest { radius: f64, count: f64 },
    Weakest(f64),
    Sighted(f64),
    Fallen(f64),
    Allies,
    FoesInside,
    FriendsInside,
    Here,
    Ahead(f64),
    Aim(f64),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenTest {
    Has(String),
    Lacks(String),
    Stacks { status: String, least: f64 },
    Below(f64),
    Above(f64),
}

/// Checks a list and returns its handle. Each list gets its own, which names a resting trigger.
pub(crate) fn effects(written: Vec<WrittenEffect>, path: &str, fields: &mut Fields) -> Effects {
    if written.is_empty() {
        return Effects::NONE;
    }
    if written.len() > MOST_EFFECTS {
        fields.refuse(path, format!("must list at most {MOST_EFFECTS} effects"));
    }
    let convert = |(at, written)| effect(written, &format!("{path}[{at}]"), fields);
    let list = written.into_iter().enumerate().map(convert).collect();
    let mut lists = fields.catalogue.effect_lists.borrow_mut();
    lists.push(list);
    Effects(u16::try_from(lists.len()).unwrap_or_else(|_| {
        fields.refuse(path, format!("the content has more than {} lists of effects", u16::MAX));
        0
    }))
}

fn effect(written: WrittenEffect, path: &str, fields: &mut Fields) -> Effect {
    let at = |field: &str| format!("{path}.{field}");
    Effect {
        on: target(written.on, &at("on"), fields),
        percent: fields.whole(&at("percent"), written.percent.unwrap_or(100.0), 1..=100),
        when: written.when.map(|written| test(written, &at("when"), fields)),
        deed: deed(written.deed, &at("do"), fields),
    }
}

fn target(written: WrittenTarget, path: &str, fields: &mut Fields) -> Target {
    let mut length = |field, metres| fields.metres(&format!("{path}.{field}"), metres, 0.1..=60.0);
    match written {
        WrittenTarget::Me => Target::Me,
        WrittenTarget::Other => Target::Other,
        WrittenTarget::Friends(radius) => Target::Friends(length("friends", radius)),
        WrittenTarget::Foes(radius) => Target::Foes(length("foes", radius)),
        WrittenTarget::Everyone(radius) => Target::Everyone(length("everyone", radius)),
        WrittenTarget::Nearest { radius, count } => Target::Nearest {
            radius: length("nearest.radius", radius),
            count: fields.whole(&format!("{path}.nearest.count"), count, 1..=16),
        },
        WrittenTarget::Weakest(radius) => Target::Weakest(length("weakest", radius)),
        WrittenTarget::Sighted(range) => Target::Sighted(length("sighted", range)),
        WrittenTarget::Fallen(radius) => Target::Fallen(length("fallen", radius)),
        WrittenTarget::Allies => Target::Allies,
        WrittenTarget::FoesInside => Target::FoesInside,
        WrittenTarget::FriendsInside => Target::FriendsInside,
        WrittenTarget::Here => Target::Here,
        WrittenTarget::Ahead(distance) => Target::Ahead(length("ahead", distance)),
        WrittenTarget::Aim(range) => Target::Aim(length("aim", range)),
    }
}

fn test(written: WrittenTest, path: &str, fields: &mut Fields) -> Test {
    let at = |field: &str| format!("{path}.{field}");
    match written {
        WrittenTest::Has(id) => {
            Test::Has { status: status_kind(&id, &at("has"), fields), stacks: 1 }
        }
        WrittenTest::Lacks(id) => Test::Lacks(status_kind(&id, &at("lacks"), fields)),
        WrittenTest::Stacks { status, least } => Test::Has {
            status: status_kind(&status, &at("stacks.status"), fields),
            stacks: fields.whole(&at("stacks.least"), least, 1..=super::MOST_STACKS),
        },
        WrittenTest::Below(percent) => Test::Below(fields.whole(&at("below"), percent, 1..=100)),
        WrittenTest::Above(percent) => Test::Above(fields.whole(&at("above"), percent, 0..=99)),
    }
}

pub(crate) fn status_kind(id: &str, path: &str, fields: &mut Fields) -> StatusKind {
    StatusKind(fields.reference(path, id, &fields.catalogue.statuses))
}
