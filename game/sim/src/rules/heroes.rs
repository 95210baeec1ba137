//! What heroes do with their inputs: attacks, guarding, rolling, running and jumping.

use super::attacks::{self, Attacker};
use super::{World, hero_event, minds, party_mut};
use crate::level::without_motion_against;
use crate::math::percent_of;
use crate::{
    Action, ActionKind, Angle, Blocks, Buttons, Contact, Event, EventKind, Events, Footing, Fx,
    HURT_TICKS, Hero, Input, JUMP_SPEED, Level, MAX_SPEED, SLOWEST_RUN, Seat, Surface,
    TICKS_PER_SECOND, Vec2, Vec3, WATER_DEPTH, Who, cm, cm_per_second,
};

/// What a dodge-roll costs.
pub const ROLL_STAMINA: u16 = 300;
const ROLL_TICKS: u16 = 26;
const ROLL_SPEED: Fx = cm_per_second(1_300);
/// Raising the guard costs a little, so that tapping it is not a free parry.
const GUARD_STAMINA: u16 = 80;
const STAMINA_PER_TICK: u16 = 7;
const WINDED_TICKS: u16 = 35;

/// A jump still works this long after running off an edge.
const LEDGE_GRACE_TICKS: u8 = 7;
/// A press waits this long for the hero to be free.
const QUEUE_TICKS: u8 = 10;
/// Falls slower than this, such as down a step, land silently.
const LOUD_LANDING: Fx = cm_per_second(500);
/// Speed gained in a tick: full speed in a tenth of a second on the ground.
const GROUND_GRIP: Fx = cm_per_second(100);
const AIR_GRIP: Fx = cm_per_second(35);
/// Backing away is slower, or nothing could catch a hero who shoots and retreats.
const BACKWARD_PACE: Fx = Fx::lit("0.75");

/// The share of its pace that a body keeps in water.
pub const WADING_PACE: Fx = Fx::lit("0.6");
/// The share of a run with which a hero steers after a pad's throw.
const AIR_CONTROL: Fx = Fx::lit("0.7");

/// How far the sound of an attack carries.
const ATTACK_NOISE: Fx = cm(800);

/// Takes each seat's aim and presses.
pub(crate) fn read_inputs(world: &mut World) {
    for (seat, &input) in Seat::all().zip(world.inputs) {
        let hero = &mut world.state.heroes[seat.index()];
        if !hero.is_playing() {
            continue;
        }
        if input.present == 0 {
            hero.held = Buttons::NONE;
            continue;
        }
        (hero.yaw, hero.pitch) =
            (input.yaw, input.pitch.clamp(-Input::MAX_PITCH, Input::MAX_PITCH));
        hero.is_companion = (input.present == Input::COMPANION).into();
        let pressed = input.buttons.without(hero.held);
        hero.held = input.buttons;
        if pressed != Buttons::NONE {
            (hero.queued, hero.queued_ticks) = (hero.queued | pressed, QUEUE_TICKS);
        }
    }
}

/// Gives health up to `full`, and returns how much was gained.
pub(super) fn heal(hero: &mut Hero, amount: i32, full: i32) -> i32 {
    let gained = amount.min(full - hero.health).max(0);
    hero.health += gained;
    gained
}

/// Ends and begins heroes' actions, and steers them.
pub(crate) fn act(world: &mut World) {
    for seat in Seat::all() {
        let hero = &mut world.state.heroes[seat.index()];
        if !hero.is_playing() {
            continue;
        }
        count_down(hero);
        let wish = wish(world.inputs[seat.index()]);
        continue_action(world, seat);
        begin_action(world, seat, wish);
        let hero = &mut world.state.heroes[seat.index()];
        let pace = if is_wading(world.level, hero.pos) { WADING_PACE } else { Fx::ONE };
        steer(hero, wish * (world.setup.content.class(hero.class).speed * pace));
        jump(hero, seat, world.events);
    }
}

fn count_down(hero: &mut Hero) {
    hero.hurt_ticks = hero.hurt_ticks.saturating_sub(1);
    hero.grace_ticks = hero.grace_ticks.saturating_sub(1);
    hero.reload_ticks = hero.reload_ticks.saturating_sub(1);
    hero.winded_ticks = hero.winded_ticks.saturating_sub(1);
    hero.queued_ticks = hero.queued_ticks.saturating_sub(1);
    hero.queued = hero.queued.when(hero.queued_ticks > 0);
    if hero.winded_ticks == 0 && !hero.action.is(ActionKind::Block) {
        hero.stamina = hero.stamina.saturating_add(STAMINA_PER_TICK).min(Hero::MAX_STAMINA);
    }
}

