//! What friends are told that the player is doing.

use gloam_sim::{Mode, TOWN_FLOOR};
use rollback::limits::SEATS;
use rollback::{Activity, Status};

use crate::View;

/// A line for a friends list. It never holds a room's address, which is a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Presence {
    /// Such as `On floor 3`.
    pub doing: String,
    /// How many of the match's seats are taken, if there is a match.
    pub players: Option<usize>,
}

impl Presence {
    /// The most players in a match.
    pub const SEATS: usize = SEATS;

    /// Of someone who is in no match.
    pub fn idle() -> Self {
        Self { doing: "In the menus".to_owned(), players: None }
    }

    /// Of someone in a match, who has a `view` of it once it has begun.
    pub fn of(status: &Status, view: Option<&View>) -> Self {
        let machines = status.machines.iter();
        match (status.activity, view) {
            (Activity::Lobby { .. }, _) => Self {
                doing: "Gathering a party".to_owned(),
                players: Some(machines.map(|it| usize::from(it.seats_wanted)).sum()),
            },
            (Activity::Playing, Some(view)) => {
                Self { doing: doing(view), players: Some(machines.map(|it| it.seats.len()).sum()) }
            }
            (Activity::Connecting | Activity::Playing, _) => {
                Self { doing: "Joining a party".to_owned(), players: None }
            }
            (Activity::Leaving | Activity::Ended, _) => Self::idle(),
        }
    }
}

fn doing(View { setup, current, seats, .. }: &View) -> String {
    let map = setup.battlefield(current.level_key(setup)).map(|it| setup.content.battlefield(it));
    let at = map.map(|map| format!(" at {}", map.floor.name)).unwrap_or_default();
    let is_master = current.master().is_some_and(|master| seats.contains(&Some(master)));
    match (setup.options.mode, current.run.floor) {
        (Mode::Descent, TOWN_FLOOR) => "In town".to_owned(),
        (Mode::Descent, floor) => format!("On floor {floor}"),
        (Mode::Siege, _) if is_master => format!("Dungeon Master{at}"),
        (Mode::Siege, _) => format!("Siege{at}"),
        (Mode::Arena, _) if setup.options.teams => format!("Team Arena{at}"),
        (Mode::Arena, _) => format!("Arena{at}"),
    }
}
