//! Checking one row's fields, and turning designers' units into the rules' own.

use std::fmt::Display;
use std::ops::RangeInclusive;

use gloam_sim::{Angle, Fx, TICKS_PER_SECOND};

use crate::Fault;
use crate::table::{Catalogue, Table};

const MAX_ID_BYTES: usize = 40;
const MAX_TEXT_CHARS: usize = 120;
const MAX_PROSE_CHARS: usize = 600;
/// The ids of a table with no more rows than this are listed when a row names none of them.
const MOST_LISTED: usize = 40;

/// The checks of a row of the rules' tables.
pub(crate) type Fields<'a, 'tables> = Checks<'a, &'tables Catalogue>;

/// The checks of one row. A wrong value is reported and replaced, so that checking can go on.
pub(crate) struct Checks<'a, Names> {
    pub file: &'a str,
    pub row: String,
    /// What the row may name.
    pub catalogue: Names,
    pub faults: &'a mut Vec<Fault>,
}

impl<Names> Checks<'_, Names> {
    /// Reports a field, or the whole row if `field` is empty.
    pub fn refuse(&mut self, field: &str, problem: impl Display) {
        self.faults.push(Fault {
            row: Some(self.row.clone()),
            field: (!field.is_empty()).then(|| field.to_owned()),
            ..Fault::in_file(self.file.to_owned(), problem.to_string())
        });
    }

    pub fn id<'a>(&mut self, id: &str, mut earlier: impl Iterator<Item = &'a str>) {
        let is_plain = id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
        if !is_plain || !(1..=MAX_ID_BYTES).contains(&id.len()) {
            self.refuse("id", format!("must be 1 to {MAX_ID_BYTES} of a-z, 0-9 and _"));
        } else if let Some(first) = earlier.position(|other| other == id) {
            self.refuse("id", format!("row {} has the same id", first + 1));
        }
    }

    /// A line for players to read, without the spaces around it.
    pub fn text(&mut self, field: &str, text: &str) -> String {
        self.line(field, text, MAX_TEXT_CHARS)
    }

    /// A paragraph for players to read.
    pub fn prose(&mut self, field: &str, text: &str) -> String {
        self.line(field, text, MAX_PROSE_CHARS)
    }

    fn line(&mut self, field: &str, text: &str, most_chars: usize) -> String {
        let text = text.trim();
        if !(1..=most_chars).contains(&text.chars().count()) {
            self.refuse(field, format!("must be 1 to {most_chars} characters"));
        } else if text.contains(char::is_control) {
            self.refuse(field, "must be one line, with no tabs or control characters");
        }
        text.to_owned()
    }

    /// The position of the row that `id` names. A table that could not be read is not blamed twice.
    pub fn reference(&mut self, field: &str, id: &str, table: &Table) -> u16 {
        let found = table.ids().position(|other| other == id);
        if found.is_none() && table.ids().len() > 0 {
            let known = match table.ids().len() {
                ..=MOST_LISTED => format!(", only {}", table.ids().collect::<Vec<_>>().join(", ")),
                _ => String::new(),
            };
            self.refuse(field, format!("{} has no `{id}`{known}", table.file));
        }
        found.unwrap_or(0) as u16
    }

    /// A whole number. JSON does not tell `3` from `3.0`, so neither does this.
    pub fn whole<T>(&mut self, field: &str, value: f64, range: RangeInclusive<T>) -> T
    where
        T: Copy + Into<f64> + TryFrom<i64>,
    {
        if value.fract() != 0.0 {
            self.refuse(field, format!("must be a whole number, not {value}"));
            return *range.start();
        }
        let value = self.within(field, value, (*range.start()).into()..=(*range.end()).into(), "");
        T::try_from(value as i64).unwrap_or(*range.start())
    }

    pub fn metres(&mut self, field: &str, value: f64, range: RangeInclusive<f64>) -> Fx {
        // Rounded down like the rules' own limits, so that a value at a limit stays within it.
        Fx::from_bits((self.within(field, value, range, " metres") * 65_536.0) as i32)
    }

    /// Metres a second, as metres a tick.
    pub fn speed(&mut self, field: &str, value: f64, range: RangeInclusive<f64>) -> Fx {
        let speed = self.within(field, value, range, " metres a second");
        Fx::from_num(speed / f64::from(TICKS_PER_SECOND))
    }

    /// Seconds, as the nearest number of ticks.
    pub fn ticks(&mut self, field: &str, value: f64, range: RangeInclusive<f64>) -> u16 {
        (self.within(field, value, range, " seconds") * f64::from(TICKS_PER_SECOND)).round() as u16
    }

    pub fn angle(&mut self, field: &str, value: f64, range: RangeInclusive<f64>) -> Angle {
        Angle((self.within(field, value, range, " degrees") / 360.0 * 65_536.0).round() as u16)
    }

    /// Red, green and blue, written as `#c08040`.
    pub fn colour(&mut self, field: &str, text: &str) -> [u8; 3] {
        let is_hex =
            |digits: &&str| digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let number =
            text.strip_prefix('#').filter(is_hex).and_then(|it| u32::from_str_radix(it, 16).ok());
        if number.is_none() {
            self.refuse(field, format!("must be a colour such as #c08040, not `{text}`"));
        }
        let [_, red, green, blue] = number.unwrap_or(0).to_be_bytes();
        [red, green, blue]
    }

    fn within(&mut self, field: &str, value: f64, range: RangeInclusive<f64>, unit: &str) -> f64 {
        let (least, most) = (*range.start(), *range.end());
        if !range.contains(&value) {
            self.refuse(field, format!("must be from {least} to {most}{unit}, not {value}"));
        }
        value.clamp(least, most)
    }
}
