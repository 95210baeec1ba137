//! What happened on each floor, for judging which are dull and which are unfair.

use std::collections::BTreeMap;

use gloam_bot::OfflineMatch;
use gloam_sim::{Event, EventKind, Who};

/// Sums over the frames of one run or of many.
#[derive(Default)]
pub struct Logbook {
    pub floors: BTreeMap<u16, Page>,
    /// Monsters and projectiles, each counted on every frame.
    pub monster_frames: u64,
    pub projectile_frames: u64,
    floor: Option<u16>,
}

/// Sums over every visit to one floor.
#[derive(Default)]
pub struct Page {
    pub visits: u64,
    pub frames: u64,
    pub kills: u64,
    pub downs: u64,
    pub wipes: u64,
    /// The first hero's level on arriving.
    pub levels: u64,
    /// Wounds by their cause, in thousandths of their victim's full health.
    pub wounds: BTreeMap<String, u64>,
}

impl Logbook {
    /// Takes in the tick that a match has just played.
    pub fn note(&mut self, game: &OfflineMatch) {
        let state = &game.state;
        self.monster_frames += state.monsters.len() as u64;
        self.projectile_frames += state.projectiles.len() as u64;
        let page = self.floors.entry(state.run.floor).or_default();
        if self.floor.replace(state.run.floor) != Some(state.run.floor) {
            page.visits += 1;
            page.levels += u64::from(state.heroes[0].growth.level);
        }
        page.frames += 1;
        game.events.iter().for_each(|event| page.note(game, event));
    }

    /// Adds another run's sums.
    pub fn absorb(&mut self, other: &Self) {
        self.monster_frames += other.monster_frames;
        self.projectile_frames += other.projectile_frames;
        for (&floor, theirs) in &other.floors {
            let page = self.floors.entry(floor).or_default();
            page.visits += theirs.visits;
            page.frames += theirs.frames;
            page.kills += theirs.kills;
            page.downs += theirs.downs;
            page.wipes += theirs.wipes;
            page.levels += theirs.levels;
            for (cause, wounds) in &theirs.wounds {
                *page.wounds.entry(cause.clone()).or_default() += wounds;
            }
        }
    }
}

impl Page {
    fn note(&mut self, game: &OfflineMatch, event: &Event) {
        match (event.kind, event.who) {
            (EventKind::Death, Who::Monster(_)) => self.kills += 1,
            (EventKind::Down, _) => self.downs += 1,
            (EventKind::Wipe, _) => self.wipes += 1,
            (EventKind::Hit, Who::Hero(seat)) => {
                let full = game.state.hero(seat).max_health.max(1);
                let share = u64::from(event.amount.unsigned_abs()) * 1_000 / full as u64;
                *self.wounds.entry(cause(game, event).into()).or_default() += share;
            }
            _ => {}
        }
    }
}

/// The monster that dealt a wound, or else what sort of thing came with it in the same tick.
fn cause<'a>(game: &'a OfflineMatch, wound: &Event) -> &'a str {
    let monsters = &game.state.monsters;
    let row = if let Who::Monster(id) = wound.by { monsters.row_of(id) } else { None };
    let came = |kind| game.events.iter().any(|event| event.kind == kind);
    match row {
        Some(row) => &game.setup.content.monster(monsters.get(row).kind).id,
        None if came(EventKind::Burn) => "lava and lasers",
        None if came(EventKind::TrapFire) => "traps",
        None if came(EventKind::Impact) => "shots",
        None => "zones and ailments",
    }
}
