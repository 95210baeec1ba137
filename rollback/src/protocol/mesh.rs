//! Turns a transport's connections into packets from proven keys of a matching build.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;

use super::identity::{Challenge, Identity, Key};
use super::wire::{Hello, PROTOCOL, Packet};
use crate::Build;
use crate::limits::{CONNECTIONS, PACKET_BYTES};
use crate::raw::encode;
use crate::transport::{Channel, Connection, Incoming, Transport};

/// How long after its last packet a connection is kept, once it has ended or its place is needed.
const FORGET: Duration = Duration::from_secs(10);
/// When a machine has been quiet this long, every connection to it is tried.
const TRY_ALL: Duration = Duration::from_millis(250);

pub struct Mesh {
    pub transport: Box<dyn Transport>,
    pub build: Build,
    pub sent_bytes: u64,
    identity: Identity,
    key: Key,
    rng: Rng,
    contacts: BTreeMap<Connection, Contact>,
    inbox: Vec<Incoming>,
}

struct Contact {
    challenge: Challenge,
    stage: Stage,
    heard: Duration,
    seems_ended: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Greeted,
    Claims(Key),
    Proven(Key),
    Incompatible,
}

/// What the mesh passes up.
pub enum Mail {
    Packet(Key, Packet),
    /// A machine cannot play with this one. `in_match` says whether it is the one to be joined.
    Incompatible {
        reason: String,
        in_match: bool,
    },
    Failed(String),
}

impl Mesh {
    pub fn new(transport: Box<dyn Transport>, identity: Identity, build: Build, rng: Rng) -> Self {
        let (key, contacts, inbox) = (identity.key(), BTreeMap::new(), Vec::new());
        Self { transport, build, sent_bytes: 0, identity, key, rng, contacts, inbox }
    }

    pub fn key(&self) -> Key {
        self.key
    }

    /// The machine at the end of each proven connection.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.contacts.values().filter_map(|contact| match contact.stage {
            Stage::Proven(key) => Some(key),
            _ => None,
        })
    }

    pub fn poll(&mut self, now: Duration, in_match: bool, mail: &mut Vec<Mail>) {
        let mut inbox = std::mem::take(&mut self.inbox);
        self.transport.poll(now, &mut inbox);
        for incoming in inbox.drain(..) {
            match incoming {
                Incoming::Connected(connection) => self.greet(now, connection, in_match),
                Incoming::Disconnected(connection) => {
                    self.contacts.entry(connection).and_modify(|it| it.seems_ended = true);
                }
                Incoming::Packet(connection, bytes) => {
                    self.greet(now, connection, in_match);
                    mail.extend(
                        decode(&bytes).and_then(|it| self.receive(now, connection, it, in_match)),
                    );
                }
                Incoming::Failed(reason) => mail.push(Mail::Failed(reason)),
            }
        }
        self.inbox = inbox;
        self.contacts.retain(|_, contact| !contact.seems_ended || now - contact.heard < FORGET);
    }

    /// Sends over the connection on which `to` was last heard.
    pub fn send(&mut self, now: Duration, to: Key, channel: Channel, packet: &[u8]) {
        let contacts = self.contacts.iter().filter(|(_, it)| it.stage == Stage::Proven(to));
        let Some((&best, contact)) = contacts.clone().max_by_key(|(_, it)| it.heard) else {
            return;
        };
        let try_all = channel == Channel::Datagram && now - contact.heard > TRY_ALL;
        for (&connection, _) in contacts.filter(|&(&it, _)| it == best || try_all) {
            self.sent_bytes += packet.len() as u64;
            self.transport.send(now, connection, channel, packet);
        }
    }

    fn greet(&mut self, now: Duration, connection: Connection, in_match: bool) {
        if self.contacts.contains_key(&connection) {
            return;
        }
        if self.contacts.len() >= CONNECTIONS {
            let quietest = self.contacts.iter().min_by_key(|(_, contact)| contact.heard);
            match quietest.filter(|(_, contact)| now - contact.heard > FORGET) {
                Some((&quietest, _)) => _ = self.contacts.remove(&quietest),
                None => return,
            }
        }
        let challenge = self.rng.u128(..).to_le_bytes();
        let contact = Contact { challenge, stage: Stage::Greeted, heard: now, seems_ended: false };
        self.contacts.insert(connection, contact);
        self.introduce(now, connection, &self.hello(challenge, in_match));
    }

    fn hello(&self, challenge: Challenge, in_match: bool) -> Packet {
        let (build, key) = (self.build.clone(), self.key);
        Packet::Hello(Hello { protocol: PROTOCOL, build, in_match, key, challenge })
    }

    fn prove(&mut self, now: Duration, connection: Connection, to: &Hello) {
        self.introduce(now, connection, &Packet::Proof(self.identity.prove(to.key, to.challenge)));
    }

    fn receive(
        &mut self,
        now: Duration,
        connection: Connection,
        packet: Packet,
        in_match: bool,
    ) -> Option<Mail> {
        let contact = self.contacts.get_mut(&connection)?;
        contact.heard = now;
        match (contact.stage, packet) {
            (Stage::Greeted, Packet::Hello(hello)) => {
                if let Some(reason) = incompatibility(&self.build, &hello) {
                    contact.stage = Stage::Incompatible;
                    return Some(Mail::Incompatible { reason, in_match: hello.in_match });
                }
                // Two sockets of one machine can meet each other in a room.
                if hello.key != self.key {
                    contact.stage = Stage::Claims(hello.key);
                    self.prove(now, connection, &hello);
                }
            }
            // The other side has forgotten this connection during a long silence.
            (Stage::Proven(key), Packet::Hello(hello)) if hello.key == key => {
                let challenge = contact.challenge;
                self.introduce(now, connection, &self.hello(challenge, in_match));
                self.prove(now, connection, &hello);
            }
            (Stage::Claims(key), Packet::Proof(proof)) => {
                let is_proven = key.is_proven(self.key, contact.challenge, &proof);
                contact.stage = if is_proven { Stage::Proven(key) } else { Stage::Incompatible };
            }
            (Stage::Proven(key), packet) => return Some(Mail::Packet(key, packet)),
            _ => {}
        }
        None
    }

    fn introduce(&mut self, now: Duration, connection: Connection, packet: &Packet) {
        let bytes = encode(packet);
        self.sent_bytes += bytes.len() as u64;
        self.transport.send(now, connection, Channel::Reliable, &bytes);
    }
}

pub fn decode(bytes: &[u8]) -> Option<Packet> {
    (bytes.len() <= PACKET_BYTES).then(|| postcard::from_bytes(bytes).ok())?
}

fn incompatibility(ours: &Build, hello: &Hello) -> Option<String> {
    let Hello { protocol, build: theirs, .. } = hello;
    if *protocol != PROTOCOL {
        return Some(format!(
            "the builds differ in their network protocol: this machine has {ours} with protocol \
             {PROTOCOL}, and the other has {theirs} with protocol {protocol}"
        ));
    }
    let what = ours.difference(theirs)?;
    Some(format!(
        "the builds differ in their {what}: this machine has {ours}, and the other has {theirs}"
    ))
}
