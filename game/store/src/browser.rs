//! The store in a browser: each file is one item of local storage, with a character for each byte.
//!
//! A page from a private network has no locks between tabs, so the tab that opened last owns the
//! store, and an earlier one can no longer write to it.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use wasm_bindgen::{JsCast, JsValue};
use web_sys::Storage;

/// The item that names the owner. `web/page.js` watches it too.
const OWNER: &str = "gloam-owner";

/// This tab's name, which takes the store when it is first asked for.
static TAB: LazyLock<String> = LazyLock::new(|| {
    let name = js_sys::Math::random().to_string();
    // If this fails, so does each write, and says why.
    _ = storage().map(|storage| storage.set_item(OWNER, &name));
    name
});

static LOCKED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// The first `limit` bytes of a file, or `None` if there is no such file.
pub fn read(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    LazyLock::force(&TAB);
    let item = storage()?.get_item(&path.to_string_lossy()).map_err(error)?;
    Ok(item.map(|text| text.chars().take(limit as usize).map(|letter| letter as u8).collect()))
}

/// Writes a file whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let text: String = bytes.iter().copied().map(char::from).collect();
    owned_storage()?.set_item(&path.to_string_lossy(), &text).map_err(error)
}

/// Deletes a file. One that has gone already is no error.
pub fn remove(path: &Path) -> io::Result<()> {
    owned_storage()?.remove_item(&path.to_string_lossy()).map_err(error)
}

/// All that is in a folder, in no order.
pub fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let storage = storage()?;
    let names = (0..storage.length().map_err(error)?).filter_map(|at| storage.key(at).ok()?);
    Ok(names.map(PathBuf::from).filter(|path| path.parent() == Some(folder)).collect())
}

/// Whether there is such a file.
pub fn exists(path: &Path) -> bool {
    matches!(read(path, 0), Ok(Some(_)))
}

/// No item of storage is.
pub fn is_read_only(_: &Path) -> bool {
    false
}

/// A file that nothing else in this tab can take, until this is dropped.
pub struct Lock(PathBuf);

impl Lock {
    /// Takes it. With one thread, there is never anybody to wait for.
    pub fn wait(path: &Path) -> io::Result<Self> {
        Self::try_take(path)?.ok_or_else(|| io::ErrorKind::Deadlock.into())
    }

    /// Takes it, unless somebody has it.
    pub fn try_take(path: &Path) -> io::Result<Option<Self>> {
        let is_free = locked().insert(path.to_owned());
        Ok(is_free.then(|| Self(path.to_owned())))
    }

    /// The bytes of the file, which are `fresh` if it is new.
    pub fn keep<const N: usize>(&mut self, fresh: [u8; N]) -> io::Result<[u8; N]> {
        match read(&self.0, N as u64)?.and_then(|stored| stored.try_into().ok()) {
            Some(stored) => Ok(stored),
            None => replace(&self.0, &fresh).map(|()| fresh),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        locked().remove(&self.0);
    }
}

/// Work with the store. Storage is in memory, so it is done at once.
pub struct Errand<T>(T);

impl<T> Errand<T> {
    /// Does it.
    pub fn start(work: impl FnOnce() -> T) -> Self {
        Self(work())
    }

    /// It always is.
    pub fn is_finished(&self) -> bool {
        true
    }

    /// Its result.
    pub fn finish(self) -> T {
        self.0
    }
}

fn locked() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    LOCKED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn storage() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or_else(|| io::Error::other("the browser blocks this site's storage"))
}

fn owned_storage() -> io::Result<Storage> {
    let (own, storage) = (&*TAB, storage()?);
    match storage.get_item(OWNER).map_err(error)? {
        Some(owner) if owner != *own => Err(io::Error::other("Gloam is open in another tab")),
        _ => Ok(storage),
    }
}

fn error(thrown: JsValue) -> io::Error {
    io::Error::other(String::from(thrown.unchecked_into::<js_sys::Error>().message()))
}
