//! Work that goes on beside the match.

use std::pin::pin;

use bevy::tasks::ConditionalSend;
use futures::channel::oneshot;
use futures::future;

use super::platform;

/// A future that runs until this is dropped.
pub(super) struct Task {
    _stop: oneshot::Sender<()>,
}

impl Task {
    pub fn spawn(work: impl Future + ConditionalSend + 'static) -> Self {
        let (stop, stopped) = oneshot::channel();
        platform::spawn(async move { _ = future::select(pin!(work), stopped).await });
        Self { _stop: stop }
    }
}
