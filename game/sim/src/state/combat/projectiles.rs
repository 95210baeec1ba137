//! What is in flight.

use crate::state::pool;
use crate::{Effects, Element, Fx, HitTier, Origin, ProjectileKind, Seat, Vec3};

pool! {
    /// What is in flight.
    Projectiles[4_096], ProjectileColumns, ProjectileMut;
    /// One thing in flight.
    Projectile {
        /// Its handle: a hash of its shooter and that shooter's generation of attacks.
        id: u32,
        /// Where its centre is.
        pos: Vec3,
        /// Metres a tick.
        vel: Vec3,
        /// The health it takes, before its victim's defences.
        damage: i32,
        /// What it is.
        kind: ProjectileKind,
        /// Ticks before it fades.
        life_ticks: u16,
        /// What happens at each body that it wounds.
        on_hit: Effects,
        /// The low bits of the [`Actor`](crate::Actor) whom it met last, and will not meet again.
        last_met: u16,
        /// See [`Projectile::knockback`].
        throw: u8,
        /// See [`Projectile::tier`] and [`Projectile::element`].
        style: u8,
        /// The strength that a skill's rank gives its effects. Ten is the strength as written.
        tenths: u8,
        /// How many more times it can pierce or rebound.
        passes: u8,
        /// See [`Projectile::shooter`].
        shooter: u8,
    }
}

impl ProjectileMut<'_> {
    /// Takes it a step, and a tick nearer its end.
    #[inline(always)]
    pub(crate) fn advance(self, step: Vec3) {
        *self.pos += step;
        *self.life_ticks -= 1;
    }
}

impl Projectile {
    /// What `shooter` holds when a monster or a trap fired.
    pub const HOSTILE: u8 = u8::MAX;
    /// What it holds when a confused monster fired at its own side.
    pub const STRAY: u8 = u8::MAX - 1;

    /// The hero who fired it, or whose ally did.
    #[inline]
    pub fn shooter(&self) -> Option<Seat> {
        (usize::from(self.shooter) < crate::SEATS).then_some(Seat(self.shooter))
    }

    /// Whether it is after heroes and their allies.
    #[inline]
    pub fn is_hostile(&self) -> bool {
        self.shooter == Self::HOSTILE
    }

    /// The speed at which it throws its victim back.
    pub fn knockback(&self) -> Fx {
        Fx::from_bits(i32::from(self.throw) << 8)
    }

    /// How hard it hits.
    pub fn tier(&self) -> HitTier {
        HitTier::ALL[usize::from(self.style & 3).min(HitTier::ALL.len() - 1)]
    }

    /// What its damage is made of.
    pub fn element(&self) -> Element {
        Element::ALL.get(usize::from(self.style >> 2 & 7)).copied().unwrap_or_default()
    }

    pub(crate) fn origin(&self) -> Origin {
        Origin::from_number((self.style >> 5 & 3).into())
    }

    pub(crate) fn is_echo(&self) -> bool {
        self.style >> 7 != 0
    }

    /// What `throw` holds for a knockback.
    pub(crate) fn throw_of(knockback: Fx) -> u8 {
        (knockback.to_bits() >> 8).clamp(0, u8::MAX.into()) as u8
    }

    /// What `style` holds. A horde's shots are saved many times a frame, so they are packed.
    pub(crate) fn style_of(tier: HitTier, element: Element, origin: Origin, is_echo: bool) -> u8 {
        tier as u8 | (element as u8) << 2 | (origin as u8) << 5 | u8::from(is_echo) << 7
    }
}
