//! What the menu starts a match from.

use bevy::prelude::*;
use gloam_play::{
    Part, Plan, PlayError,
    options::{HostArgs, JoinArgs, MatchArgs, PlayArgs, Program},
};
use gloam_sim::{ClassKind, Layout};

use super::Session;
use crate::social::Social;

/// The ways into a match.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Route {
    Play,
    Host,
    Join,
    /// Joining a Steam lobby whose address nobody typed.
    Invitation,
}

/// What has been picked in the menu.
#[derive(Resource)]
pub struct Choices {
    /// One for each player at this screen.
    pub classes: Vec<ClassKind>,
    /// With none, each floor has its own.
    pub layout: Option<Layout>,
    pub address: String,
}

/// What holds for every match that is started from within the window.
#[derive(Resource, Default)]
pub struct Settings {
    /// The options that `gloam` was given.
    pub args: HostArgs,
    /// Whether matches move with Bevy's clock, and not in real time.
    pub is_stepped: bool,
}

impl Settings {
    /// Starts the match that the menu describes.
    pub fn start(
        &self,
        route: Route,
        choices: &Choices,
        social: &Social,
    ) -> Result<Session, PlayError> {
        let plan = Plan { classes: choices.classes.clone(), ..self.plan(route, choices)? };
        Ok(self.run(social.equip(plan))?.returning_to(route))
    }

    /// Starts any match.
    pub fn run(&self, plan: Plan) -> Result<Session, PlayError> {
        if self.is_stepped { Session::stepped(plan, None) } else { Session::start(plan) }
    }

    fn plan(&self, route: Route, choices: &Choices) -> Result<Plan, PlayError> {
        let game = MatchArgs { layout: choices.layout, ..self.args.game.clone() };
        let HostArgs { machine, room, ice, net, .. } = self.args.clone();
        match route {
            Route::Play => PlayArgs { game, machine }.plan(Program::Window),
            Route::Join | Route::Invitation => {
                let address = choices.address.trim().parse().map_err(PlayError)?;
                JoinArgs { address, machine, ice, net }.plan(Program::Window)
            }
            Route::Host => {
                let mut plan = HostArgs { game, ..self.args.clone() }.plan(Program::Window)?;
                if let Part::Host { wait_for, .. } = &mut plan.part {
                    // Unless told how many to expect, the lobby stays open until Start.
                    *wait_for = room.wait_for;
                }
                Ok(plan)
            }
        }
    }
}
