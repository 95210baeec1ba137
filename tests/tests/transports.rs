//! What the protocol may expect of a transport, checked on each of them.

#![cfg(target_os = "linux")]

use std::collections::BTreeSet;
use std::thread;
use std::time::{Duration, Instant};

use gloam_tests::steam::{Puppet, Service};
use gloam_tests::{PATIENCE, in_private_network};
use rollback::limits::PACKET_BYTES;
use rollback::transport::webrtc::{Address, WebRtc};
use rollback::transport::{
    Both, Channel, Conditions, Connection, Incoming, SimulatedNetwork, Transport,
};

macro_rules! conformance {
    ($($venue:ident),+) => {$(
        mod $venue {
            conformance!($venue:
                everyone_reaches_everyone_from_the_moment_of_connecting,
                reliable_packets_arrive_once_and_in_order_even_in_a_flood,
                datagrams_arrive_whole_and_only_where_they_were_sent,
                a_machine_that_comes_back_has_a_new_connection
            );
        }
    )+};
    ($venue:ident: $($check:ident),+) => {$(
        #[test]
        fn $check() {
            super::in_private_network(|| super::$check(super::$venue()));
        }
    )+};
}

conformance!(simulated, webrtc, steam, both);

#[test]
#[should_panic(expected = "out of order")]
fn the_checks_catch_a_transport_that_loses_a_reliable_packet() {
    struct Leaky(Box<dyn Transport>, u32);
    impl Transport for Leaky {
        fn send(&mut self, now: Duration, to: Connection, channel: Channel, packet: &[u8]) {
            self.1 += 1;
            (self.1 != 40).then(|| self.0.send(now, to, channel, packet));
        }
        fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
            self.0.poll(now, inbox);
        }
    }
    let Room { mut door, tick, .. } = simulated();
    let leaky = Room::new(move |machine| Box::new(Leaky(door(machine), 0)));
    reliable_packets_arrive_once_and_in_order_even_in_a_flood(Room { tick, ..leaky });
}

fn everyone_reaches_everyone_from_the_moment_of_connecting(mut room: Room) {
    for machine in 0..3 {
        room.enter(machine);
    }
    for machine in &room.machines {
        assert_eq!(machine.greeted.len(), 2);
    }
}

fn reliable_packets_arrive_once_and_in_order_even_in_a_flood(mut room: Room) {
    room.enter(0);
    room.enter(1);
    // Together they are twice what Steam will buffer.
    let packets: Vec<_> =
        (0..128u8).map(|at| vec![at; [2, PACKET_BYTES][usize::from(at % 2)]]).collect();
    for packet in &packets {
        room.send(0, 1, Channel::Reliable, packet);
    }
    room.until("the last packet", |room| room.machines[1].packets.last() == packets.last());
    assert!(room.machines[1].packets == packets, "they came out of order, twice or not at all");
}

fn datagrams_arrive_whole_and_only_where_they_were_sent(mut room: Room) {
    (0..3).for_each(|machine| room.enter(machine));
    let mut sent = 0u8;
    room.until("a hundred different datagrams", |room| {
        sent = sent.wrapping_add(1);
        room.send(2, 1, Channel::Datagram, &[sent; 200]);
        BTreeSet::from_iter(&room.machines[1].packets).len() >= 100
    });
    assert!(room.machines[1].packets.iter().all(|packet| *packet == [packet[0]; 200]));
    assert!(room.machines[0].packets.is_empty() && room.machines[2].packets.is_empty());
}

fn a_machine_that_comes_back_has_a_new_connection(mut room: Room) {
    room.enter(0);
    room.enter(1);
    let old = room.machines[0].connection_to(1);
    room.machines.pop();
    room.machines[0].greeted.clear();
    room.machines[0].transport.send(room.now, old, Channel::Reliable, b"for the old one");
    room.enter(1);
    assert_ne!(room.machines[0].connection_to(1), old);
    room.machines[0].transport.send(room.now, old, Channel::Reliable, b"also for the old one");
    room.send(0, 1, Channel::Reliable, b"for the new one");
    room.until("a packet", |room| !room.machines[1].packets.is_empty());
    assert_eq!(room.machines[1].packets, [b"for the new one"]);
}

fn simulated() -> Room {
    let network = SimulatedNetwork::new(1);
    let clock = network.clone();
    let conditions =
        Conditions { latency_ms: 20, jitter_ms: 20, loss_percent: 10.0, ..Default::default() };
    let room = Room::new(move |_| Box::new(network.attach(conditions)));
    Room { tick: Box::new(move |now| clock.set_time(now)), ..room }
}

