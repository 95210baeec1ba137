//! What a hero of Siege is about, and how it gets there.

use std::cmp::Reverse;

use gloam_sim::{
    CORES, Fx, Gait, Hero, LureChest, PowerCore, Seat, Vec2, Vec3, cm, draw_radius, gems_needed,
    heal_springs, salvo,
};

use super::playbook::Temper;
use super::throng::Throng;
use crate::brain::Role;
use crate::combat::Quarry;
use crate::hands::Motion;
use crate::scene::Scene;

/// It leaves a spring with this share of its health.
const MENDED_PERCENT: i32 = 85;
/// A spring with less water than this is not worth the walk.
const WORTHWHILE_WATER_PERCENT: u8 = 20;
/// It goes no further for a spring, a fallen friend or a chest.
const FURTHEST_SPRING: Fx = cm(7_000);
const FURTHEST_FRIEND: Fx = cm(4_500);
const FURTHEST_CHEST: Fx = cm(2_200);
/// It stands still at a chest only with no more than this menace near it.
const QUIET: i32 = 12;
/// Gems are weighed in heaps of this width, so many to a side.
const HEAP: i32 = 6;
const HEAPS: usize = 7;
/// A heap is worth a metre's walk for each so many thousandths of a level in it.
const THOUSANDTHS_PER_METRE: u64 = 6;
/// A companion hurries back to a person who is further than the first, until it is within the second.
const LEASH: (Fx, Fx) = (cm(1_600), cm(700));
/// It circles one way for this long, and then the other.
const CIRCLING_TICKS: u32 = 420;

/// What a hero means to do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Purpose {
    /// Nothing, because it is down or the match is over.
    #[default]
    Wait,
    /// Circles the core at this place among the three, at a distance from its middle.
    Break(usize, Fx),
    /// Walks over gems.
    Gather(Vec3),
    /// Stands at a chest.
    Open(Vec3),
    /// Keeps to a spring.
    Heal(Vec3),
    Revive(Seat),
    /// Hurries after a person.
    Follow(Seat),
    /// Circles a person who is near.
    Escort(Seat),
}

/// The first of its needs, in order of urgency. It knows neither which chests are bait nor where
/// traps are hidden.
pub(super) fn choose(
    scene: &mut Scene,
    role: Role,
    temper: &Temper,
    throng: &Throng,
    present: Purpose,
) -> Purpose {
    if !scene.hero.is_standing() || scene.state.siege.ending().is_some() {
        return Purpose::Wait;
    }
    let person = nearest_person(scene).filter(|_| role == Role::Companion);
    let leash = if matches!(present, Purpose::Follow(_)) { LEASH.1 } else { LEASH.0 };
    let is_within = |place: Vec3, reach| (place - scene.hero.pos).within(reach);
    let strayed = person.filter(|&seat| !is_within(scene.state.hero(seat).pos, leash));
    spring(scene, temper, present)
        .or_else(|| rescue(scene))
        .or(strayed.map(Purpose::Follow))
        .or_else(|| person.is_none().then(|| chest(scene, temper, throng, present))?)
        .or_else(|| gems(scene, temper))
        .or_else(|| core(scene, person))
        .or(person.map(Purpose::Escort))
        .unwrap_or_default()
}

fn nearest_person(scene: &Scene) -> Option<Seat> {
    let others = scene.state.standing().filter(|&(seat, _)| seat != scene.seat);
    let people = others.filter(|(_, hero)| hero.is_companion == 0);
    people.min_by_key(|(_, hero)| (hero.pos - scene.hero.pos).squared()).map(|(seat, _)| seat)
}

fn spring(scene: &Scene, temper: &Temper, present: Purpose) -> Option<Purpose> {
    let is_mending = matches!(present, Purpose::Heal(_));
    if scene.health_percent() >= if is_mending { MENDED_PERCENT } else { temper.retreat_percent } {
        return None;
    }
    let springs = heal_springs(scene.setup, scene.state, scene.level).filter(|spring| {
        let is_begun = present == Purpose::Heal(spring.pos) && spring.heals;
        (is_begun || spring.water_percent >= WORTHWHILE_WATER_PERCENT)
            && (spring.pos - scene.hero.pos).within(FURTHEST_SPRING)
    });
    springs.map(|it| it.pos).min_by_key(|&pos| (pos - scene.hero.pos).squared()).map(Purpose::Heal)
}

