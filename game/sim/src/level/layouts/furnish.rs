//! What makes one room unlike the next: pillars, daises, pits, terraces, vaults and torches.
//!
//! Nothing here touches the cells inside a doorway, and every rise has a step up to it.

use super::rooms::Draft;
use crate::{Area, Cell, Fx, Ground, Level, MAX_TORCHES, Rng, Side, Span, Torch, Vec3, cm};

const TIER: Fx = cm(35);
const TERRACE: Fx = cm(100);
const VAULT: Fx = cm(90);
const TORCH_HEIGHT: Fx = cm(215);

/// Shapes every room, lights the level, and places its start and exit.
pub(super) fn furnish(
    draft: &mut Draft,
    level: &mut Level,
    start: usize,
    exit: usize,
    rng: &mut Rng,
) {
    for (number, room) in level.rooms.iter().enumerate() {
        let area = room.area;
        vault(draft, area);
        if number == exit {
            raise_exit(draft, area);
        } else if number != start {
            shape_floor(draft, area, rng);
        }
    }
    level.start = middle_of(draft, level.rooms[start].area);
    level.exit = middle_of(draft, level.rooms[exit].area);
    for cell in Draft::inner_cells() {
        let Some(span) = *draft.at(cell) else { continue };
        let room = span.room.map(|room| level.rooms[usize::from(room)].area);
        let walls = Side::ALL.into_iter().filter(|&side| draft.at(cell.beside(side)).is_none());
        let lit = walls.filter(|&wall| wants_torch(&span, room, wall)).take(1);
        for wall in lit.take(MAX_TORCHES - level.torches.len()) {
            let pos = cell.edge(wall).with_z(span.floor + TORCH_HEIGHT);
            level.torches.push(Torch { pos, facing: wall.opposite() });
        }
    }
}

fn shape_floor(draft: &mut Draft, area: Area, rng: &mut Rng) {
    let spacious = area.width().min(area.height()) >= 5;
    match rng.below(6) {
        0 | 1 if spacious => pillars(draft, area),
        2 if spacious => {
            tiers(draft, area.inset(2), -TIER, Ground::Sunken);
            pillars(draft, area);
        }
        0 | 3 => tiers(draft, area.inset(1), -TIER, Ground::Sunken),
        4 => tiers(draft, area.inset(1), TIER, Ground::Raised),
        _ => terrace(draft, area, rng),
    }
}

/// Steps the ceiling up toward the middle.
fn vault(draft: &mut Draft, area: Area) {
    for cell in area.inset(1).cells().chain(area.inset(2).cells()) {
        if let Some(span) = draft.at(cell) {
            span.ceiling += VAULT;
        }
    }
}

/// Two rings, each `rise` above the one outside it.
fn tiers(draft: &mut Draft, area: Area, rise: Fx, ground: Ground) {
    set_floor(draft, area, rise, ground);
    set_floor(draft, area.inset(1), rise * 2, ground);
}

fn raise_exit(draft: &mut Draft, area: Area) {
    let middle = Area { min: area.middle(), max: area.middle() };
    if area.width().min(area.height()) >= 5 {
        set_floor(draft, middle.inset(-1), TIER, Ground::Raised);
    } else {
        set_floor(draft, middle, TIER, Ground::Raised);
    }
    if area.width().min(area.height()) >= 7 {
        pillars(draft, area);
    }
}

/// A ring of columns one cell in from the walls, evenly spaced from each end.
fn pillars(draft: &mut Draft, area: Area) {
    let is_spaced = |at: i32, low: i32, high: i32| {
        let (near, far) = ((at - low).min(high - at), (at - low).max(high - at));
        near % 3 == 1 && far - near != 1
    };
    for cell in area.inset(1).cells().filter(|&cell| !area.inset(2).contains(cell)) {
        if is_spaced(cell.x, area.min.x, area.max.x) && is_spaced(cell.y, area.min.y, area.max.y) {
            *draft.at(cell) = None;
        }
    }
}

/// A ledge along a wall that has no doorway. It takes a jump, or its one step.
fn terrace(draft: &mut Draft, area: Area, rng: &mut Rng) {
    let first = rng.below(4) as usize;
    for side in (first..first + 4).map(|turn| Side::ALL[turn % 4]) {
        let Area { min, max } = area;
        let strip = match side {
            Side::East => Area { min: Cell::new(max.x, min.y), max },
            Side::North => Area { min: Cell::new(min.x, max.y), max },
            Side::West => Area { min, max: Cell::new(min.x, max.y) },
            Side::South => Area { min, max: Cell::new(max.x, min.y) },
        };
        if strip.cells().all(|cell| draft.at(cell.beside(side)).is_none()) {
            let step = strip.middle().beside(side.opposite());
            set_floor(draft, strip, TERRACE, Ground::Raised);
            return set_floor(draft, Area { min: step, max: step }, TERRACE / 2, Ground::Raised);
        }
    }
}

fn set_floor(draft: &mut Draft, area: Area, floor: Fx, ground: Ground) {
    for cell in area.cells() {
        if let Some(span) = draft.at(cell) {
            (span.floor, span.ground) = (floor, ground);
        }
    }
}

fn middle_of(draft: &mut Draft, area: Area) -> Vec3 {
    let floor = draft.at(area.middle()).map_or(Fx::ZERO, |span| span.floor);
    area.middle().centre().with_z(floor)
}

/// Rooms have a torch every four cells round their walls, and corridors one now and then.
fn wants_torch(span: &Span, room: Option<Area>, wall: Side) -> bool {
    let Cell { x, y } = span.cell;
    let Some(area) = room else { return (x + y) % 5 == 0 };
    let along = match wall {
        Side::East => y - area.min.y,
        Side::North => area.max.x - x,
        Side::West => area.max.y - y,
        Side::South => x - area.min.x,
    };
    along % 4 == 1 && !area.contains(span.cell.beside(wall))
}
