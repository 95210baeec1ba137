//! Who takes a seat on this machine, and what they bring to it.

use std::sync::Arc;

use gloam_sim::{Character, ClassKind, Life, Mode, RosterEvent, Seat, State};
use serde::{Deserialize, Serialize};

use crate::saves::{Claim, ProfileId};
use crate::{Pilot, PlayError};

/// One local player. A profile's comes from [`Saves::seat`](crate::saves::Saves::seat).
#[derive(Clone)]
pub struct Seating {
    /// The class of their hero.
    pub class: ClassKind,
    /// Who works the controls at first.
    pub pilot: Pilot,
    /// Whether they want the Dungeon Master's chair. If it cannot be had, they play the hero.
    pub is_master: bool,
    pub(crate) claim: Option<Arc<Claim>>,
}

impl Seating {
    /// A person whose hero is new, and is not kept.
    pub fn guest(class: ClassKind) -> Self {
        Self { class, pilot: Pilot::Person, is_master: false, claim: None }
    }

    /// A bot that follows the people in the party.
    pub fn companion(class: ClassKind) -> Self {
        Self { pilot: Pilot::Companion, ..Self::guest(class) }
    }

    /// A person who leads the monsters in a Siege.
    pub fn master(class: ClassKind) -> Self {
        Self { is_master: true, ..Self::guest(class) }
    }

    /// The profile that keeps their hero.
    pub fn profile(&self) -> Option<&ProfileId> {
        self.claim.as_ref().map(|claim| claim.profile())
    }

    /// Reads the hero as last saved, so that one seating serves match after match.
    pub(crate) fn arrival(&self) -> Result<Arrival, PlayError> {
        if self.is_master {
            return Ok(Arrival::Master(self.class));
        }
        self.claim.as_ref().map_or(Ok(Arrival::Guest(self.class)), |it| it.arrival(self.class))
    }
}

/// What a player brings to a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arrival {
    /// A new hero whom no profile keeps.
    Guest(ClassKind),
    /// A profile's hero, as the bytes of a [`Character`].
    Kept(Life, Vec<u8>),
    /// A claim to the Dungeon Master's chair, and the class to play if it cannot be had.
    Master(ClassKind),
}

const _: () = assert!(size_of::<Character>() + 32 <= rollback::limits::ARRIVAL_BYTES);

impl Arrival {
    /// A profile's hero.
    pub fn kept(life: Life, character: &Character) -> Self {
        Self::Kept(life, bytemuck::bytes_of(character).to_vec())
    }

    /// The event that seats it. Bytes of the wrong length are a guest.
    pub(crate) fn event(
        &self,
        mode: Mode,
        state: &State,
        seat: Seat,
        is_returning: bool,
    ) -> RosterEvent {
        let guest = |class| RosterEvent::Join { seat, class, fresh: !is_returning };
        match self {
            Self::Guest(class) => guest(*class),
            Self::Master(class) => RosterEvent::Preside { seat, class: *class },
            Self::Kept(life, bytes) => match bytemuck::try_pod_read_unaligned::<Character>(bytes) {
                // Only the class enters the other modes. One who drops out gets back what they had.
                Ok(character) if mode != Mode::Descent => {
                    let class = character.class();
                    let fresh = !is_returning || state.hero(seat).class != class;
                    RosterEvent::Join { seat, class, fresh }
                }
                Ok(character) => {
                    RosterEvent::Bring { seat, life: *life, character: Box::new(character) }
                }
                Err(_) => guest(ClassKind::default()),
            },
        }
    }
}
