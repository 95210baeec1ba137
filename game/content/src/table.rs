//! One content file: a JSON list of rows, each with its own id.

use std::io;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::fields::Checks;
use crate::{Fault, MAX_FILE_BYTES};

const MAX_ROWS: usize = 1_000;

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
    text: String,
    rows: Vec<Value>,
}

impl Table {
    pub fn parse(file: String, bytes: io::Result<Vec<u8>>, faults: &mut Vec<Fault>) -> Self {
        let (text, rows) = parse_rows(bytes).unwrap_or_else(|problem| {
            faults.push(Fault::in_file(file.clone(), problem));
            Default::default()
        });
        Self { file, text, rows }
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
        let (mut rows, faults_before) = (Vec::new(), faults.len());
        for (at, (value, id)) in self.rows.iter().zip(self.ids()).enumerate() {
            let name =
                if id.is_empty() { format!("{}", at + 1) } else { format!("{} ({id})", at + 1) };
            let mut fields = Checks { file: &self.file, row: name, catalogue, faults };
            if !value.is_object() {
                fields.refuse("", "must be an object in { }");
                continue;
            }
            match serde_path_to_error::deserialize(value) {
                Ok(written) => {
                    fields.id(id, self.ids().take(at));
                    rows.push(convert(written, &mut fields));
                }
                Err(error) => fields
                    .refuse(error.path().to_string().trim_matches('.'), plainly(error.inner())),
            }
        }
        // A `Value` keeps only the last of a repeated key, so the text itself is read once more.
        if faults.len() == faults_before
            && !self.rows.is_empty()
            && let Err(error) = serde_json::from_str::<Vec<Written>>(&self.text)
        {
            faults.push(Fault::in_file(self.file.clone(), error.to_string()));
        }
        rows
    }
}

fn parse_rows(bytes: io::Result<Vec<u8>>) -> Result<(String, Vec<Value>), String> {
    let bytes = bytes.map_err(|error| format!("cannot read it: {error}"))?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(format!("it is over the limit of {MAX_FILE_BYTES} bytes"));
    }
    let (text, encoding, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(format!("it is not valid {}; save it as UTF-8", encoding.name()));
    }
    let rows: Vec<Value> =
        serde_json::from_str(&text).map_err(|error| format!("it is not a JSON list: {error}"))?;
    if !(1..=MAX_ROWS).contains(&rows.len()) {
        return Err(format!("it has {} rows, and must have from 1 to {MAX_ROWS}", rows.len()));
    }
    Ok((text.into_owned(), rows))
}

/// A reader's error without the name of a Rust type.
fn plainly(error: &serde_json::Error) -> String {
    error.to_string().replace("expected f64", "expected a number")
}
