//! What the walker does next.

use gloam_sim::{Fx, Monster, MonsterId, Seat, Stage, Vec3, can_take, cm};

use super::Scene;

/// It looks for trouble for this long on each floor.
const HUNTING_TICKS: u32 = 700;
/// After this long on a floor it makes for the exit, and fights only what is in its way.
const PATIENCE_TICKS: u32 = 2_400;
const FIGHT_RANGE: Fx = cm(1_400);
const PRESSING_RANGE: Fx = cm(350);
const LOOT_RANGE: Fx = cm(900);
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
    let is_hurried =
        scene.floor_ticks > PATIENCE_TICKS || scene.state.run.stage() == Stage::Leaving;
    let foe = nearest_foe(scene, present, if is_hurried { PRESSING_RANGE } else { FIGHT_RANGE });
    let pressing = foe.filter(|foe| (foe.pos - scene.hero.pos).within(PRESSING_RANGE));
    let fight = |foe: Monster| Goal::Fight(foe.id);
    let errand = || {
        let is_hunting = scene.floor_ticks < HUNTING_TICKS || scene.state.tally.damage_dealt == 0;
        nearest_loot(scene).or_else(|| is_hunting.then(|| prey(scene, present)).flatten())
    };
    pressing
        .map(fight)
        .or_else(|| fallen_friend(scene))
        .or(foe.map(fight))
        .or_else(|| (!is_hurried).then(errand).flatten())
        .unwrap_or(Goal::Exit)
}

/// The nearest monster in sight. The one being fought counts as nearer, so that the aim settles.
fn nearest_foe(scene: &Scene, present: Goal, range: Fx) -> Option<Monster> {
    let (mut nearest, mut glances) = (None, 0);
    for monster in scene.state.monsters.iter().filter(Monster::is_alive) {
        let offset = monster.pos - scene.hero.pos;
        let distance = if present == Goal::Fight(monster.id) { offset * cm(70) } else { offset };
        let is_better = nearest.is_none_or(|(best, _)| distance.squared() < best);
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
            && scene.level.can_walk(here, loot.pos)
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
