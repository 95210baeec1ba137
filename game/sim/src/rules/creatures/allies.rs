//! Pets and summons: how they come, follow, fight and go.

use super::summoning::Call;
use super::{Camp, Friendly, Mind, perish, placing, spawning};
use crate::rules::combat::{Team, is_unseen};
use crate::rules::{THINK_TICKS, World, crowd, monsters};
use crate::{
    Action, ActionKind, Ailment, Ally, Angle, EventKind, Fx, Hero, Monster, SEATS, Seat, State,
    TICKS_PER_SECOND, Vec2, Vec3, Who, cm, power,
};

/// The most summons that one hero has at once. With a pet, that is a seat's share of the pool.
pub const MOST_SUMMONS: usize = 7;
/// How long a beaten pet stays down.
pub const PET_REST_TICKS: u16 = 15 * TICKS_PER_SECOND;
/// With nothing to fight, it stays between these distances from its master.
const ELBOW_ROOM: Fx = cm(160);
const HEEL: Fx = cm(340);
/// It fights what is this near its master. One that cannot walk goes by its own place.
const LEASH: Fx = cm(1_300);
/// After so many turns further from its master than that, or out of their sight, it is fetched.
const LOST_TURNS: u8 = 22;
/// Allies and monsters push an ally off at this share of their overlap.
const STIFFNESS: Fx = Fx::lit("0.2");

/// Runs every pet and summon for a tick.
pub(crate) fn run_allies(world: &mut World) {
    // One seat is looked at in each tick.
    keep_pet(world, Seat((world.state.frame % SEATS as u32) as u8));
    if world.state.allies.is_empty() {
        return;
    }
    world.routes.observe(world.level, &world.state.fixtures);
    monsters::act_camp::<Friendly>(world);
    for row in 0..world.state.allies.len() {
        age(world, row);
        let creature = Friendly::get(world.state, row);
        let is_due = creature.id.has_turn(world.state.frame, THINK_TICKS);
        if is_due && creature.is_alive() {
            keep_up(world, row);
            make_room(world, row);
            if creature.action.is(ActionKind::Idle) {
                decide(world, row);
            }
        }
    }
    monsters::move_camp::<Friendly>(world);
    let State { heroes, allies, .. } = &mut *world.state;
    allies.retain(|ally| {
        let Action { ticks, length, .. } = ally.creature.action;
        let stays = if ally.is_pet == 0 { length } else { PET_REST_TICKS };
        heroes[ally.master.index()].is_playing() && (ally.creature.is_alive() || ticks < stays)
    });
}

/// Sees that a hero has the pet that they wear and no other, and that it is of their level.
fn keep_pet(world: &mut World, master: Seat) {
    let (content, hero) = (&world.setup.content, *world.state.hero(master));
    let wanted = world.state.belongings[master.index()].pet(content).filter(|_| hero.is_playing());
    let kept = world.state.allies.iter().position(|it| it.master == master && it.is_pet != 0);
    match (kept, wanted) {
        (None, None) => {}
        (None, Some(kind)) => {
            let (pos, key, by) = (hero.pos, world.state.next_monster.0, Who::Hero(master));
            let call = Call { kind, count: 1, most: 1, pos, key, by };
            enlist(world, &call, 0, Ally { master, is_pet: 1, ..Ally::default() });
        }
        (Some(row), _) if wanted != Some(Friendly::get(world.state, row).kind) => {
            world.state.allies.update(row, |pet| pet.is_pet = 0);
            perish::<Friendly>(world, row);
        }
        (Some(row), _) => world.state.allies.update(row, |pet| {
            if pet.level != hero.growth.level && pet.creature.is_alive() {
                let health = power(hero.growth.level, content.monster(pet.creature.kind).health);
                (pet.creature.health, pet.creature.max_health) = (health, health);
                pet.level = hero.growth.level;
            }
        }),
    }
}

