//! Achievements: counted from confirmed events, kept in the data folder, and passed on to Steam.

mod ledger;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub use gloam_content::achievements::Achievement;
use gloam_content::achievements::Share;
use gloam_sim::{Content, Event, MatchOptions, Mode, Seat, Setup, Who};
use ledger::{Counts, Ledger};
use rollback::Confirmed;
use web_time::Instant;

use crate::PlayError;
use crate::sharing::lock;
use crate::social::steam::Steam;

/// Progress is saved this often, besides at every unlock and at the end of a match.
const SAVING: Duration = Duration::from_secs(15);

/// One player's achievements. Clones share them.
#[derive(Clone)]
pub struct Achievements(Arc<Shared>);

/// How far the player has got with one achievement.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// What it is.
    pub row: Achievement,
    /// How many of its `times` are done.
    pub count: u32,
}

struct Shared {
    rows: Vec<Achievement>,
    /// Achievements are earned only with this content.
    content_hash: u64,
    steam: Option<Arc<dyn Steam>>,
    /// Held for the whole of a save, so that the last one can wait for an earlier one.
    ledger: Option<Mutex<Ledger>>,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    counts: Counts,
    /// The part of `counts` that the ledger does not have.
    unsaved: Counts,
    /// When the first step since the last save was taken.
    unsaved_since: Option<Instant>,
    unlocked: Vec<Achievement>,
    trouble: Option<String>,
    has_had_trouble: bool,
}

impl Standing {
    /// Whether it has been earned.
    pub fn is_unlocked(&self) -> bool {
        self.count >= self.row.times
    }
}

impl Achievements {
    /// Reads the progress that is kept in `folder`, and brings it level with Steam's both ways.
    /// `built_in` is the game's own content, with which alone they are earned.
    pub fn open(
        built_in: &Content,
        folder: Option<&Path>,
        steam: Option<Arc<dyn Steam>>,
    ) -> Result<Self, PlayError> {
        let rows = gloam_content::achievements::embedded(built_in)
            .map_err(|cause| PlayError(cause.to_string()))?;
        let (ledger, mut progress) = (folder.map(Ledger::new), Progress::default());
        match ledger.as_ref().map(Ledger::read).transpose() {
            Ok(counts) => progress.counts = counts.unwrap_or_default(),
            Err(cause) => progress.complain(cause),
        }
        if let Some(steam) = steam.as_deref() {
            rows.iter().for_each(|row| progress.level_with(steam, row));
        }
        let (ledger, progress) = (ledger.map(Mutex::new), Mutex::new(progress));
        let content_hash = gloam_content::hash(built_in);
        Ok(Self(Arc::new(Shared { rows, content_hash, steam, ledger, progress })))
    }

    /// Every achievement, in the table's order.
    pub fn list(&self) -> Vec<Standing> {
        let progress = lock(&self.0.progress);
        let standing = |row: &Achievement| Standing {
            count: progress.count(row).min(row.times),
            row: row.clone(),
        };
        self.0.rows.iter().map(standing).collect()
    }

    /// Those earned since the last call.
    pub fn take_unlocked(&self) -> Vec<Achievement> {
        std::mem::take(&mut lock(&self.0.progress).unlocked)
    }

    /// Why progress is not being kept, the first time that it is not.
    pub fn take_trouble(&self) -> Option<String> {
        lock(&self.0.progress).trouble.take()
    }

    /// Whether a match is the game as it is meant to be played: no cheats, sheet or changed tables.
    pub(crate) fn can_be_earned_in(&self, setup: &Setup) -> bool {
        let Setup { content, options, .. } = setup;
        let MatchOptions { god, sheet, horde, .. } = options;
        !god && sheet.is_none()
            && *horde == 0
            && !options.has_head_start()
            && gloam_content::hash(content) == self.0.content_hash
    }

