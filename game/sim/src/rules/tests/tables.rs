//! Content in round numbers, so that tuning the game never breaks a test of its rules.
//! Each row's id is the letter that draws it.

use crate::*;

pub fn content() -> Content {
    let sword = Shape::Cone { reach: cm(250), half_angle: Angle::degrees(50) };
    let crossbow = Shape::Ray { range: cm(4_000), pierce: 2 };
    let bolt = Shape::Volley { projectile: ProjectileKind(0), count: 1, spread: Angle(0) };
    let fan = Shape::Volley { projectile: ProjectileKind(1), count: 3, spread: Angle::degrees(20) };
    let bite = Shape::Cone { reach: cm(200), half_angle: Angle::degrees(45) };
    let charge = Shape::Charge { length: cm(1_200), width: cm(150) };
    let slam = Shape::Circle { ahead: cm(100), radius: cm(300) };
    let heavy = |row: MonsterRow| MonsterRow {
        attack: Attack { tier: HitTier::Heavy, ..row.attack },
        ..row
    };
    Content {
        classes: ["W", "M", "S"].into_iter().zip(0..).map(class).collect(),
        weapons: vec![weapon(sword, 6), weapon(crossbow, 0), weapon(bolt, 6)],
        monsters: vec![
            // A target that never moves or strikes, a biter, an archer, a charger and a slammer.
            MonsterRow { speed: Fx::ZERO, knockback_percent: 0, ..monster("d", bite, 0) },
            monster("b", bite, 200),
            MonsterRow { keep_away: cm(500), ..monster("a", fan, 1_400) },
            heavy(monster("c", charge, 900)),
            heavy(monster("s", slam, 250)),
            // A biter that flies, and a tall one.
            MonsterRow { flies: true, ..monster("f", bite, 200) },
            MonsterRow { height: MAX_BODY_HEIGHT, ..monster("t", bite, 200) },
        ],
        projectiles: vec![projectile(cm(250)), projectile(Fx::ZERO)],
        drops: vec![
            drop("!", Gift::Potions, 1),
            drop("$", Gift::Gold, 10),
            drop("h", Gift::Health, 20),
            drop("k", Gift::Keys, 1),
        ],
        fixtures: barriers().chain(machines()).chain(containers()).collect(),
        acts: vec![ActRow {
            id: String::new(),
            name: String::new(),
            theme: Theme::Fantasy,
            weights: [1; _],
        }],
        furniture: FurnitureTables::default(),
    }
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

fn class((id, weapon): (&str, u16)) -> ClassRow {
    ClassRow {
        id: id.into(),
        name: id.into(),
        blurb: String::new(),
        health: 100,
        speed: cm_per_second(600),
        weapon: WeaponKind(weapon),
        potions: 2,
        block_percent: if id == "W" { 100 } else { 50 },
    }
}

fn attack(shape: Shape, windup_ticks: u16, damage: i32) -> Attack {
    let strike_ticks = if matches!(shape, Shape::Charge { .. }) { 60 } else { 6 };
    let (tier, knockback) = (HitTier::Medium, cm_per_second(300));
    Attack { windup_ticks, strike_ticks, recover_ticks: 18, damage, tier, knockback, shape }
}

fn weapon(shape: Shape, windup_ticks: u16) -> WeaponRow {
    let attack = attack(shape, windup_ticks, 20);
    WeaponRow { id: String::new(), name: String::new(), attack, finisher_every: 3 }
}

fn monster(id: &str, shape: Shape, range_cm: i32) -> MonsterRow {
    MonsterRow {
        id: id.into(),
        name: id.into(),
        health: 1_000,
        poise: 1_000,
        knockback_percent: 100,
        speed: cm_per_second(400),
        radius: cm(50),
        height: cm(180),
        flies: false,
        sight: cm(1_500),
        range: cm(range_cm),
        keep_away: Fx::ZERO,
        cooldown_ticks: 30,
        attack: attack(shape, 30, 10),
        first_floor: 1,
        frequency: 1,
        pack: (2, 3),
        loot: vec![(DropKind(1), 100)],
    }
}

fn projectile(blast_radius: Fx) -> ProjectileRow {
    let (speed, radius) = (cm_per_second(2_000), cm(10));
    ProjectileRow { id: String::new(), speed, radius, life_ticks: 120, blast_radius }
}

fn drop(id: &str, gives: Gift, amount: u16) -> DropRow {
    DropRow { id: id.into(), name: id.into(), gives, amount, room_percent: 0 }
}
