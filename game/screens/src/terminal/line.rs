//! The line that is being typed, and those typed before it.

const LONGEST_CHARS: usize = 200;
const REMEMBERED_LINES: usize = 100;

/// One change to the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// Puts a letter before the caret.
    Type(char),
    /// Removes the letter before the caret.
    Erase,
    /// Removes the word before the caret.
    EraseWord,
    /// Removes all before the caret.
    EraseLine,
    /// Removes the letter after the caret.
    Delete,
    /// Moves back a letter.
    Left,
    /// Moves on a letter.
    Right,
    /// Moves back a word.
    WordLeft,
    /// Moves on a word.
    WordRight,
    /// Moves to the start.
    Home,
    /// Moves to the end.
    End,
    /// Recalls the line before.
    Older,
    /// Recalls the line after, and at last the one that was being typed.
    Newer,
}

#[derive(Default)]
pub(super) struct Line {
    letters: Vec<char>,
    caret: usize,
    /// Newest first.
    history: Vec<String>,
    /// How many lines back the one that is shown was typed.
    recalled: usize,
    /// What was being typed before any was recalled.
    unfinished: String,
}

impl Line {
    pub fn edit(&mut self, edit: Edit) {
        let (left, right) = (self.caret.saturating_sub(1), self.letters.len().min(self.caret + 1));
        let word_left = self.caret - word_length(self.letters[..self.caret].iter().rev());
        match edit {
            Edit::Type(letter) if letter.is_control() || self.letters.len() == LONGEST_CHARS => {}
            Edit::Type(letter) => {
                self.letters.insert(self.caret, letter);
                self.caret += 1;
            }
            Edit::Erase => self.erase(left, self.caret),
            Edit::EraseWord => self.erase(word_left, self.caret),
            Edit::EraseLine => self.erase(0, self.caret),
            Edit::Delete => self.erase(self.caret, right),
            Edit::Left => self.caret = left,
            Edit::Right => self.caret = right,
            Edit::WordLeft => self.caret = word_left,
            Edit::WordRight => self.caret += word_length(self.letters[self.caret..].iter()),
            Edit::Home => self.caret = 0,
            Edit::End => self.caret = self.letters.len(),
            Edit::Older => self.recall(self.history.len().min(self.recalled + 1)),
            Edit::Newer => self.recall(self.recalled.saturating_sub(1)),
        }
    }

    /// Empties the line. Unless it was blank, remembers it and returns it.
    pub fn submit(&mut self) -> Option<String> {
        let line = self.text().trim().to_owned();
        (self.letters, self.caret, self.recalled) = (Vec::new(), 0, 0);
        if line.is_empty() {
            return None;
        }
        self.history.retain(|old| *old != line);
        self.history.insert(0, line.clone());
        self.history.truncate(REMEMBERED_LINES);
        Some(line)
    }

    pub fn text(&self) -> String {
        self.letters.iter().collect()
    }

    pub fn before_caret(&self) -> String {
        self.letters[..self.caret].iter().collect()
    }

    pub fn after_caret(&self) -> String {
        self.letters[self.caret..].iter().collect()
    }

    fn erase(&mut self, from: usize, to: usize) {
        self.letters.drain(from..to);
        self.caret = from;
    }

    fn recall(&mut self, back: usize) {
        if self.recalled == 0 {
            self.unfinished = self.text();
        }
        if back != self.recalled {
            let line = back.checked_sub(1).map_or(&self.unfinished, |at| &self.history[at]);
            self.letters = line.chars().collect();
            (self.caret, self.recalled) = (self.letters.len(), back);
        }
    }
}

/// How many letters make the next word, with the gap that leads to it.
fn word_length<'a>(letters: impl Iterator<Item = &'a char> + Clone) -> usize {
    let is_gap = |letter: &&char| matches!(letter, ' ' | '.');
    let gap = letters.clone().take_while(is_gap).count();
    gap + letters.skip(gap).take_while(|letter| !is_gap(letter)).count()
}
