//! Networking messages: sessions that open on the first message, and end with no notice.

use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

use crate::wire::{Id, Message, Sent};

/// The largest message, and also the size of a session's send buffer.
const BUFFER_BYTES: usize = 512 * 1024;
/// How long a session that gets no answer swallows messages before it fails.
const TIMEOUT: Duration = Duration::from_secs(10);
/// How often an unanswered request is posted again while messages keep coming.
const REMINDER: Duration = Duration::from_secs(1);
/// Every so many unreliable messages, one is lost, one comes twice and one overtakes another.
const MISCHIEF_EVERY: u64 = 50;

/// Each direction of each session, by sender and receiver.
#[derive(Default)]
pub struct Sessions {
    ways: BTreeMap<(Id, Id), Way>,
    unreliable_sent: u64,
}

struct Way {
    state: State,
    /// What the receiver has not read, and its size.
    queue: VecDeque<Message>,
    bytes: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    /// It has waited since then for the receiver to accept, who was last asked then.
    Pending {
        since: Instant,
        asked: Option<Instant>,
    },
    Open,
    /// The receiver's program ended then, which the sender cannot know.
    Abandoned(Instant),
    Broken,
}

impl Sessions {
    /// Also says whether the receiver is to be asked for a session.
    pub fn send(
        &mut self,
        (from, to): (Id, Id),
        message: Message,
        may_restart: bool,
        is_listening: bool,
    ) -> (Sent, bool) {
        if message.bytes.len() > BUFFER_BYTES {
            return (Sent::TooLarge, false);
        }
        // Sending to someone accepts their request.
        self.accept(from, to);
        let pending = || Way::new(State::Pending { since: Instant::now(), asked: None });
        let way = self.ways.entry((from, to)).or_insert_with(pending);
        match way.state {
            State::Pending { since, .. } | State::Abandoned(since)
                if since.elapsed() >= TIMEOUT =>
            {
                *way = Way::new(State::Broken);
            }
            _ => {}
        }
        match way.state {
            State::Broken if may_restart => *way = pending(),
            State::Broken => return (Sent::NoConnection, false),
            State::Abandoned(_) => return (Sent::Taken, false),
            State::Pending { .. } | State::Open => {}
        }
        if way.bytes + message.bytes.len() > BUFFER_BYTES {
            return (Sent::BufferFull, false);
        }
        self.unreliable_sent += u64::from(!message.is_reliable);
        way.push(message, self.unreliable_sent % MISCHIEF_EVERY);
        (Sent::Taken, is_listening && way.is_time_to_ask())
    }

    pub fn receive(&mut self, user: Id, channel: i32, most: usize) -> Vec<(Id, Message)> {
        let mut received = Vec::new();
        for (&(from, to), way) in &mut self.ways {
            while to == user && way.state == State::Open && received.len() < most {
                let next = way.queue.iter().position(|message| message.channel == channel);
                let Some(message) = next.and_then(|at| way.queue.remove(at)) else { break };
                way.bytes -= message.bytes.len();
                received.push((from, message));
            }
        }
        received
    }

    /// Opens the session that `other` has asked for, in place of any that `user` had with them.
    pub fn accept(&mut self, user: Id, other: Id) -> bool {
        let Some(incoming) = self.ways.get_mut(&(other, user)) else { return false };
        if !matches!(incoming.state, State::Pending { .. }) {
            return incoming.state == State::Open;
        }
        incoming.state = State::Open;
        let outgoing = self.ways.entry((user, other)).or_insert_with(|| Way::new(State::Open));
        outgoing.state = State::Open;
        true
    }

    pub fn close(&mut self, user: Id, other: Id) -> bool {
        self.ways.remove(&(user, other));
        self.ways.get_mut(&(other, user)).map(|way| *way = Way::new(State::Broken)).is_some()
    }

    /// Forgets a program that has ended.
    pub fn abandon(&mut self, user: Id) {
        self.ways.retain(|&(from, _), _| from != user);
        for (_, way) in self.ways.iter_mut().filter(|((_, to), _)| *to == user) {
            *way = Way::new(State::Abandoned(Instant::now()));
        }
    }

    pub fn break_all(&mut self) {
        self.ways.values_mut().for_each(|way| *way = Way::new(State::Broken));
    }
}

impl Way {
    fn new(state: State) -> Self {
        Self { state, queue: VecDeque::new(), bytes: 0 }
    }

    fn push(&mut self, message: Message, mischief: u64) {
        let (copies, at) = match mischief {
            _ if message.is_reliable => (1, self.queue.len()),
            10 => (0, 0),
            20 => (2, self.queue.len()),
            30 => (1, 0),
            _ => (1, self.queue.len()),
        };
        for _ in 0..copies {
            self.bytes += message.bytes.len();
            self.queue.insert(at, message.clone());
        }
    }

    fn is_time_to_ask(&mut self) -> bool {
        let State::Pending { asked, .. } = &mut self.state else { return false };
        let is_time = asked.is_none_or(|asked| asked.elapsed() >= REMINDER);
        if is_time {
            *asked = Some(Instant::now());
        }
        is_time
    }
}
