//! Monsters.

use super::combat::attack;
use crate::*;

pub fn fill(content: &mut Content) {
    let fan = Shape::Volley { projectile: ProjectileKind(1), count: 3, spread: Angle::degrees(20) };
    let bite = Shape::Cone { reach: cm(200), half_angle: Angle::degrees(45) };
    let charge = Shape::Charge { length: cm(1_200), width: cm(150) };
    let slam = Shape::Circle { ahead: cm(100), radius: cm(300) };
    let heavy = |row: MonsterRow| MonsterRow {
        attack: Attack { tier: HitTier::Heavy, ..row.attack },
        ..row
    };
    content.monsters = vec![
        // A target that never moves or strikes, a biter, an archer, a charger and a slammer.
        MonsterRow { speed: Fx::ZERO, knockback_percent: 0, ..monster("d", bite, 0) },
        monster("b", bite, 200),
        MonsterRow { keep_away: cm(500), ..monster("a", fan, 1_400) },
        heavy(monster("c", charge, 900)),
        heavy(monster("s", slam, 250)),
        // A biter that flies, and a tall one.
        MonsterRow { flies: true, ..monster("f", bite, 200) },
        MonsterRow { height: MAX_BODY_HEIGHT, ..monster("t", bite, 200) },
    ];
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
