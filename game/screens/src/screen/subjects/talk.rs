//! What one of the townsfolk has to say, in a box across the foot of the pane.

use gloam_art::Icon;
use gloam_sim::{
    Content, Event, EventKind, Feature, ObjectiveId, PersonKind, QuestKind, QuestStatus, Task,
    quest_status, remarks_now,
};

use crate::layout::{Align, Card};
use crate::palette::{GOLD, INK, PLAIN, QUIET, RIM};
use crate::screen::{Act, Choice, Sheet, Spot};
use crate::{Rect, View, cards};

/// Who is spoken to, and what they say first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speech {
    person: PersonKind,
    opening: Opening,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Opening {
    /// By its place among the person's remarks.
    Remark(usize),
    Errand(ObjectiveId),
}

impl Speech {
    /// The speech that an event begins. A shopkeeper's greeting is left to the shop.
    pub(super) fn of(content: &Content, event: &Event) -> Option<Self> {
        let place = usize::try_from(event.amount).ok()?;
        if event.kind == EventKind::Talk {
            let person = PersonKind(event.row);
            let has_service = content.person(person).service.is_some();
            return (!has_service).then_some(Self { person, opening: Opening::Remark(place) });
        }
        let quest = QuestKind(event.row);
        let Task::Talk(person) = content.quest(quest).objectives.get(place)?.task else {
            return None;
        };
        Some(Self { person, opening: Opening::Errand(ObjectiveId { quest, place: place as u8 }) })
    }

    /// Whether the party is still on the floor where the person is.
    pub(super) fn is_in_earshot(self, view: &View) -> bool {
        view.level.landmarks.iter().any(|landmark| landmark.what == Feature::Person(self.person))
    }

    /// The opening, and then whatever else the person has to say as the run stands.
    fn lines<'a>(self, view: &View<'a>) -> Vec<&'a str> {
        let person = view.content().person(self.person);
        let others =
            remarks_now(person, view.state).map(Opening::Remark).filter(|it| *it != self.opening);
        let text = |opening| match opening {
            Opening::Remark(place) => person.remarks.get(place).map(|remark| &remark.text[..]),
            Opening::Errand(id) => Some(&view.content().objective(id).met[..]),
        };
        [self.opening].into_iter().chain(others).filter_map(text).collect()
    }
}

pub fn draw(view: &View, sheet: &mut Sheet, mut body: Rect, speech: Speech) {
    let (content, person) = (view.content(), view.content().person(speech.person));
    let (frame, whole) = (body.cut_bottom(7 * sheet.leading() + 24), view.canvas.rect());
    sheet.tint(Rect { y: frame.y + 4, height: whole.height - frame.y - 4, ..whole }, INK, 220);
    let mut room = sheet.panel(frame);
    let mut card =
        Card::headed(Some(Icon::Person(speech.person)), &person.name, GOLD, &person.title);
    card.rule();
    if let Some(kind) = draw_topics(view, sheet, &mut room, speech.person) {
        let (row, is_done) = (content.quest(kind), view.state.progress.has_finished(content, kind));
        card.text(if is_done { &row.outcome } else { &row.text }, QUIET);
    } else {
        let (lines, said) = (speech.lines(view), sheet.dial as usize);
        card.text(lines.get(said).or(lines.last()).copied().unwrap_or_default(), PLAIN);
        let has_more = said + 1 < lines.len();
        let (label, act) =
            if has_more { ("Go on", Act::Dial(1)) } else { ("Farewell", Act::Close) };
        sheet.choices = vec![Choice::new(label, act)];
    }
    sheet.card(room, &card);
}

/// Lists the quests that a person has given, if any, at the right of `room`. Returns the one in
/// focus.
fn draw_topics(
    view: &View,
    sheet: &mut Sheet,
    room: &mut Rect,
    person: PersonKind,
) -> Option<QuestKind> {
    let content = view.content();
    let theirs = content.quest_kinds().filter(|&kind| content.quest(kind).giver == person);
    let standings = theirs.map(|kind| (quest_status(view.setup, view.state, kind), kind));
    let mut quests: Vec<_> =
        standings.filter(|(status, _)| *status != QuestStatus::Hidden).collect();
    if quests.is_empty() {
        return None;
    }
    quests.sort();
    let list = room.cut_right(room.width / 3);
    sheet.fill(room.cut_right(7).middle(1, list.height), RIM);
    let numbers = quests.iter().map(|(_, kind)| usize::from(kind.0) + 1);
    let (rows, pitch): (Vec<_>, _) =
        ([0].into_iter().chain(numbers).collect(), sheet.leading() + 2);
    for (at, rect) in sheet.list(list, &rows, pitch) {
        let (name, colour) = match at.checked_sub(1).map(|at| quests[at]) {
            Some((status, kind)) => (&content.quest(kind).name[..], cards::standing(status).1),
            None => ("What news?", PLAIN),
        };
        let colour = if sheet.focus == Spot::Row(rows[at]) { GOLD } else { colour };
        sheet.text(rect.inset(3, 0), Align::Left, name, colour);
    }
    quests
        .into_iter()
        .map(|(_, kind)| kind)
        .find(|kind| sheet.focus == Spot::Row(usize::from(kind.0) + 1))
}
