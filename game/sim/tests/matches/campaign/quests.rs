//! Every objective can be met, and the proof of that can fail.

use gloam_sim::QuestStatus::{Active, Done, Hidden, Missed};
use gloam_sim::*;

use super::courier::{finish_floor, finish_run, run_errand, stand};
use super::{FIRST, level_of, objective, on_floor, wipe};
use crate::yard::Yard;
use crate::{cases, setup};

/// Plays a whole run, and returns what it could not do. The courier fights nothing, so a cull
/// counts as met if its floors start with enough of the faction.
fn unmet(setup: Setup) -> Vec<String> {
    let options = MatchOptions { god: true, first_floor: TOWN_FLOOR, ..setup.options.clone() };
    let mut yard = Yard::with(Setup { options, ..setup }, &[ClassKind(0)]);
    let mut met_on_the_way = Vec::new();
    finish_run(&mut yard, true, |yard| {
        let (content, floor) = (&yard.setup.content, yard.state.run.floor);
        let factions = yard.state.monsters.iter().map(|it| content.monster(it.kind).faction);
        met_on_the_way.extend(factions.map(|faction| (floor, faction)));
    });
    let content = &yard.setup.content;
    let is_met = |id, objective: &Objective| match objective.task {
        Task::Cull { faction, count } => {
            let is_prey =
                |it: &&(u16, Faction)| objective.floors.contains(&it.0) && it.1 == faction;
            met_on_the_way.iter().filter(is_prey).count() >= usize::from(count)
        }
        _ => yard.state.progress.has_met(content, id),
    };
    let all = content.quest_kinds().flat_map(|quest| content.objectives_of(quest));
    all.filter(|&(id, objective)| !is_met(id, objective)).map(|(_, it)| it.text.clone()).collect()
}

#[test]
fn every_objective_can_be_met_whatever_the_seed_and_the_layout() {
    let layouts = [None; 3].into_iter().chain(Layout::ALL.map(Some)).cycle();
    let seeds = if cfg!(debug_assertions) { 1 } else { 40 };
    for (seed, layout) in (0..seeds).zip(layouts) {
        let mut setup = setup(seed, TOWN_FLOOR);
        setup.options.layout = layout;
        assert_eq!(unmet(setup), [""; 0], "seed {seed}, {layout:?}");
    }
}

#[test]
fn the_proof_names_each_objective_that_is_made_impossible_and_the_run_is_still_won() {
    let mut setup = setup(0, TOWN_FLOOR);
    let content = &mut setup.content;
    let captain = Feature::Person(content.find_person("captain").unwrap());
    let town = &mut content.places.town.as_mut().unwrap().plan;
    town.landmarks.retain(|landmark| landmark.what != captain);
    // With no room to spare in the town or the vault, nothing can be added to either.
    let vault = &mut content.places.arenas.last_mut().unwrap().1.plan;
    town.spans.iter_mut().chain(&mut vault.spans).for_each(|span| span.keep_clear = true);
    let cull = objective(content, "vermin", 2);
    content.quests[usize::from(cull.quest.0)].objectives[2].task =
        Task::Cull { faction: Faction::Wrought, count: 200 };

    let mut unmet = unmet(setup);
    unmet.sort();
    unmet.dedup();
    let spoilt =
        ["Hear Captain Brannoch out", "Lay the Hollow to rest", "Light the vault's beacons"];
    assert_eq!(unmet, spoilt);
}

#[test]
fn over_many_seeds_every_floor_has_all_its_landmarks_and_none_spoils_it() {
    let (setup, mut chart) = (setup(0, 1), Chart::default());
    for (seed, floor) in (0..cases(780)).zip((1..=LAST_FLOOR).cycle()) {
        let key = LevelKey { seed, layout: None, run: 0, floor };
        let (level, _) = chart.open(&setup, key);
        let wanted: u8 =
            setup.content.objectives_on(floor).map(|(_, it)| it.task.landmarks()).sum();
        let wanted = usize::from(wanted) + usize::from(setup.boss_of(key).is_some());
        assert_eq!((level.landmarks.len(), level.flaw()), (wanted, None), "{key:?}");
    }
}

