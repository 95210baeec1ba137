//! Writing files, with errors that name them.

use std::path::Path;
use std::{fs, io};

use anyhow::{Result, anyhow};

/// Writes a file, and the folders that lead to it.
pub fn write(file: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    (file.parent().map_or(Ok(()), fs::create_dir_all))
        .and_then(|()| fs::write(file, bytes))
        .map_err(failed_to("write", file))
}

/// Turns the system's reason into `cannot ACTION PATH: REASON`.
pub fn failed_to(action: &str, path: &Path) -> impl FnOnce(io::Error) -> anyhow::Error {
    move |error| anyhow!("cannot {action} {}: {error}", path.display())
}
