//! What an attack reaches. Everyone uses the same shapes, each against the other team.

use super::{Happening, Source, Team, perform, set_off, stats_of, widened};
use crate::rules::damage::{Blow, hurt};
use crate::rules::{World, projectiles};
use crate::{
    Ailment, Angle, Attack, Blocks, Body, Event, EventKind, Fx, Input, Moment, Origin, Shape,
    Stats, Vec2, Vec3, Who, cm, mix,
};

/// A ray counts as this thick, which forgives a near miss.
const RAY_RADIUS: Fx = cm(14);
/// A blow along the ground passes under feet this far off it.
const SHOCKWAVE_HEIGHT: Fx = cm(40);
/// No swing reaches a body whose feet are this far above or below the attacker's.
pub(crate) const SWING_HEIGHT: Fx = cm(200);
/// A point is set back this far from what a shot met, so that it is on the near side of a wall.
pub(crate) const SET_BACK: Fx = cm(5);
/// The angle between the shots that [`Stat::Shots`](crate::Stat::Shots) adds.
const EXTRA_SPREAD: Angle = Angle::degrees(3);
const MOST_EXTRA_SHOTS: i16 = 8;
/// No ray strikes more bodies than this.
const MOST_PIERCED: usize = 48;

/// Lets an attack go, and says whether it met anyone at once.
pub(crate) fn strike(world: &mut World, source: &Source, attack: &Attack) -> bool {
    let stats = stats_of(world.setup, world.state, source.who);
    let (blow, foes) = (Blow::new(source, attack, &stats), foes_of(world, source.who));
    let met = match attack.shape {
        Shape::Ray { range, pierce } => {
            let pierce = pierce.saturating_add(stats.pierce.clamp(0, 16) as u8);
            shoot(world, &blow, foes, aim_of(source, Angle(0), attack.scatter) * range, pierce)
        }
        Shape::Volley { .. } => {
            loose(world, &blow, foes, attack, &stats);
            false
        }
        shape => sweep(world, &blow, foes, shape, &stats),
    };
    // A charge is let go on every tick of its run, and counts once, when it meets someone.
    if met || !matches!(attack.shape, Shape::Charge { .. }) {
        perform(world, source, attack.on_strike);
        if source.origin == Origin::Weapon && source.nesting == 0 {
            set_off(
                world,
                source.who,
                &Happening { other: source.other, ..Happening::new(Moment::Attack, source.key) },
            );
        }
    }
    met
}

fn foes_of(world: &World, who: Who) -> Team {
    let is_confused =
        || world.state.conditions.ailments(&world.setup.content, who).has(Ailment::Confused);
    if matches!(who, Who::Monster(_)) && is_confused() {
        Team::Monsters
    } else {
        Team::against(world, who)
    }
}

/// Strikes everyone in a shape on the ground.
fn sweep(world: &mut World, blow: &Blow, foes: Team, shape: Shape, stats: &Stats) -> bool {
    let (Source { pos, yaw, .. }, level) = (blow.source, world.level);
    let facing = yaw.direction();
    let is_level = |body: Body, above: Fx| (-SWING_HEIGHT..above).contains(&(body.pos.z - pos.z));
    match shape {
        Shape::Cone { reach, half_angle } => {
            let reach = widened(reach, stats);
            strike_all(world, blow, foes, (pos.xy(), reach), |_, body| {
                let offset = (body.pos - pos).xy();
                let straddles = || {
                    offset.dot(facing) >= Fx::ZERO
                        && offset.dot(facing.rightward()).abs() <= body.radius
                };
                offset.within(reach + body.radius)
                    && is_level(body, SWING_HEIGHT)
                    && (Angle::of(offset).gap_to(yaw) <= half_angle || straddles())
            })
        }
        Shape::Circle { ahead, radius } => {
            let (centre, radius) = (pos.xy() + facing * ahead, widened(radius, stats));
            strike_all(world, blow, foes, (centre, radius), |_, body| {
                (body.pos.xy() - centre).within(radius)
                    && is_level(body, SWING_HEIGHT)
                    && body.pos.z - level.grounded(body.pos).z < SHOCKWAVE_HEIGHT
            })
        }
        Shape::Charge { width, .. } => {
            strike_all(world, blow, foes, (pos.xy(), width / 2), |_, body| {
                let offset = (body.pos - pos).xy();
                offset.within(width / 2 + body.radius)
                    && offset.dot(facing) >= Fx::ZERO
                    && is_level(body, SWING_HEIGHT / 2)
            })
        }
        Shape::Ray { .. } | Shape::Volley { .. } => false,
    }
}

