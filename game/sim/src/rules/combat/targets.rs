//! Finding whom and where an effect is meant for.

use super::{Source, Team, are_rivals, body_of, health_of, hero_behind, stats_of, widened};
use crate::rules::{Rows, World};
use crate::state::is_within;
use crate::{
    Ailment, Blocks, Body, Fx, MAX_BODY_RADIUS, SEATS, Seat, Squared, State, Target, Vec3, Who, cm,
};

/// Effects spread from this far above the ground, so that a step does not shelter anyone.
const SPREAD_HEIGHT: Fx = cm(100);
/// A place is set back this far from the wall that a line met.
const WALL_MARGIN: Fx = cm(30);
/// A body is in the crosshair if it is this near the line of sight, and a further share of its
/// distance.
const SIGHT_MARGIN: Fx = cm(40);
const SIGHT_SPREAD: Fx = Fx::lit("0.1");

/// How far a body is off a line of sight, as a share of what counts as in the crosshair. `None` if
/// it is behind, out of range or further off than that. Walls are not considered.
pub fn crosshair_gap(eye: Vec3, look: Vec3, range: Fx, body: Body) -> Option<Fx> {
    let offset = body.chest() - eye;
    let along = offset.within(range + body.radius).then(|| offset.dot(look))?;
    let allowed = body.radius + SIGHT_MARGIN + along.max(Fx::ZERO) * SIGHT_SPREAD;
    let aside = offset - look * along;
    // Bodies are taller than they are wide.
    let aside = aside.xy().with_z(aside.z / 2);
    (along > Fx::ZERO && aside.within(allowed)).then(|| aside.length() / allowed)
}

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
            let way = (source.yaw.direction() * distance).with_z(Fx::ZERO);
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

/// The foe nearest a hero's line of sight, or anyone else's other party.
pub(super) fn sighted(world: &World, source: &Source, range: Fx) -> Option<(Who, Body)> {
    if !matches!(source.who, Who::Hero(_)) {
        let body = body_of(world, source.other)?;
        let is_open =
            (body.pos - source.pos).within(range) && world.has_shot(source.eye, body.chest());
        return is_open.then_some((source.other, body));
    }
    let look = source.yaw.look(source.pitch);
    let gap = |who, body| {
        crosshair_gap(source.eye, look, range, body).filter(|_| !is_unseen(world.state, who))
    };
    let (foes, range) = (Team::against(world, source.who), range + MAX_BODY_RADIUS);
    let ahead = foes.along(world, source.eye, look * range, SIGHT_MARGIN + range * SIGHT_SPREAD);
    best(world, foes, ahead, source.eye, gap)
}

/// Whether someone is a hero whom foes cannot pick out.
#[inline]
pub(crate) fn is_unseen(state: &State, who: Who) -> bool {
    matches!(who, Who::Hero(seat) if state.hero(seat).ailments.has(Ailment::Unseen))
}

/// The point that a source aims at: the foe in its sight, or else where its line of sight ends.
pub(crate) fn aim(world: &World, source: &Source, range: Fx) -> Vec3 {
    let line = || point_toward(world, source.eye, source.yaw.look(source.pitch) * range);
    sighted(world, source, range).map_or_else(line, |(_, body)| body.chest())
}

/// The nearest member of a team within a radius whom `is_wanted` picks and no wall hides.
pub(crate) fn nearest(
    world: &World,
    team: Team,
    pos: Vec3,
    radius: Fx,
    is_wanted: impl Fn(Who, Squared) -> bool,
) -> Option<(Who, Body)> {
    let from = spreading_point(world, pos);
    let rank = |who, body: Body| {
        let distance = (body.pos - pos).squared();
        (is_within(pos, radius, body) && is_wanted(who, distance)).then_some((distance, who))
    };
    if team != Team::Monsters {
        return best(world, team, team.near(world, pos.xy(), radius), from, rank);
    }
    let row = world.nearest_monster(pos, radius, |row, body| {
        let who = Who::Monster(world.state.monsters.columns().id[row]);
        rank(who, body).is_some() && world.has_shot(from, body.chest())
    });
    team.member(world, row?)
}

/// The ground at the end of a way from a place, or short of the first wall.
pub(super) fn ground_toward(world: &World, from: Vec3, way: Vec3) -> Vec3 {
    world.level.grounded(point_toward(world, spreading_point(world, from), way))
}

fn point_toward(world: &World, from: Vec3, way: Vec3) -> Vec3 {
    let wall = world.level.trace(from, from + way, Blocks::PROJECTILES, &world.state.fixtures);
    let line = way * wall.unwrap_or(Fx::ONE);
    from + line - line.capped(WALL_MARGIN)
}

fn spreading_point(world: &World, pos: Vec3) -> Vec3 {
    pos.xy().with_z(pos.z.max(world.level.grounded(pos).z + SPREAD_HEIGHT))
}

fn place_of(world: &World, who: Who) -> Option<Vec3> {
    body_of(world, who).map(|body| body.pos)
}

/// Of some members of a team whom no wall hides, the one with the least score. The first wins a tie.
fn best<Score: Ord>(
    world: &World,
    team: Team,
    members: Rows,
    from: Vec3,
    score: impl Fn(Who, Body) -> Option<Score>,
) -> Option<(Who, Body)> {
    let mut best: Option<(Score, Who, Body)> = None;
    for (who, body) in members.filter_map(|index| team.member(world, index)) {
        if let Some(score) = score(who, body)
            && best.as_ref().is_none_or(|(least, ..)| score < *least)
            && world.has_shot(from, body.chest())
        {
            best = Some((score, who, body));
        }
    }
    best.map(|(_, who, body)| (who, body))
}

fn weakest(world: &World, source: &Source, radius: Fx) -> Option<(Who, Body)> {
    let own = Team::of(world, source.who);
    best(
        world,
        own,
        own.near(world, source.pos.xy(), radius),
        spreading_point(world, source.pos),
        |who, body| {
            let (health, full) =
                is_within(source.pos, radius, body).then(|| health_of(world.state, who))?;
            let share = i64::from(health) * 1_000 / i64::from(full.max(1));
            // A hurt hero comes before any ally.
            Some((!matches!(who, Who::Hero(_)) || health >= full, share))
        },
    )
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
