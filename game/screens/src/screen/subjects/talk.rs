//! What one of the townsfolk has to say, in a box across the foot of the pane.

use gloam_art::Icon;
use gloam_sim::{
    Content, Event, EventKind, Feature, ObjectiveId, PersonKind, QuestKind, QuestStatus, Task,
    quest_status, remarks_now,
};

use crate::layout::{Align, CAP, Card};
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
    let status = |kind| quest_status(view.setup, view.state, kind);
    let is_theirs = |&kind: &QuestKind| {
        content.quest(kind).giver == speech.person && status(kind) != QuestStatus::Hidden
    };
    let mut quests: Vec<_> = content.quest_kinds().filter(is_theirs).collect();
    quests.sort_by_key(|&kind| status(kind));

    let frame = body.cut_bottom(8 * sheet.leading() + 32);
    sheet.tint(Rect { height: frame.height + CAP + 4, ..frame }, INK, 220);
    let mut room = sheet.panel(frame);
    let topics = room.cut_right(if quests.is_empty() { 0 } else { room.width / 3 });
    if !quests.is_empty() {
        sheet.fill(room.cut_right(7).middle(1, topics.height), RIM);
    }
    let rows: Vec<_> =
        [0].into_iter().chain(quests.iter().map(|kind| usize::from(kind.0) + 1)).collect();
    let pitch = sheet.leading() + 2;
    let mut topic = None;
    for (at, rect) in if quests.is_empty() { Vec::new() } else { sheet.list(topics, &rows, pitch) }
    {
        let (quest, has_focus) =
            (at.checked_sub(1).map(|at| quests[at]), sheet.focus == Spot::Row(rows[at]));
        let name = quest.map_or("What news?", |kind| &content.quest(kind).name);
        let colour = quest.map_or(PLAIN, |kind| cards::standing(status(kind)).1);
        sheet.text(rect.inset(3, 0), Align::Left, name, if has_focus { GOLD } else { colour });
        topic = topic.or(quest.filter(|_| has_focus));
    }

    let mut card =
        Card::headed(Some(Icon::Person(speech.person)), &person.name, GOLD, &person.title);
    card.rule();
    let lines = speech.lines(view);
    let said = sheet.dial as usize;
    let more = match topic {
        Some(kind) if view.state.progress.has_finished(content, kind) => {
            card.text(&content.quest(kind).outcome, QUIET);
            None
        }
        Some(kind) => {
            card.text(&content.quest(kind).text, QUIET);
            None
        }
        None => {
            card.text(lines.get(said).or(lines.last()).copied().unwrap_or_default(), PLAIN);
            Some(if said + 1 < lines.len() {
                Choice::new("Go on", Act::Dial(1))
            } else {
                Choice::new("Farewell", Act::Close)
            })
        }
    };
    sheet.card(room, &card);
    sheet.choices.extend(more);
}
