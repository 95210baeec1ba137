//! What a menu asks of the window, and what the window answers.

use std::path::PathBuf;

use gloam_art::Effect;
use gloam_play::social::steam::FriendId;
use gloam_play::{Pilot, Seating};
use gloam_settings::Settings;
use rollback::MemberId;

/// Something for the window to do. A number is a place at this screen.
#[derive(Clone)]
pub enum Request {
    /// Play a sound.
    Chime(Effect),
    /// Start the match that the [`Choices`](crate::Choices) describe, with these seats.
    Launch(Vec<Seating>),
    /// Give a place a hero, or with none give its seat up.
    Seat(usize, Option<Seating>),
    /// Tell the other machines whether a place is ready.
    Ready(usize, bool),
    /// End the lobby, and begin the match.
    Begin,
    /// Leave the match or the replay.
    Leave,
    /// Close this menu, which is over a match.
    Close,
    /// Ask the other machines for a pause, or withdraw that.
    Pause(bool),
    /// Hand a place's hero to a bot, or take it back.
    Pilot(usize, Pilot),
    /// Change this menu's pane between overhead and first person.
    ChangeView,
    /// Ask for this menu's player to change sides.
    SwitchTeam,
    /// Keep newcomers out, or let them in.
    Lock(bool),
    /// Remove a machine from the match.
    Remove(MemberId),
    /// Say a line to everyone.
    Say(String),
    /// Invite a Steam friend, or with none open Steam's overlay.
    Invite(Option<FriendId>),
    /// Put words on the clipboard.
    Copy(String),
    /// Read the clipboard.
    Paste,
    /// Watch a replay.
    Watch(PathBuf),
    /// Use these settings from now on.
    Configure(Box<Settings>),
    /// End the program.
    Quit,
}

/// What the window has to tell a menu: mostly, how a [`Request`] has turned out.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Reply {
    /// It could not be done, for this reason.
    Failed(String),
    /// The words are on the clipboard.
    Copied,
    /// The clipboard held these.
    Pasted(String),
    /// This friend has been sent an invitation.
    Invited(FriendId),
    /// The match is over or never began, and why if that was not meant.
    Ended(Option<String>),
    /// The player has accepted a Steam invitation to this address, or has opened it as a link.
    /// Any match has been left for it.
    Accepted(String),
}
