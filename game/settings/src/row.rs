//! One setting, as menus, the console and the file see it.

use crate::{Kind, Problem, Value};

/// Any row can be set to this, which resets it.
pub(crate) const DEFAULT: &str = "default";

/// A struct whose fields are rows: [`Settings`](crate::Settings) or [`Player`](crate::Player).
pub trait Table: Clone + Default + 'static {
    /// Every row, in the order that menus list them.
    fn rows() -> &'static [Row<Self>];

    /// The row with an id.
    fn row(id: &str) -> Option<&'static Row<Self>> {
        Self::rows().iter().find(|row| row.id == id)
    }

    /// The rows of one page of the options.
    fn rows_of(group: Group) -> impl Iterator<Item = &'static Row<Self>> {
        Self::rows().iter().filter(move |row| row.group == group)
    }

    /// Puts one page of the options back as it came.
    fn reset_group(&mut self, group: Group) {
        Self::rows_of(group).for_each(|row| row.reset(self));
    }

    /// Brings other rows into line with one that has been set.
    fn follow(&mut self, _row: &Row<Self>) {}

    /// What a menu shows for a row, where its value does not say it all.
    fn caption(&self, _row: &Row<Self>) -> Option<String> {
        None
    }
}

/// A page of the options.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Group {
    /// The window and the view.
    Display,
    /// The preset, and then the rows that it sets.
    Quality,
    /// Volumes.
    Sound,
    /// Comfort and legibility.
    Access,
    /// What the game keeps for itself. No menu lists it.
    Remembered,
    /// How one player's mouse and sticks respond.
    Aim,
    /// One player's keys and mouse buttons.
    Keyboard,
    /// One player's pad buttons.
    Gamepad,
}

impl Group {
    /// The pages of [`Settings`](crate::Settings).
    pub const MACHINE: [Self; 4] = [Self::Display, Self::Quality, Self::Sound, Self::Access];
    /// The pages of a [`Player`](crate::Player).
    pub const PLAYER: [Self; 3] = [Self::Aim, Self::Keyboard, Self::Gamepad];

    /// Its heading.
    pub fn label(self) -> &'static str {
        ["Display", "Quality", "Sound", "Access", "Remembered", "Aim", "Keyboard", "Gamepad"]
            [self as usize]
    }
}

/// One setting of a [`Table`].
#[derive(Clone, Debug)]
pub struct Row<Of> {
    /// Its name in the file and the console.
    pub id: &'static str,
    /// Its name in a menu.
    pub label: &'static str,
    /// One line on what it does.
    pub help: &'static str,
    /// Its page of the options.
    pub group: Group,
    /// What it holds.
    pub kind: Kind,
    pub(crate) default: fn(&Of, Kind) -> Value,
    pub(crate) read: fn(&Of, Kind) -> Value,
    pub(crate) write: fn(&mut Of, Kind, Value),
}

impl<Of: Table> Row<Of> {
    /// What it is set to.
    pub fn get(&self, table: &Of) -> Value {
        (self.read)(table, self.kind)
    }

    /// Its value as it is typed and stored: `80`, `on`, `KeyE`.
    pub fn text(&self, table: &Of) -> String {
        self.kind.text(&self.get(table))
    }

    /// Its value as a menu shows it: `80%`, `On`, `Custom`.
    pub fn show(&self, table: &Of) -> String {
        table.caption(self).unwrap_or_else(|| self.kind.show(&self.get(table)))
    }

    /// The [`text`](Self::text) that a reset would give. A preset decides it for the rows it sets.
    pub fn default_text(&self, table: &Of) -> String {
        self.kind.text(&(self.default)(table, self.kind))
    }

    /// Whether it holds its default.
    pub fn is_default(&self, table: &Of) -> bool {
        self.get(table) == (self.default)(table, self.kind)
    }

    /// Sets it from text, or changes nothing.
    pub fn set(&self, table: &mut Of, text: &str) -> Result<(), Problem> {
        let value = self.parse(table, text)?;
        if let Some(switch) = value.switch().filter(|switch| switch.is_reserved()) {
            return Err(Problem::Reserved { name: self.id.into(), switch: switch.id() });
        }
        self.put(table, value);
        Ok(())
    }

    /// Moves it one stop to the right (1) or the left (-1). Named values go round.
    pub fn step(&self, table: &mut Of, way: i32) {
        if let Some(value) = self.kind.beside(&self.get(table), way > 0) {
            self.put(table, value);
        }
    }

    /// Puts it back to its default.
    pub fn reset(&self, table: &mut Of) {
        self.put(table, (self.default)(table, self.kind));
    }

    /// How full its slider is, from 0 to 1, if it is a range.
    pub fn share(&self, table: &Of) -> Option<f32> {
        let Kind::Range { least, most, .. } = self.kind else { return None };
        Some(f32::from(self.get(table).number().saturating_sub(least)) / f32::from(most - least))
    }

    /// Moves it to the stop nearest a point on its slider, from 0 to 1.
    pub fn slide(&self, table: &mut Of, share: f32) {
        let stops = self.kind.stops();
        let index = (share.clamp(0.0, 1.0) * stops.len().saturating_sub(1) as f32).round();
        if let Some(value) = stops.into_iter().nth(index as usize) {
            self.put(table, value);
        }
    }

    pub(crate) fn parse(&self, table: &Of, text: &str) -> Result<Value, Problem> {
        if text.trim().eq_ignore_ascii_case(DEFAULT) {
            return Ok((self.default)(table, self.kind));
        }
        self.kind.parse(text).ok_or_else(|| Problem::bad_value(self.id, text, self.kind))
    }

    pub(crate) fn put(&self, table: &mut Of, value: Value) {
        (self.write)(table, self.kind, value);
        table.follow(self);
    }
}
