//! A hero as a file holds them: named fields, and string ids in place of positions in tables.

use std::collections::BTreeMap;

use bytemuck::Zeroable;
use gloam_sim::{
    Belongings, CLASS_SKILLS, Character, ClassKind, Content, Fx, Grave, Growth, Item, ItemKind,
    Lore, SKILL_SLOTS, Slot, Vec3,
};
use serde::{Deserialize, Serialize};

use super::HeroId;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredHero {
    pub id: HeroId,
    pub class: String,
    pub level: u16,
    experience: u32,
    ranks: BTreeMap<String, u8>,
    skill_slots: [SlotSkill; SKILL_SLOTS],
    gold: u32,
    food_ticks: u32,
    potions: u8,
    ready_item: Option<String>,
    equipment: BTreeMap<Slot, StoredItem>,
    pack: Places,
    grave: Option<StoredGrave>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SlotSkill {
    Empty,
    Learned(String),
    /// Whichever skill this is among those that the equipment grants.
    Granted(u8),
}

/// The items in a pack, a stash or a grave, by their places.
pub(super) type Places = BTreeMap<u8, StoredItem>;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredItem {
    item: String,
    level: u8,
    count: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    affixes: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    omen: Option<String>,
    is_appraised: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredGrave {
    dungeon: [u32; 2],
    run: u16,
    floor: u16,
    /// In 65,536ths of a metre.
    position: [i32; 3],
    gold: u32,
    items: Places,
}

impl StoredHero {
    pub fn of(content: &Content, id: HeroId, character: &Character) -> Self {
        let (Character { growth, belongings: owned, .. }, class) =
            (character, content.class(character.class()));
        let skill_id =
            |place: usize| class.skills.get(place).map(|&it| content.skill(it).id.clone());
        let ranks = growth.ranks.iter().enumerate().filter(|(_, rank)| **rank > 0);
        let in_slot = |place: u8| match place.checked_sub(CLASS_SKILLS as u8) {
            None => skill_id(place.into()).map_or(SlotSkill::Empty, SlotSkill::Learned),
            Some(_) if place == Growth::EMPTY => SlotSkill::Empty,
            Some(granted) => SlotSkill::Granted(granted),
        };
        let worn = |slot| Some((slot, StoredItem::of(content, owned.worn(slot)?)));
        Self {
            id,
            class: class.id.clone(),
            level: growth.level,
            experience: growth.experience,
            ranks: ranks.filter_map(|(place, &rank)| Some((skill_id(place)?, rank))).collect(),
            skill_slots: growth.slots.map(in_slot),
            gold: owned.gold,
            food_ticks: owned.food_ticks,
            potions: owned.potions,
            ready_item: owned.ready().map(|kind| content.item(kind).id.clone()),
            equipment: Slot::ALL.into_iter().filter_map(worn).collect(),
            pack: places_of(content, &owned.pack),
            grave: (!owned.grave.is_empty()).then(|| StoredGrave::of(content, &owned.grave)),
        }
    }

    /// The hero with their profile's stash, or why these tables cannot play them.
    pub fn load(&self, content: &Content, stash: &Places) -> Result<Character, String> {
        let class = known("class", &self.class, content.find_class(&self.class))?;
        let character =
            Character::new(class, self.growth(content, class)?, self.belongings(content, stash)?);
        character.check(content).map_err(|cause| format!("the hero's {cause}"))?;
        Ok(character)
    }

    fn growth(&self, content: &Content, class: ClassKind) -> Result<Growth, String> {
        let skills = &content.class(class).skills;
        let place_of = |id: &String| {
            let place = skills.iter().position(|&skill| content.skill(skill).id == *id);
            known(&format!("{} skill", self.class), id, place)
        };
        let mut growth =
            Growth { level: self.level, experience: self.experience, ..Growth::zeroed() };
        for (id, &rank) in &self.ranks {
            growth.ranks[place_of(id)?] = rank;
        }
        for (slot, skill) in growth.slots.iter_mut().zip(&self.skill_slots) {
            *slot = match skill {
                SlotSkill::Empty => Growth::EMPTY,
                SlotSkill::Learned(id) => place_of(id)? as u8,
                SlotSkill::Granted(nth) => nth.saturating_add(CLASS_SKILLS as u8),
            };
        }
        Ok(growth)
    }

    fn belongings(&self, content: &Content, stash: &Places) -> Result<Belongings, String> {
        let mut owned = Belongings::zeroed();
        (owned.gold, owned.food_ticks, owned.potions) = (self.gold, self.food_ticks, self.potions);
        (owned.pack, owned.stash) =
            (load_places(content, &self.pack)?, load_places(content, stash)?);
        owned.set_ready(self.ready_item.as_ref().map(|id| item_kind(content, id)).transpose()?);
        for (&slot, item) in &self.equipment {
            owned.equipment[slot as usize] = item.load(content)?;
        }
        if let Some(grave) = &self.grave {
            owned.grave = grave.load(content)?;
        }
        Ok(owned)
    }
}

impl StoredItem {
    fn of(content: &Content, item: Item) -> Self {
        let affix_id = |kind| content.affix(kind).id.clone();
        Self {
            item: content.item(item.kind).id.clone(),
            level: item.level,
            count: item.count,
            affixes: item.affixes().map(affix_id).collect(),
            omen: item.omen().map(affix_id),
            is_appraised: item.is_appraised(),
        }
    }

    fn load(&self, content: &Content) -> Result<Item, String> {
        let affix = |id: &String| known("affix", id, content.find_affix(id));
        let mut item = Item::new(content, item_kind(content, &self.item)?, self.level.into());
        for id in &self.affixes {
            item = item.with_affix(affix(id)?);
        }
        item = item.with_omen(self.omen.as_ref().map(affix).transpose()?);
        item = item.with_appraisal(self.is_appraised);
        (item.level, item.count) = (self.level, self.count);
        let is_whole = item.affixes().count() == self.affixes.len() && item.is_some();
        (is_whole && gloam_sim::is_sound(content, item))
            .then_some(item)
            .ok_or_else(|| format!("no `{}` can be as the saved one is", self.item))
    }
}

impl StoredGrave {
    fn of(content: &Content, grave: &Grave) -> Self {
        let Grave { dungeon, run, floor, pos, gold, ref items } = *grave;
        let position = [pos.x, pos.y, pos.z].map(Fx::to_bits);
        Self { dungeon, run, floor, position, gold, items: places_of(content, items) }
    }

    fn load(&self, content: &Content) -> Result<Grave, String> {
        let (Self { dungeon, run, floor, gold, .. }, [x, y, z]) =
            (self, self.position.map(Fx::from_bits));
        let (pos, items) = (Vec3::new(x, y, z), load_places(content, &self.items)?);
        Ok(Grave { dungeon: *dungeon, run: *run, floor: *floor, pos, gold: *gold, items })
    }
}

pub(super) fn places_of(content: &Content, items: &[Item]) -> Places {
    let filled = (0..).zip(items).filter(|(_, item)| item.is_some());
    filled.map(|(place, &item)| (place, StoredItem::of(content, item))).collect()
}

pub(super) fn load_places<const N: usize>(
    content: &Content,
    places: &Places,
) -> Result<[Item; N], String> {
    let mut items = [Item::NONE; N];
    for (&place, item) in places {
        let missing = || format!("`{}` is in place {place}, and there are only {N}", item.item);
        *items.get_mut(usize::from(place)).ok_or_else(missing)? = item.load(content)?;
    }
    Ok(items)
}

pub(super) fn lore_of(content: &Content, lore: &Lore) -> Vec<String> {
    let rows = (0..).map(ItemKind).zip(&content.items);
    rows.filter(|(kind, _)| lore.has(*kind)).map(|(_, row)| row.id.clone()).collect()
}

pub(super) fn load_lore(content: &Content, ids: &[String]) -> Result<Lore, String> {
    ids.iter().try_fold(Lore::default(), |mut lore, id| {
        lore.insert(item_kind(content, id)?);
        Ok(lore)
    })
}

/// What was found for an id, or else that the tables lack it.
pub(super) fn known<Kind>(what: &str, id: &str, found: Option<Kind>) -> Result<Kind, String> {
    found.ok_or_else(|| format!("the tables in use have no {what} `{id}`"))
}

fn item_kind(content: &Content, id: &str) -> Result<ItemKind, String> {
    known("item", id, content.find_item(id))
}
