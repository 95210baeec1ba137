//! The recipes in `content/art/`, and the models they give to each thing in the game.

mod error;
mod read;
pub(crate) mod rows;

use gloam_sim::{ClassRow, DropRow, Hero, MonsterRow, ProjectileRow, Shape, WeaponRow};

pub use self::error::RecipeError;
use self::rows::{BlockRow, Look, Motion, Plan, Table};
use crate::dice::Dice;
use crate::model::assemble;
use crate::{Model, Rgb, SEAT_COLOURS, Theme};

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

    /// A fixture from [`prop`](crate::prop) or a theme's [`Dressing`](crate::Dressing), in the
    /// colours of `theme`.
    pub fn prop(&self, id: &str, theme: &Theme) -> Model {
        let mut look = self.look("prop", id, "");
        look.palette = theme.paints().chain(look.palette).collect();
        self.build(&look, None)
    }

    /// Every theme, from the shallowest.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// The theme of a floor, counted from 1. Each floor differs from the one above.
    pub fn theme(&self, floor: u32) -> &Theme {
        &self.themes[floor.saturating_sub(1) as usize % self.themes.len()]
    }

    pub(crate) fn monster_look(&self, row: &MonsterRow) -> Look {
        self.look("monster", &row.id, stand_in_for(row.attack.shape))
    }

    /// The look `kind/id`, or else the stand-in `kind/*role` in colours of the id's own.
    fn look(&self, kind: &str, id: &str, role: &str) -> Look {
        let mut dice = Dice::named(id);
        let mut look = self.looks.get(&format!("{kind}/{id}")).cloned().unwrap_or_else(|| {
            let mut stand_in = self.looks[&format!("{kind}/*{role}")].clone();
            let turns = dice.between(0.0, 1.0);
            for colour in stand_in.palette.values_mut() {
                *colour = colour.hue_turned(turns);
            }
            stand_in
        });
        let offered = look.choices.iter().filter(|options| !options.is_empty());
        look.features.extend(offered.map(|options| dice.pick(options).clone()));
        look
    }

    fn build(&self, look: &Look, height_m: Option<f32>) -> Model {
        assemble(self, "", look, height_m).expect("every look was built when it was read")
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

fn worn_by(seat: usize, mut look: Look) -> Look {
    look.palette.insert("seat".to_owned(), SEAT_COLOURS[seat % SEAT_COLOURS.len()]);
    look
}
