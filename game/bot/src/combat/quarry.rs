//! The foe that a hero is after.

use gloam_sim::{Body, Fx, Monster, MonsterRole, Rank, Vec2, Vec3};

use crate::scene::Scene;

/// What fighting needs to know of a foe, whether it is a monster or a rival.
#[derive(Clone, Copy)]
pub(crate) struct Quarry {
    pub body: Body,
    pub vel: Vec3,
    /// The velocity that it means to keep.
    pub stride: Vec2,
    /// Whether it is worth more than a weapon by itself.
    pub is_strong: bool,
    pub is_champion: bool,
}

impl Quarry {
    pub fn monster(scene: &Scene, monster: &Monster) -> Self {
        let (row, is_champion) =
            (scene.content.monster(monster.kind), monster.champion().is_some());
        Self {
            body: monster.body(scene.content),
            vel: monster.vel,
            stride: monster.stride,
            is_strong: row.rank == Rank::Boss || row.role == MonsterRole::Brute || is_champion,
            is_champion,
        }
    }
}

/// How a fight stands, for choosing what to spend on it.
#[derive(Clone, Copy)]
pub(crate) struct Fray {
    /// The foe that the hero is after.
    pub foe: Quarry,
    /// Whether the hero looks straight at it, with nothing between.
    pub is_aimed: bool,
}

impl Fray {
    /// From the hero to the foe's skin.
    pub fn gap(&self, scene: &Scene) -> Fx {
        (self.foe.body.pos - scene.hero.pos).length() - self.foe.body.radius
    }
}
