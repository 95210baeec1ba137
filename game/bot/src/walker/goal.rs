//! What the walker does next.

use gloam_sim::{
    Errand, FixtureId, Fx, Gait, LandmarkId, Monster, MonsterId, Seat, Shape, Stage, Surface,
    UseTarget, Vec3, barred, cm, waypoints, would_take,
};

use super::errands::{self, Errands};
use super::fight;
use crate::scene::Scene;

/// It looks for trouble for this long on each floor.
const HUNTING_TICKS: u32 = 480;
/// After this long on a floor it passes by loot, and sleepers that are not in its way.
const STROLLING_TICKS: u32 = 1_200;
/// After this long it leaves any fight that it can. That is a last resort: those it runs from
/// follow it.
const PATIENCE_TICKS: u32 = 4_200;
/// For this long it tries the fixtures that it passes, and for twice as long it shops.
const CURIOUS_TICKS: u32 = 1_800;
/// It goes this many steps to a foe in sight, and this many to a fallen friend.
const CHASE_STEPS: u16 = 14;
const RESCUE_STEPS: u16 = 60;
const FIGHT_RANGE: Fx = cm(1_600);
const PRESSING_RANGE: Fx = cm(350);
const LOOT_RANGE: Fx = cm(900);
/// The foe being fought counts as this much of the distance away, so that the aim settles.
const LOYALTY: Fx = Fx::lit("0.7");
/// Sight is tested to this many monsters at most, which bounds the cost in a horde.
const MOST_GLANCES: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Goal {
    Fight(MonsterId),
    Revive(Seat),
    /// Goes to loot, a grave or the place of a quest.
    Reach(Vec3),
    /// Goes to where a monster that is out of sight was.
    Hunt(MonsterId, Vec3),
    Use(FixtureId),
    Visit(LandmarkId),
    Exit,
}

/// The first that applies: a foe at hand, a fallen friend, a foe in sight, loot, a fixture nearby,
/// a purchase, prey, whatever bars the exit, the exit.
pub(super) fn choose(scene: &mut Scene, present: Goal, errands: &Errands) -> Goal {
    let foe = nearest_foe(scene, present).filter(|foe| can_engage(scene, foe));
    let pressing = foe.filter(|foe| (foe.pos - scene.hero.pos).within(PRESSING_RANGE));
    let fight = |foe: Monster| Goal::Fight(foe.id);
    // After a wipe it has lost time to make up.
    let has_time = |ticks| scene.floor_ticks < ticks && scene.state.tally.wipes == 0;
    let is_hunting = has_time(HUNTING_TICKS) || scene.state.tally.damage_dealt == 0;
    let is_curious = has_time(CURIOUS_TICKS) && scene.state.run.stage() == Stage::Exploring;
    let is_shopping = has_time(2 * CURIOUS_TICKS) && scene.state.run.stage() == Stage::Exploring;
    let is_strolling = scene.floor_ticks <= STROLLING_TICKS;
    pressing
        .map(fight)
        .or_else(|| fallen_friend(scene))
        .or(foe.map(fight))
        .or_else(|| (is_strolling || is_curious).then(|| nearest_loot(scene))?)
        .or_else(|| is_curious.then(|| errands.curiosity(scene))?.map(Goal::Use))
        .or_else(|| is_shopping.then(|| errands::bargain(scene))?.map(Goal::Use))
        .or_else(|| (is_strolling && is_hunting).then(|| prey(scene, present))?)
        .or_else(|| duty(scene))
        .unwrap_or(Goal::Exit)
}

