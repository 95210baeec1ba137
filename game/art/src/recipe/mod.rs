//! The recipes in `content/art/`, and the models they give to each thing in the game.

mod error;
mod figures;
mod read;
pub(crate) mod rows;
mod things;

use glam::Vec3;
use gloam_sim::{Behaviour, Blocks, FixtureRow, Placement, Wear};

pub use self::error::RecipeError;
pub use self::figures::Outfit;
use self::rows::{BlockRow, Look, Motion, Plan, Table};
pub use self::things::device;
use crate::dice::Dice;
use crate::model::assemble;
use crate::{Model, Rgb, Theme, Weather};

const BUILT_WHEN_READ: &str = "every look was built when it was read";

/// Every look, checked so that each can be built. Any id gets a model: one with no look of its
/// own is given a variation on the stand-in for its kind.
#[derive(Clone, Debug)]
pub struct Recipes {
    pub(crate) paints: Table<Rgb>,
    pub(crate) plans: Table<Plan>,
    pub(crate) features: Table<Vec<BlockRow>>,
    pub(crate) motions: Table<Motion>,
    pub(crate) looks: Table<Look>,
    pub(crate) weather: Table<Weather>,
    pub(crate) music: crate::sound::Scores,
    themes: Vec<Theme>,
    pub(crate) town: Option<Theme>,
}

impl Recipes {
    /// A piece of furniture, a [`prop`](crate::prop) or a theme's [`Dressing`](crate::Dressing),
    /// made in the manner of `theme` and as worn as it is.
    pub fn prop(&self, id: &str, theme: &Theme) -> Model {
        self.themed(&format!("prop/{id}"), "prop/*", theme)
    }

    /// Whether a prop has a model of its own in a theme and wear state. A stand-in does not count.
    pub fn has_prop(&self, id: &str, theme: &Theme) -> bool {
        self.look_in(&format!("prop/{id}"), theme).is_some()
    }

    /// One cell's worth of a fixture, which [`Clip::Open`](crate::Clip::Open) works. A stand-in on
    /// the floor is stretched to the row's box, so that it is met where it is seen.
    pub fn fixture(&self, row: &FixtureRow, theme: &Theme) -> Model {
        let name = format!("fixture/{}", row.model);
        let mut model = self.themed(&name, &format!("fixture/*{}", fixture_role(row)), theme);
        if self.look_in(&name, theme).is_none() && row.placement == Placement::Floor {
            let (low, high) = model.bounds(&model.rest());
            let size =
                Vec3::from([row.size.x, row.size.z, row.size.y].map(|length| length.to_num()));
            let factors = size / (high - low);
            model.stretch(Vec3::select(factors.cmpgt(Vec3::ZERO), factors, Vec3::ONE));
        }
        model
    }

    /// The model of a look by its whole name, such as `monster/husk` or `prop/bed@house`, unless
    /// there is no such look.
    pub fn named(&self, name: &str) -> Option<Model> {
        if !read::is_themed(name) {
            let (kind, id) = name.split_once('/').filter(|_| self.looks.contains_key(name))?;
            let look = self.look(kind, id, "");
            return match kind {
                "kit" => None,
                "hero" => Some(self.dressed(id, Vec::new(), 0)),
                _ => Some(self.build(&look, &[], None)),
            };
        }
        let (plain, tags) = name.split_at(name.find('@').unwrap_or(name.len()));
        let suits = |theme: &&Theme| theme.suits(tags) && self.look_in(plain, theme).is_some();
        self.themes
            .iter()
            .chain(&self.town)
            .find(suits)
            .map(|theme| self.themed(plain, plain, theme))
    }

    /// Every theme in every wear state, from the shallowest.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// One theme in one wear state.
    pub fn theme(&self, kind: gloam_sim::Theme, wear: Wear) -> &Theme {
        &self.themes[kind as usize * Wear::ALL.len() + wear as usize]
    }

