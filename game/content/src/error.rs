//! What can be wrong with content.

use std::fmt;

/// Everything that is wrong with some content. It displays as one line, about the first fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}", faults[0], more(faults.len() - 1))]
pub struct ContentError {
    faults: Vec<Fault>,
}

impl ContentError {
    /// Every fault found. There is at least one.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    pub(crate) fn new(faults: Vec<Fault>) -> Self {
        Self { faults }
    }
}

fn more(count: usize) -> String {
    if count == 0 { String::new() } else { format!(" (and {count} more)") }
}

/// One thing that is wrong, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The file's path.
    pub file: String,
    /// The row's number from 1, and its id if it has one, such as `2 (husk)`.
    pub row: Option<String>,
    /// The field's path in the row, such as `attack.windup`.
    pub field: Option<String>,
    /// What is wrong.
    pub problem: String,
}

impl Fault {
    pub(crate) fn in_file(file: String, problem: impl Into<String>) -> Self {
        Self { file, row: None, field: None, problem: problem.into() }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let row = self.row.as_ref().map(|row| format!(", row {row}")).unwrap_or_default();
        let field = self.field.as_ref().map(|field| format!(", {field}")).unwrap_or_default();
        // Keys and ids are quoted from the file, and may hold line breaks.
        let line = format!("{}{row}{field}: {}", self.file, self.problem);
        out.write_str(&line.replace(char::is_control, " "))
    }
}
