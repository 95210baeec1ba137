//! The address at which a match can be rejoined, kept on disk in case this program dies in it.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use gloam_store::Errand;
use rollback::{Activity, MemberId, Status};

use crate::{Destination, files};

const FILE: &str = "rejoin.txt";
const MOST_BYTES: u64 = 1_024;
/// How often the address is worked out.
const LOOKING: Duration = Duration::from_millis(250);
/// The file is written this often, so that its age is the time since the crash.
const REFRESHING: Duration = Duration::from_secs(60);
/// After this long, the match is taken to be over.
const STALE: Duration = Duration::from_secs(30 * 60);

/// The address of an online match that a program with this data folder was lately in, and never left.
pub fn way_back(data_folder: &Path) -> Option<String> {
    let path = data_folder.join(FILE);
    let age = fs::metadata(&path).and_then(|file| file.modified()).ok()?.elapsed().ok()?;
    let text = files::read_text(&path, MOST_BYTES).ok()??;
    (age < STALE && text.parse::<Destination>().is_ok()).then(|| text.trim().to_owned())
}

/// Keeps that address up to date. It is a convenience, so a failure to write it goes unreported.
pub(crate) struct WayBack {
    path: PathBuf,
    /// Where this machine joined, and who was the coordinator then. From outside a router, that
    /// is a better address than the one which the coordinator knows of.
    entrance: Option<(Destination, Option<MemberId>)>,
    written: Option<(String, Duration, Errand<()>)>,
    next_look: Duration,
}

impl WayBack {
    pub fn new(data_folder: &Path, entrance: Option<Destination>) -> Self {
        Self {
            path: data_folder.join(FILE),
            entrance: entrance.map(|it| (it, None)),
            written: None,
            next_look: Duration::ZERO,
        }
    }

    pub fn is_due(&self, now: Duration) -> bool {
        now >= self.next_look
    }

    /// With nobody else in sight, what was written stays, since it may be this machine that is cut off.
    pub fn update(&mut self, status: &Status, now: Duration) {
        self.next_look = now + LOOKING;
        if status.activity == Activity::Ended {
            if self.finish_writing() {
                _ = gloam_store::remove(&self.path);
            }
            return;
        }
        let Some(address) = self.address(status) else { return };
        let is_fresh =
            |(old, at, _): &(String, Duration, _)| *old == address && now - *at < REFRESHING;
        if !self.written.as_ref().is_some_and(is_fresh) {
            self.finish_writing();
            let (path, text) = (self.path.clone(), address.clone());
            let errand = Errand::start(move || _ = gloam_store::replace(&path, text.as_bytes()));
            self.written = Some((address, now, errand));
        }
    }

    /// Says whether anything had been written.
    fn finish_writing(&mut self) -> bool {
        self.written.take().map(|(.., errand)| errand.finish()).is_some()
    }

    fn address(&mut self, status: &Status) -> Option<String> {
        let mut others = status.machines.iter().filter(|machine| !machine.is_local);
        if let Some((destination, host)) = &mut self.entrance
            && let Some(coordinator) = others.clone().find(|machine| machine.is_coordinator)
            && *host.get_or_insert(coordinator.id) == coordinator.id
        {
            return Some(destination.to_string());
        }
        others.find_map(|machine| machine.address.clone())
    }
}

#[cfg(test)]
mod tests {
    use std::time::SystemTime;

    use rollback::Machine;

    use super::*;

    const PUBLIC: &str = "ws://203.0.113.9:3536/den";

    fn address(id: u32) -> String {
        format!("ws://10.0.0.{id}:3536/den")
    }

    /// The first is the coordinator.
    fn status(ids: &[u32], me: u32) -> Status {
        let machine = |&id: &u32| Machine {
            id: MemberId(id),
            address: Some(address(id)),
            is_local: id == me,
            is_coordinator: id == ids[0],
            ..Machine::default()
        };
        let machines = ids.iter().map(machine).collect();
        Status { activity: Activity::Playing, machines, ..Status::default() }
    }

    /// What a program that is started after one of these has died would be offered.
    fn after(entrance: Option<&str>, statuses: &[Status]) -> Option<String> {
        let folder = tempfile::tempdir().unwrap();
        let mut keeper = WayBack::new(folder.path(), entrance.map(|it| it.parse().unwrap()));
        statuses.iter().for_each(|status| keeper.update(status, Duration::ZERO));
        keeper.finish_writing();
        way_back(folder.path())
    }

    #[test]
    fn a_host_comes_back_by_the_next_in_line_and_a_guest_by_the_way_it_came_while_that_is_open() {
        assert_eq!(after(None, &[status(&[1], 1)]), None);
        assert_eq!(after(None, &[status(&[1, 2, 3], 1)]), Some(address(2)));
        let together = status(&[1, 2, 3], 3);
        assert_eq!(after(Some(PUBLIC), &[together.clone(), status(&[3], 3)]), Some(PUBLIC.into()));
        assert_eq!(after(Some(PUBLIC), &[together, status(&[2, 3], 3)]), Some(address(2)));
    }

    #[test]
    fn nothing_is_offered_after_leaving_or_long_after_a_crash_or_from_a_garbled_file() {
        let left = Status { activity: Activity::Ended, ..Status::default() };
        assert_eq!(after(None, &[status(&[1, 2], 1), left]), None);

        let folder = tempfile::tempdir().unwrap();
        let offered = |text: &str, age: Duration| {
            fs::write(folder.path().join(FILE), text).unwrap();
            let file = fs::File::options().write(true).open(folder.path().join(FILE)).unwrap();
            file.set_modified(SystemTime::now() - age).unwrap();
            way_back(folder.path())
        };
        assert_eq!(offered(&format!("\u{feff}{PUBLIC}\r\n"), REFRESHING), Some(PUBLIC.into()));
        assert_eq!((offered(PUBLIC, STALE), offered("torn", REFRESHING)), (None, None));
    }
}
