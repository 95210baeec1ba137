//! Setting out a floor's objectives, meeting them, and paying for finished quests.

use crate::math::percent_of;
use crate::rules::World;
use crate::{
    ActRow, Area, Cell, Event, EventKind, Feature, Fx, Landmark, LandmarkId, LandmarkState, Level,
    Monster, MonsterKind, ObjectiveId, QuestKind, Seat, Setup, State, Task, Vec3, Who, cm, mix,
    spawn_boss, spawn_champion, spawn_monster,
};

/// A hero this near a waymark has reached it.
pub const WAYMARK_REACH: Fx = cm(250);
/// The health of a hunted champion, against that of others of its sort.
const QUARRY_HEALTH_PERCENT: i32 = 200;
/// A landmark that was done on an earlier visit has been done for this long.
const LONG_AGO: u16 = u16::MAX;

/// Puts the boss and each unmet objective's monsters on a floor that has just been entered, and
/// shows what was done on an earlier visit as done.
pub(crate) fn set_out(setup: &Setup, state: &mut State, level: &Level) {
    for (id, landmark) in level.landmark_ids().zip(&level.landmarks) {
        let first_monster = state.next_monster;
        let is_done = match landmark.what {
            Feature::Person(_) => false,
            Feature::Device(objective) => {
                let earlier = level.landmarks[..id.index()].iter();
                let earlier = earlier.filter(|other| other.what == landmark.what).count();
                earlier < usize::from(state.progress.steps(objective))
            }
            Feature::Waymark(objective) | Feature::Den(objective) => {
                state.progress.has_met(&setup.content, objective)
            }
            Feature::Boss(_) => state.progress.conquered >= state.run.floor,
        };
        let monsters = match landmark.what {
            Feature::Den(objective) if !is_done => {
                fill_den(setup, state, level, landmark, objective)
            }
            Feature::Boss(boss) if !is_done => {
                spawn_boss(setup, state, boss, landmark.pos);
                1
            }
            _ => 0,
        };
        let done_ticks = if is_done { LONG_AGO } else { 0 };
        state.visit.landmarks[id.index()] = LandmarkState { first_monster, monsters, done_ticks };
    }
}

/// Fills a den from its middle, and says how many of its first monsters must be killed. It starts
/// full on every visit until they are.
fn fill_den(
    setup: &Setup,
    state: &mut State,
    level: &Level,
    den: &Landmark,
    id: ObjectiveId,
) -> u16 {
    let (task, middle) = (&setup.content.objective(id).task, Cell::of(den.pos.xy()));
    let ring = Area::of(middle).inset(-1).cells().filter(|&it| it != middle);
    let mut cells = [middle].into_iter().chain(ring);
    let kinds = match task {
        Task::Hunt { monster, champion, escort, .. } => {
            let quarry = spawn_champion(setup, state, *monster, *champion, den.pos);
            if let Some(row) = quarry.and_then(|id| state.monsters.row_of(id)) {
                state.monsters.update(row, |it| {
                    it.max_health = percent_of(it.max_health, QUARRY_HEALTH_PERCENT);
                    it.health = it.max_health;
                });
            }
            cells.next();
            &escort[..]
        }
        Task::Clear(kinds) => kinds,
        _ => &[],
    };
    let each = |&(kind, count): &(MonsterKind, u8)| std::iter::repeat_n(kind, count.into());
    for (kind, cell) in kinds.iter().flat_map(each).zip(cells) {
        let pos = level.grounded(cell.centre().with_z(den.pos.z + Fx::ONE));
        _ = spawn_monster(setup, state, kind, pos);
    }
    state.progress.set_steps(id, 0);
    task.need().into()
}

/// Counts the visit's time, announces new quests, and notices what has been reached or killed.
pub(crate) fn run_quests(world: &mut World) {
    if world.state.visit.ticks == 0 {
        announce(world);
    }
    world.state.visit.ticks = world.state.visit.ticks.saturating_add(1);
    for (id, landmark) in world.level.landmark_ids().zip(&world.level.landmarks) {
        let done_ticks = &mut world.state.visit.landmarks[id.index()].done_ticks;
        if *done_ticks > 0 {
            *done_ticks = done_ticks.saturating_add(1);
        } else if watch(world, id, landmark) {
            world.state.visit.landmarks[id.index()].done_ticks = 1;
        }
    }
}