fn rescue(scene: &Scene) -> Option<Purpose> {
    let mut fallen = scene.state.party().filter(|(_, friend)| friend.is_downed());
    let (seat, _) = fallen.find(|(_, friend)| falls_to_it(scene, friend.pos, FURTHEST_FRIEND))?;
    Some(Purpose::Revive(seat))
}

fn chest(scene: &Scene, temper: &Temper, throng: &Throng, present: Purpose) -> Option<Purpose> {
    let mut places = scene.state.siege.shut_chests().map(|chest| chest.pos).filter(|&pos| {
        present == Purpose::Open(pos) || throng.menace_near(pos.xy(), cm(400)) <= QUIET
    });
    let place = places.find(|&pos| falls_to_it(scene, pos, FURTHEST_CHEST));
    place.filter(|_| scene.health_percent() >= temper.daring_percent).map(Purpose::Open)
}

/// Whether an errand is within reach, and no friend who is fit for it is nearer. People may have
/// other plans, so a companion leaves nothing to them.
fn falls_to_it(scene: &Scene, place: Vec3, reach: Fx) -> bool {
    let gap = |hero: &Hero| (hero.pos - place).squared();
    let is_better = |(_, friend): (Seat, &Hero)| {
        gap(friend) < gap(scene.hero)
            && friend.health * 2 >= friend.max_health
            && friend.is_companion == scene.hero.is_companion
    };
    (place - scene.hero.pos).within(reach) && !scene.state.standing().any(is_better)
}

/// The heap of gems that pays best for the walk, if any pays at all.
fn gems(scene: &Scene, temper: &Temper) -> Option<Purpose> {
    let (here, draft) = (scene.hero.pos, &scene.state.draft);
    let drawn_from = draw_radius(scene.content, draft.build(scene.seat));
    // Heaps lie on a grid that is fixed to the map, so they do not change as the hero walks.
    let place =
        |metres: Fx| metres.to_num::<i32>().div_euclid(HEAP).rem_euclid(HEAPS as i32) as usize;
    let mut heaps = [[(0, Vec3::ZERO); HEAPS]; HEAPS];
    for gem in scene.state.gems.iter().filter(|gem| gem.flight_ticks == 0) {
        if (gem.pos - here).within(temper.foraging) {
            let heap = &mut heaps[place(gem.pos.y)][place(gem.pos.x)];
            *heap = (heap.0 + u64::from(gem.worth), gem.pos);
        }
    }
    let level = u64::from(gems_needed(draft.level)) * scene.state.party().count() as u64;
    let pay = |&(worth, pos): &(u64, Vec3)| {
        let metres = ((pos - here).length() - drawn_from).max(Fx::ONE).to_num::<u64>();
        (worth * 1_000 / level / metres, pos)
    };
    let (best, pos) = heaps.as_flattened().iter().filter(|heap| heap.0 > 0).map(pay).max()?;
    let is_worth_it = best >= THOUSANDTHS_PER_METRE && falls_to_it(scene, pos, temper.foraging);
    is_worth_it.then_some(Purpose::Gather(pos))
}

