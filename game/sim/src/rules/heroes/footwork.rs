//! Heroes running, jumping and landing.

use crate::level::without_motion_against;
use crate::rules::combat::{DASH_SPEED, Happening, pace, set_off};
use crate::rules::{World, hero_event};
use crate::{
    ActionKind, Ailment, Blocks, Buttons, Contact, Event, EventKind, Footing, Fx, Hero, Input,
    JUMP_SPEED, Level, MAX_SPEED, Moment, SLOWEST_RUN, Seat, Surface, TICKS_PER_SECOND, Vec2, Vec3,
    WATER_DEPTH, Who, cm_per_second,
};

/// The share of its pace that a body keeps in water.
pub const WADING_PACE: Fx = Fx::lit("0.6");
/// A jump still works this long after running off an edge.
pub(crate) const LEDGE_GRACE_TICKS: u8 = 7;
const ROLL_SPEED: Fx = cm_per_second(1_300);
/// Falls slower than this, such as down a step, land silently.
const LOUD_LANDING: Fx = cm_per_second(500);
/// Speed gained in a tick: full speed in a tenth of a second on the ground.
const GROUND_GRIP: Fx = cm_per_second(100);
const AIR_GRIP: Fx = cm_per_second(35);
/// Backing away is slower, or nothing could catch a hero who shoots and retreats.
const BACKWARD_PACE: Fx = Fx::lit("0.75");
/// The share of a run with which a hero steers after a pad's throw.
const AIR_CONTROL: Fx = Fx::lit("0.7");

/// Where the stick takes a hero in the world, at most one long.
pub(super) fn wish(hero: &Hero, input: Input) -> Vec2 {
    if input.present == 0 || hero.ailments.has(Ailment::Rooted) {
        return Vec2::ZERO;
    }
    let sign = if hero.ailments.has(Ailment::Confused) { -1 } else { 1 };
    let (ahead, tilt) = (input.yaw.direction(), |axis: i8| Fx::from_num(axis) * sign / 127);
    let stick = Vec2::new(tilt(input.forward), tilt(input.strafe)).capped(Fx::ONE);
    ahead * stick.x.max(stick.x * BACKWARD_PACE) + ahead.rightward() * stick.y
}

pub(super) fn has_footing(hero: &Hero) -> bool {
    hero.air_ticks <= LEDGE_GRACE_TICKS
}

pub(super) fn run_and_jump(world: &mut World, seat: Seat, wish: Vec2) {
    let hero = &mut world.state.heroes[seat.index()];
    let speed = pace(world.setup.content.class(hero.class).speed, &hero.stats);
    // Gaps are made for the slowest class, and heavy armour must not leave anyone behind one.
    let speed = if has_footing(hero) { speed } else { speed.max(SLOWEST_RUN) };
    let share = if is_wading(world.level, hero.pos) { WADING_PACE } else { Fx::ONE };
    steer(hero, wish * (speed * share));
    if jump(hero) {
        let event = hero_event(EventKind::Jump, seat, hero, hero.counts.jumps);
        world.events.push(event);
        set_off(world, Who::Hero(seat), &Happening::new(Moment::Jump, event.key));
    }
}

