//! The quests, the story so far, and how the run stands.

use gloam_sim::{PassageRow, QuestKind, QuestStatus, quest_status, story_so_far};

use crate::layout::{Align, Card, LINE};
use crate::palette::{GOLD, MAGIC, PLAIN, QUIET};
use crate::screen::{Sheet, Spot};
use crate::{Rect, View, cards};

/// One row of the list.
#[derive(Clone, Copy)]
enum Entry<'a> {
    Quest(QuestKind, QuestStatus),
    Run,
    Passage(&'a PassageRow),
}

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let [list, page] = sheet.panels(body, body.width * 2 / 5);
    let list = list.inset(-2, 0);
    let entries = entries(view);
    let rows: Vec<_> = entries.iter().map(|(row, _)| *row).collect();
    let pitch = sheet.leading() + 2;
    for (at, rect) in sheet.list(list, &rows, pitch) {
        let (row, entry) = entries[at];
        let (name, (mark, colour)) = match entry {
            Entry::Quest(kind, status) => {
                (&view.content().quest(kind).name[..], cards::standing(status))
            }
            Entry::Run => ("This descent", ("▼", MAGIC)),
            Entry::Passage(passage) => (&passage.name[..], ("~", QUIET)),
        };
        let has_focus = sheet.focus == Spot::Row(row);
        let mut rect = rect.inset(2, 0);
        sheet.text(rect.cut_left(LINE - 1), Align::Centre, mark, colour);
        let colour = if has_focus {
            GOLD
        } else if colour == PLAIN {
            PLAIN
        } else {
            QUIET
        };
        sheet.text(rect, Align::Left, name, colour);
        if has_focus {
            sheet.card(page, &card(view, entry));
        }
    }
}

/// What is left to do comes first. Each entry keeps its number as the list grows round it.
fn entries<'a>(view: &View<'a>) -> Vec<(usize, Entry<'a>)> {
    let content = view.content();
    let status = |kind| (quest_status(view.setup, view.state, kind), kind);
    let mut quests: Vec<_> = content.quest_kinds().map(status).collect();
    quests.retain(|(status, _)| *status != QuestStatus::Hidden);
    quests.sort();
    let (active, past) = quests.split_at(quests.partition_point(|(status, _)| status.is_active()));
    let quest =
        |&(status, kind): &(_, QuestKind)| (usize::from(kind.0), Entry::Quest(kind, status));
    let story =
        [Entry::Run].into_iter().chain(story_so_far(content, view.state).map(Entry::Passage));
    active
        .iter()
        .map(quest)
        .chain((content.quests.len()..).zip(story))
        .chain(past.iter().map(quest))
        .collect()
}

fn card(view: &View, entry: Entry) -> Card {
    match entry {
        Entry::Quest(kind, _) => cards::quest(view, kind),
        Entry::Run => cards::run(view),
        Entry::Passage(row) => {
            let mut card = Card::headed(None, &row.name, GOLD, "");
            card.rule();
            cards::passage(&mut card, row);
            card
        }
    }
}
