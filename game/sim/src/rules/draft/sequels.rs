//! The steps of echoes, leaps and blasts.

use super::release::{Muzzle, SHOT_HEIGHT, aside, release};
use super::{Salvo, cues, salvo, strain};
use crate::rules::World;
use crate::rules::combat::{
    Source, Team, body_of, nearest, show_burst, show_line, strike, widened,
};
use crate::rules::damage::{Blow, hurt};
use crate::{
    Angle, Attack, Buttons, Fx, HitTier, Potency, ProjectileKind, Sequel, Shape, State, Twist,
    Vec3, Who, cm, cm_per_second, mix,
};

/// The time between steps, where a twist does not give its own.
const STEP_TICKS: u8 = 4;
const BLAST_KNOCKBACK: Fx = cm_per_second(500);
/// A rain falls this far ahead, and up to as far again, to within this angle of the aim.
const RAIN_NEAREST: Fx = cm(400);
const RAIN_HALF_ANGLE: Angle = Angle::degrees(50);
/// Where a drop of it comes from.
const RAIN_SKY: Vec3 = Vec3::new(cm(-250), cm(150), cm(1_000));
/// A shot starts this far beyond the body that it leaves.
const CLEARANCE: Fx = cm(30);

/// Queues an amplifier's first step. If there is no room, it fizzles.
pub(super) fn begin(state: &mut State, sequel: Sequel, twist: Twist) {
    _ = state.sequels.spawn(Sequel { life_ticks: life_of(twist), ..sequel });
}

fn life_of(twist: Twist) -> u8 {
    let wait = match twist {
        Twist::Echo(ticks) | Twist::Haunt(ticks) => ticks.min(u8::MAX.into()) as u8,
        _ => STEP_TICKS,
    };
    Sequel::PATIENCE_TICKS.saturating_add(wait)
}

/// Takes each step that is due, oldest first, as far as each hero's strain allows.
pub(super) fn run(world: &mut World) {
    for row in 0..world.state.sequels.len() {
        let mut sequel = world.state.sequels.get(row);
        sequel.life_ticks = sequel.life_ticks.saturating_sub(1);
        let is_due = sequel.life_ticks <= Sequel::PATIENCE_TICKS;
        if is_due && strain::is_able(world.state, sequel.seat) {
            let twist = step(world, &mut sequel);
            sequel.steps = sequel.steps.saturating_sub(1);
            sequel.life_ticks = twist.filter(|_| sequel.steps > 0).map_or(0, life_of);
            sequel.key = mix(sequel.key.into(), 0) as u32;
        }
        world.state.sequels.set(row, sequel);
    }
    world.state.sequels.retain(|sequel| sequel.life_ticks > 0);
}

/// Takes one step, and returns the twist if another may follow.
fn step(world: &mut World, sequel: &mut Sequel) -> Option<Twist> {
    let build = world.state.draft.build(sequel.seat);
    let held = *build.amplifiers().get(usize::from(sequel.amplifier))?;
    let row = world.setup.content.amplifier(held.kind);
    strain::add(world.state, sequel.seat, 1);
    match row.twist {
        Twist::Leap(reach) => leap(world, sequel, reach)?,
        Twist::Throw { projectile, spread } => {
            throw(world, sequel, projectile, spread);
            return None;
        }
        Twist::Blast(radius) => blast(world, sequel, sequel.pos, radius),
        Twist::Rain(radius) => rain(world, sequel, radius),
        Twist::Furrow(radius) => {
            sequel.pos = ahead(world, sequel.pos, sequel.yaw, radius * 3 / 2)?;
            blast(world, sequel, sequel.pos, radius);
        }
        twist => release_again(world, sequel, twist, row.at(held.rank))?,
    }
    Some(row.twist)
}

/// Lets a weapon go again. The other amplifiers answer that as they would an attack, except that
/// only a fan makes a copy of a copy, and nothing follows from a fan.
fn release_again(
    world: &mut World,
    sequel: &mut Sequel,
    twist: Twist,
    potency: Potency,
) -> Option<()> {
    let (hero, build) = (world.state.hero(sequel.seat), world.state.draft.build(sequel.seat));
    let slot = usize::from(sequel.weapon).checked_rem(build.weapons().len())?;
    let salvo = salvo(&world.setup.content, build, &hero.stats, build.weapon_slots[slot]);
    let there = Muzzle { slot, percent: sequel.percent, ..muzzle_of(sequel, sequel.pos) };
    let here = hero.is_standing().then_some(Muzzle { pos: hero.pos, ..there });
    let (muzzle, salvo) = match twist {
        Twist::Fan(least) => {
            let turn = aside(fan_spread(&salvo, least, potency), sequel.steps);
            release(world, &Muzzle { yaw: there.yaw + turn, ..there }, &salvo, false);
            return Some(());
        }
        Twist::Echo(_) => (here?, salvo),
        Twist::Haunt(_) => {
            sequel.weapon = slot as u8 + 1;
            (there, salvo)
        }
        Twist::Ring => {
            sequel.steps = 1;
            (here?, salvo.all_round(potency.count))
        }
        _ => return None,
    };
    // A hero who aims for themselves is not second-guessed.
    let is_aimed = twist != Twist::Ring && !world.state.hero(sequel.seat).held.has(Buttons::ATTACK);
    let muzzle =
        is_aimed.then(|| muzzle.at_nearest(world, salvo.range)).flatten().unwrap_or(muzzle);
    release(world, &muzzle, &salvo, false);
    cues::note_attack(world, &muzzle, &salvo, |it| matches!(it, Twist::Fan(_)) || !it.is_release());
    Some(())
}

