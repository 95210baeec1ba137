//! What autoplay means to do, and how that is put into words.

use gloam_sim::{
    Feature, FixtureId, LandmarkId, MonsterId, Seat, Service, SpanId, Vec3, grave_site, server,
};

use super::HandBack;
use crate::scene::Scene;

/// What autoplay means to do. It names things by their handles, so it outlives a rollback.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    /// Takes in a new floor.
    Arrive,
    /// Does nothing, because it is down or has nothing to do.
    Wait,
    /// Stands and heals, while no foe is near.
    Rest,
    /// Keeps a foe at a distance, because it is badly hurt.
    Survive(MonsterId),
    /// Goes after a foe and attacks it.
    Fight(MonsterId),
    /// Helps a friend up.
    Revive(Seat),
    /// Fetches the drop with this handle.
    Loot(u32),
    /// Works a fixture.
    Use(FixtureId),
    /// Fetches what it left behind at a wipe.
    Reclaim,
    /// Sells and buys in town.
    Shop,
    /// Talks to a person or works a device, for a quest.
    Visit(LandmarkId),
    /// Travels to a place that a quest names.
    Reach(Vec3),
    /// Travels to a span that is not on the map.
    Explore(SpanId),
    /// Travels with a friend.
    Follow(Seat),
    /// Travels to the exit, and waits there for the party.
    Gather,
    /// Takes the exit.
    Descend,
    /// Stands until its person takes over.
    HandBack(HandBack),
}

impl Intent {
    /// Where it leads, unless it leads nowhere or its object has gone.
    pub(crate) fn place(self, scene: &Scene) -> Option<Vec3> {
        let Scene { setup, content, state, level, seat, .. } = *scene;
        match self {
            Self::Arrive | Self::Wait | Self::Rest | Self::HandBack(_) => None,
            Self::Survive(foe) | Self::Fight(foe) => Some(scene.monster(foe)?.pos),
            Self::Revive(friend) | Self::Follow(friend) => Some(state.hero(friend).pos),
            Self::Loot(id) => state.drops.iter().find(|loot| loot.id == id).map(|loot| loot.pos),
            Self::Use(id) => Some(level.fixture(id).pos),
            Self::Reclaim => grave_site(setup, state, level, seat),
            Self::Shop => Some(level.landmark(server(content, level, Service::Shop)?).pos),
            Self::Visit(id) => Some(level.landmark(id).pos),
            Self::Reach(place) => Some(place),
            Self::Explore(span) => Some(level.span(span).middle()),
            Self::Gather | Self::Descend => Some(level.exit),
        }
    }

    /// A few words for a HUD: what it does, and to what.
    pub(crate) fn words<'a>(self, scene: &Scene<'a>) -> [&'a str; 2] {
        let Scene { content, state, level, .. } = *scene;
        let foe = |id| scene.monster(id).map_or("a foe", |foe| &content.monster(foe.kind).name);
        let friend = |seat| content.class(state.hero(seat).class).name.as_str();
        match self {
            Self::Arrive => ["Looking round", ""],
            Self::Wait => ["Waiting", ""],
            Self::Rest => ["Resting", ""],
            Self::Survive(id) => ["Falling back from ", foe(id)],
            Self::Fight(id) => ["Fighting ", foe(id)],
            Self::Revive(seat) => ["Reviving the ", friend(seat)],
            Self::Loot(_) => ["Fetching loot", ""],
            Self::Use(id) => ["Going to the ", &content.fixture(level.fixture(id).kind).name],
            Self::Reclaim => ["Going back for the pack", ""],
            Self::Shop => ["Shopping", ""],
            Self::Visit(id) => match level.landmark(id).what {
                Feature::Person(person) => ["Talking to ", &content.person(person).name],
                _ => ["Seeing to a quest", ""],
            },
            Self::Reach(_) => ["Travelling for a quest", ""],
            Self::Explore(_) => ["Exploring", ""],
            Self::Follow(seat) => ["Following the ", friend(seat)],
            Self::Gather => ["Gathering at the exit", ""],
            Self::Descend => ["Taking the exit", ""],
            Self::HandBack(HandBack::Explored) => ["Nothing left to explore", ""],
            Self::HandBack(HandBack::MetFoe) => ["A foe is near", ""],
        }
    }
}