#[test]
fn each_act_has_three_quests_a_gate_and_all_five_kinds_of_objective() {
    let content = crate::content();
    for act in 0..5 {
        let quests: Vec<_> = content.quests.iter().filter(|quest| quest.act == act).collect();
        let objectives = || quests.iter().flat_map(|quest| &quest.objectives);
        assert!(quests.len() >= 3 && objectives().any(|it| it.gate.is_some()), "act {act}");
        let kinds: [fn(&Task) -> bool; 5] = [
            |it| matches!(it, Task::Talk(_)),
            |it| matches!(it, Task::Clear(_)),
            |it| matches!(it, Task::Hunt { .. }),
            |it| matches!(it, Task::Reach),
            |it| matches!(it, Task::Activate { .. }),
        ];
        assert!(kinds.iter().all(|is_it| objectives().any(|it| is_it(&it.task))), "act {act}");
    }
}

#[test]
fn a_gate_says_why_it_is_shut_and_keeps_its_count_through_a_wipe() {
    let mut yard = on_floor(1, 3);
    let (level, content) = (level_of(&yard), yard.setup.content.clone());
    let beacons = objective(&content, "relieve_the_watch", 1);
    let light_one = |yard: &mut Yard| {
        let beacon = waypoints(&content, &yard.state, &level).find(|it| it.bars_exit).unwrap();
        run_errand(yard, &level, beacon);
    };
    light_one(&mut yard);
    let news = tidings(&content, &yard.state, yard.all(EventKind::Objective).last().unwrap());
    assert_eq!(news.unwrap().heading, "Light the beacons: 1 of 2");
    wipe(&mut yard);
    finish_floor(&mut yard, false);

    stand(&mut yard, level.exit, level.exit);
    yard.tap(FIRST, Buttons::USE);
    let said = prompt(&yard.setup, &yard.state, &level, FIRST).unwrap().to_string();
    assert_eq!(Some(said), content.objective(beacons).gate);
    assert_eq!((yard.state.run.stage(), yard.state.progress.steps(beacons)), (Stage::Exploring, 1));
    assert_eq!(objectives_here(&yard.setup, &yard.state).next(), Some(beacons));
    yard.run(1);
    light_one(&mut yard);
    assert_eq!(barred(&content, &yard.state, &level), None);
}

#[test]
fn a_quest_is_finished_and_paid_once_without_a_word_being_spoken() {
    let mut yard = on_floor(2, 3);
    let quest = yard.setup.content.find_quest("relieve_the_watch").unwrap();
    let gold = yard.state.belongings[0].gold;
    for _ in 3..=5 {
        assert_eq!(quest_status(&yard.setup, &yard.state, quest), Active);
        finish_floor(&mut yard, false);
    }
    let finished = yard.all(EventKind::Quest).filter(|event| event.amount == 1);
    assert_eq!(finished.map(|event| event.row).collect::<Vec<_>>(), [quest.0]);
    let content = &yard.setup.content;
    let purse = content.drop(content.find_drop("purse").unwrap()).amount;
    assert!(yard.state.belongings[0].gold >= gold + u32::from(purse));
    assert_eq!(yard.state.progress.steps(ObjectiveId { quest, place: 0 }), 0);

    let status =
        |id| quest_status(&yard.setup, &yard.state, yard.setup.content.find_quest(id).unwrap());
    let statuses = ["relieve_the_watch", "vermin", "close_its_eyes", "scrap"].map(status);
    assert_eq!(statuses, [Done, Missed, Active, Hidden]);
}

#[test]
fn a_cull_counts_real_kills_of_its_own_faction_only() {
    let mut yard = Yard::new(&[ClassKind(0)]);
    yard.setup.options.god = true;
    let cull = objective(&yard.setup.content, "vermin", 2);
    for (id, steps) in [("gnawer", 0), ("husk", 1)] {
        let (kind, spot) = (yard.setup.content.find_monster(id).unwrap(), yard.spot(150, 0));
        spawn_monster(&yard.setup, &mut yard.state, kind, spot).unwrap();
        let row = yard.state.monsters.len() - 1;
        yard.state.monsters.update(row, |monster| monster.health = 1);
        yard.tap(FIRST, Buttons::ATTACK);
        yard.run(120);
        assert_eq!((yard.state.monsters.len(), yard.state.progress.steps(cull)), (0, steps));
    }
}
