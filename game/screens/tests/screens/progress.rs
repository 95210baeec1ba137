//! The skills, the hero, the journal, the map, talk and the story.

use gloam_screens::{Gesture, Look, Subject};
use gloam_sim::*;

use crate::hands::{Device, Hands, with_each_device};
use crate::table::{CONTENT, Table, words};

fn skill_name(place: usize) -> &'static str {
    &CONTENT.skill(CONTENT.classes[0].skills[place]).name
}

fn passage(milestone: Milestone) -> &'static PassageRow {
    CONTENT.story.iter().find(|row| row.milestone == milestone).unwrap()
}

/// The last few words of a text.
fn tail(text: &str) -> String {
    let words: Vec<_> = text.split_whitespace().collect();
    words[words.len().saturating_sub(3)..].join(" ")
}

fn in_town() -> (Table, Subject) {
    (Table::new(TOWN_FLOOR, 2), Subject::Pack)
}

#[test]
fn a_skill_is_learned_raised_and_put_in_a_slot() {
    with_each_device(in_town, |hands| {
        hands.table.state.heroes[0].growth.level = 9;
        hands.turn_to(Subject::Skills);
        hands.assert_shows("8 points to spend");
        hands.seek(skill_name(2));
        hands.choose(&["Learn"]);
        hands.follow_hint("Raise");
        hands.assert_shows("Rank 2 of 5");
        hands.seek(skill_name(2));
        hands.choose(&["Put in slot", "4: Empty"]);
        let growth = hands.table.state.heroes[0].growth;
        assert_eq!((growth.ranks[2], growth.slots[3], growth.points()), (2, 2, 6));

        hands.seek(skill_name(5));
        hands.quick();
        hands.assert_shows("You must be level");
        assert_eq!(hands.table.state.heroes[0].growth, growth);
    });
}

#[test]
fn a_legendary_adds_its_skill_to_the_list() {
    with_each_device(in_town, |hands| {
        let legendary = crate::table::first(|row| row.skill.is_some());
        let skill = CONTENT.item(legendary.kind).skill.unwrap();
        hands.table.carry(&[legendary]);
        hands.seek(&hands.table.name_of(legendary));
        hands.quick();
        hands.turn_to(Subject::Skills);
        hands.seek("from an item");
        hands.choose(&["Put in slot", "3:"]);
        assert_eq!(
            skill_in_slot(&CONTENT, &hands.table.state.heroes[0], 2).map(|it| it.kind),
            Some(skill)
        );
    });
}

#[test]
fn the_model_turns_and_the_map_changes_storey() {
    for device in [Device::Pad, Device::Mouse] {
        let mut hands = Hands::new(Table::new(1, 1), Subject::Hero, device);
        let go_right = |hands: &mut Hands| match device {
            Device::Pad => hands.make(Gesture::Right),
            Device::Mouse => hands.click(">"),
        };
        let shows =
            |hands: &Hands, look| hands.page().widgets.iter().any(|widget| widget.look == look);
        go_right(&mut hands);
        assert!(shows(&hands, Look::Hero { seat: Seat(0), turn: Angle::degrees(45) }));

        hands.table.level.storeys = 3;
        hands.turn_to(Subject::Map);
        for storey in [0, 1, 2, 0] {
            let page = hands.screen.page(&hands.table.view());
            let is_shown =
                |look: &Look| matches!(*look, Look::Map { storey: it, .. } if it == storey);
            assert!(page.widgets.iter().any(|widget| is_shown(&widget.look)));
            go_right(&mut hands);
        }
    }
}

