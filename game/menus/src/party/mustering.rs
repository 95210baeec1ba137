//! Changes who is in the party, what they play, and the saves behind them.

use std::iter::once;

use gloam_play::PlayError;
use gloam_play::saves::{Choice, Member, Profile};
use gloam_screens::step_round;
use gloam_settings::Settings;
use gloam_sim::{Content, Layout, Mode, Proficiency, TierKind};
use rollback::limits::LOCAL_SEATS;

use super::{Choices, FIRST_NAME, RunChoice, Shelf, Sitter};
use crate::Device;

/// A choice that goes round some values.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Dial {
    Profile,
    Hero,
    Bots,
    Mode,
    Run,
    Tier,
    Layout,
    Map,
    Teams,
    Master,
    MasterSkill,
}

/// The party and the saves, to be changed together.
pub struct Mustering<'a> {
    pub choices: &'a mut Choices,
    pub shelf: &'a mut Shelf,
    pub content: &'a Content,
}

impl Mustering<'_> {
    /// Turns a dial one way or the other. A profile and a hero are those of `place`.
    pub fn turn(&mut self, dial: Dial, step: isize, place: usize) {
        let (choices, content) = (&mut *self.choices, self.content);
        let (was_unopposed, contest) = (choices.is_unopposed(), choices.contest);
        match dial {
            Dial::Profile => return self.turn_profile(place, step),
            Dial::Hero => {
                let sitter = &mut choices.sitters[place];
                sitter.hero = next(sitter.offered(content), &sitter.hero, step);
            }
            Dial::Bots => {
                let counts = was_unopposed.into()..=LOCAL_SEATS - choices.players;
                choices.companions = next(counts, &choices.bots(), step);
            }
            Dial::Mode => {
                choices.contest.mode = next(Mode::ALL, &contest.mode, step);
                choices.contest.map = None;
            }
            Dial::Run => {
                let now = choices.saved_run(self.shelf);
                let place = next(or_none(0..self.shelf.runs.len()), &now, step);
                choices.run = place.map_or(RunChoice::New, RunChoice::Saved);
            }
            Dial::Tier => {
                let open = (0..choices.tiers_open(content) as u16).map(TierKind);
                choices.tier = next(open, &choices.tier, step);
            }
            Dial::Layout => choices.layout = next(or_none(Layout::ALL), &choices.layout, step),
            Dial::Map => choices.contest.map = next(contest.maps(content), &contest.map, step),
            Dial::Teams => choices.contest.teams ^= true,
            Dial::Master => {
                choices.contest.master = next(or_none(0..choices.players), &choices.master(), step);
            }
            Dial::MasterSkill => {
                choices.contest.master_skill = next(Proficiency::ALL, &contest.master_skill, step);
            }
        }
        self.find_foes(was_unopposed);
    }

    /// Gives a device the next place, with the profile and the hero that it last had.
    pub fn join(&mut self, device: Device) {
        let (place, was_unopposed) = (self.choices.players, self.choices.is_unopposed());
        let idle = &mut self.choices.sitters[place..];
        idle.swap(0, idle.iter().position(|sitter| sitter.device == Some(device)).unwrap_or(0));
        idle[0].device = Some(device);
        self.choices.players += 1;
        self.find_foes(was_unopposed);
    }

    /// Empties a place. Those after it move up.
    pub fn leave(&mut self, place: usize) {
        let (was_unopposed, choices) = (self.choices.is_unopposed(), &mut *self.choices);
        choices.sitters[place].device = None;
        choices.sitters[place..choices.players].rotate_left(1);
        choices.players -= 1;
        let master = choices.contest.master.filter(|&master| master != place);
        choices.contest.master = master.map(|master| master - usize::from(master > place));
        self.find_foes(was_unopposed);
    }

    /// Makes a device the first player's. One who already has a place with it moves to the front.
    pub fn lead_with(&mut self, device: Device) {
        let place = self.choices.place_of(device).unwrap_or(0);
        self.choices.sitters.swap(0, place);
        self.choices.sitters[0].device = Some(device);
        for other in self.choices.sitters[1..].iter_mut().filter(|it| it.device == Some(device)) {
            other.device = None;
        }
    }

    /// Those who played beside the first player last time press again to join, or nobody could
    /// start once one had walked away. Places that still wait for a device stay.
    pub fn dismiss_others(&mut self) {
        let others = &mut self.choices.sitters[1..self.choices.players];
        others.sort_by_key(|sitter| sitter.device.is_some());
        self.choices.players = 1 + others.iter().filter(|sitter| sitter.device.is_none()).count();
    }

    /// Looks at the saves afresh, and brings each sitter to the hero that they played last.
    pub fn reread(&mut self) {
        self.shelf.reread();
        for sitter in self.choices.sitters.iter_mut().filter(|it| it.profile.is_some()) {
            let profile = sitter.profile_id().and_then(|id| self.shelf.profile(id));
            sitter.assume(profile, self.content);
        }
    }

    /// Makes the first game on a machine a saved one, without anybody having to ask for that.
    pub fn welcome(&mut self, settings: &Settings) -> Result<(), PlayError> {
        let is_untouched = self.shelf.profiles.is_empty() && self.shelf.damaged.is_empty();
        if is_untouched { self.create_profile(0, FIRST_NAME, settings) } else { Ok(()) }
    }

    /// Chooses the newest run, and seats those of its heroes who are kept here, with bots for those
    /// whom nobody kept. Returns whether that is one person's own hero, so that nothing is left to ask.
    pub fn resume(&mut self) -> bool {
        let Some(run) = self.shelf.runs.first() else { return false };
        let owner = |member: &Member| {
            let id = member.hero?;
            let has_hero = |profile: &&Profile| profile.heroes.iter().any(|hero| hero.id == id);
            Some((self.shelf.profiles.iter().find(has_hero)?.clone(), Choice::Known(id)))
        };
        let kept: Vec<_> = run.party.iter().filter_map(owner).take(LOCAL_SEATS).collect();
        let unkept = run.party.iter().filter(|member| member.hero.is_none()).count();
        let is_solo = kept.len() == 1 && run.party.len() == 1;
        (self.choices.run, self.choices.contest.mode) = (RunChoice::Saved(0), Mode::Descent);
        self.choices.players = kept.len().max(1);
        self.choices.companions = unkept.saturating_sub(kept.is_empty().into());
        for (place, (profile, hero)) in kept.into_iter().enumerate() {
            self.sit(place, Some(&profile));
            self.choices.sitters[place].hero = hero;
        }
        self.choices.sitters[1..].iter_mut().for_each(|sitter| sitter.device = None);
        is_solo
    }

    /// A new profile starts with the controls that its place's guest had.
    pub fn create_profile(
        &mut self,
        place: usize,
        name: &str,
        settings: &Settings,
    ) -> Result<(), PlayError> {
        let profile = self.shelf.saves.create_profile(name)?;
        self.shelf.reread();
        self.sit(place, Some(&profile));
        self.choices.store(place, &settings.places[place], self.shelf)
    }

    /// Deletes the hero that a place has chosen, or with `is_whole` its profile.
    pub fn delete(&mut self, place: usize, is_whole: bool) -> Result<(), PlayError> {
        let (saves, sitter) = (&self.shelf.saves, &self.choices.sitters[place]);
        let Some(id) = sitter.profile_id().cloned() else { return Ok(()) };
        match sitter.hero {
            _ if is_whole => saves.delete_profile(&id)?,
            Choice::Known(hero) => saves.delete_hero(&id, hero)?,
            Choice::New(_) => {}
        }
        self.shelf.reread();
        self.choices.sitters[place].assume(self.shelf.profile(&id), self.content);
        Ok(())
    }

    /// Goes through the guest and the profiles. A profile is at one place only, so those of the
    /// party are passed over.
    fn turn_profile(&mut self, place: usize, step: isize) {
        let others = self.choices.party().iter().enumerate().filter(|(other, _)| *other != place);
        let taken: Vec<_> = others.filter_map(|(_, sitter)| sitter.profile_id()).collect();
        let free = self.shelf.profiles.iter().map(|it| &it.id).filter(|id| !taken.contains(id));
        let id = next(or_none(free), &self.choices.sitters[place].profile_id(), step);
        let profile = id.and_then(|id| self.shelf.profile(id)).cloned();
        self.sit(place, profile.as_ref());
    }

    fn sit(&mut self, place: usize, profile: Option<&Profile>) {
        let has_it = |it: &&mut Sitter| profile.is_some_and(|own| it.profile_id() == Some(&own.id));
        for earlier in self.choices.sitters.iter_mut().filter(has_it) {
            earlier.assume(None, self.content);
        }
        self.choices.sitters[place].assume(profile, self.content);
    }

    /// Bots fill the seats when a lone player comes to need foes, and leave when that passes.
    fn find_foes(&mut self, was_unopposed: bool) {
        if self.choices.is_unopposed() != was_unopposed {
            self.choices.companions = if was_unopposed { 0 } else { LOCAL_SEATS - 1 };
        }
    }
}

/// The value after or before one of some values, going round.
fn next<T: PartialEq>(values: impl IntoIterator<Item = T>, now: &T, step: isize) -> T {
    let mut values: Vec<T> = values.into_iter().collect();
    let place = values.iter().position(|value| value == now).unwrap_or(0);
    values.swap_remove(step_round(place, step, values.len()))
}

fn or_none<T>(values: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    once(None).chain(values.into_iter().map(Some))
}
