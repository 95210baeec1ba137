//! One person at this screen.

use gloam_play::saves::{Choice, Profile, ProfileId, SavedHero};
use gloam_play::{PlayError, Seating};
use gloam_sim::{ClassKind, Content};

use super::Shelf;
use crate::Device;

/// Who has one place at this screen, and what they play with.
#[derive(Clone)]
pub struct Sitter {
    /// With none, a guest, of whom nothing is kept.
    pub profile: Option<Profile>,
    /// Whom they play.
    pub hero: Choice,
    /// What they joined the lobby with. With none, they have not said.
    pub device: Option<Device>,
}

impl Default for Sitter {
    fn default() -> Self {
        Self::guest(ClassKind::default())
    }
}

impl Sitter {
    /// Somebody with no profile.
    pub fn guest(class: ClassKind) -> Self {
        Self { profile: None, hero: Choice::New(class), device: None }
    }

    /// The owner of a profile, with the hero last played or else a new one of a class.
    pub fn of(profile: &Profile, class: ClassKind) -> Self {
        let last = profile.heroes.first().map(|hero| Choice::Known(hero.id));
        let hero = last.unwrap_or(Choice::New(class));
        Self { profile: Some(profile.clone()), hero, device: None }
    }

    /// Takes up a profile, or with none becomes a guest. The device stays.
    pub(crate) fn assume(&mut self, profile: Option<&Profile>, content: &Content) {
        let class = self.class(content);
        let fresh = profile.map_or(Self::guest(class), |profile| Self::of(profile, class));
        *self = Self { device: self.device, ..fresh };
    }

    pub(crate) fn profile_id(&self) -> Option<&ProfileId> {
        self.profile.as_ref().map(|profile| &profile.id)
    }

    pub(crate) fn name(&self) -> &str {
        self.profile.as_ref().map_or("Guest", |profile| &profile.name)
    }

    fn saved_heroes(&self) -> &[SavedHero] {
        self.profile.as_ref().map_or(&[], |profile| &profile.heroes)
    }

    /// The saved hero that a choice means, unless it means a new one.
    pub fn saved(&self, choice: Choice) -> Option<&SavedHero> {
        self.saved_heroes().iter().find(|hero| choice == Choice::Known(hero.id))
    }

    /// Every hero that could be picked: the saved ones, and then a new one of each class.
    pub(crate) fn offered(&self, content: &Content) -> Vec<Choice> {
        let saved = self.saved_heroes().iter().map(|hero| Choice::Known(hero.id));
        saved.chain(classes(content).map(Choice::New)).collect()
    }

    pub(crate) fn class_of(&self, choice: Choice, content: &Content) -> ClassKind {
        match choice {
            Choice::New(class) => class,
            Choice::Known(_) => self
                .saved(choice)
                .and_then(|hero| content.find_class(&hero.class))
                .unwrap_or_default(),
        }
    }

    /// The class of their hero.
    pub fn class(&self, content: &Content) -> ClassKind {
        self.class_of(self.hero, content)
    }

    /// Claims the profile for a match, unless one of the seats that are `held` has done so.
    pub(crate) fn seating(
        &self,
        shelf: &Shelf,
        content: &Content,
        held: &[Seating],
    ) -> Result<Seating, PlayError> {
        match self.profile_id() {
            Some(id) => shelf.saves.reseat(id, self.hero, held),
            None => Ok(Seating::guest(self.class(content))),
        }
    }
}

pub(super) fn classes(content: &Content) -> impl Iterator<Item = ClassKind> + use<> {
    (0..content.classes.len() as u16).map(ClassKind)
}
