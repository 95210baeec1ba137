//! A floor while it is dug out of solid rock.

use super::blueprint::Blueprint;
use super::geometry::{Spot, Stance};
use crate::{
    Area, Cell, Content, Fx, Ground, Ramp, Rng, Role, Room, RoomKind, Side, Span, Surface, Vec3, cm,
};

/// Cells along each side of a site. The finished floor is cropped to what was dug.
const ACROSS: i32 = 64;
const STOREYS: u8 = 4;
/// How many spots a site has.
pub(super) const SPOTS: usize = (ACROSS * ACROSS) as usize * STOREYS as usize;
/// The middle of the lowest storey.
pub(super) const MIDDLE: Spot = Spot::ground(Cell::new(ACROSS / 2, ACROSS / 2));
const ROCK: u16 = u16::MAX;

/// The headroom of a passage.
pub const PASSAGE_HEIGHT: Fx = cm(320);
/// How far a pool's bed is below its bank: a step, and a little more than the water's depth.
pub const POOL_DEPTH: Fx = cm(40);
/// The least rock between a ceiling and a floor above it.
pub const SLAB: Fx = cm(30);

/// What every generator works on.
pub(super) struct Site<'a> {
    pub content: &'a Content,
    pub rng: Rng,
    pub plan: &'a mut Blueprint,
    /// For each spot, its place in the plan's spans, or [`ROCK`].
    slots: &'a mut [u16],
}

/// Open space of some height, to be dug anywhere.
pub(super) fn space(floor: Fx, height: Fx, ground: Ground) -> Span {
    Span::new(Cell::default(), floor, floor + height, ground)
}

/// A passage, to be dug anywhere.
pub(super) fn passage(floor: Fx) -> Span {
    space(floor, PASSAGE_HEIGHT, Ground::Corridor)
}

impl<'a> Site<'a> {
    /// Solid rock. `slots` has an entry for each of [`SPOTS`].
    pub fn new(
        content: &'a Content,
        rng: Rng,
        plan: &'a mut Blueprint,
        slots: &'a mut [u16],
    ) -> Self {
        plan.clear();
        slots.fill(ROCK);
        Self { content, rng, plan, slots }
    }

    /// What has been dug at a spot.
    pub fn get(&self, spot: Spot) -> Option<&Span> {
        self.plan.spans.get(usize::from(self.slots[slot(spot)?]))
    }

    pub fn is_rock(&self, spot: Spot) -> bool {
        self.get(spot).is_none()
    }

    /// Whether a spot is on the site, and no storey of its cell is open between two heights.
    pub fn is_solid_between(&self, spot: Spot, low: Fx, high: Fx) -> bool {
        let mut stack = (0..STOREYS).filter_map(|storey| self.get(spot.on(storey)));
        slot(spot).is_some() && stack.all(|span| span.ceiling < low || span.floor > high)
    }

    /// The middle of a spot's floor.
    pub fn point(&self, spot: Spot) -> Vec3 {
        let middle = spot.cell.centre();
        middle.with_z(self.get(spot).map_or(Fx::ZERO, |span| span.floor_at(middle)))
    }

    /// The role of the room that a span is in.
    pub fn role_at(&self, span: &Span) -> Option<Role> {
        span.room.map(|room| self.plan.rooms[usize::from(room)].role)
    }

    /// Starts a room, and returns its plain floor for digging it with.
    pub fn add_room(&mut self, role: Role, floor: Fx, height: Fx) -> Span {
        let room = Some(self.plan.rooms.len() as u8);
        let (area, ceiling) = (Area::of(MIDDLE.cell), floor + height);
        self.plan.rooms.push(Room { area, floor, ceiling, storey: 0, kind: RoomKind::Hall, role });
        Span { room, ..space(floor, height, Ground::Room) }
    }

    /// Opens each spot that is still rock.
    pub fn dig(&mut self, spots: impl IntoIterator<Item = Spot>, like: Span) {
        for spot in spots {
            if let Some(slot) = slot(spot).filter(|&slot| self.slots[slot] == ROCK) {
                self.slots[slot] = self.plan.spans.len() as u16;
                self.plan.spans.push(Span { cell: spot.cell, storey: spot.storey, ..like });
            }
        }
    }

