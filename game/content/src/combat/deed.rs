//! What an effect does, as it is written.

use gloam_sim::{Deed, Element, Fx, HitTier, Laying, ZoneKind};
use serde::Deserialize;

use super::{MOST_STACKS, WrittenEffect, effects, status_kind};
use crate::attack::{WrittenStrike, strike};
use crate::fields::Fields;
use crate::{campaign, items, monsters};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(super) enum WrittenDeed {
    Damage {
        amount: f64,
        #[serde(default)]
        element: Element,
        #[serde(default)]
        tier: HitTier,
    },
    Sap(f64),
    Heal(f64),
    Mana(f64),
    Stamina(f64),
    Revive(f64),
    Refresh(f64),
    Reload,
    Inflict {
        status: String,
        seconds: f64,
        stacks: Option<f64>,
    },
    Remove(String),
    Cleanse,
    Dispel,
    Push(f64),
    Toss(f64),
    Dash(f64),
    Blink(f64),
    Swap,
    Drag,
    Strike(WrittenStrike),
    Weapon(f64),
    Chain {
        jumps: f64,
        reach: f64,
        each: Vec<WrittenEffect>,
    },
    Zone(WrittenLaying),
    All(Vec<WrittenEffect>),
    Item(items::WrittenItemDeed),
    Creature(monsters::WrittenCreatureDeed),
    Dungeon(campaign::WrittenDungeonDeed),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a zone's `kind` in { }")]
pub(super) struct WrittenLaying {
    kind: String,
    radius: Option<f64>,
    seconds: Option<f64>,
    count: Option<f64>,
    #[serde(default)]
    scatter: f64,
    #[serde(default)]
    then: Vec<WrittenEffect>,
}

pub(super) fn deed(written: WrittenDeed, path: &str, fields: &mut Fields) -> Deed {
    use WrittenDeed as Written;
    let at = |field: &str| format!("{path}.{field}");
    match written {
        Written::Damage { amount, element, tier } => {
            let amount = fields.whole(&at("damage.amount"), amount, 1..=10_000);
            Deed::Damage { amount, element, tier }
        }
        Written::Sap(percent) => Deed::Sap(fields.whole(&at("sap"), percent, 1..=100)),
        Written::Heal(percent) => Deed::Heal(fields.whole(&at("heal"), percent, 1..=100)),
        Written::Mana(percent) => Deed::Mana(fields.whole(&at("mana"), percent, -100..=100)),
        Written::Stamina(share) => Deed::Stamina(fields.whole(&at("stamina"), share, -100..=100)),
        Written::Revive(percent) => Deed::Revive(fields.whole(&at("revive"), percent, 1..=100)),
        Written::Refresh(time) => Deed::Refresh(fields.ticks(&at("refresh"), time, 0.05..=600.0)),
        Written::Reload => Deed::Reload,
        Written::Inflict { status, seconds, stacks } => Deed::Inflict {
            status: status_kind(&status, &at("inflict.status"), fields),
            ticks: fields.ticks(&at("inflict.seconds"), seconds, 0.05..=600.0),
            stacks: fields.whole(&at("inflict.stacks"), stacks.unwrap_or(1.0), 1..=MOST_STACKS),
        },
        Written::Remove(status) => Deed::Remove(status_kind(&status, &at("remove"), fields)),
        Written::Cleanse => Deed::Cleanse,
        Written::Dispel => Deed::Dispel,
        Written::Push(speed) => Deed::Push(fields.speed(&at("push"), speed, -40.0..=40.0)),
        Written::Toss(speed) => Deed::Toss(fields.speed(&at("toss"), speed, 0.1..=15.0)),
        Written::Dash(length) => Deed::Dash(fields.metres(&at("dash"), length, -20.0..=20.0)),
        Written::Blink(length) => Deed::Blink(fields.metres(&at("blink"), length, -30.0..=30.0)),
        Written::Swap => Deed::Swap,
        Written::Drag => Deed::Drag,
        Written::Strike(written) => Deed::Strike(strike(written, &at("strike"), fields)),
        Written::Weapon(percent) => Deed::Weapon(fields.whole(&at("weapon"), percent, 1..=1_000)),
        Written::Chain { jumps, reach, each } => Deed::Chain {
            jumps: fields.whole(&at("chain.jumps"), jumps, 1..=gloam_sim::MOST_CHAIN_JUMPS),
            reach: fields.metres(&at("chain.reach"), reach, 1.0..=20.0),
            each: effects(each, &at("chain.each"), fields),
        },
        Written::Zone(written) => Deed::Zone(laying(written, &at("zone"), fields)),
        Written::All(list) => Deed::All(effects(list, &at("all"), fields)),
        Written::Item(written) => Deed::Item(items::item_deed(&written, &at("item"), fields)),
        Written::Creature(written) => {
            Deed::Creature(monsters::deed(written, &at("creature"), fields))
        }
        Written::Dungeon(written) => {
            Deed::Dungeon(campaign::dungeon_deed(&written, &at("dungeon"), fields))
        }
    }
}

fn laying(written: WrittenLaying, path: &str, fields: &mut Fields) -> Laying {
    let at = |field: &str| format!("{path}.{field}");
    Laying {
        kind: ZoneKind(fields.reference(&at("kind"), &written.kind, &fields.catalogue.zones)),
        radius: written.radius.map(|radius| zone_radius(radius, &at("radius"), fields)),
        ticks: written.seconds.map(|seconds| zone_ticks(seconds, &at("seconds"), fields)),
        count: fields.whole(&at("count"), written.count.unwrap_or(1.0), 1..=16),
        scatter: fields.metres(&at("scatter"), written.scatter, 0.0..=30.0),
        then: effects(written.then, &at("then"), fields),
    }
}

pub(super) fn zone_radius(metres: f64, path: &str, fields: &mut Fields) -> Fx {
    fields.metres(path, metres, 0.3..=20.0)
}

pub(super) fn zone_ticks(seconds: f64, path: &str, fields: &mut Fields) -> u16 {
    fields.ticks(path, seconds, 0.05..=600.0)
}
