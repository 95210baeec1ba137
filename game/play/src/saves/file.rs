//! One saved file: versioned JSON, replaced whole or not at all, with the last one as its backup.

use std::fmt::{self, Display};
use std::io;
use std::path::{Path, PathBuf};

use gloam_store::{self as store, replace};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::PlayError;
use crate::files::cannot_write;

/// The largest file that is read. A profile at every limit is under a tenth of it.
const MAX_BYTES: u64 = 8 << 20;
const EXTENSION: &str = "json";

/// What a saved file holds.
pub(super) trait Format: Serialize + DeserializeOwned {
    /// The folder that holds these files, in the data folder.
    const FOLDER: &str;
    /// The file's `version`.
    const VERSION: u32;
}

/// A saved file that cannot be read. It is never written over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Damaged {
    /// The file.
    pub path: PathBuf,
    /// What is wrong with it.
    pub cause: String,
    /// Whether [`Saves::restore`](super::Saves::restore) has a backup to bring back.
    pub has_backup: bool,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

enum Unreadable {
    Broken(String),
    /// Another build's file, which is sound for all that this one knows.
    Version(u32),
}

/// The file with this name, whether it exists or not.
pub(super) fn path_of<T: Format>(data_folder: &Path, name: &str) -> PathBuf {
    data_folder.join(T::FOLDER).join(format!("{name}.{EXTENSION}"))
}

/// The name and contents of each file of a kind, in order of name.
pub(super) fn list<T: Format>(data_folder: &Path) -> Vec<Result<(String, T), Damaged>> {
    let folder = data_folder.join(T::FOLDER);
    let entries = match store::list(&folder) {
        Ok(entries) => entries.into_iter(),
        Err(cause) => {
            return vec![Err(Damaged {
                path: folder,
                cause: cause.to_string(),
                has_backup: false,
            })];
        }
    };
    let mut paths: Vec<_> =
        entries.filter(|it| it.extension() == Some(EXTENSION.as_ref())).collect();
    paths.sort();
    let named = |path: &PathBuf| {
        let name = path.file_stem()?.to_str()?.to_owned();
        Some(read(path).transpose()?.map(|value| (name, value)))
    };
    paths.iter().filter_map(named).collect()
}

/// A file's contents, or `None` if there is no such file.
pub(super) fn read<T: Format>(path: &Path) -> Result<Option<T>, Damaged> {
    parse(path).map_err(|problem| {
        let (cause, has_backup) = match problem {
            Unreadable::Broken(cause) => (cause, matches!(parse::<T>(&backup(path)), Ok(Some(_)))),
            Unreadable::Version(version) => (
                format!("it has format {version}, and this build reads format {}", T::VERSION),
                false,
            ),
        };
        Damaged { path: path.to_owned(), cause, has_backup }
    })
}

/// Replaces a file that has just been read or found missing, and keeps it as the backup.
pub(super) fn write<T: Format>(path: &Path, value: &T) -> Result<(), PlayError> {
    let attempt = || {
        let mut text = serde_json::to_vec_pretty(value)?;
        text.push(b'\n');
        if let Some(last) = store::read(path, u64::MAX)? {
            replace(&backup(path), &last)?;
        }
        replace(path, &text)
    };
    attempt().map_err(cannot_write(path))
}

/// Deletes a file and its backup.
pub(super) fn remove(path: &Path) -> Result<(), PlayError> {
    [&backup(path), path].into_iter().try_for_each(store::remove).map_err(cannot_write(path))
}

/// Copies a damaged file to a name of its own, and puts its backup in its place.
pub(super) fn restore(path: &Path) -> Result<(), PlayError> {
    let spare = backup(path);
    let attempt = || {
        let whole =
            |path| store::read(path, u64::MAX)?.ok_or(io::Error::from(io::ErrorKind::NotFound));
        let sound = whole(&spare)?;
        let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
        let free = names.find(|name| !store::exists(name)).expect("some number is free");
        replace(&free, &whole(path)?)?;
        replace(path, &sound)
    };
    attempt().map_err(cannot_write(path))
}

fn parse<T: Format>(path: &Path) -> Result<Option<T>, Unreadable> {
    let broken = |cause: &dyn Display| Unreadable::Broken(cause.to_string());
    let Some(bytes) = store::read(path, MAX_BYTES + 1).map_err(|cause| broken(&cause))? else {
        return Ok(None);
    };
    if bytes.len() as u64 > MAX_BYTES {
        return Err(broken(&format!("it is over the limit of {MAX_BYTES} bytes")));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    match serde_json::from_str::<Header>(&text).map_err(|cause| broken(&cause))?.version {
        version if version == T::VERSION => serde_json::from_str(&text).map_err(|it| broken(&it)),
        version => Err(Unreadable::Version(version)),
    }
}

fn backup(path: &Path) -> PathBuf {
    path.with_added_extension("backup")
}

impl Display for Damaged {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "cannot read {}: {}", self.path.display(), self.cause)
    }
}

impl From<Damaged> for PlayError {
    fn from(damaged: Damaged) -> Self {
        Self(damaged.to_string())
    }
}
