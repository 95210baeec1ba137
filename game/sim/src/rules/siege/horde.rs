//! The stress test that keeps a horde at strength.

use crate::rules::{World, minds};
use crate::{
    ActionKind, Angle, Content, Fx, MonsterKind, Projectile, ProjectileKind, Shape, Vec3, cm, mix,
    spawn_monster,
};

/// The largest horde.
pub const MOST_HORDE: u16 = 8_000;

/// No more monsters or projectiles than this are added in a tick.
const MOST_AT_ONCE: usize = 500;
/// Monsters rise no nearer than this to a hero.
const BERTH: Fx = cm(1_200);
/// A shot strays up to this far to either side.
const SCATTER: Angle = Angle::degrees(25);

/// Replaces the monsters and projectiles that the horde has lost.
pub(crate) fn top_up_horde(world: &mut World) {
    let strength = usize::from(world.setup.options.horde.min(MOST_HORDE));
    if strength == 0 {
        return;
    }
    let actions = world.state.monsters.columns().action.iter();
    let alive = actions.filter(|action| !action.is(ActionKind::Dying)).count();
    for _ in (alive..strength).take(MOST_AT_ONCE) {
        _ = raise(world);
    }
    for _ in (world.state.projectiles.len()..strength / 2).take(MOST_AT_ONCE) {
        _ = fire(world);
    }
}

/// Raises a monster somewhere away from the heroes, unless the place that it tries will not do.
fn raise(world: &mut World) -> Option<()> {
    let (level, state) = (world.level, &mut *world.state);
    let id = level.span_ids().nth(state.rng.below(level.spans.len() as u32) as usize)?;
    let middle = level.span(id).middle();
    if !level.is_plain_ground(id) || state.party().any(|(_, it)| (it.pos - middle).within(BERTH)) {
        return None;
    }
    let mut aside = || Fx::from_bits(state.rng.between(-cm(50).to_bits(), cm(50).to_bits()));
    let pos = middle + Vec3::new(aside(), aside(), Fx::ZERO);
    let kind = choose_kind(&world.setup.content, state.rng.bits())?;
    spawn_monster(world.setup, state, kind, pos)?;
    let row = state.monsters.len() - 1;
    minds::wake(world, row, crate::Seat(0));
    Some(())
}

fn choose_kind(content: &Content, roll: u64) -> Option<MonsterKind> {
    if roll % 10 < 8 {
        content.find_monster(["shambler", "creeper"][(roll / 10 % 2) as usize])
    } else {
        Some(MonsterKind((roll / 10 % 6) as u16))
    }
}

/// Has a monster loose a shot toward the hero that it is after.
fn fire(world: &mut World) -> Option<()> {
    let (content, state) = (&world.setup.content, &mut *world.state);
    let row = state.rng.below(state.monsters.len() as u32) as usize;
    let monster = (row < state.monsters.len()).then(|| state.monsters.get(row))?;
    let kind = missile(content)?;
    let scatter = i32::from(SCATTER.0);
    let stray = Angle(state.rng.between(-scatter, scatter) as u16);
    let yaw = Angle::of((state.hero(monster.target).pos - monster.pos).xy()) + stray;
    let shot = Projectile {
        id: mix(state.frame.into(), state.projectiles.len() as u64) as u32,
        pos: monster.pos.raised(cm(110)),
        vel: yaw.look(0) * content.projectile(kind).speed,
        damage: 1,
        kind,
        life_ticks: content.projectile(kind).life_ticks,
        tenths: 10,
        shooter: Projectile::HOSTILE,
        ..Projectile::default()
    };
    state.projectiles.spawn(shot).map(drop)
}

fn missile(content: &Content) -> Option<ProjectileKind> {
    content.monsters.iter().find_map(|row| match row.attack().shape {
        Shape::Volley { projectile, .. } => Some(projectile),
        _ => None,
    })
}
