//! The use button: choosing among the things at hand, and helping a friend up.

use super::roster::GRACE_TICKS;
use super::{World, campaign, combat, fixtures, hero_event, party};
use crate::math::{instalment, percent_of};
use crate::{
    Action, ActionKind, Buttons, Content, Event, EventKind, FixtureId, Fx, Hero, Landmark,
    LandmarkId, Level, Moment, Opener, SEATS, Seat, Stage, State, UseAction, Vec3, Who, cm,
    is_landmark_usable, raised,
};

const USE_REACH: Fx = cm(250);
/// A secret door answers only a hero who stands at it.
const SEARCH_REACH: Fx = cm(130);
/// What is further off the line of sight than this, over a metre's length, is not being faced.
const LEAST_ALIGNMENT: Fx = Fx::lit("0.2");
/// Each metre away counts against a thing as much as this loss of alignment.
const DISTANCE_PENALTY: Fx = Fx::lit("0.02");
/// A hand stops this far short of a barrier, to be on the near side of it.
const FINGERS: Fx = cm(10);
const REVIVED_HEALTH_PERCENT: i32 = 40;

/// What "use" would act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UseTarget {
    /// Helps this hero up.
    Revive(Seat),
    /// Does what this fixture's row says.
    Fixture(FixtureId),
    /// Talks to this person, or works this device.
    Landmark(LandmarkId),
    /// Starts the countdown or takes the Amulet, unless the way is [barred](crate::barred).
    Exit,
}

impl UseTarget {
    /// The point of it that a hero looks at to choose it.
    pub fn point(self, state: &State, level: &Level, eye: Vec3) -> Vec3 {
        match self {
            Self::Revive(friend) => state.hero(friend).pos.raised(cm(60)),
            Self::Landmark(id) => level.landmark(id).pos.raised(Landmark::HEIGHT * 3 / 4),
            Self::Exit => level.exit.raised(cm(60)),
            Self::Fixture(id) => {
                let (fixture, (low, high)) = (level.fixture(id), level.fixture(id).bounds());
                let parts = fixture.parts().min_by_key(|&part| (part - eye).squared());
                let spot = if fixture.is_barrier() { parts } else { None };
                let spot = spot.unwrap_or(low + (high - low) * (Fx::ONE / 2));
                spot.xy().with_z(low.z + (fixture.height * 3 / 4).min(Hero::EYE_HEIGHT))
            }
        }
    }
}

/// What "use" would act on for a hero: the nearest downed friend in reach, or else whichever thing
/// in reach is nearest the line of sight. So of things that overlap, each is had by looking at it.
pub fn use_target(
    content: &Content,
    state: &State,
    level: &Level,
    seat: Seat,
) -> Option<UseTarget> {
    let hero = state.hero(seat);
    if !hero.is_standing() {
        return None;
    }
    let (eye, look) = (hero.eye(), hero.yaw.look(hero.pitch));
    let point = |target: UseTarget| target.point(state, level, eye);
    let is_near = |pos: Vec3| (pos - hero.pos).within(USE_REACH);
    let is_at_hand = |target: &UseTarget| {
        let line = point(*target) - eye;
        level.touches(eye, eye + line - line.capped(FINGERS), &state.fixtures)
    };
    let fallen = state.party().filter(|(_, friend)| friend.is_downed() && is_near(friend.pos));
    let fallen = fallen.filter(|&(friend, _)| state.arena.are_friends(seat, friend));
    let fallen = fallen.map(|(friend, _)| UseTarget::Revive(friend)).filter(is_at_hand);
    let alignment = |target| (point(target) - eye).with_length(Fx::ONE).dot(look);
    // A battlefield has no exit, and says so by having it at its start.
    let has_exit = state.run.stage() == Stage::Exploring && level.exit != level.start;
    let exit = (has_exit && is_near(level.exit)).then_some(UseTarget::Exit);
    let usable = level.fixture_ids().filter(|&id| {
        let fixture = level.fixture(id);
        let reach = if fixture.opener == Opener::Searcher { SEARCH_REACH } else { USE_REACH };
        (fixture.cells > 1 || (fixture.pos - hero.pos).within(USE_REACH * 2))
            && (fixture.nearest_point(hero.pos) - hero.pos).within(reach)
            && fixtures::is_usable(content, state, level, id, seat)
    });
    let is_ready =
        |&id: &_| is_near(level.landmark(id).pos) && is_landmark_usable(state, level, id);
    let landmarks = level.landmark_ids().filter(is_ready).map(UseTarget::Landmark);
    let faced = usable
        .map(UseTarget::Fixture)
        .chain(landmarks)
        .filter(|&it| alignment(it) >= LEAST_ALIGNMENT);
    fallen.min_by_key(|&friend| (point(friend) - eye).squared()).or_else(|| {
        let cost = |&it: &UseTarget| (point(it) - eye).length() * DISTANCE_PENALTY - alignment(it);
        exit.into_iter().chain(faced).filter(is_at_hand).min_by_key(cost)
    })
}