/// Where the stick points in the world, at most one long.
fn wish(input: Input) -> Vec2 {
    if input.present == 0 {
        return Vec2::ZERO;
    }
    let (ahead, tilt) = (input.yaw.direction(), |axis: i8| Fx::from_num(axis) / 127);
    let stick = Vec2::new(tilt(input.forward), tilt(input.strafe)).capped(Fx::ONE);
    ahead * stick.x.max(stick.x * BACKWARD_PACE) + ahead.rightward() * stick.y
}

fn continue_action(world: &mut World, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    let finished = hero.action.advance();
    match hero.action.kind() {
        ActionKind::Downed => {}
        ActionKind::Block if !hero.held.has(Buttons::BLOCK) => hero.action = Action::default(),
        ActionKind::WindUp if finished => strike(world, seat),
        ActionKind::Strike if finished => {
            let attack = world.setup.content.weapon_of(hero.class).attack;
            hero.action = Action::new(ActionKind::Recover, attack.recover_ticks);
        }
        _ if finished => hero.action = Action::default(),
        _ => {}
    }
}

/// A roll comes before a guard, and a guard before an attack. The first two cut short a wind-up or
/// a recovery.
fn begin_action(world: &mut World, seat: Seat, wish: Vec2) {
    use ActionKind::{Block, Downed, Drink, Idle, Reviving, Roll, Stagger, Strike};
    let hero = &mut world.state.heroes[seat.index()];
    let doing = hero.action.kind();
    if matches!(doing, Downed | Stagger | Roll | Strike) {
        return;
    }
    if hero.queued.has(Buttons::ROLL) && has_footing(hero) && spend(hero, ROLL_STAMINA) {
        hero.queued = hero.queued.without(Buttons::ROLL);
        hero.roll_yaw = if wish == Vec2::ZERO { hero.yaw + Angle::HALF } else { Angle::of(wish) };
        hero.action = Action::new(Roll, ROLL_TICKS);
        hero.counts.rolls = hero.counts.rolls.wrapping_add(1);
        world.events.push(hero_event(EventKind::Roll, seat, hero, hero.counts.rolls));
    } else if hero.held.has(Buttons::BLOCK) && doing != Block && spend(hero, GUARD_STAMINA) {
        hero.action = Action::new(Block, 0);
    } else if (hero.held | hero.queued).has(Buttons::ATTACK)
        && matches!(doing, Idle | Drink | Reviving)
        && hero.reload_ticks == 0
    {
        wind_up(world, seat);
    }
}

/// Takes stamina if there is enough.
pub(super) fn spend(hero: &mut Hero, stamina: u16) -> bool {
    let Some(left) = hero.stamina.checked_sub(stamina) else { return false };
    (hero.stamina, hero.winded_ticks) = (left, WINDED_TICKS);
    true
}

fn has_footing(hero: &Hero) -> bool {
    hero.air_ticks <= LEDGE_GRACE_TICKS
}

fn wind_up(world: &mut World, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    let ticks = world.setup.content.weapon_of(hero.class).attack.windup_ticks;
    hero.queued = hero.queued.without(Buttons::ATTACK);
    hero.counts.attacks = hero.counts.attacks.wrapping_add(1);
    if ticks == 0 {
        return strike(world, seat);
    }
    hero.action = Action::new(ActionKind::WindUp, ticks);
    let event = hero_event(EventKind::WindUp, seat, hero, hero.counts.attacks);
    world.events.push(Event { amount: ticks.into(), ..event });
}

fn strike(world: &mut World, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    let number = hero.counts.attacks;
    let weapon = world.setup.content.weapon_of(hero.class);
    let mut attack = weapon.handling.attack_number(&weapon.attack, number);
    attack.damage = percent_of(attack.damage, 100 + i32::from(hero.might_percent));
    hero.action = Action::new(ActionKind::Strike, attack.strike_ticks);
    hero.reload_ticks = attack.strike_ticks + attack.recover_ticks;
    let event = hero_event(EventKind::Strike, seat, hero, number);
    world.events.push(Event { tier: attack.tier, ..event });
    let Hero { pos, yaw, pitch, .. } = *hero;
    let attacker = Attacker { who: Who::Hero(seat), number, pos, eye: hero.eye(), yaw, pitch };
    attacks::release(world, &attacker, &attack);
    minds::make_noise(world, attacker.eye, ATTACK_NOISE, seat);
}

