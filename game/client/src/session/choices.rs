//! Who sits at this screen, and what they are about to play.

use bevy::prelude::*;
use gloam_play::{
    PlayError, Seating,
    saves::{Choice, Profile, SavedHero, SavedRun},
};
use gloam_sim::{ClassKind, Content, Layout, Mode, TierKind};
use rollback::limits::LOCAL_SEATS;

use super::{Contest, Route, Shelf};
use crate::controls::Bindings;

/// What has been picked in the menu.
#[derive(Resource, Default)]
pub struct Choices {
    /// One for each place at this screen, taken or not.
    pub sitters: [Sitter; LOCAL_SEATS],
    /// How many of them start a match.
    pub players: usize,
    /// How many bots start beside them.
    pub companions: usize,
    pub route: Route,
    pub contest: Contest,
    pub run: RunChoice,
    /// For a new run.
    pub tier: TierKind,
    /// With none, each floor has its own.
    pub layout: Option<Layout>,
    pub address: String,
}

/// One person at this screen.
#[derive(Clone)]
pub struct Sitter {
    /// With none, a guest, of whom nothing is kept.
    pub profile: Option<Profile>,
    pub hero: Choice,
    pub bindings: Bindings,
}

/// Which run a party plays.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum RunChoice {
    /// The newest that one of its heroes was in, or else a new one.
    #[default]
    Suited,
    New,
    /// The one at this place on the [`Shelf`].
    Saved(usize),
}

impl Default for Sitter {
    fn default() -> Self {
        Self::guest(default())
    }
}

impl Sitter {
    pub fn guest(class: ClassKind) -> Self {
        Self { profile: None, hero: Choice::New(class), bindings: default() }
    }

    /// The owner of a profile, with the hero last played or else a new one of a class.
    pub fn of(profile: &Profile, class: ClassKind) -> Self {
        let last = profile.heroes.first().map(|hero| Choice::Known(hero.id));
        Self {
            profile: Some(profile.clone()),
            hero: last.unwrap_or(Choice::New(class)),
            bindings: Bindings::from_stored(&profile.bindings),
        }
    }

    pub fn name(&self) -> &str {
        self.profile.as_ref().map_or("Guest", |profile| &profile.name)
    }

    pub fn saved_heroes(&self) -> &[SavedHero] {
        self.profile.as_ref().map_or(&[], |profile| &profile.heroes)
    }

    /// The saved hero that a choice means, unless it means a new one.
    pub fn saved(&self, choice: Choice) -> Option<&SavedHero> {
        self.saved_heroes().iter().find(|hero| choice == Choice::Known(hero.id))
    }

    /// Every hero that could be picked: the saved ones, and then a new one of each class.
    pub fn offered(&self, content: &Content) -> Vec<Choice> {
        let saved = self.saved_heroes().iter().map(|hero| Choice::Known(hero.id));
        saved.chain(classes(content).map(Choice::New)).collect()
    }

    pub fn class_of(&self, choice: Choice, content: &Content) -> ClassKind {
        match choice {
            Choice::New(class) => class,
            Choice::Known(_) => self
                .saved(choice)
                .and_then(|hero| content.find_class(&hero.class))
                .unwrap_or_default(),
        }
    }

    pub fn class(&self, content: &Content) -> ClassKind {
        self.class_of(self.hero, content)
    }

    /// Claims the profile for a match.
    pub fn seating(&self, shelf: &Shelf, content: &Content) -> Result<Seating, PlayError> {
        match &self.profile {
            Some(profile) => shelf.saves.seat(&profile.id, self.hero),
            None => Ok(Seating::guest(self.class(content))),
        }
    }
}

