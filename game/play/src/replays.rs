//! The data folder's replays, as a menu lists them. Only the two ends of each file are read.

use std::cmp::Reverse;
use std::fmt::{self, Display};
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use gloam_sim::{BattlefieldKind, Content, Mode, SEATS, Setup, State};
use rollback::limits::{NAME_CHARS, TICKS_PER_SECOND};
use rollback::replay::{Glance, ReadError, Recording};
use rollback::{Build, Game, RosterEvent, printable};

use crate::saves::Member;
use crate::{Arrival, Gloam, PlayError, data};

/// One file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    /// Where it is.
    pub path: PathBuf,
    /// When its match was opened, or a renamed file last written, in seconds since 1970.
    pub played_at: u64,
    /// How much play it holds.
    pub length: Duration,
    /// What was played.
    pub mode: Option<Mode>,
    /// Where the party was within ten seconds of the end. Only the build that made it can tell.
    pub place: Option<Place>,
    /// The heroes there, and any who came later. The same goes for them.
    pub party: Vec<Member>,
    /// Why it cannot be played. Damage in the middle shows only when it is opened.
    pub obstacle: Option<Obstacle>,
}

/// Where a match was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// A floor of Descent.
    Floor(u16),
    /// A map of Siege or Arena.
    Map(BattlefieldKind),
}

/// Why a replay cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Another build made it. This names that, and is safe to show.
    OtherBuild(String),
    /// The file is not as it was written. This ends a sentence that begins with its name.
    Damaged(String),
}

/// Every replay that holds any play, the newest first.
pub fn list(data_folder: &Path, content: &Arc<Content>) -> Vec<Replay> {
    let Ok(entries) = fs::read_dir(data_folder.join(data::REPLAY_FOLDER)) else {
        return Vec::new();
    };
    let setup = Setup::new(Content::clone(content), Default::default());
    let mut reader = Reader { build: Gloam::build(content), setup, state: State::blank() };
    let mut all: Vec<_> = entries.filter_map(|entry| reader.read(&entry.ok()?)).collect();
    all.sort_by_cached_key(|replay| Reverse((replay.played_at, replay.path.clone())));
    all
}

/// Deletes a replay. One that has gone already is no error.
pub fn delete(replay: &Replay) -> Result<(), PlayError> {
    match fs::remove_file(&replay.path) {
        Err(cause) if cause.kind() != io::ErrorKind::NotFound => {
            Err(PlayError(format!("cannot delete {}: {cause}", replay.path.display())))
        }
        _ => Ok(()),
    }
}

/// What is made once and used for every file.
struct Reader {
    build: Build,
    setup: Setup,
    state: Box<State>,
}

impl Reader {
    fn read(&mut self, entry: &DirEntry) -> Option<Replay> {
        let path =
            Some(entry.path()).filter(|it| it.extension().is_some_and(|it| it == "replay"))?;
        let file = path.metadata().ok().filter(fs::Metadata::is_file)?;
        let opened_at = entry.file_name().to_str().and_then(data::replay_opened_at);
        let written_at = || Some(file.modified().ok()?.duration_since(UNIX_EPOCH).ok()?.as_secs());
        let played_at = opened_at.or_else(written_at).unwrap_or(0);
        let mut replay = Replay { path, played_at, ..Replay::default() };
        let outcome = self.describe(&mut replay);
        // A match that was never found, or that never left its lobby, leaves a file too.
        let is_blank = match outcome {
            Ok(()) | Err(ReadError::OtherBuild { .. }) => replay.length.is_zero(),
            Err(_) => file.len() == 0 && opened_at.is_some(),
        };
        (!is_blank).then(|| Replay { obstacle: outcome.err().map(Obstacle::from), ..replay })
    }

    /// Fills in as much as can be read.
    fn describe(&mut self, replay: &mut Replay) -> Result<(), ReadError> {
        let Glance { first, ending } = Glance::read(File::open(&replay.path)?)?;
        let segment = ending.segments.last().ok_or(ReadError::Empty)?;
        let frames = segment.last.saturating_sub(first);
        replay.length = Duration::from_secs(frames.into()) / TICKS_PER_SECOND;
        let options = ending.header.setup::<Gloam>();
        replay.mode = options.as_ref().ok().map(|options| options.mode);
        ending.check_build(self.build.clone())?;
        self.setup.options = options?;
        let (_, state) = ending.keyframe(segment, segment.last)?;
        Gloam::load(&mut self.state, &state).map_err(ReadError::Unplayable)?;
        let map = self.setup.battlefield(self.state.level_key(&self.setup));
        replay.place = Some(map.map_or(Place::Floor(self.state.run.floor), Place::Map));
        replay.party = self.party(&ending)?;
        Ok(())
    }

    fn party(&self, ending: &Recording) -> Result<Vec<Member>, ReadError> {
        let (content, mut seats) = (&self.setup.content, [const { None }; SEATS]);
        for (seat, _) in self.state.party() {
            seats[seat.index()] = Member::in_seat(content, &self.state, seat);
        }
        for recorded in ending.segments.iter().flat_map(|segment| ending.frames(segment)) {
            for event in recorded?.tick.typed::<Gloam>().roster {
                if let RosterEvent::Join { seat, arrival, .. } = event {
                    let is_hero = !matches!(arrival, Arrival::Master(_));
                    seats[seat.index()] = arrival.member(content).filter(|_| is_hero);
                }
            }
        }
        Ok(seats.into_iter().flatten().collect())
    }
}

impl From<ReadError> for Obstacle {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::OtherBuild { made_by, this, what } => {
                let name = printable(&made_by.name, NAME_CHARS);
                let is_namesake = made_by.name == this.name;
                Self::OtherBuild(if is_namesake {
                    format!("{name} with other {what}")
                } else {
                    name
                })
            }
            ReadError::Version(version) => {
                Self::OtherBuild(format!("a build that writes format {version}"))
            }
            other => Self::Damaged(other.to_string()),
        }
    }
}

impl Display for Obstacle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::OtherBuild(name) => write!(out, "It was made by {name}, and plays only there."),
            Self::Damaged(cause) => write!(out, "The file {cause}."),
        }
    }
}