    /// Turns spots back into rock.
    pub fn fill(&mut self, spots: impl IntoIterator<Item = Spot>) {
        for emptied in spots.into_iter().filter_map(slot) {
            let place = std::mem::replace(&mut self.slots[emptied], ROCK);
            if place != ROCK {
                self.plan.spans.swap_remove(place.into());
                let moved = self.plan.spans.get(usize::from(place)).map(Spot::of).and_then(slot);
                if let Some(moved) = moved {
                    self.slots[moved] = place;
                }
            }
        }
    }

    /// Changes each spot that is open.
    pub fn change(&mut self, spots: impl IntoIterator<Item = Spot>, change: impl Fn(&mut Span)) {
        for slot in spots.into_iter().filter_map(slot) {
            if let Some(span) = self.plan.spans.get_mut(usize::from(self.slots[slot])) {
                change(span);
            }
        }
    }

    /// Raises the floor, or sinks it if `rise` is negative.
    pub fn raise(&mut self, spots: impl IntoIterator<Item = Spot>, rise: Fx) {
        let ground = if rise > Fx::ZERO { Ground::Raised } else { Ground::Sunken };
        self.change(spots, |span| (span.floor, span.ground) = (span.floor + rise, ground));
    }

    /// Sinks the floor into a pool of water or lava.
    pub fn flood(&mut self, spots: impl IntoIterator<Item = Spot>, surface: Surface) {
        self.change(spots, |span| (span.floor, span.surface) = (span.floor - POOL_DEPTH, surface));
    }

    /// Makes the floor slope from `floor` up by `rise` toward a side.
    pub fn slope(&mut self, spots: impl IntoIterator<Item = Spot>, floor: Fx, up: Side, rise: Fx) {
        self.change(spots, |span| (span.floor, span.ramp) = (floor, Some(Ramp { up, rise })));
    }

    /// Keeps furniture, later fixtures and new doorways off some spots.
    pub fn claim(&mut self, spots: impl IntoIterator<Item = Spot>) {
        self.change(spots, |span| span.keep_clear = true);
    }

    /// Has the party arrive somewhere.
    pub fn start_at(&mut self, stance: Stance) {
        (self.plan.start, self.plan.start_yaw) = (self.point(stance.spot), stance.ahead.yaw());
        self.claim([stance.spot]);
    }

    /// Puts the way down somewhere, and makes that room the exit's.
    pub fn exit_at(&mut self, spot: Spot) {
        self.plan.exit = self.point(spot);
        self.claim([spot]);
        if let Some(room) = self.get(spot).and_then(|span| span.room) {
            self.plan.rooms[usize::from(room)].role = Role::Exit;
        }
    }

    /// The first of the floor's spans, taken in a random order, that `attempt` succeeds with,
    /// facing each way in turn.
    pub fn search<T>(&mut self, attempt: impl Fn(&Self, &Span, Stance) -> Option<T>) -> Option<T> {
        /// A prime above any count of spans, so that stepping by it visits each once.
        const STRIDE: u32 = 16_411;
        let count = self.plan.spans.len() as u32;
        let (first, turn) = (self.rng.below(count), self.rng.below(4) as usize);
        (0..count).find_map(|step| {
            let span = &self.plan.spans[((first + step * STRIDE) % count) as usize];
            let mut sides = (turn..turn + 4).map(|turn| Side::ALL[turn % 4]);
            sides.find_map(|side| attempt(self, span, Spot::of(span).facing(side)))
        })
    }
}

/// Whether a span is level, dry and unclaimed.
pub(super) fn is_free(span: &Span) -> bool {
    !span.keep_clear && span.ramp.is_none() && span.surface == Surface::Dry
}

fn slot(Spot { cell: Cell { x, y }, storey }: Spot) -> Option<usize> {
    let is_inside = (0..ACROSS).contains(&x) && (0..ACROSS).contains(&y) && storey < STOREYS;
    is_inside.then(|| ((i32::from(storey) * ACROSS + y) * ACROSS + x) as usize)
}
