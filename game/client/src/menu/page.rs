//! What a menu shows, as plain data. A page is drawn again whenever it differs.

use bevy::prelude::{Color, Handle, Image, default};
use gloam_play::social::steam::{FriendId, LobbyId};
use gloam_sim::ClassKind;
use rollback::MemberId;

use crate::session::Route;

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
    /// A named value that left and right step through.
    Dial { name: String, value: String, order: Order },
    /// A box to type in, and what Enter does there.
    Field(Order),
    /// A line of the page's list, which scrolls.
    Entry(Entry),
    /// The list of controls, for a pad or else for the keyboard and mouse.
    Controls { on_pad: bool },
}

/// One line of a list.
#[derive(Clone, PartialEq, Debug)]
pub struct Entry {
    pub icon: Option<Handle<Image>>,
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
    CountPlayers,
    PickLayout,
    PickClass(usize),
    Launch(Route),
    CopyAddress,
    PasteAddress,
    Begin,
    ShowMatch,
    ShowNewcomer,
    ShowFriends,
    /// Turns the screen's own dial, which has this many places.
    Turn(usize),
    AddPlayer(ClassKind),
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

    /// What choosing this row does, if it can be chosen.
    pub fn order(&self) -> Option<Order> {
        match self {
            Self::Note(..) | Self::Aside(_) | Self::Controls { .. } => None,
            Self::Entry(Entry { order, .. })
            | Self::Button(_, order)
            | Self::Dial { order, .. }
            | Self::Field(order) => Some(*order),
        }
    }
}

impl Page {
    /// The rows that can be chosen, in order. A menu's focus counts along these.
    pub fn choices(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(|row| row.order().is_some())
    }
}
