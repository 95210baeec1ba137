//! Annexes: small rooms dug into the rock beside any layout, each with one way in.
//!
//! Nothing lies beyond an annex, so its door can be locked or hidden without barring the way down.

use super::fitting::id;
use super::geometry::Stance;
use super::interiors::TIER;
use super::site::{PASSAGE_HEIGHT, SLAB, Site, is_free, space};
use crate::{FixtureRow, Fx, Ground, Role, Span, UseAction, cm};

/// An annex is as high as the place that it opens off, within these bounds.
const HEIGHTS: (Fx, Fx) = (cm(360), cm(440));
const LONGEST_PASSAGE: i32 = 3;
const GATED_VAULT_PERCENT: u32 = 30;

/// How far an annex reaches in from its door, and to each side of it.
#[derive(Clone, Copy)]
pub(super) struct Size {
    depth: i32,
    half: i32,
}

impl Size {
    pub const SMALL: Self = Self { depth: 3, half: 1 };
    pub const PORCH: Self = Self { depth: 4, half: 1 };
    pub const LARGE: Self = Self { depth: 4, half: 2 };
}

/// Adds the room that the party arrives in, off a span that `suits`. Its door keeps it quiet.
pub(super) fn add_porch(site: &mut Site, suits: impl Fn(&Span) -> bool) -> Option<()> {
    add(site, Role::Start, Size::PORCH, |_, span| suits(span))
}

/// Adds an annex off any span that `suits`, if there is rock enough beside one.
pub(super) fn add(
    site: &mut Site,
    role: Role,
    size: Size,
    suits: impl Fn(&Site, &Span) -> bool,
) -> Option<()> {
    let from = site.search(|site, span, stance| {
        let is_likely = is_free(span) && site.is_rock(stance.at(1, 0)) && suits(site, span);
        (is_likely && passage_length(site, stance, size).is_some()).then_some(stance)
    })?;
    dig(site, from, role, size).map(|_| ())
}

/// Digs an annex into the wall ahead, and stocks it. Returns its doorway, facing in.
pub(super) fn dig(site: &mut Site, from: Stance, role: Role, size: Size) -> Option<Stance> {
    let (outside, length) = (*site.get(from.spot)?, passage_length(site, from, size)?);
    let door = from.moved(length, 0);
    let floor = site.add_room(role, outside.floor, height_off(&outside));
    // A taller passage would open into any storey above.
    let headroom = PASSAGE_HEIGHT.min(outside.ceiling - outside.floor);
    site.dig(from.patch(1..=length, 0..=0), space(outside.floor, headroom, Ground::Corridor));
    site.dig(door.patch(1..=size.depth, -size.half..=size.half), floor);
    site.claim(from.patch(0..=length + 1, 0..=0));
    stock(site, role, [from, door, door.moved(size.depth, 0)]);
    Some(door)
}

/// Gives an annex what its role calls for, by the spot outside, its doorway and its back wall.
fn stock(site: &mut Site, role: Role, [from, door, back]: [Stance; 3]) {
    match role {
        Role::Start => {
            site.fit(id::DOOR, door);
            site.start_at(back.moved(-1, 0).turned_round());
        }
        Role::Exit => {
            site.raise(back.patch(-2..=0, -1..=1), TIER);
            site.exit_at(back.at(-1, 0));
        }
        Role::Secret => {
            // It is flush with the wall outside, or the recess would give it away.
            site.fit(id::SECRET_DOOR, from.moved(1, 0).turned_round());
            site.fit(id::CHEST, back);
        }
        Role::Vault => stock_vault(site, door, back),
        Role::Shop => {
            site.fit(id::DOOR, door);
            stock_shop(site, back);
        }
        Role::Shrine => {
            site.raise(back.patch(0..=0, -1..=1), TIER);
            site.fit_any(|row| matches!(row.action, UseAction::Bless(_)), back);
        }
        Role::Plain => _ = site.fit(id::DOOR, door),
    }
}

fn height_off(span: &Span) -> Fx {
    (span.ceiling - span.floor).clamp(HEIGHTS.0, HEIGHTS.1)
}

/// The shortest passage after which an annex would have rock all round it.
fn passage_length(site: &Site, from: Stance, Size { depth, half }: Size) -> Option<i32> {
    let outside = site.get(from.spot)?;
    let (low, high) = (outside.floor - SLAB, outside.floor + height_off(outside) + SLAB);
    let is_solid = |spot| site.is_rock(spot) && site.is_solid_between(spot, low, high);
    (1..=LONGEST_PASSAGE)
        .take_while(|&length| from.patch(length..=length, -1..=1).all(is_solid))
        .find(|&length| from.patch(length..=length + depth + 1, -half - 1..=half + 1).all(is_solid))
}

/// Two chests, behind a gate whose lever is elsewhere on the storey, or a lock whose key is.
fn stock_vault(site: &mut Site, door: Stance, back: Stance) {
    let storey = door.spot.storey;
    let is_plain =
        |site: &Site, span: &Span| span.storey == storey && site.role_at(span) == Some(Role::Plain);
    let is_gated = site.rng.chance(GATED_VAULT_PERCENT)
        && site.fit_wired(id::GATE, (door, 1), is_plain).is_some();
    if !is_gated {
        site.fit(id::LOCKED_DOOR, door);
        site.hide_key(storey);
    }
    for left in [-1, 1] {
        site.fit(id::CHEST, back.moved(0, left));
    }
}

/// Up to three stalls along the back wall, no two of one kind.
fn stock_shop(site: &mut Site, back: Stance) {
    let mut stocked = [None; 3];
    for (stall, left) in [0, -2, 2].into_iter().enumerate() {
        let content = site.content;
        let is_new =
            |id: &str| stocked.iter().flatten().all(|&kind| content.fixture(kind).id != id);
        let sells =
            |row: &FixtureRow| matches!(row.action, UseAction::Buy { .. }) && is_new(&row.id);
        stocked[stall] = site.fit_any(sells, back.moved(0, left));
    }
}
