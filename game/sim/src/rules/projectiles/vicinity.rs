//! The ground near the heroes and their allies. Most of a horde's shots are nowhere near it.

use crate::{Fx, Hero, MAX_BODY_RADIUS, MAX_SPEED, State, Vec2, cm};

/// As far along an axis as the widest shot reaches in a tick.
const MARGIN: Fx = Vicinity::WIDEST_SHOT.saturating_add(MAX_SPEED);

/// Squares round the party. For each metre along each axis, a bit for those whose square covers it.
pub(super) struct Vicinity([[u8; 256]; 2]);

impl Vicinity {
    /// The largest radius of a shot that it answers for.
    pub const WIDEST_SHOT: Fx = cm(60);

    pub fn of(state: &State) -> Self {
        let heroes = state.standing().map(|(_, hero)| (hero.pos, Hero::RADIUS));
        let allies = state.allies.columns().creature.iter().map(|it| (it.pos, MAX_BODY_RADIUS));
        let mut near = Self([[0; 256]; 2]);
        for (index, (pos, radius)) in heroes.chain(allies).enumerate() {
            for (axis, at) in near.0.iter_mut().zip([pos.x, pos.y]) {
                let [low, high] =
                    [at - MARGIN - radius, at + MARGIN + radius].map(Fx::to_num::<i32>);
                (low..=high).for_each(|metre| axis[usize::from(metre as u8)] |= 1 << (index % 8));
            }
        }
        near
    }

    /// Whether a tick's flight from a point might meet any of them.
    #[inline(always)]
    pub fn holds(&self, point: Vec2) -> bool {
        let metre = |at: Fx| usize::from((at.to_bits() >> 16) as u8);
        self.0[0][metre(point.x)] & self.0[1][metre(point.y)] != 0
    }
}
