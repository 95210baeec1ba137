//! Carries out what is chosen within a match.

use gloam_play::{PlayError, Seating};

use super::Errand;
use crate::order::MatchOrder;
use crate::{Request, missing_class};

impl Errand<'_> {
    pub fn pause(&mut self, order: MatchOrder, place: usize) -> Result<(), PlayError> {
        let (content, sitter) = (self.facts.content, &self.party.choices.sitters[place]);
        let request = match order {
            MatchOrder::Pause(wish) => Some(Request::Pause(wish)),
            MatchOrder::Leave => Some(Request::Leave),
            MatchOrder::Resume => None,
            MatchOrder::Enter => {
                Some(Request::Seat(place, Some(sitter.seating(self.party.shelf, content, &[])?)))
            }
            MatchOrder::Preside => {
                Some(Request::Seat(place, Some(Seating::master(sitter.class(content)))))
            }
            MatchOrder::AddCompanion(free) => {
                let heroes = self.facts.in_match.iter().flat_map(|it| it.state.party());
                let party: Vec<_> = heroes.map(|(_, hero)| hero.class).collect();
                Some(Request::Seat(free, Some(Seating::companion(missing_class(&party, content)))))
            }
            MatchOrder::GiveUpSeat(place) => Some(Request::Seat(place, None)),
            MatchOrder::Hand(pilot) => Some(Request::Pilot(place, pilot)),
            MatchOrder::ChangeView => Some(Request::ChangeView),
            MatchOrder::SwitchTeam => Some(Request::SwitchTeam),
            MatchOrder::Say => {
                let words = self.menu.top().typed();
                (!words.trim().is_empty()).then_some(Request::Say(words))
            }
        };
        self.requests.extend(request);
        // Talking ends no pause, and asking for one outlasts the menu until it is agreed.
        let holds_pause = self.menu.is_pause() && self.facts.status.is_some_and(|it| it.is_paused);
        match order {
            MatchOrder::Pause(_) | MatchOrder::Leave => {}
            MatchOrder::Say if holds_pause => self.menu.stack.truncate(1),
            _ if holds_pause => self.requests.extend([Request::Pause(false), Request::Close]),
            _ => self.ask(Request::Close),
        }
        Ok(())
    }
}
