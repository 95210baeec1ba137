//! What the walker does next.

use gloam_sim::{Fx, Gait, Monster, MonsterId, Seat, Vec3, can_take, cm};

use super::Scene;

/// It looks for trouble for this long on each floor.
const HUNTING_TICKS: u32 = 480;
/// After this long on a floor it passes by loot, and sleepers that are not in its way.
const STROLLING_TICKS: u32 = 1_200;
/// After this long it leaves any fight that it can. That is a last resort: those it runs from
/// follow it.
const PATIENCE_TICKS: u32 = 4_200;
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
    Loot(Vec3),
    /// Goes to where a monster that is out of sight was.
    Hunt(MonsterId, Vec3),
    Exit,
}

/// The first that applies: a foe at hand, a fallen friend, a foe in sight, loot, prey, the exit.
pub(super) fn choose(scene: &Scene, present: Goal) -> Goal {
    let is_hurried = scene.floor_ticks > STROLLING_TICKS;
    let foe = nearest_foe(scene, present);
    let pressing = foe.filter(|foe| (foe.pos - scene.hero.pos).within(PRESSING_RANGE));
    let fight = |foe: Monster| Goal::Fight(foe.id);
    let errand = || {
        // After a wipe it has lost time to make up.
        let has_time = scene.floor_ticks < HUNTING_TICKS && scene.state.run.number == 0;
        let is_hunting = has_time || scene.state.tally.damage_dealt == 0;
        nearest_loot(scene).or_else(|| is_hunting.then(|| prey(scene, present)).flatten())
    };
    pressing
        .map(fight)
        .or_else(|| fallen_friend(scene))
        .or(foe.map(fight))
        .or_else(|| (!is_hurried).then(errand).flatten())
        .unwrap_or(Goal::Exit)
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
            if scene.sees(monster.body(scene.content).chest()) {
                nearest = Some((distance.squared(), monster));
            }
        }
    }
    nearest.map(|(_, monster)| monster)
}

fn fallen_friend(scene: &Scene) -> Option<Goal> {
    let fallen = scene.state.party().filter(|(_, friend)| friend.is_downed());
    let nearest = fallen.min_by_key(|(_, friend)| (friend.pos - scene.hero.pos).squared());
    nearest.map(|(seat, _)| Goal::Revive(seat))
}

fn nearest_loot(scene: &Scene) -> Option<Goal> {
    let here = scene.hero.pos;
    let wanted = scene.state.drops.iter().filter(|loot| {
        (loot.pos - here).within(LOOT_RANGE)
            && can_take(scene.content, scene.hero, loot.kind)
            && scene.level.can_walk(here, loot.pos, Gait::Hero)
    });
    wanted.min_by_key(|loot| (loot.pos - here).squared()).map(|loot| Goal::Loot(loot.pos))
}

/// The monster already hunted, or else the one nearest the party's first hero, so that bots keep
/// together.
fn prey(scene: &Scene, present: Goal) -> Option<Goal> {
    let (_, leader) = scene.state.standing().next()?;
    let living = scene.state.monsters.iter().filter(Monster::is_alive);
    let prey = living.min_by_key(|monster| {
        (
            !matches!(present, Goal::Hunt(id, _) if id == monster.id),
            (monster.pos - leader.pos).squared(),
        )
    });
    prey.map(|monster| Goal::Hunt(monster.id, monster.pos))
}
