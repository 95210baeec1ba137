//! Carries out what is chosen about profiles, heroes, controls and runs.

use bevy::{ecs::system::SystemParam, prelude::*};
use gloam_play::{
    PlayError,
    saves::{Choice, Profile},
};
use gloam_sim::{Layout, Mode, Proficiency, TierKind};
use rollback::limits::LOCAL_SEATS;

use super::{
    Menu,
    page::{Doomed, Muster},
    screens::Screen,
    turn,
};
use crate::{
    controls::Bindings,
    library::Library,
    session::{Choices, RunChoice, Shelf, Sitter},
};

/// What the profile that is made for a first game is called.
const FIRST_NAME: &str = "Wanderer";

/// The party that is being put together, and the saves that it is drawn from.
#[derive(SystemParam)]
pub(super) struct Mustering<'w> {
    pub choices: ResMut<'w, Choices>,
    pub shelf: ResMut<'w, Shelf>,
    pub library: Res<'w, Library>,
}

impl Mustering<'_> {
    pub fn obey(&mut self, order: Muster, step: isize, menu: &mut Menu) -> Result<(), PlayError> {
        let (choices, content) = (&mut *self.choices, &self.library.content);
        match order {
            Muster::CountPlayers => {
                choices.players = turn(choices.players - 1, step, LOCAL_SEATS) + 1;
            }
            Muster::CountCompanions => {
                let room = LOCAL_SEATS - choices.players;
                let counts: Vec<_> = (choices.is_unopposed().into()..=room).collect();
                choices.companions = next(&counts, &choices.companions.min(room), step);
            }
            Muster::TurnHero(index) => {
                let sitter = &mut choices.sitters[index];
                sitter.hero = next(&sitter.offered(content), &sitter.hero, step);
            }
            Muster::PickHero(index, place) => {
                let sitter = &mut choices.sitters[index];
                sitter.hero = sitter.offered(content).get(place).copied().unwrap_or(sitter.hero);
                menu.show(Screen::Seat(index));
            }
            Muster::TurnProfile(index) => self.turn_profile(index, step),
            Muster::CreateProfile(index) => {
                self.create_profile(index, &menu.typed)?;
                menu.show(Screen::Seat(index));
            }
            Muster::ResetControls(index, gear) => self.rebind(index, |it| it.reset(gear))?,
            Muster::TurnRun => {
                let place = choices.saved_run(&self.shelf).map_or(0, |place| place + 1);
                let place = turn(place, step, self.shelf.runs.len() + 1);
                choices.run = place.checked_sub(1).map_or(RunChoice::New, RunChoice::Saved);
            }
            Muster::TurnTier => {
                let open = choices.tiers_open(content);
                choices.tier = TierKind(turn(usize::from(choices.tier.0), step, open) as u16);
            }
            Muster::TurnLayout => {
                let layouts: Vec<_> = std::iter::once(None).chain(Layout::ALL.map(Some)).collect();
                choices.layout = next(&layouts, &choices.layout, step);
            }
            Muster::TurnMode => {
                let was_unopposed = choices.is_unopposed();
                choices.contest.mode = next(&Mode::ALL, &choices.contest.mode, step);
                choices.contest.map = None;
                find_foes(choices, was_unopposed);
            }
            Muster::TurnMap => {
                choices.contest.map =
                    next(&choices.contest.maps(content), &choices.contest.map, step);
            }
            Muster::TurnTeams => choices.contest.teams ^= true,
            Muster::TurnMaster => {
                let was_unopposed = choices.is_unopposed();
                let places: Vec<_> =
                    std::iter::once(None).chain((0..choices.players).map(Some)).collect();
                choices.contest.master = next(&places, &choices.master(), step);
                find_foes(choices, was_unopposed);
            }
            Muster::TurnMasterSkill => {
                let skill = &mut choices.contest.master_skill;
                *skill = next(&Proficiency::ALL, skill, step);
            }
            Muster::Delete(doomed) => menu.show(self.delete(doomed)?),
            Muster::Restore(place) => {
                self.shelf.damaged.get(place).map(|it| self.shelf.saves.restore(it)).transpose()?;
                self.reread();
            }
        }
        Ok(())
    }

    /// Looks at the saves afresh, after a match or a change to them.
    pub fn reread(&mut self) {
        self.shelf.reread();
        self.choices.catch_up(&self.shelf, &self.library.content);
    }

    /// Makes the first game on a machine a saved one, without anybody having to ask for that.
    pub fn welcome(&mut self) -> Result<(), PlayError> {
        let is_untouched = self.shelf.profiles.is_empty() && self.shelf.damaged.is_empty();
        if is_untouched { self.create_profile(0, FIRST_NAME) } else { Ok(()) }
    }

    /// Changes a sitter's controls, and stores them if there is a profile.
    pub fn rebind(
        &mut self,
        index: usize,
        change: impl FnOnce(&mut Bindings),
    ) -> Result<(), PlayError> {
        let sitter = &mut self.choices.sitters[index];
        change(&mut sitter.bindings);
        if let Some(profile) = &sitter.profile {
            self.shelf.saves.set_bindings(&profile.id, sitter.bindings.stored())?;
            self.shelf.reread();
        }
        Ok(())
    }

    /// Goes through the guest and the profiles. A profile is at one place only, so those of the
    /// party are passed over.
    fn turn_profile(&mut self, index: usize, step: isize) {
        let id_of = |sitter: &Sitter| sitter.profile.as_ref().map(|profile| profile.id.clone());
        let others = self.choices.party().iter().enumerate().filter(|(other, _)| *other != index);
        let taken: Vec<_> = others.filter_map(|(_, sitter)| id_of(sitter)).collect();
        let free =
            self.shelf.profiles.iter().map(|it| it.id.clone()).filter(|id| !taken.contains(id));
        let offered: Vec<_> = std::iter::once(None).chain(free.map(Some)).collect();
        let id = next(&offered, &id_of(&self.choices.sitters[index]), step);
        self.sit(index, id.and_then(|id| self.shelf.profile(&id).cloned()));
    }

    fn create_profile(&mut self, index: usize, name: &str) -> Result<(), PlayError> {
        let profile = self.shelf.saves.create_profile(name.trim())?;
        self.shelf.reread();
        self.sit(index, Some(profile));
        Ok(())
    }

    fn sit(&mut self, index: usize, profile: Option<Profile>) {
        let class = self.choices.sitters[index].class(&self.library.content);
        let id = profile.as_ref().map(|profile| &profile.id);
        for idle in &mut self.choices.sitters {
            if id.is_some() && idle.profile.as_ref().map(|profile| &profile.id) == id {
                *idle = Sitter::guest(idle.class(&self.library.content));
            }
        }
        self.choices.sitters[index] =
            profile.map_or(Sitter::guest(class), |it| Sitter::of(&it, class));
    }

    fn delete(&mut self, doomed: Doomed) -> Result<Screen, PlayError> {
        let (saves, sitters) = (&self.shelf.saves, &self.choices.sitters);
        let screen = match doomed {
            Doomed::Run(place) => {
                self.shelf.runs.get(place).map(|run| saves.delete_run(run)).transpose()?;
                self.choices.run = RunChoice::New;
                Screen::Run
            }
            Doomed::Hero(index) => {
                if let Sitter { profile: Some(profile), hero: Choice::Known(hero), .. } =
                    &sitters[index]
                {
                    saves.delete_hero(&profile.id, *hero)?;
                }
                Screen::Seat(index)
            }
            Doomed::Profile(index) => {
                sitters[index]
                    .profile
                    .as_ref()
                    .map(|it| saves.delete_profile(&it.id))
                    .transpose()?;
                Screen::Seat(index)
            }
        };
        self.reread();
        Ok(screen)
    }
}

/// Bots fill the seats when a lone player comes to need foes, and leave when that passes.
fn find_foes(choices: &mut Choices, was_unopposed: bool) {
    if choices.is_unopposed() != was_unopposed {
        choices.companions = if was_unopposed { 0 } else { LOCAL_SEATS - 1 };
    }
}

/// The value after or before one of some values, going round.
fn next<T: Clone + PartialEq>(values: &[T], now: &T, step: isize) -> T {
    let place = values.iter().position(|value| value == now).unwrap_or(0);
    values[turn(place, step, values.len())].clone()
}
