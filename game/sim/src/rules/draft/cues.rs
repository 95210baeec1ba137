//! The moments that amplifiers wait for, and their answers.

use super::release::Muzzle;
use super::{Salvo, salvo, sequels, strain};
use crate::math::percent_of;
use crate::rules::World;
use crate::rules::combat::{Source, body_of, damage_dealt, perform};
use crate::rules::damage::{Blow, hurt};
use crate::{
    Actor, AmplifierCue, AmplifierRow, Angle, Attack, Element, HitTier, Mode, Origin, Potency,
    Seat, Sequel, Stats, Twist, Vec3, Who, mix,
};

/// How a blow has landed.
#[derive(Clone, Copy)]
pub(crate) struct Landed {
    pub is_critical: bool,
    pub is_kill: bool,
}

/// What amplifiers are told of a cue.
#[derive(Clone, Copy)]
struct Occasion {
    muzzle: Muzzle,
    victim: Who,
    /// What the blow or the attack deals, before the hero's stats.
    damage: i32,
    element: Element,
    /// How many lists of effects it is inside.
    nesting: u8,
}

/// A blow has landed on anyone, in any mode.
#[inline]
pub(crate) fn note_blow(world: &mut World, victim: Who, blow: &Blow, landed: Landed) {
    match (world.setup.options.mode, blow.source.who, victim) {
        (Mode::Siege, Who::Hero(seat), Who::Monster(_)) if blow.source.origin == Origin::Weapon => {
            strain::add(world.state, seat, blow.can_be_guarded.into());
            note_hit(world, seat, victim, blow, landed);
        }
        (Mode::Siege, _, Who::Hero(seat)) if blow.can_be_guarded && !landed.is_kill => {
            let toward = Angle::of((blow.from - world.state.hero(seat).pos).xy());
            note_at_hero(world, seat, AmplifierCue::Hurt, blow.source.key, toward);
        }
        _ => {}
    }
}

fn note_hit(world: &mut World, seat: Seat, victim: Who, blow: &Blow, landed: Landed) {
    // A status or an effect cannot be guarded against, and what an amplifier adds is an echo.
    let (is_struck, is_own) = (blow.can_be_guarded, blow.can_be_guarded && !blow.source.is_echo);
    let is_cued = |cue, _| match cue {
        AmplifierCue::Hit => is_own,
        AmplifierCue::Crit => is_own && landed.is_critical,
        AmplifierCue::Touch => is_struck,
        AmplifierCue::Kill => landed.is_kill,
        _ => false,
    };
    let key = mix(blow.source.key.into(), Actor::from(victim).0.into()) as u32;
    answer(world, seat, key, is_cued, |world| of_blow(world, seat, key, victim, blow));
}

fn of_blow(world: &World, seat: Seat, key: u32, victim: Who, blow: &Blow) -> Option<Occasion> {
    let (pos, element) = (body_of(world, victim)?.pos, blow.element);
    let muzzle = any_muzzle(world, seat, key, pos, Angle::of((pos - blow.from).xy()))?;
    // The hero's stats are taken out, since what follows will have them put in again.
    let percent = damage_dealt(100, element, Origin::Weapon, &world.state.hero(seat).stats);
    let damage = (i64::from(blow.damage) * 100 / i64::from(percent)).min(i32::MAX.into()) as i32;
    Some(Occasion { muzzle, victim, damage, element, nesting: blow.source.nesting })
}

/// A weapon has gone off. Only the twists that `may_follow` picks answer.
pub(super) fn note_attack(
    world: &mut World,
    muzzle: &Muzzle,
    salvo: &Salvo,
    may_follow: impl Fn(Twist) -> bool,
) {
    let is_cued = |cue, twist| cue == AmplifierCue::Attack && may_follow(twist);
    answer(world, muzzle.seat, muzzle.key, is_cued, |world| Some(of_salvo(world, *muzzle, salvo)));
}

/// A hero has begun a roll, in any mode.
pub(crate) fn note_roll(world: &mut World, seat: Seat) {
    let hero = world.state.hero(seat);
    let key = mix(seat.0.into(), hero.counts.rolls.into()) as u32;
    note_at_hero(world, seat, AmplifierCue::Roll, key, hero.yaw);
}