/// Copies lie side by side, unless so many would go round more than once.
fn fan_spread(salvo: &Salvo, least: Angle, potency: Potency) -> Angle {
    let even = u32::from(u16::MAX) / (u32::from(potency.count) + 1);
    Angle(salvo.width().max(least.0.into()).min(even) as u16)
}

fn leap(world: &mut World, sequel: &mut Sequel, reach: Fx) -> Option<()> {
    let is_new = |who: Who, _| !sequel.struck.contains(&who.into());
    let (who, body) = nearest(world, Team::Monsters, sequel.pos, reach, is_new)?;
    let source = source_of(world, sequel, sequel.pos);
    let attack = Attack { damage: sequel.damage, element: sequel.element(), ..Attack::default() };
    show_line(world, &source, source.eye, body.chest(), attack.element);
    hurt(world, who, &Blow::new(&source, &attack, &world.state.hero(sequel.seat).stats));
    (sequel.pos, sequel.struck) = (body.pos, [who.into(), sequel.struck[0]]);
    Some(())
}

fn throw(world: &mut World, sequel: &Sequel, projectile: ProjectileKind, spread: Angle) {
    let beyond = body_of(world, sequel.struck[0].who()).map(|body| body.radius + CLEARANCE);
    let start = beyond.and_then(|length| ahead(world, sequel.pos, sequel.yaw, length));
    let shape = Shape::Volley { projectile, count: sequel.steps, spread };
    let attack =
        Attack { damage: sequel.damage, element: sequel.element(), shape, ..Attack::default() };
    let source = source_of(world, sequel, start.unwrap_or(sequel.pos));
    strike(world, &source, &attack);
    strain::add(world.state, sequel.seat, sequel.steps.into());
}

fn rain(world: &mut World, sequel: &Sequel, radius: Fx) {
    let bits = mix(sequel.key.into(), 1);
    let turn = (i32::from(bits as i16) * i32::from(RAIN_HALF_ANGLE.0)) >> 15;
    let length = RAIN_NEAREST + RAIN_NEAREST * Fx::from_bits((bits >> 48) as i32);
    let spot =
        ahead(world, sequel.pos, sequel.yaw + Angle(turn as u16), length).unwrap_or(sequel.pos);
    if let Some((_, body)) = nearest(world, Team::Monsters, spot, length, |_, _| true) {
        let source = source_of(world, sequel, body.pos);
        show_line(world, &source, body.pos + RAIN_SKY, body.pos, sequel.element());
        blast(world, sequel, body.pos, radius);
    }
}

fn blast(world: &mut World, sequel: &Sequel, pos: Vec3, radius: Fx) {
    let attack = Attack {
        damage: sequel.damage,
        element: sequel.element(),
        tier: HitTier::Medium,
        knockback: BLAST_KNOCKBACK,
        shape: Shape::Cone { reach: radius, half_angle: Angle::HALF },
        ..Attack::default()
    };
    let source = offshoot(muzzle_of(sequel, pos).sweeper(world));
    let seen = widened(radius, &world.state.hero(sequel.seat).stats);
    show_burst(world, &source, pos, seen, attack.element);
    strike(world, &source, &attack);
}

/// The ground so far from a place, unless a wall is in the way.
fn ahead(world: &World, pos: Vec3, yaw: Angle, length: Fx) -> Option<Vec3> {
    let from = pos.raised(SHOT_HEIGHT);
    let to = from + yaw.step(length);
    world.has_shot(from, to).then(|| world.level.grounded(to))
}

fn muzzle_of(sequel: &Sequel, pos: Vec3) -> Muzzle {
    Muzzle::new(sequel.seat, sequel.weapon.into(), sequel.key, pos, sequel.yaw)
}

fn source_of(world: &World, sequel: &Sequel, pos: Vec3) -> Source {
    offshoot(muzzle_of(sequel, pos).source(world))
}

/// A sequel's damage has its weapon's level in it already.
fn offshoot(source: Source) -> Source {
    Source { level: 1, is_echo: true, ..source }
}
