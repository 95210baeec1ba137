//! What the menu starts a match from.

use bevy::prelude::*;
use gloam_play::{
    Part, Plan, PlayError,
    options::{HostArgs, JoinArgs, PlayArgs, Program},
};
use gloam_sim::ClassKind;

use super::Session;

/// The three ways into a match.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Route {
    Play,
    Host,
    Join,
}

/// What has been picked in the menu.
#[derive(Resource)]
pub struct Choices {
    /// One for each player at this screen.
    pub classes: Vec<ClassKind>,
    pub address: String,
}

/// The options that `gloam` was given with no command. They hold for every match from the menu.
#[derive(Resource, Default)]
pub struct Settings(pub HostArgs);

impl Settings {
    /// Starts the match that the menu describes.
    pub fn start(&self, route: Route, choices: &Choices) -> Result<Session, PlayError> {
        let plan =
            Plan { classes: choices.classes.clone(), ..self.plan(route, choices.address.trim())? };
        Ok(Session::start(plan)?.returning_to(route))
    }

    fn plan(&self, route: Route, address: &str) -> Result<Plan, PlayError> {
        let HostArgs { game, machine, room, ice, net } = self.0.clone();
        match route {
            Route::Play => PlayArgs { game, machine }.plan(Program::Window),
            Route::Join => {
                let address = address.parse().map_err(PlayError)?;
                JoinArgs { address, machine, ice, net }.plan(Program::Window)
            }
            Route::Host => {
                let mut plan = self.0.plan(Program::Window)?;
                if let Part::Host { wait_for, .. } = &mut plan.part {
                    // Unless told how many to expect, the lobby stays open until Start.
                    *wait_for = room.wait_for;
                }
                Ok(plan)
            }
        }
    }
}
