//! Finding whom and where an effect is meant for.

use super::aiming::{aim, best, ground_toward, nearest, sighted, spreading_point};
use super::{Source, Team, are_rivals, body_of, health_of, hero_behind, stats_of, widened};
use crate::rules::World;
use crate::state::is_within;
use crate::{Body, Fx, SEATS, Seat, Target, Vec3, Who};

/// Calls `visit` with each target and their place. A place alone is nobody.
pub(super) fn for_each_target(
    world: &mut World,
    source: &Source,
    target: Target,
    mut visit: impl FnMut(&mut World, Who, Vec3),
) {
    let (own, foes) = (Team::of(world, source.who), Team::against(world, source.who));
    let radius = radius_of(world, source, target).unwrap_or_default();
    let one = match target {
        Target::Me => Some((source.who, place_of(world, source.who).unwrap_or(source.pos))),
        Target::Other => place_of(world, source.other).map(|pos| (source.other, pos)),
        Target::Sighted(range) => sighted(world, source, range).map(|(who, body)| (who, body.pos)),
        Target::Weakest(radius) => weakest(world, source, radius).map(|(who, it)| (who, it.pos)),
        Target::Here => Some((Who::Nobody, source.pos)),
        Target::Ahead(distance) => {
            let way = source.yaw.step(distance);
            Some((Who::Nobody, ground_toward(world, source.pos, way)))
        }
        Target::Aim(range) => Some((Who::Nobody, world.level.grounded(aim(world, source, range)))),
        Target::Foes(_) | Target::FoesInside => {
            return each_in(world, source, foes, radius, &mut visit);
        }
        Target::Friends(_) | Target::FriendsInside => {
            return each_in(world, source, own, radius, &mut visit);
        }
        Target::Everyone(_) => {
            each_in(world, source, foes, radius, &mut visit);
            return each_in(world, source, own, radius, &mut visit);
        }
        Target::Nearest { radius, count } => {
            return each_nearest(world, source, radius, count, visit);
        }
        Target::Fallen(radius) => return each_fallen(world, source, radius, visit),
        Target::Allies => return each_ally(world, source, visit),
    };
    if let Some((who, pos)) = one {
        visit(world, who, pos);
    }
}

/// How far an effect on an area reaches.
pub(super) fn radius_of(world: &World, source: &Source, target: Target) -> Option<Fx> {
    match target {
        Target::Foes(radius) | Target::Friends(radius) | Target::Everyone(radius) => {
            Some(widened(radius, &stats_of(world.setup, world.state, source.who)))
        }
        Target::FoesInside | Target::FriendsInside => Some(source.radius),
        _ => None,
    }
}

fn place_of(world: &World, who: Who) -> Option<Vec3> {
    body_of(world, who).map(|body| body.pos)
}

fn weakest(world: &World, source: &Source, radius: Fx) -> Option<(Who, Body)> {
    let own = Team::of(world, source.who);
    let rank = |who, body| {
        let (health, full) =
            is_within(source.pos, radius, body).then(|| health_of(world.state, who))?;
        let share = i64::from(health) * 1_000 / i64::from(full.max(1));
        // A hurt hero comes before any ally.
        Some((!matches!(who, Who::Hero(_)) || health >= full, share))
    };
    let near = own.near(world, source.pos.xy(), radius);
    best(world, own, near, spreading_point(world, source.pos), rank)
}

/// A roll dodges what is meant for foes, and misses nothing that is meant for friends.
fn each_in(
    world: &mut World,
    source: &Source,
    team: Team,
    radius: Fx,
    visit: &mut impl FnMut(&mut World, Who, Vec3),
) {
    let (from, is_own) = (spreading_point(world, source.pos), team == Team::of(world, source.who));
    for index in team.near(world, source.pos.xy(), radius) {
        let member = if is_own { team.member(world, index) } else { team.exposed(world, index) };
        if let Some((who, body)) = member
            && is_within(source.pos, radius, body)
            && world.has_shot(from, body.chest())
        {
            visit(world, who, body.pos);
        }
    }
}

fn each_nearest(
    world: &mut World,
    source: &Source,
    radius: Fx,
    count: u8,
    mut visit: impl FnMut(&mut World, Who, Vec3),
) {
    let (foes, mut latest) = (Team::against(world, source.who), None);
    for _ in 0..count {
        let is_next = |who, distance| who != source.other && Some((distance, who)) > latest;
        let Some((who, body)) = nearest(world, foes, source.pos, radius, is_next) else { return };
        latest = Some(((body.pos - source.pos).squared(), who));
        visit(world, who, body.pos);
    }
}

fn each_fallen(
    world: &mut World,
    source: &Source,
    radius: Fx,
    mut visit: impl FnMut(&mut World, Who, Vec3),
) {
    for seat in Seat::all() {
        let hero = world.state.hero(seat);
        if hero.is_playing()
            && hero.is_downed()
            && (hero.pos - source.pos).within(radius)
            && !are_rivals(world.state, source.who, Who::Hero(seat))
        {
            visit(world, Who::Hero(seat), hero.pos);
        }
    }
}

fn each_ally(world: &mut World, source: &Source, mut visit: impl FnMut(&mut World, Who, Vec3)) {
    let master = hero_behind(world.state, source.who);
    for index in SEATS..Team::Heroes.len(world.state) {
        if let Some((who, body)) = Team::Heroes.member(world, index)
            && hero_behind(world.state, who) == master
        {
            visit(world, who, body.pos);
        }
    }
}
