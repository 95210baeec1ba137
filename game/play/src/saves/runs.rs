//! The party's run, of which every machine that plays keeps its own copy.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use gloam_sim::{
    ClassKind, Content, Layout, MAX_OBJECTIVES, MatchOptions, Mode, Progress, Seat, Setup, Stage,
    State, TOWN_FLOOR,
};
use serde::{Deserialize, Serialize};

use super::file::{self, Damaged, Format};
use super::stored::{known, load_lore, lore_of};
use super::{HeroId, Saves, random_id};
use crate::PlayError;
use crate::data::since_1970;

/// A run that can be resumed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedRun {
    /// What a local or hosted match needs in order to go on from the top of its floor.
    pub options: MatchOptions,
    /// The deepest floor that the party has reached.
    pub deepest_floor: u16,
    /// Who was playing.
    pub party: Vec<Member>,
    /// When it was saved, in seconds since 1970.
    pub saved_at: u64,
    path: PathBuf,
}

/// One of the heroes of a saved run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Member {
    /// Who they are to their profile, or `None` for a guest.
    pub hero: Option<HeroId>,
    /// The id of their class.
    pub class: String,
    /// Their level.
    pub level: u16,
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredRun {
    version: u32,
    saved_at: u64,
    dungeon: Dungeon,
    floor: u16,
    deepest_floor: u16,
    conquered_floor: u16,
    wipes: u16,
    keys: u32,
    secrets: u32,
    /// The steps taken toward each objective of each quest that has any.
    quests: BTreeMap<String, [u8; MAX_OBJECTIVES]>,
    identified: Vec<String>,
    party: Vec<Member>,
    #[serde(skip)]
    is_won: bool,
}

/// What makes two saves copies of one run.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Dungeon {
    seed: u64,
    first_tier: String,
    victories: u16,
    layout: Option<Layout>,
    god: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    head_start: bool,
    sheet: Option<String>,
}

/// The file to which a match saves its run.
pub(super) struct RunBook {
    saves: Saves,
    kept: Option<(PathBuf, StoredRun)>,
}

impl Format for StoredRun {
    const FOLDER: &str = "runs";
    const VERSION: u32 = 1;
}

impl Saves {
    /// Every run, the last saved first.
    pub fn runs(&self) -> Vec<Result<SavedRun, Damaged>> {
        let show = |(name, stored): (String, StoredRun)| {
            let path = self.run_path(&name);
            stored.show(&self.content, &path).map_err(|cause| Damaged {
                path,
                cause,
                has_backup: false,
            })
        };
        let mut all: Vec<_> =
            file::list(&self.folder).into_iter().map(|it| it.and_then(show)).collect();
        all.sort_by_cached_key(|run| {
            let path = run.as_ref().map_or_else(|damaged| &damaged.path, |run| &run.path);
            let modified = path.metadata().and_then(|file| file.modified()).ok();
            // A browser's storage keeps no times.
            Reverse((modified, run.as_ref().ok().map(|run| run.saved_at)))
        });
        all
    }

    /// Deletes a run. Its heroes are their profiles', and stay.
    pub fn delete_run(&self, run: &SavedRun) -> Result<(), PlayError> {
        let _turn = self.take_turn()?;
        file::remove(&run.path)
    }

    fn run_path(&self, name: &str) -> PathBuf {
        file::path_of::<StoredRun>(&self.folder, name)
    }
}

impl Member {
    /// A hero, if these tables have their class. A guest's `id` is zero.
    pub(crate) fn new(content: &Content, id: u64, class: ClassKind, level: u16) -> Option<Self> {
        let class = content.classes.get(usize::from(class.0))?.id.clone();
        Some(Self { hero: (id != 0).then_some(HeroId(id)), class, level })
    }

    /// The same, for the hero in a seat.
    pub(crate) fn in_seat(content: &Content, state: &State, seat: Seat) -> Option<Self> {
        let hero = state.hero(seat);
        Self::new(content, state.lives[seat.index()].hero, hero.class, hero.growth.level)
    }
}

impl RunBook {
    pub fn new(saves: Saves) -> Self {
        Self { saves, kept: None }
    }

