//! What WebRTC needs from an operating system: threads, a websocket, and a port to listen on.

mod signalling;
mod site;
mod websocket;

use std::thread;

use futures::executor;

pub(super) use self::signalling::Signalling;
pub use self::signalling::own_ip;
pub(super) use self::websocket::connect;

/// matchbox panics on a malformed offer, and a thread of its own keeps that to the one connection.
pub(super) fn spawn(work: impl Future<Output = ()> + Send + 'static) {
    thread::spawn(move || executor::block_on(work));
}