/// Brings the velocity toward `run`, as far as the hero's action and footing allow.
fn steer(hero: &mut Hero, run: Vec2) {
    if hero.thrown != Vec2::ZERO {
        // Steering can brake or swerve but not add speed, or running onto a pad would overshoot.
        let swerve = without_motion_against(run, Vec2::ZERO - hero.thrown) * AIR_CONTROL;
        hero.vel = (hero.thrown + swerve).with_z(hero.vel.z);
        return;
    }
    // A hero who has just been hit skids, or the knockback would be over before it was felt.
    let is_skidding = hero.hurt_ticks > HURT_TICKS / 2;
    let grip = if has_footing(hero) && !is_skidding { GROUND_GRIP } else { AIR_GRIP };
    let (pace_percent, grip) = match hero.action.kind() {
        ActionKind::Roll => {
            let speed = ROLL_SPEED - ROLL_SPEED * hero.action.progress() * 2 / 3;
            hero.vel = (hero.roll_yaw.direction() * speed).with_z(hero.vel.z);
            return;
        }
        ActionKind::Downed | ActionKind::Stagger => (0, AIR_GRIP),
        ActionKind::Block | ActionKind::Reviving => (45, grip),
        ActionKind::WindUp | ActionKind::Strike | ActionKind::Drink => (75, grip),
        _ => (100, grip),
    };
    let change = run * (Fx::from_num(pace_percent) / 100) - hero.vel.xy();
    hero.vel += change.capped(grip).with_z(Fx::ZERO);
}

fn jump(hero: &mut Hero, seat: Seat, events: &mut Events) {
    use ActionKind::{Downed, Roll, Stagger};
    let is_able = has_footing(hero) && !matches!(hero.action.kind(), Downed | Roll | Stagger);
    if is_able && hero.queued.has(Buttons::JUMP) {
        hero.queued = hero.queued.without(Buttons::JUMP);
        (hero.vel.z, hero.air_ticks) = (JUMP_SPEED, LEDGE_GRACE_TICKS + 1);
        hero.counts.jumps = hero.counts.jumps.wrapping_add(1);
        events.push(hero_event(EventKind::Jump, seat, hero, hero.counts.jumps));
    }
}

fn is_wading(level: &Level, pos: Vec3) -> bool {
    let span = level.span_under(pos).map(|id| level.span(id));
    span.is_some_and(|span| span.surface == Surface::Water && pos.z < span.floor + WATER_DEPTH)
}

/// Moves heroes through the level, and throws those who step on a pad.
pub(crate) fn travel(world: &mut World) {
    let (level, fixtures) = (world.level, &world.state.fixtures);
    for (seat, hero) in party_mut(&mut world.state.heroes) {
        let (mut body, fall) = (hero.body(), -hero.vel.z.max(-MAX_SPEED));
        let Contact { footing, .. } = level.slide(&mut body, &mut hero.vel, Blocks::WALK, fixtures);
        let before = std::mem::replace(&mut hero.pos, body.pos);
        if is_wading(level, hero.pos) && !is_wading(level, before) {
            hero.counts.splashes = hero.counts.splashes.wrapping_add(1);
            world.events.push(hero_event(EventKind::Splash, seat, hero, hero.counts.splashes));
        }
        match footing {
            Footing::Air => hero.air_ticks = hero.air_ticks.saturating_add(1),
            Footing::Pad(pad) if !hero.is_downed() => {
                hero.vel = level.launch(pad, hero.pos).capped(MAX_SPEED);
                (hero.thrown, hero.air_ticks) = (hero.vel.xy(), LEDGE_GRACE_TICKS + 1);
                hero.counts.launches = hero.counts.launches.wrapping_add(1);
                let event = hero_event(EventKind::Launch, seat, hero, hero.counts.launches);
                world.events.push(Event { row: pad.0.into(), ..event });
            }
            _ => land(hero, seat, fall, world.events),
        }
    }
}

fn land(hero: &mut Hero, seat: Seat, fall: Fx, events: &mut Events) {
    if std::mem::take(&mut hero.thrown) != Vec2::ZERO {
        // A long throw is fast, and must not skid off the ledge that it was aimed at.
        hero.vel = hero.vel.capped(SLOWEST_RUN);
    }
    hero.air_ticks = 0;
    if fall >= LOUD_LANDING {
        hero.counts.landings = hero.counts.landings.wrapping_add(1);
        let amount = (fall * 100 * i32::from(TICKS_PER_SECOND)).to_num();
        let event = hero_event(EventKind::Land, seat, hero, hero.counts.landings);
        events.push(Event { amount, ..event });
    }
}
