//! Every screen, and everything that can be chosen on one.

use gloam_play::Pilot;
use gloam_play::saves::Choice;
use gloam_play::social::steam::{FriendId, LobbyId};
use gloam_settings::{Action, Gear, Group, Switch};
use rollback::MemberId;

use crate::Route;
use crate::party::Dial;

/// Where a menu is. What belongs to one player is about the place that its frame names.
#[derive(Clone, PartialEq, Debug)]
pub enum Screen {
    Title,
    /// The four cards, with [`Self::Terms`] and [`Self::Gathering`] under them.
    Lobby,
    /// One player's card.
    Card,
    /// The game, the run or the map, and the bots.
    Terms,
    /// The address and the other machines.
    Gathering,
    /// Making, deleting and setting up a profile.
    Profile,
    Heroes,
    /// Spelling a new profile's name.
    Naming,
    /// Saying where to join.
    Address,
    /// Steam friends who have a match open.
    Games,
    /// Between asking for a match and playing it.
    Waiting,
    Invite,
    Achievements,
    Replays,
    /// The one at this place on the shelf.
    Replay(usize),
    WhatsNew,
    Options(Group),
    /// Waiting for the switch to move an action to.
    Rebinding(Action, Gear),
    /// The saves and the settings that cannot be read.
    Damaged,
    Confirm(Peril),
    /// Why there is no match.
    Trouble(String),
    /// The menu within a match.
    Match,
    /// Adding and removing this screen's players and companions.
    Company,
    /// Choosing a profile and a hero within a match.
    Entering,
    Autoplay,
    /// The other machines in a match.
    Friends,
    Log,
    /// With `has_letters`, it can be worked without a keyboard.
    Chat {
        has_letters: bool,
    },
}

/// What is asked about before it is done.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Peril {
    /// Deleting the one at this place on the shelf.
    Run(usize),
    Replay(usize),
    Hero,
    Profile,
    Reset(Group),
    Leave,
    Remove(MemberId),
}

/// A value that left and right step through.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Knob {
    Party(Dial),
    /// A row of the machine's settings, by its id.
    Machine(&'static str),
    /// A row of a player's.
    Player(&'static str),
    /// Whose options are shown.
    Whose,
    Lock,
}

/// Something that was chosen.
#[derive(Clone, PartialEq, Debug)]
pub enum Order {
    Show(Screen),
    /// Chooses a hero for a free place, within a match.
    AddPlayer(usize),
    /// Swaps the screen for its neighbour.
    Tab(Group),
    Back,
    Turn(Knob, isize),
    /// To a share of the way along, from 0 to 1.
    Slide(Knob, f32),
    Edit(Edit),
    Party(PartyOrder),
    Match(MatchOrder),
    Bind(Action, Switch),
    /// Does what was asked about.
    Dare(Peril),
    CreateProfile,
    PickHero(Choice),
    /// Brings back the backup of the damaged save at this place on the shelf.
    Restore(usize),
    Watch(usize),
    Invite(Option<FriendId>),
    Copy,
    Paste,
    Quit,
}

/// A change to the words that are being typed.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Edit {
    Type(char),
    /// A letter on the screen, whose case follows [`Self::Shift`].
    Spell(char),
    Shift,
    Erase,
    Clear,
    /// Moves the caret.
    Move(isize),
}

/// What is chosen on the way into a match.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum PartyOrder {
    Open(Route),
    Continue,
    /// Opens the way to join with the address of the match that the game died in.
    Rejoin,
    /// The device takes the card at this place, or the next free one.
    Join(usize),
    Unseat(usize),
    ToggleReady,
    Launch,
    JoinLobby(LobbyId),
    Begin,
}

/// What is chosen within one.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum MatchOrder {
    Resume,
    Pause(bool),
    /// Brings in the hero that was chosen.
    Enter,
    AddCompanion(usize),
    /// Gives up the hero for the Dungeon Master's chair.
    Preside,
    ChangeView,
    SwitchTeam,
    Hand(Pilot),
    GiveUpSeat(usize),
    Say,
    Leave,
}

impl Screen {
    /// Whether it opens inside a player's card, and so gets in nobody's way.
    pub fn fits_card(&self) -> bool {
        use Peril::{Hero, Profile};
        matches!(self, Self::Profile | Self::Heroes | Self::Naming | Self::Confirm(Hero | Profile))
    }
}

impl From<Screen> for Order {
    fn from(screen: Screen) -> Self {
        Self::Show(screen)
    }
}

impl From<Peril> for Order {
    fn from(peril: Peril) -> Self {
        Self::Show(Screen::Confirm(peril))
    }
}

impl From<PartyOrder> for Order {
    fn from(order: PartyOrder) -> Self {
        Self::Party(order)
    }
}

impl From<MatchOrder> for Order {
    fn from(order: MatchOrder) -> Self {
        Self::Match(order)
    }
}

impl From<Edit> for Order {
    fn from(edit: Edit) -> Self {
        Self::Edit(edit)
    }
}

impl From<Dial> for Knob {
    fn from(dial: Dial) -> Self {
        Self::Party(dial)
    }
}
