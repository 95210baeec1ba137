//! What the steward, the transport and the game share.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use gloam_play::social::steam::{Invitation, Lobby, LobbyId};
use steamworks::SteamId;

use crate::invitation::Accepted;

/// It is only ever locked for a moment, and never across a call to Steam.
#[derive(Clone, Default)]
pub struct SharedDesk(Arc<Mutex<Desk>>);

#[derive(Default)]
pub struct Desk {
    /// The room of the latest transport, until that is dropped.
    pub room: Option<Room>,
    /// The invitation that the player accepted last.
    pub accepted: Option<Accepted>,
    rooms_opened: u64,
}

/// One transport's stay in a lobby, and in whatever lobbies replace it.
pub struct Room {
    pub ticket: Ticket,
    /// The lobby that it was asked to enter. With none, it opens its own.
    pub wanted: Option<LobbyId>,

    // The steward writes these.
    pub lobby: Option<LobbyId>,
    /// The lobby's other members. It is empty while Steam's list cannot be believed.
    pub members: BTreeSet<SteamId>,
    /// Why the lobby that was asked for cannot be entered.
    pub failure: Option<String>,

    // The transport writes these.
    /// Those who are in touch, whatever the member list says.
    pub company: BTreeSet<SteamId>,
    /// Another lobby, which one of them has named as its own.
    pub elsewhere: Option<LobbyId>,
}

/// Tells one room from the next, so that a late answer or an old transport cannot touch a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ticket(u64);

impl SharedDesk {
    pub fn lock(&self) -> MutexGuard<'_, Desk> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Acts on a room, if it is still the latest.
    pub fn in_room<T>(&self, ticket: Ticket, act: impl FnOnce(&mut Room) -> T) -> Option<T> {
        self.lock().room.as_mut().filter(|room| room.ticket == ticket).map(act)
    }
}

impl Desk {
    /// Replaces the room.
    pub fn open(&mut self, wanted: Option<LobbyId>) -> Ticket {
        self.rooms_opened += 1;
        let ticket = Ticket(self.rooms_opened);
        let (members, company) = Default::default();
        self.room = Some(Room {
            ticket,
            wanted,
            lobby: None,
            members,
            failure: None,
            company,
            elsewhere: None,
        });
        ticket
    }

    pub fn lobby(&self) -> Lobby {
        self.room
            .as_ref()
            .map_or(Lobby::None, |room| room.lobby.map_or(Lobby::Pending, Lobby::Open))
    }

    /// Notes an accepted invitation, unless it leads to where this machine is or is going.
    pub fn accept(&mut self, invitation: Invitation) {
        let here = self.room.as_ref().and_then(|room| room.lobby.or(room.wanted));
        if here.is_none_or(|here| invitation != Ok(here)) {
            self.accepted = Some(Accepted::new(invitation));
        }
    }

    /// Whether someone may open a session with this machine.
    pub fn admits(&self, user: SteamId) -> bool {
        self.room
            .as_ref()
            .is_some_and(|it| it.members.contains(&user) || it.company.contains(&user))
    }
}
