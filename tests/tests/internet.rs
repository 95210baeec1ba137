//! Friends in separate homes play through the stock `matchbox_server` and `coturn`.
//!
//! The internet here is a switch with documentation addresses, in namespaces of the test's own.
//! `scripts/release-check` installs the servers and runs these tests.

#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::{Duration, Instant};

use gloam_tests::{
    Device, LONG_OUTAGE, Nat, Peer, Process, in_private_network, play_together, play_together_for,
    program, wait_for,
};
use tempfile::TempDir;

const SERVER: &str = "203.0.113.1";
const HOST: &str = "host --signal ws://203.0.113.1:3536 --room den";
const JOIN: &str = "join ws://203.0.113.1:3536/den";
const STUN: &str = "--ice stun:203.0.113.1:3478";
const TURN: &str = "--ice turn:friend:password@203.0.113.1:3478";

#[test]
#[ignore = "needs matchbox_server, coturn and nftables"]
fn stun_gets_through_home_routers_and_is_not_needed_afterwards() {
    in_private_network(|| {
        let world = World::new(&[Nat::Cone, Nat::Cone]);
        let (host, guest) = (world.enter(0, HOST, STUN), world.enter(1, JOIN, STUN));
        play_together(&[&host, &guest]);

        world.switch.move_cable(&world.server, 1);
        play_together_for(Duration::from_secs(15), &[&host, &guest]);
        assert_eq!(host.quit()["leaves"], 0);
    });
}

#[test]
#[ignore = "needs matchbox_server, coturn and nftables"]
fn turn_gets_through_symmetric_nat_for_longer_than_its_leases_last() {
    in_private_network(|| {
        let world = World::new(&[Nat::Symmetric, Nat::Symmetric]);
        let (host, guest) = (world.enter(0, HOST, TURN), world.enter(1, JOIN, TURN));
        // A permission lasts five minutes, and an allocation ten.
        play_together_for(Duration::from_secs(11 * 60), &[&host, &guest]);
        assert_eq!(host.quit()["leaves"], 0);
    });
}

#[test]
#[ignore = "needs matchbox_server, coturn and nftables"]
fn behind_symmetric_nat_a_joiner_is_told_to_use_turn_and_needs_nothing_of_the_host() {
    in_private_network(|| {
        let world = World::new(&[Nat::Symmetric, Nat::Symmetric]);
        let host = world.enter(0, HOST, STUN);
        let wrong_password = TURN.replace("password", "typo");
        // These two reach each other at home, which must not pass for success.
        let guests = [STUN, &wrong_password].map(|ice| world.start(1, JOIN, ice));
        for (guest, advice) in guests.into_iter().zip(["name a TURN", "check the TURN"]) {
            let report = guest.process.finish().report(2);
            assert!(report["error"].as_str().unwrap().contains(advice), "{report}");
        }

        let guest = world.enter(1, JOIN, TURN);
        play_together(&[&host, &guest]);
    });
}

#[test]
#[ignore = "needs matchbox_server, coturn and nftables"]
fn a_host_at_home_needs_only_one_forwarded_port_and_stun() {
    in_private_network(|| {
        let world = World::new(&[Nat::Cone, Nat::Cone]);
        let [router, _] = &world.homes[0];
        router.forward_port(3536, "192.168.1.2");
        let host = world.enter(0, "host --room den", STUN);
        let guest = world.enter(1, "join ws://203.0.113.11:3536/den", STUN);
        play_together(&[&host, &guest]);
    });
}

#[test]
#[ignore = "needs matchbox_server, coturn and nftables"]
fn a_seatless_host_on_a_server_relays_for_players_who_cannot_reach_each_other() {
    in_private_network(|| {
        let world = World::new(&[Nat::Symmetric, Nat::Symmetric]);
        let hosting = format!("host --spectate --room den --listen {SERVER}:4000");
        let host = Peer::start(world.server.command(&program("netcheck")), &hosting).joined();
        let joining = format!("join ws://{SERVER}:4000/den");
        let [a, b] = [0, 1].map(|home| world.enter(home, &joining, STUN));
        // Past the time after which a joiner with no way in gives up.
        play_together_for(Duration::from_secs(25), &[&host, &a, &b]);
        assert_eq!(host.quit()["leaves"], 0);
    });
}