    /// Every theme that has tiles of its own: each at its peak, and the town.
    pub fn tiled_themes(&self) -> impl Iterator<Item = &Theme> {
        self.peak_themes().chain(&self.town)
    }

    /// Each theme once, at its peak.
    pub(crate) fn peak_themes(&self) -> impl Iterator<Item = &Theme> {
        self.themes.iter().step_by(Wear::ALL.len())
    }

    fn themed(&self, name: &str, stand_in: &str, theme: &Theme) -> Model {
        let look = self.look_in(name, theme).unwrap_or_else(|| &self.looks[stand_in]);
        let look = with_choices(look.clone(), &mut Dice::named(name));
        let mut model = assemble(self, "", (&look, &[]), Some(theme), None).expect(BUILT_WHEN_READ);
        model.wear_out(theme, look.lasting, &mut Dice::named(&format!("{name}@{}", theme.id)));
        model.glow = look.palette.get("glow").copied().or(model.mean_glow()).unwrap_or(model.glow);
        model
    }

    /// The most particular version of a look that suits a theme and its wear.
    fn look_in(&self, name: &str, theme: &Theme) -> Option<&Look> {
        theme.look_tags().iter().find_map(|tags| self.looks.get(&format!("{name}{tags}")))
    }

    /// The look `kind/id`, or else the stand-in `kind/*role` in colours of the id's own.
    pub(crate) fn look(&self, kind: &str, id: &str, role: &str) -> Look {
        self.exact_look(&format!("{kind}/{id}"), id).unwrap_or_else(|| {
            let mut stand_in = self.looks[&format!("{kind}/*{role}")].clone();
            let mut dice = Dice::named(id);
            let turns = dice.between(0.0, 1.0);
            for (_, colour) in stand_in.palette.iter_mut().filter(|(name, _)| *name != "ground") {
                *colour = colour.hue_turned(turns);
            }
            with_choices(stand_in, &mut dice)
        })
    }

    /// The look with this whole name, if there is one, with the choices that a row's id picks.
    fn exact_look(&self, name: &str, id: &str) -> Option<Look> {
        Some(with_choices(self.looks.get(name)?.clone(), &mut Dice::named(id)))
    }

    pub(crate) fn build(&self, look: &Look, gear: &[Look], height_m: Option<f32>) -> Model {
        assemble(self, "", (look, gear), None, height_m).expect(BUILT_WHEN_READ)
    }

    fn plain(&self, kind: &str, id: &str) -> Model {
        self.build(&self.look(kind, id, ""), &[], None)
    }

    fn empty() -> Self {
        Self {
            paints: Table::new(),
            plans: Table::new(),
            features: Table::new(),
            motions: Table::new(),
            looks: Table::new(),
            weather: Table::new(),
            music: Default::default(),
            themes: Vec::new(),
            town: None,
        }
    }
}

/// Which stand-in shows what a fixture does.
fn fixture_role(row: &FixtureRow) -> &'static str {
    match (row.behaviour, row.placement) {
        (Behaviour::Door { .. }, _) => "door",
        (Behaviour::Secret { .. }, _) => "secret",
        (Behaviour::Lever { .. }, _) => "lever",
        (Behaviour::Container { .. }, _) => "container",
        (Behaviour::Lift { .. }, _) => "lift",
        (Behaviour::Laser { .. }, _) => "laser",
        (Behaviour::Pad, _) => "pad",
        (Behaviour::Fixed, Placement::Wall) => "plaque",
        (Behaviour::Fixed, Placement::Floor) => "post",
        (Behaviour::Fixed, _) if row.blocks.has(Blocks::VISION) => "wall",
        (Behaviour::Fixed, _) => "bars",
    }
}

/// The look with one feature from each of its lists of choices.
fn with_choices(mut look: Look, dice: &mut Dice) -> Look {
    let offered = look.choices.iter().filter(|options| !options.is_empty());
    look.features.extend(offered.map(|options| dice.pick(options).clone()));
    look
}
