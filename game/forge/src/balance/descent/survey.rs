//! What a real floor holds: its monsters, and every drop that clearing it would give.

use gloam_sim::{
    BossKind, DropKind, Level, Loot, MonsterKind, Setup, State, UseAction, drops_of, mix,
};

/// A floor as the rules fill it.
pub struct Survey {
    /// The floor before any hero comes, for rolling each class's share of the drops.
    pub state: Box<State>,
    /// All its monsters but the boss, grouped by kind.
    pub monsters: Vec<MonsterKind>,
    pub boss: Option<BossKind>,
    /// What lies about, what its chests hold, and what its monsters carry.
    pub drops: Vec<Loot>,
}

impl Survey {
    /// The first floor of a setup.
    pub fn of(setup: &Setup) -> Self {
        let (content, state) = (&setup.content, State::new(setup));
        let mut drops: Vec<_> = state.drops.iter().collect();
        for monster in state.monsters.iter() {
            drops_of(setup, &state, &monster, |loot| drops.push(loot));
        }
        let level = Level::generate(setup, state.level_key(setup));
        for (kind, number) in chest_drops(setup, &level).zip(0..) {
            let id = mix(state.run.floor.into(), number) as u32;
            drops.push(Loot { id, kind, ..Loot::default() });
        }
        let common = state.monsters.iter().filter(|monster| !monster.is_boss(content));
        let mut monsters: Vec<_> = common.map(|monster| monster.kind).collect();
        monsters.sort();
        Self { boss: state.boss().map(|_| state.lair.kind), state, monsters, drops }
    }

    /// So many monsters, spread evenly over all that the floor has.
    pub fn sample(&self, count: usize) -> Vec<MonsterKind> {
        let places = (0..count).map(|at| (2 * at + 1) * self.monsters.len() / (2 * count));
        places.filter_map(|place| self.monsters.get(place).copied()).collect()
    }
}

fn chest_drops<'a>(setup: &'a Setup, level: &'a Level) -> impl Iterator<Item = DropKind> + 'a {
    let hoards =
        level.fixtures.iter().filter_map(|it| match &setup.content.fixture(it.kind).action {
            UseAction::Loot(hoard) => Some(hoard),
            _ => None,
        });
    hoards.flatten().flat_map(|&(kind, count)| std::iter::repeat_n(kind, count.into()))
}
