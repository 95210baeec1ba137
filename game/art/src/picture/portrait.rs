//! Portraits: a bust, photographed from the sitter's model, on a backdrop that says whose side it is on.

use glam::{Vec2, Vec3};
use gloam_sim::{ClassKind, Content, Faction, MonsterKind, MonsterRow, PersonKind, Rank};

use super::Picture;
use super::render::Camera;
use super::sprite::INK;
use crate::{Model, Outfit, Pose, Recipes, Rgb};

/// The pitch and yaw from which a sitter is seen.
const VIEW: [f32; 2] = [4.0, 24.0];
/// The height of the picture, in heads.
const SPAN_HEADS: f32 = 2.1;
/// A body with neither of these has its face on its trunk, and is shown whole.
const BUST_PARTS: [&str; 2] = ["torso", "jaw"];
/// What would come between the camera and the face.
const PUT_AWAY: [&str; 2] = ["weapon", "offhand"];
const TOWN: Rgb = Rgb::hex(0xb8843c);
const ALLY: Rgb = Rgb::hex(0x3c9cc8);
const BOSS: Rgb = Rgb::hex(0xc02c34);

/// Whom a portrait shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sitter {
    /// A class in its own garb, wearing a [livery](Rgb::of_livery).
    Class(ClassKind, u8),
    /// A monster, an ally or a boss's body.
    Monster(MonsterKind),
    /// Someone to talk to.
    Person(PersonKind),
}

impl Recipes {
    pub(super) fn portrait(&self, content: &Content, sitter: Sitter, side_px: i32) -> Picture {
        let (model, colour) = match sitter {
            Sitter::Class(kind, livery) => {
                let livery = livery.into();
                (self.hero(content, Outfit::bare(kind), livery), Rgb::of_livery(livery))
            }
            Sitter::Monster(kind) => {
                (self.monster(content.monster(kind)), colour_of(content.monster(kind)))
            }
            Sitter::Person(kind) => (self.person(content.person(kind)), TOWN),
        };
        let mut picture = backdrop(colour, side_px);
        picture.paste(&bust(&model, side_px).brightened().outlined(INK), 0, 0, 1);
        picture
    }
}

fn colour_of(row: &MonsterRow) -> Rgb {
    match (row.rank, row.faction) {
        (Rank::Boss, _) => BOSS,
        (Rank::Ally, _) => ALLY,
        (_, Faction::Hollow) => Rgb::hex(0x7858a8),
        (_, Faction::Brood) => Rgb::hex(0x588c44),
        (_, Faction::Wrought) => Rgb::hex(0x5c7c90),
    }
}

/// A head and shoulders, or most of a body that has no head.
fn bust(model: &Model, side_px: i32) -> Picture {
    let pose = empty_handed(model);
    let (low, high) = model.body_bounds(&pose);
    let size = high - low;
    let has_bust = model.parts.iter().any(|part| BUST_PARTS.contains(&&*part.name));
    let (centre, span_m) = match model.bulk_of("head", &pose).filter(|_| has_bust) {
        Some((chin, crown)) => {
            let head_m = (crown - chin).truncate().max_element();
            let span_m = (head_m * SPAN_HEADS).max(size.y * 0.4).min(size.max_element() * 1.05);
            ((chin + crown) / 2.0, span_m)
        }
        // Wings and legs may leave the picture, so that the face is not lost between them.
        None => ((low + high) / 2.0, size.x.clamp(size.y, size.y * 1.3) * 1.12),
    };
    Camera::above(centre, span_m, VIEW).shoot(model, &pose, side_px * 2, side_px * 2).halved()
}

fn empty_handed(model: &Model) -> Pose {
    let mut pose = model.rest();
    let joints = model.parts.iter().zip(&mut pose.joints);
    for (_, joint) in joints.filter(|(part, _)| PUT_AWAY.contains(&&*part.name)) {
        joint.scale = Vec3::ZERO;
    }
    pose
}

/// A halo behind the head, which fades outwards in dithered bands.
fn backdrop(colour: Rgb, side_px: i32) -> Picture {
    Picture::from_fn(side_px, side_px, |x, y| {
        let place = (Vec2::new(x as f32, y as f32) + 0.5) / side_px as f32;
        let band =
            (place.distance(Vec2::new(0.5, 0.42)) * 9.0 + ((x + y) % 2) as f32 * 0.4).floor();
        Some(colour.mix(INK, (band * 0.11 + 0.12).clamp(0.3, 0.85)))
    })
}
