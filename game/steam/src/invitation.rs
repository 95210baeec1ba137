//! An accepted invitation, and finding out whether its lobby is still there.

use std::time::{Duration, Instant};

use gloam_play::social::steam::{Invitation, LobbyId};
use steamworks::{Client, sys};

/// How long Steam is given to say that a lobby has closed. It adds to the wait for any other reason.
const PATIENCE: Duration = Duration::from_millis(800);
pub const CLOSED: &str = "that Steam lobby has closed";

pub struct Accepted {
    invitation: Invitation,
    at: Instant,
    is_asked: bool,
    /// Steam's answer.
    exists: Option<bool>,
}

impl Accepted {
    pub fn new(invitation: Invitation) -> Self {
        Self { invitation, at: Instant::now(), is_asked: false, exists: None }
    }

    /// The lobby to ask Steam about, once.
    pub fn question(&mut self) -> Option<LobbyId> {
        let is_due = !std::mem::replace(&mut self.is_asked, true);
        self.invitation.clone().ok().filter(|_| is_due)
    }

    pub fn hear(&mut self, lobby: u64, exists: bool) {
        if self.invitation.as_ref().is_ok_and(|own| own.number() == lobby) {
            self.exists = Some(exists);
        }
    }

    /// Whether nothing more will be learnt by waiting.
    pub fn is_vetted(&self) -> bool {
        self.invitation.is_err() || self.exists.is_some() || self.at.elapsed() >= PATIENCE
    }

    /// Where it leads. Someone with nothing to lose tries even a lobby that is said to be gone.
    pub fn outcome(self, is_busy: bool) -> Invitation {
        if is_busy && self.exists == Some(false) { Err(CLOSED.to_owned()) } else { self.invitation }
    }
}

/// Asks about a lobby without entering it, which would take this machine out of its own. The
/// answer is a `LobbyDataUpdate`.
#[expect(unsafe_code, reason = "`steamworks` does not wrap this call")]
pub fn ask_about(_client: &Client, lobby: LobbyId) {
    // SAFETY: the client keeps the API initialised, and so the interface valid.
    unsafe {
        let matchmaking = sys::SteamAPI_SteamMatchmaking_v009();
        sys::SteamAPI_ISteamMatchmaking_RequestLobbyData(matchmaking, lobby.number());
    }
}
