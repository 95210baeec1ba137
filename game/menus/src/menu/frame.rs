//! One screen's own state, and which of them a device works.

use gloam_play::Saying;
use rollback::limits::ADDRESS_BYTES;

use super::Menu;
use crate::order::{Edit, Screen};
use crate::{Choices, Device};

/// The most letters in a profile's name that a card and the HUD can show.
const NAME_LETTERS: usize = 14;

/// A part of the page with a focus of its own.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Panel {
    /// All of it, anywhere but in the lobby.
    Main,
    Card(usize),
    Terms,
    Gathering,
}

/// A screen that is open.
#[derive(Clone)]
pub struct Frame {
    pub screen: Screen,
    /// The place at this screen that it is about.
    pub place: usize,
    /// Whether it was opened from that place's card, so that other cards' devices leave it alone.
    pub is_private: bool,
    /// Counts along the rows that can have it.
    pub focus: usize,
    /// Which of a row of small buttons has the focus.
    pub column: usize,
    /// How many lines are above those in view.
    pub scroll: usize,
    /// Whether it was scrolled by hand, and so does not follow the focus.
    pub is_adrift: bool,
    pub letters: Vec<char>,
    pub caret: usize,
    pub is_shifted: bool,
    /// Why the last choice came to nothing.
    pub complaint: Option<String>,
}

impl Frame {
    pub fn new(screen: Screen, place: usize) -> Self {
        Self {
            is_shifted: screen == Screen::Naming,
            screen,
            place,
            is_private: false,
            focus: 0,
            column: 0,
            scroll: 0,
            is_adrift: false,
            letters: Vec::new(),
            caret: 0,
            complaint: None,
        }
    }

    pub fn typed(&self) -> String {
        self.letters.iter().collect()
    }

    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Type(letter) => {
                self.insert(letter);
                // So that the Enter which follows is the field's.
                (self.focus, self.is_adrift) = (0, false);
            }
            Edit::Spell(letter) if self.is_shifted => self.insert(letter.to_ascii_uppercase()),
            Edit::Spell(letter) => self.insert(letter),
            Edit::Shift => return self.is_shifted ^= true,
            Edit::Erase if self.caret == 0 => {}
            Edit::Erase => {
                self.caret -= 1;
                self.letters.remove(self.caret);
            }
            Edit::Clear => (self.letters, self.caret) = (Vec::new(), 0),
            Edit::Move(step) => {
                self.caret = self.caret.saturating_add_signed(step).min(self.letters.len());
            }
        }
        // Each word of a name starts with a capital, without the asking.
        if self.screen == Screen::Naming {
            self.is_shifted = self.letters[..self.caret].last().is_none_or(|it| *it == ' ');
        }
    }

    /// An address takes the place of the one before, and other words go in at the caret.
    pub fn paste(&mut self, words: &str) {
        if self.screen == Screen::Address {
            self.edit(Edit::Clear);
        }
        let words = words.trim_start_matches('\u{feff}').trim();
        let on_one_line = words.chars().map(|it| if it == '\n' { ' ' } else { it });
        on_one_line.take(self.most_letters()).for_each(|letter| self.edit(Edit::Type(letter)));
    }

    fn insert(&mut self, letter: char) {
        if self.letters.len() < self.most_letters() && !letter.is_control() {
            self.letters.insert(self.caret, letter);
            self.caret += 1;
        }
    }

    fn most_letters(&self) -> usize {
        match self.screen {
            Screen::Naming => NAME_LETTERS,
            Screen::Address => ADDRESS_BYTES,
            Screen::Chat { .. } => Saying::CHAT_CHARS,
            _ => 0,
        }
    }
}

impl Menu {
    pub(crate) fn top(&self) -> &Frame {
        self.frame(Panel::Main)
    }

    pub(crate) fn frame(&self, panel: Panel) -> &Frame {
        let stack = match panel {
            Panel::Main => &self.stack,
            Panel::Card(place) => &self.lobby.cards[place].stack,
            Panel::Terms => return &self.lobby.terms,
            Panel::Gathering => return &self.lobby.gathering,
        };
        stack.last().expect("a stack is never empty")
    }

    pub(super) fn frame_mut(&mut self, panel: Panel) -> &mut Frame {
        match panel {
            Panel::Terms => &mut self.lobby.terms,
            Panel::Gathering => &mut self.lobby.gathering,
            _ => self.stack_mut(panel).last_mut().expect("a stack is never empty"),
        }
    }

    /// The screens that led to a panel's own.
    pub(super) fn stack_mut(&mut self, panel: Panel) -> &mut Vec<Frame> {
        match panel {
            Panel::Card(place) => &mut self.lobby.cards[place].stack,
            _ => &mut self.stack,
        }
    }

    /// The place at this screen that a panel is about.
    pub(crate) fn place_in(&self, panel: Panel) -> usize {
        if let Panel::Card(place) = panel { place } else { self.frame(panel).place }
    }

    /// The panel that a device works. In the lobby, one that has not joined works none.
    pub(crate) fn panel_of(&self, device: Device, choices: &Choices) -> Option<Panel> {
        let (top, place) = (self.top(), choices.place_of(device));
        if top.screen != Screen::Lobby {
            let is_shut_out = top.is_private && place.is_some_and(|place| place != top.place);
            return (!is_shut_out).then_some(Panel::Main);
        }
        let below = self.lobby.leader_in.filter(|_| place == choices.leader());
        place.map(|place| below.unwrap_or(Panel::Card(place)))
    }
}
