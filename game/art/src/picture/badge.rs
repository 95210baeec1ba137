//! Achievement icons: a look on a burst of rays in a gilt frame, or all in grey behind a padlock.

use glam::Vec3;

use super::render::Camera;
use super::sprite::INK;
use super::{Picture, Sprite, grid};
use crate::dice::Dice;
use crate::{Clip, Model, Recipes, Rgb};

const BADGE_PX: i32 = 64;
const FRAME_PX: i32 = 4;
const GILT: [u32; 4] = [0x6a3a12, 0xb8781e, 0xf0b83a, 0xfff0b0];
/// Turned round the hue circle for each badge's sky.
const SKY: Rgb = Rgb::hex(0x2c62b4);

/// What one achievement's icons show.
#[derive(Clone, Debug)]
pub struct Badge {
    /// The achievement's id, which names the files and chooses the backdrop.
    pub id: String,
    /// The look to show, such as `monster/husk`. An unknown one leaves the backdrop bare.
    pub look: String,
}

/// The file under `assets/` that holds one of an achievement's two icons.
pub fn achievement_path(id: &str, is_unlocked: bool) -> String {
    format!("achievements/{id}{}.png", if is_unlocked { "" } else { "-locked" })
}

impl Recipes {
    /// One of an achievement's icons, 64 pixels square.
    pub fn badge(&self, badge: &Badge, is_unlocked: bool) -> Picture {
        let bare = || Picture::clear(BADGE_PX, BADGE_PX);
        let subject = self.named(&badge.look).map_or_else(bare, |model| subject(&model));
        let mut picture = backdrop(&subject, &mut Dice::named(&badge.id));
        picture.paste(&subject.outlined(INK), 0, 0, 1);
        picture.paste(&frame(), 0, 0, 1);
        if is_unlocked { picture } else { locked(&picture) }
    }
}

/// Rays, in whichever of a few colours is least like the subject.
fn backdrop(subject: &Picture, dice: &mut Dice) -> Picture {
    let unlikeness = |sky: &Rgb| -> u32 {
        let colours = grid(BADGE_PX, BADGE_PX).filter_map(|(x, y)| subject.get(x, y));
        let channels = colours.flat_map(|colour| colour.0.into_iter().zip(sky.0));
        channels.map(|(own, other)| u32::from(own.abs_diff(other))).sum()
    };
    let skies = [(); 3].map(|()| SKY.hue_turned(dice.between(0.0, 1.0)));
    let (sky, rays) =
        (skies.into_iter().max_by_key(unlikeness).unwrap_or(SKY), dice.roll(5, 9) as f32);
    Picture::from_fn(BADGE_PX, BADGE_PX, |x, y| {
        let [across, down] = [x, y].map(|at| at as f32 - (BADGE_PX - 1) as f32 / 2.0);
        let is_ray = libm::cosf(libm::atan2f(across, -down) * rays) > 0.2;
        // Alternate pixels take the next ring early, which dithers the boundary.
        let ring = (libm::hypotf(across, down) / 8.0 + ((x + y) % 2) as f32 * 0.3).floor();
        let lit = sky.mix(Rgb::WHITE, if is_ray { 0.42 } else { 0.22 });
        Some(lit.mix(sky.mix(INK, 0.75), (ring / 4.5).min(1.0)))
    })
}

/// The whole of a small thing, or the upper half of a standing figure.
fn subject(model: &Model) -> Picture {
    let pose = model.rest();
    let (mut low, high) = model.bounds(&pose);
    let size = high - low;
    let is_figure = model.has_clip(Clip::Death) && size.y > size.z;
    let camera = if is_figure {
        low.y += size.y * 0.42;
        Camera::facing(Vec3::Y * (low.y + high.y) / 2.0, (high.y - low.y) * 1.25, 22.0)
    } else {
        Camera::facing((low + high) / 2.0, size.y.max(size.x * 0.85 + size.z * 0.5) * 1.36, 32.0)
    };
    camera.shoot(model, &pose, BADGE_PX, BADGE_PX)
}

fn frame() -> Picture {
    Picture::from_fn(BADGE_PX, BADGE_PX, |x, y| {
        let [inset_x, inset_y] = [x, y].map(|at| at.min(BADGE_PX - 1 - at));
        let faces_light = if inset_y <= inset_x { y < BADGE_PX / 2 } else { x < BADGE_PX / 2 };
        // The frame cuts across each corner, to hold a stud.
        let inset = inset_x.min(inset_y).min((inset_x + inset_y - 7).max(2));
        let shade = match (inset, inset_x, inset_y) {
            (_, 3, 3) => 3,
            (_, 3..=4, 3..=4) => 0,
            (0 | FRAME_PX, ..) => return Some(INK),
            (1, ..) => 1 + 2 * usize::from(faces_light),
            (2, ..) => 2,
            (3, ..) => usize::from(!faces_light),
            _ => return None,
        };
        Some(Rgb::hex(GILT[shade]))
    })
}

fn locked(unlocked: &Picture) -> Picture {
    let dull = |x, y| unlocked.get(x, y).map(|colour| colour.grey().mix(Rgb::hex(0x1c2034), 0.3));
    let mut picture = Picture::from_fn(BADGE_PX, BADGE_PX, dull);
    picture.paste(&Sprite::Lock.picture(), 43, 43, 1);
    picture
}
