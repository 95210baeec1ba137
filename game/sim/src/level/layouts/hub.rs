//! The `hub` layout: a domed hall, four spokes with a vault or a chamber off each, and a ring with
//! rooms round it.
//!
//! The exit is across the ring from the start, behind a gate whose lever is in the hall.

use super::annex::{self, Size};
use super::fitting::id;
use super::geometry::{Outline, Stance};
use super::interiors::TIER;
use super::list::{any_of, shuffled};
use super::site::{MIDDLE, Site, passage, space};
use crate::{Fx, Ground, Role, Side, Span, Surface, cm};

const HALL_RADIUS: i32 = 5;
const RING_RADIUS: i32 = 16;
/// The ring is this many cells wide, inward from its radius.
const RING_WIDTH: i32 = 2;
/// The hall lies below the ring, and each spoke ramps down to it.
const HALL_FLOOR: Fx = cm(-100);

pub(super) fn dig(site: &mut Site) -> Option<()> {
    let outline = any_of(&[Outline::Round, Outline::Octagon], &mut site.rng);
    let hall = dig_hall(site, outline);
    dig_ring(site, outline);
    let mut spoke = MIDDLE.facing(any_of(&Side::ALL, &mut site.rng));
    let inner = shuffled([Role::Vault, Role::Vault, Role::Vault, Role::Shrine], &mut site.rng);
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

fn dig_hall(site: &mut Site, outline: Outline) -> Span {
    let plain = site.add_room(Role::Plain, HALL_FLOOR, cm(560));
    let has_moat = site.rng.chance(50);
    for (spot, x, y) in MIDDLE.around(HALL_RADIUS) {
        let is_within = |radius| outline.holds(radius, x, y);
        let inset = (0..=HALL_RADIUS).filter(|&radius| is_within(radius)).count() as i32;
        if inset == 0 || (x.abs(), y.abs()) == (3, 3) {
            continue;
        }
        site.dig([spot], Span { ceiling: plain.ceiling + cm(80) * (inset - 1).min(4), ..plain });
        match HALL_RADIUS + 1 - inset {
            2 | 3 if has_moat && x * y != 0 => site.flood([spot], Surface::Water),
            ring @ 0..=2 if !has_moat => site.raise([spot], TIER * (3 - ring)),
            _ => {}
        }
    }
    for side in Side::ALL {
        site.claim(MIDDLE.facing(side).patch(HALL_RADIUS..=HALL_RADIUS, -2..=2));
    }
    plain
}

fn dig_ring(site: &mut Site, outline: Outline) {
    let is_in_ring = |&(_, x, y): &_| {
        outline.holds(RING_RADIUS, x, y) && !outline.holds(RING_RADIUS - RING_WIDTH, x, y)
    };
    let spots = MIDDLE.around(RING_RADIUS).filter(is_in_ring).map(|(spot, ..)| spot);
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
    const RADIUS: i32 = 3;
    let out = (0..RING_RADIUS).rfind(|&out| outline.holds(RING_RADIUS, out, out))?;
    let middle = spoke.at(out, out);
    let disc = || middle.around(RADIUS).filter(|&(_, x, y)| Outline::Round.holds(RADIUS, x, y));
    let floor = site.add_room(Role::Plain, Fx::ZERO, cm(520));
    site.fill(disc().map(|(spot, ..)| spot));
    site.dig(disc().map(|(spot, ..)| spot), floor);
    match site.rng.below(3) {
        0 => site.fill([middle]),
        1 => site.flood(middle.around(1).map(|(spot, ..)| spot), Surface::Water),
        _ => {}
    }
    Some(())
}
