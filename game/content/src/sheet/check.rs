//! Builds a floor, and points at the square where it cannot be played.

use gloam_sim::{
    Behaviour, Blueprint, Cell, Content, FixtureId, Flaw, Level, Move, SpanId, Surface,
};

use super::grid::{At, Grid};
use super::{Result, battlefield};

pub(super) fn playable(grid: &Grid, plan: &Blueprint, content: &Content) -> Result<()> {
    let mut level = Level::default();
    let origin = plan.build(&mut level, content);
    let fault = burning_end(&level)
        .or_else(|| short_pad(&level))
        .or_else(|| battlefield::fault(&level, grid.text.mode?))
        .or_else(|| flaw(&level));
    fault.map_or(Ok(()), |(span, problem)| {
        let square = span.map(|span| level.span(span)).and_then(|span| {
            let cell = Cell::new(span.cell.x + origin.x, span.cell.y + origin.y);
            grid.get(At::new(cell, span.storey.into()))
        });
        Err(square.map_or(grid.text.place, |square| square.place).error(problem))
    })
}

/// What is wrong, and the span to point at.
pub(super) type Fault = (Option<SpanId>, &'static str);

fn burning_end(level: &Level) -> Option<Fault> {
    let mut ends = [level.start, level.exit].into_iter().filter_map(|end| level.span_under(end));
    let burning = ends.find(|&end| level.span(end).surface == Surface::Lava)?;
    Some((Some(burning), "neither the start nor the exit can be in lava"))
}

fn short_pad(level: &Level) -> Option<Fault> {
    let misses = |&id: &FixtureId| {
        let (pad, links) = (level.fixture(id), level.span_of(id).map(|at| level.links_from(at)));
        let flight = links.into_iter().flatten().find(|link| link.how == Move::Pad);
        pad.behaviour == Behaviour::Pad
            && flight.map(|link| link.to) != level.span_under(pad.target)
    };
    let pad = level.fixture_ids().find(misses)?;
    Some((
        level.span_of(pad),
        "this pad misses its landing: it is too far, or a wall or a ceiling is in the way",
    ))
}

fn flaw(level: &Level) -> Option<Fault> {
    let exit = level.span_under(level.exit);
    // The first square of a room as it is written, which is its last row.
    let in_room = |room| {
        let spans = level.span_ids().filter(|&id| level.span(id).room == Some(room));
        spans.min_by_key(|&id| -level.span(id).cell.y)
    };
    Some(match level.flaw()? {
        Flaw::NoWayDown => (exit, "the exit cannot be reached from the start"),
        Flaw::NeedsSearch => (exit, "every way to the exit is through a secret door"),
        Flaw::RoomOutOfReach(room) => (in_room(room), "this room cannot be reached from the start"),
        Flaw::FixtureOutOfReach(id) => (level.span_of(id), "this cannot be reached from the start"),
        Flaw::Trap(span) if level.exit == level.start => {
            (Some(span), "a hero who gets here can never get back to the start")
        }
        Flaw::Trap(span) => (Some(span), "a hero who gets here can never get to the exit"),
        Flaw::LandmarkCutOff(id) => (
            level.span_under(level.landmark(id).pos),
            "a hero can get somewhere from which this cannot be reached",
        ),
        Flaw::OpenVault(room) => {
            (in_room(room), "a vault needs exactly one way in, with a door in it")
        }
    })
}