fn announce(world: &mut World) {
    let (content, floor) = (&world.setup.content, world.state.run.floor);
    for quest in content.quest_kinds() {
        let is_new = *ActRow::floors(content.quest(quest).act).start() == floor;
        if is_new && super::quest_status(world.setup, world.state, quest).is_active() {
            let event = world.floor_event(EventKind::Quest, quest.0, world.level.start);
            world.events.push(Event { row: quest.0, ..event });
        }
    }
}

/// Takes any step that has been made at a landmark, and says whether all is done there.
fn watch(world: &mut World, id: LandmarkId, landmark: &Landmark) -> bool {
    let content = &world.setup.content;
    match landmark.what {
        Feature::Person(_) | Feature::Device(_) => false,
        Feature::Waymark(objective) => {
            let is_there = |pos: Vec3| (pos - landmark.pos).within(WAYMARK_REACH);
            let finder = world.state.standing().find(|(_, hero)| is_there(hero.pos));
            let Some((seat, _)) = finder else { return false };
            take_step(world, objective, seat, landmark.pos);
            true
        }
        Feature::Den(objective) => {
            let left = super::denizens(world.state, id).count() as u8;
            let killed = content.objective(objective).task.need().saturating_sub(left);
            advance(world, objective, killed, Who::Nobody, landmark.pos);
            left == 0
        }
        Feature::Boss(_) if super::denizens(world.state, id).next().is_some() => false,
        Feature::Boss(_) => {
            let floor = world.state.run.floor;
            world.state.progress.conquered = world.state.progress.conquered.max(floor);
            let fights = content.objectives_on(floor).filter(|(_, it)| it.task == Task::Boss);
            for (objective, _) in fights {
                advance(world, objective, 1, Who::Nobody, landmark.pos);
            }
            true
        }
    }
}

/// Counts a killed monster toward the quests.
pub(crate) fn note_kill(world: &mut World, monster: &Monster) {
    let content = &world.setup.content;
    let its = content.monster(monster.kind).faction;
    for (id, objective) in content.objectives_on(world.state.run.floor) {
        if matches!(objective.task, Task::Cull { faction, .. } if faction == its) {
            let steps = world.state.progress.steps(id).saturating_add(1);
            advance(world, id, steps, Who::Nobody, monster.pos);
        }
    }
}

/// A hero talks to a person or works a device.
pub(crate) fn use_landmark(world: &mut World, id: LandmarkId, seat: Seat) {
    let landmark = world.level.landmark(id);
    match landmark.what {
        Feature::Person(person) => super::talk(world, person, seat, landmark.pos),
        Feature::Device(objective) => {
            world.state.visit.landmarks[id.index()].done_ticks = 1;
            take_step(world, objective, seat, landmark.pos);
        }
        Feature::Waymark(_) | Feature::Den(_) | Feature::Boss(_) => {}
    }
}

/// A hero takes one step toward an objective, and sets off its effects.
pub(super) fn take_step(world: &mut World, id: ObjectiveId, seat: Seat, pos: Vec3) {
    let steps = world.state.progress.steps(id).saturating_add(1);
    if let Some(key) = advance(world, id, steps, Who::Hero(seat), pos) {
        super::befall(world, seat, pos, key, world.setup.content.objective(id).effects);
    }
}

/// Raises an objective's count of steps, and returns the key of the event that says so.
fn advance(world: &mut World, id: ObjectiveId, steps: u8, by: Who, pos: Vec3) -> Option<u32> {
    let content = &world.setup.content;
    let (need, progress) = (content.objective(id).task.need(), &mut world.state.progress);
    if steps.min(need) <= progress.steps(id) {
        return None;
    }
    let was_finished = progress.has_finished(content, id.quest);
    progress.set_steps(id, steps.min(need));
    let is_finished = progress.has_finished(content, id.quest);
    let event = world.floor_event(EventKind::Objective, id.quest.0, pos);
    let key = mix(event.key.into(), u64::from(id.place) << 8 | u64::from(steps)) as u32;
    world.events.push(Event { key, by, row: id.quest.0, amount: id.place.into(), ..event });
    if is_finished && !was_finished {
        pay(world, id.quest, pos);
    }
    Some(key)
}

fn pay(world: &mut World, quest: QuestKind, pos: Vec3) {
    let event = world.floor_event(EventKind::Quest, quest.0, pos);
    let name = |number: u64| mix(event.key.into(), number) as u32;
    world.events.push(Event { key: name(0), row: quest.0, amount: 1, ..event });
    for seat in Seat::all() {
        if world.state.hero(seat).is_playing() {
            let key = name(1 + u64::from(seat.0));
            super::befall(world, seat, pos, key, world.setup.content.quest(quest).reward);
        }
    }
}
