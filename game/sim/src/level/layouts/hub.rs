//! The `hub` layout: a domed hall, four spokes with a vault or a chamber off each, and a ring with
//! rooms round it.
//!
//! The exit is across the ring from the start, behind a gate whose lever is in the hall.

use super::annex::{self, Size};
use super::fitting::id;
use super::geometry::{Outline, Spot, Stance};
use super::interiors::TIER;
use super::lots::{any_of, shuffled};
use super::site::{MIDDLE, Site, passage, space};
use crate::{Fx, Ground, Role, Side, Span, Surface, cm};

const HALL_RADIUS: i32 = 5;
const BASTION_RADIUS: i32 = 3;
const RING_RADIUS: i32 = 16;
/// The ring is this many cells wide, inward from its radius.
const RING_WIDTH: i32 = 2;
/// The hall lies below the ring, and each spoke ramps down to it.
const HALL_FLOOR: Fx = cm(-100);

pub(super) fn dig(site: &mut Site) -> Option<()> {
    let hall = dig_hall(site);
    let outline = any_of(&[Outline::Round, Outline::Octagon, Outline::Square], &mut site.rng);
    dig_ring(site, outline);
    let mut spoke = MIDDLE.facing(any_of(&Side::ALL, &mut site.rng));
    let spare = any_of(&[Role::Vault, Role::Shop, Role::Secret], &mut site.rng);
    let inner = shuffled([Role::Vault, Role::Vault, Role::Shrine, spare], &mut site.rng);
    let outer = [Role::Start, Role::Plain, Role::Exit, Role::Plain];
    for role in outer {
        dig_spoke(site, spoke, role);
        dig_outer_room(site, spoke.moved(RING_RADIUS, 0), role, hall)?;
        dig_bastion(site, spoke, outline)?;
        spoke = spoke.turned_left();
    }
    let hand =
        any_of(&[Stance::turned_left, |it: Stance| it.turned_left().turned_round()], &mut site.rng);
    for role in inner {
        annex::dig(site, hand(spoke.moved(HALL_RADIUS + 4, 0)).moved(1, 0), role, Size::LARGE)?;
        spoke = spoke.turned_left();
    }
    Some(())
}

fn dig_hall(site: &mut Site) -> Span {
    let outline = any_of(&[Outline::Round, Outline::Octagon], &mut site.rng);
    let plain = site.add_room(Role::Plain, HALL_FLOOR, cm(560));
    let disc = |radius| MIDDLE.within(outline, radius);
    site.dig(disc(HALL_RADIUS), plain);
    site.change((1..HALL_RADIUS).flat_map(disc), |span| span.ceiling += cm(80));
    site.fill(Side::ALL.map(|side| MIDDLE.facing(side).at(3, 3)));
    if site.rng.chance(50) {
        let is_moat = |&spot: &Spot| {
            let offset @ (x, y) = MIDDLE.offset_to(spot);
            x * y != 0 && !outline.holds(1, offset)
        };
        site.flood(disc(3).filter(is_moat), Surface::Water);
    } else {
        site.raise((0..=2).flat_map(disc), TIER);
    }
    for side in Side::ALL {
        site.claim(MIDDLE.facing(side).patch(HALL_RADIUS..=HALL_RADIUS, -2..=2));
    }
    plain
}

fn dig_ring(site: &mut Site, outline: Outline) {
    let is_inside = |spot| outline.holds(RING_RADIUS - RING_WIDTH, MIDDLE.offset_to(spot));
    let spots = MIDDLE.within(outline, RING_RADIUS).filter(|&spot| !is_inside(spot));
    site.dig(spots, space(Fx::ZERO, cm(400), Ground::Corridor));
}

/// The spoke toward the exit has pulsing lasers across it, and one to the side may be flooded.
fn dig_spoke(site: &mut Site, spoke: Stance, leads_to: Role) {
    let rows = |first: i32, last: i32| spoke.patch(first..=last, -1..=1);
    let (first, last) = (HALL_RADIUS + 1, RING_RADIUS - RING_WIDTH);
    site.dig(rows(first, last), space(Fx::ZERO, cm(360), Ground::Corridor));
    for step in 0..2 {
        let floor = HALL_FLOOR - HALL_FLOOR / 2 * step;
        site.slope(rows(first + step, first + step), floor, spoke.ahead, -HALL_FLOOR / 2);
    }
    if leads_to == Role::Exit {
        site.fit_across(id::LASER_PULSE, spoke.moved(last - 2, -1), 3);
    } else if leads_to == Role::Plain && site.rng.chance(50) {
        site.flood(rows(last - 3, last - 1), Surface::Water);
    }
}

/// A room outside the ring, at the end of a spoke.
fn dig_outer_room(site: &mut Site, rim: Stance, role: Role, hall: Span) -> Option<()> {
    let (depth, half) = if role == Role::Plain { (4, 3) } else { (5, 2) };
    let floor = site.add_room(role, Fx::ZERO, cm(480));
    let door = rim.moved(1, 0);
    site.dig([door.spot], passage(Fx::ZERO));
    site.dig(door.patch(1..=depth, -half..=half), floor);
    site.claim(door.patch(-1..=1, 0..=0));
    if role == Role::Exit {
        site.raise(door.patch(2..=4, -1..=1), TIER);
        site.exit_at(door.at(3, 0));
        return site
            .fit_wired(id::GATE, (door.turned_round(), 1), |_, span| span.room == hall.room);
    }
    if role == Role::Start {
        site.start_at(door.moved(3, 0).turned_round());
    }
    site.fit(id::DOOR, door.turned_round());
    Some(())
}

/// A round room astride the ring, halfway between two spokes.
fn dig_bastion(site: &mut Site, spoke: Stance, outline: Outline) -> Option<()> {
    let out = (0..RING_RADIUS).rfind(|&out| outline.holds(RING_RADIUS, (out, out)))?;
    let middle = spoke.at(out, out);
    let floor = site.add_room(Role::Plain, Fx::ZERO, cm(520));
    site.fill(middle.within(Outline::Round, BASTION_RADIUS));
    site.dig(middle.within(Outline::Round, BASTION_RADIUS), floor);
    match site.rng.below(3) {
        0 => site.fill([middle]),
        1 => site.flood(middle.square(1), Surface::Water),
        _ => {}
    }
    Some(())
}
