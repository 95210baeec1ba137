//! A short match of three machines in which everything happens once: a lobby, a late join, chat,
//! a desync, a relay, a crash and a goodbye. It repeats exactly.

use std::fs;
use std::sync::{Arc, LazyLock, Mutex};
use std::time::Duration;

use gloam_play::{Arrival, Crew, Gloam, Pilot};
use gloam_sim::{ClassKind, MatchOptions};
use rollback::forensics::Casebook;
use rollback::limits::TICK;
use rollback::transport::{
    Channel, Conditions, Connection, Endpoint, Incoming, SimulatedNetwork, Transport,
};
use rollback::{Config, Identity, Match, Options, Role};

use crate::CONTENT;

pub const TICKS: u32 = 140;
const HOST: usize = 0;
const UNLUCKY: usize = 1;
const LATE: usize = 2;
/// The tick on which each machine starts.
pub const ARRIVALS: [u32; 3] = [0, 0, 12];
const LINK_BREAKS: u32 = 60;
const CRASH: u32 = 100;

pub static EVENING: LazyLock<Evening> = LazyLock::new(Evening::play);

/// What the match left behind.
pub struct Evening {
    /// All that each machine's transport told it, with the time on that machine's clock.
    pub heard: Vec<Vec<(Duration, Incoming)>>,
    /// The checksum that each machine ended on.
    pub checksums: Vec<Option<String>>,
    /// Each machine's replay and bundles.
    pub files: Vec<Vec<u8>>,
}

impl Evening {
    fn play() -> Self {
        let network = SimulatedNetwork::new(0);
        let (mut machines, mut logs) = (Vec::new(), Vec::new());
        for tick in 0..TICKS {
            network.set_time(TICK * tick);
            while ARRIVALS.get(machines.len()) == Some(&tick) {
                let endpoint = network.attach(Conditions::default());
                let tapped = Tapped { endpoint, log: Arc::default() };
                logs.push((tapped.endpoint.id(), tapped.log.clone()));
                machines.push(machine(machines.len(), tapped));
            }
            match tick {
                LINK_BREAKS => network.cut(logs[UNLUCKY].0, logs[LATE].0),
                CRASH => network.unplug(logs[UNLUCKY].0),
                _ => {}
            }
            for (index, machine) in machines.iter_mut().enumerate() {
                update(index, machine, tick);
            }
        }
        let report = machines[HOST].report();
        let counts = [report.joins, report.leaves, report.desyncs.len() as u64];
        assert_eq!(counts, [1, 2, 1], "the evening no longer holds all that it should");
        Self {
            heard: logs.iter().map(|(_, log)| log.lock().unwrap().clone()).collect(),
            checksums: machines.iter().map(|machine| machine.report().checksum).collect(),
            files: machines.iter_mut().flat_map(files_of).collect(),
        }
    }
}

/// One of the three machines.
pub fn machine(index: usize, transport: impl Transport) -> Match<Gloam> {
    let role = if index == HOST { Role::host(MatchOptions::default(), 2) } else { Role::Join };
    let fault = (index == UNLUCKY).then(|| "belongings[0].gold@30".parse().unwrap());
    let config = Config {
        transport: Box::new(transport),
        identity: Identity::simulated(index as u64),
        seed: index as u64,
        seats: vec![Arrival::Guest(ClassKind(index as u16))],
        options: Options { fault, patience: TICK * 20, ..Options::default() },
        ..Config::new(CONTENT.clone(), role, Box::new(Crew::of(Pilot::Monkey)))
    };
    Match::new(config).unwrap()
}

/// One tick of one machine, with what its player does then.
pub fn update(index: usize, machine: &mut Match<Gloam>, tick: u32) {
    match (index, tick) {
        (HOST, 25) => machine.say(b"\0\x05hello".to_vec()),
        (UNLUCKY, CRASH..) => return,
        (LATE, 130) => machine.leave(),
        _ => {}
    }
    machine.update(TICK * (tick - ARRIVALS[index]));
}

fn files_of(machine: &mut Match<Gloam>) -> Vec<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let casebook = Casebook {
        folder: folder.path().to_owned(),
        prefix: String::new(),
        repro: Box::new(|_, _| String::new()),
    };
    let paths = machine.file_desyncs(&casebook).iter().filter_map(|it| it.bundle.as_ref());
    let bundles: Vec<_> = paths.map(|path| fs::read(path).unwrap()).collect();
    [bundles, vec![machine.recording()]].concat()
}

/// A transport that keeps a copy of all that it receives.
struct Tapped {
    endpoint: Endpoint,
    log: Arc<Mutex<Vec<(Duration, Incoming)>>>,
}

impl Transport for Tapped {
    fn send(&mut self, now: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        self.endpoint.send(now, to, channel, packet);
    }

    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        let old = inbox.len();
        self.endpoint.poll(now, inbox);
        self.log.lock().unwrap().extend(inbox[old..].iter().map(|it| (now, it.clone())));
    }
}