#[test]
#[ignore = "needs matchbox_server, coturn and nftables"]
fn the_same_address_works_after_the_host_has_gone() {
    in_private_network(|| {
        let world = World::new(&[Nat::Cone; 3]);
        let (host, mut guest) = (world.enter(0, HOST, STUN), world.enter(1, JOIN, STUN));
        play_together(&[&host, &guest]);

        drop(host);
        guest.process.wait_for_line("this machine is now the host");
        let newcomer = world.enter(2, JOIN, STUN);
        play_together(&[&guest, &newcomer]);
    });
}

#[test]
#[ignore = "needs matchbox_server, coturn and nftables"]
fn play_outlives_a_frozen_signalling_server_and_the_room_thaws_with_it() {
    in_private_network(|| {
        let world = World::new(&[Nat::Cone; 3]);
        let (host, guest) = (world.enter(0, HOST, STUN), world.enter(1, JOIN, STUN));
        play_together(&[&host, &guest]);

        world.signalling.signal("STOP");
        let too_early = world.start(2, JOIN, STUN);
        play_together_for(LONG_OUTAGE, &[&host, &guest]);
        let report = too_early.process.finish().report(2);
        assert_eq!(report["error"], "cannot reach 203.0.113.1:3536: no answer");

        world.signalling.signal("CONT");
        let newcomer = world.enter(2, JOIN, STUN);
        play_together(&[&host, &guest, &newcomer]);
        assert_eq!(host.quit()["leaves"], 0);
    });
}

#[test]
#[ignore = "needs matchbox_server, coturn and nftables"]
fn a_player_whose_line_drops_for_a_minute_comes_back_unprompted() {
    in_private_network(|| {
        let world = World::new(&[Nat::Cone, Nat::Cone]);
        let (host, mut guest) = (world.enter(0, HOST, STUN), world.enter(1, JOIN, STUN));
        play_together(&[&host, &guest]);

        let [router, _] = &world.homes[1];
        world.switch.move_cable(router, 1);
        play_together_for(LONG_OUTAGE, &[&guest]);
        world.switch.move_cable(router, 0);
        let mended = Instant::now();
        guest.process.wait_for_line("reconnected");
        println!("one match again after {:.1?}", mended.elapsed());
        play_together(&[&host, &guest]);
    });
}

/// A server, and homes that each have a router and a computer.
struct World {
    signalling: Process,
    _turn: (Process, TempDir),
    homes: Vec<[Device; 2]>,
    server: Device,
    switch: Device,
}

impl World {
    fn new(homes: &[Nat]) -> Self {
        let (switch, server) = (Device::switch(), Device::computer());
        switch.plug(&server, SERVER);
        // coturn ends a relay when a send fails, and peers ask it to try their home addresses.
        // So those must vanish through a gateway, as they do on the internet.
        server.run(
            "ip neighbour add 203.0.113.254 lladdr 02:00:00:00:00:fe dev uplink
            ip route add default via 203.0.113.254",
        );
        let home = |(&nat, number): (&Nat, u8)| {
            switch.plug_home(&format!("203.0.113.1{number}"), &format!("192.168.{number}"), nat)
        };
        let homes = homes.iter().zip(1..).map(home).collect();

        let folder = tempfile::tempdir().unwrap();
        let serve = |line: &str| {
            let mut words = line.split_whitespace();
            let mut command = server.command(Command::new(words.next().unwrap()).args(words));
            Process::start(command.current_dir(&folder))
        };
        let mut signalling = serve(&format!("matchbox_server {SERVER}:3536"));
        let mut turn = serve(&format!(
            "turnserver -n --listening-ip {SERVER} --relay-ip {SERVER} --no-cli --no-tls --no-dtls \
             --lt-cred-mech --realm gloam --user friend:password \
             --log-file stdout --pidfile turn.pid --db turn.db"
        ));
        for (process, port) in [(&mut signalling, ":3536"), (&mut turn, ":3478")] {
            wait_for("a server to listen", || {
                assert!(!process.has_exited(), "a server did not start: {}", process.stderr());
                server.run("ss --listening --numeric --tcp").contains(port).then_some(())
            });
        }
        Self { signalling, _turn: (turn, folder), homes, server, switch }
    }

    fn start(&self, home: usize, role: &str, ice: &str) -> Peer {
        let [_, computer] = &self.homes[home];
        Peer::start(computer.command(&program("netcheck")), &format!("{role} {ice}"))
    }

    fn enter(&self, home: usize, role: &str, ice: &str) -> Peer {
        self.start(home, role, ice).joined()
    }
}
