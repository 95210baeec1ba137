//! What a menu shows, as plain data. A page is drawn again whenever it differs.

use bevy::prelude::{Color, default};
use gloam_play::{
    Pilot,
    social::steam::{FriendId, LobbyId},
};
use rollback::MemberId;

use crate::{
    controls::{Action, Gear, Switch},
    session::{Route, sentence},
    ui::{Emblem, legible, palette},
};

/// One screenful of a menu.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Page {
    /// With none, the wordmark stands in its place.
    pub heading: Option<String>,
    pub rows: Vec<Row>,
    /// What is said under the rows while the choice with that order has the focus.
    pub footnotes: Vec<(Order, String)>,
    /// What Escape or the pad's back button does.
    pub back: Option<Order>,
    /// What it takes besides the presses that every page does.
    pub listening: Option<Listening>,
}

/// Presses that a page takes as they are.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Listening {
    Letters,
    /// Any button of one kind of device.
    Switch(Gear),
}

/// One line of a [`Page`].
#[derive(Clone, PartialEq, Debug)]
pub enum Row {
    /// Words that cannot be chosen.
    Note(String, Color),
    /// Words in a corner of the pane, which move no other row.
    Aside(String),
    /// A button and what it does.
    Button(String, Order),
    /// A named value that left and right step through. Choosing it steps too, unless it `opens` more.
    Dial { name: String, value: String, order: Order, opens: Option<Order> },
    /// A row of a keyboard for pads. The menu's dial says which letter has the focus.
    Letters(&'static str),
    /// A box to type in, and what Enter does there.
    Field(Order),
    /// A line of the page's list, which scrolls.
    Entry(Entry),
}

/// One line of a list.
#[derive(Clone, PartialEq, Debug)]
pub struct Entry {
    pub icon: Option<Emblem>,
    pub name: String,
    /// Smaller words under the name.
    pub detail: Option<String>,
    /// The words at the far end, and their colour.
    pub state: (String, Color),
    pub is_dim: bool,
    pub order: Order,
}

/// Everything that can be chosen in a menu.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Order {
    ShowTitle,
    ShowParty(Route),
    ShowAddress,
    ShowGames,
    ShowLobby,
    ShowInvite,
    ShowAchievements,
    ShowLog,
    OpenOverlay,
    Invite(FriendId),
    JoinLobby(LobbyId),
    ShowRun,
    ShowContest,
    ShowDamaged,
    /// Each of these is for one place at this screen.
    ShowSeat(usize),
    ShowHeroes(usize),
    ShowNaming(usize),
    ShowControls(usize, Gear),
    Muster(Muster),
    Confirm(Doomed),
    Type(char),
    Erase,
    /// Waits for the switch to move an action to.
    Rebind(Action),
    Bind(Switch),
    StopListening,
    Launch(Route),
    CopyAddress,
    PasteAddress,
    Begin,
    ShowMatch,
    ShowCompany,
    ShowAutoplay,
    ShowFriends,
    /// Turns the screen's own dial, which has this many places.
    Turn(usize),
    /// Brings the hero chosen for a place into the match.
    Enter(usize),
    AddCompanion,
    /// Gives up the hero at a place for the Dungeon Master's chair.
    Preside(usize),
    /// These two are for the menu's own player.
    ChangeView,
    SwitchTeam,
    Hand(usize, Pilot),
    GiveUpSeat(usize),
    Lock(bool),
    Remove(MemberId),
    Say,
    Resume,
    Leave,
    Quit,
    /// An entry that is only there to be read.
    Nothing,
}

/// A change to the party that is being put together, or to the saves behind it.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Muster {
    CountPlayers,
    CountCompanions,
    TurnProfile(usize),
    CreateProfile(usize),
    TurnHero(usize),
    /// For a place at this screen, the hero at a place among those offered.
    PickHero(usize, usize),
    ResetControls(usize, Gear),
    TurnRun,
    TurnTier,
    TurnLayout,
    TurnMode,
    TurnMap,
    TurnTeams,
    TurnMaster,
    TurnMasterSkill,
    Delete(Doomed),
    /// Brings back the backup of the damaged save at this place on the shelf.
    Restore(usize),
}

/// Something saved that is about to be deleted.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Doomed {
    /// The one at this place on the shelf.
    Run(usize),
    /// The one chosen for this place at the screen.
    Hero(usize),
    Profile(usize),
}

impl From<Muster> for Order {
    fn from(muster: Muster) -> Self {
        Self::Muster(muster)
    }
}

impl Doomed {
    /// The order that leads back to it.
    pub fn shown_by(self) -> Order {
        match self {
            Self::Run(_) => Order::ShowRun,
            Self::Hero(index) | Self::Profile(index) => Order::ShowSeat(index),
        }
    }
}

impl Entry {
    /// A name alone.
    pub fn new(name: String, order: Order) -> Self {
        Self { icon: None, name, detail: None, state: default(), is_dim: false, order }
    }
}

impl Row {
    pub fn note(text: impl Into<String>, color: Color) -> Self {
        Self::Note(text.into(), color)
    }

    pub fn button(label: &str, order: Order) -> Self {
        Self::Button(label.into(), order)
    }

    pub fn dial(name: impl Into<String>, value: impl ToString, order: Order) -> Self {
        Self::Dial { name: name.into(), value: value.to_string(), order, opens: None }
    }

    /// The same dial, with an order for when it is chosen.
    pub fn opening(mut self, order: Order) -> Self {
        if let Self::Dial { opens, .. } = &mut self {
            *opens = Some(order);
        }
        self
    }

    /// What went wrong, from a message that was written for a terminal.
    pub fn trouble(reason: &str) -> Self {
        Self::Note(sentence(&legible(reason)), palette::ALARM)
    }

    /// What choosing this row does, if it can be chosen.
    pub fn order(&self) -> Option<Order> {
        match self {
            Self::Note(..) | Self::Aside(_) => None,
            Self::Letters(_) => Some(Order::Nothing),
            Self::Entry(Entry { order, .. })
            | Self::Button(_, order)
            | Self::Dial { order, .. }
            | Self::Field(order) => Some(*order),
        }
    }
}

impl Page {
    /// Adds a row with a footnote.
    pub fn explained(&mut self, row: Row, footnote: impl Into<String>) {
        self.footnotes.extend(row.order().map(|order| (order, footnote.into())));
        self.rows.push(row);
    }

    /// The rows that can be chosen, in order. A menu's focus counts along these.
    pub fn choices(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.order().is_some())
    }
}
