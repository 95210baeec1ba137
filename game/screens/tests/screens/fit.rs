//! Nothing is clipped or overlaps, for any row in a pane of any shape.

use std::sync::LazyLock;

use gloam_screens::proofing::flaw;
use gloam_screens::{Canvas, Gesture, Keys, Screen, Subject};
use gloam_sim::*;

use crate::hands::any_gesture;
use crate::table::{CONTENT, ME, Table, adorned, canvases};

/// What a line of a list may begin with.
static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut names = vec!["Blessed"];
    names.extend(CONTENT.items.iter().map(|row| &row.name[..]));
    names.extend(CONTENT.affixes.iter().map(|row| &row.name[..]));
    names.extend(CONTENT.skills.iter().map(|row| &row.name[..]));
    names.extend(CONTENT.quests.iter().map(|row| &row.name[..]));
    names.extend(CONTENT.story.iter().map(|row| &row.name[..]));
    names
});

/// Unoptimised, each row is tried in the least canvas and in one other.
fn shapes(turn: usize) -> Vec<Canvas> {
    let all = canvases();
    if cfg!(debug_assertions) { vec![all[0], all[1 + turn % (all.len() - 1)]] } else { all.into() }
}

/// Proofs a screen's card from top to bottom, and then its menu. A name in a list may be cut short
/// only because the card beside the list has it whole.
#[track_caller]
fn proof(table: &Table, screen: &Screen) {
    let (view, mut screen, mut last) = (table.view(), screen.clone(), None);
    let is_listing = matches!(
        screen.subject(),
        Subject::Shop | Subject::Build | Subject::Skills | Subject::Journal | Subject::Talk(_)
    );
    let is_name = |kept: &str| {
        let is_a_row = is_listing
            && NAMES.iter().any(|name| name.starts_with(kept.split(' ').next().unwrap()));
        is_a_row || table.is_name(kept)
    };
    loop {
        let page = screen.page(&view);
        assert_eq!(
            flaw(&page, view.canvas, is_name),
            None,
            "{:?} in {:?}",
            screen.subject(),
            view.canvas
        );
        if last.replace(page.clone()) == Some(page) {
            break;
        }
        screen.apply(&view, Gesture::Scroll(8));
    }
    screen.apply(&view, Gesture::Accept);
    assert_eq!(
        flaw(&screen.page(&view), view.canvas, is_name),
        None,
        "{screen:?} in {:?}",
        view.canvas
    );
}

/// Proofs a screen as it opens, on the table's own canvas.
#[track_caller]
pub fn proof_screen(table: &Table, subject: Subject) {
    proof(table, &Screen::open(subject));
}

/// Proofs a screen with the focus on each of so many rows.
#[track_caller]
pub fn proof_rows(table: &mut Table, subject: Subject, rows: usize, turn: usize) {
    for canvas in shapes(turn) {
        table.canvas = canvas;
        let mut screen = Screen::open(subject);
        for _ in 0..rows {
            proof(table, &screen);
            screen.apply(&table.view(), Gesture::Down);
        }
    }
}

/// Eight rich heroes at the highest level, with the longer hints of a mouse.
fn crowded(floor: u16) -> Table {
    let mut table = Table::new(floor, SEATS as u16);
    table.keys = Keys::DESK;
    table.owned().gold = 9_999_999;
    table.state.heroes[0].growth.level = Growth::MAX_LEVEL;
    table
}

#[test]
fn every_item_fits_with_all_its_affixes_beside_the_last() {
    let mut table = crowded(TOWN_FLOOR);
    table.approach(|person| person.service == Some(Service::Shop));
    for (kind, row) in CONTENT.item_rows() {
        let item = adorned(kind, 206);
        table.carry(&[item]);
        table.state.progress.lore.insert(kind);
        proof_rows(
            &mut table,
            [Subject::Pack, Subject::Sell][usize::from(kind.0 % 2)],
            1,
            kind.0.into(),
        );
        row.sort.slot().inspect(|&slot| table.owned().equipment[slot as usize] = item);
    }
}

