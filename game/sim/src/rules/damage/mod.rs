//! What a blow does: critical hits, guards, wounds, reeling, downs and kills.

mod fall;
mod guard;
mod reeling;

pub use guard::{PARRY_TICKS, ROLL_SAFE_TICKS};
pub(crate) use reeling::{come_round, stagger};

use super::World;
use super::combat::{
    Happening, Source, absorb, body_of, critical, damage_dealt, damage_taken, event_about, heal,
    health_of, hero_behind, perform, power, raised, rouse, set_health, set_off, stats_of, throw,
};
use crate::math::percent_of;
use crate::{
    Ailment, Angle, Attack, Effects, Element, Event, EventKind, Fx, HURT_TICKS, HitTier, MAX_SPEED,
    Moment, Stats, Vec3, Who, cm,
};

/// Thorns answer a blow from no further than this.
const THORN_REACH: Fx = cm(400);
/// A blow from further round than this comes from behind.
const BEHIND: Angle = Angle::degrees(100);

/// One hit, on its way to a victim.
#[derive(Clone, Copy)]
pub(crate) struct Blow {
    pub source: Source,
    pub from: Vec3,
    /// With the attacker's level and stats, before any critical hit and the victim's defences.
    pub damage: i32,
    pub element: Element,
    pub tier: HitTier,
    pub knockback: Fx,
    pub on_hit: Effects,
    pub can_be_guarded: bool,
}

impl Blow {
    /// The blow of an attack by someone with these stats.
    pub fn new(source: &Source, attack: &Attack, stats: &Stats) -> Self {
        let Attack { element, tier, on_hit, .. } = *attack;
        let damage = percent_of(power(source.level, attack.damage), source.percent.into());
        let damage = damage_dealt(damage, element, source.origin, stats).max(attack.damage.min(1));
        let knockback =
            Fx::from_bits(raised(attack.knockback.to_bits(), stats.knockback)).min(MAX_SPEED);
        let (source, from) = (*source, source.eye);
        Self { source, from, damage, element, tier, knockback, on_hit, can_be_guarded: true }
    }

    /// Reports something that the blow does to its victim.
    fn report(&self, world: &mut World, kind: EventKind, victim: Who, key: u32, amount: i32) {
        let event = event_about(world.state, kind, victim, key);
        let pos = body_of(world, victim).map_or(event.pos, |body| body.chest());
        let (from, by, tier) = (self.from, self.source.who, self.tier);
        world.events.push(Event { pos, from, by, tier, amount, ..event });
    }

    /// A moment of it, as it comes to one party from the other.
    fn happening(&self, moment: Moment, other: Who) -> Happening {
        let Source { key, nesting, .. } = self.source;
        let key = key ^ crate::Actor::from(other).0;
        Happening { other, element: Some(self.element), nesting, ..Happening::new(moment, key) }
    }
}

/// How a blow came to land.
#[derive(Clone, Copy)]
struct Luck {
    is_critical: bool,
    is_backstab: bool,
}

/// Lands a blow on someone who is up, and sets off all that follows from it.
pub(crate) fn hurt(world: &mut World, victim: Who, blow: &Blow) {
    if !can_land(world, victim, blow) {
        return;
    }
    let attacker = stats_of(world.setup, world.state, blow.source.who);
    let luck = luck_of(world, victim, blow, &attacker);
    rouse(world, &blow.source, victim);
    let damage =
        if luck.is_backstab { raised(blow.damage, attacker.backstab) } else { blow.damage };
    let damage = if luck.is_critical { critical(damage, &attacker) } else { damage };
    let defence = stats_of(world.setup, world.state, victim);
    let Some(past) = guard::meet(world, victim, blow, damage_taken(damage, blow.element, &defence))
    else {
        return;
    };
    let away = body_of(world, victim).map_or(Vec3::ZERO, |body| body.pos - blow.from).xy();
    throw(
        world,
        victim,
        away.with_length(if past.is_guarded { blow.knockback / 2 } else { blow.knockback }),
    );
    let (damage, (before, full)) =
        (absorb(world, victim, past.damage), health_of(world.state, victim));
    let left = wound(world, victim, blow, damage);
    if luck.is_critical && damage > 0 {
        blow.report(world, EventKind::Crit, victim, blow.source.key, damage);
    }
    if left == 0 {
        fall::strike_down(world, victim, blow, damage);
    } else {
        reeling::shake(world, victim, blow, damage, past.reels, &defence);
    }
    if damage > 0 || !past.is_guarded {
        follow_up(world, victim, blow, luck);
        feed_back(world, victim, blow, damage.min(before), &attacker, &defence);
    }
    if left == 0 {
        fall::settle(world, victim, blow);
    } else if left <= full / 3 && before > full / 3 {
        set_off(world, victim, &blow.happening(Moment::Wounded, blow.source.who));
    }
}

