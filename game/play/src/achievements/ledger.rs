//! The file in which progress is kept.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use gloam_store::{Lock, replace};
use serde::{Deserialize, Serialize};

use crate::files::read_text;

const FILE: &str = "achievements.json";
const VERSION: u32 = 1;
const MAX_BYTES: u64 = 1 << 20;

/// How often each achievement's event has happened, by its id. Ids that this build does not know
/// are kept for the build that does.
pub type Counts = BTreeMap<String, u32>;

pub struct Ledger {
    folder: PathBuf,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    #[serde(default)]
    counts: Counts,
}

impl Ledger {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub fn read(&self) -> Result<Counts, String> {
        self.load().map_err(|cause| self.blame(&cause))
    }

    /// Adds to what is stored, so that two running copies of the game lose none of each other's
    /// progress. A file that cannot be read is left as it is.
    pub fn add(&self, steps: &Counts) -> Result<(), String> {
        self.update(steps).map_err(|cause| self.blame(&cause))
    }

    fn load(&self) -> io::Result<Counts> {
        let Some(text) = read_text(&self.folder.join(FILE), MAX_BYTES)? else {
            return Ok(Counts::new());
        };
        match serde_json::from_str(&text)? {
            Stored { version: VERSION, counts } => Ok(counts),
            Stored { version, .. } => Err(io::Error::other(format!(
                "it has format {version}, and this build reads format {VERSION}"
            ))),
        }
    }

    fn update(&self, steps: &Counts) -> io::Result<()> {
        let _turn = Lock::wait(&self.folder.join("achievements.lock"))?;
        let mut counts = self.load()?;
        add(&mut counts, steps);
        let text = serde_json::to_vec_pretty(&Stored { version: VERSION, counts })?;
        replace(&self.folder.join(FILE), &text)
    }

    fn blame(&self, cause: &io::Error) -> String {
        format!("{}: {cause}", self.folder.join(FILE).display())
    }
}

pub fn add(counts: &mut Counts, steps: &Counts) {
    for (id, &steps) in steps {
        let count = counts.entry(id.clone()).or_default();
        *count = count.saturating_add(steps);
    }
}
