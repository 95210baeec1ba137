//! Lays the floors, and counts what is in each room.

use std::fmt;

use gloam_sim::{
    Content, LAST_FLOOR, Layout, Level, LevelKey, MatchOptions, RoomKind, RoomSurvey, Setup, Theme,
};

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
    /// Lays `floors` floors in each theme, taking its depths and the layouts in turn.
    pub fn take(content: &Content, first_seed: u64, floors: u16) -> Self {
        let mut seed = first_seed;
        let mut rooms = Vec::new();
        for theme in Theme::ALL {
            let mut setup = Setup::new(content.clone(), MatchOptions::default());
            let depths = depths_in(&mut setup.content, theme);
            let plans = depths.iter().cycle().zip(Layout::ALL.iter().cycle());
            for (&floor, &layout) in plans.take(floors.into()) {
                let key = LevelKey { seed, layout: Some(layout), run: 0, floor };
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

/// The floors that have a theme. One that no act has, which a sheet may still use, is given to all.
fn depths_in(content: &mut Content, theme: Theme) -> Vec<u16> {
    if content.acts.iter().all(|act| act.theme != theme) {
        content.acts.iter_mut().for_each(|act| act.theme = theme);
    }
    (1..=LAST_FLOOR).filter(|&floor| content.act_of(floor).theme == theme).collect()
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
