//! `settings.toml` on disk. Nothing else in this crate touches a file.

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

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
        fs::create_dir_all(&self.folder)?;
        let lock = File::create(self.folder.join(LOCK))?;
        lock.lock()?;
        // A link stays a link.
        let path = self.path().canonicalize().unwrap_or_else(|_| self.path());
        let (text, is_garbled) = text_of(&path)?;
        if is_garbled {
            return Err(io::Error::other("it has bytes that are not UTF-8, which would be lost"));
        }
        let text = rewrite(&text, &self.known, settings).map_err(io::Error::other)?;
        let mut draft = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&self.folder))?;
        if let Ok(old) = fs::metadata(&path) {
            if old.permissions().readonly() {
                return Err(io::Error::other("it is read-only"));
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.write_all(text.as_bytes())?;
        draft.as_file().sync_all()?;
        draft.persist(path)?;
        Ok(())
    }
}

/// The file's text, and whether any of its bytes could not be decoded.
fn text_of(path: &Path) -> io::Result<(String, bool)> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        file => drop(file?.take(LARGEST_BYTES + 1).read_to_end(&mut bytes)?),
    }
    if bytes.len() as u64 > LARGEST_BYTES {
        return Err(io::Error::other(format!("it is larger than {} KiB", LARGEST_BYTES / 1024)));
    }
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    Ok((text.into_owned(), is_garbled))
}
