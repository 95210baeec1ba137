//! Every model, icon and portrait that a content folder has, built as the game builds them.

use std::collections::BTreeSet;

use gloam_sim::{
    AmplifierKind, BodyPlan, ClassKind, Content, Faction, GuiseKind, ItemKind, MonsterKind,
    MonsterRole, MonsterRow, PersonKind, PickupKind, Rank, SkillKind, Slot, StatusKind, Task,
    TierKind, TrapKind,
};

use crate::{Icon, Model, Outfit, Recipes, Sitter, Theme, prop};

/// Things of one kind, each with its id.
#[derive(Clone, Debug)]
pub struct Shelf<T> {
    /// The kind, which is also the folder of its files.
    pub name: String,
    /// The things, in the order of their rows.
    pub things: Vec<(String, T)>,
}

impl<T> Shelf<T> {
    fn new(name: &str, things: impl IntoIterator<Item = (impl Into<String>, T)>) -> Self {
        let things = things.into_iter().map(|(id, thing)| (id.into(), thing));
        Self { name: name.to_owned(), things: things.collect() }
    }

    /// Each thing with its path under `top`. An id that no table checks cannot leave the folder.
    pub fn files(&self, top: &str, extension: &str) -> impl Iterator<Item = (String, &T)> {
        let plain = |byte: u8| match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' => char::from(byte).to_string(),
            _ => format!("%{byte:02x}"),
        };
        self.things.iter().map(move |(id, thing)| {
            let name: String = id.bytes().map(plain).collect();
            (format!("{top}/{}/{name}.{extension}", self.name), thing)
        })
    }
}

/// Pairs the id of each row of a table with something made of its kind or of the row itself.
macro_rules! each {
    ($rows:expr, $kind:ident => $make:expr) => {
        (0..).map($kind).map($make).zip(&$rows).map(|(thing, row)| (&row.id, thing))
    };
    ($rows:expr, $make:expr) => {
        $rows.iter().map(|row| &row.id).zip($rows.iter().map($make))
    };
}

const RANKS: [(&str, Rank); 3] =
    [("monsters", Rank::Common), ("bosses", Rank::Boss), ("allies", Rank::Ally)];

impl Recipes {
    /// Every model. Furniture and fixtures are as they are at their theme's peak.
    pub fn models(&self, content: &Content) -> Vec<Shelf<Model>> {
        let mut shelves = self.figures(content);
        shelves.push(self.hands(content));
        shelves.extend(self.things(content));
        shelves.extend(self.peak_themes().flat_map(|theme| self.furnishings(content, theme)));
        shelves.push(self.skyline_props());
        shelves
    }

    /// All that walks and fights. A boss is there in each of its phases.
    pub(crate) fn figures(&self, content: &Content) -> Vec<Shelf<Model>> {
        let heroes =
            each!(content.classes, ClassKind => |kind| self.hero(content, Outfit::bare(kind), 0));
        let ranked = RANKS.map(|(name, rank)| {
            let rows = content.monsters.iter().filter(|row| row.rank == rank);
            Shelf::new(name, rows.flat_map(|row| self.phases(content, row)))
        });
        let people = Shelf::new("people", each!(content.people, |row| self.person(row)));
        [Shelf::new("heroes", heroes)].into_iter().chain(ranked).chain([people]).collect()
    }

    fn phases(&self, content: &Content, row: &MonsterRow) -> Vec<(String, Model)> {
        let fights = content.bosses.iter().filter(|boss| content.monster(boss.body).id == row.id);
        let last = fights.map(|boss| boss.phases.len() as u8).max().unwrap_or(1);
        let later = (2..=last).map(|phase| (format!("{}-{phase}", row.id), self.boss(row, phase)));
        [(row.id.clone(), self.monster(row))].into_iter().chain(later).collect()
    }

    /// Each weapon in the first class's hands, as its player sees it.
    pub(crate) fn hands(&self, content: &Content) -> Shelf<Model> {
        let weapons = content.item_rows().filter(|(_, row)| row.weapon.is_some());
        let held = weapons.map(|(kind, row)| {
            let mut outfit = Outfit::bare(ClassKind(0));
            outfit.gear[Slot::Weapon as usize] = Some(kind);
            (&row.id, self.held(content, outfit, 0))
        });
        Shelf::new("hands", held)
    }

    /// All else that is the same in every theme.
    pub(crate) fn things(&self, content: &Content) -> Vec<Shelf<Model>> {
        let crowned = |row| self.champion(content.monster(MonsterKind(1)), row);
        let pads = content.pickups.iter().map(|row| (&row.id, self.pickup_pad(row.sort)));
        let devices = self.device_ids(content).into_iter().map(|id| (id, self.device(id)));
        vec![
            Shelf::new("champions", each!(content.champions, crowned)),
            Shelf::new("items", each!(content.items, |row| self.item(content, row))),
            Shelf::new("guises", each!(content.guises, |row| self.guise(row))),
            Shelf::new("drops", each!(content.drops, |row| Self::drop(self, row))),
            Shelf::new("pickups", each!(content.pickups, |row| self.pickup(content, row))),
            Shelf::new("pads", pads),
            Shelf::new("projectiles", each!(content.projectiles, |row| self.projectile(row))),
            Shelf::new("zones", each!(content.zones, |row| self.zone(row))),
            Shelf::new("traps", each!(content.traps, |row| self.trap(row))),
            Shelf::new("devices", devices),
        ]
    }