    /// Writes a run if it has changed, or deletes it once it is won.
    pub fn keep(&mut self, run: StoredRun) -> Result<(), PlayError> {
        if self.kept.as_ref().is_some_and(|(_, kept)| *kept == run) {
            return Ok(());
        }
        let _turn = self.saves.take_turn()?;
        let path = self.path_for(&run);
        if run.is_won {
            file::remove(&path)?;
        } else {
            file::write(&path, &StoredRun { saved_at: since_1970().as_secs(), ..run.clone() })?;
        }
        self.kept = Some((path, run));
        Ok(())
    }

    /// A copy of the run that has got no further than this, or else a new file. So joining a
    /// friend's older copy costs nobody the floors that they have played since.
    fn path_for(&self, run: &StoredRun) -> PathBuf {
        let Saves { folder, content } = &self.saves;
        let is_outdone = |(path, copy): &(PathBuf, StoredRun)| {
            copy.dungeon == run.dungeon
                && copy.reach() <= run.reach()
                && copy.show(content, path).is_ok()
        };
        let own =
            self.kept.as_ref().and_then(|(path, _)| Some((path.clone(), file::read(path).ok()??)));
        let best = own.filter(is_outdone).or_else(|| {
            let copies = file::list::<StoredRun>(folder).into_iter().flatten();
            let copies = copies.map(|(name, copy)| (self.saves.run_path(&name), copy));
            copies.filter(is_outdone).max_by_key(|(_, copy)| copy.reach())
        });
        best.map_or_else(|| self.saves.run_path(&format!("{:014x}", random_id())), |(path, _)| path)
    }
}

impl StoredRun {
    /// The run that a state is in, if it is a Descent whose party has left town.
    pub fn of(setup: &Setup, state: &State) -> Option<Self> {
        let (Setup { content, options, .. }, progress) = (setup, &state.progress);
        if options.mode != Mode::Descent {
            return None;
        }
        let dungeon = Dungeon {
            seed: options.seed,
            first_tier: content.tier(options.tier).id.clone(),
            victories: state.run.number,
            layout: options.layout,
            god: options.god,
            head_start: options.has_head_start(),
            sheet: options.sheet.clone(),
        };
        let party = state.party().filter_map(|(seat, _)| Member::in_seat(content, state, seat));
        let quests = content.quests.iter().map(|quest| quest.id.clone()).zip(progress.quests);
        let stage = state.run.stage();
        let run = Self {
            version: Self::VERSION,
            saved_at: 0,
            dungeon,
            floor: if stage == Stage::Wiped { TOWN_FLOOR } else { state.run.floor },
            deepest_floor: progress.deepest,
            conquered_floor: progress.conquered,
            wipes: progress.wipes,
            keys: progress.keys,
            secrets: progress.secrets,
            quests: quests.filter(|(_, steps)| *steps != [0; _]).collect(),
            identified: lore_of(content, &progress.lore),
            party: party.collect(),
            is_won: stage == Stage::Won,
        };
        let has_set_out = run.floor != TOWN_FLOOR || run.deepest_floor > 1 || run.wipes > 0;
        (has_set_out && !run.party.is_empty()).then_some(run)
    }

    /// Grows as a run goes on.
    fn reach(&self) -> (u16, u16, u32) {
        let steps = self.quests.values().flatten().copied().map(u32::from).sum();
        (self.deepest_floor, self.conquered_floor, steps)
    }

    fn show(&self, content: &Content, path: &Path) -> Result<SavedRun, String> {
        let Dungeon { seed, ref first_tier, victories, layout, god, head_start, ref sheet } =
            self.dungeon;
        let mut progress = Progress {
            lore: load_lore(content, &self.identified)?,
            run: victories,
            deepest: self.deepest_floor,
            conquered: self.conquered_floor,
            wipes: self.wipes,
            keys: self.keys,
            secrets: self.secrets,
            ..Progress::default()
        };
        for (id, steps) in &self.quests {
            progress.quests[usize::from(known("quest", id, content.find_quest(id))?.0)] = *steps;
        }
        let options = MatchOptions {
            mode: Mode::Descent,
            seed,
            first_floor: self.floor,
            tier: known("tier", first_tier, content.find_tier(first_tier))?,
            resume: Some(progress),
            had_head_start: head_start,
            layout,
            sheet: sheet.clone(),
            god,
            ..MatchOptions::default()
        };
        let Self { deepest_floor, saved_at, .. } = *self;
        Ok(SavedRun {
            options,
            deepest_floor,
            party: self.party.clone(),
            saved_at,
            path: path.into(),
        })
    }
}
