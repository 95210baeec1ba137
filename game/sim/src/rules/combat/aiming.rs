//! Picking out a body or a place: the one in the crosshair, the nearest, or where a line ends.

use super::{Source, Team, body_of};
use crate::rules::{Rows, World};
use crate::state::is_within;
use crate::{Ailment, Blocks, Body, Fx, MAX_BODY_RADIUS, Squared, State, Vec3, Who, cm};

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

pub(super) fn spreading_point(world: &World, pos: Vec3) -> Vec3 {
    pos.xy().with_z(pos.z.max(world.level.grounded(pos).z + SPREAD_HEIGHT))
}

/// Of some members of a team whom no wall hides, the one with the least score. The first wins a tie.
pub(super) fn best<Score: Ord>(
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
