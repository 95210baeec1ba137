//! The faults that a seed picks.

use std::fmt::{self, Display};
use std::time::Duration;

use fastrand::Rng;
use rollback::limits::{LOCAL_SEATS, MEMBERS, SEATS};
use rollback::transport::Conditions;

use crate::Peers;

/// One thing that goes wrong in a match. Machines are named by their place in [`Peers`].
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// A flaw in what one machine sends, or in its clock, for the whole match.
    Flaw(usize, Flaw),
    /// Something that starts at a time after frame 0, and lasts a while.
    Incident {
        /// When it starts.
        at: Duration,
        /// How long it lasts.
        length: Duration,
        /// What it is.
        what: Incident,
    },
}

/// A lasting fault of one machine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// Milliseconds each way.
    Latency(u32),
    /// Up to so many milliseconds more.
    Jitter(u32),
    /// A percentage lost, in bursts of so many packets.
    Loss(u32, u32),
    /// A percentage repeated, up to two seconds late.
    Duplicates(u32),
    /// A percentage overtaken.
    Reordering(u32),
    /// A clock that is slow by so many parts in a thousand.
    SlowClock(u32),
}

/// A passing fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Incident {
    /// Nothing gets from one machine to another.
    Outage(usize, usize),
    /// A machine does not run.
    Hitch(usize),
    /// These machines are cut off from the rest.
    Partition(Vec<usize>),
    /// These machines are killed, and started again at the end.
    Crash(Vec<usize>),
    /// A machine quits, and joins again at the end.
    Leave(usize),
    /// Another machine joins with so many seats, and leaves at the end.
    Visit(usize, usize),
    /// Another player sits down at a machine, and gets up at the end.
    SofaGuest(usize),
    /// A machine wishes to pause.
    Pause(usize),
    /// Every machine but this one does.
    OthersPause(usize),
}

impl Flaw {
    /// Adds itself to a machine's conditions and the rate of its clock.
    pub(super) fn apply(self, conditions: &mut Conditions, clock_rate: &mut f64) {
        match self {
            Self::Latency(ms) => conditions.latency_ms += ms,
            Self::Jitter(ms) => conditions.jitter_ms += ms,
            Self::Loss(percent, burst) => {
                conditions.loss_percent = (conditions.loss_percent + percent as f32).min(100.0);
                conditions.burst_packets = burst;
            }
            Self::Duplicates(percent) => {
                (conditions.duplicate_percent, conditions.duplicate_delay_ms) =
                    (percent as f32, 2_000);
            }
            Self::Reordering(percent) => conditions.reorder_percent = percent as f32,
            Self::SlowClock(per_mille) => *clock_rate *= 1.0 - f64::from(per_mille) / 1_000.0,
        }
    }
}

/// The faults of a match that lasts `length`. A shorter match has the first of the same ones.
/// Without `churn`, no machine comes, goes or is cut off for long enough to be dropped.
pub fn pick(seed: u64, peers: &Peers, length: Duration, churn: bool) -> Vec<Fault> {
    let mut rng = Rng::with_seed(seed ^ 0xc4a0_5eed);
    let mut faults: Vec<_> =
        (0..peers.machines()).flat_map(|machine| flaws(&mut rng, machine)).collect();
    let mut at = Duration::ZERO;
    // Each incident has a visitor's host to itself, so that visits may overlap.
    for visitor in (peers.machines()..MEMBERS).cycle() {
        at += Duration::from_millis(rng.u64(..8_000));
        if at >= length {
            break;
        }
        let (length_ms, what) = incident(&mut rng, peers, visitor, churn);
        faults.push(Fault::Incident { at, length: Duration::from_millis(length_ms), what });
        if !churn {
            // Two short silences on end would make a long one.
            at += Duration::from_millis(length_ms + 1_000);
        }
    }
    faults.extend(pauses(seed, peers, length));
    faults.sort_by_key(|fault| match fault {
        Fault::Flaw(..) => None,
        Fault::Incident { at, .. } => Some(*at),
    });
    faults
}