#[test]
fn the_journal_has_the_quests_and_the_story_only_so_far() {
    with_each_device(
        || (Table::new(7, 1), Subject::Journal),
        |hands| {
            let quest = CONTENT.quests.iter().find(|quest| quest.act == 1).unwrap();
            hands.seek(&quest.name);
            let card = hands.read();
            assert!(quest.objectives.iter().all(|it| card.contains(&it.text)), "{card}");
            let opening = passage(Milestone::Floor(6));
            hands.seek(&opening.paragraphs[0][..20]);
            assert!(hands.read().contains(&tail(opening.paragraphs.last().unwrap())));
        },
    );
    let mut table = Table::new(7, 1);
    table.canvas = gloam_screens::Canvas::of_pane(1920, 1080);
    let list = words(&table.page(Subject::Journal));
    assert!(
        CONTENT.quests.iter().all(|quest| list.contains(&quest.name) == (quest.act <= 1)),
        "{list}"
    );
    assert!(!list.contains(&passage(Milestone::Victory).name));
}

#[test]
fn a_townsperson_is_heard_out() {
    let talking = || {
        let mut table = Table::new(TOWN_FLOOR, 1);
        let subject = table.approach(|person| person.service.is_none());
        (table, subject)
    };
    with_each_device(talking, |hands| {
        let mut heard = vec![hands.read()];
        while words(&hands.page()).contains("Go on") {
            hands.follow_hint("Go on");
            assert!(!heard.contains(&hands.read()));
            heard.push(hands.read());
        }
        let speaker = CONTENT
            .people
            .iter()
            .find(|person| heard[0].contains(&format!("{} {}", person.name, person.title)))
            .unwrap();
        let remarks = remarks_now(speaker, &hands.table.state);
        assert!(
            remarks
                .map(|at| tail(&speaker.remarks[at].text))
                .all(|it| heard.join(" ").contains(&it))
        );
        hands.follow_hint("Farewell");
        assert!(hands.has_closed);
    });
}

/// Presses the one button until the end of a passage has been on the page.
fn read_on(hands: &mut Hands, row: &PassageRow) {
    hands.assert_shows(&row.name);
    while words(&hands.page()).contains("Read on") {
        hands.follow_hint("Read on");
    }
    hands.assert_shows(&tail(row.paragraphs.last().unwrap()));
}

#[test]
fn a_new_run_opens_with_the_premise() {
    assert_eq!(Subject::on_arrival(&Table::new(3, 1).view()), None);
    let arriving = || {
        let table = Table::new(TOWN_FLOOR, 1);
        let subject = Subject::on_arrival(&table.view()).unwrap();
        (table, subject)
    };
    with_each_device(arriving, |hands| {
        read_on(hands, passage(Milestone::Floor(TOWN_FLOOR)));
        hands.follow_hint("Begin");
        assert!(hands.has_closed);
    });
}

/// A party that has killed the vault's guardian and taken the Amulet.
pub fn victorious(heroes: u16) -> (Table, Subject) {
    let mut table = Table::new(LAST_FLOOR, heroes);
    let mut bot = gloam_bot::Bot::autoplay(0, crate::table::ME);
    for _ in 0..40_000 {
        if table.state.run.stage() == Stage::Won {
            assert_eq!(table.opened, Some(Subject::Ending));
            table.inputs[0] =
                Input { buttons: Buttons::NONE, forward: 0, strafe: 0, ..table.inputs[0] };
            return (table, Subject::Ending);
        }
        (0..table.state.monsters.len())
            .for_each(|row| table.state.monsters.update(row, |it| it.health = it.health.min(1)));
        table.inputs[0] = bot.input(&table.setup, &table.state);
        table.tick(&[]);
    }
    panic!("the vault was not won");
}

#[test]
fn the_ending_leads_to_the_next_tier() {
    with_each_device(
        || victorious(1),
        |hands| {
            read_on(hands, passage(Milestone::Victory));
            hands.follow_hint("Go on");
            hands.assert_shows("The Amulet is won Floor ");
            hands.assert_shows("Class Level Slain");
            hands.pick("Next tier");
            assert_eq!(hands.table.state.tier(&hands.table.setup), TierKind(1));
            assert!(hands.screen.is_stale(&hands.table.view()));
        },
    );
}
