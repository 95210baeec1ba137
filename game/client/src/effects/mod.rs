//! Short-lived things that only decorate: sparks, debris, tracers, shock waves and flashes.

mod contests;
mod dungeon;
mod feel;
mod powers;
mod reactions;
mod rumble;

use bevy::{platform::collections::HashSet, prelude::*};
use fastrand::Rng;
use gloam_sim::EventId;

pub use self::{feel::Feel, powers::GOLD};
use crate::{
    Step,
    preferences::Preferences,
    render::{Lamps, Shape, Sprites, light, paint},
    session::{Cancelled, Floor},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Effects {
        live: Vec::new(),
        dice: Rng::with_seed(0),
        cause: None,
        density: 1.0,
    })
    .add_plugins((reactions::plugin, feel::plugin, rumble::plugin))
    .add_systems(Update, (cancel, age).chain().in_set(Step::Age))
    .add_systems(Update, draw.in_set(Step::Draw));
}

const MOST_EFFECTS: usize = 3_000;

/// Every effect that is under way.
#[derive(Resource)]
pub struct Effects {
    live: Vec<Effect>,
    dice: Rng,
    /// The event that new effects belong to, so that a rollback can take them back.
    cause: Option<EventId>,
    /// The share of each burst's chips that fly.
    density: f32,
}

struct Effect {
    form: Form,
    place: Vec3,
    color: Vec3,
    life_secs: f32,
    age_secs: f32,
    cause: Option<EventId>,
}

#[derive(Clone, Copy)]
enum Form {
    /// A little square that flies, falls and bounces.
    Chip { velocity: Vec3, size_m: f32, gravity: f32, glows: bool },
    /// A fading line to here.
    Tracer { from: Vec3 },
    /// A ring that spreads over the floor.
    Wave { radius_m: f32 },
    /// A sweep of a blade, out along `reach`.
    Slash { reach: Vec3, half_arc_radians: f32 },
    /// A column of light that stands on the floor.
    Pillar { radius_m: f32 },
    /// A ball of light, which also lights what is near.
    Flash { radius_m: f32 },
}

/// A spray of chips.
#[derive(Clone, Copy)]
pub struct Burst {
    /// A fraction is the chance of one more.
    pub count: f32,
    pub color: Vec3,
    /// Metres a second, in a random direction.
    pub speed: f32,
    /// Metres a second, shared by all.
    pub drift: Vec3,
    /// Metres a second, each second. Below zero they rise.
    pub gravity: f32,
    pub size_m: f32,
    pub life_secs: f32,
    pub glows: bool,
}

impl Burst {
    /// Quick points of light.
    pub fn sparks(color: Vec3) -> Self {
        Self {
            count: 10.0,
            color,
            speed: 4.0,
            drift: Vec3::ZERO,
            gravity: 7.0,
            size_m: 0.022,
            life_secs: 0.45,
            glows: true,
        }
    }

    /// Motes that float up.
    fn rising(color: Vec3) -> Self {
        Self { count: 20.0, speed: 1.6, gravity: -3.5, life_secs: 0.9, ..Self::sparks(color) }
    }

    /// Bits that fall to the floor.
    fn debris(color: Vec3) -> Self {
        Self {
            speed: 2.8,
            drift: Vec3::Y * 1.6,
            gravity: 13.0,
            size_m: 0.04,
            life_secs: 0.9,
            glows: false,
            ..Self::sparks(color)
        }
    }
}

impl Effects {
    pub fn burst(&mut self, place: Vec3, burst: Burst) {
        for _ in 0..(burst.count * self.density + self.dice.f32()) as u32 {
            let [x, y, z, size, life] = [(); 5].map(|()| self.dice.f32() * 2.0 - 1.0);
            let velocity = vec3(x, y, z).clamp_length_max(1.0) * burst.speed + burst.drift;
            let size_m = burst.size_m * (1.0 + size * 0.4);
            let form = Form::Chip { velocity, size_m, gravity: burst.gravity, glows: burst.glows };
            self.add(
                form,
                place,
                burst.color * (1.0 + size * 0.3),
                burst.life_secs * (1.0 + life * 0.4),
            );
        }
    }

