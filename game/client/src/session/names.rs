//! What each hero and each machine is called.

use bevy::platform::collections::HashMap;
use gloam_menus::{FIRST_NAME, hero_names};
use gloam_play::Pilot;
use gloam_screens::layout::short_name;
use gloam_sim::{Content, SEATS, Seat, State};
use rollback::{Machine, Notice, Status};

use super::Choices;

/// More would crowd a party's frames, and hide the fight under its labels.
const MOST_LETTERS: usize = 14;

/// A name for every seat.
pub struct Names(pub [String; SEATS]);

impl Default for Names {
    /// By number: "P2".
    fn default() -> Self {
        Self(std::array::from_fn(by_number))
    }
}

impl Names {
    /// A hero with no name goes by number. At this screen a profile's name comes first, and
    /// anywhere a companion goes by its class.
    pub fn in_match(
        status: &Status,
        state: &State,
        content: &Content,
        here: &[(usize, Seat, Pilot)],
        choices: &Choices,
    ) -> Self {
        let mut names = Self::default();
        for machine in &status.machines {
            for (seat, name) in machine.seats.iter().zip(hero_names(machine, MOST_LETTERS)) {
                name.into_iter().for_each(|name| names.0[usize::from(seat.0)] = name);
            }
        }
        let is_named_here = status.machines.iter().any(|it| it.is_local && it.is_named);
        for &(index, seat, _) in here {
            let profile = choices.sitters[index].profile.as_ref();
            if let Some(profile) = profile.filter(|it| !is_named_here || it.name != FIRST_NAME) {
                names.0[seat.index()] = short_name(&profile.name, MOST_LETTERS);
            }
        }
        for (seat, hero) in state.party().filter(|(_, hero)| hero.is_companion != 0) {
            names.0[seat.index()] = short_name(&content.class(hero.class).name, MOST_LETTERS);
        }
        names
    }

    pub fn of(&self, seat: Seat) -> &str {
        &self.0[seat.index()]
    }
}

/// What the machines that gave no name are called, in place of the netcode's `peer 3`. It outlasts
/// them, for the news of their going.
#[derive(Default)]
pub(super) struct Aliases(HashMap<String, String>);

impl Aliases {
    /// Calls each such machine what its first hero is called.
    pub fn rename(&mut self, status: &mut Status) {
        /// A machine that came and went for ever would leave one each time.
        const MOST: usize = 1_024;
        if self.0.len() > MOST {
            self.0.clear();
        }
        for machine in status.machines.iter_mut().filter(|machine| !machine.is_named) {
            let alias = alias_of(machine);
            self.0.insert(std::mem::replace(&mut machine.name, alias.clone()), alias);
        }
        status.missing.iter_mut().for_each(|name| self.swap(name));
    }

    pub fn reword(&self, mut notice: Notice) -> Notice {
        use Notice::*;
        if let Joining(name) | Joined(name) | Left(name, _) | Said { name, .. } = &mut notice {
            self.swap(name);
        }
        notice
    }

    fn swap(&self, name: &mut String) {
        self.0.get(name).into_iter().for_each(|alias| name.clone_from(alias));
    }
}

fn alias_of(machine: &Machine) -> String {
    match (hero_names(machine, MOST_LETTERS).next().flatten(), machine.seats.first()) {
        (Some(name), _) => name,
        (None, Some(seat)) => by_number(seat.0.into()),
        (None, None) if machine.is_coordinator => "Host".into(),
        (None, None) => format!("Friend {}", machine.id.0 + 1),
    }
}

fn by_number(seat: usize) -> String {
    format!("P{}", seat + 1)
}

#[cfg(test)]
mod tests {
    use gloam_play::Entrant;
    use rollback::{MemberId, Parting};

    use super::*;

    /// It has two seats.
    fn machine(id: u8, name: Option<&str>, profiles: [&str; 2]) -> Machine {
        let entrant =
            |(local, name): (u8, &str)| Entrant { local, name: name.into(), ..Default::default() };
        Machine {
            id: MemberId(id.into()),
            name: name.map_or(format!("peer {id}"), str::to_owned),
            is_named: name.is_some(),
            seats: [0, 1].map(|local| rollback::Seat(2 * id + local)).into(),
            card: Entrant::card((0..).zip(profiles).map(entrant)),
            ..Machine::default()
        }
    }

    #[test]
    fn a_friend_has_one_name_over_their_hero_in_chat_and_when_they_are_lost() {
        let machines = vec![
            machine(0, None, ["Ash", "Birch"]),
            machine(1, None, [FIRST_NAME, ""]),
            machine(2, Some("Cedar"), ["Dale", ""]),
            machine(3, Some("Elm"), [FIRST_NAME, "Fern"]),
        ];
        let (mut status, mut aliases) =
            (Status { machines, ..Status::default() }, Aliases::default());
        aliases.rename(&mut status);
        let content = gloam_content::embedded().unwrap();
        let names =
            Names::in_match(&status, &State::blank(), &content, &[], &Choices(Default::default()));
        assert_eq!(names.0, ["Ash", "Birch", "P3", "P4", "Cedar", "Cedar 2", "Elm", "Fern"]);
        assert!(status.machines.iter().map(|it| &it.name).eq(names.0.iter().step_by(2)));

        let mut later = Status { missing: vec!["peer 1".into()], ..Status::default() };
        aliases.rename(&mut later);
        let left = |name: &str| Notice::Left(name.into(), Parting::Lost);
        assert_eq!((&*later.missing[0], aliases.reword(left("peer 0"))), ("P3", left("Ash")));
    }

    #[test]
    fn before_seats_are_dealt_a_nameless_host_is_told_from_the_others() {
        let waiting = |id| Machine {
            seats: Vec::new(),
            is_coordinator: id == 0,
            ..machine(id, None, [FIRST_NAME, ""])
        };
        assert_eq!([0, 1].map(|id| alias_of(&waiting(id))), ["Host", "Friend 2"]);
    }
}
