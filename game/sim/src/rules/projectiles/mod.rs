//! Things in flight.

mod course;
mod impact;
mod vicinity;

use self::vicinity::Vicinity;
use super::World;
use super::combat::{Team, hero_behind, meeting};
use super::damage::Blow;
use crate::{
    Actor, Blocks, Flight, Fx, MAX_BODY_RADIUS, Projectile, ProjectileKind, ProjectileRow,
    Projectiles, SEATS, State, Vec3, Who, cm,
};

/// Rows that monsters may not fill, so that heroes can always fire.
const HERO_HEADROOM: usize = 256;
/// A shot that passes through bodies still meets one that has walked this far past it in a tick.
const JUST_PASSED: Fx = cm(12);

/// Fires a projectile from where the blow starts. If there is no room, the shot fizzles.
pub(super) fn launch(
    world: &mut World,
    kind: ProjectileKind,
    blow: &Blow,
    foes: Team,
    aim: Vec3,
    extra_pierce: i16,
) {
    let (row, source) = (world.setup.content.projectile(kind), &blow.source);
    let (shooter, headroom) = match (hero_behind(world.state, source.who), foes) {
        (Some(seat), _) => (seat.index() as u8, 0),
        (None, Team::Heroes) => (Projectile::HOSTILE, HERO_HEADROOM),
        (None, _) => (Projectile::STRAY, HERO_HEADROOM),
    };
    // An ally's shot counts for its master, but is not the master's own blow.
    let is_echo = source.is_echo || matches!(source.who, Who::Ally(_));
    let can_pierce = row.bounces == 0 && row.blast_radius == Fx::ZERO;
    let extra_pierce = if can_pierce { extra_pierce.clamp(0, 16) as u8 } else { 0 };
    let shot = Projectile {
        id: source.key,
        pos: blow.from,
        vel: course::first_velocity(world, source, row, aim),
        damage: blow.damage,
        kind,
        life_ticks: row.life_ticks,
        on_hit: blow.on_hit,
        last_met: mark_of(source.who),
        throw: Projectile::throw_of(blow.knockback),
        style: Projectile::style_of(blow.tier, blow.element, source.origin, is_echo),
        tenths: source.cause().tenths,
        passes: row.pierce.max(row.bounces).saturating_add(extra_pierce),
        shooter,
    };
    let shots = &mut world.state.projectiles;
    if shots.len() + headroom >= Projectiles::CAPACITY || shots.spawn(shot).is_none() {
        impact::report(world, &shot, shot.pos);
    }
}

/// Moves each projectile, and lets it strike the foes and walls that it meets.
pub(crate) fn fly(world: &mut World) {
    if world.state.projectiles.is_empty() {
        return;
    }
    let (content, level, party) = (&world.setup.content, world.level, &Vicinity::of(world.state));
    let cross_open_air = |state: &mut State, row| {
        let shot = state.projectiles.get(row);
        let kind = content.projectile(shot.kind);
        let is_uneventful = shot.is_hostile()
            & (shot.life_ticks > 1)
            & (kind.flight == Flight::Straight)
            & (kind.radius <= Vicinity::WIDEST_SHOT)
            & level.is_clear_flight(shot.pos, shot.vel)
            & !party.holds(shot.pos.xy());
        if is_uneventful {
            state.projectiles.get_mut(row).advance(shot.vel);
        }
        !is_uneventful
    };
    world.sift(|state| state.projectiles.len(), cross_open_air, fly_one);
    world.state.projectiles.retain(|shot| shot.life_ticks > 0);
}

#[inline(never)]
fn fly_one(world: &mut World, row: usize) {
    let kind = world.setup.content.projectile(world.state.projectiles.columns().kind[row]);
    if kind.flight != Flight::Straight {
        course::bend(world, row, kind);
    }
    let (shot, fixtures) = (world.state.projectiles.get(row), &world.state.fixtures);
    let trace = || world.level.trace(shot.pos, shot.pos + shot.vel, Blocks::PROJECTILES, fixtures);
    let wall = if world.level.is_clear_flight(shot.pos, shot.vel) { None } else { trace() };
    let line = wall.map_or(shot.vel, |fraction| shot.vel * fraction);
    let path = Path { kind, line, ends_at_wall: wall.is_some() };
    let victim = next_victim(world, &shot, &path, None);
    if victim.is_none() && wall.is_none() && shot.life_ticks > 1 {
        world.state.projectiles.get_mut(row).advance(line);
    } else {
        impact::resolve(world, row, &path, victim);
    }
}

/// Where a projectile goes in this tick, unless a body stops it.
struct Path<'a> {
    kind: &'a ProjectileRow,
    line: Vec3,
    ends_at_wall: bool,
}

/// How far along its path a projectile meets someone, and whom.
type Meeting = (Fx, Who);

/// The nearest foe along a path, after the one met before. The lowest wins a tie.
#[inline]
fn next_victim(
    world: &World,
    shot: &Projectile,
    path: &Path,
    after: Option<Meeting>,
) -> Option<Meeting> {
    let reach = path.kind.radius + path.line.x.abs() + path.line.y.abs();
    let (middle, mut first) = (shot.pos.xy(), None);
    let mut offer = |team: Team, index| {
        if let Some(met) = meets(world, shot, path, team, index).filter(|&met| Some(met) > after) {
            first = Some(first.unwrap_or(met).min(met));
        }
    };
    let foes = foes_of(world, shot);
    if foes == Team::Monsters {
        world.visit_near(middle, reach, |row, _| offer(Team::Monsters, row));
    } else {
        let heroes = world.state.party().map(|(seat, hero)| (seat.index(), hero.pos));
        let allies = (SEATS..).zip(world.state.allies.columns().creature.iter().map(|it| it.pos));
        for (index, pos) in heroes.chain(allies) {
            if (pos.xy() - middle).within(reach + MAX_BODY_RADIUS) {
                offer(foes, index);
            }
        }
    }
    first
}

/// A shot that passes through bodies meets each only as it draws level, and so only once.
fn meets(
    world: &World,
    shot: &Projectile,
    path: &Path,
    team: Team,
    index: usize,
) -> Option<Meeting> {
    let (who, body) =
        team.exposed(world, index).filter(|&(who, _)| mark_of(who) != shot.last_met)?;
    let fraction = meeting(world, body, shot.pos, path.line, path.kind.radius)?;
    let is_level = || {
        let ahead = (body.pos - shot.pos).xy().dot(shot.vel.xy().with_length(Fx::ONE));
        (fraction < Fx::ONE || path.ends_at_wall) && ahead >= -JUST_PASSED
    };
    (shot.passes == 0 || path.kind.bounces > 0 || is_level()).then_some((fraction, who))
}

/// The side that a projectile strikes.
#[inline]
fn foes_of(world: &World, shot: &Projectile) -> Team {
    match shot.shooter() {
        _ if shot.is_hostile() => Team::Heroes,
        Some(seat) => Team::against(world, Who::Hero(seat)),
        None => Team::Monsters,
    }
}

fn mark_of(who: Who) -> u16 {
    Actor::from(who).0 as u16
}
