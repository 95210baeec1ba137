//! What is saved on this machine, as it was when it was last looked at.

use gloam_play::replays::{self, Replay};
use gloam_play::saves::{Damaged, Profile, ProfileId, SavedRun, Saves};

/// The profiles, runs and replays that the menus offer.
pub struct Shelf {
    /// Where they are kept.
    pub saves: Saves,
    /// Last played first.
    pub profiles: Vec<Profile>,
    /// Newest first.
    pub runs: Vec<SavedRun>,
    /// The files that could not be read.
    pub damaged: Vec<Damaged>,
    /// Newest first. They are slow to read, so this is empty until their screen is opened.
    pub replays: Vec<Replay>,
    /// The address of the online match that the game last died in, if that was lately.
    pub way_back: Option<String>,
}

impl Shelf {
    /// Reads the profiles and the runs.
    pub fn new(saves: Saves) -> Self {
        let (profiles, runs, damaged, replays, way_back) = Default::default();
        let mut shelf = Self { saves, profiles, runs, damaged, replays, way_back };
        shelf.reread();
        shelf
    }

    /// Reads them again.
    pub fn reread(&mut self) {
        self.damaged.clear();
        self.profiles = sound(self.saves.profiles(), &mut self.damaged);
        self.runs = sound(self.saves.runs(), &mut self.damaged);
        self.way_back = gloam_play::way_back(self.saves.folder());
    }

    pub(crate) fn read_replays(&mut self) {
        self.replays = replays::list(self.saves.folder(), self.saves.content());
    }

    /// One profile, unless it is gone or damaged.
    pub fn profile(&self, id: &ProfileId) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == *id)
    }
}

fn sound<T>(files: Vec<Result<T, Damaged>>, damaged: &mut Vec<Damaged>) -> Vec<T> {
    files.into_iter().filter_map(|file| file.map_err(|damage| damaged.push(damage)).ok()).collect()
}
