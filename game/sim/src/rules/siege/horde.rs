//! The stress test that keeps a horde at strength.

use crate::rules::{World, creatures};
use crate::{
    ActionKind, Angle, CELL, COMMON_ROWS, Cell, Content, Effects, Flight, Fx, Monster, MonsterKind,
    Projectile, ProjectileKind, ProjectileRow, Rng, Wile, cm, mix,
};

/// The largest horde.
pub const MOST_HORDE: u16 = 8_000;

/// No more monsters or projectiles than this are added in a tick.
const MOST_AT_ONCE: usize = 500;
/// Its monsters have so many times their health, so that they live to reach heroes who cannot fall.
/// It is half the party's level, held between these.
const TOUGHNESS: [u16; 2] = [3, 8];
/// So many places are tried for each monster in a tick.
const TRIES: usize = 4;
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
    if world.state.monsters.len() >= COMMON_ROWS {
        world.state.monsters.retain(Monster::is_alive);
    }
    for _ in (alive..strength).take(MOST_AT_ONCE) {
        _ = (0..TRIES).find_map(|_| raise(world));
    }
    for _ in (world.state.projectiles.len()..strength / 2).take(MOST_AT_ONCE) {
        _ = fire(world);
    }
}

/// Raises a monster in a ring round a hero, unless the place that it tries will not do. The ring is
/// wider for a larger horde.
fn raise(world: &mut World) -> Option<()> {
    let (level, state, horde) = (world.level, &mut *world.state, world.setup.options.horde);
    let nth = state.rng.below(state.party().count() as u32) as usize;
    let around = state.party().nth(nth).map_or(level.start, |(_, hero)| hero.pos);
    let [aside, outward] = [cm(90), cm(40) * i32::from(horde.isqrt()) + CELL]
        .map(|most| Fx::from_bits(state.rng.between(0, most.to_bits())));
    let way = Angle(state.rng.bits() as u16).direction();
    let id = level.span_ids_at(Cell::of(around.xy() + way * (BERTH + outward))).next()?;
    let middle = level.span(id).middle();
    if !level.is_plain_ground(id) || state.party().any(|(_, it)| (it.pos - middle).within(BERTH)) {
        return None;
    }
    let kind = choose_kind(&world.setup.content, &mut state.rng)?;
    creatures::raise_monster(world, kind, None, (middle, way.rightward() * aside), 0)
        .then_some(())?;
    let toughness = (world.state.draft.level / 2).clamp(TOUGHNESS[0], TOUGHNESS[1]);
    let risen = world.state.monsters.get_mut(world.state.monsters.len() - 1);
    *risen.health = risen.health.saturating_mul(toughness.into());
    *risen.max_health = *risen.health;
    Some(())
}

/// The gallery's packs, in about the mix that the timeline deals.
fn choose_kind(content: &Content, rng: &mut Rng) -> Option<MonsterKind> {
    let weights = content.gallery.iter().map(|row| match row.wile {
        Wile::Pack { count, frequency, .. } => u32::from(count) * u32::from(frequency.max(1)),
        _ => 0,
    });
    content.gallery[rng.by_weight(weights)?].monster(content)
}

/// Has a monster loose a shot toward the hero that it is after.
fn fire(world: &mut World) -> Option<()> {
    let (content, state) = (&world.setup.content, &mut *world.state);
    let row = state.rng.below(state.monsters.len() as u32) as usize;
    let monster = (row < state.monsters.len()).then(|| state.monsters.get(row))?;
    let kind = choose_missile(content, &mut state.rng)?;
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

/// Any projectile that flies straight, and does nothing but wound.
fn choose_missile(content: &Content, rng: &mut Rng) -> Option<ProjectileKind> {
    let first = rng.below(content.projectiles.len() as u32) as usize;
    let kinds = (0..).map(ProjectileKind).zip(&content.projectiles);
    let is_plain = |row: &ProjectileRow| {
        (row.flight, row.blast_radius, row.on_impact) == (Flight::Straight, Fx::ZERO, Effects::NONE)
    };
    kinds.clone().skip(first).chain(kinds).find(|(_, row)| is_plain(row)).map(|(kind, _)| kind)
}
