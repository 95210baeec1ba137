//! Other builds, strangers and garbled packets.

use std::time::Duration;

use fastrand::Rng;
use rollback::limits::TICK;
use rollback::transport::{
    Channel, Conditions, Connection, Endpoint, Incoming, SimulatedNetwork, Transport,
};
use rollback::{Build, Config, Game, Identity, Match, Role};

use crate::tag::{Tag, bot};

fn machine(number: u64, role: Role<Tag>, transport: impl Transport) -> Match<Tag> {
    let (identity, transport) = (Identity::simulated(number), Box::new(transport));
    let config = Config::new((), role, Box::new(bot));
    Match::new(Config { identity, transport, seed: number, seats: vec![()], ..config }).unwrap()
}

fn play(network: &SimulatedNetwork, machines: &mut [Match<Tag>], ticks: std::ops::Range<u32>) {
    for now in ticks.map(|tick| TICK * tick) {
        network.set_time(now);
        machines.iter_mut().for_each(|machine| machine.update(now));
    }
}

/// A hello, whose layout every version keeps.
fn hello(protocol: u32, build: &Build, key: [u8; 32]) -> Vec<u8> {
    postcard::to_stdvec(&(0_u8, protocol, build, true, key, [0_u8; 16])).unwrap()
}

#[test]
fn another_protocol_version_is_refused_and_both_builds_are_named() {
    let network = SimulatedNetwork::new(0);
    let mut future = network.attach(Conditions::PERFECT);
    let mut joiner = [machine(1, Role::Join, network.attach(Conditions::PERFECT))];
    let theirs = Build { name: "tag 9".to_owned(), ..Tag::build(&()) };
    let longer = [hello(99, &theirs, [0; 32]), b"fields yet to come".to_vec()].concat();
    future.send(Duration::ZERO, Connection(1), Channel::Reliable, &longer);
    play(&network, &mut joiner, 0..5);
    let report = joiner[0].report();
    assert_eq!((report.exit_status(), report.frames, joiner[0].has_ended()), (2, 0, true));
    let error = report.error.unwrap();
    assert!(error.contains(&format!("{theirs} with protocol 99")), "{error}");
    assert!(error.contains(&format!("{} with protocol", Tag::build(&()))), "{error}");
}

#[test]
fn repeating_all_that_a_player_said_does_not_make_a_stranger_that_player() {
    let network = SimulatedNetwork::new(0);
    let (host, mut stranger) =
        (network.attach(Conditions::PERFECT), network.attach(Conditions::PERFECT));
    let mut machines = vec![machine(0, Role::host(100, 1), host)];
    let overheard = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let tap = overheard.clone();
    let meddle = move |packet: &mut Vec<u8>| tap.lock().unwrap().push(packet.clone());
    machines.push(machine(1, Role::Join, Meddled(network.attach(Conditions::PERFECT), meddle)));
    play(&network, &mut machines, 0..120);
    assert_eq!(machines[0].status().machines.len(), 2);
    machines.pop();
    play(&network, &mut machines, 120..240);
    for packet in overheard.lock().unwrap().iter() {
        stranger.send(Duration::ZERO, Connection(0), Channel::Reliable, packet);
    }
    play(&network, &mut machines, 240..260);
    assert_eq!((machines[0].status().machines.len(), machines[0].report().joins), (1, 1));
}

/// A transport whose packets pass through a function on their way out.
struct Meddled<F>(Endpoint, F);

impl<F: FnMut(&mut Vec<u8>) + Send + Sync + 'static> Transport for Meddled<F> {
    fn send(&mut self, now: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        let mut packet = packet.to_vec();
        self.1(&mut packet);
        self.0.send(now, to, channel, &packet);
    }

    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        self.0.poll(now, inbox);
    }
}

fn garble(rng: &mut Rng, packet: &mut Vec<u8>) {
    let at = rng.usize(..packet.len());
    match rng.u8(..4) {
        0 => packet[at] ^= 1 << rng.u8(..8),
        1 => packet[at] = rng.u8(..),
        2 => packet.truncate(at),
        _ => _ = packet.splice(at..at, std::iter::repeat_n(0xff, rng.usize(1..6))),
    }
}

#[test]
fn garbled_packets_from_a_member_never_panic_a_peer() {
    let mut frames_played = 0;
    for seed in 0..150 {
        let (network, mut rng) = (SimulatedNetwork::new(seed), Rng::with_seed(seed));
        let conditions = Conditions { latency_ms: 30, ..Conditions::PERFECT };
        // The one that garbles may be the host, so that welcomes and epochs are garbled too.
        let (odd, percent) = (rng.u64(..3), rng.u8(1..20));
        let mut machines = [0, 1, 2].map(|number| {
            let (mut rng, mut sent) = (rng.fork(), 0);
            let meddle = move |packet: &mut Vec<u8>| {
                sent += 1;
                if number == odd && sent > 4 && rng.u8(..100) < percent {
                    garble(&mut rng, packet);
                }
            };
            let role = if number == 0 { Role::host(100, 2) } else { Role::Join };
            machine(number, role, Meddled(network.attach(conditions), meddle))
        });
        machines.iter_mut().for_each(|machine| machine.show(vec![1; 40]).unwrap());
        for (ticks, wants_pause) in [(0..200, true), (200..250, false), (250..400, false)] {
            play(&network, &mut machines, ticks);
            machines.iter_mut().for_each(|machine| machine.pause(wants_pause));
        }
        frames_played += machines.iter().map(|machine| machine.report().frames).max().unwrap();
    }
    assert!(frames_played > 150 * 100, "the matches hardly began: {frames_played}");
}
