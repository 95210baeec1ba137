//! Who sits at this screen, and what they are about to play.

use gloam_play::saves::{Choice, SavedRun};
use gloam_play::{Pilot, PlayError, Seating};
use gloam_settings::{Player, Settings, Table};
use gloam_sim::{ClassKind, Content, Layout, MatchOptions, Mode, TierKind};
use rollback::limits::LOCAL_SEATS;

use super::sitter::classes;
use super::{Contest, Shelf, Sitter};
use crate::Device;

/// What has been picked in the menu.
#[derive(Clone, Default)]
pub struct Choices {
    /// One for each place at this screen, taken or not.
    pub sitters: [Sitter; LOCAL_SEATS],
    /// How many of them start a match.
    pub players: usize,
    /// How many bots start beside them.
    pub companions: usize,
    /// How they get into it.
    pub route: Route,
    /// Which game it is.
    pub contest: Contest,
    /// Which run, if that is Descent.
    pub run: RunChoice,
    /// For a new run.
    pub tier: TierKind,
    /// With none, each floor has its own.
    pub layout: Option<Layout>,
    /// Where to join.
    pub address: String,
}

/// The ways into a match.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Route {
    /// Every seat is at this screen.
    #[default]
    Play,
    /// Other machines can come.
    Host,
    /// Going to an address.
    Join,
    /// Joining a Steam lobby whose address nobody typed.
    Invitation,
}

/// Which run a party plays.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum RunChoice {
    /// The newest that one of its heroes was in, or else a new one.
    #[default]
    Suited,
    /// One that starts in town.
    New,
    /// The one at this place on the [`Shelf`].
    Saved(usize),
}

impl Choices {
    /// The people of a match that the command line describes.
    pub fn from_seats(seats: &[Seating], shelf: &Shelf, content: &Content) -> Self {
        let people: Vec<&Seating> =
            seats.iter().filter(|seat| seat.pilot != Pilot::Companion).collect();
        let sitter = |index: usize| {
            let class = people
                .get(index)
                .map_or(ClassKind((index % content.classes.len()) as u16), |seat| seat.class);
            let profile = people.get(index).and_then(|seat| shelf.profile(seat.profile()?));
            profile.map_or(Sitter::guest(class), |profile| Sitter::of(profile, class))
        };
        let master = people.iter().position(|it| it.is_master);
        Self {
            sitters: std::array::from_fn(sitter),
            // A spectator who accepts an invitation comes to play.
            players: people.len().max(1),
            companions: seats.len() - people.len(),
            contest: Contest { master, ..Contest::default() },
            ..Self::default()
        }
    }

    /// The people who start a match.
    pub fn party(&self) -> &[Sitter] {
        &self.sitters[..self.players]
    }

    /// How a place's devices behave: as its profile says, or for a guest as the settings do.
    pub fn player(&self, place: usize, settings: &Settings) -> Player {
        match &self.sitters[place].profile {
            Some(profile) => Player::from_stored(&profile.bindings).0,
            None => settings.places[place].clone(),
        }
    }

    /// Writes a place's settings to its profile, if it has one, beside any that this build does not know.
    pub fn store(
        &mut self,
        place: usize,
        player: &Player,
        shelf: &mut Shelf,
    ) -> Result<(), PlayError> {
        let Some(profile) = &mut self.sitters[place].profile else { return Ok(()) };
        let mut stored = profile.bindings.clone();
        stored.retain(|id, _| Player::row(id).is_none());
        stored.extend(player.stored());
        if stored != profile.bindings {
            shelf.saves.set_bindings(&profile.id, stored.clone())?;
            let shelved = shelf.profiles.iter_mut().find(|it| it.id == profile.id);
            shelved.into_iter().for_each(|it| it.bindings.clone_from(&stored));
            profile.bindings = stored;
        }
        Ok(())
    }

    /// The class of each person, and then of each companion.
    pub fn classes(&self, content: &Content) -> Vec<ClassKind> {
        let mut party: Vec<ClassKind> = self.party().iter().map(|it| it.class(content)).collect();
        for _ in 0..self.bots() {
            party.push(missing_class(&party, content));
        }
        party
    }

    /// The match to open, with whatever suits it of what the command line has `given`.
    pub fn options(&self, shelf: &Shelf, given: &MatchOptions, first_floor: u16) -> MatchOptions {
        let fresh = self.contest.options(given);
        match self.saved_run(shelf) {
            Some(place) => shelf.runs[place].options.clone(),
            None if fresh.mode != Mode::Descent => fresh,
            None => MatchOptions { first_floor, tier: self.tier, layout: self.layout, ..fresh },
        }
    }

    pub(crate) fn place_of(&self, device: Device) -> Option<usize> {
        self.party().iter().position(|sitter| sitter.device == Some(device))
    }

    /// The place that sets the match up: the first that has a device.
    pub(crate) fn leader(&self) -> Option<usize> {
        self.party().iter().position(|sitter| sitter.device.is_some())
    }

    pub(crate) fn bots(&self) -> usize {
        self.companions.clamp(self.is_unopposed().into(), LOCAL_SEATS - self.players)
    }

    /// The place that asks for the Dungeon Master's chair. One who joins cannot know the mode.
    pub(crate) fn master(&self) -> Option<usize> {
        let has_chair = self.contest.mode == Mode::Siege || self.is_joining();
        self.contest.master.filter(|&index| has_chair && index < self.players)
    }

    pub(crate) fn is_joining(&self) -> bool {
        matches!(self.route, Route::Join | Route::Invitation)
    }

    /// Whether a player would have nobody to play against, but for bots.
    pub(crate) fn is_unopposed(&self) -> bool {
        let needs_foe = self.contest.mode == Mode::Arena || self.master().is_some();
        needs_foe && self.players == 1 && self.route == Route::Play
    }

    /// The people's seats, and then the companions'. They share the claims of any that are `held`.
    pub(crate) fn seats(
        &self,
        shelf: &Shelf,
        content: &Content,
        held: &[Seating],
    ) -> Result<Vec<Seating>, PlayError> {
        let companions = self.classes(content).into_iter().skip(self.players);
        let seating = |(index, sitter): (usize, &Sitter)| match self.master() == Some(index) {
            true => Ok(Seating::master(sitter.class(content))),
            false => sitter.seating(shelf, content, held),
        };
        let people = self.party().iter().enumerate().map(seating);
        people.chain(companions.map(|class| Ok(Seating::companion(class)))).collect()
    }

    /// The place on the shelf of the run to go on with.
    pub(crate) fn saved_run(&self, shelf: &Shelf) -> Option<usize> {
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
    pub(crate) fn tiers_open(&self, content: &Content) -> usize {
        let reached = self.party().iter().filter_map(|it| Some(it.profile.as_ref()?.tiers_open));
        reached.max().unwrap_or(1).min(content.tiers.len())
    }
}

/// The first of the classes that a party has fewest of.
pub fn missing_class(party: &[ClassKind], content: &Content) -> ClassKind {
    let count = |class: &ClassKind| party.iter().filter(|taken| *taken == class).count();
    classes(content).min_by_key(count).unwrap_or_default()
}
