//! Filling a floor with packs.

use super::spawning::{crown, spawn_monster};
use crate::rules::floors::{free_spans, random_point, random_span};
use crate::{
    Area, Cell, ChampionKind, Faction, Fx, Hero, Level, MonsterKind, MonsterRole, MonsterRow,
    Pressure, Role, Setup, Span, State, Vec3, cm,
};

/// The most monsters that packs bring a floor to, for one hero.
pub const MOST_MONSTERS: usize = 50;
const FIRST_FLOOR_MONSTERS: usize = 28;
const MONSTERS_PER_FLOOR: usize = 2;
/// A room holds one pack, and another for each so many spans.
const SPANS_PER_PACK: usize = 14;
const MOST_PACKS: usize = 6;
/// No random monster starts this near the party.
const QUIET_RADIUS: Fx = cm(800);
/// The chance that a pack has a second kind in it: on the first floor, more for each, and at most.
const MIXED_PERCENT: [u32; 3] = [30, 12, 80];
/// The same for its being led by a champion.
const CHAMPION_PERCENT: [u32; 3] = [6, 1, 20];

/// Deals packs round the rooms until the floor has enough.
pub(crate) fn populate(setup: &Setup, state: &mut State, level: &Level) {
    let rooms = level.rooms.iter().zip(0..).filter(|(room, _)| room.role != Role::Start);
    let lairs = rooms.filter(|(room, _)| !matches!(room.role, Role::Shop | Role::Secret));
    let floors_above = usize::from(state.run.floor.saturating_sub(1));
    let wanted = (FIRST_FLOOR_MONSTERS + MONSTERS_PER_FLOOR * floors_above).min(MOST_MONSTERS - 4);
    let pressure = Pressure::of(setup, state);
    let (wanted, full) = (pressure.numbers(wanted), pressure.numbers(MOST_MONSTERS));
    for ((_, room), rooms_after) in lairs.clone().zip((0..lairs.clone().count()).rev()) {
        // A pair is kept for each room to come, so that the last are not left empty.
        let kept = full.saturating_sub(2 * rooms_after);
        let most = kept.max(state.monsters.len() + 1).min(full);
        spawn_pack(setup, state, level, room, most);
    }
    for round in 1..MOST_PACKS {
        for (_, room) in lairs.clone() {
            let has_space = || free_spans(level, room).count() >= round * SPANS_PER_PACK;
            if state.monsters.len() < wanted && has_space() {
                spawn_pack(setup, state, level, room, full);
            }
        }
    }
}

/// A kind that lives on this floor and `suits`. One that the floor has already is less likely.
pub(crate) fn pick_monster(
    setup: &Setup,
    state: &mut State,
    suits: impl Fn(&MonsterRow) -> bool + Copy,
) -> Option<MonsterKind> {
    let rows = &setup.content.monsters;
    // Floors past the deepest band have what lives there.
    let deepest = rows.iter().filter(|row| row.frequency > 0).map(|row| row.last_floor).max()?;
    let (floor, present) = (state.run.floor.clamp(1, deepest), state.monsters.columns().kind);
    let present = &present[present.len().saturating_sub(MOST_MONSTERS)..];
    let weights = (0..).map(MonsterKind).zip(rows).map(|(kind, row)| {
        let repeats = || present.iter().filter(|&&other| other == kind).count() as u32;
        match row.lives_on(floor) && suits(row) {
            true => 64 * u32::from(row.frequency) / (1 + 2 * repeats() / u32::from(row.pack.1)),
            false => 0,
        }
    });
    state.rng.by_weight(weights).map(|kind| MonsterKind(kind as u16))
}

/// A kind of champion that is found on this floor.
pub(crate) fn pick_champion(setup: &Setup, state: &mut State) -> Option<ChampionKind> {
    let floor = state.run.floor;
    let weights = setup.content.champions.iter().map(|row| u32::from(row.first_floor <= floor));
    state.rng.by_weight(weights).map(|kind| ChampionKind(kind as u16))
}

