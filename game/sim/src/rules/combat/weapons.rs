//! How heroes work their weapons: wind-ups, bursts, magazines and reloads.

use super::{Happening, Source, hastened, magazine, quickened, set_off, strike};
use crate::math::percent_of;
use crate::rules::{World, hero_event, waking};
use crate::{
    Action, ActionKind, Ailment, Attack, Buttons, Content, Event, EventKind, Fx, Handling, Hero,
    Moment, Origin, SPIN_UP_TICKS, Seat, Who, cm,
};

/// How far the sound of an attack carries.
const ATTACK_NOISE: Fx = cm(800);

/// The attack with this number that a hero's weapon makes, at their speed. Its damage is as the
/// row writes it.
pub fn hero_attack(content: &Content, hero: &Hero, number: u16) -> Attack {
    let (row, handling) = (content.weapon(hero.weapon), handling_of(content, hero));
    let spun =
        u32::from(handling.spin_up_percent) * u32::from(hero.firing_ticks.min(SPIN_UP_TICKS));
    let speed = hero.stats.attack_speed.saturating_add((spun / u32::from(SPIN_UP_TICKS)) as i16);
    let attack = quickened(&handling.attack_number(&row.attack, number), speed);
    // Each blow of a burst has a tick of its own.
    Attack { strike_ticks: attack.strike_ticks.max(u16::from(handling.extra_blows) + 1), ..attack }
}

/// The rounds left in a hero's weapon and how many it holds, if it needs reloading at all.
pub fn rounds_of(content: &Content, hero: &Hero) -> Option<(u8, u8)> {
    let full = magazine(handling_of(content, hero), &hero.stats);
    (full > 0).then(|| (full.saturating_sub(hero.rounds_spent), full))
}

fn handling_of<'a>(content: &'a Content, hero: &Hero) -> &'a Handling {
    &content.weapon(hero.weapon).handling
}

/// Spins a weapon up or down, and runs or begins a reload. A reload waits for the last attack's
/// recovery, and then goes on whatever else is done.
pub(crate) fn tend_weapon(world: &mut World, seat: Seat) {
    let (hero, content) = (&mut world.state.heroes[seat.index()], &world.setup.content);
    hero.firing_ticks = if hero.held.has(Buttons::ATTACK) && !hero.is_reloading() {
        hero.firing_ticks.saturating_add(1).min(SPIN_UP_TICKS)
    } else {
        hero.firing_ticks.saturating_sub(2)
    };
    let recovered = hero.ready_ticks == 0;
    let Some((left, full)) = rounds_of(content, hero) else {
        (hero.rounds_spent, hero.reload) = Default::default();
        return;
    };
    if !hero.is_reloading() {
        let is_wanted = left == 0 || (left < full && hero.queued.has(Buttons::RELOAD));
        if is_wanted && !hero.action.is(ActionKind::WindUp) {
            begin_reload(world, seat);
        }
    } else if recovered && hero.reload.advance() {
        if handling_of(content, hero).by_round && full - left > 1 {
            hero.rounds_spent = full - left - 1;
            hero.reload = Action::default();
            if !hero.held.has(Buttons::ATTACK) {
                begin_reload(world, seat);
            }
        } else {
            finish_reload(world, seat);
        }
    }
}

fn begin_reload(world: &mut World, seat: Seat) {
    let (hero, content) = (&mut world.state.heroes[seat.index()], &world.setup.content);
    let ticks = hastened(handling_of(content, hero).reload_ticks, hero.stats.reload_speed).max(1);
    hero.reload = Action::new(ActionKind::Recover, ticks);
    hero.queued = hero.queued.without(Buttons::RELOAD);
    hero.counts.reloads = hero.counts.reloads.wrapping_add(1);
    let event = hero_event(EventKind::Reload, seat, hero, hero.counts.reloads);
    world.events.push(Event { amount: i32::from(ticks) + i32::from(hero.ready_ticks), ..event });
}

fn finish_reload(world: &mut World, seat: Seat) {
    let source = Source::of(world, Who::Hero(seat));
    refill(world, &source, seat);
}

