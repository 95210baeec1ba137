//! The tables that the rules read, in the rules' own units. `gloam-content` fills them and checks
//! the ranges that the rules rely on: no table is empty, and no number can overflow.

mod arena;
mod battlefield;
mod campaign;
mod combat;
mod draft;
mod fixture;
mod items;
mod monsters;
mod siege;

use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize};

pub use arena::*;
pub use battlefield::*;
pub use campaign::*;
pub use combat::*;
pub use draft::*;
pub use fixture::*;
pub use items::*;
pub use monsters::*;
pub use siege::*;

use crate::{ActRow, FurnitureTables};

macro_rules! tables {
    ($($table:ident: $row:ident, $kind:ident, $get:ident, $find:ident;)+) => {
        /// Every table.
        #[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
        pub struct Content {
            $(#[doc = concat!("The ", stringify!($table), ".")] pub $table: Vec<$row>,)+
            /// Every list of effects that a row writes. See [`Effects`].
            pub effect_lists: Vec<Vec<Effect>>,
            /// The acts of a run, in order.
            pub acts: Vec<ActRow>,
            /// The floors that are drawn: the town and the arenas.
            pub places: Places,
            /// The props, and how rooms are furnished with them.
            pub furniture: FurnitureTables,
        }

        $(
            #[doc = concat!("The position of a [`", stringify!($row), "`] in its table.")]
            #[derive(
                Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable,
                Serialize, Deserialize,
            )]
            #[repr(transparent)]
            #[serde(transparent)]
            pub struct $kind(pub u16);

            impl Content {
                /// The row of a kind. A kind past the end reads as the last row.
                #[inline]
                pub fn $get(&self, kind: $kind) -> &$row {
                    &self.$table[usize::from(kind.0).min(self.$table.len() - 1)]
                }

                /// The kind with this string id.
                pub fn $find(&self, id: &str) -> Option<$kind> {
                    self.$table.iter().position(|row| row.id == id).map(|at| $kind(at as u16))
                }
            }
        )+
    };
}

tables! {
    classes: ClassRow, ClassKind, class, find_class;
    skills: SkillRow, SkillKind, skill, find_skill;
    statuses: StatusRow, StatusKind, status, find_status;
    zones: ZoneRow, ZoneKind, zone, find_zone;
    projectiles: ProjectileRow, ProjectileKind, projectile, find_projectile;
    items: ItemRow, ItemKind, item, find_item;
    weapons: WeaponRow, WeaponKind, weapon, find_weapon;
    affixes: AffixRow, AffixKind, affix, find_affix;
    guises: GuiseRow, GuiseKind, guise, find_guise;
    drops: DropRow, DropKind, drop, find_drop;
    fixtures: FixtureRow, FixtureKind, fixture, find_fixture;
    monsters: MonsterRow, MonsterKind, monster, find_monster;
    bosses: BossRow, BossKind, boss, find_boss;
    champions: ChampionRow, ChampionKind, champion, find_champion;
    quests: QuestRow, QuestKind, quest, find_quest;
    tiers: TierRow, TierKind, tier, find_tier;
    traps: TrapRow, TrapKind, trap, find_trap;
    people: PersonRow, PersonKind, person, find_person;
    story: PassageRow, PassageKind, passage, find_passage;
    battlefields: BattlefieldRow, BattlefieldKind, battlefield, find_battlefield;
    gallery: GalleryRow, GalleryKind, gallery_entry, find_gallery_entry;
    sieges: SiegeRow, SiegeKind, siege, find_siege;
    amplifiers: AmplifierRow, AmplifierKind, amplifier, find_amplifier;
    pickups: PickupRow, PickupKind, pickup, find_pickup;
    contenders: ContenderRow, ContenderKind, contender, find_contender;
}
