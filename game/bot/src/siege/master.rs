//! A Master for a seat. It gives the orders of the built-in one, as commands.

use gloam_sim::{Angle, Command, Input, master_order, master_pace_ticks};

use crate::hands::Orders;
use crate::scene::Scene;

#[derive(Default)]
pub(crate) struct Master {
    pub orders: Orders,
    /// How long until it may give another.
    rest_ticks: u16,
}

impl Master {
    pub const WORDS: &str = "Directing the horde";

    pub fn input(&mut self, scene: &Scene) -> Input {
        let Scene { setup, state, level, .. } = *scene;
        self.orders.follow_up(scene.hero);
        self.rest_ticks = self.rest_ticks.saturating_sub(1);
        if self.rest_ticks == 0 && state.siege.ending().is_none() {
            self.orders.give(|| {
                self.rest_ticks = master_pace_ticks(setup, setup.options.master_skill);
                master_order(setup, state, level, setup.options.master_skill).map(Command::Master)
            });
        }
        self.orders.carried_by(Input::aiming(Angle::default(), 0))
    }
}