    fn add(&mut self, form: Form, place: Vec3, color: Vec3, life_secs: f32) {
        if self.live.len() < MOST_EFFECTS {
            self.live.push(Effect {
                form,
                place,
                color,
                life_secs,
                age_secs: 0.0,
                cause: self.cause,
            });
        }
    }
}

fn cancel(mut cancelled: MessageReader<Cancelled>, mut effects: ResMut<Effects>) {
    let undone: HashSet<EventId> = cancelled.read().map(|Cancelled(id)| *id).collect();
    effects.live.retain(|effect| effect.cause.is_none_or(|cause| !undone.contains(&cause)));
}

fn age(
    (time, floor, preferences): (Res<Time>, Res<Floor>, Res<Preferences>),
    mut effects: ResMut<Effects>,
) {
    effects.density = preferences.particle_density.share();
    let delta_secs = time.delta_secs();
    effects.live.retain_mut(|effect| {
        effect.age_secs += delta_secs;
        if let Form::Chip { velocity, gravity, size_m, .. } = &mut effect.form {
            let ground_m = floor.ground_under(effect.place).y + *size_m;
            velocity.y -= *gravity * delta_secs;
            *velocity *= (-1.5 * delta_secs).exp();
            effect.place += *velocity * delta_secs;
            if effect.place.y < ground_m && velocity.y < 0.0 {
                effect.place.y = ground_m;
                *velocity *= vec3(0.5, -0.35, 0.5);
            }
        }
        effect.age_secs < effect.life_secs
    });
}

fn draw(effects: Res<Effects>, mut sprites: ResMut<Sprites>, mut lamps: ResMut<Lamps>) {
    for &Effect { form, place, color, life_secs, age_secs, .. } in &effects.live {
        let left = 1.0 - age_secs / life_secs;
        match form {
            Form::Chip { size_m, glows, .. } => {
                let color = if glows { light(color * 5.0 * left) } else { paint(color * 0.7, 1.0) };
                sprites.billboard(
                    Shape::Chip,
                    place,
                    Vec2::splat(size_m * (left * 3.0).min(1.0)),
                    color,
                );
            }
            Form::Tracer { from } => {
                let ends = [from.lerp(place, (1.0 - left).powi(3) * 0.6), place];
                sprites.beam(Shape::Streak { tail: left }, ends, 0.035, light(color * 4.0 * left));
            }
            Form::Wave { radius_m } => {
                let ring = Shape::Ring { thickness: 0.02 + 0.06 * left };
                sprites.disc(
                    ring,
                    place,
                    radius_m * (1.0 - left.powi(3) * 0.8),
                    light(color * 3.0 * left * left),
                );
            }
            Form::Slash { reach, half_arc_radians } => {
                let shape = Shape::Crescent { half_arc_radians, progress: (1.0 - left) * 2.0 };
                let (forward, reach_m) = reach.normalize_and_length();
                let (half_size, ink) = (Vec2::splat(reach_m), (color * 1.5).extend(0.4));
                sprites.in_front(|sprites| sprites.decal(shape, place, forward, half_size, ink));
            }
            Form::Pillar { radius_m } => {
                let ends = [place, place + Vec3::Y * (6.0 - left * 3.0)];
                sprites.beam(Shape::Shaft, ends, radius_m * left.sqrt(), light(color * 2.0 * left));
                lamps.shine(place + Vec3::Y, 6.0, color * 1.5 * left);
            }
            Form::Flash { radius_m } => {
                sprites.glow(place, radius_m * (1.2 - left * 0.4), color * 2.5 * left * left);
                lamps.shine(place, 2.0 + radius_m * 2.0, color * 1.6 * left);
            }
        }
    }
}
