//! The kinds of row, and how each reads, prints and steps its values.

use crate::{Action, Family, Gear, Switch};

/// What a row holds.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Kind {
    /// Off or on.
    Switch,
    /// A whole number.
    Range {
        /// The lowest.
        least: u16,
        /// The highest.
        most: u16,
        /// How far a menu moves it. Text can give any number between.
        step: u16,
        /// What is written after it.
        unit: &'static str,
    },
    /// A whole number that caps something, or no cap.
    Limit {
        /// Where a menu stops, rising. Text can give any number between.
        stops: &'static [u16],
        /// What is written after it.
        unit: &'static str,
        /// What having no cap is called.
        none: &'static str,
    },
    /// One of these.
    Choice(&'static [&'static str]),
    /// What to press for an action on one kind of device.
    Binding(Action, Gear),
    /// Any words. No menu shows such a row.
    Text,
}

/// What a row of any kind is set to.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Value {
    /// No cap, or no button.
    Nothing,
    /// A quantity, or the position of a choice. Off is 0 and on is 1.
    Number(u16),
    /// A key or a button.
    Switch(Switch),
    /// Words.
    Text(String),
}

/// Each way to spell off, and on.
const SWITCH_WORDS: [[&str; 4]; 2] = [["off", "false", "no", "0"], ["on", "true", "yes", "1"]];
/// What an action with no button is bound to.
const UNBOUND: &str = "none";

impl Value {
    pub(crate) fn number(&self) -> u16 {
        if let Self::Number(number) = self { *number } else { 0 }
    }

    pub(crate) fn switch(&self) -> Option<Switch> {
        if let Self::Switch(switch) = self { Some(*switch) } else { None }
    }
}

impl Kind {
    pub(crate) const fn percent(least: u16, most: u16, step: u16) -> Self {
        Self::Range { least, most, step, unit: "%" }
    }

    /// The value that some text means, if it is an allowed one. Case does not matter.
    pub(crate) fn parse(self, text: &str) -> Option<Value> {
        let text = text.trim();
        let is = |word: &&str| word.eq_ignore_ascii_case(text);
        let nth = |position: Option<usize>| position.map(|index| Value::Number(index as u16));
        let number = |least: u16, most: u16, unit: &str| {
            let number = text.strip_suffix(unit.trim()).unwrap_or(text).trim().parse().ok()?;
            (least..=most).contains(&number).then_some(Value::Number(number))
        };
        match self {
            Self::Switch => nth(SWITCH_WORDS.iter().position(|words| words.iter().any(is))),
            Self::Range { least, most, unit, .. } => number(least, most, unit),
            Self::Limit { none, .. } if [none, UNBOUND, "0"].iter().any(is) => Some(Value::Nothing),
            Self::Limit { stops, unit, .. } => number(*stops.first()?, *stops.last()?, unit),
            Self::Choice(labels) => nth(labels.iter().position(is)),
            Self::Binding(..) if is(&UNBOUND) => Some(Value::Nothing),
            Self::Binding(_, gear) => Switch::typed(text, gear).map(Value::Switch),
            Self::Text => Some(Value::Text(text.into())),
        }
    }

    /// A value as it is typed and stored.
    pub(crate) fn text(self, value: &Value) -> String {
        match (self, value) {
            (Self::Switch | Self::Choice(_), _) | (Self::Limit { .. }, Value::Nothing) => {
                self.show(value).to_lowercase()
            }
            (_, Value::Nothing) => UNBOUND.into(),
            (_, Value::Number(number)) => number.to_string(),
            (_, Value::Switch(switch)) => switch.id(),
            (_, Value::Text(text)) => text.clone(),
        }
    }

    /// A value as a menu shows it.
    pub(crate) fn show(self, value: &Value) -> String {
        match (self, value) {
            (Self::Switch, _) => ["Off", "On"][usize::from(value.number())].into(),
            (Self::Choice(labels), _) => labels[usize::from(value.number())].into(),
            (Self::Limit { none, .. }, Value::Nothing) => none.into(),
            (Self::Range { unit, .. } | Self::Limit { unit, .. }, _) => {
                format!("{}{unit}", value.number())
            }
            (_, Value::Switch(switch)) => switch.name(Family::Xbox).into(),
            _ => self.text(value),
        }
    }

    /// What can be given, to follow "give".
    pub fn allowed(self) -> String {
        match self {
            Self::Switch => "on or off".into(),
            Self::Range { least, most, .. } => format!("a whole number from {least} to {most}"),
            Self::Limit { stops, none, .. } => {
                let (least, most) = (stops[0], stops[stops.len() - 1]);
                format!("{}, or a whole number from {least} to {most}", none.to_lowercase())
            }
            Self::Choice(labels) => {
                let (others, last) = labels.split_at(labels.len() - 1);
                format!("{} or {}", others.join(", "), last[0]).to_lowercase()
            }
            Self::Binding(_, Gear::Desk) => "a key such as KeyE or MouseLeft, or none".into(),
            Self::Binding(_, Gear::Pad) => "a button such as PadSouth, or none".into(),
            Self::Text => "any text".into(),
        }
    }

    /// The words that can be given, to complete what is being typed.
    pub fn words(self) -> Vec<String> {
        match self {
            Self::Range { .. } | Self::Text => Vec::new(),
            Self::Binding(_, gear) => {
                let switches = Switch::all().filter(|it| it.gear() == gear && !it.is_reserved());
                switches.map(Switch::id).chain([UNBOUND.into()]).collect()
            }
            _ => self.stops().iter().map(|value| self.text(value)).collect(),
        }
    }

    /// The values that a menu moves through, from left to right.
    pub(crate) fn stops(self) -> Vec<Value> {
        match self {
            Self::Switch => (0..2).map(Value::Number).collect(),
            Self::Choice(labels) => (0..labels.len() as u16).map(Value::Number).collect(),
            Self::Range { least, most, step, .. } => {
                (least..=most).step_by(step.into()).map(Value::Number).collect()
            }
            Self::Limit { stops, .. } => {
                stops.iter().copied().map(Value::Number).chain([Value::Nothing]).collect()
            }
            Self::Binding(..) | Self::Text => Vec::new(),
        }
    }

    /// The next stop to the right or the left. Named values go round, and numbers end.
    pub(crate) fn beside(self, value: &Value, is_rightward: bool) -> Option<Value> {
        let mut stops = self.stops();
        if !is_rightward {
            stops.reverse();
        }
        let rank = |it: &Value| if *it == Value::Nothing { u16::MAX } else { it.number() };
        let is_past = |stop: &&Value| *stop != value && (rank(stop) > rank(value)) == is_rightward;
        let goes_round = matches!(self, Self::Switch | Self::Choice(_));
        stops.iter().find(is_past).or(stops.first().filter(|_| goes_round)).cloned()
    }
}
