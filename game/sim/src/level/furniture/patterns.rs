//! Carries out a template in one room: singles, runs and grids.

use super::placing::Stand;
use super::room::{RoomPlan, Wall};
use super::{
    DrawnProp, Furniture, FurnitureTables, MAX_PIECES, Pattern, Place, PropId, RoomSurvey, Spot,
    Step, sites, survey,
};
use crate::level::{CELL, Level, Side, SpanId};
use crate::{Fx, Rng};

const SQUARE_M2: usize = 4;
/// How many walls a run tries before it gives up.
const WALLS_PER_RUN: usize = 8;
/// A stride that visits every place of any list shorter than itself, because it is prime.
const STRIDE: usize = 262_147;

/// One room being furnished.
pub(super) struct Arranger<'a> {
    pub level: &'a Level,
    pub tables: &'a FurnitureTables,
    pub furniture: &'a mut Furniture,
    pub rng: &'a mut Rng,
    /// The number of pieces on the floor at which this room is full.
    pub limit: usize,
    plan: RoomPlan<'a>,
}

impl<'a> Arranger<'a> {
    pub fn new(
        level: &'a Level,
        tables: &'a FurnitureTables,
        furniture: &'a mut Furniture,
        plan: RoomPlan<'a>,
        rng: &'a mut Rng,
    ) -> Self {
        Self { level, tables, furniture, rng, limit: MAX_PIECES, plan }
    }

    /// Lays what was drawn, follows the room's own template and then the common one, and tops up
    /// what they leave thin.
    pub fn arrange(mut self) {
        let (tables, level) = (self.tables, self.level);
        let kind = level.rooms[usize::from(self.plan.number)].kind;
        let templates = [Some(kind), None].map(|kind| tables.template(kind, level.theme));
        let (before, cap) =
            (self.furniture.pieces.len(), survey::cap(level, tables, self.plan.number.into()));
        let enough = before + self.quota(cap);
        let area_m2 = self.plan.spans.len() * SQUARE_M2;
        for drawn in &level.props {
            self.lay_drawn(drawn);
        }
        if level.has_only_props {
            return;
        }
        // What was drawn counts towards the cap, and is never left out for it.
        self.limit = before + cap;
        for step in templates.into_iter().flatten().flat_map(|template| &template.steps) {
            if area_m2 >= usize::from(step.min_m2) && level.wear >= step.from_wear {
                self.follow(step);
            }
        }
        for template in templates.into_iter().flatten() {
            self.top_up(&template.fill, enough);
        }
    }

    fn lay_drawn(&mut self, &DrawnProp { prop, pos, facing }: &DrawnProp) {
        let level = self.level;
        let is_ours = |&span: &SpanId| level.span(span).room == Some(self.plan.number);
        let Some(span) = level.span_under(pos).filter(is_ours) else { return };
        let (row, side) = (self.tables.prop(prop), facing.opposite());
        let stand = match self.furniture.sites[span.index()].walls.has(side) {
            true => Stand::against(level, Wall { span, side }, row, Fx::ZERO),
            false => Stand::amid(level, span, facing),
        };
        self.lay(&Step::lone(prop, Pattern::Single(Spot::Anywhere)), stand);
    }

    fn quota(&self, cap: usize) -> usize {
        let is_free = |(_, span): &&(u8, SpanId)| self.furniture.sites[span.index()].free;
        let free_squares = self.plan.spans.iter().filter(is_free).count();
        RoomSurvey { free_squares, cap, ..RoomSurvey::default() }.quota()
    }

    fn follow(&mut self, step: &Step) {
        match step.pattern {
            Pattern::Single(spot) => {
                _ = (0..step.most).all(|_| self.single(step, spot));
            }
            Pattern::Run { down_middle: false, gap } => self.run_along_walls(step, gap),
            Pattern::Run { down_middle: true, gap } => self.run_down_middle(step, gap),
            Pattern::Grid { pitch } => self.grid(step, pitch.map(i32::from)),
        }
    }