/// Strikes every foe that `is_inside` picks and that no wall hides from the blow. It may pick only
/// those who touch the circle.
pub(crate) fn strike_all(
    world: &mut World,
    blow: &Blow,
    foes: Team,
    (centre, reach): (Vec2, Fx),
    is_inside: impl Fn(Who, Body) -> bool,
) -> bool {
    let mut met = false;
    for index in foes.near(world, centre, reach) {
        if let Some((who, body)) = foes.exposed(world, index)
            && is_inside(who, body)
            && who != blow.source.who
            && world.has_shot(blow.from, body.chest())
        {
            hurt(world, who, blow);
            met = true;
        }
    }
    met
}

/// Fires a fan of projectiles. A weapon's extra shots go to either side of it, for half damage.
fn loose(world: &mut World, blow: &Blow, foes: Team, attack: &Attack, stats: &Stats) {
    let Shape::Volley { projectile, count, spread } = attack.shape else { return };
    let is_weapon = blow.source.origin == Origin::Weapon;
    let extra = if is_weapon { stats.shots.clamp(0, MOST_EXTRA_SHOTS) as u8 } else { 0 };
    let edge = i32::from(spread.0) * i32::from(count.saturating_sub(1)) / 2;
    for part in 0..count.saturating_add(extra) {
        let (turn, damage) = match part.checked_sub(count).map(i32::from) {
            None => (i32::from(spread.0) * i32::from(part) - edge, blow.damage),
            Some(nth) => {
                let beyond = edge + i32::from(EXTRA_SPREAD.0) * (nth / 2 + 1);
                (if nth % 2 == 0 { beyond } else { -beyond }, blow.damage / 2)
            }
        };
        let blow = Blow { source: blow.source.part(part), damage, ..*blow };
        let aim = aim_of(&blow.source, Angle(turn as u16), attack.scatter);
        projectiles::launch(world, projectile, &blow, foes, aim, stats.pierce);
    }
}

/// A source's line of sight, turned aside and strayed by a hash of its key.
fn aim_of(source: &Source, turn: Angle, scatter: Angle) -> Vec3 {
    let (bits, most) = (mix(source.key.into(), 1), i32::from(scatter.0));
    let stray = |bits: u64| (i32::from(bits as i16) * most) >> 15;
    let limit = i32::from(Input::MAX_PITCH);
    let pitch = (i32::from(source.pitch) + stray(bits >> 16) / 2).clamp(-limit, limit);
    (source.yaw + turn + Angle(stray(bits) as u16)).look(pitch as i16)
}

/// Strikes the nearest `pierce` foes on a line. The lowest row wins a tie.
fn shoot(world: &mut World, blow: &Blow, foes: Team, full: Vec3, pierce: u8) -> bool {
    let (from, fixtures) = (blow.from, &world.state.fixtures);
    let line = full
        * world.level.trace(from, from + full, Blocks::PROJECTILES, fixtures).unwrap_or(Fx::ONE);
    let crossings = foes.along(world, from, line, RAY_RADIUS).filter_map(|index| {
        let (who, body) = foes.exposed(world, index).filter(|it| it.0 != blow.source.who)?;
        Some((meeting(world, body, from, line, RAY_RADIUS)?, who))
    });
    let (mut nearest, mut struck) = ([(Fx::MAX, Who::Nobody); MOST_PIERCED], 0);
    let nearest = &mut nearest[..usize::from(pierce).min(MOST_PIERCED)];
    for crossing in crossings {
        let place = nearest.partition_point(|&other| other < crossing);
        if place < nearest.len() {
            nearest[place..].rotate_right(1);
            (nearest[place], struck) = (crossing, nearest.len().min(struck + 1));
        }
    }
    nearest[..struck].iter().for_each(|&(_, who)| hurt(world, who, blow));
    let last = nearest.last().filter(|_| struck == nearest.len());
    let end = last.map_or(line, |&(fraction, _)| line * fraction);
    let event = Event::new(EventKind::Tracer, blow.source.who, blow.source.key, from + end);
    let (row, amount) = (blow.element as u16, struck as i32);
    world.events.push(Event { from, row, amount, tier: blow.tier, ..event });
    struck > 0
}

/// The fraction of a segment at which it passes nearest a body's axis, if it comes within
/// `margin` of the body there, with no floor or barrier inside that margin.
#[inline]
pub(crate) fn meeting(world: &World, body: Body, from: Vec3, line: Vec3, margin: Fx) -> Option<Fx> {
    let fraction = line.xy().nearest_fraction((body.pos - from).xy());
    let point = from + line * fraction;
    let offset = point - body.pos;
    let is_level = (-margin..=body.height + margin).contains(&offset.z);
    let is_exposed = || {
        // The segment may end on a surface, so the test starts a little short of it.
        let core = body.pos.raised(offset.z.min(body.height - SET_BACK).max(SET_BACK));
        world.has_shot(point - (point - from).capped(SET_BACK), core)
    };
    (is_level && offset.xy().within(body.radius + margin) && is_exposed()).then_some(fraction)
}
