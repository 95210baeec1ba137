//! What a program asks of its running match.

use super::ending::Ending;
use super::{Match, Net};
use crate::limits::{ARRIVAL_BYTES, CARD_BYTES, LOCAL_SEATS};
use crate::protocol::{Party, Wish};
use crate::raw::encode;
use crate::{Game, MemberId, Parting};

impl<G: Game> Match<G> {
    /// Sets this machine's wish to pause. The match stands still while every machine with seats
    /// wishes it, and seats change hands only once it goes on. Keep updating it.
    pub fn pause(&mut self, wants_pause: bool) {
        self.world.resource_mut::<Net>().take_stance(|stance| stance.wants_pause = wants_pause);
    }

    /// Says whether this machine counts toward those that a lobby waits for. At first it does.
    pub fn ready(&mut self, is_ready: bool) {
        self.world.resource_mut::<Net>().take_stance(|stance| stance.is_ready = is_ready);
    }

    /// Sets the [card](super::Machine::card) that everyone sees. It is no part of the state.
    pub fn show(&mut self, card: Vec<u8>) -> Result<(), String> {
        if card.len() > CARD_BYTES {
            return Err(format!("a machine's card is at most {CARD_BYTES} bytes"));
        }
        self.world.resource_mut::<Net>().take_stance(|stance| stance.show(card));
        Ok(())
    }

    /// As coordinator, ends the lobby with whoever is there, ready or not.
    pub fn begin(&mut self) {
        self.with_party(Party::begin);
    }

    /// As coordinator, lets in only machines that have been in the match, or anyone again.
    pub fn lock(&mut self, locked: bool) {
        self.with_party(|party| party.lock(locked));
    }

    /// As coordinator, removes a machine for the rest of the match.
    pub fn remove(&mut self, member: MemberId) {
        self.world.resource_mut::<Net>().remove(member);
    }

    /// Asks for a seat for a local player, or with `None` gives theirs up.
    pub fn seat(&mut self, local: usize, arrival: Option<&G::Arrival>) -> Result<(), String> {
        let arrival = arrival.map(encode_arrival::<G>).transpose()?;
        if local >= LOCAL_SEATS {
            return Err(too_many_seats());
        }
        self.world.resource_mut::<Net>().wish(local, arrival);
        Ok(())
    }

    /// Sends everyone a [`Notice::Said`](crate::Notice::Said). It is no part of the state.
    pub fn say(&mut self, saying: Vec<u8>) {
        self.world.resource_mut::<Net>().say(saying);
    }

    /// Lets a match that [holds on](super::Options::holds_on) end at its last frame.
    pub fn finish(&mut self) {
        self.world.resource_mut::<Ending>().may_finish = true;
    }

    /// Says goodbye. Go on updating until the match has ended, which takes a moment.
    pub fn leave(&mut self) {
        self.world.resource_mut::<Ending>().parting.get_or_insert(Parting::Quit);
    }

    /// For a machine that is about to be suspended. It says goodbye at once, so that nobody waits
    /// for it, and stays out until it [steps in](Self::step_in). A machine that is alone in its match
    /// has nobody to leave that to: it stays, and this returns false.
    pub fn step_out(&mut self) -> bool {
        self.world.resource_mut::<Net>().step_out();
        self.is_away()
    }

    /// Joins again after [stepping out](Self::step_out), for the same seats.
    pub fn step_in(&mut self) {
        self.world.resource_mut::<Net>().is_away = false;
    }

    /// Whether it has stepped out.
    pub fn is_away(&self) -> bool {
        self.world.resource::<Net>().is_away
    }

    fn with_party(&mut self, act: impl FnOnce(&mut Party)) {
        self.world.resource_mut::<Net>().party.as_mut().map(act);
    }
}

pub fn wish<G: Game>(seats: &[G::Arrival]) -> Result<Wish, String> {
    let mut wish = Wish::default();
    for (local, arrival) in seats.iter().enumerate() {
        *wish.get_mut(local).ok_or_else(too_many_seats)? = Some(encode_arrival::<G>(arrival)?);
    }
    Ok(wish)
}

fn encode_arrival<G: Game>(arrival: &G::Arrival) -> Result<Vec<u8>, String> {
    let bytes = Some(encode(arrival)).filter(|bytes| bytes.len() <= ARRIVAL_BYTES);
    bytes.ok_or_else(|| format!("what a player brings to a seat is at most {ARRIVAL_BYTES} bytes"))
}

fn too_many_seats() -> String {
    format!("one machine has at most {LOCAL_SEATS} seats")
}
