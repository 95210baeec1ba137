//! The models of things that lie, fly or stand about, and are the same in every theme.

use glam::Vec3;
use gloam_sim::{
    Content, DropRow, GuiseRow, ItemRow, PickupRow, PickupSort, ProjectileRow, SkillRow, StatusRow,
    TrapRow, ZoneRow,
};

use super::Recipes;
use super::rows::Look;
use crate::{Model, Rgb};

/// The ids of the devices that no row names, for [`Recipes::device`].
pub mod device {
    /// The Amulet of Dawn over its plinth, which [`Clip::Open`](crate::Clip::Open) leaves bare.
    pub const AMULET: &str = "amulet";
    /// Where a fallen hero's things wait.
    pub const GRAVE: &str = "grave";
    /// A place that a quest asks the party to reach.
    pub const WAYMARK: &str = "waymark";
    /// What bars the way onward until a quest is done. It is about 2.4 m across.
    pub const SEAL: &str = "seal";
    /// Where Siege's waves come in: an arch 5 m wide, with arrows on the ground toward -z.
    pub const GATE: &str = "gate";
    /// The low basin in the middle of a heal zone.
    pub const SPRING: &str = "spring";
    /// The Master's chest, which [`Clip::Open`](crate::Clip::Open) opens.
    pub const BAIT: &str = "bait";
    /// Where a pack is about to rise. It is 1 m in radius, to be stretched like a zone.
    pub const CIRCLE: &str = "circle";
    /// Gems of experience from the least to the greatest, of three boxes each.
    pub const GEMS: [&str; 3] = ["gem_small", "gem_medium", "gem_large"];
}

/// Where a dropped item hovers, and the least and greatest length at which it is shown.
const HOVER_M: f32 = 0.5;
const DROPPED_LENGTHS_M: [f32; 2] = [0.38, 0.8];
/// The same for what is on one of Arena's pads, which must be seen from across the map.
const PICKUP_HOVER_M: f32 = 0.95;
const PICKUP_LENGTHS_M: [f32; 2] = [0.9, 1.3];

impl Recipes {
    /// An item hovering above the floor at the origin.
    pub fn item(&self, content: &Content, row: &ItemRow) -> Model {
        self.dropped(&self.item_look(content, row))
    }

    /// The same, for a potion, a scroll or a wand in its appearance of this run.
    pub fn guise(&self, row: &GuiseRow) -> Model {
        self.dropped(&self.guise_look(row))
    }

    /// A projectile centred on the origin and flying towards -z.
    pub fn projectile(&self, row: &ProjectileRow) -> Model {
        self.plain("projectile", &row.id)
    }

    /// Something to pick up, above the floor at the origin.
    pub fn drop(&self, row: &DropRow) -> Model {
        self.plain("drop", &row.id)
    }

    /// What is on one of Arena's pads, hovering above the origin.
    pub fn pickup(&self, content: &Content, row: &PickupRow) -> Model {
        self.hovering(&self.pickup_look(content, row), PICKUP_HOVER_M, PICKUP_LENGTHS_M)
    }

    /// The pad under it, which glows in the colour of its sort.
    pub fn pickup_pad(&self, sort: PickupSort) -> Model {
        let mut look = self.look("device", "pad", "");
        look.palette.insert("glow".to_owned(), Rgb::of_pickup(sort));
        self.build(&look, &[], None)
    }

    /// What fills a zone of one metre's radius. Stretch it in x and z to the zone's own.
    pub fn zone(&self, row: &ZoneRow) -> Model {
        self.plain("zone", &row.id)
    }

    /// A trap that fills one cell. It idles while armed, then winds up and strikes.
    pub fn trap(&self, row: &TrapRow) -> Model {
        self.plain("trap", &row.id)
    }

    /// A quest's device or a [`device`], which [`Clip::Open`](crate::Clip::Open) works.
    pub fn device(&self, id: &str) -> Model {
        self.plain("device", id)
    }

    /// The colour of a status's icon, for the glow of a body that has it.
    pub fn status_colour(&self, row: &StatusRow) -> Rgb {
        let own = self.status_look(row).palette.get("glow").copied();
        own.unwrap_or(Rgb::WHITE)
    }

    /// A common paint, such as an element's id. An unknown one is white.
    pub fn paint(&self, name: &str) -> Rgb {
        self.paints.get(name).copied().unwrap_or(Rgb::WHITE)
    }

    /// A stand-in goes by a weapon's family, or else by the item's sort and weight.
    pub(crate) fn item_look(&self, content: &Content, row: &ItemRow) -> Look {
        let role = match (content.weapon_in(row), row.weight.filter(|_| row.sort.is_armour())) {
            (Some(weapon), _) => weapon.family.id().to_owned(),
            (None, Some(weight)) => format!("{}_{}", row.sort.id(), weight.id()),
            (None, None) => row.sort.id().to_owned(),
        };
        self.look("item", &row.id, &role)
    }

    /// A stand-in is the plain potion, scroll or wand in the row's colour.
    pub(crate) fn guise_look(&self, row: &GuiseRow) -> Look {
        self.exact_look(&format!("guise/{}", row.id), &row.id).unwrap_or_else(|| {
            let mut look = self.look("item", "", row.sort.id());
            look.palette.extend(["glow", "main"].map(|name| (name.to_owned(), Rgb(row.colour))));
            look
        })
    }

    /// A weapon is its item.
    pub(crate) fn pickup_look(&self, content: &Content, row: &PickupRow) -> Look {
        match row.weapon {
            Some(kind) => self.item_look(content, content.item(kind)),
            None => self.look("pickup", &row.id, ""),
        }
    }

    pub(crate) fn skill_look(&self, row: &SkillRow) -> Look {
        self.look("skill", &row.id, row.element.id())
    }

    pub(crate) fn status_look(&self, row: &StatusRow) -> Look {
        self.look("status", &row.id, if row.helps { "boon" } else { "bane" })
    }

    fn dropped(&self, look: &Look) -> Model {
        self.hovering(look, HOVER_M, DROPPED_LENGTHS_M)
    }

    fn hovering(&self, look: &Look, height_m: f32, lengths_m: [f32; 2]) -> Model {
        let stand = self.plain("drop", "*stand");
        self.build(look, &[], None).mounted(stand, Vec3::Y * height_m, lengths_m)
    }
}
