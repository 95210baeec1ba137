//! A seeded network in virtual time.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::conditions::Weather;
use super::{Channel, Conditions, Connection, Incoming, Transport};

/// A room in which every [`Endpoint`] is connected to every other. It has a clock of its own, so
/// that machines' clocks may run slow or stop while their packets fly on.
#[derive(Clone)]
pub struct SimulatedNetwork(Arc<Mutex<Wires>>);

/// One machine's place on a [`SimulatedNetwork`].
pub struct Endpoint {
    network: SimulatedNetwork,
    id: Connection,
    weather: Weather,
}

#[derive(Default)]
struct Wires {
    seed: u64,
    now: Duration,
    attached: u64,
    posted: u64,
    /// What is on its way to each endpoint, by arrival time and then in the order sent.
    flights: BTreeMap<Connection, BTreeMap<(Duration, u64), Incoming>>,
    cuts: BTreeSet<(Connection, Connection)>,
    /// Reliable packets that wait for a cut to be mended: sender, receiver, arrival and bytes.
    stuck: Vec<(Connection, Connection, Duration, Vec<u8>)>,
}

impl SimulatedNetwork {
    /// An empty room at time zero.
    pub fn new(seed: u64) -> Self {
        Self(Arc::new(Mutex::new(Wires { seed, ..Wires::default() })))
    }

    /// Adds a machine whose packets meet `conditions`.
    pub fn attach(&self, conditions: Conditions) -> Endpoint {
        let mut wires = self.wires();
        let id = Connection(wires.attached);
        wires.attached += 1;
        let others: Vec<_> = wires.flights.keys().copied().collect();
        wires.flights.insert(id, BTreeMap::new());
        let now = wires.now;
        for other in others {
            wires.post(other, now, Incoming::Connected(id));
            wires.post(id, now, Incoming::Connected(other));
        }
        let weather = Weather::new(conditions, wires.seed.wrapping_mul(1_009).wrapping_add(id.0));
        Endpoint { network: self.clone(), id, weather }
    }

    /// Moves the network's clock.
    pub fn set_time(&self, now: Duration) {
        self.wires().now = now;
    }

    /// Blocks one direction of a connection: datagrams are lost, and reliable packets wait.
    pub fn cut(&self, from: Connection, to: Connection) {
        self.wires().cuts.insert((from, to));
    }

    /// Ends a [`cut`](Self::cut).
    pub fn mend(&self, from: Connection, to: Connection) {
        let mut wires = self.wires();
        wires.cuts.remove(&(from, to));
        let freed: Vec<_> =
            wires.stuck.extract_if(.., |packet| (packet.0, packet.1) == (from, to)).collect();
        let now = wires.now;
        for (_, _, arrival, packet) in freed {
            wires.post(to, arrival.max(now), Incoming::Packet(from, packet));
        }
    }

    /// Takes a machine off the network without telling anyone, as a crash does.
    pub fn unplug(&self, id: Connection) {
        let mut wires = self.wires();
        wires.flights.remove(&id);
        wires.stuck.retain(|&(from, to, ..)| from != id && to != id);
    }

    fn wires(&self) -> MutexGuard<'_, Wires> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Wires {
    fn post(&mut self, to: Connection, arrival: Duration, incoming: Incoming) {
        if let Some(flights) = self.flights.get_mut(&to) {
            self.posted += 1;
            flights.insert((arrival, self.posted), incoming);
        }
    }
}

impl Endpoint {
    /// What the other endpoints call their connection to this one.
    pub fn id(&self) -> Connection {
        self.id
    }
}

impl Transport for Endpoint {
    fn send(&mut self, _: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        let mut wires = self.network.wires();
        let is_cut = wires.cuts.contains(&(self.id, to));
        for arrival in self.weather.arrivals(wires.now, to, channel, packet.len()) {
            if !is_cut {
                wires.post(to, arrival, Incoming::Packet(self.id, packet.to_vec()));
            } else if channel == Channel::Reliable {
                wires.stuck.push((self.id, to, arrival, packet.to_vec()));
            }
        }
    }

    fn poll(&mut self, _: Duration, inbox: &mut Vec<Incoming>) {
        let mut wires = self.network.wires();
        let now = wires.now;
        let Some(flights) = wires.flights.get_mut(&self.id) else { return };
        while let Some(entry) = flights.first_entry().filter(|entry| entry.key().0 <= now) {
            inbox.push(entry.remove());
        }
    }
}

impl Drop for Endpoint {
    fn drop(&mut self) {
        self.network.unplug(self.id);
    }
}
