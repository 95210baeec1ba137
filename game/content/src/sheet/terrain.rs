//! From squares to spans and rooms.

use std::collections::BTreeMap;

use gloam_sim::{
    Blueprint, Content, Fx, Ground, LOW_HEADROOM, MAX_RAMP_RISE, MAX_ROOMS, MAX_SPANS,
    PASSAGE_HEIGHT, POOL_DEPTH, Placement, Ramp, Role, Room, RoomKind, SLAB, Side, Span, Surface,
};

use super::Result;
use super::grid::{At, Grid, Square};
use super::key::{Fill, Thing};

/// A smaller patch of floor is a ledge or a landing, unless it is given a kind.
const LEAST_ROOM_SQUARES: usize = 4;

/// Gives every square with a floor its span, and returns a blueprint of those and the rooms.
pub(super) fn lay(grid: &mut Grid, content: &Content) -> Result<Blueprint> {
    if let Some((_, square)) = grid.floors().nth(MAX_SPANS) {
        return Err(square.place.error(format!("a floor has at most {MAX_SPANS} open squares")));
    }
    let floors = grid.floors().map(|(at, square)| Ok((at, floor_span(grid, at, square, content)?)));
    let mut spans = floors.collect::<Result<BTreeMap<_, _>>>()?;
    let rooms = find_rooms(grid, &mut spans)?;
    refuse_bottomless_air(grid)?;
    for at in spans.keys().copied().collect::<Vec<_>>() {
        let span = Span { ceiling: ceiling(grid, &spans, at)?, ..spans[&at] };
        spans.insert(at, span);
        grid.squares.entry(at).and_modify(|square| square.span = Some(span));
    }
    Ok(Blueprint { spans: spans.into_values().collect(), rooms, ..Blueprint::default() })
}

fn refuse_bottomless_air(grid: &Grid) -> Result<()> {
    for (at, square) in grid.squares.iter().filter(|(_, square)| square.key.fill == Fill::Air) {
        let below = at.storey.checked_sub(1).and_then(|below| grid.get(At::new(at.cell(), below)));
        below.ok_or_else(|| square.place.error("there is no floor below this air to fall to"))?;
    }
    Ok(())
}

/// A square's span, with the ceiling that it has in no room and under no other storey.
fn floor_span(grid: &Grid, at: At, square: &Square, content: &Content) -> Result<Span> {
    let (storey, key) = (&grid.text.storeys[at.storey], square.key);
    let (ground, height) = square.footing.unwrap_or((Ground::Room, Fx::ZERO));
    let is_doorway = matches!(key.thing, Some(Thing::Fixture(kind)) if content.fixture(kind).placement == Placement::Passage);
    let ground = match ground {
        _ if is_doorway => Ground::Corridor,
        Ground::Bridge if key.surface.is_some() => Ground::Rock,
        Ground::Room if height > Fx::ZERO => Ground::Raised,
        Ground::Room if height < Fx::ZERO => Ground::Sunken,
        other => other,
    };
    let level = storey.floor + height;
    let mut span = Span::new(at.cell(), level, storey.floor + storey.ceiling, ground);
    span.storey = at.storey as u8;
    if let Some(up) = key.ramp {
        let (floor, rise) = slope(grid, at, up, square)?;
        (span.floor, span.ramp) = (floor, Some(Ramp { up, rise }));
    } else if let Some(surface) =
        key.surface.or_else(|| is_wading(grid, at, square).then_some(Surface::Water))
    {
        (span.floor, span.surface) = (level - POOL_DEPTH, surface);
    }
    if let Some(ceiling) = key.ceiling {
        span.ceiling = storey.floor + ceiling;
    } else if ground == Ground::Corridor {
        span.ceiling = span.top().max(level) + PASSAGE_HEIGHT.min(storey.ceiling);
    }
    Ok(span)
}

/// Whether a monster or an item is drawn with water on most sides, and so stands in it.
fn is_wading(grid: &Grid, at: At, Square { key, .. }: &Square) -> bool {
    let is_wet =
        |side| grid.get(at.beside(side)).is_some_and(|it| it.key.surface == Some(Surface::Water));
    let has_own_ground = key.ground.is_some() || key.height.is_some();
    matches!(key.thing, Some(Thing::Spawn(_)))
        && !has_own_ground
        && Side::ALL.into_iter().filter(|&side| is_wet(side)).count() > 2
}

