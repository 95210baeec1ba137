//! The store on a disk.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};

/// The first `limit` bytes of a file, or `None` if there is no such file.
pub fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let Some(file) = unless_absent(File::open(path))? else { return Ok(None) };
    let mut bytes = Vec::new();
    file.take(limit).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

/// Writes a file whole or not at all: the bytes reach the disk under another name first. A link
/// stays a link, and permissions stay as they were. A new file is its owner's alone, as it may hold
/// a secret. Writers of one file must hold a [`Lock`].
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    make_folder_for(path)?;
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let draft = path.with_added_extension("new");
    let write = || {
        let mut file = private().write(true).truncate(true).open(&draft)?;
        file.write_all(bytes)?;
        if let Some(old) = unless_absent(path.metadata())? {
            file.set_permissions(old.permissions())?;
        }
        file.sync_all()
    };
    write().and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| _ = fs::remove_file(&draft))
}

/// Deletes a file. One that has gone already is no error.
pub fn remove(path: &Path) -> io::Result<()> {
    unless_absent(fs::remove_file(path)).map(drop)
}

/// All that is in a folder, in no order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = unless_absent(folder.read_dir())?.into_iter().flatten();
    Ok(entries.flatten().map(|entry| entry.path()).collect())
}

/// Whether there is such a file.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether a file's owner has asked for it not to be changed.
pub fn is_read_only(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.permissions().readonly())
}

/// A file that nobody else can take, in any process, until this is dropped. It is made if need be,
/// for its owner's eyes only.
pub struct Lock(File);

impl Lock {
    /// Takes it, once whoever has it lets go.
    pub fn wait(path: &Path) -> io::Result<Self> {
        let file = open_private(path)?;
        file.lock().map(|()| Self(file))
    }

    /// Takes it, unless somebody has it.
    pub fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let file = open_private(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Some(Self(file))),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(cause)) => Err(cause),
        }
    }

    /// The first bytes of the file. Where it is new, or a crash left it short, it is filled up
    /// from `fresh`.
    pub fn keep<const N: usize>(&mut self, mut fresh: [u8; N]) -> io::Result<[u8; N]> {
        let stored = io::copy(&mut Read::take(&self.0, N as u64), &mut &mut fresh[..])?;
        self.0.write_all(&fresh[stored as usize..]).map(|()| fresh)
    }
}

/// Work with the store that must not hold up its caller. It runs on even if this is dropped.
/// A browser does it on the spot, so the caller must hold no lock that the work takes.
pub struct Errand<T>(JoinHandle<T>);

impl<T: Send + 'static> Errand<T> {
    /// Sets it going.
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(thread::spawn(work))
    }

    /// Whether [`finish`](Self::finish) would return at once.
    pub fn is_finished(&self) -> bool {
        self.0.is_finished()
    }

    /// Waits for its result.
    pub fn finish(self) -> T {
        self.0.join().expect("an errand does not panic")
    }
}

fn open_private(path: &Path) -> io::Result<File> {
    make_folder_for(path)?;
    private().read(true).append(true).open(path)
}

/// Creates a file that only its owner can read, if there is none.
fn private() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true);
    options
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_made_with_its_folder_replaced_listed_and_removed() {
        let folder = tempfile::tempdir().unwrap();
        let (shelf, path) = (folder.path().join("shelf"), folder.path().join("shelf/book"));
        assert_eq!((read(&path, 9).unwrap(), list(&shelf).unwrap()), (None, Vec::new()));
        [&b"first"[..], b"second"].into_iter().for_each(|bytes| replace(&path, bytes).unwrap());
        assert_eq!(read(&path, 3).unwrap().unwrap(), b"sec");
        assert_eq!(list(&shelf).unwrap(), [&*path]);
        (0..2).for_each(|_| remove(&path).unwrap());
        assert!(!exists(&path));
    }

    #[test]
    fn a_lock_has_one_holder_and_keeps_the_bytes_that_it_was_first_given() {
        let folder = tempfile::tempdir().unwrap();
        let take = || Lock::try_take(&folder.path().join("locks/one")).unwrap();
        let mut held = take().unwrap();
        assert_eq!(held.keep([1, 2]).unwrap(), [1, 2]);
        assert!(take().is_none());
        drop(held);
        assert_eq!(take().unwrap().keep([7, 8, 9]).unwrap(), [1, 2, 9]);
    }

    #[test]
    #[cfg(unix)]
    fn a_new_file_is_private() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("address");
        replace(&path, b"secret").unwrap();
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(fs::read(path).unwrap(), b"secret");
    }
}
