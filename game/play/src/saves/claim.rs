//! A seat's hold on a profile. One seat plays a profile at a time, or its stash would be doubled.

use std::sync::Arc;

use gloam_sim::{Character, ClassKind, Life, TierKind};
use gloam_store::Lock;

use super::stored::{StoredHero, load_places, places_of};
use super::{HeroId, Profile, ProfileId, Saves, random_id};
use crate::data::since_1970;
use crate::files::cannot_write;
use crate::{Arrival, PlayError, Seating};

/// Which of a profile's heroes is to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A new one, who joins the profile on entering a match.
    New(ClassKind),
    /// One that it has.
    Known(HeroId),
}

pub(crate) struct Claim {
    saves: Saves,
    profile: ProfileId,
    pub(super) hero: HeroId,
    reserved: Arc<Lock>,
}

/// A hero as a confirmed frame has them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Likeness {
    pub life: Life,
    pub character: Character,
    /// The tier that they have just won.
    pub victory: Option<TierKind>,
}

impl Saves {
    /// Seats a profile's hero. The profile is taken until the seating and its matches are dropped.
    pub fn seat(&self, id: &ProfileId, choice: Choice) -> Result<Seating, PlayError> {
        self.reseat(id, choice, &[])
    }

    /// The same, in place of seats that have not entered a match yet. If one of those has taken the
    /// profile, the new seating shares its hold, so a hero can be changed in a lobby.
    pub fn reseat(
        &self,
        id: &ProfileId,
        choice: Choice,
        replaced: &[Seating],
    ) -> Result<Seating, PlayError> {
        let mut claims = replaced.iter().filter_map(|seating| seating.claim.as_ref());
        let reserved = match claims.find(|claim| claim.profile == *id) {
            Some(claim) => claim.reserved.clone(),
            None => Arc::new(self.reserve(id)?),
        };
        let Profile { name, heroes, .. } = self.profile(id)?;
        let refuse = |cause: &str| PlayError(format!("cannot play as {name}: {cause}"));
        let (hero, class) = match choice {
            Choice::New(_) if heroes.len() >= Profile::HEROES => {
                return Err(refuse(&format!("a profile keeps at most {} heroes", Profile::HEROES)));
            }
            Choice::New(class) => (HeroId(random_id()), class),
            Choice::Known(hero) => {
                let saved = heroes.iter().find(|saved| saved.id == hero);
                let saved = saved.ok_or_else(|| refuse("that hero has been deleted"))?;
                (hero, saved.character.as_ref().map_err(|cause| refuse(cause))?.class())
            }
        };
        let claim = Claim { saves: self.clone(), profile: id.clone(), hero, reserved };
        claim.arrival(class)?;
        Ok(Seating { claim: Some(Arc::new(claim)), ..Seating::guest(class) })
    }

    /// Keeps every other seat off a profile, in any process, until the lock is dropped.
    pub(super) fn reserve(&self, id: &ProfileId) -> Result<Lock, PlayError> {
        let lock = Lock::try_take(&self.locks().join(format!("profile-{id}")));
        match lock.map_err(cannot_write(&self.locks()))? {
            Some(lock) => Ok(lock),
            None => {
                Err(PlayError(format!("{} is being played already", self.read_profile(id)?.name)))
            }
        }
    }
}

impl Claim {
    pub fn profile(&self) -> &ProfileId {
        &self.profile
    }

    /// The hero as last saved, or one of `class` who owns only the stash.
    pub fn arrival(&self, class: ClassKind) -> Result<Arrival, PlayError> {
        let (profile, content) = (self.saves.read_profile(&self.profile)?, &self.saves.content);
        let character = match profile.heroes.iter().find(|hero| hero.id == self.hero) {
            Some(hero) => hero.load(content, &profile.stash),
            None => load_places(content, &profile.stash).map(|it| Character::newcomer(class, it)),
        };
        let character = character
            .map_err(|cause| PlayError(format!("cannot play as {}: {cause}", profile.name)))?;
        Ok(Arrival::kept(Life { hero: self.hero.0, sitting: profile.sittings }, &character))
    }

    /// Writes the hero to the profile, unless the profile has been played since they sat down.
    pub(super) fn keep(&self, likeness: &Likeness) -> Result<(), PlayError> {
        let (Likeness { life, character, victory }, content) = (likeness, &self.saves.content);
        character.check(content).map_err(|cause| PlayError(format!("the hero's {cause}")))?;
        self.saves.change_profile(&self.profile, |profile| {
            if !life.is_current(profile.sittings) {
                return;
            }
            (profile.sittings, profile.played_at_ms) =
                (life.as_saved().sitting, since_1970().as_millis() as u64);
            profile.heroes.retain(|other| other.id != self.hero);
            profile.heroes.insert(0, StoredHero::of(content, self.hero, character));
            profile.stash = places_of(content, &character.belongings.stash);
            profile.tiers_won.extend(victory.map(|tier| content.tier(tier).id.clone()));
        })
    }
}
