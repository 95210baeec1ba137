//! What heroes do with their inputs: attacks, skills, guarding and rolling.

mod footwork;

pub use footwork::WADING_PACE;
pub(crate) use footwork::{LEDGE_GRACE_TICKS, travel};

use super::combat::{self, Happening, raised, set_off};
use super::{World, draft, hero_event};
use crate::math::instalment;
use crate::{
    Action, ActionKind, Ailment, Angle, Buttons, ClassRow, EventKind, Hero, Input, Mode, Moment,
    SLOWEST_RUN, Seat, TICKS_PER_SECOND, Vec2, Who,
};

/// What a dodge-roll costs.
pub const ROLL_STAMINA: u16 = 300;
const ROLL_TICKS: u16 = 26;
/// Raising the guard costs a little, so that tapping it is not a free parry.
const GUARD_STAMINA: u16 = 80;
const STAMINA_PER_TICK: i32 = 7;
const WINDED_TICKS: u16 = 35;
/// A press waits this long for the hero to be free.
const QUEUE_TICKS: u8 = 10;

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

/// Ends and begins heroes' actions, and steers them.
pub(crate) fn act(world: &mut World) {
    for seat in Seat::all() {
        let hero = &mut world.state.heroes[seat.index()];
        if !hero.is_playing() {
            continue;
        }
        count_down(hero);
        recover(hero, world.setup.content.class(hero.class), world.state.frame);
        let wish = footwork::wish(hero, world.inputs[seat.index()]);
        combat::tend_weapon(world, seat);
        continue_action(world, seat);
        begin_action(world, seat, wish);
        footwork::run_and_jump(world, seat, wish);
    }
}

fn count_down(hero: &mut Hero) {
    for ticks in [&mut hero.hurt_ticks, &mut hero.skid_ticks, &mut hero.queued_ticks] {
        *ticks = ticks.saturating_sub(1);
    }
    let waits = [&mut hero.grace_ticks, &mut hero.ready_ticks, &mut hero.winded_ticks];
    let rests = hero.rests.iter_mut().map(|rest| &mut rest.ticks);
    for ticks in waits.into_iter().chain(&mut hero.cooldown_ticks).chain(rests) {
        *ticks = ticks.saturating_sub(1);
    }
    hero.queued = hero.queued.when(hero.queued_ticks > 0);
}

/// Gives back a tick's worth of stamina and mana.
fn recover(hero: &mut Hero, class: &ClassRow, frame: u32) {
    if hero.winded_ticks == 0 && !hero.action.is(ActionKind::Block) {
        let gained = raised(STAMINA_PER_TICK, hero.stats.stamina) as u16;
        hero.stamina = hero.stamina.saturating_add(gained).min(Hero::MAX_STAMINA);
    }
    let in_100_seconds = raised(100 * i32::from(class.mana_per_second), hero.stats.mana_regen);
    let gained = instalment(in_100_seconds.into(), frame, 100 * u32::from(TICKS_PER_SECOND));
    hero.mana = hero.mana.saturating_add(gained as u16).min(hero.max_mana);
}

fn continue_action(world: &mut World, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    let finished = hero.action.advance();
    match hero.action.kind() {
        ActionKind::Downed => {}
        ActionKind::Block if !hero.held.has(Buttons::BLOCK) => hero.action = Action::default(),
        ActionKind::WindUp if finished => combat::let_go(world, seat),
        ActionKind::Strike if finished => {
            hero.action = Action::new(ActionKind::Recover, hero.ready_ticks.max(1));
        }
        ActionKind::Strike => combat::continue_strike(world, seat),
        ActionKind::Dash if finished => {
            hero.action = Action::default();
            hero.vel = hero.vel.xy().capped(SLOWEST_RUN).with_z(hero.vel.z);
        }
        _ if finished => hero.action = Action::default(),
        ActionKind::Cast => combat::continue_skill(world, seat),
        _ => {}
    }
}

/// A roll comes before a skill, a skill before a guard, and a guard before an attack. The first
/// three cut short a weapon's wind-up or recovery, and only a roll cuts short a skill. Siege's
/// weapons work themselves.
fn begin_action(world: &mut World, seat: Seat, wish: Vec2) {
    use ActionKind::{Block, Cast, Dash, Downed, Drink, Idle, Reviving, Roll, Stagger, Strike};
    let doing = world.state.hero(seat).action.kind();
    if matches!(doing, Downed | Stagger | Roll | Dash)
        || (doing != Strike && begin_roll(world, seat, wish))
        || doing == Cast
        || combat::begin_skill(world, seat)
        || doing == Strike
    {
        return;
    }
    let hero = &mut world.state.heroes[seat.index()];
    if hero.held.has(Buttons::BLOCK) && doing != Block && spend(hero, GUARD_STAMINA) {
        hero.action = Action::new(Block, 0);
    } else if (hero.held | hero.queued).has(Buttons::ATTACK)
        && matches!(doing, Idle | Drink | Reviving)
        && world.setup.options.mode != Mode::Siege
    {
        combat::begin_attack(world, seat);
    }
}

fn begin_roll(world: &mut World, seat: Seat, wish: Vec2) -> bool {
    let hero = &mut world.state.heroes[seat.index()];
    let is_able = footwork::has_footing(hero) && !hero.ailments.has(Ailment::Rooted);
    if !(hero.queued.has(Buttons::ROLL) && is_able && spend(hero, ROLL_STAMINA)) {
        return false;
    }
    hero.queued = hero.queued.without(Buttons::ROLL);
    hero.roll_yaw = if wish == Vec2::ZERO { hero.yaw + Angle::HALF } else { Angle::of(wish) };
    hero.action = Action::new(ActionKind::Roll, ROLL_TICKS);
    hero.counts.rolls = hero.counts.rolls.wrapping_add(1);
    let event = hero_event(EventKind::Roll, seat, hero, hero.counts.rolls);
    world.events.push(event);
    set_off(world, Who::Hero(seat), &Happening::new(Moment::Roll, event.key));
    draft::note_roll(world, seat);
    true
}

/// Takes stamina if there is enough.
pub(super) fn spend(hero: &mut Hero, stamina: u16) -> bool {
    let Some(left) = hero.stamina.checked_sub(stamina) else { return false };
    (hero.stamina, hero.winded_ticks) = (left, WINDED_TICKS);
    true
}
