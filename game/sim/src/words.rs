//! What players are told: the prompt for the thing at hand, and messages about events.

use std::fmt;

use crate::{
    Bar, Content, Event, EventKind, Feature, Find, FixtureRow, ItemName, Level, ObjectiveId, Offer,
    Onward, Opener, PersonKind, PersonRow, QuestKind, Seat, Service, Setup, State, Task, UseAction,
    UseTarget, Vec3, Who, barred, item_name, stall_offer, turns_down, use_target,
};

/// What "use" would do for a hero. It displays as a line such as "Buy a potion (30 gold)".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prompt<'a> {
    /// What it would act on.
    pub target: UseTarget,
    /// Where that is.
    pub pos: Vec3,
    /// Whether it would work.
    pub is_possible: bool,
    wording: Wording<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Wording<'a> {
    Plain(&'a str),
    Priced(&'a str, u32),
    Ware(ItemName<'a>, u32),
    Kick(&'a str),
    Person(&'a PersonRow),
    Stair(u16),
    Barred(Bar<'a>),
}

/// The prompt for the thing that [`use_target`] chooses, if there is one.
pub fn prompt<'a>(
    setup: &'a Setup,
    state: &State,
    level: &Level,
    seat: Seat,
) -> Option<Prompt<'a>> {
    let content = &setup.content;
    let (target, hero) = (use_target(content, state, level, seat)?, state.hero(seat));
    let (wording, is_possible) = match target {
        UseTarget::Revive(_) => (Wording::Plain("Revive"), true),
        UseTarget::Fixture(id) => {
            let row = content.fixture(level.fixture(id).kind);
            let wording =
                fixture_wording(setup, state, row, stall_offer(setup, state, level, id, seat));
            (wording, !turns_down(setup, state, level, id, seat))
        }
        UseTarget::Landmark(id) => (landmark_wording(content, level.landmark(id).what)?, true),
        UseTarget::Exit => match barred(content, state, level) {
            Some(bar) => (Wording::Barred(bar), false),
            None => (exit_wording(state, level.onward), true),
        },
    };
    Some(Prompt { target, pos: target.point(state, level, hero.eye()), is_possible, wording })
}

fn fixture_wording<'a>(
    setup: &'a Setup,
    state: &State,
    row: &'a FixtureRow,
    offer: Option<Offer>,
) -> Wording<'a> {
    match (&row.action, offer) {
        (UseAction::Unlock { .. }, _) if state.run.keys == 0 => Wording::Kick(&row.name),
        (_, Some(Offer { find: Find::Item(item), price })) => {
            Wording::Ware(item_name(setup, state, item), price)
        }
        (_, Some(Offer { price, .. })) => Wording::Priced(&row.messages.prompt, price),
        _ => Wording::Plain(&row.messages.prompt),
    }
}

fn landmark_wording(content: &Content, what: Feature) -> Option<Wording<'_>> {
    match what {
        Feature::Person(person) => Some(Wording::Person(content.person(person))),
        Feature::Device(id) => match &content.objective(id).task {
            Task::Activate { prompt, .. } => Some(Wording::Plain(prompt)),
            _ => None,
        },
        Feature::Waymark(_) | Feature::Den(_) | Feature::Boss(_) => None,
    }
}

fn exit_wording(state: &State, onward: Onward) -> Wording<'static> {
    match onward {
        Onward::Down => Wording::Plain("Descend"),
        Onward::Home => Wording::Plain("Return to town"),
        Onward::Deepest => Wording::Stair(state.progress.deepest),
        Onward::Amulet => Wording::Plain("Take the Amulet"),
    }
}

impl fmt::Display for Prompt<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.wording {
            Wording::Plain(words) => out.write_str(words),
            Wording::Priced(words, price) => write!(out, "{words} ({price} gold)"),
            Wording::Ware(name, price) => write!(out, "Buy {name} ({price} gold)"),
            Wording::Kick(name) => write!(out, "Kick the {name} (loud)"),
            Wording::Person(PersonRow { name, service, .. }) => match service {
                Some(Service::Shop) => write!(out, "Trade with {name}"),
                Some(Service::Stash) => write!(out, "Ask {name} for your stash"),
                None => write!(out, "Talk to {name}"),
            },
            Wording::Stair(floor) => write!(out, "Descend to floor {floor}"),
            Wording::Barred(bar) => bar.fmt(out),
        }
    }
}

/// News of the campaign, for the whole party's screens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tidings<'a> {
    /// Who speaks, or what it is about.
    pub heading: String,
    /// What is said.
    pub text: &'a str,
    /// Whether a person says it.
    pub is_speech: bool,
}

/// The tidings of an event, if it has any, given the state after its tick. A kill that only brings
/// an objective nearer has none.
pub fn tidings<'a>(content: &'a Content, state: &State, event: &Event) -> Option<Tidings<'a>> {
    let speech = |person, text| {
        let PersonRow { name, title, .. } = content.person(person);
        Tidings { heading: format!("{name}, {title}"), text, is_speech: true }
    };
    let news = |heading, text| Tidings { heading, text, is_speech: false };
    let (quest, place) = (QuestKind(event.row), usize::try_from(event.amount).ok()?);
    match event.kind {
        EventKind::Talk => {
            let person = PersonKind(event.row);
            Some(speech(person, &content.person(person).remarks.get(place)?.text))
        }
        EventKind::Objective => {
            let objective = content.quest(quest).objectives.get(place)?;
            let steps = state.progress.steps(ObjectiveId { quest, place: place as u8 });
            match (&objective.task, objective.task.need()) {
                (&Task::Talk(person), _) => Some(speech(person, &objective.met)),
                (_, need) if steps >= need => Some(news(objective.text.clone(), &objective.met)),
                (Task::Activate { .. }, need) => {
                    Some(news(format!("{}: {steps} of {need}", objective.text), ""))
                }
                _ => None,
            }
        }
        EventKind::Quest => {
            let row = content.quest(quest);
            let (verb, text) = if place == 0 { ("New quest", "") } else { ("Done", &*row.outcome) };
            Some(news(format!("{verb}: {}", row.name), text))
        }
        _ => None,
    }
}

/// What a hero's use of a fixture is reported as. Either part may be empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// The hero.
    pub seat: Seat,
    /// For that hero's screen.
    pub screen: String,
    /// For everyone's log, after that hero's name.
    pub log: String,
}

/// The message for an event that happened on `level`, if it has one.
pub fn message(content: &Content, level: &Level, event: &Event) -> Option<Message> {
    use EventKind::{Buy, Chest, Door, Kick, Lever, Look, Refuse, Secret, Shrine, Unlock};
    let Who::Hero(seat) = (if event.kind == Door { event.by } else { event.who }) else {
        return None;
    };
    let fixture = level.fixtures.get(usize::from(event.row))?;
    let row = content.fixture(fixture.kind);
    let (screen, log) = match event.kind {
        // The key, the kick, the search or the lever that moved it has had its own message.
        Door if fixture.opener != Opener::Anyone || row.action != UseAction::Open => return None,
        Refuse => (&row.messages.refusal[..], String::new()),
        Kick if event.amount > 0 => (&row.messages.refusal[..], String::new()),
        Kick => ("", format!("kicks in the {}", row.name)),
        Door | Unlock | Secret | Lever | Chest | Shrine | Buy | Look => {
            (&row.messages.screen[..], row.messages.log.clone())
        }
        _ => return None,
    };
    (!screen.is_empty() || !log.is_empty()).then(|| Message {
        seat,
        screen: screen.to_owned(),
        log,
    })
}
