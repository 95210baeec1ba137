//! Weapons, drops and fixtures.

use super::combat::attack;
use crate::*;

pub fn fill(content: &mut Content) {
    let sword = Shape::Cone { reach: cm(250), half_angle: Angle::degrees(50) };
    let crossbow = Shape::Ray { range: cm(4_000), pierce: 2 };
    let bolt = Shape::Volley { projectile: ProjectileKind(0), count: 1, spread: Angle(0) };
    content.weapons = vec![weapon(sword, 6), weapon(crossbow, 0), weapon(bolt, 6)];
    content.drops = vec![
        drop("!", Gift::Potions, 1),
        drop("$", Gift::Gold, 10),
        drop("h", Gift::Health, 20),
        drop("k", Gift::Keys, 1),
    ];
    content.items = vec![stone()];
    content.fixtures = barriers().chain(machines()).chain(containers()).collect();
}

fn weapon(shape: Shape, windup_ticks: u16) -> WeaponRow {
    let attack = attack(shape, windup_ticks, 20);
    let handling = Handling { finisher_every: 3, ..Handling::default() };
    WeaponRow { id: String::new(), family: Family::Sword, attack, handling }
}

/// Something to carry, which no hero starts with and which does nothing.
fn stone() -> ItemRow {
    ItemRow {
        id: "stone".into(),
        name: "Stone".into(),
        flavour: String::new(),
        sort: Sort::Neck,
        first_depth: 1,
        frequency: 0,
        price: 1,
        traits: Traits::default(),
        weapon: None,
        weight: None,
        pet: None,
        skill: None,
        boss: None,
        effects: Effects::NONE,
        purpose: None,
        charges: 0,
    }
}

fn drop(id: &str, gives: Gift, amount: u16) -> DropRow {
    let (hoard, found) = Default::default();
    DropRow { id: id.into(), name: id.into(), gives, amount, hoard, found }
}

const BODIES: Blocks = Blocks::WALK.and(Blocks::FLIGHT);
const EVERYTHING: Blocks = BODIES.and(Blocks::VISION).and(Blocks::PROJECTILES);

/// A door, a lock, a secret door, a gate, a grate, a railing, and a steady and a pulsing laser.
fn barriers() -> impl Iterator<Item = FixtureRow> {
    let door = Behaviour::Door { ticks: 24 };
    let laser = |off_ticks| Behaviour::Laser { damage_percent: 10, on_ticks: 60, off_ticks };
    [
        fixture("+", door, EVERYTHING, UseAction::Open),
        fixture("K", door, EVERYTHING, UseAction::Unlock { kicks: 3 }),
        fixture("?", Behaviour::Secret { ticks: 24 }, EVERYTHING, UseAction::Open),
        fixture("G", door, BODIES, UseAction::None),
        fixture("g", Behaviour::Fixed, BODIES, UseAction::None),
        FixtureRow {
            size: Vec2::ZERO.with_z(cm(100)),
            ..fixture("r", Behaviour::Fixed, Blocks::WALK, UseAction::None)
        },
        fixture("Z", laser(0), BODIES, UseAction::None),
        fixture("z", laser(60), Blocks::NONE, UseAction::None),
    ]
    .into_iter()
}

/// A latching and a loose lever, a free and a wired lift, and a pad.
fn machines() -> impl Iterator<Item = FixtureRow> {
    let lever = |id, latches| FixtureRow {
        placement: Placement::Wall,
        size: Vec3::new(cm(50), cm(30), cm(170)),
        ..fixture(id, Behaviour::Lever { ticks: 10, latches }, Blocks::NONE, UseAction::Pull)
    };
    let lift = Behaviour::Lift { speed: cm_per_second(200), pause_ticks: 60 };
    let underfoot = [("v", lift), ("V", lift), ("J", Behaviour::Pad)]
        .map(|(id, behaviour)| standing(fixture(id, behaviour, Blocks::NONE, UseAction::None)));
    [lever("L", true), lever("T", false)].into_iter().chain(underfoot)
}

/// A bare box, a chest, a stall, and shrines of mending, might and sight.
fn containers() -> impl Iterator<Item = FixtureRow> {
    let actions = [
        ("x", UseAction::None),
        ("C", UseAction::Loot(vec![(DropKind(1), 3)])),
        ("B", UseAction::Buy { drop: DropKind(0), price: 25, stock: 2 }),
        ("H", UseAction::Bless(Blessing::Mend)),
        ("A", UseAction::Bless(Blessing::Might(50))),
        ("O", UseAction::Bless(Blessing::Sight)),
    ];
    let row = |(id, action)| fixture(id, Behaviour::Container { ticks: 10 }, EVERYTHING, action);
    actions.into_iter().map(row).map(standing)
}

fn standing(row: FixtureRow) -> FixtureRow {
    FixtureRow { placement: Placement::Floor, size: Vec3::new(cm(120), cm(120), cm(90)), ..row }
}

fn fixture(id: &str, behaviour: Behaviour, blocks: Blocks, action: UseAction) -> FixtureRow {
    FixtureRow {
        id: id.into(),
        name: id.into(),
        model: String::new(),
        behaviour,
        placement: Placement::Passage,
        size: Vec3::ZERO,
        blocks,
        action,
        messages: Messages {
            prompt: format!("Use {id}"),
            screen: format!("{id} works"),
            log: format!("uses {id}"),
            refusal: format!("{id} refuses"),
        },
        map_colour: [0; 3],
        frequency: 0,
    }
}
