//! A bad network: what happens to each packet that one machine sends.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;

use super::{Channel, Connection};

/// What UDP, DTLS and SCTP add to a packet, counted against a limited uplink.
const OVERHEAD_BYTES: usize = 93;
/// How long a limited uplink's queue may get before it drops datagrams.
const LONGEST_QUEUE: Duration = Duration::from_millis(500);
/// What it takes a sender to notice a lost reliable packet, besides the round trip.
const RETRANSMIT_PAUSE: Duration = Duration::from_millis(30);
/// Bounds the delay of a reliable packet when everything is lost.
const MOST_RETRANSMITS: usize = 20;

/// The faults laid over everything that one machine sends. The default is a perfect network.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Conditions {
    /// The delay each way.
    pub latency_ms: u32,
    /// A further delay, uniform from zero to this.
    pub jitter_ms: u32,
    /// The share of datagrams lost. A reliable packet is delayed instead.
    pub loss_percent: f32,
    /// How many datagrams in a row one loss takes, on average. The share lost stays the same.
    pub burst_packets: u32,
    /// The share of datagrams that arrive a second time.
    pub duplicate_percent: f32,
    /// How late the second copy can be.
    pub duplicate_delay_ms: u32,
    /// The share of datagrams held back for up to 100 ms, so that others overtake them.
    pub reorder_percent: f32,
    /// The uplink's capacity, shared by all connections. Zero is unlimited.
    pub uplink_bytes_per_s: u32,
}

impl Conditions {
    /// No faults at all.
    pub const PERFECT: Self = Self {
        latency_ms: 0,
        jitter_ms: 0,
        loss_percent: 0.0,
        burst_packets: 0,
        duplicate_percent: 0.0,
        duplicate_delay_ms: 0,
        reorder_percent: 0.0,
        uplink_bytes_per_s: 0,
    };
}

/// Decides the fate of each packet under some [`Conditions`], repeatably for a seed.
pub(super) struct Weather {
    conditions: Conditions,
    rng: Rng,
    uplink_free_at: Duration,
    paths: BTreeMap<Connection, Path>,
}

#[derive(Default)]
struct Path {
    in_burst: bool,
    last_reliable_arrival: Duration,
}

impl Weather {
    pub fn new(conditions: Conditions, seed: u64) -> Self {
        let rng = Rng::with_seed(seed);
        Self { conditions, rng, uplink_free_at: Duration::ZERO, paths: BTreeMap::new() }
    }

    /// When a packet sent now arrives: never, once or twice.
    pub fn arrivals(
        &mut self,
        now: Duration,
        to: Connection,
        channel: Channel,
        bytes: usize,
    ) -> impl Iterator<Item = Duration> + use<> {
        let arrivals = match channel {
            Channel::Datagram => self.datagram_arrivals(now, to, bytes),
            Channel::Reliable => [Some(self.reliable_arrival(now, to, bytes)), None],
        };
        arrivals.into_iter().flatten()
    }

    fn datagram_arrivals(
        &mut self,
        now: Duration,
        to: Connection,
        bytes: usize,
    ) -> [Option<Duration>; 2] {
        if self.uplink_free_at > now + LONGEST_QUEUE {
            return [None, None];
        }
        let mut arrival = self.leave_uplink(now, bytes) + self.flight();
        if self.loses(to) {
            return [None, None];
        }
        if self.chance(self.conditions.reorder_percent) {
            arrival += self.up_to(100);
        }
        let repeats = self.chance(self.conditions.duplicate_percent);
        [Some(arrival), repeats.then(|| arrival + self.up_to(self.conditions.duplicate_delay_ms))]
    }

    fn reliable_arrival(&mut self, now: Duration, to: Connection, bytes: usize) -> Duration {
        let mut arrival = self.leave_uplink(now, bytes) + self.flight();
        for _ in 0..MOST_RETRANSMITS {
            if !self.chance(self.conditions.loss_percent) {
                break;
            }
            arrival += self.flight() * 2 + RETRANSMIT_PAUSE;
        }
        let last = &mut self.paths.entry(to).or_default().last_reliable_arrival;
        *last = arrival.max(*last);
        *last
    }

    fn leave_uplink(&mut self, now: Duration, bytes: usize) -> Duration {
        self.uplink_free_at = self.uplink_free_at.max(now);
        if let rate @ 1.. = self.conditions.uplink_bytes_per_s {
            self.uplink_free_at += Duration::from_secs((bytes + OVERHEAD_BYTES) as u64) / rate;
        }
        self.uplink_free_at
    }

    /// Loss as a two-state chain, whose long-run share is `loss_percent` for any burst length.
    fn loses(&mut self, to: Connection) -> bool {
        let Conditions { loss_percent, burst_packets, .. } = self.conditions;
        if burst_packets <= 1 {
            return self.chance(loss_percent);
        }
        let ends_percent = 100.0 / burst_packets as f32;
        let starts_percent = ends_percent * loss_percent / (100.0 - loss_percent);
        let roll = self.rng.f32() * 100.0;
        let in_burst = &mut self.paths.entry(to).or_default().in_burst;
        *in_burst = if *in_burst { roll >= ends_percent } else { roll < starts_percent };
        *in_burst
    }

    fn flight(&mut self) -> Duration {
        Duration::from_millis(self.conditions.latency_ms.into())
            + self.up_to(self.conditions.jitter_ms)
    }

    fn up_to(&mut self, most_ms: u32) -> Duration {
        Duration::from_micros(self.rng.u64(0..=u64::from(most_ms) * 1_000))
    }

    fn chance(&mut self, percent: f32) -> bool {
        self.rng.f32() * 100.0 < percent
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PACKETS: u32 = 20_000;

    fn arrivals(conditions: Conditions, channel: Channel) -> Vec<Vec<Duration>> {
        let mut weather = Weather::new(conditions, 7);
        let mut send = |now| weather.arrivals(now, Connection(1), channel, 50).collect();
        (0..PACKETS).map(|index| send(Duration::from_millis(index.into()))).collect()
    }

    #[test]
    fn the_share_lost_is_the_same_in_bursts() {
        for burst_packets in [0, 5] {
            let conditions = Conditions { loss_percent: 15.0, burst_packets, ..Default::default() };
            let fates = arrivals(conditions, Channel::Datagram);
            let lost = fates.iter().filter(|fate| fate.is_empty()).count();
            assert!((2_700..3_300).contains(&lost), "{lost} lost in bursts of {burst_packets}");
        }
    }

    #[test]
    fn loss_delays_reliable_packets_and_keeps_their_order() {
        let conditions =
            Conditions { latency_ms: 50, jitter_ms: 20, loss_percent: 30.0, ..Default::default() };
        let times = arrivals(conditions, Channel::Reliable).concat();
        assert_eq!(times.len(), PACKETS as usize);
        assert!(times.is_sorted());
        assert!(times[100] > Duration::from_millis(100 + 50 + 20));
    }

    #[test]
    fn a_full_uplink_queues_and_then_drops() {
        let conditions = Conditions { uplink_bytes_per_s: 71_500, ..Default::default() };
        let times = arrivals(conditions, Channel::Datagram).concat();
        assert_eq!(times[99], Duration::from_millis(200));
        assert!((10_000..10_300).contains(&times.len()), "{} got through", times.len());
    }
}