/// Now and then all machines but one wish to pause, and any visitors too. The last mostly joins in,
/// for part of that time.
fn pauses(seed: u64, peers: &Peers, length: Duration) -> Vec<Fault> {
    let mut rng = Rng::with_seed(seed ^ 0x9a05_5eed);
    let (mut at_ms, mut wishes) = (0, Vec::new());
    while Duration::from_millis(at_ms) < length {
        at_ms += rng.u64(..20_000);
        let (last, length_ms) = (rng.usize(..peers.machines()), rng.u64(1..=10_000));
        wishes.push((at_ms, length_ms, Incident::OthersPause(last)));
        let late_ms = rng.u64(..length_ms.min(1_000));
        let joins_in = (at_ms + late_ms, rng.u64(..=length_ms), Incident::Pause(last));
        wishes.extend((rng.u32(..5) > 0).then_some(joins_in));
        at_ms += late_ms + length_ms + 1;
    }
    let faults = wishes.into_iter().filter_map(|(at_ms, length_ms, what)| {
        let at = Duration::from_millis(at_ms);
        (at < length).then(|| Fault::Incident {
            at,
            length: Duration::from_millis(length_ms),
            what,
        })
    });
    faults.collect()
}

fn flaws(rng: &mut Rng, machine: usize) -> Vec<Fault> {
    let flaws = [
        (90, Flaw::Latency(rng.u32(5..=150))),
        (60, Flaw::Jitter(rng.u32(1..=40))),
        (60, Flaw::Loss(rng.u32(1..=15), rng.u32(1..=3))),
        (30, Flaw::Duplicates(rng.u32(1..=10))),
        (30, Flaw::Reordering(rng.u32(1..=10))),
        (25, Flaw::SlowClock(rng.u32(1..=30))),
    ];
    let chosen = flaws.into_iter().filter(|&(percent, _)| rng.u32(..100) < percent);
    chosen.map(|(_, flaw)| Fault::Flaw(machine, flaw)).collect()
}

fn incident(rng: &mut Rng, peers: &Peers, visitor: usize, churn: bool) -> (u64, Incident) {
    let mut machines: Vec<_> = (0..peers.machines()).collect();
    rng.shuffle(&mut machines);
    let (one, other) = (machines[0], machines[machines.len() - 1]);
    let few = machines[..rng.usize(1..=machines.len().div_ceil(2))].to_vec();
    let has_room = peers.seats() < SEATS;
    match rng.u32(..if churn { 12 } else { 4 }) {
        0 | 1 => (rng.u64(50..=500), Incident::Outage(one, other)),
        2 | 3 => (rng.u64(30..=300), Incident::Hitch(one)),
        4 => (rng.u64(500..=8_000), Incident::Outage(one, other)),
        5 => (rng.u64(500..=3_000), Incident::Hitch(one)),
        6 => (rng.u64(300..=8_000), Incident::Partition(few)),
        7 | 8 => (rng.u64(..=6_000), Incident::Crash(few)),
        9 => (rng.u64(500..=6_000), Incident::Leave(one)),
        10 if has_room && peers.players(one).len() < LOCAL_SEATS => {
            (rng.u64(..=9_000), Incident::SofaGuest(one))
        }
        _ => (rng.u64(..=9_000), Incident::Visit(visitor, usize::from(has_room && rng.bool()))),
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (at, length, what) = match self {
            Self::Incident { at, length, what } => (at.as_secs_f32(), length.as_secs_f32(), what),
            Self::Flaw(machine, flaw) => return write!(f, "machine {machine} has {flaw}"),
        };
        write!(f, "at {at:.2} s, for {length:.2} s, ")?;
        match what {
            Incident::Outage(from, to) => write!(f, "nothing gets from machine {from} to {to}"),
            Incident::Hitch(machine) => write!(f, "machine {machine} does not run"),
            Incident::Partition(machines) => write!(f, "machines {machines:?} are cut off"),
            Incident::Crash(machines) => write!(f, "machines {machines:?} are dead"),
            Incident::Leave(machine) => write!(f, "machine {machine} has quit"),
            Incident::Visit(machine, seats) => {
                write!(f, "machine {machine} visits with {seats} seats")
            }
            Incident::SofaGuest(machine) => write!(f, "machine {machine} has another player"),
            Incident::Pause(machine) => write!(f, "machine {machine} wishes to pause"),
            Incident::OthersPause(machine) => write!(f, "all but machine {machine} wish to pause"),
        }
    }
}

impl Display for Flaw {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Latency(ms) => write!(f, "{ms} ms of latency"),
            Self::Jitter(ms) => write!(f, "{ms} ms of jitter"),
            Self::Loss(percent, burst) => write!(f, "{percent}% loss in bursts of {burst}"),
            Self::Duplicates(percent) => write!(f, "{percent}% duplicates"),
            Self::Reordering(percent) => write!(f, "{percent}% reordering"),
            Self::SlowClock(per_mille) => {
                write!(f, "a clock {:.1}% slow", *per_mille as f32 / 10.0)
            }
        }
    }
}
