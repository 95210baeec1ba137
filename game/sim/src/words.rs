//! What players are told: the prompt for the thing at hand, and messages about events.

use std::fmt;

use crate::{
    Content, Event, EventKind, FixtureRow, Level, Opener, Seat, State, UseAction, UseTarget, Vec3,
    Who, use_target, would_refuse,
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
    row: Option<&'a FixtureRow>,
    has_key: bool,
}

/// The prompt for the thing that [`use_target`] chooses, if there is one.
pub fn prompt<'a>(
    content: &'a Content,
    state: &State,
    level: &Level,
    seat: Seat,
) -> Option<Prompt<'a>> {
    let (target, hero) = (use_target(content, state, level, seat)?, state.hero(seat));
    let row = match target {
        UseTarget::Fixture(id) => Some(content.fixture(level.fixture(id).kind)),
        UseTarget::Revive(_) | UseTarget::Exit => None,
    };
    let is_possible = row.is_none_or(|row| !would_refuse(content, hero, &row.action));
    let pos = target.point(state, level, hero.eye());
    Some(Prompt { target, pos, is_possible, row, has_key: state.run.keys > 0 })
}

impl fmt::Display for Prompt<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Some(FixtureRow { name, action, messages, .. }) = self.row else {
            return out.write_str(if self.target == UseTarget::Exit {
                "Descend"
            } else {
                "Revive"
            });
        };
        match action {
            UseAction::Unlock { .. } if !self.has_key => write!(out, "Kick the {name} (loud)"),
            UseAction::Buy { price, .. } => write!(out, "{} ({price} gold)", messages.prompt),
            _ => out.write_str(&messages.prompt),
        }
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