    /// Adds each prop in turn until there are `enough` pieces on the floor, or none fits.
    fn top_up(&mut self, props: &[PropId], enough: usize) {
        let mut refused = 0_u32;
        for (at, &prop) in props.iter().enumerate().cycle() {
            if self.furniture.pieces.len() >= enough || refused.count_ones() as usize == props.len()
            {
                return;
            }
            let is_loose = self.tables.prop(prop).place == Place::Underfoot;
            let spot = if is_loose { Spot::Anywhere } else { Spot::Wall };
            if refused >> at & 1 == 0
                && !self.single(&Step::lone(prop, Pattern::Single(spot)), spot)
            {
                refused |= 1 << at;
            }
        }
    }

    /// Lays one piece, and says whether there was a place for it.
    fn single(&mut self, step: &Step, spot: Spot) -> bool {
        let (level, plan) = (self.level, self.plan);
        let prop = self.tables.prop(step.prop);
        let against = |wall, offset| Stand::against(level, wall, prop, offset);
        let slack = (CELL - prop.width) / 2;
        match spot {
            Spot::Head => {
                let stands = plan.walls.iter().map(|&wall| against(wall, Fx::ZERO));
                let is_astray = |stand: Stand| stand.facing != plan.head.opposite();
                let distance = |stand: Stand| plan.off_head(level.span(stand.span).cell);
                self.lay_best(step, stands, |stand| (is_astray(stand), distance(stand)))
            }
            Spot::Middle => {
                let facing = plan.head.opposite();
                let stands = plan.spans.iter().map(|&(_, span)| Stand::amid(level, span, facing));
                self.lay_best(step, stands, |stand| plan.off_middle(level.span(stand.span).cell))
            }
            Spot::Wall => shuffled(plan.walls, self.rng).any(|wall| {
                let is_vacant = !self.furniture.obstructs(wall.span) || prop.place != Place::Floor;
                is_vacant && self.lay(step, against(wall, Fx::ZERO))
            }),
            Spot::Corner => shuffled(plan.walls, self.rng).any(|wall| {
                let is_corner = self.furniture.sites[wall.span.index()].walls.has(wall.side.left());
                is_corner && self.lay(step, against(wall, slack))
            }),
            Spot::Anywhere => shuffled(plan.spans, self.rng).any(|(_, span)| {
                let stand = Stand::amid(level, span, Side::ALL[self.rng.below(4) as usize]);
                let (right, ahead) = (self.jitter(slack), self.jitter((CELL - prop.depth) / 2));
                self.lay(step, stand.moved(right, ahead))
            }),
        }
    }

    /// Lays a piece at the stand of least `rank` that has room. Ties go to the first.
    fn lay_best<Rank: Ord>(
        &mut self,
        step: &Step,
        stands: impl Iterator<Item = Stand>,
        rank: impl Fn(Stand) -> Rank,
    ) -> bool {
        let mut best: Option<Stand> = None;
        for stand in stands {
            if best.is_none_or(|best| rank(stand) < rank(best)) && self.fits(step.prop, stand) {
                best = Some(stand);
            }
        }
        best.is_some_and(|stand| self.lay(step, stand))
    }

    /// Centres a line on one straight stretch of wall after another.
    fn run_along_walls(&mut self, step: &Step, gap: Fx) {
        let (level, prop) = (self.level, self.tables.prop(step.prop));
        let offsets = spread(CELL, prop.width + gap);
        let stride = cells_per_piece(prop.width + gap);
        let mut left = usize::from(step.most);
        for wall in shuffled(self.plan.walls, self.rng).take(WALLS_PER_RUN) {
            let along = wall.side.left();
            let first = self.stretch(wall, along.opposite()).last().unwrap_or(wall);
            let length = self.stretch(first, along).count();
            let wanted = (left.div_ceil(offsets.len()) * stride + 1).saturating_sub(stride);
            let mut next = self.stretch(first, along).nth(length.saturating_sub(wanted) / 2);
            while let Some(wall) = next.filter(|_| left > 0) {
                for offset in offsets.clone().take(left) {
                    left -= usize::from(self.lay(step, Stand::against(level, wall, prop, offset)));
                }
                next = self.stretch(wall, along).nth(stride);
            }
            if left == 0 {
                return;
            }
        }
    }

    /// A wall, and each one that continues it toward `along`.
    fn stretch(&self, wall: Wall, along: Side) -> impl Iterator<Item = Wall> {
        std::iter::successors(Some(wall), move |&Wall { span, side }| {
            let span = sites::step(&self.furniture.sites, span, along)?;
            let is_ours = self.level.span(span).room == Some(self.plan.number);
            (is_ours && self.furniture.sites[span.index()].walls.has(side))
                .then_some(Wall { span, side })
        })
    }

