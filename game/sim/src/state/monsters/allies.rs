//! Pets and summons.

use crate::state::pool;
use crate::{Actor, Monster, MonsterId, Seat, State, Who};

pool! {
    /// The heroes' pets and summons.
    Allies[64], AllyColumns, AllyMut;
    /// One pet or summon.
    Ally {
        /// Its body, with a handle from the same series as the monsters'.
        creature: Monster,
        /// Whom it is after, if they are still here.
        prey: Actor,
        /// The level of its master when it came, which its health and damage follow.
        level: u16,
        /// How long it has left, or zero if it stays.
        life_ticks: u16,
        /// For how many turns of thought it has been far from its master.
        lost_turns: u8,
        /// Not zero for a pet, which gets up again when it is beaten.
        is_pet: u8,
        /// Whom it follows.
        master: Seat,
    }
}

impl Allies {
    /// The row that a handle names, if that ally is still here.
    pub fn row_of(&self, id: MonsterId) -> Option<usize> {
        self.columns().creature.binary_search_by_key(&id, |creature| creature.id).ok()
    }

    /// Whom the ally with a handle follows.
    pub fn master_of(&self, id: MonsterId) -> Option<Seat> {
        self.row_of(id).map(|row| self.columns().master[row])
    }
}

impl State {
    /// The monster, or the body of the ally, that `who` names.
    #[inline(always)]
    pub fn creature(&self, who: Who) -> Option<Monster> {
        match who {
            Who::Monster(id) => self.monsters.row_of(id).map(|row| self.monsters.get(row)),
            Who::Ally(id) => self.allies.row_of(id).map(|row| self.allies.columns().creature[row]),
            Who::Hero(_) | Who::Nobody => None,
        }
    }

    /// Changes the monster, or the body of the ally, that `who` names.
    #[inline(always)]
    pub fn update_creature<T>(
        &mut self,
        who: Who,
        change: impl FnOnce(&mut Monster) -> T,
    ) -> Option<T> {
        match who {
            Who::Monster(id) => {
                self.monsters.row_of(id).map(|row| self.monsters.update(row, change))
            }
            Who::Ally(id) => {
                let row = self.allies.row_of(id)?;
                Some(self.allies.update(row, |ally| change(&mut ally.creature)))
            }
            Who::Hero(_) | Who::Nobody => None,
        }
    }
}