/// The low edge and the rise of one square of a ramp. A run of them climbs evenly from the floor
/// behind it to the floor ahead, which is on the storey above if there is air over the run's top.
fn slope(grid: &Grid, at: At, up: Side, square: &Square) -> Result<(Fx, Fx)> {
    let is_ramp = |at: &At| grid.get(*at).is_some_and(|square| square.key.ramp == Some(up));
    let run =
        |side| std::iter::successors(Some(at), move |at| Some(at.beside(side)).filter(is_ramp));
    let (behind, ahead) = (run(up.opposite()).count() as i32, run(up).count() as i32);
    let [foot, top] = [up.opposite(), up].map(|side| run(side).last().unwrap_or(at));
    let low = grid.level(foot.beside(up.opposite())).unwrap_or(grid.text.storeys[at.storey].floor);
    let upstairs = grid.level(top.above().beside(up)).filter(|_| grid.is_air(top.above()));
    let high = grid.level(top.beside(up)).filter(|&high| high > low).or(upstairs);
    let high = high.ok_or_else(|| {
        square
            .place
            .error("this ramp points at no higher floor, on this storey or through air on the next")
    })?;
    let rise = (high - low) / (behind + ahead - 1);
    if rise > MAX_RAMP_RISE || rise <= Fx::ZERO {
        let problem = format!(
            "this ramp climbs {rise:.1} m a square, and can climb up to {MAX_RAMP_RISE:.1} m"
        );
        return Err(square.place.error(problem));
    }
    Ok((low + rise * (behind - 1), rise))
}

/// Makes a room of each patch of floor that walls, doors, passages, bridges and lava bound.
fn find_rooms(grid: &Grid, spans: &mut BTreeMap<At, Span>) -> Result<Vec<Room>> {
    let is_indoors = |span: &Span| {
        !matches!(span.ground, Ground::Corridor | Ground::Bridge) && span.surface != Surface::Lava
    };
    let mut unsorted = spans.clone();
    unsorted.retain(|_, span| is_indoors(span));
    let mut rooms = Vec::new();
    while let Some((first, _)) = unsorted.pop_first() {
        let (mut patch, mut searched) = (vec![first], 0);
        while let Some(&at) = patch.get(searched) {
            let beside = Side::ALL.map(|side| at.beside(side));
            patch.extend(beside.into_iter().filter(|at| unsorted.remove(at).is_some()));
            searched += 1;
        }
        patch.sort();
        let Some(room) = room_of(grid, &patch)? else { continue };
        if rooms.len() == MAX_ROOMS {
            return Err(grid.squares[&first]
                .place
                .error(format!("a floor has at most {MAX_ROOMS} rooms")));
        }
        for at in patch {
            let has_own_ceiling = grid.squares[&at].key.ceiling.is_some();
            spans.entry(at).and_modify(|span| {
                span.room = Some(rooms.len() as u8);
                span.ceiling = if has_own_ceiling { span.ceiling } else { room.ceiling };
            });
        }
        rooms.push(room);
    }
    let stray =
        grid.floors().find(|(at, square)| square.key.room.is_some() && spans[at].room.is_none());
    stray.map_or(Ok(rooms), |(_, square)| {
        Err(square
            .place
            .error("a room's mark must be on its floor, not in a passage, on a bridge or in lava"))
    })
}

fn room_of(grid: &Grid, patch: &[At]) -> Result<Option<Room>> {
    let squares = || patch.iter().map(|at| &grid.squares[at]);
    let mut labels = squares().filter(|square| square.key.room.is_some());
    let label = labels.next();
    if let Some((first, second)) = label.zip(labels.next()) {
        let problem = format!(
            "this room was given its kind at {}; part the two with a door or a passage",
            first.place
        );
        return Err(second.place.error(problem));
    }
    let kind = label.and_then(|label| label.key.room);
    let holds = |thing| squares().any(|square| square.key.thing == Some(thing));
    let role = match kind {
        _ if holds(Thing::Start) => Role::Start,
        _ if holds(Thing::Exit) => Role::Exit,
        Some(RoomKind::Shop) => Role::Shop,
        Some(RoomKind::Shrine) => Role::Shrine,
        Some(RoomKind::Vault) => Role::Vault,
        _ => Role::Plain,
    };
    let storey = &grid.text.storeys[patch[0].storey];
    let room = Room {
        area: Default::default(),
        floor: patch.iter().filter_map(|&at| grid.level(at)).min().unwrap_or(storey.floor),
        ceiling: storey.floor + label.and_then(|label| label.key.ceiling).unwrap_or(storey.ceiling),
        storey: 0,
        kind: kind.or(role.kind()).unwrap_or(RoomKind::Hall),
        role,
    };
    Ok((label.is_some() || patch.len() >= LEAST_ROOM_SQUARES).then_some(room))
}

/// A span's ceiling, once air above has lifted it and any floor above has cut it short.
fn ceiling(grid: &Grid, spans: &BTreeMap<At, Span>, at: At) -> Result<Fx> {
    let storeys = &grid.text.storeys;
    let above = || (at.storey + 1..storeys.len()).map(|storey| At::new(at.cell(), storey));
    let air = above().take_while(|&at| grid.is_air(at)).map(|at| &storeys[at.storey]);
    let open = air.map(|storey| storey.floor + storey.ceiling).fold(spans[&at].ceiling, Ord::max);
    let slabs = above().filter_map(|at| spans.get(&at)).map(|span| span.floor - SLAB);
    let ceiling = slabs.fold(open, Ord::min);
    let headroom = ceiling - spans[&at].top();
    if headroom < LOW_HEADROOM {
        let problem = format!(
            "this square has {headroom:.1} m of headroom, and needs {LOW_HEADROOM:.1} m; raise its ceiling, or put air above it"
        );
        return Err(grid.squares[&at].place.error(problem));
    }
    Ok(ceiling)
}
