//! What the band is told each frame.

use gloam_sim::{Hero, Level, Seat, Setup, State, Vec3};

/// All that decides what is heard, apart from events.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The floor of the match, or the one behind the menus.
    pub level: &'a Level,
    /// The match, unless the menus are up.
    pub play: Option<Play<'a>>,
    /// One for each pane.
    pub listeners: &'a [Listener],
    /// The player's settings.
    pub volumes: Volumes,
}

/// A match, as one screen sees it.
#[derive(Clone, Copy)]
pub struct Play<'a> {
    /// What is being played.
    pub setup: &'a Setup,
    /// The latest state.
    pub state: &'a State,
    /// The seats that this screen's panes follow.
    pub seats: &'a [Seat],
    /// Whether a Siege or an Arena match has gone the way of a player here.
    pub has_won: bool,
    /// Whether it has been stopped for now.
    pub is_paused: bool,
}

/// A pair of ears.
#[derive(Clone, Copy, Debug)]
pub struct Listener {
    /// Where they are.
    pub pos: Vec3,
    /// One metre toward the right ear.
    pub right: Vec3,
    /// Whether the player looks from above, and so has no walls in the way and no back.
    pub is_overhead: bool,
}

/// The sliders, each from 0 to 1. Half way is 12 dB down.
#[derive(Clone, Copy, Debug)]
pub struct Volumes {
    /// Everything.
    pub master: f32,
    /// The music.
    pub music: f32,
    /// The air, lamps, lava and the exit.
    pub ambience: f32,
    /// What happens in the match.
    pub effects: f32,
    /// Menus and screens.
    pub interface: f32,
}

impl Play<'_> {
    /// The heroes whom this screen follows.
    pub(crate) fn heroes(&self) -> impl Iterator<Item = &Hero> + Clone {
        self.seats.iter().map(|seat| self.state.hero(*seat)).filter(|hero| hero.is_playing())
    }

    /// Whether the world should sound far off. While one friend on the sofa fights on, it does not.
    pub(crate) fn is_muffled(&self) -> bool {
        let is_down = |seat: &Seat| self.state.hero(*seat).is_downed();
        self.is_paused || (!self.seats.is_empty() && self.seats.iter().all(is_down))
    }
}

impl Listener {
    /// The ears in a hero's head.
    pub fn of(hero: &Hero) -> Self {
        let right = hero.yaw.direction().rightward().with_z(Default::default());
        Self { pos: hero.eye(), right, is_overhead: false }
    }
}

impl Volumes {
    /// Every slider at its top.
    pub const FULL: Self =
        Self { master: 1.0, music: 1.0, ambience: 1.0, effects: 1.0, interface: 1.0 };
}
