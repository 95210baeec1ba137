//! What friends are told that the player is doing.

use gloam_sim::TOWN_FLOOR;
use rollback::limits::SEATS;
use rollback::{Activity, Status};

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

    /// Of someone in a match, which is on `floor` if it has begun.
    pub fn of(status: &Status, floor: Option<u16>) -> Self {
        let machines = status.machines.iter();
        match (status.activity, floor) {
            (Activity::Lobby { .. }, _) => Self {
                doing: "Gathering a party".to_owned(),
                players: Some(machines.map(|it| usize::from(it.seats_wanted)).sum()),
            },
            (Activity::Playing, Some(floor)) => Self {
                doing: match floor {
                    TOWN_FLOOR => "In town".to_owned(),
                    _ => format!("On floor {floor}"),
                },
                players: Some(machines.map(|it| it.seats.len()).sum()),
            },
            (Activity::Connecting | Activity::Playing, _) => {
                Self { doing: "Joining a party".to_owned(), players: None }
            }
            (Activity::Leaving | Activity::Ended, _) => Self::idle(),
        }
    }
}
