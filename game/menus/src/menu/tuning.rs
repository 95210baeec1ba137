//! Changes the machine's settings, and each player's.

use gloam_art::Effect;
use gloam_play::PlayError;
use gloam_settings::{Action, Family, Group, Player, Settings, Switch, Table};

use super::Errand;
use crate::Request;
use crate::order::Knob;

impl Errand<'_> {
    pub fn step(&mut self, place: usize, knob: Knob, step: isize) -> Result<(), PlayError> {
        fn change<Of: Table>(id: &str, step: isize) -> impl FnOnce(&mut Of) {
            move |table| Of::row(id).into_iter().for_each(|row| row.step(table, step as i32))
        }
        match knob {
            Knob::Machine(id) => self.configure(change(id, step)),
            Knob::Player(id) => self.personalise(place, change(id, step))?,
            _ => {}
        }
        Ok(())
    }

    /// It ticks only as the value moves, since the mouse comes here with its every move.
    pub fn slide(&mut self, place: usize, knob: Knob, share: f32) -> Result<(), PlayError> {
        fn change<Of: Table>(id: &str, share: f32, has_moved: &mut bool) -> impl FnOnce(&mut Of) {
            move |table| {
                let Some(row) = Of::row(id) else { return };
                let before = row.get(table);
                row.slide(table, share);
                *has_moved = row.get(table) != before;
            }
        }
        let mut has_moved = false;
        match knob {
            Knob::Machine(id) => self.configure(change(id, share, &mut has_moved)),
            Knob::Player(id) => self.personalise(place, change(id, share, &mut has_moved))?,
            _ => {}
        }
        if has_moved {
            self.chime(Effect::UiTick);
        }
        Ok(())
    }

    pub fn reset(&mut self, place: usize, group: Group) -> Result<(), PlayError> {
        if Group::PLAYER.contains(&group) {
            return self.personalise(place, |player| player.reset_group(group));
        }
        self.configure(|settings| settings.reset_group(group));
        Ok(())
    }

    pub fn bind(&mut self, place: usize, action: Action, switch: Switch) -> Result<(), PlayError> {
        if switch.is_reserved() {
            let name = switch.name(Family::default());
            return Err(PlayError(format!("the game keeps {name} for itself")));
        }
        self.personalise(place, |player| _ = player.bindings.bind(action, switch))
    }

    pub fn configure(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.facts.settings.clone();
        change(&mut settings);
        if settings != *self.facts.settings {
            self.ask(Request::Configure(settings.into()));
        }
    }

    /// A profile keeps its player's settings, and the machine keeps a guest's.
    fn personalise(
        &mut self,
        place: usize,
        change: impl FnOnce(&mut Player),
    ) -> Result<(), PlayError> {
        let mut player = self.party.choices.player(place, self.facts.settings);
        change(&mut player);
        if self.party.choices.sitters[place].profile.is_some() {
            return self.party.choices.store(place, &player, self.party.shelf);
        }
        self.configure(|settings| settings.places[place] = player);
        Ok(())
    }
}
