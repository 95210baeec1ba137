//! The files that a run reads and writes. An error in writing names the file.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use rollback::replay::Tape;

use crate::PlayError;

/// The folder for desync bundles, in the data folder or else the working directory.
pub const BUNDLE_FOLDER: &str = "desyncs";

/// Writes a whole file, and the folders that lead to it.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), PlayError> {
    create(path)?.write_all(bytes).map_err(cannot_write(path))
}

/// Opens a file for checksums.
pub fn checksums(path: &Path) -> Result<Box<dyn Write + Send + Sync>, PlayError> {
    Ok(Box::new(create(path)?))
}

/// Opens a file to record to. With no path it is a nameless one, which only bundles are made from.
pub fn tape(path: Option<&Path>) -> Result<Box<dyn Tape>, PlayError> {
    let nameless = || tempfile::tempfile().map_err(cannot_write(&std::env::temp_dir()));
    Ok(Box::new(path.map_or_else(nameless, create)?))
}

/// The text in the first `limit` bytes of a file, or `None` if there is no such file.
pub(crate) fn read_text(path: &Path, limit: u64) -> io::Result<Option<String>> {
    let bytes = gloam_store::read(path, limit)?;
    Ok(bytes.map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
}

fn create(path: &Path) -> Result<File, PlayError> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    let open = |()| File::options().read(true).write(true).create(true).truncate(true).open(path);
    folder.and_then(open).map_err(cannot_write(path))
}

pub(crate) fn cannot_write(path: &Path) -> impl FnOnce(io::Error) -> PlayError + use<> {
    let path = path.display().to_string();
    move |cause| PlayError(format!("cannot write to {path}: {cause}"))
}