/// Acts for each hero who uses something. Holding the button opens doors, revives and takes the
/// exit. Anything else takes a press, so that nobody spends gold or a key by accident.
pub(crate) fn use_things(world: &mut World) {
    let (mut helpers, content) = ([None; SEATS], &world.setup.content);
    let level = world.level;
    let opens_at_a_touch = |id| content.fixture(level.fixture(id).kind).action == UseAction::Open;
    for seat in Seat::all() {
        let hero = world.state.hero(seat);
        let (is_held, is_pressed) = (hero.held.has(Buttons::USE), hero.queued.has(Buttons::USE));
        let target =
            (is_held || is_pressed).then(|| use_target(content, world.state, world.level, seat));
        let (hero, target) = (&mut world.state.heroes[seat.index()], target.flatten());
        if target.is_some() {
            hero.queued = hero.queued.without(Buttons::USE);
        }
        match (target, hero.action.kind()) {
            (Some(UseTarget::Revive(friend)), ActionKind::Idle | ActionKind::Reviving) => {
                if hero.action.is(ActionKind::Idle) {
                    hero.action = Action::new(ActionKind::Reviving, 0);
                }
                helpers[friend.index()].get_or_insert(seat);
            }
            (_, ActionKind::Reviving) => hero.action = Action::default(),
            (Some(UseTarget::Fixture(id)), _) if is_pressed || opens_at_a_touch(id) => {
                fixtures::use_fixture(world, id, seat);
            }
            (Some(UseTarget::Landmark(id)), _) if is_pressed => {
                campaign::use_landmark(world, id, seat);
            }
            (Some(UseTarget::Exit), _) => party::use_exit(world, seat, is_pressed),
            _ => {}
        }
    }
    for (seat, helper) in Seat::all().zip(helpers) {
        let hero = &mut world.state.heroes[seat.index()];
        match helper {
            Some(helper) => help_up(world, seat, helper),
            None => hero.revive_ticks = hero.revive_ticks.saturating_sub(1),
        }
    }
}

fn help_up(world: &mut World, seat: Seat, helper: Seat) {
    let percent = raised(100, world.state.hero(helper).stats.revive_speed);
    let ticks = instalment(percent.into(), world.state.frame, 100);
    let hero = &mut world.state.heroes[seat.index()];
    hero.revive_ticks = hero.revive_ticks.saturating_add(ticks as u16);
    if hero.revive_ticks >= Hero::REVIVE_TICKS {
        stand_up(hero, hero.max_health);
        let event = hero_event(EventKind::Revive, seat, hero, hero.counts.downs);
        world.events.push(Event { by: Who::Hero(helper), ..event });
        combat::notify(world, Moment::Revive, Who::Hero(helper), Who::Hero(seat));
    }
}

/// Puts a downed hero back on their feet, with part of `full` health.
pub(crate) fn stand_up(hero: &mut Hero, full: i32) {
    hero.health = percent_of(full, REVIVED_HEALTH_PERCENT).max(1);
    (hero.action, hero.revive_ticks, hero.grace_ticks) = (Action::default(), 0, GRACE_TICKS);
}
