//! A row of `quests.json` as it is written.

use std::ops::RangeInclusive;

use gloam_sim::{
    ACT_FLOORS, ActRow, ChampionKind, Faction, LAST_FLOOR, MAX_DEN_MONSTERS, MAX_OBJECTIVES,
    MonsterKind, Objective, PersonKind, QuestRow, TOWN_FLOOR, Task,
};
use serde::Deserialize;

use crate::combat::{WrittenEffect, effects};
use crate::fields::Fields;

const MOST_DEVICES: u8 = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenQuest {
    id: String,
    name: String,
    act: String,
    giver: String,
    text: String,
    outcome: String,
    objectives: Vec<WrittenObjective>,
    reward: Vec<WrittenEffect>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an objective in { }")]
struct WrittenObjective {
    text: String,
    floor: Option<f64>,
    task: WrittenTask,
    gate: Option<String>,
    met: String,
    #[serde(default)]
    effects: Vec<WrittenEffect>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenTask {
    Talk(String),
    Reach,
    Activate { model: String, prompt: String, count: f64 },
    Clear(Vec<WrittenPack>),
    Slay(WrittenPrey),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a `monster` and a `count` in { }")]
struct WrittenPack {
    monster: String,
    count: f64,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
enum WrittenPrey {
    Boss,
    Named {
        name: String,
        monster: String,
        champion: String,
        #[serde(default)]
        escort: Vec<WrittenPack>,
    },
    Any {
        faction: Faction,
        count: f64,
    },
}

pub(crate) fn quest(row: WrittenQuest, fields: &mut Fields) -> QuestRow {
    let tables = fields.catalogue;
    let act = fields.reference("act", &row.act, &tables.acts).min(u8::MAX.into()) as u8;
    if *ActRow::floors(act).end() > LAST_FLOOR {
        fields.refuse("act", "is never played: it comes after the fifth");
    }
    let objectives = row.objectives.into_iter().enumerate();
    let objectives: Vec<_> = objectives
        .map(|(at, it)| objective(it, ActRow::floors(act), &format!("objectives[{at}]"), fields))
        .collect();
    if objectives.len() > MAX_OBJECTIVES || objectives.iter().all(|it| it.task.is_optional()) {
        let problem = format!("must have 1 to {MAX_OBJECTIVES}, and one that is no talk");
        fields.refuse("objectives", problem);
    }
    QuestRow {
        reward: effects(row.reward, "reward", fields),
        id: row.id,
        name: fields.text("name", &row.name),
        act,
        giver: PersonKind(fields.reference("giver", &row.giver, &tables.people)),
        text: fields.prose("text", &row.text),
        outcome: fields.prose("outcome", &row.outcome),
        objectives,
    }
}

fn objective(
    written: WrittenObjective,
    act: RangeInclusive<u16>,
    path: &str,
    fields: &mut Fields,
) -> Objective {
    let at = |field| format!("{path}.{field}");
    let task = task(&written.task, &at("task"), fields);
    let has_no_place = matches!(task, Task::Talk(_) | Task::Cull { .. } | Task::Boss);
    if written.gate.is_some() && has_no_place {
        let problem = "is not for a talk, a faction or a boss; a boss always bars its exit";
        fields.refuse(&at("gate"), problem);
    }
    if !written.effects.is_empty()
        && !matches!(task, Task::Talk(_) | Task::Reach | Task::Activate { .. })
    {
        fields.refuse(&at("effects"), "are only for talk, reach and activate");
    }
    Objective {
        text: fields.text(&at("text"), &written.text),
        floors: floors(written.floor, &task, act, &at("floor"), fields),
        gate: written.gate.as_ref().map(|reason| fields.text(&at("gate"), reason)),
        met: fields.prose(&at("met"), &written.met),
        effects: effects(written.effects, &at("effects"), fields),
        task,
    }
}

fn floors(
    written: Option<f64>,
    task: &Task,
    act: RangeInclusive<u16>,
    path: &str,
    fields: &mut Fields,
) -> RangeInclusive<u16> {
    let floor = match (written, task) {
        (None, Task::Cull { .. }) => return act,
        (None, Task::Talk(_)) => TOWN_FLOOR,
        (None, _) => {
            fields.refuse(path, "is needed, for all but a talk in town and a faction");
            return act;
        }
        (Some(floor), _) => fields.whole(path, floor, act.clone()),
    };
    let has_boss = floor != TOWN_FLOOR && floor.is_multiple_of(ACT_FLOORS) || floor == LAST_FLOOR;
    if *task == Task::Boss && !has_boss && act.contains(&floor) {
        fields.refuse(path, format!("must be a floor with a boss, not {floor}"));
    }
    floor..=floor
}

fn task(written: &WrittenTask, path: &str, fields: &mut Fields) -> Task {
    let (tables, at) = (fields.catalogue, |field| format!("{path}.{field}"));
    match written {
        WrittenTask::Talk(id) => {
            Task::Talk(PersonKind(fields.reference(&at("talk"), id, &tables.people)))
        }
        WrittenTask::Reach => Task::Reach,
        WrittenTask::Activate { model, prompt, count } => Task::Activate {
            model: fields.text(&at("activate.model"), model),
            prompt: fields.text(&at("activate.prompt"), prompt),
            count: fields.whole(&at("activate.count"), *count, 1..=MOST_DEVICES),
        },
        WrittenTask::Clear(packs) => {
            Task::Clear(den(packs, 1..=MAX_DEN_MONSTERS, &at("clear"), fields))
        }
        WrittenTask::Slay(WrittenPrey::Boss) => Task::Boss,
        WrittenTask::Slay(WrittenPrey::Named { name, monster, champion, escort }) => Task::Hunt {
            escort: den(escort, 0..=MAX_DEN_MONSTERS - 1, &at("slay.named.escort"), fields),
            name: fields.text(&at("slay.named.name"), name),
            monster: MonsterKind(fields.reference(
                &at("slay.named.monster"),
                monster,
                &tables.monsters,
            )),
            champion: ChampionKind(fields.reference(
                &at("slay.named.champion"),
                champion,
                &tables.champions,
            )),
        },
        &WrittenTask::Slay(WrittenPrey::Any { faction, count }) => {
            Task::Cull { faction, count: fields.whole(&at("slay.any.count"), count, 1..=200) }
        }
    }
}

fn den(
    packs: &[WrittenPack],
    size: RangeInclusive<u8>,
    path: &str,
    fields: &mut Fields,
) -> Vec<(MonsterKind, u8)> {
    let monsters = &fields.catalogue.monsters;
    let pack = |(at, pack): (usize, &WrittenPack)| {
        let kind = fields.reference(&format!("{path}[{at}].monster"), &pack.monster, monsters);
        let count = fields.whole(&format!("{path}[{at}].count"), pack.count, 1..=MAX_DEN_MONSTERS);
        (MonsterKind(kind), count)
    };
    let den: Vec<_> = packs.iter().enumerate().map(pack).collect();
    let total: usize = den.iter().map(|&(_, count)| usize::from(count)).sum();
    let (least, most) = size.into_inner();
    if !(usize::from(least)..=usize::from(most)).contains(&total) {
        fields.refuse(path, format!("must have {least} to {most} monsters, not {total}"));
    }
    den
}
