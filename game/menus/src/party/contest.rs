//! What is chosen in the menu about a Siege or an Arena match.

use gloam_sim::{BattlefieldKind, Content, MatchOptions, Mode, Proficiency};

/// The game to play, and its settings. Those of another mode are kept, and count for nothing.
#[derive(Clone, Copy)]
pub struct Contest {
    /// Which game.
    pub mode: Mode,
    /// With none, each match is on the next.
    pub map: Option<BattlefieldKind>,
    /// Whether Arena has two sides.
    pub teams: bool,
    /// The place at this screen that asks for the Dungeon Master's chair.
    pub master: Option<usize>,
    /// How well the built-in Master plays, when nobody has the chair.
    pub master_skill: Proficiency,
}

impl Default for Contest {
    fn default() -> Self {
        Self::of(&MatchOptions::default())
    }
}

impl Contest {
    /// The one that some options describe.
    pub fn of(&MatchOptions { mode, map, teams, master_skill, .. }: &MatchOptions) -> Self {
        Self { mode, map, teams, master: None, master_skill }
    }

    /// No choice, and then each of the mode's maps.
    pub(crate) fn maps(self, content: &Content) -> Vec<Option<BattlefieldKind>> {
        let all = (0..).map(BattlefieldKind).zip(&content.battlefields);
        let own = all.filter(|(_, row)| row.mode == self.mode).map(|(kind, _)| Some(kind));
        std::iter::once(None).chain(own).collect()
    }

    /// A match of this game, with whatever suits it of the command line's options.
    pub(super) fn options(self, given: &MatchOptions) -> MatchOptions {
        let usual = MatchOptions { seed: given.seed, god: given.god, ..MatchOptions::default() };
        let Self { mode, map, teams, master_skill, .. } = self;
        match mode {
            Mode::Descent if given.mode == mode => given.clone(),
            Mode::Descent => usual,
            Mode::Siege => MatchOptions { mode, map, master_skill, horde: given.horde, ..usual },
            Mode::Arena => MatchOptions { mode, map, teams, ..usual },
        }
    }
}
