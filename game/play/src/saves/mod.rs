//! Profiles and runs, kept in the data folder. `docs/formats.md` describes the files.

mod claim;
mod file;
mod keeper;
mod profiles;
mod runs;
mod stored;

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use claim::Choice;
pub(crate) use claim::Claim;
pub use file::Damaged;
use gloam_sim::Content;
use gloam_store::Lock;
pub(crate) use keeper::Keeper;
pub use profiles::{Profile, SavedHero};
pub use runs::{Member, SavedRun};
use serde::{Deserialize, Serialize};

use crate::PlayError;
use crate::files::cannot_write;

/// The saves of one data folder. It holds nothing, so every call reads the disk.
#[derive(Clone)]
pub struct Saves {
    folder: PathBuf,
    content: Arc<Content>,
}

/// Names a profile: the name of its file.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ProfileId(String);

/// Names a hero among everyone's. It is random, and never zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct HeroId(pub u64);

impl Saves {
    /// The saves in a data folder, as `content` understands their ids.
    pub fn new(data_folder: impl AsRef<Path>, content: Arc<Content>) -> Self {
        Self { folder: data_folder.as_ref().to_owned(), content }
    }

    /// The data folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The tables by which ids are understood.
    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// Keeps a damaged file under another name, and brings back its backup.
    pub fn restore(&self, damaged: &Damaged) -> Result<(), PlayError> {
        let _turn = self.take_turn()?;
        let profiles = self.profiles().into_iter().filter_map(Result::err);
        let mut all = profiles.chain(self.runs().into_iter().filter_map(Result::err));
        if !all.any(|it| it.path == damaged.path && it.has_backup) {
            return Err(PlayError(format!(
                "{} has no backup to go back to",
                damaged.path.display()
            )));
        }
        file::restore(&damaged.path)
    }

    /// Makes every other writer of this folder wait, in any process, until the lock is dropped.
    fn take_turn(&self) -> Result<Lock, PlayError> {
        Lock::wait(&self.locks().join("saves")).map_err(cannot_write(&self.locks()))
    }

    fn locks(&self) -> PathBuf {
        self.folder.join("locks")
    }
}

impl Display for ProfileId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// A number that is never zero, and that JSON's readers hold exactly.
pub(crate) fn random_id() -> u64 {
    u64::from_le_bytes(rollback::entropy()) >> 11 | 1
}
