//! Monsters.

use super::combat::attack;
use crate::*;

pub fn fill(content: &mut Content) {
    let fan = Shape::Volley { projectile: ProjectileKind(1), count: 3, spread: Angle::degrees(20) };
    let bite = attack(Shape::Cone { reach: cm(200), half_angle: Angle::degrees(45) }, 30, 10);
    let heavy = |shape| Attack { tier: HitTier::Heavy, ..attack(shape, 30, 10) };
    let mut archer = monster("a", attack(fan, 30, 10), 1_400);
    archer.style.keep_away = cm(500);
    content.monsters = vec![
        // A target that never moves or strikes, a biter, an archer, a charger and a slammer.
        MonsterRow { speed: Fx::ZERO, knockback_percent: 0, ..monster("d", bite, 0) },
        monster("b", bite, 200),
        archer,
        monster("c", heavy(Shape::Charge { length: cm(1_200), width: cm(150) }), 900),
        monster("s", heavy(Shape::Circle { ahead: cm(100), radius: cm(300) }), 250),
        // A biter that flies, and a tall one.
        MonsterRow { plan: BodyPlan::Winged, ..monster("f", bite, 200) },
        MonsterRow { height: MAX_BODY_HEIGHT, ..monster("t", bite, 200) },
        MonsterRow { rank: Rank::Boss, frequency: 0, ..monster("Q", bite, 200) },
    ];
    let body = content.find_monster("Q").unwrap();
    let phase = BossPhase {
        name: String::new(),
        health_percent: 100,
        style: content.monster(body).style.clone(),
        opening: Effects::default(),
        hazard: None,
        ward_percent: 0,
    };
    let (id, name) = (String::from("Q"), String::new());
    content.bosses =
        vec![BossRow { id: id.clone(), name: name.clone(), act: 1, body, phases: vec![phase] }];
    content.champions = vec![ChampionRow {
        id,
        name,
        colour: [0; 3],
        health_percent: 200,
        traits: Traits::default(),
        extra_move: None,
        first_floor: 1,
    }];
}

fn monster(id: &str, attack: Attack, range_cm: i32) -> MonsterRow {
    let basic = MonsterMove {
        name: String::new(),
        act: MoveAct::Attack { attack, delivery: MoveDelivery::Direct },
        effects: Effects::default(),
        near: Fx::ZERO,
        far: cm(range_cm),
        cue: Cue::Always,
        rest_ticks: 0,
        then: None,
    };
    let (tactic, keep_away) = (Tactic::Press, Fx::ZERO);
    MonsterRow {
        id: id.into(),
        name: id.into(),
        rank: Rank::Common,
        faction: Faction::Hollow,
        plan: BodyPlan::Biped,
        role: MonsterRole::Soldier,
        health: 1_000,
        poise: 1_000,
        knockback_percent: 100,
        guard_percent: 0,
        speed: cm_per_second(400),
        radius: cm(50),
        height: cm(180),
        sight: cm(1_500),
        style: Style { tactic, keep_away, cooldown_ticks: 30, specials: Vec::new(), basic: 0 },
        moves: vec![basic],

        traits: Traits::default(),
        first_floor: 1,
        last_floor: LAST_FLOOR,
        frequency: 1,
        pack: (2, 3),
        loot: vec![(DropKind(1), 100)],
    }
}
