//! The recipes in `content/art/`, and the models they give to each thing in the game.

mod error;
mod read;
pub(crate) mod rows;

use glam::Vec3;
use gloam_sim::{
    Behaviour, Blocks, ClassRow, DropRow, FixtureRow, Hero, MonsterRow, Placement, ProjectileRow,
    Shape, WeaponRow, Wear,
};

pub use self::error::RecipeError;
use self::rows::{BlockRow, Look, Motion, Plan, Table};
use crate::dice::Dice;
use crate::model::assemble;
use crate::{Model, Rgb, SEAT_COLOURS, Theme};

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
    themes: Vec<Theme>,
}

impl Recipes {
    /// A monster, as tall as its row says.
    pub fn monster(&self, row: &MonsterRow) -> Model {
        self.build(&self.monster_look(row), Some(row.height.to_num()))
    }

    /// A hero as others see it, wearing the colour of `seat`.
    pub fn hero(&self, class: &ClassRow, seat: usize) -> Model {
        self.build(&worn_by(seat, self.look("hero", &class.id, "")), Some(Hero::HEIGHT.to_num()))
    }

    /// A weapon and the hands that hold it, in the space of a camera that looks down -z.
    pub fn held(&self, weapon: &WeaponRow, seat: usize) -> Model {
        let role = match weapon.attack.shape {
            Shape::Circle { .. } | Shape::Charge { .. } => "cone",
            shape => stand_in_for(shape),
        };
        self.build(&worn_by(seat, self.look("held", &weapon.id, role)), None)
    }

    /// A projectile centred on the origin and flying towards -z.
    pub fn projectile(&self, row: &ProjectileRow) -> Model {
        self.build(&self.look("projectile", &row.id, ""), None)
    }

    /// Something to pick up, above the floor at the origin.
    pub fn drop(&self, row: &DropRow) -> Model {
        self.build(&self.look("drop", &row.id, ""), None)
    }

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
            return Some(self.build(&self.look(kind, id, ""), None));
        }
        let (plain, tags) = name.split_at(name.find('@').unwrap_or(name.len()));
        let suits = |theme: &&Theme| theme.suits(tags) && self.look_in(plain, theme).is_some();
        self.themes.iter().find(suits).map(|theme| self.themed(plain, plain, theme))
    }

    /// Every theme in every wear state, from the shallowest.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// One theme in one wear state.
    pub fn theme(&self, kind: gloam_sim::Theme, wear: Wear) -> &Theme {
        &self.themes[kind as usize * Wear::ALL.len() + wear as usize]
    }

    /// Each theme once, at its peak.
    pub(crate) fn peak_themes(&self) -> impl Iterator<Item = &Theme> {
        self.themes.iter().step_by(Wear::ALL.len())
    }

    fn themed(&self, name: &str, stand_in: &str, theme: &Theme) -> Model {
        let look = self.look_in(name, theme).unwrap_or_else(|| &self.looks[stand_in]);
        let look = with_choices(look.clone(), &mut Dice::named(name));
        let mut model = assemble(self, "", &look, Some(theme), None).expect(BUILT_WHEN_READ);
        model.wear_out(theme, look.lasting, &mut Dice::named(&format!("{name}@{}", theme.id)));
        model.glow = look.palette.get("glow").copied().or(model.mean_glow()).unwrap_or(model.glow);
        model
    }

    /// The most particular version of a look that suits a theme and its wear.
    fn look_in(&self, name: &str, theme: &Theme) -> Option<&Look> {
        theme.look_tags().iter().find_map(|tags| self.looks.get(&format!("{name}{tags}")))
    }

    pub(crate) fn monster_look(&self, row: &MonsterRow) -> Look {
        self.look("monster", &row.id, stand_in_for(row.attack.shape))
    }

    /// The look `kind/id`, or else the stand-in `kind/*role` in colours of the id's own.
    fn look(&self, kind: &str, id: &str, role: &str) -> Look {
        let mut dice = Dice::named(id);
        let look = self.looks.get(&format!("{kind}/{id}")).cloned().unwrap_or_else(|| {
            let mut stand_in = self.looks[&format!("{kind}/*{role}")].clone();
            let turns = dice.between(0.0, 1.0);
            for colour in stand_in.palette.values_mut() {
                *colour = colour.hue_turned(turns);
            }
            stand_in
        });
        with_choices(look, &mut dice)
    }

    fn build(&self, look: &Look, height_m: Option<f32>) -> Model {
        assemble(self, "", look, None, height_m).expect(BUILT_WHEN_READ)
    }

    fn empty() -> Self {
        Self {
            paints: Table::new(),
            plans: Table::new(),
            features: Table::new(),
            motions: Table::new(),
            looks: Table::new(),
            themes: Vec::new(),
        }
    }
}

/// Which stand-in suits an attack, so that even an undrawn thing shows what it will do.
fn stand_in_for(shape: Shape) -> &'static str {
    match shape {
        Shape::Cone { .. } => "cone",
        Shape::Circle { .. } => "circle",
        Shape::Ray { .. } => "ray",
        Shape::Volley { .. } => "volley",
        Shape::Charge { .. } => "charge",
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

fn worn_by(seat: usize, mut look: Look) -> Look {
    look.palette.insert("seat".to_owned(), SEAT_COLOURS[seat % SEAT_COLOURS.len()]);
    look
}