/// Calls up allies for a hero. Each takes the place of the oldest, if the hero has their fill.
pub(super) fn call_allies(world: &mut World, call: &Call, master: Seat, life_ticks: u16) {
    for number in 0..call.count {
        let is_summon = |ally: &Ally| ally.master == master && ally.is_pet == 0;
        make_way(world, call.most.into(), |ally| {
            is_summon(ally) && ally.creature.kind == call.kind
        });
        make_way(world, MOST_SUMMONS, is_summon);
        enlist(world, call, number, Ally { master, life_ticks, ..Ally::default() });
    }
}

/// Removes the oldest of the allies that `counts`, if there are `most` of them.
fn make_way(world: &mut World, most: usize, counts: impl Fn(&Ally) -> bool) {
    let allies = &world.state.allies;
    let is_counted = |ally: Ally| ally.creature.is_alive() && counts(&ally);
    let mut rows = (0..allies.len()).filter(|&row| is_counted(allies.get(row)));
    if let Some(oldest) = rows.next().filter(|_| rows.count() + 1 >= most) {
        perish::<Friendly>(world, oldest);
    }
}

fn enlist(world: &mut World, call: &Call, number: u8, ally: Ally) {
    let hero = *world.state.hero(ally.master);
    let is_inside = world.level.span_under(call.pos).is_some();
    let pos = if is_inside { call.spot(world, number) } else { hero.pos };
    let level = hero.growth.level;
    let body = spawning::sleeper(&world.setup.content, world.state, call.kind, pos, level);
    let (action, facing) = (Action::new(ActionKind::Waking, 20), hero.yaw);
    let creature =
        Monster { action, facing, heading: facing, target: ally.master, called: 1, ..body };
    if world.state.allies.spawn(Ally { creature, level, ..ally }).is_some() {
        Friendly::report(world, EventKind::Summon, &creature, |event| event.by = call.by);
    }
}

/// Brings a hero's living allies to their side, whole.
pub(super) fn rally(world: &mut World, master: Seat) {
    for row in 0..world.state.allies.len() {
        let ally = world.state.allies.get(row);
        if ally.master == master && ally.creature.is_alive() {
            Friendly::update(world.state, row, |creature| creature.health = creature.max_health);
            fetch(world, row);
        }
    }
}

/// Ends all of a hero's allies.
pub(crate) fn dismiss_allies(world: &mut World, master: Seat) {
    for row in 0..world.state.allies.len() {
        if world.state.allies.columns().master[row] == master {
            perish::<Friendly>(world, row);
        }
    }
}

fn age(world: &mut World, row: usize) {
    let is_spent = world.state.allies.update(row, |ally| {
        let is_last = ally.life_ticks == 1;
        ally.life_ticks = ally.life_ticks.saturating_sub(1);
        is_last
    });
    if is_spent {
        perish::<Friendly>(world, row);
    }
}

/// Fetches an ally that has been lost for long. That takes it over whatever its gait cannot cross.
fn keep_up(world: &mut World, row: usize) {
    let (content, ally) = (&world.setup.content, world.state.allies.get(row));
    let (master, eye) = (*world.state.hero(ally.master), ally.creature.body(content).chest());
    let is_idle = Friendly::quarry(content, world.state, row).is_none();
    let near = if is_idle { HEEL * 2 } else { LEASH + HEEL };
    let is_with = (master.pos - ally.creature.pos).within(near) && world.sees(eye, master.eye());
    let stays = is_with || content.monster(ally.creature.kind).speed == Fx::ZERO;
    let lost_turns = if stays { 0 } else { ally.lost_turns.saturating_add(1) };
    world.state.allies.update(row, |ally| ally.lost_turns = lost_turns);
    if lost_turns >= LOST_TURNS && master.vel.z == Fx::ZERO {
        fetch(world, row);
    }
}

