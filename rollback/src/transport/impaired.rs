//! Bad conditions laid over a real transport.

use std::collections::BTreeMap;
use std::time::Duration;

use super::conditions::Weather;
use super::{Channel, Conditions, Connection, Incoming, MeetingPlace, Transport};

/// A transport that delays, drops and repeats what it sends. It hands packets on when polled, so
/// its delays are as fine as the polling.
pub struct Impaired {
    inner: Box<dyn Transport>,
    weather: Weather,
    /// By due time, and then in the order sent.
    held: BTreeMap<(Duration, u64), (Connection, Channel, Vec<u8>)>,
    sent: u64,
}

impl Impaired {
    /// Lays `conditions` over `inner`.
    pub fn new(inner: Box<dyn Transport>, conditions: Conditions, seed: u64) -> Self {
        Self { inner, weather: Weather::new(conditions, seed), held: BTreeMap::new(), sent: 0 }
    }

    fn release(&mut self, now: Duration) {
        while let Some(entry) = self.held.first_entry().filter(|entry| entry.key().0 <= now) {
            let (to, channel, packet) = entry.remove();
            self.inner.send(now, to, channel, &packet);
        }
    }
}

impl Transport for Impaired {
    fn send(&mut self, now: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        for due in self.weather.arrivals(now, to, channel, packet.len()) {
            self.sent += 1;
            self.held.insert((due, self.sent), (to, channel, packet.to_vec()));
        }
        self.release(now);
    }

    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        self.release(now);
        self.inner.poll(now, inbox);
    }

    fn address(&self) -> Option<String> {
        self.inner.address()
    }

    fn meet_at(&mut self, places: &[MeetingPlace]) {
        self.inner.meet_at(places);
    }
}
