//! One WebRTC connection, as a `matchbox_socket` of its own.
//!
//! A socket never frees a handshake that failed, and never makes a second one with the same peer.
//! With one for each attempt, dropping it does the first and a new one does the second.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use futures::StreamExt;
use futures::channel::mpsc::{self, Receiver, Sender};
use matchbox_socket::async_trait::async_trait;
use matchbox_socket::{
    PeerEvent, PeerId, PeerRequest, PeerSignal, PeerState, RtcIceServerConfig, SignalingError,
    Signaller, SignallerBuilder, WebRtcSocket,
};

use super::task::Task;
use crate::transport::{Channel, Connection, Incoming};

/// The channels in the order in which they are added to the socket.
const CHANNELS: [Channel; 2] = [Channel::Datagram, Channel::Reliable];
/// How long a handshake may take.
const HANDSHAKE: Duration = Duration::from_secs(10);
/// How many signals are taken from the other side: its description, and its candidates.
const SIGNALS: usize = 128;
/// A call has stalled when this many packets have gone unanswered, for this long.
const STALL: (u32, Duration) = (64, Duration::from_secs(5));

pub(super) struct Call {
    pub connection: Connection,
    peer: PeerId,
    socket: WebRtcSocket,
    is_open: bool,
    /// When it was started, was opened, or last had a packet.
    heard: Duration,
    unanswered: u32,
    signals_taken: usize,
    events: Sender<PeerEvent>,
    requests: Receiver<PeerRequest>,
    _task: Task,
}

impl Call {
    /// A call that waits to [`offer`](Self::offer), or to [`hear`](Self::hear) an offer.
    pub fn new(
        now: Duration,
        connection: Connection,
        peer: PeerId,
        ice: &RtcIceServerConfig,
    ) -> Self {
        let (events, incoming) = mpsc::channel(SIGNALS);
        let (outgoing, requests) = mpsc::channel(SIGNALS);
        let wires = Mutex::new(Some(Wires { incoming, outgoing }));
        let (socket, messages) = WebRtcSocket::builder("")
            .signaller_builder(Arc::new(Plug(wires)))
            .signaling_keep_alive_interval(None)
            .ice_server(ice.clone())
            .add_unreliable_channel()
            .add_reliable_channel()
            .build();
        Self {
            connection,
            peer,
            socket,
            is_open: false,
            heard: now,
            unanswered: 0,
            signals_taken: 0,
            events,
            requests,
            _task: Task::spawn(messages),
        }
    }

    /// Starts the handshake from this side.
    pub fn offer(&mut self) {
        _ = self.events.try_send(PeerEvent::NewPeer(self.peer));
    }

    /// Takes a step of the handshake from the other side.
    pub fn hear(&mut self, data: PeerSignal) {
        if self.signals_taken < SIGNALS {
            self.signals_taken += 1;
            _ = self.events.try_send(PeerEvent::Signal { sender: self.peer, data });
        }
    }

    /// The next step of the handshake for the other side.
    pub fn signal(&mut self) -> Option<PeerSignal> {
        match self.requests.try_recv().ok()? {
            PeerRequest::Signal { data, .. } => Some(data),
            PeerRequest::KeepAlive => None,
        }
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn silence(&self, now: Duration) -> Duration {
        now - self.heard
    }

    /// Whether a fresh connection is worth trying. WebRTC takes half a minute to give up on one.
    pub fn has_stalled(&self, now: Duration) -> bool {
        self.unanswered >= STALL.0 && self.silence(now) >= STALL.1
    }

    pub fn send(&mut self, channel: Channel, packet: &[u8]) {
        self.unanswered = self.unanswered.saturating_add(1);
        if let Ok(channel) = self.socket.get_channel_mut(usize::from(channel == CHANNELS[1])) {
            // A closed socket is noticed by the next poll.
            _ = channel.try_send(packet.to_vec().into(), self.peer);
        }
    }

    /// Collects what has happened, and says whether the call goes on.
    pub fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) -> bool {
        let Ok(changes) = self.socket.try_update_peers() else { return false };
        let became = |state| changes.contains(&(self.peer, state));
        let has_ended = became(PeerState::Disconnected);
        if became(PeerState::Connected) {
            (self.is_open, self.heard) = (true, now);
            inbox.push(Incoming::Connected(self.connection));
        }
        // Packets can come just before that, but the socket would drop any answer to them.
        if !self.is_open {
            return self.silence(now) < HANDSHAKE;
        }
        for index in 0..CHANNELS.len() {
            let channel = self.socket.get_channel_mut(index);
            for (_, packet) in channel.map(|channel| channel.receive()).unwrap_or_default() {
                (self.heard, self.unanswered) = (now, 0);
                inbox.push(Incoming::Packet(self.connection, packet.to_vec()));
            }
        }
        !has_ended
    }
}

/// Stands where the socket expects its signalling server.
#[derive(Debug)]
struct Wires {
    incoming: Receiver<PeerEvent>,
    outgoing: Sender<PeerRequest>,
}

#[cfg_attr(target_family = "wasm", async_trait(?Send))]
#[cfg_attr(not(target_family = "wasm"), async_trait)]
impl Signaller for Wires {
    async fn send(&mut self, request: PeerRequest) -> Result<(), SignalingError> {
        _ = self.outgoing.try_send(request);
        Ok(())
    }

    async fn next_message(&mut self) -> Result<PeerEvent, SignalingError> {
        self.incoming.next().await.ok_or(SignalingError::StreamExhausted)
    }
}

/// Hands the wires to the socket, which asks once.
#[derive(Debug)]
struct Plug(Mutex<Option<Wires>>);

#[cfg_attr(target_family = "wasm", async_trait(?Send))]
#[cfg_attr(not(target_family = "wasm"), async_trait)]
impl SignallerBuilder for Plug {
    async fn new_signaller(
        &self,
        _attempts: Option<u16>,
        _url: String,
    ) -> Result<Box<dyn Signaller>, SignalingError> {
        let wires = self.0.lock().ok().and_then(|mut wires| wires.take());
        Ok(Box::new(wires.ok_or(SignalingError::StreamExhausted)?))
    }
}
