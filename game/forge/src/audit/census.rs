//! Lays the floors, and counts what is in each room.

use std::fmt;

use gloam_sim::{
    Content, Layout, Level, LevelKey, MatchOptions, RoomKind, RoomSurvey, Setup, Theme,
};

/// Depths are taken in turn from this many, which brings up every wear state.
const DEPTHS: u16 = 25;

/// Every room of every floor that was laid.
pub struct Census {
    pub rooms: Vec<CountedRoom>,
}

pub struct CountedRoom {
    pub theme: Theme,
    pub kind: RoomKind,
    pub survey: RoomSurvey,
    key: LevelKey,
}

impl Census {
    /// Lays `floors` floors in each theme, taking the layouts in turn.
    pub fn take(content: Content, first_seed: u64, floors: u16) -> Self {
        let mut setup = Setup::new(content, MatchOptions::default());
        let mut seed = first_seed;
        let mut rooms = Vec::new();
        for theme in Theme::ALL {
            for act in &mut setup.content.acts {
                act.theme = theme;
            }
            for (number, &layout) in (0..floors).zip(Layout::ALL.iter().cycle()) {
                let key =
                    LevelKey { seed, layout: Some(layout), run: 0, floor: 1 + number % DEPTHS };
                let level = Level::generate(&setup, key);
                let surveys = level.rooms.iter().zip(level.survey_rooms(&setup.content.furniture));
                rooms.extend(surveys.map(|(room, survey)| CountedRoom {
                    theme: level.theme,
                    kind: room.kind,
                    survey,
                    key,
                }));
                seed = seed.wrapping_add(1);
            }
        }
        Self { rooms }
    }

    pub fn of(&self, kind: RoomKind, theme: Theme) -> impl Iterator<Item = &CountedRoom> {
        self.rooms.iter().filter(move |room| (room.kind, room.theme) == (kind, theme))
    }
}

impl fmt::Display for CountedRoom {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let RoomSurvey { squares, free_squares, pieces, .. } = self.survey;
        let (theme, kind, quota) = (self.theme.id(), self.kind.id(), self.survey.quota());
        let LevelKey { seed, floor, layout, .. } = self.key;
        write!(out, "{theme} {kind}, {pieces} pieces for a quota of {quota}, ")?;
        write!(out, "{free_squares} of {squares} squares free ")?;
        write!(out, "(--seed {seed} --floor {floor} --layout {})", layout.map_or("", Layout::id))
    }
}
