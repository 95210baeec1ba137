//! The folder in which the game keeps a player's key, replays and desync bundles.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gloam_store::Lock;
use rollback::Identity;
use web_time::SystemTime;

/// Where in the folder replays are.
pub const REPLAY_FOLDER: &str = "replays";
/// How many automatic replays are kept.
const REPLAYS_KEPT: usize = 30;
/// What the names of automatic replays start and end with. No other file is ever deleted.
const REPLAY_NAME: (&str, &str) = ("match-", ".replay");

/// The system's usual place for Gloam's data. In a browser it starts the names of stored items.
pub fn default_folder() -> Option<PathBuf> {
    if cfg!(target_family = "wasm") {
        return Some("gloam".into());
    }
    directories::ProjectDirs::from("", "", "Gloam").map(|dirs| dirs.data_dir().to_owned())
}

/// The first stored identity that no running copy of the game is using, made if need be. It stays
/// claimed while the lock is held, so two copies started from one folder are two players.
pub fn claim_identity(folder: &Path) -> io::Result<(Identity, Lock)> {
    for number in 1..=rollback::limits::MEMBERS {
        if let Some(mut lock) = Lock::try_take(&folder.join(format!("keys/{number}.key")))? {
            return Ok((Identity::from_secret(&lock.keep(rollback::entropy())?), lock));
        }
    }
    Err(io::Error::other("too many copies of the game are using it"))
}

/// A new file for a match's replay. The oldest automatic replays make way for it.
pub fn new_replay(folder: &Path) -> io::Result<File> {
    let replays = folder.join(REPLAY_FOLDER);
    fs::create_dir_all(&replays)?;
    let mut names: Vec<_> = (fs::read_dir(&replays)?)
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .filter(|name| replay_opened_at(name).is_some())
        .collect();
    names.sort();
    for name in &names[..names.len().saturating_sub(REPLAYS_KEPT - 1)] {
        // Another copy of the game may have got there first, or still have the file open.
        _ = fs::remove_file(replays.join(name));
    }
    let seconds = since_1970().as_secs();
    let prefix = format!("{}{seconds:010}-", REPLAY_NAME.0);
    let file =
        tempfile::Builder::new().prefix(&prefix).suffix(REPLAY_NAME.1).tempfile_in(replays)?;
    Ok(file.keep()?.0)
}

/// The seconds since 1970 in the name of an automatic replay. Any other name has none.
pub fn replay_opened_at(name: &str) -> Option<u64> {
    let middle = name.strip_prefix(REPLAY_NAME.0)?.strip_suffix(REPLAY_NAME.1)?;
    let (seconds, tag) = middle.split_once('-')?;
    seconds.parse().ok().filter(|_| seconds.len() == 10 && tag.len() == 6)
}

/// The time, as saves and the names of replays give it.
pub fn since_1970() -> Duration {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_kept_and_two_running_copies_get_different_ones() {
        let folder = tempfile::tempdir().unwrap();
        let stored = |name| fs::read(folder.path().join("keys").join(name)).unwrap();
        let claims =
            [claim_identity(folder.path()).unwrap(), claim_identity(folder.path()).unwrap()];
        drop(claims);
        let first = stored("1.key");
        assert_eq!(first.len(), 32);
        assert_ne!(first, stored("2.key"));
        drop(claim_identity(folder.path()).unwrap());
        assert_eq!(first, stored("1.key"));
    }

    #[test]
    fn only_the_oldest_automatic_replays_are_pruned() {
        let folder = tempfile::tempdir().unwrap();
        let replays = folder.path().join("replays");
        fs::create_dir(&replays).unwrap();
        let old = (0..40).map(|second| format!("match-{second:010}-abcdef.replay"));
        let renamed = ["match-best-ever.replay", "match-0000000001-abcdef keep.replay"];
        old.chain(renamed.map(String::from))
            .for_each(|it| fs::write(replays.join(it), "").unwrap());
        new_replay(folder.path()).unwrap();
        assert_eq!(fs::read_dir(&replays).unwrap().count(), REPLAYS_KEPT + 2);
        assert!(renamed.iter().all(|name| replays.join(name).exists()));
        assert!(!replays.join("match-0000000010-abcdef.replay").exists());
        assert!(replays.join("match-0000000011-abcdef.replay").exists());
    }
}
