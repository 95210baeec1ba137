//! `settings.toml` in the store. Nothing else in this crate touches a file.

use std::{
    io,
    path::{Path, PathBuf},
};

use gloam_store::{self as store, Lock};

use crate::{Problem, Quality, Settings, read, rewrite};

const NAME: &str = "settings.toml";
/// Held while one copy of the game reads, changes and replaces the file.
const LOCK: &str = "settings.lock";
/// Several times a file that sets every row.
const LARGEST_BYTES: u64 = 64 * 1024;

/// What is true of this run only, and is never saved.
#[derive(Clone, Copy, Default, Debug)]
pub struct Run {
    /// Whether a graphics card draws, which decides what `auto` means.
    pub has_gpu: bool,
    /// The preset that `--quality` gave.
    pub quality: Option<Quality>,
}

/// Why a save did not happen. The file is as it was.
#[derive(Debug, thiserror::Error)]
#[error("the settings were not saved to {}: {reason}", path.display())]
pub struct FileError {
    path: PathBuf,
    reason: io::Error,
}

/// The settings file of one data folder.
pub struct SettingsFile {
    folder: PathBuf,
    /// As last loaded or saved. Only what differs from these is written.
    known: Settings,
}

impl SettingsFile {
    /// Reads the settings, and says what could not be taken. With no file they are the defaults.
    pub fn open(folder: &Path, run: Run) -> (Self, Settings, Vec<Problem>) {
        let (mut settings, problems) = match text_of(&folder.join(NAME)) {
            Ok((text, _)) => read(&text, run.has_gpu),
            Err(error) => {
                (Settings::new(run.has_gpu), vec![Problem::Unreadable(error.to_string())])
            }
        };
        if let Some(quality) = run.quality {
            settings.choose(quality);
        }
        (Self { folder: folder.into(), known: settings.clone() }, settings, problems)
    }

    /// Where it is, for messages.
    pub fn path(&self) -> PathBuf {
        self.folder.join(NAME)
    }

    /// Writes what has changed since the last save into the file as it now is. With no change it
    /// touches nothing.
    pub fn save(&mut self, settings: &Settings) -> Result<(), FileError> {
        if *settings != self.known {
            self.merge(settings).map_err(|reason| FileError { path: self.path(), reason })?;
            self.known = settings.clone();
        }
        Ok(())
    }

    fn merge(&self, settings: &Settings) -> io::Result<()> {
        let (_turn, path) = (Lock::wait(&self.folder.join(LOCK))?, self.path());
        let (text, is_garbled) = text_of(&path)?;
        if is_garbled {
            return Err(io::Error::other("it has bytes that are not UTF-8, which would be lost"));
        }
        let text = rewrite(&text, &self.known, settings).map_err(io::Error::other)?;
        if store::is_read_only(&path) {
            return Err(io::Error::other("it is read-only"));
        }
        store::replace(&path, text.as_bytes())
    }
}

/// The file's text, and whether any of its bytes could not be decoded.
fn text_of(path: &Path) -> io::Result<(String, bool)> {
    let bytes = store::read(path, LARGEST_BYTES + 1)?.unwrap_or_default();
    if bytes.len() as u64 > LARGEST_BYTES {
        return Err(io::Error::other(format!("it is larger than {} KiB", LARGEST_BYTES / 1024)));
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    Ok((text.into_owned(), is_garbled))
}
