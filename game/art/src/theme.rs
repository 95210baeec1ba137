//! The light, stonework and dressing of a floor.

use std::collections::BTreeMap;

use gloam_sim::Wear;
use serde::Deserialize;

use crate::model::Fault;
use crate::named::named_enum;
use crate::picture::tile::{Material, Ramps, Tile};
use crate::recipe::rows::Table;
use crate::sound::Air;
use crate::town::TOWN;
use crate::{Grade, Recipes, Rgb, Skyline};

/// The ids of the props that every theme has, for [`Recipes::prop`].
pub mod prop {
    /// The theme's wall lamp. It mounts on a [wall](super::Mount::Wall).
    pub const TORCH: &str = "torch";
    /// A standing light, about a metre high.
    pub const BRAZIER: &str = "brazier";
    /// The way down: a ring of runes and a turning column of light, which heroes can stand in.
    pub const EXIT: &str = "exit";
}

/// How the floors of one theme look and sound in one wear state. It changes no rule.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    /// The stable name, used in file paths. A theme's wear states share it, and its tiles.
    #[serde(skip)]
    pub id: String,
    /// What distance fades to.
    pub fog: Rgb,
    /// How thick the fog is, where 1 is usual.
    pub fog_density: f32,
    /// The cool light that fills the places no lamp reaches.
    pub ambient: Rgb,
    /// The light of its lamps.
    pub torch: Rgb,
    /// Whether its lamps are open flames.
    pub flames: bool,
    /// How unsteady its lamps are, from 0 to 1.
    pub lamp_flicker: f32,
    /// The theme's own glow: runes, spores or neon.
    pub accent: Rgb,
    /// What is done to the colours of the finished picture.
    #[serde(default)]
    pub grade: Grade,
    /// Props to scatter in corridors and on ceilings. None of them blocks the way.
    pub dressing: Vec<Dressing>,
    /// What its tall rooms have in place of a roof. Only the town may have one.
    pub skyline: Option<Skyline>,
    #[serde(skip)]
    pub(crate) kind: Option<gloam_sim::Theme>,
    #[serde(skip)]
    pub(crate) wear: Wear,
    pub(crate) air: Air,
    pub(crate) paints: Table<Rgb>,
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
        /// Every face of a cave.
        Rock = "rock",
        /// Bridges, catwalks and lifts.
        Deck = "deck",
        /// The top of water.
        Water = "water",
        /// The top of lava, which glows.
        Lava = "lava",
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
    #[serde(skip)]
    pub weight: u8,
    /// Its weight in each wear state.
    weights: [u8; 3],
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

    /// The variant for a place, given a hash of that place. Wear brings out the damaged ones.
    pub fn pick(&self, surface: Surface, hash: u32) -> usize {
        let weights = self.weights(surface);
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

    /// The theme as it is written, which is at its peak, brought to a wear state.
    pub(crate) fn worn(&self, kind: gloam_sim::Theme, wear: Wear) -> Self {
        let mut theme = Self { id: kind.id().to_owned(), kind: Some(kind), wear, ..self.clone() };
        let (age, mould) = (theme.age(), self.ramps.of(Material::Growth));
        theme.fog = self.fog.mix(mould[0], 0.55 * age);
        theme.fog_density *= 1.0 + 0.4 * age;
        theme.ambient = self.ambient.mix(mould[5], 0.3 * age).shaded(1.0 - 0.05 * age);
        theme.torch = self.torch.shaded(1.0 - 0.08 * age);
        theme.lamp_flicker += (1.0 - self.lamp_flicker) * 0.7 * age;
        theme.grade.saturation *= 1.0 - 0.1 * age;
        for row in &mut theme.dressing {
            row.weight = row.weights[wear as usize];
        }
        let stone = self.ramps.of(Material::Stone)[4];
        for (name, colour) in [("stone", stone), ("growth", mould[3]), ("accent", self.accent)] {
            theme.paints.entry(name.to_owned()).or_insert(colour);
        }
        theme
    }

    /// How far gone it is, from 0 at its peak to 1.
    pub(crate) fn age(&self) -> f32 {
        f32::from(self.wear as u8) / 2.0
    }

    /// The endings of the looks that suit it, from the most particular.
    pub(crate) fn look_tags(&self) -> [String; 4] {
        let (theme, wear) = (&self.id, self.wear.id());
        [format!("@{theme}@{wear}"), format!("@{theme}"), format!("@{wear}"), String::new()]
    }

    /// Whether a look with this ending suits it.
    pub(crate) fn suits(&self, tags: &str) -> bool {
        self.look_tags().iter().any(|own| own == tags)
    }

    pub(crate) fn weights(&self, surface: Surface) -> impl Iterator<Item = u32> + Clone {
        let tiles = self.tiles.get(&surface).into_iter().flatten();
        tiles.map(|tile| tile.weights[self.wear as usize].into())
    }

    pub(crate) fn check(&self, recipes: &Recipes) -> Result<(), Fault> {
        let entry = if self.id == TOWN { TOWN.to_owned() } else { format!("themes.{}", self.id) };
        let fault = |field: &str, problem: String| Err(Fault::new(&entry, field, problem));
        if self.wear == Wear::Peak && !(0.1..=4.0).contains(&self.fog_density) {
            return fault(".fog_density", "must be from 0.1 to 4".to_owned());
        }
        if !(0.0..=1.0).contains(&self.lamp_flicker) {
            return fault(".lamp_flicker", "must be from 0 to 1".to_owned());
        }
        if let Some(field) = self.grade.stray_field().filter(|_| self.wear == Wear::Peak) {
            return fault(&format!(".grade.{field}"), "must be from 0.5 to 1.5".to_owned());
        }
        let is_bare = |surface: &&Surface| self.weights(**surface).sum::<u32>() == 0;
        if let Some(surface) = Surface::ALL.iter().find(is_bare) {
            let (surface, wear) = (surface.name(), self.wear.id());
            return fault(".tiles", format!("`{surface}` needs a tile with a weight when {wear}"));
        }
        if self.skyline.is_some() && self.id != TOWN {
            return fault(".skyline", "only the town may have one".to_owned());
        }
        let mut skyline = self.skyline.iter().flat_map(Skyline::props);
        if let Some(id) = skyline.find(|id| !recipes.has_prop(id, self)) {
            return fault(".skyline", format!("there is no look `prop/{id}`"));
        }
        match self.dressing.iter().position(|row| !recipes.has_prop(&row.prop, self)) {
            Some(at) => {
                let problem = format!("there is no look `prop/{}`", self.dressing[at].prop);
                fault(&format!(".dressing[{at}].prop"), problem)
            }
            None => Ok(()),
        }
    }
}
