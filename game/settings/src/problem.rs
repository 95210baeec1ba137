//! What can be wrong with a setting that someone wrote.

use crate::Kind;

/// A setting that was not taken. The others are unharmed.
#[derive(Clone, PartialEq, Eq, Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its fields are")]
pub enum Problem {
    #[error("{name} cannot be {given}: give {allowed}")]
    BadValue { name: String, given: String, allowed: String },
    #[error("{name} cannot be {switch}, which the game keeps for itself")]
    Reserved { name: String, switch: String },
    #[error("{name} cannot be {switch}, which is given to another action too")]
    Shared { name: String, switch: String },
    #[error("there is no setting called {name}{}", suggestion(.near))]
    Unknown { name: String, near: Option<String> },
    #[error("and {0} more names are not settings")]
    MoreUnknown(usize),
    #[error("line {line} ({text}) was skipped: {reason}")]
    Syntax { line: usize, text: String, reason: String },
    #[error("{0}")]
    Unreadable(String),
}

impl Problem {
    /// A name that is none of these.
    pub fn unknown<Name: AsRef<str>>(name: &str, known: impl IntoIterator<Item = Name>) -> Self {
        Self::Unknown { name: excerpt(name), near: nearest(name, known) }
    }

    pub(crate) fn bad_value(name: &str, given: &str, kind: Kind) -> Self {
        let given = format!("\"{}\"", excerpt(given));
        Self::BadValue { name: name.into(), given, allowed: kind.allowed() }
    }

    /// The same problem, with its setting named as one of a table's: `player2.invert_y`.
    #[must_use]
    pub fn under(mut self, table: &str) -> Self {
        if let Self::BadValue { name, .. }
        | Self::Reserved { name, .. }
        | Self::Shared { name, .. } = &mut self
        {
            *name = format!("{table}.{name}");
        }
        self
    }
}

/// The name that was most likely meant, if any is close.
pub fn nearest<Name: AsRef<str>>(
    typed: &str,
    known: impl IntoIterator<Item = Name>,
) -> Option<String> {
    let typed = excerpt(typed).to_lowercase();
    let likeness = |name: &str| {
        let initials: String = name.split('_').filter_map(|word| word.chars().next()).collect();
        let is_short_for = typed.len() > 2 && (name.contains(&typed) || initials == typed);
        let by_edits = strsim::normalized_damerau_levenshtein(&typed, name);
        if is_short_for { 0.7 + by_edits * 0.3 } else { by_edits }
    };
    let rated = known.into_iter().map(|name| (likeness(name.as_ref()), name));
    let best = rated.filter(|(likeness, _)| *likeness >= 0.6).min_by(|a, b| b.0.total_cmp(&a.0));
    best.map(|(_, name)| name.as_ref().into())
}

/// As much of someone's text as fits in a message, on one line.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 48;
    let mut letters = text.trim().chars().map(|it| if it.is_control() { ' ' } else { it });
    let start: String = letters.by_ref().take(LONGEST).collect();
    if letters.next().is_some() { start + "..." } else { start }
}

fn suggestion(near: &Option<String>) -> String {
    near.as_ref().map(|name| format!("; did you mean {name}?")).unwrap_or_default()
}
