//! Icons, photographed from models at whatever size is asked for.

use glam::Vec3;
use gloam_sim::{
    AmplifierKind, ClassKind, Content, GuiseKind, ItemKind, MonsterKind, PersonKind, PickupKind,
    SkillKind, StatusKind, TierKind, TrapKind,
};

use super::render::Camera;
use super::sprite::INK;
use super::{Picture, Sitter, Sprite};
use crate::recipe::rows::Look;
use crate::{Model, Outfit, Recipes, Rgb};

/// The sides at which an icon can be drawn.
const SIDES_PX: std::ops::RangeInclusive<u32> = 8..=256;
const EMPTY_SLOT: Rgb = Rgb::hex(0x4c4568);

/// A small square picture of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Icon {
    /// A fixed sprite, which keeps its own size.
    Sprite(Sprite),
    /// An item as it truly is.
    Item(ItemKind),
    /// The appearance of a potion, a scroll or a wand.
    Guise(GuiseKind),
    /// A skill, on a square tile.
    Skill(SkillKind),
    /// A status, on a round token.
    Status(StatusKind),
    /// A class's face.
    Class(ClassKind),
    /// A monster's face.
    Monster(MonsterKind),
    /// A person's face.
    Person(PersonKind),
    /// A bust on a backdrop that fills the square. Detail shows from 48 pixels.
    Portrait(Sitter),
    /// A tier's emblem, on a round token.
    Tier(TierKind),
    /// An amplifier, on an eight-sided tile.
    Amplifier(AmplifierKind),
    /// What lies on one of Arena's pads.
    Pickup(PickupKind),
    /// A trap, from above.
    Trap(TrapKind),
    /// A [`device`](crate::device), such as the Master's bait.
    Device(&'static str),
    /// The dim outline of what an empty slot takes, by the slot's id.
    Slot(&'static str),
}

impl Icon {
    /// The side of an icon's file.
    pub(crate) const SIDE_PX: u32 = 48;
    /// The side of a portrait's file.
    pub(crate) const PORTRAIT_PX: u32 = 64;
}

impl Recipes {
    /// Draws an icon `side_px` square, within 8 to 256. Detail shows from 32.
    pub fn icon(&self, content: &Content, icon: Icon, side_px: u32) -> Picture {
        let side_px = side_px.clamp(*SIDES_PX.start(), *SIDES_PX.end()) as i32;
        let drawn = |kind, look: Look| self.icon_of(kind, &look, side_px);
        let by_id = |kind, id| drawn(kind, self.look(kind, id, ""));
        match icon {
            Icon::Sprite(sprite) => sprite.picture(),
            Icon::Item(kind) => drawn("item", self.item_look(content, content.item(kind))),
            Icon::Guise(kind) => drawn("guise", self.guise_look(content.guise(kind))),
            Icon::Skill(kind) => drawn("skill", self.skill_look(content.skill(kind))),
            Icon::Status(kind) => drawn("status", self.status_look(content.status(kind))),
            Icon::Tier(kind) => by_id("tier", &content.tier(kind).id),
            Icon::Amplifier(kind) => by_id("amplifier", &content.amplifier(kind).id),
            Icon::Pickup(kind) => drawn("pickup", self.pickup_look(content, content.pickup(kind))),
            Icon::Trap(kind) => by_id("trap", &content.trap(kind).id),
            Icon::Device(id) => by_id("device", id),
            Icon::Slot(id) => by_id("slot", id),
            Icon::Portrait(sitter) => self.portrait(content, sitter, side_px),
            Icon::Class(kind) => face(&self.hero(content, Outfit::bare(kind), 0), side_px),
            Icon::Monster(kind) => face(&self.monster(content.monster(kind)), side_px),
            Icon::Person(kind) => face(&self.person(content.person(kind)), side_px),
        }
    }

    /// The icon of a look, in the manner of its kind.
    pub(super) fn icon_of(&self, kind: &str, look: &Look, side_px: i32) -> Picture {
        let mut model = self.build(look, &[], None);
        if look.grip.is_some() {
            fatten(&mut model);
        }
        // What lies on the floor is a line from the side.
        let usual_view = [if matches!(kind, "trap" | "device") { 45.0 } else { 8.0 }, 20.0, 0.0];
        let subject = |margin_share: f32| {
            let margin_px = (side_px as f32 * margin_share) as i32 + 1;
            Camera::snapshot(&model, look.view.unwrap_or(usual_view), side_px, margin_px)
        };
        let ground = look.palette.get("ground").copied().unwrap_or(model.glow.shaded(0.5));
        let (mut picture, margin_share) = match kind {
            "skill" => (tile(side_px, ground, |x, y| x.abs().max(y.abs())), 0.07),
            "status" | "tier" => (tile(side_px, ground, libm::hypotf), 0.14),
            "amplifier" => (tile(side_px, ground, octagon), 0.13),
            "slot" => return subject(0.1).silhouette(EMPTY_SLOT),
            _ => return subject(0.0).brightened().outlined(INK),
        };
        picture.paste(&subject(margin_share).outlined(INK), 0, 0, 1);
        picture
    }
}

/// Shortens a long weapon, which would otherwise be a line one pixel wide.
fn fatten(model: &mut Model) {
    const LONGEST_M: f32 = 0.5;
    let (low, high) = model.bounds(&model.rest());
    model.stretch((LONGEST_M / (high - low)).min(Vec3::ONE));
}

/// A head and shoulders, or the whole of a body that has none to speak of.
fn face(model: &Model, side_px: i32) -> Picture {
    let pose = model.rest();
    let (low, high) = model.body_bounds(&pose);
    let size = high - low;
    let picture = if size.y > size.z * 1.3 && model.parts.iter().any(|part| part.name == "torso") {
        let centre = Vec3::Y * (high.y - size.y * 0.09);
        Camera::facing(centre, size.y * 0.53, 20.0).shoot(model, &pose, side_px, side_px)
    } else {
        Camera::snapshot(model, [10.0, 28.0, 0.0], side_px, 1)
    };
    picture.brightened().outlined(INK)
}

fn octagon(x: f32, y: f32) -> f32 {
    x.abs().max(y.abs()).max((x.abs() + y.abs()) / 1.5)
}

/// A rimmed ground that darkens outwards. `reach` gives its shape, which ends where that is 1.
fn tile(side_px: i32, colour: Rgb, reach: fn(f32, f32) -> f32) -> Picture {
    let half = side_px as f32 / 2.0;
    Picture::from_fn(side_px, side_px, |x, y| {
        let [across, down] = [x, y].map(|at| (at as f32 + 0.5 - half) / half);
        let inset_px = (1.0 - reach(across, down)) * half / (half / 16.0).max(1.0);
        let band = (libm::hypotf(across, down) * 4.0 + ((x + y) % 2) as f32 * 0.35).floor();
        match inset_px {
            ..0.0 => None,
            ..1.0 => Some(INK),
            ..2.2 => Some(colour.mix(Rgb::WHITE, 0.25 - 0.2 * down).shaded(1.2)),
            _ => Some(colour.mix(INK, 0.2 + band * 0.12)),
        }
    })
}
