//! What each weapon really deals, with its reloads and its effects.

use gloam_sim::{
    Angle, Belongings, Character, ClassKind, Content, Delivery, Fx, Item, ItemKind, MatchOptions,
    MonsterKind, MonsterRow, Slot, TICKS_PER_SECOND, Traits, WeaponRow, cm, grown,
};

use super::ring::Ring;

const SECONDS: u16 = 30;
const MELEE_DISTANCE: Fx = cm(200);
const RANGED_DISTANCE: Fx = cm(700);

/// A weapon's trial.
pub struct Proof {
    pub kind: ItemKind,
    /// What one of the first level dealt to one foe that stood still.
    pub damage_per_second: f64,
}

/// Tries every weapon, in the hands of a class that favours it and has no bonus of its own.
pub fn prove_all(content: &Content) -> Vec<Proof> {
    let mut ring = Ring::new(content, MatchOptions::default());
    let target = dummy(&content.monsters[0]);
    ring.setup.content.monsters[0] = target;
    ring.setup.content.classes.iter_mut().for_each(|class| class.traits = Traits::default());
    let weapons =
        content.item_rows().filter_map(|(kind, row)| Some((kind, content.weapon_in(row)?)));
    weapons.map(|(kind, weapon)| prove(&mut ring, kind, weapon)).collect()
}

/// A monster of a hero's size that neither moves, nor attacks, nor dies.
fn dummy(pattern: &MonsterRow) -> MonsterRow {
    let mut row = MonsterRow { health: 100_000, poise: u16::MAX, ..pattern.clone() };
    (row.radius, row.height, row.speed) = (cm(45), cm(180), Fx::ZERO);
    (row.knockback_percent, row.guard_percent, row.traits) = Default::default();
    row.moves.iter_mut().for_each(|it| (it.near, it.far) = Default::default());
    row
}

fn prove(ring: &mut Ring, kind: ItemKind, weapon: &WeaponRow) -> Proof {
    let content = &ring.setup.content;
    let class = content.classes.iter().position(|class| class.families.contains(&weapon.family));
    let (class, mut owned) = (ClassKind(class.unwrap_or(0) as u16), Belongings::default());
    owned.equipment[Slot::Weapon as usize] = Item::new(content, kind, 1);
    ring.enter(&Character::new(class, grown(content, class, 1), owned), true);
    let is_melee = weapon.family.delivery() == Delivery::Melee;
    ring.set_on(MonsterKind(0), if is_melee { MELEE_DISTANCE } else { RANGED_DISTANCE }, Angle(0));
    let (target, spot) = (ring.state.monsters.get(0), ring.state.heroes[0].pos);
    for _ in 0..SECONDS * TICKS_PER_SECOND {
        // Recoil and throws would change the range, and wounds what some weapons do.
        ring.state.heroes[0].pos = spot;
        ring.state.monsters.update(0, |it| (it.pos, it.health) = (target.pos, it.max_health / 2));
        ring.attack(&target);
    }
    Proof { kind, damage_per_second: ring.state.tally.damage_dealt as f64 / f64::from(SECONDS) }
}
