//! What each span allows, before anything is put in it.

use crate::level::{Cell, Gait, Level, Link, Move, Side, Span, SpanId, Surface};
use crate::{Fx, Placement, Vec3, cm};

/// A wall is at least this high, so that anything may hang on it.
const WALL_HEIGHT: Fx = cm(280);

/// Some of a cell's sides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sides(u8);

impl Sides {
    pub fn has(self, side: Side) -> bool {
        self.0 >> side as u8 & 1 != 0
    }

    fn add(&mut self, side: Side) {
        self.0 |= 1 << side as u8;
    }
}

/// A span as the furnisher sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Site {
    /// Where a plain walk leads by each side, if it also leads back.
    pub steps: [Option<SpanId>; 4],
    /// The sides that are blank wall.
    pub walls: Sides,
    /// The walls that are one cell thick, with more of the room behind them.
    pub pillars: Sides,
    /// The walls that carry a torch.
    pub lit: Sides,
    /// Whether it is level floor in a room, with nothing of the level's own on it.
    pub free: bool,
    /// Whether a solid piece may stand in it, if there is a way round.
    pub standing: bool,
    pub obstructed: bool,
    /// The last piece laid in it.
    pub latest: Option<u16>,
}

/// Lists a site for each span.
pub(super) fn survey(level: &Level, sites: &mut Vec<Site>) {
    sites.extend(level.span_ids().map(|id| Site { steps: walks(level, id), ..Site::default() }));
    for fixture in level.fixtures.iter().filter(|fixture| fixture.placement == Placement::Floor) {
        // Nothing counts on getting past a chest, a pad or a lift.
        if let Some(span) = level.span_under(fixture.pos) {
            sites[span.index()].steps = [None; 4];
        }
    }
    for span in level.spans_of_solid_landmarks() {
        sites[span.index()].steps = [None; 4];
    }
    for id in level.span_ids() {
        for side in Side::ALL {
            let leads_back = |to: &SpanId| step(sites, *to, side.opposite()) == Some(id);
            sites[id.index()].steps[side as usize] = step(sites, id, side).filter(leads_back);
        }
    }
    for id in level.span_ids().filter(|&id| level.span(id).room.is_some()) {
        sites[id.index()] = in_room(level, id, sites[id.index()]);
    }
    reserve(level, sites);
}

/// Where a plain walk leads from a span by one side, if it also leads back.
#[inline]
pub(super) fn step(sites: &[Site], from: SpanId, side: Side) -> Option<SpanId> {
    sites[from.index()].steps[side as usize]
}

fn walks(level: &Level, id: SpanId) -> [Option<SpanId>; 4] {
    let is_plain =
        |link: &&Link| link.how == Move::Walk && link.gate.is_none() && link.suits(Gait::Walker);
    let mut steps = [None; 4];
    for link in level.links_from(id).iter().filter(is_plain) {
        steps[link.side as usize] = Some(link.to);
    }
    steps
}

fn in_room(level: &Level, id: SpanId, mut site: Site) -> Site {
    let span = level.span(id);
    if span.ramp.is_some() || span.surface == Surface::Lava {
        return site;
    }
    site.free = !span.keep_clear;
    // Any other link is a jump, a drop or a flight, which needs both its ends clear.
    let steps = site.steps.iter().flatten().count();
    site.standing =
        site.free && [level.links_from(id), level.links_to(id)].map(<[_]>::len) == [steps; 2];
    for side in Side::ALL {
        match site.steps[side as usize].map(|beside| level.span(beside)) {
            // A doorway and the foot of a ramp are left open.
            Some(beside) => site.standing &= beside.room == span.room && beside.ramp.is_none(),
            None if is_wall(level, span, span.cell.beside(side)) => {
                site.walls.add(side);
                let behind = level.spans_at(span.cell.beside(side).beside(side));
                if behind.iter().any(|behind| behind.room == span.room) {
                    site.pillars.add(side);
                }
            }
            None => site.standing = false,
        }
    }
    site
}

/// Makes way for the level's own things.
fn reserve(level: &Level, sites: &mut [Site]) {
    for torch in &level.torches {
        let inside = torch.pos + (torch.facing.yaw().direction() * cm(50)).with_z(Fx::ZERO);
        if let Some(span) = level.span_under(inside) {
            sites[span.index()].lit.add(torch.facing.opposite());
        }
    }
    for span in level.spawns.iter().filter_map(|spawn| level.span_under(spawn.pos)) {
        sites[span.index()].standing = false;
    }
    let usables = level.fixtures.iter().filter(|fixture| !fixture.is_barrier());
    for pos in usables.map(|fixture| fixture.cell.centre().with_z(fixture.pos.z)) {
        leave_bare(level, sites, pos);
    }
    for pos in [level.start, level.exit] {
        leave_bare(level, sites, pos);
        keep_open_round(level, sites, pos);
    }
}

fn is_wall(level: &Level, span: &Span, beside: Cell) -> bool {
    level.is_solid_between(beside, span.floor, span.ceiling.min(span.floor + WALL_HEIGHT))
}

fn leave_bare(level: &Level, sites: &mut [Site], pos: Vec3) {
    if let Some(site) = level.span_under(pos).map(|span| &mut sites[span.index()]) {
        *site = Site { steps: site.steps, ..Site::default() };
    }
}

/// Keeps solid pieces out of the eight cells round `pos`, where the party gathers.
fn keep_open_round(level: &Level, sites: &mut [Site], pos: Vec3) {
    let Some(middle) = level.span_under(pos) else { return };
    for side in Side::ALL {
        let Some(beside) = step(sites, middle, side) else { continue };
        for span in step(sites, beside, side.left()).into_iter().chain([beside]) {
            sites[span.index()].standing = false;
        }
    }
}
