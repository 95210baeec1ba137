//! What machines show each other of themselves, and when a lobby is over.

use std::time::Duration;

use super::{Link, Party};
use crate::protocol::roster::{Applicant, Member, MemberId, Refusal};
use crate::protocol::wire::Note;

/// How long a full lobby waits for every pair to connect directly.
const MESHING: Duration = Duration::from_secs(3);

/// What this machine's players have chosen. It outlasts a lost connection.
#[derive(Clone, Default)]
pub struct Stance {
    pub wants_pause: bool,
    pub is_ready: bool,
    card: Vec<u8>,
    /// Counts the card's changes.
    edition: u32,
}

impl Stance {
    pub fn show(&mut self, card: Vec<u8>) {
        if card != self.card {
            (self.card, self.edition) = (card, self.edition.wrapping_add(1));
        }
    }
}

impl Party {
    /// Ends the lobby with whoever is there.
    pub fn begin(&mut self) {
        self.orders.begin = self.is_coordinator();
    }

    /// The card that a member last showed.
    pub fn card_of(&self, member: MemberId) -> &[u8] {
        self.links.get(&member).map_or(&self.stance.card, |link| &link.card)
    }

    /// Whether a member would have the match begin.
    pub fn is_ready(&self, member: MemberId) -> bool {
        let says_so = |link: &Link| link.has_spoken() && !link.says.is_unready;
        self.roster().has_begun() || self.links.get(&member).map_or(self.stance.is_ready, says_so)
    }

    /// How many seats a member waits for, or asked for on joining if it has played since.
    pub fn seats_wanted(&self, member: &Member) -> u8 {
        let latest = match self.links.get(&member.id) {
            Some(link) => link.says.seats_wanted,
            None => Some(self.seats_wished()),
        };
        latest.filter(|_| !member.plays).unwrap_or(member.applicant.seats_wanted)
    }

    /// How many seats this machine wants now.
    pub fn seats_wished(&self) -> u8 {
        self.wish.wish.iter().flatten().count() as u8
    }

    /// Why a machine may not join. Seats that others wait for are taken.
    pub fn refusal(&self, applicant: &Applicant) -> Option<Refusal> {
        let waiting = self.roster().members.iter().filter(|member| !member.plays);
        let promised = waiting.map(|member| usize::from(self.seats_wanted(member))).sum();
        self.roster().refusal(applicant, promised)
    }

    /// Whether the lobby is over. Joiners get a moment to connect to each other and to share
    /// their wishes first, so that the match opens with everyone and with no stall.
    pub(super) fn may_begin(&mut self, now: Duration) -> bool {
        let everyone = self.open_links().map(|(id, _)| id).chain([self.me]);
        let ready = everyone.filter(|&id| self.is_ready(id)).count();
        let is_full = self.orders.begin || ready >= self.roster().wait_for.into();
        self.full_since = is_full.then(|| self.full_since.unwrap_or(now));
        let is_meshed = self.open_links().all(|(_, link)| link.says.deaf_to.is_empty());
        let is_settled = is_meshed && self.are_wishes_shared();
        self.full_since.is_some_and(|since| is_settled || now - since > MESHING)
    }

    /// Says how this machine differs from one that is ready, with the seats that it applied for.
    pub(super) fn lobby_notes(&self) -> impl Iterator<Item = Note> {
        let seats = self.roster().member(self.me).and_then(|me| {
            Some(self.seats_wanted(me)).filter(|&seats| seats != me.applicant.seats_wanted)
        });
        let unready = (!self.is_ready(self.me)).then_some(Note::Unready);
        unready.into_iter().chain(seats.map(Note::SeatsWanted))
    }

    /// This machine's card until a member has it, and a receipt for as long as it shows its own.
    pub(super) fn card_notes(&self, link: &Link) -> impl Iterator<Item = Note> {
        let Stance { card, edition, .. } = &self.stance;
        let is_lacking = link.has_spoken() && link.has_card != *edition;
        let card = is_lacking.then(|| Note::Card(*edition, card.clone()));
        card.into_iter().chain(link.says.card.map(Note::HasCard))
    }
}