impl Choices {
    /// The people of a match that the command line describes.
    pub fn from_seats(seats: &[Seating], shelf: &Shelf, content: &Content) -> Self {
        let people: Vec<&Seating> =
            seats.iter().filter(|seat| seat.pilot != gloam_play::Pilot::Companion).collect();
        let sitter = |index: usize| {
            let class = people
                .get(index)
                .map_or(ClassKind((index % content.classes.len()) as u16), |seat| seat.class);
            let profile = people.get(index).and_then(|seat| shelf.profile(seat.profile()?));
            profile.map_or(Sitter::guest(class), |profile| Sitter::of(profile, class))
        };
        Self {
            sitters: std::array::from_fn(sitter),
            // A spectator who accepts an invitation comes to play.
            players: people.len().max(1),
            companions: seats.len() - people.len(),
            contest: Contest { master: people.iter().position(|it| it.is_master), ..default() },
            ..default()
        }
    }

    pub fn party(&self) -> &[Sitter] {
        &self.sitters[..self.players]
    }

    /// The place that asks for the Dungeon Master's chair. One who joins cannot know the mode.
    pub fn master(&self) -> Option<usize> {
        let has_chair = self.contest.mode == Mode::Siege || self.is_joining();
        self.contest.master.filter(|&index| has_chair && index < self.players)
    }

    pub fn is_joining(&self) -> bool {
        matches!(self.route, Route::Join | Route::Invitation)
    }

    /// Whether a player would have nobody to play against, but for bots.
    pub fn is_unopposed(&self) -> bool {
        let needs_foe = self.contest.mode == Mode::Arena || self.master().is_some();
        needs_foe && self.players == 1 && self.route == Route::Play
    }

    /// The class of each person, and then of each companion.
    pub fn classes(&self, content: &Content) -> Vec<ClassKind> {
        let mut party: Vec<ClassKind> = self.party().iter().map(|it| it.class(content)).collect();
        for _ in 0..self.companions.clamp(self.is_unopposed().into(), LOCAL_SEATS - self.players) {
            party.push(missing_class(&party, content));
        }
        party
    }

    /// The people's seats, and then the companions'.
    pub fn seats(&self, shelf: &Shelf, content: &Content) -> Result<Vec<Seating>, PlayError> {
        let companions = self.classes(content).into_iter().skip(self.players);
        let seating = |(index, sitter): (usize, &Sitter)| match self.master() == Some(index) {
            true => Ok(Seating::master(sitter.class(content))),
            false => sitter.seating(shelf, content),
        };
        let people = self.party().iter().enumerate().map(seating);
        people.chain(companions.map(|class| Ok(Seating::companion(class)))).collect()
    }

    /// The place on the shelf of the run to go on with.
    pub fn saved_run(&self, shelf: &Shelf) -> Option<usize> {
        let has_one_of_us = |run: &SavedRun| {
            let mut heroes = run.party.iter().filter_map(|member| member.hero);
            heroes.any(|id| self.party().iter().any(|sitter| sitter.hero == Choice::Known(id)))
        };
        match self.run {
            _ if self.contest.mode != Mode::Descent => None,
            RunChoice::Suited => shelf.runs.iter().position(has_one_of_us),
            RunChoice::New => None,
            RunChoice::Saved(place) => (place < shelf.runs.len()).then_some(place),
        }
    }

    /// How many tiers are open to the party: those that any of its profiles has reached.
    pub fn tiers_open(&self, content: &Content) -> usize {
        let reached = self.party().iter().filter_map(|it| Some(it.profile.as_ref()?.tiers_open));
        reached.max().unwrap_or(1).min(content.tiers.len())
    }

    /// Brings each sitter up to date with the shelf, and to the hero that they played last.
    pub fn catch_up(&mut self, shelf: &Shelf, content: &Content) {
        for sitter in &mut self.sitters {
            let (Some(known), class) = (&sitter.profile, sitter.class(content)) else { continue };
            let profile = shelf.profile(&known.id);
            *sitter = profile.map_or(Sitter::guest(class), |profile| Sitter::of(profile, class));
        }
    }
}

fn classes(content: &Content) -> impl Iterator<Item = ClassKind> + use<> {
    (0..content.classes.len() as u16).map(ClassKind)
}

/// The first of the classes that a party has fewest of.
pub fn missing_class(party: &[ClassKind], content: &Content) -> ClassKind {
    let count = |class: &ClassKind| party.iter().filter(|taken| *taken == class).count();
    classes(content).min_by_key(count).unwrap_or_default()
}