fn fetch(world: &mut World, row: usize) {
    let mut ally = world.state.allies.get(row);
    let Hero { pos, yaw, .. } = *world.state.hero(ally.master);
    let spot = placing::spot_near(world, ally.creature.kind, pos, yaw + Angle::HALF, ELBOW_ROOM);
    ally.creature.attacks = ally.creature.attacks.wrapping_add(1);
    placing::blink::<Friendly>(world, &mut ally.creature, spot.unwrap_or(pos));
    (ally.creature.action, ally.lost_turns) = (Action::default(), 0);
    world.state.allies.set(row, ally);
}

/// Nudges an ally out of the others, and out of its prey. It stops nobody.
fn make_room(world: &mut World, row: usize) {
    let (content, me) = (&world.setup.content, Friendly::get(world.state, row));
    let kind = content.monster(me.kind);
    if kind.speed == Fx::ZERO || me.action.is(ActionKind::Strike) {
        return;
    }
    let others = world.state.allies.columns().creature.iter();
    let others = others.filter(|it| it.id != me.id && it.is_alive()).map(|it| it.body(content));
    let prey = Friendly::quarry(content, world.state, row).map(|prey| prey.body);
    let push = others.chain(prey).fold(Vec2::ZERO, |push, other| {
        let (away, clear) = (me.pos - other.pos, kind.radius + other.radius);
        let out = || crowd::overlap(away.xy(), clear, me.id.0);
        if away.within(clear) { push + out() } else { push }
    });
    let push = (push * STIFFNESS).capped(kind.speed).with_z(Fx::ZERO);
    Friendly::update(world.state, row, |creature| creature.vel += push);
}

fn decide(world: &mut World, row: usize) {
    let Some(mut mind) = Mind::of::<Friendly>(world, row) else { return };
    let master = world.state.hero(world.state.allies.get(row).master).pos;
    let post = if mind.kind.speed == Fx::ZERO { mind.me.pos } else { master };
    let prey = choose_prey(world, &mind.me, post);
    world.state.allies.update(row, |ally| ally.prey = prey.into());
    if !mind.tend::<Friendly>(world) {
        match Friendly::quarry(&world.setup.content, world.state, row) {
            Some(quarry) => mind.fight::<Friendly>(world, quarry),
            None => follow(world, &mut mind, master),
        }
    }
    Friendly::update(world.state, row, |creature| *creature = mind.me);
}

/// The nearest foe in its sight and near its post, unless one taunts. It lets sleepers lie.
fn choose_prey(world: &World, me: &Monster, post: Vec3) -> Who {
    let (state, foes) = (&*world.state, Team::against(world, Who::Ally(me.id)));
    let (eye, mut nearest) = (me.body(&world.setup.content).chest(), None);
    for index in foes.near(world, post.xy(), LEASH) {
        let member = foes.member(world, index).filter(|(_, body)| (body.pos - post).within(LEASH));
        let Some((who, body)) = member else { continue };
        let (is_noticed, taunts) = match who {
            Who::Hero(seat) => {
                (!is_unseen(state, who), state.hero(seat).ailments.has(Ailment::Taunting))
            }
            Who::Monster(_) => (!state.monsters.get(index).is_asleep(), false),
            Who::Ally(_) | Who::Nobody => (true, false),
        };
        let rank = (!taunts, (body.pos - me.pos).squared());
        if is_noticed
            && nearest.is_none_or(|(least, _)| rank < least)
            && world.has_shot(eye, body.chest())
        {
            nearest = Some((rank, who));
        }
    }
    nearest.map_or(Who::Nobody, |(_, who)| who)
}

/// Keeps near its master, and out from under their feet.
fn follow(world: &mut World, mind: &mut Mind, master: Vec3) {
    let offset = master - mind.me.pos;
    if mind.speed == Fx::ZERO {
        return;
    }
    if !offset.within(HEEL) {
        mind.walk_to(world, master);
    } else if offset.within(ELBOW_ROOM) {
        let away = Angle::of(offset.xy()) + Angle::HALF;
        mind.step_if_safe(world, away.direction() * (mind.speed / 2));
    }
}
