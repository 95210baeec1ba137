//! Runs `gloam-forge` as a designer or a script would.

#![allow(dead_code, reason = "each test program uses only some of it")]

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

pub fn forge(folder: &Path, arguments: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gloam-forge"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A folder with a copy of the built-in tables in `mine/`, with one piece of text replaced.
pub fn with_content(from: &str, to: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("mine/art")).unwrap();
    for (name, bytes) in gloam_content::FILES {
        let text = str::from_utf8(bytes).unwrap().replace(from, to);
        fs::write(folder.path().join("mine").join(name), text).unwrap();
    }
    folder
}

/// Changes the rows of a table's file.
pub fn edit_rows(file: &Path, edit: impl FnOnce(&mut Vec<Value>)) {
    let mut rows = serde_json::from_slice(&fs::read(file).unwrap()).unwrap();
    edit(&mut rows);
    fs::write(file, Value::from(rows).to_string()).unwrap();
}

pub fn assert_refused(outcome: &Outcome, words: &[&str]) {
    assert_eq!((outcome.status, outcome.stderr.lines().count()), (2, 1), "{}", outcome.stderr);
    assert!(words.iter().all(|word| outcome.stderr.contains(word)), "{}", outcome.stderr);
}
