//! A websocket to one room on a signalling server.
//!
//! matchbox's own client ties every connection to one websocket, cannot reopen it, and does not
//! say when it has died. This one speaks the same protocol to the same servers.

use std::time::Duration;

use async_tungstenite::smol::connect_async_with_config;
use async_tungstenite::tungstenite::http::StatusCode;
use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures::channel::mpsc::{self, Receiver, Sender, TryRecvError};
use futures::{FutureExt, SinkExt, StreamExt, select};
use matchbox_protocol::{PeerEvent, PeerId, PeerRequest};
use matchbox_socket::PeerSignal;
use serde::{Deserialize, Serialize};

use super::Address;
use super::task::Task;

/// How often a note is sent to this machine itself, to learn whether the server is still there.
const ECHO_EVERY: Duration = Duration::from_secs(3);
/// How long a server may say nothing, whether it is being dialled or has let this machine in.
const NO_ANSWER: Duration = Duration::from_secs(10);
/// The size of one message from the server. An offer is under 1 KiB.
const MESSAGE_BYTES: usize = 16 * 1024;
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
pub(super) struct Ending {
    pub cause: String,
    /// Whether waiting for the server to start would be useless.
    pub is_final: bool,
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
            if let Err(error) = converse(url, &mut outgoing, &mut incoming).await {
                _ = incoming.send(Err(error.into())).await;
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
) -> Result<(), Error> {
    let limit = Some(MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let (mut socket, _) = connect_async_with_config(url, Some(config)).await?;
    loop {
        select! {
            request = outgoing.next() => {
                let Some(request) = request else { return Ok(()) };
                let text = serde_json::to_string(&request).expect("a request is plain data");
                socket.send(Message::text(text)).await?;
            }
            message = socket.next().fuse() => {
                let Some(message) = message else { return Ok(()) };
                if let Ok(event) = serde_json::from_slice(&message?.into_data()) {
                    _ = incoming.send(Ok(event)).await;
                }
            }
        }
    }
}

impl From<Error> for Ending {
    fn from(error: Error) -> Self {
        let (cause, is_final) = match error {
            Error::Http(answer) if answer.status() == StatusCode::UNAUTHORIZED => {
                ("it has no room of that name; check the end of the address".to_owned(), true)
            }
            Error::Http(answer) => {
                (format!("it is not a signalling server (HTTP {})", answer.status()), true)
            }
            Error::Io(cause) => (cause.to_string(), false),
            other => (other.to_string(), false),
        };
        Self { cause, is_final }
    }
}