    /// Counts the events that this machine's players had their part in, while `master` had the chair.
    pub(crate) fn count(&self, mode: Mode, master: Option<Seat>, events: &[Confirmed<Event>]) {
        let rows = self.0.rows.iter().filter(|row| row.mode == mode);
        // The lock ends with this line: in a browser the errand runs at once, and takes it again.
        let is_save_due = lock(&self.0.progress).advance(rows, master, events);
        if is_save_due {
            // Neither the disk nor Steam may hold up a tick.
            let this = self.clone();
            gloam_store::Errand::start(move || this.save());
        }
    }

    /// Writes what is new to the data folder, and gives Steam what has been earned.
    pub(crate) fn save(&self) {
        let ledger = self.0.ledger.as_ref().map(lock);
        let unsaved = std::mem::take(&mut lock(&self.0.progress).unsaved);
        if let Some(steam) = &self.0.steam {
            let earned = self.list().into_iter().filter(Standing::is_unlocked);
            let fresh = earned.filter(|standing| unsaved.contains_key(&standing.row.id));
            fresh.for_each(|standing| steam.unlock(&standing.row.id));
        }
        let saved = ledger.as_ref().filter(|_| !unsaved.is_empty()).map(|it| it.add(&unsaved));
        if let Some(Err(cause)) = saved {
            let mut progress = lock(&self.0.progress);
            ledger::add(&mut progress.unsaved, &unsaved);
            progress.complain(cause);
        }
    }
}

impl Progress {
    fn count(&self, row: &Achievement) -> u32 {
        self.counts.get(&row.id).copied().unwrap_or(0)
    }

    /// Counts `events` toward `rows`, and says whether to save now.
    fn advance<'a>(
        &mut self,
        rows: impl Iterator<Item = &'a Achievement>,
        master: Option<Seat>,
        events: &[Confirmed<Event>],
    ) -> bool {
        let mut is_save_due = self.unsaved_since.is_some_and(|since| since.elapsed() >= SAVING);
        for row in rows {
            let wanted = row.times.saturating_sub(self.count(row));
            let counted = events.iter().filter(|event| counts_for(row, master, event));
            let steps = counted.take(wanted as usize).count() as u32;
            self.add(row, steps);
            if steps > 0 && steps == wanted {
                self.unlocked.push(row.clone());
                is_save_due = true;
            }
        }
        self.unsaved_since.take_if(|_| is_save_due);
        is_save_due
    }

    fn add(&mut self, row: &Achievement, steps: u32) {
        if steps > 0 {
            let step = Counts::from([(row.id.clone(), steps)]);
            ledger::add(&mut self.counts, &step);
            ledger::add(&mut self.unsaved, &step);
            self.unsaved_since.get_or_insert_with(Instant::now);
        }
    }

    fn level_with(&mut self, steam: &dyn Steam, row: &Achievement) {
        match (self.count(row) >= row.times, steam.has_unlocked(&row.id)) {
            (true, false) => steam.unlock(&row.id),
            (false, true) => self.add(row, row.times - self.count(row)),
            _ => {}
        }
    }

    fn complain(&mut self, cause: String) {
        if !std::mem::replace(&mut self.has_had_trouble, true) {
            self.trouble = Some(format!("Achievements are not being saved: {cause}."));
        }
    }
}

fn counts_for(
    row: &Achievement,
    master: Option<Seat>,
    Confirmed { event, seats }: &Confirmed<Event>,
) -> bool {
    let mut local = seats.iter().flatten().map(|seat| Seat(seat.0));
    let is_monster = |kind| matches!(event.who, Who::Monster(_)) && event.row == kind;
    event.kind == row.event
        && row.amounts.contains(&event.amount)
        && row.monster.is_none_or(is_monster)
        && local.any(|seat| match row.hero {
            Share::Who => event.who == Who::Hero(seat),
            Share::By => event.by == Who::Hero(seat),
            Share::Present => master != Some(seat),
            Share::Master => master == Some(seat),
        })
}
