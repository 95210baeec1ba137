//! The socket that GGRS talks to. No byte from the network reaches GGRS: its messages are built
//! here, from inputs that the link has already checked and put in order.
//!
//! So a session starts with no round trips, never times out, and runs the same way every time in
//! virtual time. The types below mirror the private ones of `ggrs` 0.13.0, whose `serde` form is
//! the only way in.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ggrs::{Message, NonBlockingSocket, PredictRepeatLast};
use serde::{Deserialize, Serialize};

use crate::protocol::Sample;

/// GGRS's view of a match: each machine is one player, and its address is its handle.
#[derive(Debug)]
pub struct Ggrs;

impl ggrs::Config for Ggrs {
    type Input = Sample;
    type InputPredictor = PredictRepeatLast;
    type State = ();
    type Address = usize;
}

/// One end is given to a session, and a clone feeds it.
#[derive(Clone, Default)]
pub struct Adapter(Arc<Mutex<Queue>>);

#[derive(Default)]
struct Queue {
    messages: Vec<(usize, Message)>,
    is_synchronised: bool,
}

#[derive(Serialize, Deserialize)]
struct Mirror {
    magic: u16,
    body: Body,
}

#[derive(Serialize, Deserialize)]
enum Body {
    SyncRequest(u32),
    SyncReply(u32),
    Input {
        /// For each player: whether it is disconnected, and its last frame.
        statuses: Vec<(bool, i32)>,
        disconnect_requested: bool,
        start_frame: i32,
        ack_frame: i32,
        bytes: Vec<u8>,
    },
}

impl Adapter {
    /// Stops reading what the session sends. From here on it is only inputs and timers.
    pub fn finish_synchronising(&self) {
        self.queue().is_synchronised = true;
    }

    /// Gives the session a player's samples from `start_frame` on. `before` is the last one given.
    pub fn feed(
        &self,
        (player, players): (usize, usize),
        start_frame: i32,
        mut before: Sample,
        samples: impl Iterator<Item = Sample>,
    ) {
        let mut deltas = Vec::new();
        for sample in samples {
            deltas.extend((size_of::<Sample>() as u16).to_le_bytes());
            let changes = sample.iter().zip(before).map(|(now, before)| now ^ before);
            changes.for_each(|change| deltas.extend(change.to_le_bytes()));
            before = sample;
        }
        let body = Body::Input {
            statuses: vec![(false, ggrs::NULL_FRAME); players],
            disconnect_requested: false,
            start_frame,
            // Delivering local inputs is the link's job, so all of them count as acknowledged.
            ack_frame: i32::MAX,
            bytes: bitfield_rle::encode(deltas),
        };
        self.deliver(player, body);
    }

    fn deliver(&self, player: usize, body: Body) {
        let message = convert(&Mirror { magic: 1, body }).expect("the mirror matches ggrs");
        self.queue().messages.push((player, message));
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl NonBlockingSocket<usize> for Adapter {
    fn send_to(&mut self, message: &Message, &player: &usize) {
        let is_synchronised = self.queue().is_synchronised;
        if !is_synchronised
            && let Ok(Mirror { body: Body::SyncRequest(number), .. }) = convert(message)
        {
            self.deliver(player, Body::SyncReply(number));
        }
    }

    fn receive_all_messages(&mut self) -> Vec<(usize, Message)> {
        std::mem::take(&mut self.queue().messages)
    }
}

fn convert<To: serde::de::DeserializeOwned>(from: &impl Serialize) -> bincode::Result<To> {
    bincode::deserialize(&bincode::serialize(from)?)
}
