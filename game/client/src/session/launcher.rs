//! What the menu starts a match from.

use bevy::prelude::*;
use gloam_menus::{Choices, Route, Shelf};
use gloam_play::{
    Part, Plan, PlayError, Seating,
    options::{HostArgs, JoinArgs, PlayArgs, Program},
};

use super::Session;
use crate::social::Social;

/// What holds for every match that is started from within the window.
#[derive(Resource, Default)]
pub struct Launcher {
    /// The options that `gloam` was given.
    pub args: HostArgs,
    /// Whether matches move with Bevy's clock, and not in real time.
    pub is_stepped: bool,
}

impl Launcher {
    /// Starts the match that the menu describes.
    pub fn start(
        &self,
        seats: Vec<Seating>,
        choices: &Choices,
        shelf: &Shelf,
        social: &Social,
    ) -> Result<Session, PlayError> {
        let asks_ready = choices.route != Route::Play;
        let mut plan = Plan { seats, asks_ready, ..self.plan(choices)? };
        if let Part::Local(options) | Part::Host { options, .. } = &mut plan.part {
            *options = choices.options(shelf, options, self.args.game.floor.unwrap_or(0));
        }
        Ok(self.run(social.equip(plan))?.returning_to_menu())
    }

    /// Starts any match.
    pub fn run(&self, plan: Plan) -> Result<Session, PlayError> {
        // The window lets it go once the floor is drawn.
        let plan = Plan { starts_paused: matches!(plan.part, Part::Local(_)), ..plan };
        if self.is_stepped { Session::stepped(plan, None) } else { Session::start(plan) }
    }

    fn plan(&self, choices: &Choices) -> Result<Plan, PlayError> {
        let mut args = HostArgs { saved: default(), ..self.args.clone() };
        // The menu's seats may hold the same profiles.
        args.machine.seats.profile.clear();
        let HostArgs { game, saved, machine, ice, net, .. } = args.clone();
        match choices.route {
            Route::Play => PlayArgs { game, saved, machine }.plan(Program::Window),
            Route::Join | Route::Invitation => {
                let address = choices.address.trim().parse().map_err(PlayError)?;
                JoinArgs { address, machine, ice, net }.plan(Program::Window)
            }
            Route::Host => {
                let mut plan = args.plan(Program::Window)?;
                if let Part::Host { wait_for, .. } = &mut plan.part {
                    // Unless told how many to expect, the lobby stays open until the menu ends it.
                    *wait_for = args.room.wait_for;
                }
                Ok(plan)
            }
        }
    }
}
