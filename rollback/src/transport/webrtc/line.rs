//! A websocket to one room on a signalling server.
//!
//! matchbox's own client ties every connection to one websocket, cannot reopen it, and does not
//! say when it has died. This one speaks the same protocol to the same servers.

use std::time::Duration;

use futures::channel::mpsc::{self, Receiver, Sender, TryRecvError};
use futures::{FutureExt, Sink, SinkExt, Stream, StreamExt, select};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use matchbox_socket::PeerSignal;
use serde::{Deserialize, Serialize};

use super::task::Task;
use super::{Address, platform};

/// How often a note is sent to this machine itself, to learn whether the server is still there.
const ECHO_EVERY: Duration = Duration::from_secs(3);
/// How long a server may say nothing, whether it is being dialled or has let this machine in.
const NO_ANSWER: Duration = Duration::from_secs(10);
/// The size of one message from the server. An offer is under 1 KiB.
pub(super) const MESSAGE_BYTES: usize = 16 * 1024;
/// How many messages wait in each direction.
const BACKLOG: usize = 256;

/// What the server passes from one peer to another.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Note {
    Echo,
    /// A step of a handshake. Attempts are numbered, so that a late answer spoils no later one.
    Handshake {
        attempt: u32,
        signal: PeerSignal,
    },
}

/// Why a line has stopped.
pub struct Ending {
    pub cause: String,
    /// Whether waiting for the server to start would be useless.
    pub is_final: bool,
}

/// A websocket that takes text, and gives each message's bytes.
pub trait Socket:
    Sink<String, Error = Ending> + Stream<Item = Result<Vec<u8>, Ending>> + Unpin
{
}

impl<T> Socket for T where
    T: Sink<String, Error = Ending> + Stream<Item = Result<Vec<u8>, Ending>> + Unpin
{
}

pub(super) struct Line {
    /// The server's name for this machine, once it has been let in.
    id: Option<PeerId>,
    heard: Duration,
    echoed: Duration,
    requests: Sender<PeerRequest<Note>>,
    events: Receiver<Result<PeerEvent<Note>, Ending>>,
    _task: Task,
}

impl Line {
    pub fn open(now: Duration, address: &Address) -> Self {
        let (requests, mut outgoing) = mpsc::channel(BACKLOG);
        let (mut incoming, events) = mpsc::channel(BACKLOG);
        let url = address.to_string();
        let task = Task::spawn(async move {
            if let Err(ending) = converse(url, &mut outgoing, &mut incoming).await {
                _ = incoming.send(Err(ending)).await;
            }
        });
        Self { id: None, heard: now, echoed: now, requests, events, _task: task }
    }

    pub fn is_admitted(&self) -> bool {
        self.id.is_some()
    }

    /// Sends a note. If the server has stopped reading, it is dropped and the line soon ends.
    pub fn send(&mut self, receiver: PeerId, data: Note) {
        _ = self.requests.try_send(PeerRequest::Signal { receiver, data });
    }

    /// The next thing that the server has said, if any.
    pub fn receive(&mut self, now: Duration) -> Result<Option<PeerEvent<Note>>, Ending> {
        if let Some(id) = self.id.filter(|_| now - self.echoed >= ECHO_EVERY) {
            self.echoed = now;
            self.send(id, Note::Echo);
        }
        let ending = |cause: &str, is_final| Err(Ending { cause: cause.to_owned(), is_final });
        let event = match self.events.try_recv() {
            Ok(event) => event?,
            Err(TryRecvError::Empty) if now - self.heard < NO_ANSWER => return Ok(None),
            Err(TryRecvError::Empty) => return ending("no answer", true),
            Err(TryRecvError::Closed) => return ending("the server closed the connection", false),
        };
        self.heard = now;
        if let PeerEvent::IdAssigned(id) = event {
            self.id = Some(id);
        }
        Ok(Some(event))
    }
}

async fn converse(
    url: String,
    outgoing: &mut Receiver<PeerRequest<Note>>,
    incoming: &mut Sender<Result<PeerEvent<Note>, Ending>>,
) -> Result<(), Ending> {
    let mut socket = platform::connect(url).await?;
    loop {
        select! {
            request = outgoing.next() => {
                let Some(request) = request else { return Ok(()) };
                let text = serde_json::to_string(&request).expect("a request is plain data");
                socket.send(text).await?;
            }
            message = socket.next().fuse() => {
                let Some(message) = message else { return Ok(()) };
                if let Ok(event) = serde_json::from_slice(&message?) {
                    _ = incoming.send(Ok(event)).await;
                }
            }
        }
    }
}
