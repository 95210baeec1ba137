//! A player's heroes, stash and bindings. They share one file, so that an item which moves between
//! a hero and the stash is in exactly one of them whenever the game is stopped.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use gloam_sim::Character;
use serde::{Deserialize, Serialize};

use super::file::{self, Damaged, Format};
use super::stored::{Places, StoredHero};
use super::{HeroId, ProfileId, Saves, random_id};
use crate::PlayError;
use crate::data::since_1970;

/// A profile, as the menus show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// What names it to [`Saves`].
    pub id: ProfileId,
    /// What its player calls it.
    pub name: String,
    /// Its heroes, the last played first.
    pub heroes: Vec<SavedHero>,
    /// Its controls, in names that the window chooses.
    pub bindings: BTreeMap<String, String>,
    /// How many tiers it may start: one more than the hardest that it has won.
    pub tiers_open: usize,
}

/// One of a profile's heroes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedHero {
    /// What names them.
    pub id: HeroId,
    /// The id of their class.
    pub class: String,
    /// Their level.
    pub level: u16,
    /// The hero, or why these tables cannot play them. They stay saved either way.
    pub character: Result<Character, String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredProfile {
    version: u32,
    pub name: String,
    pub played_at_ms: u64,
    /// See [`Life::sitting`](gloam_sim::Life::sitting).
    pub sittings: u64,
    pub tiers_won: BTreeSet<String>,
    bindings: BTreeMap<String, String>,
    pub heroes: Vec<StoredHero>,
    pub stash: Places,
}

impl Format for StoredProfile {
    const FOLDER: &str = "profiles";
    const VERSION: u32 = 1;
}

impl Profile {
    /// The longest name, in characters.
    pub const NAME_CHARS: usize = 24;
    /// The most heroes that one profile keeps.
    pub const HEROES: usize = 20;
}

impl Saves {
    /// Every profile, the last played first, and then those that cannot be read.
    pub fn profiles(&self) -> Vec<Result<Profile, Damaged>> {
        let mut all = file::list::<StoredProfile>(&self.folder);
        all.sort_by_key(|it| Reverse(it.as_ref().ok().map(|(_, profile)| profile.played_at_ms)));
        let show = |(name, stored)| self.show(ProfileId(name), stored);
        all.into_iter().map(|it| it.map(show)).collect()
    }

    /// One profile.
    pub fn profile(&self, id: &ProfileId) -> Result<Profile, PlayError> {
        Ok(self.show(id.clone(), self.read_profile(id)?))
    }

    /// The profile with this name in any case, made if there is none. None is made while another
    /// is damaged, since that may be the one that is meant.
    pub fn profile_named(&self, name: &str) -> Result<Profile, PlayError> {
        let mut all = self.profiles().into_iter();
        let found = all.find(|it| it.as_ref().map_or(true, |it| is_same_name(&it.name, name)));
        found.map_or_else(|| self.create_profile(name), |found| Ok(found?))
    }

    /// Makes a profile with no heroes.
    pub fn create_profile(&self, name: &str) -> Result<Profile, PlayError> {
        let (name, most) = (name.trim(), Profile::NAME_CHARS);
        if !(1..=most).contains(&name.chars().count()) || name.contains(char::is_control) {
            return Err(PlayError(format!(
                "a profile's name is one line of 1 to {most} characters"
            )));
        }
        let _turn = self.take_turn()?;
        if self.profiles().iter().flatten().any(|other| is_same_name(&other.name, name)) {
            return Err(PlayError(format!("there is already a profile called {name}")));
        }
        let id = ProfileId(format!("{:014x}", random_id()));
        let (version, name, played_at_ms) =
            (StoredProfile::VERSION, name.to_owned(), since_1970().as_millis() as u64);
        let stored = StoredProfile { version, name, played_at_ms, ..StoredProfile::default() };
        file::write(&self.profile_path(&id), &stored)?;
        Ok(self.show(id, stored))
    }

    /// Deletes a profile that nobody is playing, with its heroes and its stash.
    pub fn delete_profile(&self, id: &ProfileId) -> Result<(), PlayError> {
        let _held = (self.reserve(id)?, self.take_turn()?);
        file::remove(&self.profile_path(id))
    }

    /// Deletes a hero of a profile that nobody is playing.
    pub fn delete_hero(&self, id: &ProfileId, hero: HeroId) -> Result<(), PlayError> {
        let _reserved = self.reserve(id)?;
        self.change_profile(id, |profile| profile.heroes.retain(|other| other.id != hero))
    }

    /// Replaces a profile's bindings, in a match or out of one.
    pub fn set_bindings(
        &self,
        id: &ProfileId,
        bindings: BTreeMap<String, String>,
    ) -> Result<(), PlayError> {
        self.change_profile(id, |profile| profile.bindings = bindings)
    }

    pub(super) fn change_profile(
        &self,
        id: &ProfileId,
        change: impl FnOnce(&mut StoredProfile),
    ) -> Result<(), PlayError> {
        let _turn = self.take_turn()?;
        let mut profile = self.read_profile(id)?;
        change(&mut profile);
        file::write(&self.profile_path(id), &profile)
    }

    pub(super) fn read_profile(&self, id: &ProfileId) -> Result<StoredProfile, PlayError> {
        let path = self.profile_path(id);
        file::read(&path)?.ok_or_else(|| PlayError(format!("{} is gone", path.display())))
    }

    fn profile_path(&self, id: &ProfileId) -> PathBuf {
        file::path_of::<StoredProfile>(&self.folder, &id.0)
    }

    fn show(&self, id: ProfileId, stored: StoredProfile) -> Profile {
        let StoredProfile { name, tiers_won, bindings, heroes, stash, .. } = stored;
        let tiers = &self.content.tiers;
        let hardest = tiers.iter().rposition(|tier| tiers_won.contains(&tier.id));
        let show_hero = |hero: StoredHero| SavedHero {
            character: hero.load(&self.content, &stash),
            id: hero.id,
            class: hero.class,
            level: hero.level,
        };
        Profile {
            id,
            name,
            heroes: heroes.into_iter().map(show_hero).collect(),
            bindings,
            tiers_open: hardest.map_or(1, |at| at + 2).min(tiers.len()),
        }
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    one.trim().to_lowercase() == other.trim().to_lowercase()
}
