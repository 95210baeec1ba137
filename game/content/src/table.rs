//! One content file: a JSON list of rows, each with its own id.

use std::io;

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use crate::fields::Checks;
use crate::repeats::Repeats;
use crate::{Fault, MAX_FILE_BYTES};

const MAX_ROWS: usize = 1_000;
/// So many faults of shape are looked for in one row. Each costs another reading of it.
const MOST_MISSHAPEN: usize = 8;

/// The tables whose rows other rows may name.
#[derive(Clone, Copy)]
pub(crate) struct Catalogue<'a> {
    pub weapons: &'a Table,
    pub projectiles: &'a Table,
    pub drops: &'a Table,
}

/// A file's rows before they are checked. It has none if the file could not be read.
pub(crate) struct Table {
    pub file: String,
    rows: Vec<Value>,
    /// The keys that each row gives twice.
    repeats: Vec<Repeats>,
}

impl Table {
    pub fn parse(file: String, bytes: io::Result<Vec<u8>>, faults: &mut Vec<Fault>) -> Self {
        let (rows, repeats) = parse_rows(bytes).unwrap_or_else(|problem| {
            faults.push(Fault::in_file(file.clone(), problem));
            Default::default()
        });
        Self { file, rows, repeats }
    }

    /// Each row's id, or nothing for a row without one.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rows.iter().map(|row| row["id"].as_str().unwrap_or_default())
    }

    /// Checks every row and converts it with `convert`, reporting all that are wrong.
    pub fn convert<Written: DeserializeOwned, Row, Names: Copy>(
        &self,
        convert: fn(Written, &mut Checks<Names>) -> Row,
        catalogue: Names,
        faults: &mut Vec<Fault>,
    ) -> Vec<Row> {
        let mut rows = Vec::new();
        for (at, (value, id)) in self.rows.iter().zip(self.ids()).enumerate() {
            let name =
                if id.is_empty() { format!("{}", at + 1) } else { format!("{} ({id})", at + 1) };
            let mut fields = Checks { file: &self.file, row: name, catalogue, faults };
            if !value.is_object() {
                fields.refuse("", "must be an object in { }");
                continue;
            }
            if value["id"].is_string() {
                fields.id(id, self.ids().take(at));
            }
            for path in &self.repeats[at].0 {
                fields.refuse(&path[1..], "is given twice");
            }
            rows.extend(written(value, &mut fields).map(|written| convert(written, &mut fields)));
        }
        rows
    }
}

/// Reads a row as it is written. A field of the wrong name or type is reported and left out, so
/// that the rest can be checked too, as long as the row makes sense without it.
fn written<Written: DeserializeOwned, Names>(
    row: &Value,
    fields: &mut Checks<Names>,
) -> Option<Written> {
    let mut row = row.clone();
    for attempt in 0..MOST_MISSHAPEN {
        let error = match serde_path_to_error::deserialize(&row) {
            Ok(written) => return Some(written),
            Err(error) => error,
        };
        let problem = plainly(error.inner());
        // A field that is missing now is most likely the one just reported, or its right spelling.
        if attempt > 0 && problem.starts_with("missing field") {
            break;
        }
        fields.refuse(error.path().to_string().trim_matches('.'), problem);
        remove_field(&mut row, error.path())?;
    }
    None
}

fn remove_field(row: &mut Value, path: &Path) -> Option<Value> {
    let mut steps = path.iter();
    let Segment::Map { key } = steps.next_back()? else { return None };
    let parent = steps.try_fold(row, |value, step| match step {
        Segment::Seq { index } => value.get_mut(index),
        Segment::Map { key } | Segment::Enum { variant: key } => value.get_mut(key),
        Segment::Unknown => None,
    });
    parent?.as_object_mut()?.remove(key)
}

fn parse_rows(bytes: io::Result<Vec<u8>>) -> Result<(Vec<Value>, Vec<Repeats>), String> {
    let bytes = bytes.map_err(|error| format!("cannot read it: {error}"))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("it is over the limit of {MAX_FILE_BYTES} bytes"));
    }
    let text = crate::decode(&bytes)?;
    let not_a_list = |error| format!("it is not a JSON list: {error}");
    let rows: Vec<Value> = serde_json::from_str(&text).map_err(not_a_list)?;
    if !(1..=MAX_ROWS).contains(&rows.len()) {
        return Err(format!("it has {} rows, and must have from 1 to {MAX_ROWS}", rows.len()));
    }
    Ok((rows, serde_json::from_str(&text).map_err(not_a_list)?))
}

/// A reader's error without the name of a Rust type.
fn plainly(error: &serde_json::Error) -> String {
    error.to_string().replace("expected f64", "expected a number")
}
