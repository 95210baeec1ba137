//! The models of things that move by themselves: monsters, heroes and townsfolk.

use gloam_sim::{
    Belongings, ChampionRow, ClassKind, Content, ItemKind, ItemRow, MonsterRow, PersonRow, Slot,
};

use super::Recipes;
use super::rows::{Cover, Look, WHOLE};
use crate::{Model, Rgb};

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
    /// What is in each slot.
    pub gear: [Option<ItemKind>; Slot::ALL.len()],
}

impl Outfit {
    /// How a hero with these belongings looks. Rings and pets' tokens do not show.
    pub fn of(class: ClassKind, belongings: &Belongings) -> Self {
        let shown = |slot| {
            let item = belongings.worn(slot).filter(|_| !matches!(slot, Slot::Ring | Slot::Pet));
            item.map(|item| item.kind)
        };
        Self { class, gear: Slot::ALL.map(shown) }
    }

    /// A hero with nothing but the class's own clothes and weapon.
    pub fn bare(class: ClassKind) -> Self {
        Self { class, gear: Default::default() }
    }
}

impl Recipes {
    /// A monster, as tall as its row says.
    pub fn monster(&self, row: &MonsterRow) -> Model {
        self.creature(row, &[], None)
    }

    /// The same under a champion's crown, whose colour is the model's glow.
    pub fn champion(&self, row: &MonsterRow, champion: &ChampionRow) -> Model {
        let (mut crown, colour) = (self.look("champion", &champion.id, ""), Rgb(champion.colour));
        crown.palette.insert("rank".to_owned(), colour);
        let mut model = self.creature(row, &[], Some(crown));
        model.glow = colour;
        model
    }

    /// A boss's body in a phase of its fight, from 1. Each later phase wears more.
    pub fn boss(&self, row: &MonsterRow, phase: u8) -> Model {
        let worn = |phase| {
            let own = self.exact_look(&format!("phase/{}_{phase}", row.id), &row.id);
            own.or_else(|| self.exact_look(&format!("phase/*{phase}"), &row.id))
        };
        self.creature(row, &[], (2..=phase).filter_map(worn))
    }

    /// A monster that fights for the hero in `seat`, with blue eyes and that seat's colour.
    pub fn ally(&self, row: &MonsterRow, seat: usize) -> Model {
        self.creature(row, &[("eyes", FRIENDLY_EYES), ("seat", Rgb::of_livery(seat))], None)
    }

    /// A hero as others see it, wearing the [livery](Rgb::of_livery) of `seat`.
    pub fn hero(&self, content: &Content, outfit: Outfit, seat: usize) -> Model {
        self.dressed(&content.class(outfit.class).id, self.gear_looks(content, outfit), seat)
    }

    /// A hero's hands and what they hold, in the space of a camera that looks down -z.
    pub fn held(&self, content: &Content, outfit: Outfit, seat: usize) -> Model {
        let class = &content.class(outfit.class).id;
        let gear = self.with_garb(class, self.gear_looks(content, outfit));
        let body = self.look("hero", class, "");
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

    /// A class in `gear`, and in its own garb wherever that leaves it uncovered.
    pub(crate) fn dressed(&self, class: &str, gear: Vec<Look>, seat: usize) -> Model {
        let mut gear = self.with_garb(class, gear);
        if gear.iter().any(|look| look.grip.is_some()) {
            gear.insert(0, self.look("wield", grip(&gear), ""));
        }
        self.build(&worn_by(seat, self.look("hero", class, "")), &gear, None)
    }

    pub(crate) fn monster_look(&self, row: &MonsterRow) -> Look {
        self.monster_layers(row).0
    }

    /// A row's own look, or else a body of its plan, its faction's own if there is one, that wears
    /// the marks of its faction and role.
    fn monster_layers(&self, row: &MonsterRow) -> (Look, Vec<Look>) {
        let bred = format!("{}_{}", row.faction.id(), row.plan.id());
        let is_bred = self.looks.contains_key(&format!("monster/*{bred}"));
        let mut body = self.look("monster", &row.id, if is_bred { &bred } else { row.plan.id() });
        if self.looks.contains_key(&format!("monster/{}", row.id)) {
            return (body, Vec::new());
        }
        let [faction, role] = [row.faction.id(), row.role.id()].map(|id| self.look("role", id, ""));
        body.proportions
            .extend(role.proportions.get(WHOLE).map(|build| (WHOLE.to_owned(), *build)));
        body.palette.extend(faction.palette.clone());
        (Look { throat: faction.throat, ..body }, vec![faction, role])
    }

    fn creature(
        &self,
        row: &MonsterRow,
        paints: &[(&str, Rgb)],
        marks: impl IntoIterator<Item = Look>,
    ) -> Model {
        let (mut body, mut gear) = self.monster_layers(row);
        for look in gear.iter_mut().chain([&mut body]) {
            look.palette.extend(paints.iter().map(|&(name, colour)| (name.to_owned(), colour)));
        }
        gear.extend(marks);
        self.build(&body, &gear, Some(row.height.to_num()))
    }

    fn with_garb(&self, class: &str, mut gear: Vec<Look>) -> Vec<Look> {
        for &cover in Cover::ALL {
            if gear.iter().all(|look| look.covers != Some(cover)) {
                gear.extend(self.exact_look(&format!("garb/{class}_{}", cover.name()), class));
            }
        }
        gear
    }

    /// A hero whose weapon slot is empty fights with the class's own weapon.
    fn gear_looks(&self, content: &Content, mut outfit: Outfit) -> Vec<Look> {
        let weapon = &mut outfit.gear[Slot::Weapon as usize];
        let is_own =
            |(_, row): &(_, &ItemRow)| row.weapon == Some(content.class(outfit.class).weapon);
        *weapon = weapon.or_else(|| content.item_rows().find(is_own).map(|(kind, _)| kind));
        let kinds = outfit.gear.into_iter().flatten();
        kinds.map(|kind| self.item_look(content, content.item(kind))).collect()
    }
}

fn grip(gear: &[Look]) -> &str {
    gear.iter().find_map(|look| look.grip.as_deref()).unwrap_or(BARE_GRIP)
}

fn worn_by(seat: usize, mut look: Look) -> Look {
    look.palette.insert("seat".to_owned(), Rgb::of_livery(seat));
    look
}
