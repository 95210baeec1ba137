//! What the harness needs to know in order to make matches of a game.

use rollback::{Config, Driver, Game, Identity, Role};

/// A game under test, with a way to play it.
pub trait Subject: Send + Sync + 'static {
    /// The game.
    type Game: Game;

    /// What a machine brings by itself. Machines count from 0.
    fn context(&self, machine: usize) -> <Self::Game as Game>::Context;

    /// The match that a seed picks.
    fn setup(&self, seed: u64) -> <Self::Game as Game>::Setup;

    /// What a player brings to their seat. Players count from 0, across machines.
    fn arrival(&self, seed: u64, player: usize) -> <Self::Game as Game>::Arrival;

    /// Bots for one machine's seats. They must repeat exactly for a seed.
    fn driver(&self, seed: u64) -> Box<dyn Driver<Self::Game>>;

    /// A machine that repeats exactly, whose players have the numbers in `players`.
    fn config(
        &self,
        seed: u64,
        machine: usize,
        players: std::ops::Range<usize>,
        role: Role<Self::Game>,
    ) -> Config<Self::Game> {
        Config {
            identity: Identity::simulated(machine as u64),
            seats: players.map(|player| self.arrival(seed, player)).collect(),
            seed: seed.wrapping_mul(64).wrapping_add(machine as u64),
            ..Config::new(self.context(machine), role, self.driver(seed))
        }
    }
}
