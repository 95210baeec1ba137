//! This machine's players: asking for their seats, changing their heroes, and their card.

use gloam_sim::{Character, Life};

use super::Runner;
use crate::saves::random_id;
use crate::{Arrival, Entrant, Pilot, PlayError, Seating};

/// What one local player has asked for.
#[derive(Default)]
pub(super) struct Place {
    entrant: Option<Entrant>,
    /// A request that has not been granted yet.
    asked: Option<(Seating, Arrival)>,
    /// The hero that they are changing to, once the one that they have is saved.
    changing: Option<Seating>,
    is_ready: bool,
}

impl Runner {
    /// Asks for a seat for a local player, or with `None` gives theirs up. One who has a seat
    /// changes hero.
    pub fn seat(&mut self, local: usize, seating: Option<Seating>) {
        let has_seat = self.has_seat(local);
        let Some(place) = self.places.get_mut(local) else { return };
        place.is_ready &= seating.is_some();
        place.changing = seating.clone().filter(|_| has_seat);
        let request = seating.filter(|_| !has_seat).map(|it| Ok((it.arrival()?, it)));
        self.ask_for_seat(local, request.transpose());
    }

    /// Marks a local player as ready for the match to begin, or as not.
    pub fn ready(&mut self, local: usize, is_ready: bool) {
        self.places.get_mut(local).into_iter().for_each(|place| place.is_ready = is_ready);
        self.show_card();
    }

    /// Seats each new hero whose player has got up and been saved.
    pub(super) fn change_heroes(&mut self) {
        for local in 0..self.places.len() {
            let is_free = !self.has_seat(local) && self.keeper.has_let_go(local);
            let Some(seating) = self.places[local].changing.take_if(|_| is_free) else { continue };
            let arrival = seating.arrival().map(|arrival| match arrival {
                // A guest who came back as themselves would be given their old hero.
                Arrival::Guest(class) => Arrival::kept(
                    Life { hero: random_id(), sitting: 0 },
                    &Character::newcomer(class, Default::default()),
                ),
                other => other,
            });
            self.ask_for_seat(local, arrival.map(|arrival| Some((arrival, seating))));
        }
    }

    /// Changes the hero of anyone who chose again just as their earlier choice was seated.
    pub(super) fn check_grants(&mut self) {
        for local in 0..self.places.len() {
            let has_seat = self.has_seat(local);
            if let Some((seating, arrival)) = self.places[local].asked.take_if(|_| has_seat)
                && self.game.arrival(local).is_some_and(|granted| granted != arrival)
            {
                self.seat(local, Some(seating));
            }
        }
    }

    /// Asks for a seat with what a player brings to it, or gives it up, or says why not.
    pub(super) fn try_asking(
        &mut self,
        local: usize,
        request: Option<(Arrival, Seating)>,
    ) -> Result<(), PlayError> {
        let (arrival, seating) = request.unzip();
        self.game.seat(local, arrival.as_ref()).map_err(PlayError)?;
        self.claimants.0[local] = seating.as_ref().is_some_and(|it| it.is_master);
        let claim = seating.as_ref().and_then(|it| it.claim.clone());
        self.keeper.seat(local, claim, self.game.activity());
        let asked = seating.zip(arrival);
        self.places[local].entrant = asked.as_ref().and_then(|it| self.entrant(local, it));
        self.places[local].asked = asked;
        self.show_card();
        Ok(())
    }

    /// Tells everyone who plays here. Bots are always ready, and a machine that has only bots, or
    /// nobody, goes by the first player's mark.
    pub(super) fn show_card(&mut self) {
        let entrants = self.places.iter().filter_map(|place| {
            let entrant = place.entrant.clone()?;
            let is_ready = place.is_ready || entrant.is_bot || !self.asks_ready;
            Some(Entrant { is_ready, ..entrant })
        });
        let people = entrants.clone().filter(|it| !it.is_bot).map(|it| it.is_ready);
        let unattended = self.places[0].is_ready || !self.asks_ready;
        self.game.ready(people.reduce(|all, it| all && it).unwrap_or(unattended));
        self.game.show(Entrant::card(entrants)).expect("four tidied entrants fit on a card");
    }

    fn ask_for_seat(
        &mut self,
        local: usize,
        request: Result<Option<(Arrival, Seating)>, PlayError>,
    ) {
        if let Err(cause) = request.and_then(|request| self.try_asking(local, request)) {
            self.keeper.complain(&cause);
        }
    }

    fn has_seat(&self, local: usize) -> bool {
        self.game.seats().get(local).is_some_and(Option::is_some)
    }

    fn entrant(&self, local: usize, (seating, arrival): &(Seating, Arrival)) -> Option<Entrant> {
        let member = arrival.member(&self.content)?;
        let profile = self.saves.as_ref().zip(seating.profile()).map(|(it, id)| it.profile(id));
        Some(Entrant {
            local: local as u8,
            name: profile.and_then(Result::ok).map(|it| it.name).unwrap_or_default(),
            class: member.class,
            level: member.level,
            is_bot: self.controls.pilots()[local] != Pilot::Person,
            is_master: seating.is_master,
            is_ready: false,
        })
    }
}
