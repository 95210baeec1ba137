//! A run played to its end by bots, with a watch kept for stalls.

use gloam_sim::{State, TICKS_PER_SECOND};

use crate::OfflineMatch;

/// A party that has hurt no foe, mapped nothing, picked nothing up and opened nothing for this
/// long has stalled.
pub const STALL_TICKS: u32 = 120 * TICKS_PER_SECOND as u32;
/// So has one that has been on a floor this long, however busy it is.
pub const LONGEST_FLOOR_TICKS: u32 = 20 * 60 * TICKS_PER_SECOND as u32;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The party took the Amulet or won a Siege, or an Arena match was played out.
    Won,
    /// The party was wiped out as often as it was allowed to be, or lost a Siege.
    Lost,
    /// The party got nowhere for [`STALL_TICKS`], or stayed [`LONGEST_FLOOR_TICKS`] on a floor.
    Stalled,
}

/// Says when a run has ended.
pub struct Referee {
    most_wipes: u32,
    floor: Since<(u16, u16)>,
    deeds: Since<(u64, [usize; 3])>,
}

impl Referee {
    /// A referee for whom a run is lost at its `most_wipes`th wipe.
    pub fn new(most_wipes: u32) -> Self {
        Self { most_wipes, floor: Since::default(), deeds: Since::default() }
    }

    /// How the run has ended, if it has. Show it every frame.
    pub fn judge(&mut self, state: &State) -> Option<Ending> {
        let floor_ticks = self.floor.ticks_as((state.run.number, state.run.floor), state.frame);
        let worked = state.fixtures.iter().filter(|fixture| fixture.is_worked()).count();
        let deeds = (state.tally.damage_dealt, [state.revealed.count(), state.drops.len(), worked]);
        let idle_ticks = self.deeds.ticks_as(deeds, state.frame).min(floor_ticks);
        if state.tally.victories > 0 {
            Some(Ending::Won)
        } else if state.tally.wipes >= self.most_wipes || state.siege.ending().is_some() {
            Some(Ending::Lost)
        } else {
            (idle_ticks >= STALL_TICKS || floor_ticks >= LONGEST_FLOOR_TICKS)
                .then_some(Ending::Stalled)
        }
    }

    /// Plays a match until its run ends.
    pub fn see_out(mut self, game: &mut OfflineMatch) -> Ending {
        loop {
            game.tick();
            if let Some(ending) = self.judge(&game.state) {
                return ending;
            }
        }
    }
}

/// A value, and the frame on which it last changed.
#[derive(Default)]
struct Since<T>(T, u32);

impl<T: PartialEq> Since<T> {
    fn ticks_as(&mut self, value: T, frame: u32) -> u32 {
        if self.0 != value {
            *self = Self(value, frame);
        }
        frame.saturating_sub(self.1)
    }
}
