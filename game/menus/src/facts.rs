//! What the window knows, and the menus show.

use gloam_play::Pilot;
use gloam_play::achievements::Achievements;
use gloam_play::social::steam::{Friend, Lobby};
use gloam_screens::Canvas;
use gloam_settings::{Family, Problem, Settings, Switch};
use gloam_sim::{Content, MatchOptions, Seat, State};
use rollback::Status;
use rollback::limits::LOCAL_SEATS;

/// How things stand outside a menu.
#[derive(Clone, Copy)]
pub struct Facts<'a> {
    /// The tables.
    pub content: &'a Content,
    /// The room that the menu has.
    pub canvas: Canvas,
    /// Whether a finger has the mouse's part.
    pub is_touch: bool,
    /// Whether the game is a page in a browser, which cannot host, keep replays or quit.
    pub is_page: bool,
    /// The settings as they are now.
    pub settings: &'a Settings,
    /// What was wrong in their file.
    pub problems: &'a [Problem],
    /// What else the title screen should say, such as that Steam is not running.
    pub remark: Option<&'a str>,
    /// The pads that are plugged in, and whose names their buttons go by.
    pub pads: &'a [(u64, Family)],
    /// The player's achievements.
    pub achievements: &'a Achievements,
    /// Steam, if it is running.
    pub steam: Option<SteamFacts<'a>>,
    /// The match, from when it is asked for. A replay has none.
    pub status: Option<&'a Status>,
    /// What is played in it, once that is known.
    pub options: Option<&'a MatchOptions>,
    /// For a menu over one player's pane.
    pub in_match: Option<InMatch<'a>>,
}

/// What Steam says.
#[derive(Clone, Copy)]
pub struct SteamFacts<'a> {
    /// They are only read while [`Menu::lists_friends`](crate::Menu::lists_friends).
    pub friends: &'a [Friend],
    /// Whether there is a lobby to invite them to.
    pub lobby: &'a Lobby,
    /// Whether an invitation can start the game for a friend.
    pub can_launch: bool,
}

/// A match that is under way, as one player has to do with it.
#[derive(Clone, Copy)]
pub struct InMatch<'a> {
    /// How it stands.
    pub state: &'a State,
    /// The seat that the player looks through.
    pub seat: Seat,
    /// Whether that seat is somebody else's, or a replay's.
    pub is_watching: bool,
    /// Whether other machines can be in it.
    pub is_online: bool,
    /// While the player's pad is lost, the button with which any free pad takes its place.
    pub claim: Option<Switch>,
    /// Who works each place at this screen.
    pub pilots: [Pilot; LOCAL_SEATS],
    /// Each line of the event log and its floor, oldest first.
    pub log: &'a [(&'a str, u16)],
}

impl Facts<'_> {
    pub(crate) fn can_invite(&self) -> bool {
        self.steam.is_some_and(|steam| *steam.lobby != Lobby::None)
    }

    /// Whether this machine decides who joins, and when the match begins.
    pub(crate) fn is_coordinator(&self) -> bool {
        let mut machines = self.status.iter().flat_map(|status| &status.machines);
        machines.any(|machine| machine.is_local && machine.is_coordinator)
    }

    pub(crate) fn family_of(&self, pad: u64) -> Option<Family> {
        self.pads.iter().find(|(id, _)| *id == pad).map(|(_, family)| *family)
    }
}
