//! Work that goes on beside the match.

use std::pin::pin;
use std::thread;

use futures::channel::oneshot;
use futures::{executor, future};

/// A future that runs on a thread of its own until this is dropped. matchbox panics on a malformed
/// offer, and the thread keeps that to the one connection.
pub(super) struct Task {
    _stop: oneshot::Sender<()>,
}

impl Task {
    pub fn spawn(work: impl Future + Send + 'static) -> Self {
        let (stop, stopped) = oneshot::channel();
        thread::spawn(move || _ = executor::block_on(future::select(pin!(work), stopped)));
        Self { _stop: stop }
    }
}
