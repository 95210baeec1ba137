//! What the window draws.

use std::sync::Arc;

use gloam_sim::{Seat, Setup, State};
use rollback::Frame;
use rollback::limits::LOCAL_SEATS;

/// The last two states, to draw between.
#[derive(Clone)]
pub struct View {
    /// What the match is played with.
    pub setup: Arc<Setup>,
    /// The state that was shown before `current`. After a rollback it is still the one that was
    /// shown, so that nothing jumps.
    pub previous: Arc<State>,
    /// The latest state, which may be a prediction.
    pub current: Arc<State>,
    /// How far from `previous` to `current` the present moment is, from 0 to 1.
    pub blend: f32,
    /// The frame of `current`.
    pub frame: Frame,
    /// The seat that each local player holds, or is about to.
    pub seats: [Option<Seat>; LOCAL_SEATS],
}

/// Copies of the state, each used again once the window has let go of it.
#[derive(Default)]
pub(crate) struct StatePool(Vec<Arc<State>>);

impl StatePool {
    /// A shared copy of a saved state.
    pub fn share(&mut self, saved: &[u8]) -> Arc<State> {
        let free = self.0.iter_mut().position(|state| Arc::get_mut(state).is_some());
        let mut state =
            free.map_or_else(|| State::blank().into(), |index| self.0.swap_remove(index));
        let unshared = Arc::get_mut(&mut state).expect("nobody else holds a free or new state");
        unshared.load(saved).expect("the rules can load what they have saved");
        self.0.push(state.clone());
        state
    }
}
