//! What a built floor holds, counted, and the summary of a whole sheet.

use std::collections::BTreeMap;
use std::fmt;

use gloam_art::map::Scene;
use gloam_sim::Surface;

/// A summary says less about each floor until it fits in this.
const SUMMARY_BYTES: usize = 2_300;

/// How many there are of each kind of something.
pub struct Tally(BTreeMap<String, usize>);

impl Tally {
    pub fn of<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let mut counts = BTreeMap::new();
        names.for_each(|name| *counts.entry(name.to_owned()).or_default() += 1);
        Self(counts)
    }

    fn total(&self) -> usize {
        self.0.values().sum()
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<_> = self.0.iter().map(|(name, count)| format!("{name} {count}")).collect();
        write!(
            out,
            "{}{}{}",
            self.total(),
            if parts.is_empty() { "" } else { ": " },
            parts.join(", ")
        )
    }
}

/// One floor's counts, all taken from the level and the state that a match would have.
pub struct Census {
    number: u16,
    name: String,
    looks: String,
    ground: String,
    squares: usize,
    /// Rooms, fixtures, monsters and items.
    tallies: [(&'static str, Tally); 4],
}

impl Census {
    pub fn take(number: u16, name: &str, Scene { content, level, state }: Scene) -> Self {
        let covered = |surface| level.spans.iter().filter(|span| span.surface == surface).count();
        let ground = format!(
            "size {} x {}, storeys {}, squares {}, water {}, lava {}, furniture {}",
            level.width - 2,
            level.height - 2,
            level.storeys,
            level.spans.len(),
            covered(Surface::Water),
            covered(Surface::Lava),
            level.furniture.pieces().len(),
        );
        let tallies = [
            ("rooms", Tally::of(level.rooms.iter().map(|room| room.kind.id()))),
            ("fixtures", Tally::of(level.fixtures.iter().map(|it| &*content.fixture(it.kind).id))),
            ("monsters", Tally::of(state.monsters.iter().map(|it| &*content.monster(it.kind).id))),
            ("items", Tally::of(state.drops.iter().map(|it| &*content.drop(it.kind).id))),
        ];
        let looks = format!("{}, {}", level.theme.id(), level.wear.id());
        Self { number, name: name.to_owned(), looks, ground, squares: level.spans.len(), tallies }
    }

    /// Every count, kind by kind.
    pub fn in_full(&self) -> String {
        let Self { number, name, looks, ground, tallies, .. } = self;
        let lines = tallies.iter().map(|(what, tally)| format!("  {what} {tally}\n"));
        format!("\nFloor {number}: {name} ({looks})\n  {ground}\n{}", lines.collect::<String>())
    }

    fn in_a_line(&self) -> String {
        format!("Floor {}: {}\n", self.number, totals(std::slice::from_ref(self)))
    }
}

pub fn summary(name: &str, floors: &[Census]) -> String {
    let with = |describe: fn(&Census) -> String| {
        let each: String = floors.iter().map(describe).collect();
        format!("{name}\nfloors {}, {}\n{each}", floors.len(), totals(floors))
    };
    Some(with(Census::in_full))
        .filter(|text| text.len() <= SUMMARY_BYTES)
        .unwrap_or_else(|| with(Census::in_a_line))
}

fn totals(floors: &[Census]) -> String {
    let squares: usize = floors.iter().map(|floor| floor.squares).sum();
    let sums = floors[0].tallies.iter().enumerate().map(|(at, (what, _))| {
        format!(
            ", {what} {}",
            floors.iter().map(|floor| floor.tallies[at].1.total()).sum::<usize>()
        )
    });
    format!("squares {squares}{}", sums.collect::<String>())
}
