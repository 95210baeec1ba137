//! Pieces of a line that know where they are, so that every error can say.

use std::fmt;
use std::ops::RangeInclusive;

use gloam_sim::{Fx, Side};

use super::{Result, SheetError};

/// A character of a sheet. Both numbers count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Its line.
    pub line: usize,
    /// How many characters along that line it is.
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "line {}, column {}", self.line, self.column)
    }
}

impl Place {
    pub(super) fn error(self, problem: impl Into<String>) -> SheetError {
        SheetError { place: Some(self), ..SheetError::whole(problem) }
    }
}

/// Some of a line, with no spaces at either end.
#[derive(Clone, Copy)]
pub(super) struct Phrase<'a> {
    pub text: &'a str,
    pub place: Place,
}

impl<'a> Phrase<'a> {
    /// `text`, which starts at `place`, trimmed.
    pub fn new(text: &'a str, Place { line, column }: Place) -> Self {
        let indent = text.chars().take_while(|mark| mark.is_whitespace()).count();
        Self { text: text.trim(), place: Place { line, column: column + indent } }
    }

    /// What comes before and after the first divider. Without one, all comes before.
    pub fn split(self, is_divider: impl Fn(char) -> bool) -> (Self, Self) {
        let (before, after) = self.text.split_once(is_divider).unwrap_or((self.text, ""));
        let column = self.place.column + before.chars().count() + 1;
        (Self::new(before, self.place), Self::new(after, Place { column, ..self.place }))
    }

    /// Each part between commas, as its first word and the rest.
    pub fn clauses(mut self) -> impl Iterator<Item = (Self, Self)> {
        std::iter::from_fn(move || {
            let (clause, rest) = (!self.text.is_empty()).then(|| self.split(|mark| mark == ','))?;
            self = rest;
            Some(clause.split(char::is_whitespace))
        })
    }

    /// The position of this word among `words`, whatever its case.
    pub fn position_among<'b>(
        self,
        what: &str,
        words: impl Iterator<Item = &'b str> + Clone,
    ) -> Result<usize> {
        let found = words.clone().position(|word| word.eq_ignore_ascii_case(self.text));
        found.ok_or_else(|| {
            self.expected(&format!("{what} ({})", words.collect::<Vec<_>>().join(", ")))
        })
    }

    /// The value that this word names.
    pub fn one_of<T: Copy>(self, what: &str, choices: &[(&str, T)]) -> Result<T> {
        Ok(choices[self.position_among(what, choices.iter().map(|choice| choice.0))?].1)
    }

    pub fn side(self) -> Result<Side> {
        use Side::{East, North, South, West};
        self.one_of(
            "a direction",
            &[("north", North), ("east", East), ("south", South), ("west", West)],
        )
    }

    pub fn metres(self, range: RangeInclusive<i32>) -> Result<Fx> {
        let (least, most) = (*range.start(), *range.end());
        let metres =
            self.text.parse().ok().filter(|&metres: &Fx| metres >= least && metres <= most);
        metres.ok_or_else(|| self.expected(&format!("a number of metres from {least} to {most}")))
    }

    /// The one character that this is.
    pub fn mark(self) -> Result<char> {
        self.text.parse().map_err(|_| self.expected("one character"))
    }

    /// A name for people to read.
    pub fn name(self) -> Result<String> {
        self.made_of("a name", 40, |mark| !mark.is_control())
    }

    /// A line for people to read.
    pub fn sentence(self) -> Result<String> {
        self.made_of("a line", 120, |mark| !mark.is_control())
    }

    /// A name for files and the command line.
    pub fn id(self) -> Result<String> {
        self.made_of("an id in a-z, 0-9 and _", 40, |it| matches!(it, 'a'..='z' | '0'..='9' | '_'))
    }

    fn made_of(self, what: &str, most_chars: usize, suits: fn(char) -> bool) -> Result<String> {
        let fits = (1..=most_chars).contains(&self.text.chars().count());
        let text = (fits && self.text.chars().all(suits)).then(|| self.text.to_owned());
        text.ok_or_else(|| self.expected(&format!("{what} of 1 to {most_chars} characters")))
    }

    /// Refuses anything at all.
    pub fn nothing(self) -> Result<()> {
        if self.text.is_empty() { Ok(()) } else { Err(self.expected("nothing more")) }
    }

    fn expected(self, what: &str) -> SheetError {
        let start: String = self.text.chars().take(30).collect();
        let found = if start.is_empty() { "nothing".to_owned() } else { format!("`{start}`") };
        self.place.error(format!("expected {what}, but found {found}"))
    }
}