/// A companion attacks whichever core its person is at. Others all pick the one that is most hurt,
/// or else nearest the first of them, and so make one party.
fn core(scene: &mut Scene, person: Option<Seat>) -> Option<Purpose> {
    let Scene { state, level, .. } = *scene;
    let leader = state.hero(person.or(state.standing().next().map(|(seat, _)| seat))?).pos;
    let is_open = |core: &PowerCore| {
        core.is_standing() && (person.is_none() || (core.pos - leader).within(LEASH.0))
    };
    let at = (0..CORES).filter(|&at| is_open(&state.siege.cores[at])).min_by_key(|&at| {
        let core = &state.siege.cores[at];
        let steps = scene.routes.steps(level, Gait::Hero, leader, core.pos);
        (Reverse(core.max_health - core.health), steps.unwrap_or(u16::MAX))
    })?;
    let (build, body) = (state.draft.build(scene.seat), scene.content.siege_terms().cores.monster);
    let ranges =
        build.weapons().iter().map(|&it| salvo(scene.content, build, &scene.hero.stats, it).range);
    Some(Purpose::Break(at, scene.content.monster(body).radius + ranges.min()? * 3 / 5))
}

impl Purpose {
    /// What it asks of the body, if no foe is in the way.
    pub fn pursue(self, scene: &mut Scene) -> Motion {
        if let Some(shore) = scene.shore().filter(|_| self != Self::Wait) {
            return scene.travel(shore, Fx::ZERO);
        }
        match self {
            Self::Wait => Motion::default(),
            Self::Break(at, distance) => circle(scene, scene.state.siege.cores[at].pos, distance),
            Self::Gather(place) => scene.travel(place, Fx::ZERO),
            Self::Open(place) => scene.travel(place, LureChest::REACH * 2 / 3),
            Self::Heal(place) => {
                circle(scene, place, scene.content.siege_terms().springs.radius / 2)
            }
            Self::Revive(friend) => scene.go_and_revive(friend),
            Self::Follow(friend) => scene.travel(scene.state.hero(friend).pos, Fx::ZERO),
            Self::Escort(friend) => circle(scene, scene.state.hero(friend).pos, LEASH.1 * 2 / 3),
        }
    }

    /// Whether a life hangs on it.
    pub fn is_pressing(self) -> bool {
        matches!(self, Self::Heal(_) | Self::Revive(_))
    }

    /// The core that it is after, once its weapons can get at it.
    pub fn core_in_reach(self, scene: &Scene) -> Option<Quarry> {
        let Self::Break(at, distance) = self else { return None };
        let core = Quarry::monster(scene, &scene.monster(scene.state.siege.cores[at].monster)?);
        let is_in_reach = (core.body.pos - scene.hero.pos).within(distance * 5 / 4)
            && scene.has_shot(core.body.chest());
        is_in_reach.then_some(Quarry { is_strong: true, ..core })
    }

    /// A few words for a HUD: what it does, and to whom.
    pub fn words<'a>(self, scene: &Scene<'a>) -> [&'a str; 2] {
        let Scene { content, state, .. } = *scene;
        let friend = |seat| content.class(state.hero(seat).class).name.as_str();
        match self {
            Self::Wait => ["Waiting", ""],
            Self::Break(..) => ["Attacking a core", ""],
            Self::Gather(_) => ["Gathering gems", ""],
            Self::Open(_) => ["Opening a chest", ""],
            Self::Heal(_) => ["Healing at a spring", ""],
            Self::Revive(seat) => ["Reviving the ", friend(seat)],
            Self::Follow(seat) => ["Following the ", friend(seat)],
            Self::Escort(seat) => ["Guarding the ", friend(seat)],
        }
    }
}

/// Travels to a place, and then runs round it, since a blow seldom lands on one who keeps moving.
fn circle(scene: &mut Scene, place: Vec3, distance: Fx) -> Motion {
    let (here, offset) = (scene.hero.pos, (place - scene.hero.pos).xy());
    if !offset.within(distance * 5 / 4) || !scene.level.can_walk(here, place, Gait::Hero) {
        return scene.travel(place, Fx::ZERO);
    }
    let inward = offset.with_length(Fx::ONE);
    let turn = scene.floor_ticks / CIRCLING_TICKS + u32::from(scene.seat.0);
    let round =
        if turn.is_multiple_of(2) { inward.rightward() } else { Vec2::ZERO - inward.rightward() };
    let pull = (offset.length() - distance).clamp(-Fx::ONE, Fx::ONE);
    Motion { walk: round + inward * pull, ..Motion::default() }
}