    /// Lays pieces side by side along the room's axis. Solid ones stop short of its ends.
    fn run_down_middle(&mut self, step: &Step, gap: Fx) {
        let (level, plan, prop) = (self.level, self.plan, self.tables.prop(step.prop));
        let offsets = spread(CELL, prop.width + gap);
        let stride = cells_per_piece(prop.width + gap) as i32;
        let [_, length] = plan.extent();
        let margin = i32::from(prop.place == Place::Floor);
        let wanted = usize::from(step.most).div_ceil(offsets.len()) as i32;
        let mut left = usize::from(step.most);
        for along in centred(length, wanted.min(most_in(length - 2 * margin, stride)), stride) {
            let Some(span) = plan.span_at(level, plan.cell(plan.aisle()[0], along)) else {
                continue;
            };
            let stand = Stand::amid(level, span, plan.head.left());
            for offset in offsets.clone().take(left) {
                left -= usize::from(self.lay(step, stand.moved(offset, Fx::ZERO)));
            }
        }
    }

    /// Centres as many whole rows as `most` allows, a cell clear of the room's edge. Columns come in
    /// pairs about the aisle, which is left open unless the prop is flat or there can be no pair.
    fn grid(&mut self, step: &Step, [across_pitch, along_pitch]: [i32; 2]) {
        let (level, plan, most) = (self.level, self.plan, i32::from(step.most));
        let ([_, length], [left, right]) = (plan.extent(), plan.aisle());
        let reach = left - 1;
        let in_aisle = match self.tables.prop(step.prop).is_flat() {
            true => (right - left + 1).min(most),
            false => i32::from(reach < 1 || most < 2),
        };
        let nearest = if in_aisle > 0 { across_pitch } else { reach.min((across_pitch + 1) / 2) };
        let columns = |pairs: i32| 2 * pairs + in_aisle;
        let mut pairs = most_in(reach - nearest + 1, across_pitch);
        let mut rows = most_in(length - 2, along_pitch);
        while columns(pairs) * rows > most {
            let narrows = rows < columns(pairs) && pairs > 0 && columns(pairs - 1) > 0;
            *(if narrows { &mut pairs } else { &mut rows }) -= 1;
        }
        let aside = (0..pairs).map(|pair| nearest + pair * across_pitch);
        let places = aside.flat_map(|by| [left - by, right + by]).chain(left..left + in_aisle);
        for along in centred(length, rows, along_pitch) {
            let cells = places.clone().map(|across| plan.cell(across, along));
            for span in cells.filter_map(|cell| plan.span_at(level, cell)) {
                self.lay(step, Stand::amid(level, span, plan.head));
            }
        }
    }
}

/// Every item once, in a scattered order.
fn shuffled<'a, T: Copy>(items: &'a [T], rng: &mut Rng) -> impl Iterator<Item = T> + use<'a, T> {
    let count = items.len();
    let stride = STRIDE % count.max(1);
    let next = move |&at: &usize| {
        Some(if at + stride < count { at + stride } else { at + stride - count })
    };
    std::iter::successors(Some(rng.below(count as u32) as usize), next)
        .take(count)
        .map(|at| items[at])
}

/// The middles of as many equal slots of at least `width` as fit in `length`, and at least one.
pub(super) fn spread(length: Fx, width: Fx) -> impl ExactSizeIterator<Item = Fx> + Clone {
    let count = (length.to_bits() / width.to_bits()).max(1);
    (0..count).map(move |slot| length * (2 * slot + 1 - count) / (2 * count))
}

fn cells_per_piece(width: Fx) -> usize {
    (width.to_bits() as usize).div_ceil(CELL.to_bits() as usize)
}

/// How many places `pitch` apart fit in `length` cells.
fn most_in(length: i32, pitch: i32) -> i32 {
    (length + pitch - 1).max(0) / pitch
}

/// `count` places `pitch` apart, centred in `length` cells.
fn centred(length: i32, count: i32, pitch: i32) -> impl Iterator<Item = i32> {
    let first = (length - 1 - (count - 1) * pitch) / 2;
    (0..count).map(move |at| first + at * pitch)
}
