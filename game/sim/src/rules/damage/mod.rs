//! What a blow does: critical hits, guards, wounds, reeling, downs and kills.

mod aftermath;
mod blow;
mod fall;
mod guard;
mod reeling;

pub(crate) use blow::Blow;
pub use guard::{PARRY_TICKS, ROLL_SAFE_TICKS};
pub(crate) use reeling::{come_round, stagger};

use super::combat::{
    Team, absorb, body_of, critical, damage_taken, health_of, hero_behind, is_up, raised, rouse,
    set_health, set_off, stats_of, throw,
};
use super::{World, arena, draft};
use crate::math::percent_of;
use crate::{
    Ailment, Angle, EventKind, Fx, HURT_TICKS, Mode, Moment, Origin, Pressure, Stats, Vec3, Who,
};

/// A blow from further round than this comes from behind.
const BEHIND: Angle = Angle::degrees(100);

/// A blow that has found its victim.
struct Landing<'a> {
    blow: &'a Blow,
    victim: Who,
    attacker: Stats,
    defence: Stats,
    is_critical: bool,
    is_backstab: bool,
}

/// Lands a blow on someone who is up, and sets off all that follows from it.
pub(crate) fn hurt(world: &mut World, victim: Who, blow: &Blow) {
    if !can_land(world, victim, blow) {
        return;
    }
    let landing = Landing::new(world, victim, blow);
    rouse(world, &blow.source, victim);
    if let Some(past) = guard::meet(world, victim, blow, landing.damage(world)) {
        let away = body_of(world, victim).map_or(Vec3::ZERO, |body| body.pos - blow.from).xy();
        let knockback = if past.is_guarded { blow.knockback / 2 } else { blow.knockback };
        throw(world, victim, away.with_length(knockback));
        strike_home(world, &landing, &past);
    }
}

impl<'a> Landing<'a> {
    fn new(world: &World, victim: Who, blow: &'a Blow) -> Self {
        let source = &blow.source;
        let [attacker, defence] =
            [source.who, victim].map(|who| stats_of(world.setup, world.state, who));
        let is_critical = !source.is_echo && source.chance(attacker.crit_chance.into(), victim);
        let is_backstab = !source.is_echo && is_unaware(world, victim, blow);
        Self { blow, victim, attacker, defence, is_critical, is_backstab }
    }

    /// What gets through the victim's armour.
    fn damage(&self, world: &World) -> i32 {
        let damage =
            raised(self.blow.damage, if self.is_backstab { self.attacker.backstab } else { 0 });
        let damage = if self.is_critical { critical(damage, &self.attacker) } else { damage };
        // What a monster has shot is nobody's by the time it lands. Traps and lava are not pressed.
        let is_pressed = match (self.blow.source.who, self.victim) {
            (Who::Monster(_), Who::Hero(_)) => true,
            (Who::Nobody, Who::Hero(_)) => self.blow.source.origin == Origin::Weapon,
            _ => false,
        };
        let percent =
            if is_pressed { Pressure::of(world.setup, world.state).damage_percent } else { 100 };
        damage_taken(percent_of(damage, percent), self.blow.element, &self.defence)
    }
}

/// Deals what has got past the guard.
fn strike_home(world: &mut World, landing: &Landing, past: &guard::Past) {
    let Landing { blow, victim, .. } = *landing;
    let (before, full) = health_of(world.state, victim);
    let damage = absorb(world, victim, past.damage);
    let left = wound(world, victim, blow, damage);
    if landing.is_critical && damage > 0 {
        blow.report(world, EventKind::Crit, victim, blow.source.key, damage);
    }
    if left == 0 {
        fall::strike_down(world, victim, blow, damage);
    } else {
        reeling::shake(world, landing, damage, past.reels);
    }
    if damage > 0 || !past.is_guarded {
        aftermath::follow_up(world, landing);
        aftermath::feed_back(world, landing, damage.min(before));
    }
    if left == 0 {
        fall::settle(world, victim, blow);
    } else if (left..before).contains(&(full / 3)) && is_up(world.state, victim) {
        set_off(world, victim, &blow.happening(Moment::Wounded, blow.source.who));
    }
    let landed = draft::Landed { is_critical: landing.is_critical, is_kill: left == 0 };
    draft::note_blow(world, victim, blow, landed);
}

fn can_land(world: &World, victim: Who, blow: &Blow) -> bool {
    let ailments = |who| world.state.conditions.ailments(&world.setup.content, who);
    let is_graced = matches!(victim, Who::Hero(seat) if world.state.hero(seat).grace_ticks > 0);
    let misses = blow.can_be_guarded
        && ailments(blow.source.who).has(Ailment::Blinded)
        && blow.source.part(Ailment::Blinded as u8).chance(50, victim);
    is_up(world.state, victim)
        && !(is_spared(world, victim, blow.source.who)
            || super::siege::is_shrugged_off(world, victim, blow))
        && !(is_graced || misses || ailments(victim).has(Ailment::Invulnerable))
}

/// In Arena nobody is hurt by a teammate, not even by a status from before they were one, and
/// nobody at all once the match is decided.
fn is_spared(world: &World, victim: Who, by: Who) -> bool {
    let is_friend = || by != victim && Team::of(world, by) == Team::of(world, victim);
    world.setup.options.mode == Mode::Arena
        && (world.state.arena.outcome().is_some() || is_friend())
}

/// Whether the victim of a blow sleeps, faces away from it or cannot see who deals it.
fn is_unaware(world: &World, victim: Who, blow: &Blow) -> bool {
    let (pos, facing, sleeps) = match (victim, world.state.creature(victim)) {
        (Who::Hero(seat), _) => (world.state.hero(seat).pos, world.state.hero(seat).yaw, false),
        (_, creature) => creature.map(|it| (it.pos, it.facing, it.is_asleep())).unwrap_or_default(),
    };
    let attacker = world.state.conditions.ailments(&world.setup.content, blow.source.who);
    sleeps
        || attacker.has(Ailment::Unseen)
        || Angle::of((blow.from - pos).xy()).gap_to(facing) > BEHIND
}

/// Takes health, and returns what is left.
fn wound(world: &mut World, victim: Who, blow: &Blow, damage: i32) -> i32 {
    let health = health_of(world.state, victim).0;
    if damage <= 0 {
        return health;
    }
    let ailments = world.state.conditions.ailments(&world.setup.content, victim);
    let mut left = (health - damage).max(ailments.has(Ailment::Undying).into());
    let culprit = hero_behind(world.state, blow.source.who).filter(|_| !blow.source.is_echo);
    if let Who::Hero(seat) = victim {
        let hero = &mut world.state.heroes[seat.index()];
        hero.hurt_ticks = HURT_TICKS;
        if blow.knockback > Fx::ZERO {
            hero.skid_ticks = HURT_TICKS / 2;
        }
        arena::note_wound(world.state, seat, blow.source.who, health - left);
        left = if world.setup.options.spares_heroes() { health } else { left };
    } else {
        world.state.update_creature(victim, |creature| {
            (creature.hurt_ticks, creature.target) =
                (HURT_TICKS, culprit.unwrap_or(creature.target));
        });
    }
    if matches!(victim, Who::Monster(_)) {
        let tally = &mut world.state.tally;
        tally.damage_dealt = tally.damage_dealt.saturating_add((health - left) as u64);
    }
    set_health(world.state, victim, left);
    blow.report(world, EventKind::Hit, victim, blow.source.key, damage);
    left
}
