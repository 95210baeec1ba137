//! A row of `monsters.json` as it is written.

use gloam_sim::{
    BodyPlan, Cue, DropKind, Faction, Fx, Hero, LAST_FLOOR, MonsterMove, MonsterRole, MonsterRow,
    Rank, Style, Tactic,
};
use serde::Deserialize;

use super::moves::{WrittenMove, monster_moves};
use crate::attack::Wielder;
use crate::combat::{WrittenTraits, traits};
use crate::fields::Fields;

const MOST_MOVES: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenMonster {
    id: String,
    name: String,
    #[serde(default)]
    rank: Rank,
    faction: Faction,
    plan: BodyPlan,
    role: MonsterRole,
    health: f64,
    poise: f64,
    knockback_percent: f64,
    #[serde(default)]
    guard_percent: f64,
    speed: f64,
    radius: f64,
    height: f64,
    sight: f64,
    #[serde(default)]
    tactic: Tactic,
    #[serde(default)]
    keep_away: f64,
    #[serde(default)]
    cooldown: f64,
    moves: Vec<WrittenMove>,
    #[serde(default)]
    traits: WrittenTraits,
    packs: Option<WrittenPacks>,
    #[serde(default)]
    loot: Vec<WrittenLoot>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "where it lives and in what numbers, in { }")]
struct WrittenPacks {
    first_floor: f64,
    last_floor: f64,
    frequency: f64,
    least: f64,
    most: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `drop` and a `percent` in { }")]
struct WrittenLoot {
    drop: String,
    percent: f64,
}

pub(crate) fn monster(mut row: WrittenMonster, fields: &mut Fields) -> MonsterRow {
    if row.moves.len() > MOST_MOVES {
        fields.refuse("moves", format!("must have at most {MOST_MOVES} moves"));
    }
    if row.packs.is_some() && row.rank != Rank::Common {
        fields.refuse("packs", "bosses and allies are not found in packs");
    }
    row.moves.truncate(MOST_MOVES);
    let moves = monster_moves(std::mem::take(&mut row.moves), fields);
    let radius = fields.metres("radius", row.radius, 0.1..=0.9);
    let tallest = if row.plan.flies() { 2.0 } else { 3.0 };
    let speeds = if row.plan == BodyPlan::Mount { 0.0..=0.0 } else { 0.0..=15.0 };
    let style = style(&row, &moves, radius, fields);
    let nowhere =
        WrittenPacks { first_floor: 1.0, last_floor: 1.0, frequency: 0.0, least: 1.0, most: 1.0 };
    let packs = row.packs.unwrap_or(nowhere);
    let first_floor = fields.whole("packs.first_floor", packs.first_floor, 1..=LAST_FLOOR);
    let least = fields.whole("packs.least", packs.least, 1..=9);
    MonsterRow {
        id: row.id,
        name: fields.text("name", &row.name),
        rank: row.rank,
        faction: row.faction,
        plan: row.plan,
        role: row.role,
        health: fields.whole("health", row.health, 1..=100_000),
        poise: fields.whole("poise", row.poise, 1..=60_000),
        knockback_percent: fields.whole("knockback_percent", row.knockback_percent, 0..=300),
        guard_percent: fields.whole("guard_percent", row.guard_percent, 0..=90),
        speed: fields.speed("speed", row.speed, speeds),
        radius,
        height: fields.metres("height", row.height, 0.3..=tallest),
        sight: fields.metres("sight", row.sight, 4.0..=60.0),
        style,
        moves,
        traits: traits(row.traits, Wielder::Monster, "traits", fields),
        first_floor,
        last_floor: fields.whole("packs.last_floor", packs.last_floor, first_floor..=LAST_FLOOR),
        frequency: fields.whole("packs.frequency", packs.frequency, 0..=1_000),
        pack: (least, fields.whole("packs.most", packs.most, least..=9)),
        loot: loot(&row.loot, fields),
    }
}

/// Of the moves that can be chosen, the last is the basic attack and the rest are the specials.
/// A boss's phases choose their own specials.
fn style(row: &WrittenMonster, moves: &[MonsterMove], radius: Fx, fields: &mut Fields) -> Style {
    let chosen = (0..).zip(moves).filter(|(_, it)| it.cue != Cue::FollowUp);
    let mut specials: Vec<u8> = chosen.map(|(place, _)| place).collect();
    let basic = specials.pop();
    match basic.map(|place| (format!("moves[{place}]"), &moves[usize::from(place)])) {
        None => fields.refuse("moves", "must have a move that is not a follow-up"),
        Some((path, basic)) => check_basic(basic, radius, &path, fields),
    }
    if row.rank == Rank::Boss {
        specials.clear();
    } else if specials.len() >= Style::MOST_SPECIALS {
        let most = Style::MOST_SPECIALS;
        fields.refuse("moves", format!("must have at most {most} moves, besides follow-ups"));
    }
    Style {
        tactic: row.tactic,
        keep_away: fields.metres("keep_away", row.keep_away, 0.0..=20.0),
        cooldown_ticks: fields.ticks("cooldown", row.cooldown, 0.0..=60.0),
        specials,
        basic: basic.unwrap_or(0),
    }
}

fn check_basic(basic: &MonsterMove, radius: Fx, path: &str, fields: &mut Fields) {
    let is_free = basic.cue == Cue::Always && basic.near == Fx::ZERO && basic.rest_ticks == 0;
    if basic.attack().is_none() || !is_free {
        let problem = "is what it falls back on, so must be an attack with no cue, near or rest";
        fields.refuse(path, problem);
    } else if basic.far < radius + Hero::RADIUS * 2 {
        let problem = "must be at least radius + 0.8 metres, or it never gets that near";
        fields.refuse(&format!("{path}.range"), problem);
    }
}

fn loot(entries: &[WrittenLoot], fields: &mut Fields) -> Vec<(DropKind, u8)> {
    let convert = |(at, entry): (usize, &WrittenLoot)| {
        let kind =
            fields.reference(&format!("loot[{at}].drop"), &entry.drop, &fields.catalogue.drops);
        (DropKind(kind), fields.whole(&format!("loot[{at}].percent"), entry.percent, 1..=100))
    };
    let loot: Vec<(DropKind, u8)> = entries.iter().enumerate().map(convert).collect();
    let total: u32 = loot.iter().map(|&(_, percent)| u32::from(percent)).sum();
    if total > 100 {
        fields.refuse("loot", format!("the percents must add up to at most 100, not {total}"));
    }
    loot
}
