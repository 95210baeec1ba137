//! Floors, quests, tiers and traps.

use std::ops::RangeInclusive;

use gloam_sim::{
    Content, Deed, DropRow, Gift, ItemDeed, Menace, Monster, MonsterRow, ObjectiveId, QuestRow,
    Rarity, Spring, State, TOWN_FLOOR, Tactic, TierRow, TrapRow,
};

use super::{Teller, Voice, duration, listed, metres, one, sentence, sort_name};

/// "Floor 3" or "Town".
pub fn place_name(floor: u16) -> String {
    if floor == TOWN_FLOOR { "Town".into() } else { format!("Floor {floor}") }
}

/// "Floor 3", "Floors 6-9" or "Town".
pub fn floors(floors: &RangeInclusive<u16>) -> String {
    match (*floors.start(), *floors.end()) {
        (first, last) if first == last => place_name(first),
        (first, last) => format!("Floors {first}-{last}"),
    }
}

/// An objective and how far along it is, such as "Light the beacons 1/3".
pub fn objective(content: &Content, state: &State, id: ObjectiveId) -> String {
    let row = content.objective(id);
    match row.task.need() {
        ..=1 => row.text.clone(),
        need => format!("{} {}/{need}", row.text, state.progress.steps(id).min(need)),
    }
}

/// What each hero is given for a quest.
pub fn reward(content: &Content, quest: &QuestRow) -> String {
    let gifts = content.effects(quest.reward).iter().map(|effect| match effect.deed {
        Deed::Item(ItemDeed::Award(drop) | ItemDeed::Conjure(drop)) => {
            Some(gift(content.drop(drop)))
        }
        _ => None,
    });
    let Some(gifts) = gifts.collect::<Option<Vec<_>>>() else {
        return Teller::new(content, Voice::HERO).effects(quest.reward).join(" ");
    };
    listed(gifts.chunk_by(|a, b| a == b).map(|run| match run.len() {
        1 => run[0].clone(),
        count => format!("{} ×{count}", run[0]),
    }))
}

/// What a drop turns out to be, for somebody who has not seen one.
fn gift(row: &DropRow) -> String {
    let sorts = || row.hoard.sorts.iter().map(|(sort, _)| *sort);
    let noun = match (row.gives, sorts().count()) {
        (Gift::Gold, _) => return "gold".into(),
        (Gift::Item, 1) => sorts().map(sort_name).collect(),
        (Gift::Item, _) if sorts().all(|sort| sort.slot().is_some()) => "piece of gear".into(),
        (Gift::Item, _) => "item".into(),
        _ => row.name.to_lowercase(),
    };
    match row.hoard.least {
        Rarity::Common if noun == "food" => noun,
        Rarity::Common => one(&noun),
        least => one(&format!("{} {noun}", least.id())),
    }
}

/// What sets a monster's ways apart from pressing straight on.
pub fn monster_habits(row: &MonsterRow) -> Option<String> {
    let tactic = match row.style.tactic {
        Tactic::Press => None,
        Tactic::Flank => Some("goes round the side"),
        Tactic::Weave => Some("comes in zigzags"),
        Tactic::Harry => Some("runs off after each attack"),
        Tactic::Stalk => Some("moves only while unwatched"),
        Tactic::Ambush => Some("sleeps through noise"),
    };
    let guard = (row.guard_percent > 0)
        .then(|| format!("stops {}% of a blow from the front", row.guard_percent));
    let habits =
        listed(row.flies().then_some("flies").into_iter().chain(tactic).chain(guard.as_deref()));
    (!habits.is_empty()).then(|| sentence(&habits))
}

/// A monster's name, after its champion's word if it has one.
pub fn monster_name(content: &Content, monster: &Monster) -> String {
    let name = &content.monster(monster.kind).name;
    monster
        .champion()
        .map_or_else(|| name.clone(), |kind| format!("{} {name}", content.champion(kind).name))
}

/// A line for each thing that a tier's rule comes to.
pub fn tier(content: &Content, row: &TierRow) -> Vec<String> {
    let of = |side, voice, traits| {
        Teller::new(content, voice)
            .traits(traits)
            .into_iter()
            .map(move |line| format!("{side}: {line}"))
    };
    let weather = row
        .weather
        .iter()
        .filter_map(|&(ticks, effects)| Teller::new(content, Voice::ENEMY).every(ticks, effects));
    let rest = match row.rest_percent {
        0 => "Stairs heal nothing.".into(),
        percent => format!("Each stair heals {percent}%."),
    };
    of("Heroes", Voice::HERO, &row.heroes)
        .chain(of("Monsters", Voice::ENEMY, &row.monsters))
        .chain(weather)
        .chain((!row.maps).then(|| "The map stays blank.".into()))
        .chain([rest])
        .collect()
}

/// What sets a trap off, and what warning it gives.
pub fn trap_spring(row: &TrapRow) -> String {
    let spring = match row.spring {
        Spring::Plate => "a step on it".into(),
        Spring::Near(radius) => format!("anyone within {}", metres(radius)),
        Spring::Lane => "anyone in its lane".into(),
        Spring::Clock => "its own clock".into(),
    };
    let ground = match row.menace {
        Menace::Circle(radius) => format!("{} circle", one(&metres(radius))),
        Menace::Lane(length) => format!("{} lane", one(&metres(length))),
    };
    let again = row
        .reset_ticks
        .map_or("works once".into(), |ticks| format!("resets in {}", duration(ticks)));
    format!(
        "Set off by {spring}. It strikes {ground} after {}, and {again}.",
        duration(row.windup_ticks)
    )
}