    fn device_ids<'a>(&'a self, content: &'a Content) -> BTreeSet<&'a str> {
        let objectives = content.quests.iter().flat_map(|quest| &quest.objectives);
        let worked = objectives.filter_map(|objective| match &objective.task {
            Task::Activate { model, .. } => Some(&**model),
            _ => None,
        });
        let drawn = self.looks.keys().filter_map(|name| name.strip_prefix("device/"));
        drawn.filter(|id| !id.starts_with('*')).chain(worked).collect()
    }

    /// A theme's props, and then its fixtures.
    pub(crate) fn furnishings(&self, content: &Content, theme: &Theme) -> [Shelf<Model>; 2] {
        let furniture = content.furniture.props.iter().map(|row| &*row.id);
        let dressing = theme.dressing.iter().map(|row| &*row.prop);
        let ids: BTreeSet<_> =
            furniture.chain(dressing).chain([prop::TORCH, prop::BRAZIER, prop::EXIT]).collect();
        let props = ids.into_iter().map(|id| (id, self.prop(id, theme)));
        let fixtures = each!(content.fixtures, |row| self.fixture(row, theme));
        [
            Shelf::new(&format!("{}/props", theme.id), props),
            Shelf::new(&format!("{}/fixtures", theme.id), fixtures),
        ]
    }

    /// What stands round and over the town's square.
    pub(crate) fn skyline_props(&self) -> Shelf<Model> {
        let ids = self.town().skyline.iter().flat_map(|skyline| skyline.props());
        let ids: BTreeSet<_> = ids.collect();
        Shelf::new("town", ids.into_iter().map(|id| (id, self.prop(id, self.town()))))
    }
}

/// A row that no recipe names for each plan and role, with the factions in turn.
pub(crate) fn undrawn_monsters(content: &Content) -> Vec<MonsterRow> {
    let roles = |(turn, plan): (usize, BodyPlan)| {
        let faction = Faction::ALL[turn % Faction::ALL.len()];
        MonsterRole::ALL.map(|role| {
            let id = format!("{}-{}", plan.id(), role.id());
            MonsterRow { id, plan, role, faction, ..content.monster(MonsterKind(1)).clone() }
        })
    };
    BodyPlan::ALL.into_iter().enumerate().flat_map(roles).collect()
}

impl Icon {
    /// The icon of every row that has one, and of each empty slot.
    pub fn all(content: &Content) -> Vec<Shelf<Self>> {
        let bait = crate::device::BAIT;
        vec![
            Shelf::new("items", each!(content.items, ItemKind => Self::Item)),
            Shelf::new("guises", each!(content.guises, GuiseKind => Self::Guise)),
            Shelf::new("skills", each!(content.skills, SkillKind => Self::Skill)),
            Shelf::new("amplifiers", each!(content.amplifiers, AmplifierKind => Self::Amplifier)),
            Shelf::new("statuses", each!(content.statuses, StatusKind => Self::Status)),
            Shelf::new("tiers", each!(content.tiers, TierKind => Self::Tier)),
            Shelf::new("pickups", each!(content.pickups, PickupKind => Self::Pickup)),
            Shelf::new("traps", each!(content.traps, TrapKind => Self::Trap)),
            Shelf::new("classes", each!(content.classes, ClassKind => Self::Class)),
            Shelf::new("monsters", each!(content.monsters, MonsterKind => Self::Monster)),
            Shelf::new("people", each!(content.people, PersonKind => Self::Person)),
            Shelf::new("devices", [(bait, Self::Device(bait))]),
            Shelf::new("slots", Slot::ALL.map(|slot| (slot.id(), Self::Slot(slot.id())))),
        ]
    }

    /// The portrait of every class, monster, boss, ally and person.
    pub fn portraits(content: &Content) -> Vec<Shelf<Self>> {
        let heroes =
            each!(content.classes, ClassKind => |kind| Self::Portrait(Sitter::Class(kind, 0)));
        let ranked = RANKS.map(|(name, rank)| {
            let rows = (0..).map(MonsterKind).zip(&content.monsters);
            let rows = rows.filter(|(_, row)| row.rank == rank);
            Shelf::new(
                name,
                rows.map(|(kind, row)| (&row.id, Self::Portrait(Sitter::Monster(kind)))),
            )
        });
        let people =
            each!(content.people, PersonKind => |kind| Self::Portrait(Sitter::Person(kind)));
        let (heroes, people) = (Shelf::new("heroes", heroes), Shelf::new("people", people));
        [heroes].into_iter().chain(ranked).chain([people]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_odd_id_stays_in_its_folder() {
        let shelf = Shelf::new("devices", [("../Up", ())]);
        let (path, ()) = shelf.files("models", "glb").next().unwrap();
        assert_eq!(path, "models/devices/%2e%2e%2f%55p.glb");
    }
}
