//! The developer's console.
//!
//! It can change the settings, and read a match. All else that a command does is a [`Request`],
//! which the window carries out as it would a key press, so the state changes only through inputs.

mod commands;
mod completion;
mod drawing;
mod inspection;
mod line;
mod variables;

use std::collections::VecDeque;

use gloam_settings::Settings;

use self::line::Line;
pub use self::{commands::manual, inspection::Glimpse, line::Edit};

/// How many entries the scrollback keeps.
const REMEMBERED_ENTRIES: usize = 500;

/// A line being typed, under what has been printed.
pub struct Terminal {
    line: Line,
    entries: VecDeque<Entry>,
    /// How many of the newest entries are scrolled out of sight.
    scrolled: usize,
}

/// One thing done at the keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    /// Changes the line.
    Edit(Edit),
    /// Finishes the word before the caret, or lists the ways to.
    Complete,
    /// Moves toward older entries by so many, or toward newer ones.
    Scroll(isize),
    /// Runs the line.
    Enter,
}

/// What a command asks of the window.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Saves a picture of the screen.
    Screenshot,
    /// Hides the HUD, or shows it again.
    Hud,
    /// Frees the camera, or puts it back.
    Camera,
    /// Asks for a pause, or for its end.
    Pause,
    /// Sends a line of chat.
    Say(String),
    /// Hands the hero in a place at this screen to autoplay, or takes it back.
    Autoplay(usize),
    /// Leaves the game.
    Quit,
}

/// All that commands can get at.
pub struct Reach<'a> {
    /// Their `places` are those of whoever sits in each.
    pub settings: &'a mut Settings,
    /// The match, if there is one.
    pub glimpse: Option<Glimpse<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Typed,
    Told,
    Refused,
}

/// Some words, with a name in a column before them unless that is empty.
struct Entry {
    tone: Tone,
    name: String,
    words: String,
}

impl Entry {
    fn plain(tone: Tone, words: impl Into<String>) -> Self {
        Self { tone, name: String::new(), words: words.into() }
    }

    fn named(name: impl Into<String>, words: impl Into<String>) -> Self {
        Self { tone: Tone::Told, name: name.into(), words: words.into() }
    }
}

impl Default for Terminal {
    fn default() -> Self {
        let greeting =
            Entry::plain(Tone::Told, "Type help for the commands, or list for the settings.");
        Self { line: Line::default(), entries: [greeting].into(), scrolled: 0 }
    }
}

impl Terminal {
    /// Takes one press.
    pub fn press(&mut self, press: Press, reach: &mut Reach) -> Option<Request> {
        match press {
            Press::Edit(edit) => self.line.edit(edit),
            Press::Complete => self.complete(reach),
            Press::Scroll(entries) => {
                let most = self.entries.len().saturating_sub(1);
                self.scrolled = self.scrolled.saturating_add_signed(entries).min(most);
            }
            Press::Enter => return self.enter(reach),
        }
        None
    }

    /// Prints something that the window has to say.
    pub fn tell(&mut self, words: &str) {
        self.print([Entry::plain(Tone::Told, words)]);
    }

    /// Prints something that went wrong.
    pub fn warn(&mut self, words: &str) {
        self.print([Entry::plain(Tone::Refused, words)]);
    }

    /// What is being typed.
    pub fn line(&self) -> String {
        self.line.text()
    }

    /// All that has been printed, oldest first.
    pub fn scrollback(&self) -> impl Iterator<Item = String> {
        self.entries.iter().map(|it| format!("{} {}", it.name, it.words).trim().to_owned())
    }

    fn enter(&mut self, reach: &mut Reach) -> Option<Request> {
        let line = self.line.submit()?;
        self.print([Entry::plain(Tone::Typed, format!("> {line}"))]);
        match commands::run(&line, reach) {
            Ok(commands::Answer::Print(entries)) => self.print(entries),
            Ok(commands::Answer::Clear) => self.entries.clear(),
            Ok(commands::Answer::Ask(request)) => return Some(request),
            Err(refusal) => self.warn(&refusal),
        }
        None
    }

    fn complete(&mut self, reach: &Reach) {
        let before = self.line.before_caret();
        let completion = completion::complete(&before, reach);
        if completion.addition.is_empty() && completion.choices.len() > 1 {
            self.print([Entry::plain(Tone::Typed, format!("> {before}"))]);
            self.tell(&completion.listed());
        }
        completion.addition.chars().for_each(|letter| self.line.edit(Edit::Type(letter)));
    }

    fn print(&mut self, entries: impl IntoIterator<Item = Entry>) {
        self.entries.extend(entries);
        self.entries.drain(..self.entries.len().saturating_sub(REMEMBERED_ENTRIES));
        self.scrolled = 0;
    }
}
