//! What a blow does: guards, parries, wounds, knockback, poise, downs and kills.

use super::heroes::spend;
use super::{World, hero_event, loot, minds, monster_event};
use crate::math::percent_of;
use crate::{
    Action, ActionKind, Angle, Body, Event, EventKind, Fx, HURT_TICKS, Hero, HitTier, MAX_SPEED,
    Monster, SEATS, Seat, State, Vec2, Vec3, Who,
};

/// A guard raised no more than this many ticks ago parries.
pub const PARRY_TICKS: u16 = 10;
/// Nothing touches a hero for this many ticks of a roll.
pub const ROLL_SAFE_TICKS: u16 = 20;
/// A guard covers this far to each side.
const GUARD_HALF_ANGLE: Angle = Angle::degrees(75);
const STAMINA_PER_DAMAGE: i32 = 14;
/// However hard the blow, a fresh guard holds against it.
const MOST_STAMINA_PER_BLOW: i32 = 600;
const HERO_STAGGER_TICKS: u16 = 22;
const MONSTER_STAGGER_TICKS: u16 = 26;
const PARRIED_TICKS: u16 = 70;
/// After a stagger begins, blows cannot cause another for this long.
const STEADY_TICKS: u8 = 150;
const DYING_TICKS: u16 = 45;

/// One hit, on its way to a victim.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub by: Who,
    /// Names the blow in its events.
    pub key: u32,
    pub from: Vec3,
    pub damage: i32,
    pub tier: HitTier,
    pub knockback: Fx,
    pub can_be_guarded: bool,
}

impl Blow {
    fn event(&self, about: Event, victim: Body, amount: i32) -> Event {
        Event {
            pos: victim.chest(),
            from: self.from,
            by: self.by,
            tier: self.tier,
            amount,
            ..about
        }
    }

    fn throw(&self, pos: Vec3, vel: &mut Vec3, percent: i32) {
        let speed = Fx::from_bits(percent_of(self.knockback.to_bits(), percent));
        let push = (pos - self.from).xy().with_length(speed);
        *vel = (*vel + push.with_z(Fx::ZERO)).capped(MAX_SPEED);
    }
}

/// One side of a fight. A blow is only ever offered to the other side, so there is no friendly fire.
#[derive(Clone, Copy)]
pub(super) enum Team {
    Heroes,
    Monsters,
}

impl Team {
    pub fn against(attacker: Who) -> Self {
        if matches!(attacker, Who::Hero(_)) { Self::Monsters } else { Self::Heroes }
    }

    pub fn len(self, state: &State) -> usize {
        match self {
            Self::Heroes => SEATS,
            Self::Monsters => state.monsters.len(),
        }
    }

    /// A member's body, if a blow can touch it.
    #[inline]
    pub fn body(self, world: &World, index: usize) -> Option<Body> {
        match self {
            Self::Heroes => {
                let hero = &world.state.heroes[index];
                let is_dodging =
                    hero.action.is(ActionKind::Roll) && hero.action.ticks < ROLL_SAFE_TICKS;
                (hero.is_standing() && hero.grace_ticks == 0 && !is_dodging).then(|| hero.body())
            }
            Self::Monsters => {
                let monster = world.state.monsters.get(index);
                monster.is_alive().then(|| monster.body(&world.setup.content))
            }
        }
    }

    pub fn hurt(self, world: &mut World, index: usize, blow: &Blow) {
        match (self, blow.by) {
            (Self::Heroes, _) => hurt_hero(world, Seat(index as u8), blow),
            (Self::Monsters, Who::Hero(seat)) => hurt_monster(world, index, seat, blow),
            (Self::Monsters, _) => {}
        }
    }
}