/// Adds a pack round a random spot in a room, until the floor has `most` monsters.
///
/// A pack is of one faction. If it has two kinds, one fights at the front and the other behind.
pub(crate) fn spawn_pack(setup: &Setup, state: &mut State, level: &Level, room: u8, most: usize) {
    let Some(core) = pick_monster(setup, state, |_| true) else { return };
    let Some(spot) = random_span(&mut state.rng, level, room) else { return };
    let (row, first) = (setup.content.monster(core), state.monsters.len());
    let camp = Campsite { setup, level, room, spot, most };
    camp.settle(state, core, row.pack);
    if state.monsters.len() == first {
        return;
    }
    let floor = state.run.floor;
    if (row.role.is_support() || state.rng.chance(by_floor(MIXED_PERCENT, floor)))
        && let Some(escort) = pick_escort(setup, state, row.faction, !row.role.is_vanguard())
    {
        let (least, most) = setup.content.monster(escort).pack;
        camp.settle(state, escort, (least.div_ceil(2), most.div_ceil(2).max(least)));
    }
    // A bomber would take its loot with it, and a mount could be shot from out of its reach.
    if row.speed > Fx::ZERO
        && row.role != MonsterRole::Bomber
        && state.rng.chance(by_floor(CHAMPION_PERCENT, floor))
        && let Some(champion) = pick_champion(setup, state)
    {
        state.monsters.update(first, |leader| crown(&setup.content, leader, champion));
    }
}

fn pick_escort(
    setup: &Setup,
    state: &mut State,
    faction: Faction,
    is_vanguard: bool,
) -> Option<MonsterKind> {
    pick_monster(setup, state, |row| {
        row.faction == faction && row.role.is_vanguard() == is_vanguard
    })
}

fn by_floor([first, step, most]: [u32; 3], floor: u16) -> u32 {
    (first + step * u32::from(floor.saturating_sub(1))).min(most)
}

/// Where a pack sleeps.
struct Campsite<'a> {
    setup: &'a Setup,
    level: &'a Level,
    room: u8,
    spot: &'a Span,
    most: usize,
}

impl Campsite<'_> {
    /// Adds some of a kind, one to a span, as near the spot as there is room.
    fn settle(&self, state: &mut State, kind: MonsterKind, (least, most): (u8, u8)) {
        let Self { setup, level, room, spot, .. } = *self;
        let size = state.rng.between(least.into(), most.into()) as usize;
        let size = Pressure::of(setup, state).numbers(size);
        let (row, full) =
            (setup.content.monster(kind), (state.monsters.len() + size).min(self.most));
        let rings = [0, -1, -2].map(|by| Area::of(spot.cell).inset(by));
        let within = |ring: Area| free_spans(level, room).filter(move |it| ring.contains(it.cell));
        for span in rings.into_iter().flat_map(within) {
            if state.monsters.len() >= full {
                return;
            }
            let is_here = |pos: &Vec3| Cell::of(pos.xy()) == span.cell && pos.z == span.floor;
            let is_taken = state.monsters.columns().pos.iter().any(is_here);
            let pos = random_point(&mut state.rng, level, span, row.radius);
            let fits = !is_taken && span.ceiling - span.floor >= row.height;
            if fits && !disturbs_start(state, level, pos) {
                _ = spawn_monster(setup, state, kind, pos);
            }
        }
    }
}

/// Whether a monster here would be near the arriving party, or in its sight.
fn disturbs_start(state: &State, level: &Level, pos: Vec3) -> bool {
    let eye = level.start.raised(Hero::EYE_HEIGHT);
    let is_seen = |height| level.sees(eye, pos.raised(height), &state.fixtures);
    (pos - level.start).within(QUIET_RADIUS) || is_seen(cm(100)) || is_seen(cm(180))
}
