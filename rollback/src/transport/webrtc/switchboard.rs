//! Every call that a machine has, whichever room it was made in.

use std::time::Duration;

use matchbox_socket::{PeerId, RtcIceServerConfig};

use super::call::Call;
use crate::limits::CONNECTIONS;
use crate::transport::{Connection, Incoming};

/// How long a call that no room has a use for stays open after its last packet. Calls outlive
/// their signalling server, and must then sit out an outage, because nothing can replace them.
const IDLE: Duration = Duration::from_secs(30);

pub(super) struct Switchboard {
    ice: RtcIceServerConfig,
    calls: Vec<Call>,
    started: u64,
}

impl Switchboard {
    pub fn new(ice: RtcIceServerConfig) -> Self {
        Self { ice, calls: Vec::new(), started: 0 }
    }

    /// A new call, if there is space for it.
    pub fn start(&mut self, now: Duration, peer: PeerId) -> Option<&mut Call> {
        self.started += 1;
        let has_space = self.calls.len() < CONNECTIONS;
        has_space
            .then(|| self.calls.push_mut(Call::new(now, Connection(self.started), peer, &self.ice)))
    }

    /// A call that has not ended.
    pub fn get(&mut self, connection: Connection) -> Option<&mut Call> {
        self.calls.iter_mut().find(|call| call.connection == connection)
    }

    pub fn has_turn_server(&self) -> bool {
        self.ice.username.is_some()
    }

    /// Collects what has happened, and drops the calls that have ended or are of no more use.
    pub fn poll(
        &mut self,
        now: Duration,
        is_wanted: impl Fn(Connection) -> bool,
        inbox: &mut Vec<Incoming>,
    ) {
        self.calls.retain_mut(|call| {
            let goes_on = call.poll(now, inbox)
                && ((call.is_open() && call.silence(now) < IDLE) || is_wanted(call.connection));
            if !goes_on && call.is_open() {
                inbox.push(Incoming::Disconnected(call.connection));
            }
            goes_on
        });
    }
}