fn hurt_hero(world: &mut World, seat: Seat, blow: &Blow) {
    let hero = &mut world.state.heroes[seat.index()];
    let report = |kind, hero: &Hero, amount| {
        blow.event(hero_event(kind, seat, hero, blow.key), hero.body(), amount)
    };
    let is_guarded = blow.can_be_guarded
        && hero.action.is(ActionKind::Block)
        && Angle::of((blow.from - hero.pos).xy()).gap_to(hero.yaw) <= GUARD_HALF_ANGLE;
    if is_guarded && hero.action.ticks < PARRY_TICKS {
        world.events.push(report(EventKind::Parry, hero, blow.damage));
        if let Who::Monster(id) = blow.by
            && let Some(row) = world.state.monsters.row_of(id)
            && world.state.monsters.get(row).action.is(ActionKind::Strike)
        {
            stagger_monster(world, row, PARRIED_TICKS, blow.key);
        }
        return;
    }
    let (mut damage, mut reels) = (blow.damage, blow.tier == HitTier::Heavy);
    if is_guarded {
        let stopped =
            percent_of(damage, world.setup.content.class(hero.class).block_percent.into());
        let cost = damage.saturating_mul(STAMINA_PER_DAMAGE).min(MOST_STAMINA_PER_BLOW) as u16;
        reels = cost > hero.stamina;
        spend(hero, cost.min(hero.stamina));
        damage -= stopped;
        world.events.push(report(EventKind::Block, hero, stopped));
    }
    blow.throw(hero.pos, &mut hero.vel, if is_guarded { 50 } else { 100 });
    if damage > 0 {
        hero.hurt_ticks = HURT_TICKS;
        hero.health =
            if world.setup.options.god { hero.health } else { (hero.health - damage).max(0) };
        world.events.push(report(EventKind::Hit, hero, damage));
    }
    if hero.health == 0 {
        (hero.action, hero.revive_ticks) = (Action::new(ActionKind::Downed, 0), 0);
        hero.counts.downs = hero.counts.downs.wrapping_add(1);
        world
            .events
            .push(Event { key: hero.counts.downs.into(), ..report(EventKind::Down, hero, damage) });
    } else if reels && !hero.action.is(ActionKind::Stagger) {
        hero.action = Action::new(ActionKind::Stagger, HERO_STAGGER_TICKS);
        world.events.push(hero_event(EventKind::Stagger, seat, hero, blow.key));
    }
}

fn hurt_monster(world: &mut World, row: usize, seat: Seat, blow: &Blow) {
    minds::startle(world, row, seat);
    let (mut monster, content) = (world.state.monsters.get(row), &world.setup.content);
    let (stats, body) = (content.monster(monster.kind), monster.body(content));
    let taken = blow.damage.min(monster.health).max(0);
    let tally = &mut world.state.tally;
    tally.damage_dealt = tally.damage_dealt.saturating_add(taken as u64);
    (monster.health, monster.hurt_ticks, monster.target) =
        (monster.health - taken, HURT_TICKS, seat);
    if !monster.action.is(ActionKind::Strike) {
        blow.throw(monster.pos, &mut monster.vel, stats.knockback_percent.into());
    }
    world.events.push(blow.event(
        monster_event(EventKind::Hit, &monster, blow.key),
        body,
        blow.damage,
    ));
    let reels = shake(&mut monster, stats.poise, blow);
    if monster.health <= 0 {
        halt(&mut monster, Action::new(ActionKind::Dying, DYING_TICKS));
        world.events.push(blow.event(
            monster_event(EventKind::Death, &monster, 0u8),
            body,
            blow.damage,
        ));
        tally.kills = tally.kills.saturating_add(1);
        let killer = &mut world.state.heroes[seat.index()];
        killer.kills = killer.kills.saturating_add(1);
        loot::drop_from(world, &monster);
    }
    world.state.monsters.set(row, monster);
    if reels && monster.is_alive() {
        stagger_monster(world, row, MONSTER_STAGGER_TICKS, blow.key);
    }
}

/// Wears down poise, and says whether the monster staggers.
fn shake(monster: &mut Monster, poise: u16, blow: &Blow) -> bool {
    if monster.steady_ticks > 0 {
        return false;
    }
    let percent = match blow.tier {
        HitTier::Light => 50,
        HitTier::Medium => 100,
        HitTier::Heavy => 200,
    };
    let wear = percent_of(blow.damage, percent).min(u16::MAX.into()) as u16;
    monster.shaken = monster.shaken.saturating_add(wear);
    let is_interrupted = blow.tier == HitTier::Heavy && monster.action.is(ActionKind::WindUp);
    is_interrupted || monster.shaken >= poise
}

/// Knocks a monster off balance for so many ticks, ending whatever it was doing.
pub(super) fn stagger_monster(world: &mut World, row: usize, ticks: u16, key: u32) {
    world.state.monsters.update(row, |monster| {
        halt(monster, Action::new(ActionKind::Stagger, ticks));
        (monster.shaken, monster.steady_ticks) = (0, STEADY_TICKS);
        world.events.push(monster_event(EventKind::Stagger, monster, key));
    });
}

fn halt(monster: &mut Monster, action: Action) {
    (monster.action, monster.stride, monster.heading) = (action, Vec2::ZERO, monster.facing);
}