#[test]
fn every_class_and_skill_fits() {
    let legendaries: Vec<_> = CONTENT.item_rows().filter(|(_, row)| row.skill.is_some()).collect();
    let mut table = crowded(TOWN_FLOOR);
    for (turn, class) in (0..CONTENT.classes.len() as u16).map(ClassKind).enumerate() {
        for level in [1, Growth::MAX_LEVEL] {
            (table.state.heroes[0].class, table.state.heroes[0].growth) =
                (class, grown(&CONTENT, class, level));
            proof_rows(&mut table, Subject::Skills, CLASS_SKILLS, turn);
            proof_rows(&mut table, Subject::Hero, 1, turn);
        }
    }
    for (turn, (kind, row)) in legendaries.into_iter().enumerate() {
        table.owned().equipment[1..].fill(Item::NONE);
        table.owned().equipment[row.sort.slot().unwrap() as usize] = Item::new(&CONTENT, kind, 1);
        table.run(1);
        for canvas in shapes(turn) {
            table.canvas = canvas;
            let mut screen = Screen::open(Subject::Skills);
            screen.apply(&table.view(), Gesture::Up);
            proof(&table, &screen);
        }
    }
}

#[test]
fn every_quest_passage_and_tier_fits() {
    let (mut table, _) = crate::progress::victorious(SEATS as u16);
    proof_rows(&mut table, Subject::Journal, CONTENT.quests.len() + CONTENT.story.len() + 1, 0);
    for (turn, subject) in [Subject::Premise, Subject::Ending, Subject::Map].into_iter().enumerate()
    {
        proof_rows(&mut table, subject, 1, turn);
    }
    let mut table = crowded(1);
    for tier in 0..CONTENT.tiers.len() {
        table.setup.options.tier = TierKind(tier as u16);
        proof_rows(&mut table, Subject::Journal, 6, tier);
    }
}

#[test]
fn the_shop_and_the_stash_fit_when_full() {
    let mut table = crowded(TOWN_FLOOR);
    table.setup.options.tier = TierKind(CONTENT.tiers.len() as u16 - 1);
    table.owned().stash = std::array::from_fn(|place| adorned(ItemKind(6 * place as u16), 99));
    for (service, rows) in [(Service::Shop, Market::MOST_WARES + 2), (Service::Stash, 7)] {
        let subject = table.approach(|person| person.service == Some(service));
        proof_rows(&mut table, subject, rows, rows);
    }
}

#[test]
fn all_that_anyone_says_fits() {
    let mut table = crowded(TOWN_FLOOR);
    table.state.progress.deepest = LAST_FLOOR;
    let event = |kind, row: u16, place: usize| Event {
        kind,
        by: Who::Hero(ME),
        row,
        amount: place as i32,
        ..table.events()[0]
    };
    let remarks = (0..).zip(&CONTENT.people).flat_map(|(row, person)| {
        (0..person.remarks.len()).map(move |at| (EventKind::Talk, row, at))
    });
    let errands = (0..).zip(&CONTENT.quests).flat_map(|(row, quest)| {
        (0..quest.objectives.len()).map(move |at| (EventKind::Objective, row, at))
    });
    let events = remarks.chain(errands).map(|(kind, row, place)| event(kind, row, place));
    let talks: Vec<_> =
        events.filter_map(|event| Subject::opened_by(&table.view(), &event)).collect();
    assert!(talks.len() > CONTENT.people.len());
    talks.into_iter().enumerate().for_each(|(turn, talk)| proof_rows(&mut table, talk, 2, turn));
}

#[test]
fn random_gestures_break_no_page_and_give_no_order_that_the_rules_refuse() {
    let mut dice = fastrand::Rng::with_seed(7);
    for (turn, canvas) in canvases().into_iter().enumerate() {
        let mut table = crowded(TOWN_FLOOR);
        table.canvas = canvas;
        let mut screen =
            Screen::open(table.approach(|person| {
                person.service == Some([Service::Shop, Service::Stash][turn % 2])
            }));
        let mut orders = 0;
        for _ in 0..if cfg!(debug_assertions) { 300 } else { 3_000 } {
            let place = dice.usize(..Belongings::PACK_PLACES);
            table.owned().pack[place] =
                adorned(ItemKind(dice.u16(..CONTENT.items.len() as u16)), 9);
            if let Some(command) =
                screen.apply(&table.view(), any_gesture(&mut dice, canvas)).command
            {
                table.owned().busy_ticks = 0;
                table.order(ME, command);
                assert!(
                    table.events().iter().all(|event| event.kind != EventKind::Deny),
                    "{command:?}"
                );
                orders += 1;
            }
            assert_eq!(flaw(&screen.page(&table.view()), canvas, |_| true), None, "{screen:?}");
        }
        assert!(orders > 0);
    }
}