/// Fills a hero's magazine.
pub(super) fn refill(world: &mut World, source: &Source, seat: Seat) {
    let hero = &mut world.state.heroes[seat.index()];
    (hero.rounds_spent, hero.reload) = Default::default();
    let happening =
        Happening { nesting: source.nesting, ..Happening::new(Moment::Reload, source.key) };
    set_off(world, Who::Hero(seat), &happening);
}

/// Begins an attack, if the weapon is ready. Firing cuts short a reload that goes round by round.
pub(crate) fn begin_attack(world: &mut World, seat: Seat) {
    let (hero, content) = (&mut world.state.heroes[seat.index()], &world.setup.content);
    let is_loaded = rounds_of(content, hero).is_none_or(|(left, _)| {
        left > 0 && (!hero.is_reloading() || handling_of(content, hero).by_round)
    });
    if !is_loaded || hero.ready_ticks > 0 || hero.ailments.has(Ailment::Feared) {
        return;
    }
    (hero.queued, hero.reload) = (hero.queued.without(Buttons::ATTACK), Action::default());
    hero.counts.attacks = hero.counts.attacks.wrapping_add(1);
    let ticks = hero_attack(content, hero, hero.counts.attacks).windup_ticks;
    if ticks == 0 {
        return let_go(world, seat);
    }
    hero.action = Action::new(ActionKind::WindUp, ticks);
    let event = hero_event(EventKind::WindUp, seat, hero, hero.counts.attacks);
    world.events.push(Event { amount: ticks.into(), ..event });
}

/// Ends a wind-up with the attack's first blow.
pub(crate) fn let_go(world: &mut World, seat: Seat) {
    let (hero, content) = (&mut world.state.heroes[seat.index()], &world.setup.content);
    let attack = hero_attack(content, hero, hero.counts.attacks);
    hero.action = Action::new(ActionKind::Strike, attack.strike_ticks);
    hero.ready_ticks = attack.strike_ticks.saturating_add(attack.recover_ticks);
    hero.rounds_spent = hero.rounds_spent.saturating_add(rounds_of(content, hero).is_some().into());
    let paid = hero.mana.checked_sub(handling_of(content, hero).mana.into());
    (hero.mana, hero.is_dry) = (paid.unwrap_or(hero.mana), paid.is_none().into());
    deal_blow(world, seat, 0);
}

/// Deals the later blows of a burst as their ticks come.
pub(crate) fn continue_strike(world: &mut World, seat: Seat) {
    let hero = world.state.hero(seat);
    let blows = 1 + u16::from(handling_of(&world.setup.content, hero).extra_blows);
    let (ticks, gap) = (hero.action.ticks, (hero.action.length / blows).max(1));
    if ticks.is_multiple_of(gap) && ticks / gap < blows {
        deal_blow(world, seat, ticks / gap);
    }
}

fn deal_blow(world: &mut World, seat: Seat, blow: u16) {
    let hero = world.state.hero(seat);
    let attack = hero_attack(&world.setup.content, hero, hero.counts.attacks);
    let key = u32::from(blow) << 16 | u32::from(hero.counts.attacks);
    world
        .events
        .push(Event { tier: attack.tier, ..hero_event(EventKind::Strike, seat, hero, key) });
    let percent = if hero.is_dry == 0 { 100 } else { 50 };
    let source = Source { percent, ..Source::of(world, Who::Hero(seat)).part(blow) };
    swing(world, &source, seat, &attack);
}

/// Lets a hero's weapon go as an effect, at a percentage of its damage. It spends no round.
pub(super) fn strike_at_once(world: &mut World, source: &Source, seat: Seat, percent: u16) {
    let attack = world.setup.content.weapon(world.state.hero(seat).weapon).attack;
    let Source { key, is_echo, nesting, .. } = *source;
    let own = Source::of(world, Who::Hero(seat));
    let source = Source { key, percent: source.percent, is_echo, nesting, ..own };
    let damage = percent_of(attack.damage, percent.into());
    swing(world, &source, seat, &Attack { damage, ..attack });
}

fn swing(world: &mut World, source: &Source, seat: Seat, attack: &Attack) {
    let level = world.state.hero(seat).weapon_level;
    strike(world, &Source { level, origin: Origin::Weapon, ..*source }, attack);
    waking::make_noise(world, source.eye, ATTACK_NOISE, seat);
}
