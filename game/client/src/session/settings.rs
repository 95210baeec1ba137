//! What the menu starts a match from.

use bevy::prelude::*;
use gloam_play::{
    Part, Plan, PlayError,
    options::{HostArgs, JoinArgs, PlayArgs, Program},
};
use gloam_sim::Mode;

use super::{Choices, Session, Shelf};
use crate::social::Social;

/// The ways into a match.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Route {
    #[default]
    Play,
    Host,
    Join,
    /// Joining a Steam lobby whose address nobody typed.
    Invitation,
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
        shelf: &Shelf,
        social: &Social,
    ) -> Result<Session, PlayError> {
        let mut plan = self.plan(route, choices)?;
        // Those of the command line may hold the same profiles.
        plan.seats.clear();
        plan.seats = choices.seats(shelf, &plan.content)?;
        if let Part::Local(options) | Part::Host { options, .. } = &mut plan.part {
            match choices.saved_run(shelf) {
                Some(place) => options.clone_from(&shelf.runs[place].options),
                None => {
                    *options = choices.contest.options(options);
                    if options.mode == Mode::Descent {
                        (options.first_floor, options.tier, options.layout) =
                            (self.args.game.floor.unwrap_or(0), choices.tier, choices.layout);
                    }
                }
            }
        }
        Ok(self.run(social.equip(plan))?.returning_to(route))
    }

    /// Starts any match.
    pub fn run(&self, plan: Plan) -> Result<Session, PlayError> {
        if self.is_stepped { Session::stepped(plan, None) } else { Session::start(plan) }
    }

    fn plan(&self, route: Route, choices: &Choices) -> Result<Plan, PlayError> {
        let HostArgs { game, machine, room, ice, net, .. } = self.args.clone();
        match route {
            Route::Play => PlayArgs { game, saved: default(), machine }.plan(Program::Window),
            Route::Join | Route::Invitation => {
                let address = choices.address.trim().parse().map_err(PlayError)?;
                JoinArgs { address, machine, ice, net }.plan(Program::Window)
            }
            Route::Host => {
                let mut plan = HostArgs { game, saved: default(), ..self.args.clone() }
                    .plan(Program::Window)?;
                if let Part::Host { wait_for, .. } = &mut plan.part {
                    // Unless told how many to expect, the lobby stays open until Start.
                    *wait_for = room.wait_for;
                }
                Ok(plan)
            }
        }
    }
}
