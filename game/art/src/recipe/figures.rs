//! The models of things that move by themselves: monsters, heroes and townsfolk.

use gloam_sim::{
    Belongings, ChampionRow, ClassKind, Content, ItemKind, MonsterRow, PersonRow, Shape,
};

use super::Recipes;
use super::rows::Look;
use crate::{Model, Rgb, SEAT_COLOURS};

const FRIENDLY_EYES: Rgb = Rgb::hex(0x62d8ff);
/// The paints of a hero's arms that show in first person.
const ARM_PAINTS: [&str; 3] = ["skin", "glove", "cuff"];
/// How a hero with no weapon holds their hands.
const BARE_GRIP: &str = "fist";

/// All that decides how a hero looks, but for the seat's colour. It suits a cache as its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outfit {
    /// The body.
    pub class: ClassKind,
    /// What is worn and wielded, in any order.
    pub gear: [Option<ItemKind>; 8],
}

impl Outfit {
    /// How a hero with these belongings looks.
    pub fn of(class: ClassKind, belongings: &Belongings) -> Self {
        Self { class, gear: belongings.equipment.map(|item| (item.count > 0).then_some(item.kind)) }
    }

    /// A hero with nothing but the class's own clothes.
    pub fn bare(class: ClassKind) -> Self {
        Self { class, gear: Default::default() }
    }
}

impl Recipes {
    /// A monster, as tall as its row says.
    pub fn monster(&self, row: &MonsterRow) -> Model {
        self.creature(row, &self.monster_look(row), None)
    }

    /// The same under a champion's crown, whose colour is the model's glow.
    pub fn champion(&self, row: &MonsterRow, champion: &ChampionRow) -> Model {
        let (crown, mut look) = (self.look("champion", &champion.id, ""), self.monster_look(row));
        look.palette.extend(crown.palette.get("rank").map(|colour| ("glow".to_owned(), *colour)));
        self.creature(row, &look, Some(crown))
    }

    /// A monster that fights for the hero in `seat`, with blue eyes and that seat's colour.
    pub fn ally(&self, row: &MonsterRow, seat: usize) -> Model {
        let mut look = worn_by(seat, self.monster_look(row));
        look.palette.insert("eyes".to_owned(), FRIENDLY_EYES);
        self.creature(row, &look, None)
    }

    /// A hero as others see it, wearing the colour of `seat`.
    pub fn hero(&self, content: &Content, outfit: Outfit, seat: usize) -> Model {
        let class = &content.class(outfit.class).id;
        let mut gear = self.gear_looks(content, outfit);
        gear.insert(0, self.look("wield", grip(&gear), ""));
        if !gear.iter().any(|look| look.covers_head) {
            gear.extend(self.looks.get(&format!("hat/{class}")).cloned());
        }
        self.build(&worn_by(seat, self.look("hero", class, "")), &gear, None)
    }

    /// A hero's hands and what they hold, in the space of a camera that looks down -z.
    pub fn held(&self, content: &Content, outfit: Outfit, seat: usize) -> Model {
        let gear = self.gear_looks(content, outfit);
        let body = self.look("hero", &content.class(outfit.class).id, "");
        let mut hands = worn_by(seat, self.look("held", grip(&gear), ""));
        for look in std::iter::once(&body).chain(&gear) {
            let paints = ARM_PAINTS.iter().filter_map(|name| look.palette.get_key_value(*name));
            hands.palette.extend(paints.map(|(name, colour)| (name.clone(), *colour)));
        }
        let weapon = gear.iter().find(|look| look.grip.is_some());
        let glow = weapon.and_then(|weapon| weapon.palette.get("glow"));
        hands.palette.extend(glow.map(|colour| ("glow".to_owned(), *colour)));
        self.build(&hands, &gear, None)
    }

    /// Someone to talk to.
    pub fn person(&self, row: &PersonRow) -> Model {
        self.plain("person", &row.id)
    }

    pub(crate) fn monster_look(&self, row: &MonsterRow) -> Look {
        self.look("monster", &row.id, stand_in_for(row.attack.shape))
    }

    fn creature(&self, row: &MonsterRow, look: &Look, crown: Option<Look>) -> Model {
        let gear: Vec<_> = crown.into_iter().collect();
        self.build(look, &gear, Some(row.height.to_num()))
    }

    fn gear_looks(&self, content: &Content, outfit: Outfit) -> Vec<Look> {
        let kinds = outfit.gear.into_iter().flatten();
        kinds.map(|kind| self.item_look(content, content.item(kind))).collect()
    }
}

fn grip(gear: &[Look]) -> &str {
    gear.iter().find_map(|look| look.grip.as_deref()).unwrap_or(BARE_GRIP)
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
