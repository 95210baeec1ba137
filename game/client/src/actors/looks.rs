//! What an actor stands for, and which model it wears.

use gloam_art::{Model, Outfit, Recipes, prop};
use gloam_sim::{
    ChampionKind, Content, DropKind, Feature, Find, FixtureId, FixtureKind, GuiseKind, ItemKind,
    LandmarkId, MonsterId, MonsterKind, ObjectiveId, PersonKind, PickupKind, PickupSort,
    ProjectileKind, QuestKind, Seat, Task, Theme, TrapKind, Wear, ZoneKind, guise_of,
};

use crate::{
    library::Library,
    render::Finish,
    session::{Livery, Sight},
};

/// What an actor stands for. It keeps its identity from frame to frame by this.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    /// A monster or an ally.
    Monster(MonsterId),
    Hero(Seat),
    Held(Seat),
    /// The model on a pane's screen.
    Portrait(usize),
    /// What one seat finds in a drop.
    Drop(u32, Seat),
    Zone(u32),
    Grave(Seat),
    /// One cell's worth of a fixture.
    Fixture(FixtureId, usize),
    /// What a stall has on show for one seat.
    Ware(FixtureId, Seat),
    Landmark(LandmarkId),
    /// The chest beside whoever keeps the stash.
    Stash,
    Trap(usize),
    /// One of the Dungeon Master's traps, by the order that set it.
    Snare(u16),
    /// A Siege's chest, by when it appeared.
    Chest(u32),
    /// The gate, spring or pad at a place among a battlefield's marks.
    Mark(usize),
    /// Where the pack with a number is rising.
    Circle(u8),
    /// What lies on a pad.
    Pickup(usize),
    /// One of the weapons that circle a hero.
    Blade(Seat, usize),
    Exit,
    /// What shuts the exit.
    Seal,
}

/// Which model an actor wears.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Look {
    Monster(MonsterKind, Option<ChampionKind>),
    /// In a phase of its fight.
    Boss(MonsterKind, u8),
    Ally(MonsterKind, Livery),
    Hero(Outfit, Livery),
    Held(Outfit, Livery),
    Person(PersonKind),
    Projectile(ProjectileKind),
    Drop(DropKind),
    Item(ItemKind),
    Guise(GuiseKind),
    Zone(ZoneKind),
    Trap(TrapKind),
    Pickup(PickupKind),
    Pad(PickupSort),
    /// One of [`gloam_art::device`].
    Device(&'static str),
    /// What is worked for the objective at a place in a quest.
    Errand(QuestKind, u8),
    Fixture(FixtureKind, Theme, Wear),
    Exit(Theme, Wear),
}

impl Look {
    /// A potion, a scroll or a wand keeps this run's appearance, known or not.
    pub fn of_find(find: Find, sight: &Sight) -> Self {
        match find {
            Find::Drop(kind) => Self::Drop(kind),
            Find::Item(item) => guise_of(&sight.setup, &sight.current, item.kind)
                .map_or(Self::Item(item.kind), Self::Guise),
        }
    }

    /// A den and a boss's place have nothing to see.
    pub fn of_feature(feature: Feature) -> Option<Self> {
        match feature {
            Feature::Person(person) => Some(Self::Person(person)),
            Feature::Device(objective) => Some(Self::Errand(objective.quest, objective.place)),
            Feature::Waymark(_) => Some(Self::Device(gloam_art::device::WAYMARK)),
            Feature::Den(_) | Feature::Boss(_) => None,
        }
    }

    pub(super) fn build(self, Library { content, recipes, .. }: &Library) -> Model {
        match self {
            Self::Monster(kind, None) => recipes.monster(content.monster(kind)),
            Self::Monster(kind, Some(crown)) => {
                recipes.champion(content.monster(kind), content.champion(crown))
            }
            Self::Boss(kind, phase) => recipes.boss(content.monster(kind), phase),
            Self::Ally(kind, livery) => recipes.ally(content.monster(kind), livery.0),
            Self::Hero(outfit, livery) => recipes.hero(content, outfit, livery.0),
            Self::Held(outfit, livery) => recipes.held(content, outfit, livery.0),
            Self::Person(kind) => recipes.person(content.person(kind)),
            Self::Projectile(kind) => recipes.projectile(content.projectile(kind)),
            Self::Drop(kind) => Recipes::drop(recipes, Content::drop(content, kind)),
            Self::Item(kind) => recipes.item(content, content.item(kind)),
            Self::Guise(kind) => recipes.guise(content.guise(kind)),
            Self::Zone(kind) => recipes.zone(content.zone(kind)),
            Self::Trap(kind) => recipes.trap(content.trap(kind)),
            Self::Pickup(kind) => recipes.pickup(content, content.pickup(kind)),
            Self::Pad(sort) => recipes.pickup_pad(sort),
            Self::Device(id) => recipes.device(id),
            Self::Errand(quest, place) => {
                recipes.device(match &content.objective(ObjectiveId { quest, place }).task {
                    Task::Activate { model, .. } => model,
                    _ => gloam_art::device::WAYMARK,
                })
            }
            Self::Fixture(kind, theme, wear) => {
                recipes.fixture(content.fixture(kind), recipes.theme(theme, wear))
            }
            Self::Exit(theme, wear) => recipes.prop(prop::EXIT, recipes.theme(theme, wear)),
        }
    }

    pub(super) fn finish(self) -> Finish {
        match self {
            Self::Hero(..) => Finish::Hero,
            Self::Ally(..) | Self::Exit(..) | Self::Zone(_) | Self::Device(_) => Finish::Passable,
            Self::Fixture(..) => Finish::Scenery,
            Self::Held(..) => Finish::Held,
            _ => Finish::Actor,
        }
    }
}