fn webrtc() -> Room {
    let mut address: Option<Address> = None;
    Room::new(move |_| match &address {
        Some(address) => Box::new(WebRtc::enter(address, &[]).unwrap()),
        None => {
            let host =
                WebRtc::host(([127, 0, 0, 1], 0).into(), &"den".parse().unwrap(), &[]).unwrap();
            address = host.address().and_then(|it| it.parse().ok());
            Box::new(host)
        }
    })
}

fn steam() -> Room {
    let service = Service::start();
    let (users, mut lobby) = (service.friends(["Ash", "Birch", "Cedar"]), None);
    Room::new(move |machine| {
        let puppet = Puppet::start(&service, users[machine]);
        match lobby {
            Some(lobby) => puppet.join(lobby),
            None => lobby = Some(puppet.host()),
        }
        Box::new(puppet)
    })
}

/// Machines 0 and 1 meet on the second of two networks, and machine 2 meets each on the first.
fn both() -> Room {
    let networks = [1, 2].map(SimulatedNetwork::new);
    let clocks = networks.clone();
    let room = Room::new(move |machine| {
        let [first, second] = [0, 1].map(|at| networks[at].attach(Conditions::default()));
        match machine {
            1 => {
                networks[0].cut(first.id(), Connection(0));
                networks[0].cut(Connection(0), first.id());
            }
            2 => networks[1].unplug(second.id()),
            _ => {}
        }
        Box::new(Both::new(Box::new(first), Box::new(second)))
    });
    Room { tick: Box::new(move |now| clocks.iter().for_each(|it| it.set_time(now))), ..room }
}

/// Machines on one kind of transport.
struct Room {
    door: Box<dyn FnMut(usize) -> Box<dyn Transport>>,
    /// Moves a simulated network's clock.
    tick: Box<dyn Fn(Duration)>,
    machines: Vec<Machine>,
    started: Instant,
    now: Duration,
}

/// It sends its number on each connection as soon as that opens.
struct Machine {
    transport: Box<dyn Transport>,
    opened: BTreeSet<Connection>,
    greeted: Vec<(usize, Connection)>,
    packets: Vec<Vec<u8>>,
}

impl Room {
    fn new(door: impl FnMut(usize) -> Box<dyn Transport> + 'static) -> Self {
        let (door, tick) = (Box::new(door), Box::new(|_| {}));
        Self { door, tick, machines: Vec::new(), started: Instant::now(), now: Duration::ZERO }
    }

    /// Adds a machine, and waits until all have greeted each other.
    fn enter(&mut self, machine: usize) {
        let (opened, greeted, packets) = Default::default();
        self.machines.push(Machine { transport: (self.door)(machine), opened, greeted, packets });
        self.until("greetings", |room| room.machines.iter().all(|it| it.greeted.len() >= machine));
    }

    fn send(&mut self, from: usize, to: usize, channel: Channel, packet: &[u8]) {
        let connection = self.machines[from].connection_to(to);
        self.machines[from].transport.send(self.now, connection, channel, packet);
    }

    fn until(&mut self, what: &str, mut is_done: impl FnMut(&mut Self) -> bool) {
        while !is_done(self) {
            thread::sleep(Duration::from_millis(2));
            self.now = self.started.elapsed();
            assert!(self.now < PATIENCE, "gave up waiting for {what}");
            (self.tick)(self.now);
            (0..).zip(&mut self.machines).for_each(|(own, it)| it.poll(own, self.now));
        }
    }
}

impl Machine {
    fn poll(&mut self, own: u8, now: Duration) {
        let mut inbox = Vec::new();
        self.transport.poll(now, &mut inbox);
        for incoming in inbox {
            match incoming {
                Incoming::Connected(connection) => {
                    assert!(self.opened.insert(connection), "a connection opened twice");
                    self.transport.send(now, connection, Channel::Reliable, &[own]);
                }
                Incoming::Packet(connection, packet) => match packet[..] {
                    [other] => self.greeted.push((other.into(), connection)),
                    _ => self.packets.push(packet),
                },
                Incoming::Disconnected(_) => {}
                Incoming::Failed(reason) => panic!("{reason}"),
            }
        }
    }

    fn connection_to(&self, other: usize) -> Connection {
        self.greeted.iter().find(|(machine, _)| *machine == other).expect("they have met").1
    }
}
