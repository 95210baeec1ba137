//! What is in flight.

use crate::state::pool;
use crate::{Fx, HitTier, ProjectileKind, Seat, Vec3};

pool! {
    /// What is in flight.
    Projectiles[4_096], ProjectileColumns;
    /// One thing in flight.
    Projectile {
        /// Its handle: a hash of its shooter and that shooter's generation of attacks.
        id: u32,
        /// Where its centre is.
        pos: Vec3,
        /// Metres a tick.
        vel: Vec3,
        /// The health it takes.
        damage: i32,
        /// The speed at which it throws its victim back.
        knockback: Fx,
        /// What it is.
        kind: ProjectileKind,
        /// Ticks before it fades.
        life_ticks: u16,
        /// See [`Projectile::tier`].
        tier: u8,
        /// See [`Projectile::shooter`].
        shooter: u8,
    }
}

impl Projectiles {
    /// Moves a row and sets its life, touching no other column.
    #[inline(always)]
    pub(crate) fn advance(&mut self, row: usize, step: Vec3, life_ticks: u16) {
        assert!(row < self.len());
        (self.pos[row], self.life_ticks[row]) = (self.pos[row] + step, life_ticks);
    }
}

impl Projectile {
    /// What `shooter` holds when a monster fired.
    pub const HOSTILE: u8 = u8::MAX;

    /// The hero who fired it, or `None` if a monster did.
    #[inline]
    pub fn shooter(&self) -> Option<Seat> {
        (usize::from(self.shooter) < crate::SEATS).then_some(Seat(self.shooter))
    }

    /// How hard it hits.
    pub fn tier(&self) -> HitTier {
        [HitTier::Light, HitTier::Medium, HitTier::Heavy][usize::from(self.tier).min(2)]
    }
}
