//! Where to step while a foe is in range.

use gloam_sim::{Angle, Blocks, Body, Fx, Hero, STEP_HEIGHT, Vec2, cm};

use crate::doctrine::Doctrine;
use crate::hands::SAFE_DISTANCE;
use crate::scene::Scene;

/// It looks this far along each way that it might step.
const STRIDE: Fx = cm(300);
/// It circles one way for this long, holds its ground, and then circles the other.
const CIRCLING_TICKS: u32 = 60;
/// Other foes push it away from this near.
const CROWDING: Fx = cm(400);

/// The eight ways to step, from straight along `ahead` round to the left.
pub(super) fn compass(ahead: Vec2) -> impl Iterator<Item = Vec2> {
    let first = Angle::of(ahead);
    (0..8).map(move |eighths| (first + Angle(eighths << 13)).direction())
}

/// Circles a foe at its doctrine's distance, away from the others and from walls.
pub(super) fn step(scene: &Scene, foe: Body, doctrine: &Doctrine) -> Vec2 {
    let offset = (foe.pos - scene.hero.pos).xy();
    let (ahead, gap) = (offset.with_length(Fx::ONE), offset.length() - foe.radius);
    let turn = scene.floor_ticks / CIRCLING_TICKS + u32::from(scene.seat.0);
    let hand = [cm(60), Fx::ZERO, -cm(60), Fx::ZERO][turn as usize % 4];
    let middle = (doctrine.near + doctrine.far) / 2;
    let pull = (gap - middle).checked_div(doctrine.far - middle).unwrap_or(Fx::ZERO);
    let wish = ahead * pull.clamp(-Fx::ONE * 2, Fx::ONE)
        + ahead.rightward() * hand
        + crowding(scene, foe).capped(Fx::ONE);
    if wish.within(cm(50)) {
        return Vec2::ZERO;
    }
    let wish = wish.with_length(Fx::ONE);
    if scene.room_toward(wish, STRIDE) == STRIDE {
        return wish;
    }
    let promise = |way: Vec2| (way.dot(wish) + cm(80)) * scene.room_toward(way, STRIDE);
    compass(wish).max_by_key(|&way| promise(way)).unwrap_or(wish)
}

/// The sum of the pushes of the other waking foes that are near.
fn crowding(scene: &Scene, foe: Body) -> Vec2 {
    let others =
        scene.state.monsters.iter().filter(|other| other.is_alive() && other.pos != foe.pos);
    let offsets =
        others.map(|other| scene.hero.pos - other.pos).filter(|away| away.within(CROWDING));
    offsets.take(8).fold(Vec2::ZERO, |sum, away| {
        sum + away.xy().with_length((CROWDING - away.length()) / CROWDING.to_num::<i32>())
    })
}

impl Scene<'_> {
    /// How far the hero can go one way, up to `most`, before a wall, an edge or lava.
    pub fn room_toward(&self, way: Vec2, most: Fx) -> Fx {
        if !self.is_safe(way, SAFE_DISTANCE) {
            return Fx::ZERO;
        }
        let (knee, length) = (self.hero.pos.raised(STEP_HEIGHT + cm(5)), most + Hero::RADIUS);
        let end = knee + (way * length).with_z(Fx::ZERO);
        let free = self.level.trace(knee, end, Blocks::WALK, &self.state.fixtures);
        free.map_or(most, |share| (length * share - Hero::RADIUS).max(Fx::ZERO))
    }
}