fn can_land(world: &World, victim: Who, blow: &Blow) -> bool {
    let ailments = |who| world.state.conditions.ailments(&world.setup.content, who);
    let is_graced = matches!(victim, Who::Hero(seat) if world.state.hero(seat).grace_ticks > 0);
    let misses = blow.can_be_guarded
        && ailments(blow.source.who).has(Ailment::Blinded)
        && blow.source.part(Ailment::Blinded as u8).chance(50, victim);
    health_of(world.state, victim).0 > 0
        && !(is_graced || misses || ailments(victim).has(Ailment::Invulnerable))
}

fn luck_of(world: &World, victim: Who, blow: &Blow, attacker: &Stats) -> Luck {
    let source = &blow.source;
    let is_unaware = || {
        let is_unseen = world.state.conditions.ailments(&world.setup.content, source.who);
        let (pos, facing, sleeps) = match (victim, world.state.creature(victim)) {
            (Who::Hero(seat), _) => (world.state.hero(seat).pos, world.state.hero(seat).yaw, false),
            (_, creature) => {
                creature.map(|it| (it.pos, it.facing, it.is_asleep())).unwrap_or_default()
            }
        };
        sleeps
            || is_unseen.has(Ailment::Unseen)
            || Angle::of((blow.from - pos).xy()).gap_to(facing) > BEHIND
    };
    Luck {
        is_critical: !source.is_echo && source.chance(attacker.crit_chance.into(), victim),
        is_backstab: !source.is_echo && is_unaware(),
    }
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
        left = if world.setup.options.god { health } else { left };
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

/// Sets off the victim's triggers, the blow's own effects and the attacker's triggers. In that
/// order, a heavy blow that freezes does not shatter its own ice.
fn follow_up(world: &mut World, victim: Who, blow: &Blow, luck: Luck) {
    let (by, is_echo) = (blow.source.who, blow.source.is_echo);
    set_off(world, victim, &Happening { is_faint: is_echo, ..blow.happening(Moment::Hurt, by) });
    if blow.tier == HitTier::Heavy && !is_echo {
        set_off(world, victim, &blow.happening(Moment::Smashed, by));
    }
    if let Some(body) = body_of(world, victim).filter(|_| blow.on_hit != Effects::NONE) {
        let source = blow.source.part(crate::Actor::from(victim).0).at(body.pos);
        perform(world, &Source { other: victim, ..source }, blow.on_hit);
    }
    let moments = [
        (Moment::Crit, luck.is_critical),
        (Moment::Backstab, luck.is_backstab),
        (Moment::Hit, !is_echo),
    ];
    for (moment, _) in moments.into_iter().filter(|&(_, happened)| happened) {
        set_off(world, by, &blow.happening(moment, victim));
    }
}

/// Gives the attacker what they steal of the health taken, and what the victim's thorns deal back.
fn feed_back(
    world: &mut World,
    victim: Who,
    blow: &Blow,
    taken: i32,
    attacker: &Stats,
    defence: &Stats,
) {
    let (by, source) = (blow.source.who, blow.source.part(crate::Actor::from(victim).0));
    if source.is_echo {
        return;
    }
    // What does not come to a whole point is a chance of one, so that quick weapons steal too.
    let hundredths = i64::from(taken) * i64::from(attacker.lifesteal.clamp(0, 100));
    let stolen =
        (hundredths / 100) as i32 + i32::from(source.chance((hundredths % 100) as i32, by));
    if stolen > 0 {
        heal(world, by, stolen, source.key);
    }
    let damage = percent_of(taken, defence.thorns.into());
    if damage > 0
        && let Some((theirs, mine)) = body_of(world, by).zip(body_of(world, victim))
        && (theirs.pos - mine.pos).within(THORN_REACH + theirs.radius)
    {
        let source = Source { who: victim, is_echo: true, ..source.at(mine.pos) };
        let plain = Blow::new(&source, &Attack::default(), defence);
        hurt(world, by, &Blow { damage, can_be_guarded: false, ..plain });
    }
}