/// Something has happened to a hero. Any one of their weapons sets the strength of the answer.
pub(super) fn note_at_hero(world: &mut World, seat: Seat, cue: AmplifierCue, key: u32, yaw: Angle) {
    let occasion = |world: &World| {
        let (hero, build) = (world.state.hero(seat), world.state.draft.build(seat));
        let muzzle = any_muzzle(world, seat, key, hero.pos, yaw)?;
        let weapon = build.weapon_slots[muzzle.slot];
        Some(of_salvo(world, muzzle, &salvo(&world.setup.content, build, &hero.stats, weapon)))
    };
    answer(world, seat, key, |awaited, _| awaited == cue, occasion);
}

fn any_muzzle(world: &World, seat: Seat, key: u32, pos: Vec3, yaw: Angle) -> Option<Muzzle> {
    let slot = key.checked_rem(world.state.draft.build(seat).weapons().len() as u32)?;
    Some(Muzzle::new(seat, slot as usize, key, pos, yaw))
}

fn of_salvo(world: &World, muzzle: Muzzle, salvo: &Salvo) -> Occasion {
    let damage = salvo.damage_at(world.state.hero(muzzle.seat).growth.level);
    let damage = percent_of(damage, muzzle.percent.into());
    Occasion { muzzle, victim: Who::Nobody, damage, element: salvo.attack.element, nesting: 0 }
}

/// Lets each amplifier act that is cued and whose chance comes up. Most blows set none off, so the
/// occasion is worked out only when one does.
#[inline]
fn answer(
    world: &mut World,
    seat: Seat,
    key: u32,
    is_cued: impl Fn(AmplifierCue, Twist) -> bool,
    occasion: impl Fn(&World) -> Option<Occasion>,
) {
    for slot in 0..world.state.draft.build(seat).amplifiers().len() {
        let held = world.state.draft.build(seat).amplifier_slots[slot];
        let row = world.setup.content.amplifier(held.kind);
        if !row.cue.is_some_and(|cue| is_cued(cue, row.twist)) {
            continue;
        }
        let (bits, potency) = (mix(key.into(), held.kind.0.into()), row.at(held.rank));
        if (bits >> 32) % 100 < u64::from(potency.chance)
            && let Some(mut occasion) = occasion(world)
        {
            occasion.muzzle.key = bits as u32;
            occasion.element = row.element.unwrap_or(occasion.element);
            act(world, &occasion, slot as u8, row, potency);
        }
    }
}

fn act(
    world: &mut World,
    occasion: &Occasion,
    amplifier: u8,
    row: &AmplifierRow,
    potency: Potency,
) {
    let Occasion { muzzle, victim, damage, element, nesting } = *occasion;
    let source = Source { other: victim, is_echo: true, nesting, ..muzzle.source(world) };
    let strength = i32::from(potency.strength);
    match row.twist {
        Twist::Reap => reap(world, &source, element, strength),
        Twist::Effects(effects) | Twist::Imbue(effects) => {
            // A touch comes with every blow, and its effects may strike and so touch again.
            if row.cue != Some(AmplifierCue::Touch) || strain::afford_effect(world, &source, victim)
            {
                perform(world, &Source { percent: potency.strength, ..source }, effects);
            }
        }
        _ => {
            let sequel = Sequel {
                key: muzzle.key,
                pos: muzzle.pos,
                damage: percent_of(damage, strength),
                struck: [victim.into(); 2],
                yaw: muzzle.yaw,
                percent: percent_of(muzzle.percent.into(), strength).min(u16::MAX.into()) as u16,
                life_ticks: 0,
                steps: potency.count,
                seat: muzzle.seat,
                amplifier,
                weapon: muzzle.slot as u8,
                made_of: element as u8,
            };
            sequels::begin(world.state, sequel, row.twist);
        }
    }
}

/// Finishes the other party, if they have less than a share of their health.
fn reap(world: &mut World, source: &Source, element: Element, percent: i32) {
    let Some(monster) = world.state.creature(source.other) else { return };
    let is_ripe = (1..percent_of(monster.max_health, percent)).contains(&monster.health);
    if is_ripe && !monster.is_boss(&world.setup.content) {
        let attack = Attack { element, tier: HitTier::Heavy, ..Attack::default() };
        let plain = Blow::new(source, &attack, &Stats::default());
        let blow = Blow { damage: monster.max_health, can_be_guarded: false, ..plain };
        hurt(world, source.other, &blow);
    }
}
