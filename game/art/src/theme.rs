//! The light, stonework and dressing of a floor.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::model::Fault;
use crate::named::named_enum;
use crate::picture::tile::{Material, Ramps, Tile};
use crate::sound::Air;
use crate::{Recipes, Rgb};

/// The ids of the props that every theme has, for [`Recipes::prop`].
pub mod prop {
    /// A burning torch in a bracket. It mounts on a [wall](super::Mount::Wall).
    pub const TORCH: &str = "torch";
    /// A standing bowl of fire, about a metre high.
    pub const BRAZIER: &str = "brazier";
    /// Posts and a lintel round an opening 2 m wide along x and 2.6 m high.
    pub const DOOR_FRAME: &str = "door_frame";
    /// The door that fills that opening.
    pub const DOOR_LEAF: &str = "door_leaf";
    /// The way down: a ring of runes and a turning column of light, which heroes can stand in.
    pub const EXIT: &str = "exit";
}

/// How the floors of one depth look and sound. It changes no rule.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// The stable name, used in file paths.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What distance fades to.
    pub fog: Rgb,
    /// The cool light that fills the places no torch reaches.
    pub ambient: Rgb,
    /// The warm light of torches and braziers.
    pub torch: Rgb,
    /// The theme's own glow: runes, spores or molten seams.
    pub accent: Rgb,
    /// Props to scatter. None of them blocks the way.
    pub dressing: Vec<Dressing>,
    pub(crate) cloth: Rgb,
    pub(crate) air: Air,
    pub(crate) ramps: Ramps,
    pub(crate) tiles: BTreeMap<Surface, Vec<Tile>>,
}

named_enum! {
    /// What a tile covers. A tile is 32 pixels and one metre across.
    pub enum Surface {
        /// Walls.
        Wall = "wall",
        /// Floors.
        Floor = "floor",
        /// Ceilings.
        Ceiling = "ceiling",
        /// A carved band for the foot or head of a wall, and for the faces of steps.
        Trim = "trim",
        /// The shaft of a pillar.
        Pillar = "pillar",
    }
}

/// A prop that a theme scatters.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dressing {
    /// Its id, for [`Recipes::prop`].
    pub prop: String,
    /// Where it goes.
    pub mount: Mount,
    /// How often to pick it, against the others with the same mount.
    pub weight: u8,
}

/// Where a prop's origin goes.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Hash)]
#[serde(rename_all = "snake_case")]
pub enum Mount {
    /// On the floor at the face of a wall, with -z pointing into the room.
    Wall,
    /// On the floor, at any yaw.
    Floor,
    /// On the ceiling, at any yaw.
    Ceiling,
}

impl Theme {
    /// How many tiles there are for `surface`. Each fits against every other.
    pub fn variants(&self, surface: Surface) -> usize {
        self.tiles[&surface].len()
    }

    /// The variant for a place, given a hash of that place. Plain tiles come up most often.
    pub fn pick(&self, surface: Surface, hash: u32) -> usize {
        let weights = self.tiles[&surface].iter().map(|tile| u32::from(tile.weight.get()));
        let ticket = hash % weights.clone().sum::<u32>();
        let ends = weights.scan(0, |end, weight| {
            *end += weight;
            Some(*end)
        });
        ends.take_while(|end| *end <= ticket).count()
    }

    /// The file under `assets/` that holds a tile. A pixel's glow is one minus its alpha.
    pub fn tile_path(&self, surface: Surface, variant: usize) -> String {
        format!("tiles/{}/{}_{variant}.png", self.id, surface.name())
    }

    /// The paints that a prop takes from its theme.
    pub(crate) fn paints(&self) -> impl Iterator<Item = (String, Rgb)> {
        let paints = [
            ("stone", self.ramps.of(Material::Stone)[4]),
            ("growth", self.ramps.of(Material::Growth)[3]),
            ("accent", self.accent),
            ("banner", self.cloth),
        ];
        paints.into_iter().map(|(name, colour)| (name.to_owned(), colour))
    }

    pub(crate) fn check(&self, recipes: &Recipes, index: usize) -> Result<(), Fault> {
        let fault =
            |field: &str, problem| Err(Fault::new(&format!("themes[{index}]"), field, problem));
        let plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit() || byte == b'_';
        if self.id.is_empty() || !self.id.bytes().all(plain) {
            return fault(".id", "an id is lower-case letters, digits and `_`".to_owned());
        }
        if recipes.themes()[..index].iter().any(|earlier| earlier.id == self.id) {
            return fault(".id", format!("two themes are called `{}`", self.id));
        }
        let is_bare = |surface: &&Surface| self.tiles.get(surface).is_none_or(Vec::is_empty);
        if let Some(surface) = Surface::ALL.iter().find(is_bare) {
            return fault(".tiles", format!("`{}` needs at least one tile", surface.name()));
        }
        let has_look = |row: &Dressing| recipes.looks.contains_key(&format!("prop/{}", row.prop));
        match self.dressing.iter().position(|row| !has_look(row)) {
            Some(at) => {
                let problem = format!("there is no look `prop/{}`", self.dressing[at].prop);
                fault(&format!(".dressing[{at}].prop"), problem)
            }
            None => Ok(()),
        }
    }
}
