//! One content file: a JSON list of rows, each with its own id.

use std::cell::RefCell;
use std::io;

use gloam_sim::Effect;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use crate::fields::Checks;
use crate::repeats::Repeats;
use crate::{Fault, MAX_FILE_BYTES};

const MAX_ROWS: usize = 1_000;
/// So many faults of shape are looked for in one row. Each costs another reading of it.
const MOST_MISSHAPEN: usize = 8;

macro_rules! catalogue {
    ($($table:ident: $file:literal,)+) => {
        /// The name and the built-in bytes of each content file.
        pub const FILES: [(&str, &[u8]); [$($file),+].len()] =
            [$(($file, include_bytes!(concat!("../../../content/", $file)).as_slice())),+];

        /// Every table, for rows to name each other by.
        pub(crate) struct Catalogue {
            $(pub $table: Table,)+
            /// The lists of effects that rows have written so far.
            pub effect_lists: RefCell<Vec<Vec<Effect>>>,
        }

        impl Catalogue {
            /// Takes a table for each of [`FILES`].
            pub fn new([$($table),+]: [Table; FILES.len()]) -> Self {
                Self { $($table,)+ effect_lists: RefCell::default() }
            }
        }
    };
}

catalogue! {
    classes: "classes.json",
    skills: "skills.json",
    statuses: "statuses.json",
    zones: "zones.json",
    projectiles: "projectiles.json",
    items: "items.json",
    weapons: "weapons.json",
    affixes: "affixes.json",
    guises: "guises.json",
    drops: "drops.json",
    fixtures: "fixture_kinds.json",
    monsters: "monsters.json",
    bosses: "bosses.json",
    champions: "champions.json",
    quests: "quests.json",
    tiers: "tiers.json",
    traps: "traps.json",
    people: "people.json",
    story: "story.json",
    places: "places.txt",
    battlefields: "battlefields.txt",
    gallery: "gallery.json",
    sieges: "siege.json",
    contenders: "contenders.json",
    amplifiers: "amplifiers.json",
    pickups: "pickups.json",
    acts: "acts.json",
    props: "props.json",
    room_layouts: "room_layouts.json",
}

/// A file's rows before they are checked. It has none if the file could not be read.
pub(crate) struct Table {
    pub file: String,
    /// All of a file that is not JSON, which has no rows.
    pub text: String,
    rows: Vec<Value>,
    /// The keys that each row gives twice.
    repeats: Vec<Repeats>,
}

impl Table {
    pub fn parse(file: String, bytes: io::Result<Vec<u8>>, faults: &mut Vec<Fault>) -> Self {
        let parts = read_text(bytes).and_then(|text| match file.ends_with(".json") {
            true => Ok((String::new(), parse_rows(&text)?)),
            false => Ok((text, Default::default())),
        });
        let (text, (rows, repeats)) = parts.unwrap_or_else(|problem| {
            faults.push(Fault::in_file(file.clone(), problem));
            Default::default()
        });
        Self { file, text, rows, repeats }
    }

    /// Each row's id, or nothing for a row without one.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = &str> {
        self.rows.iter().map(|row| row["id"].as_str().unwrap_or_default())
    }

    /// Each row as it is written, for a row that needs more of another than its id.
    pub fn rows(&self) -> &[Value] {
        &self.rows
    }

    /// A fault of the file as a whole.
    pub fn fault(&self, problem: impl Into<String>) -> Fault {
        Fault::in_file(self.file.clone(), problem)
    }

    /// A fault in one field of the row at a place.
    pub fn fault_at(&self, at: usize, field: &str, problem: impl Into<String>) -> Fault {
        Fault { row: Some(self.row_name(at)), field: Some(field.to_owned()), ..self.fault(problem) }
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
            let mut fields = Checks { file: &self.file, row: self.row_name(at), catalogue, faults };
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

    /// See [`Fault::row`].
    fn row_name(&self, at: usize) -> String {
        match self.rows[at]["id"].as_str().unwrap_or_default() {
            "" => format!("{}", at + 1),
            id => format!("{} ({id})", at + 1),
        }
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

fn read_text(bytes: io::Result<Vec<u8>>) -> Result<String, String> {
    let bytes = bytes.map_err(|error| format!("cannot read it: {error}"))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("it is over the limit of {MAX_FILE_BYTES} bytes"));
    }
    crate::decode(&bytes)
}

fn parse_rows(text: &str) -> Result<(Vec<Value>, Vec<Repeats>), String> {
    let not_a_list = |error| format!("it is not a JSON list: {error}");
    let rows: Vec<Value> = serde_json::from_str(text).map_err(not_a_list)?;
    if !(1..=MAX_ROWS).contains(&rows.len()) {
        return Err(format!("it has {} rows, and must have from 1 to {MAX_ROWS}", rows.len()));
    }
    Ok((rows, serde_json::from_str(text).map_err(not_a_list)?))
}

/// A reader's error without the name of a Rust type.
fn plainly(error: &serde_json::Error) -> String {
    error.to_string().replace("expected f64", "expected a number")
}
