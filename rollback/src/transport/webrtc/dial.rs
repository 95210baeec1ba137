//! One `matchbox_socket`: a websocket to one room, and the peers met there.

use std::collections::BTreeMap;
use std::sync::mpsc;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use futures::channel::oneshot;
use futures::future::{self, Either};
use matchbox_socket::{Error, PeerId, PeerState, RtcIceServerConfig, SignalingError, WebRtcSocket};

use super::Address;
use crate::transport::{Channel, Connection, Incoming};

/// The channels in the order in which they are added to the socket.
const CHANNELS: [Channel; 2] = [Channel::Datagram, Channel::Reliable];

pub(super) struct Dial {
    pub address: Address,
    pub opened: Duration,
    socket: WebRtcSocket,
    peers: BTreeMap<PeerId, Peer>,
    ending: Mutex<mpsc::Receiver<Ending>>,
    _hang_up: oneshot::Sender<()>,
}

struct Peer {
    connection: Connection,
    heard: Duration,
}

/// Why a dial stopped.
pub(super) struct Ending {
    pub cause: String,
    /// Whether a server answered and said no, so that trying again is useless.
    pub refused: bool,
}

impl Dial {
    pub fn open(address: Address, ice: RtcIceServerConfig, now: Duration) -> Self {
        let (socket, messages) = WebRtcSocket::builder(address.to_string())
            .ice_server(ice)
            .reconnect_attempts(Some(1))
            .add_unreliable_channel()
            .add_reliable_channel()
            .build();
        let (hang_up, hung_up) = oneshot::channel();
        let (ended, ending) = mpsc::channel();
        thread::spawn(move || {
            let result = futures::executor::block_on(future::select(messages, hung_up));
            if let Either::Left((Err(error), _)) = result {
                _ = ended.send(Ending::from(error));
            }
        });
        let (peers, ending) = (BTreeMap::new(), Mutex::new(ending));
        Self { address, opened: now, socket, peers, ending, _hang_up: hang_up }
    }

    /// Whether the signalling server has let this socket in.
    pub fn is_admitted(&mut self) -> bool {
        self.socket.id().is_some()
    }

    /// Whether any peer met here has sent a packet since `time`.
    pub fn is_used_since(&self, time: Duration) -> bool {
        self.peers.values().any(|peer| peer.heard >= time)
    }

    pub fn connections(&self) -> impl Iterator<Item = Connection> {
        self.peers.values().map(|peer| peer.connection)
    }

    pub fn send(&mut self, to: Connection, channel: Channel, packet: &[u8]) {
        let Some((&id, _)) = self.peers.iter().find(|(_, peer)| peer.connection == to) else {
            return;
        };
        let index = usize::from(channel == CHANNELS[1]);
        if let Ok(channel) = self.socket.get_channel_mut(index) {
            // A closed socket is noticed, with its cause, by the next poll.
            _ = channel.try_send(packet.to_vec().into(), id);
        }
    }

    /// Collects what has happened, numbering new connections from `numbered`.
    pub fn poll(
        &mut self,
        now: Duration,
        numbered: &mut u64,
        inbox: &mut Vec<Incoming>,
    ) -> Result<(), Ending> {
        for (id, state) in self.socket.try_update_peers().unwrap_or_default() {
            let connection = self.peer(id, now, numbered).connection;
            inbox.push(match state {
                PeerState::Connected => Incoming::Connected(connection),
                PeerState::Disconnected => Incoming::Disconnected(connection),
            });
        }
        for index in 0..CHANNELS.len() {
            let channel = self.socket.get_channel_mut(index);
            for (id, packet) in channel.map(|channel| channel.receive()).unwrap_or_default() {
                let peer = self.peer(id, now, numbered);
                peer.heard = now;
                inbox.push(Incoming::Packet(peer.connection, packet.to_vec()));
            }
        }
        match self.ending.get_mut().unwrap_or_else(PoisonError::into_inner).try_recv() {
            Ok(ending) => Err(ending),
            Err(mpsc::TryRecvError::Empty) => Ok(()),
            Err(mpsc::TryRecvError::Disconnected) => {
                Err(Ending { cause: "the server closed the connection".to_owned(), refused: false })
            }
        }
    }

    fn peer(&mut self, id: PeerId, now: Duration, numbered: &mut u64) -> &mut Peer {
        self.peers.entry(id).or_insert_with(|| {
            *numbered += 1;
            Peer { connection: Connection(*numbered), heard: now }
        })
    }
}

impl From<Error> for Ending {
    fn from(error: Error) -> Self {
        let (Error::ConnectionFailed(cause) | Error::Disconnected(cause)) = error;
        let cause = match &cause {
            SignalingError::WebSocket(cause) => cause.to_string(),
            other => other.to_string(),
        };
        // The websocket library's error type is not exported, so its text has to do.
        if cause.contains("401") {
            let cause = "it has no room of that name; check the end of the address".to_owned();
            return Self { cause, refused: true };
        }
        Self { cause: cause.trim_start_matches("IO error: ").to_owned(), refused: false }
    }
}
