//! Classes and projectiles.

use crate::*;

pub fn fill(content: &mut Content) {
    content.classes = ["W", "M", "S"].into_iter().zip(0..).map(class).collect();
    content.skills = vec![idle_skill()];
    content.statuses = vec![StatusRow { most_stacks: 1, ..StatusRow::default() }];
    content.zones = vec![ZoneRow::default()];
    content.projectiles = vec![projectile(cm(250)), projectile(Fx::ZERO)];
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
        families: Vec::new(),
        armour: Weight::Light,
        mana: 100,
        mana_per_second: 0,
        mana_name: String::new(),
        signature: String::new(),
        signature_blurb: String::new(),
        traits: Traits::default(),
        skills: Default::default(),
    }
}

fn idle_skill() -> SkillRow {
    SkillRow {
        id: String::new(),
        name: String::new(),
        blurb: String::new(),
        element: Element::Physical,
        level: 1,
        mana: 30,
        cooldown_ticks: 300,
        windup_ticks: 0,
        occasion: Occasion::Strike,
        range: cm(1_000),
        effects: Effects::NONE,
    }
}

pub fn attack(shape: Shape, windup_ticks: u16, damage: i32) -> Attack {
    let strike_ticks = if matches!(shape, Shape::Charge { .. }) { 60 } else { 6 };
    let (tier, knockback) = (HitTier::Medium, cm_per_second(300));
    Attack {
        windup_ticks,
        strike_ticks,
        recover_ticks: 18,
        damage,
        tier,
        knockback,
        shape,
        ..Attack::default()
    }
}

fn projectile(blast_radius: Fx) -> ProjectileRow {
    let (speed, radius) = (cm_per_second(2_000), cm(10));
    ProjectileRow {
        id: String::new(),
        speed,
        radius,
        life_ticks: 120,
        blast_radius,
        ..ProjectileRow::default()
    }
}
