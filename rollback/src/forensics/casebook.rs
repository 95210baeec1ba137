//! Writes each desync to disk, as a bundle and a page.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Findings, html};
use crate::Desync;
use crate::replay::Bundle;

/// Makes the shell command that repeats a desync, given the path of its bundle.
type Repro = dyn Fn(&Findings, &Path) -> String + Send + Sync;

/// A folder for bundles. It is made when the first one is written.
pub struct Casebook {
    /// The folder.
    pub folder: PathBuf,
    /// What the names of its files start with.
    pub prefix: String,
    /// Makes the shell command that repeats a desync, given the path of its bundle.
    pub repro: Box<Repro>,
}

impl Casebook {
    /// Writes a bundle and its page, never over an earlier one, and returns the report's entry.
    /// If they cannot be written, the entry says why.
    pub fn file(&self, mut bundle: Bundle) -> Desync {
        let written = self.write(&mut bundle);
        let mut desync = Desync::from(&bundle.findings.diff());
        match written {
            Ok(path) => {
                desync.text += &format!(
                    "\n  bundle: {0}\n  page:   {1}",
                    path.display(),
                    page_of(&path).display()
                );
                desync.bundle = Some(path);
            }
            Err(cause) => {
                desync.text += &format!("\n  cannot write to {}: {cause}", self.folder.display());
            }
        }
        desync
    }

    fn write(&self, bundle: &mut Bundle) -> io::Result<PathBuf> {
        std::fs::create_dir_all(&self.folder)?;
        let findings = &bundle.findings;
        let peer = findings.sides.first().and_then(|side| side.testimony.peer);
        let peer = peer.map(|peer| format!("-peer-{peer}")).unwrap_or_default();
        let stem = format!("{}frame-{}{peer}-", self.prefix, findings.frame);
        let mut name = tempfile::Builder::new();
        let (mut file, path) =
            name.prefix(&stem).suffix(".desync").tempfile_in(&self.folder)?.keep()?;
        bundle.findings.repro = (self.repro)(findings, &path);
        file.write_all(&bundle.to_bytes())?;
        std::fs::write(page_of(&path), html::desync_page(&bundle.findings.diff()))?;
        Ok(path)
    }
}

fn page_of(bundle: &Path) -> PathBuf {
    bundle.with_extension("html")
}
