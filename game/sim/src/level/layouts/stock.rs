//! What every generated floor gets, whatever its layout: annexes, chests, peepholes, and a purpose
//! for each room.

use super::annex::{self, Size};
use super::fitting::{id, is_lasting_barrier};
use super::geometry::Spot;
use super::kinds;
use super::site::{Site, is_free, space};
use crate::{Blocks, Ground, Role, Span, cm};

/// Each kind of annex, and the chance in percent that a floor without one is given one.
const ANNEXES: [(Role, Size, u32); 4] = [
    (Role::Shop, Size::LARGE, 65),
    (Role::Vault, Size::LARGE, 70),
    (Role::Shrine, Size::SMALL, 60),
    (Role::Secret, Size::SMALL, 75),
];
const MOST_CHESTS: i32 = 2;
const MOST_PEEPHOLES: i32 = 3;

pub(super) fn stock(site: &mut Site) {
    for (role, size, percent) in ANNEXES {
        if site.plan.rooms.iter().all(|room| room.role != role) && site.rng.chance(percent) {
            annex::add(site, role, size, is_public);
        }
    }
    for _ in 0..site.rng.between(1, MOST_CHESTS) {
        add_chest(site);
    }
    for _ in 0..MOST_PEEPHOLES {
        add_peephole(site);
    }
    kinds::deal(site);
}

/// Whether a span is in a passage or a plain room.
fn is_public(site: &Site, span: &Span) -> bool {
    site.role_at(span).is_none_or(|role| role == Role::Plain)
}

fn is_level_with(site: &Site, spot: Spot, span: &Span) -> bool {
    site.get(spot).is_some_and(|other| is_free(other) && other.floor == span.floor)
}

/// A chest against a wall, where the floor on every other side leaves a way round it.
fn add_chest(site: &mut Site) {
    let found = site.search(|site, span, stance| {
        let is_likely = site.role_at(span) == Some(Role::Plain) && site.faces_wall(span, stance);
        let is_open = |spot| is_level_with(site, spot, span);
        (is_likely && stance.patch(-1..=0, -1..=1).all(is_open)).then_some(stance)
    });
    if let Some(stance) = found {
        site.claim([stance.at(-1, 0)]);
        site.fit(id::CHEST, stance);
    }
}

/// A grate or a window in a thin wall between a room and somewhere else.
fn add_peephole(site: &mut Site) {
    let found = site.search(|site, span, stance| {
        let beyond = site.get(stance.at(2, 0)).filter(|_| site.is_rock(stance.at(1, 0)))?;
        let is_between = span.room.is_some() && span.room != beyond.room;
        let is_wall = |left| site.faces_wall(span, stance.moved(0, left));
        let is_level = stance
            .patch(0..=0, -1..=1)
            .chain([stance.at(2, 0)])
            .all(|spot| is_level_with(site, spot, span));
        (is_between
            && is_level
            && is_public(site, span)
            && is_public(site, beyond)
            && (-1..=1).all(is_wall))
        .then_some((stance, span.floor))
    });
    let kind = site.pick(|row| is_lasting_barrier(row) && !row.blocks.has(Blocks::VISION));
    if let Some(((stance, floor), kind)) = found.zip(kind) {
        site.dig([stance.at(1, 0)], space(floor, cm(250), Ground::Corridor));
        site.fit_kind(kind, stance.moved(1, 0).turned_round());
        site.claim(stance.patch(0..=2, 0..=0));
    }
}
