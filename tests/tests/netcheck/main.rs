//! `netcheck`, as a developer and CI run it.

mod bad_input;
mod dungeons;
mod forensics;
mod modes;
mod real_peers;
mod saves;
mod soak;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use gloam_tests::{Finished, Process, program};
use tempfile::TempDir;

/// A working directory for one test.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Starts `netcheck` with arguments that hold no spaces of their own.
    fn start(&self, arguments: &str) -> Process {
        Process::start(program("netcheck").args(arguments.split_whitespace()).current_dir(&self.0))
    }

    fn run(&self, arguments: &str) -> Finished {
        self.start(arguments).finish()
    }

    /// Runs a command that a report gave.
    fn shell(&self, command: &str) -> Finished {
        Process::start(Command::new("sh").args(["-c", command]).current_dir(&self.0)).finish()
    }

    /// Copies the game's tables to a folder, each passed through `change` with its name.
    fn content(&self, folder: &str, change: impl Fn(&str, String) -> String) {
        fs::create_dir(self.path(folder)).unwrap();
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("../content")).unwrap()
        {
            let (path, name) =
                entry.map(|it| (it.path(), it.file_name().into_string().unwrap())).unwrap();
            if path.is_file() {
                let text = change(&name, fs::read_to_string(path).unwrap());
                fs::write(self.path(folder).join(name), text).unwrap();
            }
        }
    }
}

/// Gives the first monster another digit of health.
fn tougher(name: &str, text: String) -> String {
    if name == "monsters.json" { text.replacen("\"health\": ", "\"health\": 1", 1) } else { text }
}