/// Brings the velocity toward `run`, as far as the hero's action and footing allow.
fn steer(hero: &mut Hero, run: Vec2) {
    if hero.thrown != Vec2::ZERO {
        // Steering can brake or swerve but not add speed, or running onto a pad would overshoot.
        let swerve = without_motion_against(run, Vec2::ZERO - hero.thrown) * AIR_CONTROL;
        hero.vel = (hero.thrown + swerve).with_z(hero.vel.z);
        return;
    }
    // A hero who has just been thrown skids, or the knockback would be over before it was felt.
    let grip = if has_footing(hero) && hero.skid_ticks == 0 { GROUND_GRIP } else { AIR_GRIP };
    let (pace_percent, grip) = match hero.action.kind() {
        doing @ (ActionKind::Roll | ActionKind::Dash) => {
            let rolling = ROLL_SPEED - ROLL_SPEED * hero.action.progress() * 2 / 3;
            let speed = if doing == ActionKind::Roll { rolling } else { DASH_SPEED };
            hero.vel = (hero.roll_yaw.direction() * speed).with_z(hero.vel.z);
            return;
        }
        ActionKind::Downed | ActionKind::Stagger => (0, AIR_GRIP),
        ActionKind::Block | ActionKind::Reviving => (45, grip),
        ActionKind::WindUp | ActionKind::Strike | ActionKind::Drink | ActionKind::Cast => {
            (75, grip)
        }
        _ => (100, grip),
    };
    let change = run * (Fx::from_num(pace_percent) / 100) - hero.vel.xy();
    hero.vel += change.capped(grip).with_z(Fx::ZERO);
}

/// Jumps if the hero wants to and can, and says whether they did.
fn jump(hero: &mut Hero) -> bool {
    use ActionKind::{Downed, Roll, Stagger};
    let has_air_jump = i16::from(hero.air_jumps) < hero.stats.jumps && hero.thrown == Vec2::ZERO;
    let is_held =
        hero.ailments.has(Ailment::Rooted) || matches!(hero.action.kind(), Downed | Roll | Stagger);
    if !hero.queued.has(Buttons::JUMP) || is_held || !(has_footing(hero) || has_air_jump) {
        return false;
    }
    hero.air_jumps = hero.air_jumps.saturating_add((!has_footing(hero)).into());
    hero.queued = hero.queued.without(Buttons::JUMP);
    (hero.vel.z, hero.air_ticks) = (JUMP_SPEED, LEDGE_GRACE_TICKS + 1);
    hero.counts.jumps = hero.counts.jumps.wrapping_add(1);
    true
}

fn is_wading(level: &Level, pos: Vec3) -> bool {
    let span = level.span_under(pos).map(|id| level.span(id));
    span.is_some_and(|span| span.surface == Surface::Water && pos.z < span.floor + WATER_DEPTH)
}

/// Moves heroes through the level, and throws those who step on a pad.
pub(crate) fn travel(world: &mut World) {
    for seat in Seat::all() {
        if world.state.hero(seat).is_playing() {
            travel_one(world, seat);
        }
    }
}

fn travel_one(world: &mut World, seat: Seat) {
    let (level, hero) = (world.level, &mut world.state.heroes[seat.index()]);
    let (mut body, fall) = (hero.body(), -hero.vel.z.max(-MAX_SPEED));
    let Contact { footing, .. } =
        level.slide(&mut body, &mut hero.vel, Blocks::WALK, &world.state.fixtures);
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
        _ => land(world, seat, fall),
    }
}

fn land(world: &mut World, seat: Seat, fall: Fx) {
    let hero = &mut world.state.heroes[seat.index()];
    if std::mem::take(&mut hero.thrown) != Vec2::ZERO {
        // A long throw is fast, and must not skid off the ledge that it was aimed at.
        hero.vel = hero.vel.capped(SLOWEST_RUN);
    }
    let was_aloft = !has_footing(hero) && hero.is_standing();
    (hero.air_ticks, hero.air_jumps) = (0, 0);
    if fall >= LOUD_LANDING {
        hero.counts.landings = hero.counts.landings.wrapping_add(1);
        let amount = (fall * 100 * i32::from(TICKS_PER_SECOND)).to_num();
        let event = hero_event(EventKind::Land, seat, hero, hero.counts.landings);
        world.events.push(Event { amount, ..event });
    }
    if was_aloft {
        let key = u32::from_be_bytes([
            hero.counts.jumps,
            hero.counts.landings,
            hero.counts.casts as u8,
            0,
        ]);
        set_off(world, Who::Hero(seat), &Happening::new(Moment::Land, key));
    }
}
