//! What is saved on this machine, as it was when it was last looked at.

use bevy::prelude::*;
use gloam_play::saves::{Damaged, Profile, ProfileId, SavedRun, Saves};

/// The profiles and runs that the menus offer.
#[derive(Resource)]
pub struct Shelf {
    pub saves: Saves,
    /// Last played first.
    pub profiles: Vec<Profile>,
    /// Newest first.
    pub runs: Vec<SavedRun>,
    /// The files that could not be read.
    pub damaged: Vec<Damaged>,
}

impl Shelf {
    pub fn new(saves: Saves) -> Self {
        let mut shelf = Self { saves, profiles: Vec::new(), runs: Vec::new(), damaged: Vec::new() };
        shelf.reread();
        shelf
    }

    pub fn reread(&mut self) {
        self.damaged.clear();
        self.profiles = sound(self.saves.profiles(), &mut self.damaged);
        self.runs = sound(self.saves.runs(), &mut self.damaged);
    }

    pub fn profile(&self, id: &ProfileId) -> Option<&Profile> {
        self.profiles.iter().find(|profile| profile.id == *id)
    }
}

fn sound<T>(files: Vec<Result<T, Damaged>>, damaged: &mut Vec<Damaged>) -> Vec<T> {
    files.into_iter().filter_map(|file| file.map_err(|damage| damaged.push(damage)).ok()).collect()
}