/// The nearest thing that must be done before the exit opens, or a lever if there is no way on.
fn duty(scene: &mut Scene) -> Option<Goal> {
    let duties = waypoints(scene.content, scene.state, scene.level).filter(|it| it.bars_exit);
    let ways = duties.filter_map(|duty| Some((scene.steps_to(duty.pos)?, duty)));
    let Some((_, duty)) = ways.min_by_key(|&(steps, _)| steps) else {
        let is_barred = barred(scene.content, scene.state, scene.level).is_some();
        let is_cut_off = is_barred || scene.steps_to(scene.level.exit).is_none();
        return is_cut_off.then(|| errands::lever(scene))?.map(Goal::Use);
    };
    Some(match duty.errand {
        Errand::Slay(id) => Goal::Fight(id),
        Errand::Use(UseTarget::Landmark(id)) => Goal::Visit(id),
        Errand::Use(_) | Errand::Reach => Goal::Reach(duty.pos),
    })
}

/// Whether it can hit a foe from about here, or get to it without a long way round.
fn can_engage(scene: &mut Scene, foe: &Monster) -> bool {
    let (shape, offset) = (scene.weapon().shape, foe.pos - scene.hero.pos);
    let reach = if matches!(shape, Shape::Ray { .. } | Shape::Volley { .. }) {
        fight::SHOOTING_DISTANCE * 2
    } else {
        cm(200)
    };
    offset.within(reach) || scene.steps_to(foe.pos).is_some_and(|steps| steps <= CHASE_STEPS)
}

/// The nearest monster in sight, allowing for [`LOYALTY`].
fn nearest_foe(scene: &Scene, present: Goal) -> Option<Monster> {
    let (mut nearest, mut glances) = (None, 0);
    for monster in scene.state.monsters.iter().filter(Monster::is_alive) {
        let offset = monster.pos - scene.hero.pos;
        let distance = if present == Goal::Fight(monster.id) { offset * LOYALTY } else { offset };
        let is_better = nearest.is_none_or(|(best, _)| distance.squared() < best);
        let interest_ticks = if monster.is_asleep() { STROLLING_TICKS } else { PATIENCE_TICKS };
        let range = if scene.floor_ticks > interest_ticks { PRESSING_RANGE } else { FIGHT_RANGE };
        if is_better && distance.within(range) && glances < MOST_GLANCES {
            glances += 1;
            if scene.has_shot(monster.body(scene.content).chest()) {
                nearest = Some((distance.squared(), monster));
            }
        }
    }
    nearest.map(|(_, monster)| monster)
}

fn fallen_friend(scene: &mut Scene) -> Option<Goal> {
    let fallen = scene.state.party().filter(|(_, friend)| friend.is_downed());
    let ways = fallen.filter_map(|(seat, friend)| Some((scene.steps_to(friend.pos)?, seat)));
    ways.filter(|&(steps, _)| steps <= RESCUE_STEPS).min().map(|(_, seat)| Goal::Revive(seat))
}

fn nearest_loot(scene: &Scene) -> Option<Goal> {
    let here = scene.hero.pos;
    let wanted = scene.state.drops.iter().filter(|loot| {
        (loot.pos - here).within(LOOT_RANGE)
            && would_take(scene.setup, scene.state, scene.seat, loot).is_some()
            && scene
                .level
                .span_under(loot.pos)
                .is_some_and(|id| scene.level.span(id).surface != Surface::Lava)
            && scene.level.can_walk(here, loot.pos, Gait::Hero)
    });
    wanted.min_by_key(|loot| (loot.pos - here).squared()).map(|loot| Goal::Reach(loot.pos))
}

/// The monster already hunted, or else the one nearest the party's first hero, so that bots keep
/// together.
fn prey(scene: &mut Scene, present: Goal) -> Option<Goal> {
    let (_, leader) = scene.state.standing().next()?;
    let living = scene.state.monsters.iter().filter(Monster::is_alive);
    let prey = living.min_by_key(|monster| {
        (
            !matches!(present, Goal::Hunt(id, _) if id == monster.id),
            (monster.pos - leader.pos).squared(),
        )
    });
    prey.filter(|monster| scene.steps_to(monster.pos).is_some())
        .map(|monster| Goal::Hunt(monster.id, monster.pos))
}
