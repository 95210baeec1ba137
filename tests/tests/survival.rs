//! A match of real processes, over real WebRTC, outlives its players, its host and its network.
//!
//! The ignored tests sit out minute-long outages. `scripts/release-check` runs them.

#![cfg(target_os = "linux")]

use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use async_tungstenite::tungstenite;
use gloam_play::Gloam;
use gloam_sim::{Hero, Presence, Seat, State};
use gloam_tests::{
    Device, LONG_OUTAGE, PATIENCE, Peer, in_private_network, play_together, play_together_for,
    program, wait_for,
};
use rollback::replay::{Player, Recording};
use rollback::transport::Transport;
use rollback::transport::webrtc::{Address, WebRtc};
use serde_json::{Value, json};

const LOST: &str = "lost the connection to ";

#[test]
fn a_player_who_crashes_comes_back_with_the_same_hero_and_loot() {
    in_private_network(|| {
        let folder = tempfile::tempdir().unwrap();
        let (data, replay) = (folder.path().display(), folder.path().join("match.replay"));
        let (mut host, address) = host(&format!("--wait-for 1 --god --record {data}/match.replay"));
        wait_for_hero(&replay, Seat(0), |hero| hero.kills > 0);
        let guest = join(&address, &format!("--class sorcerer --data-dir {data}"));
        wait_for_state(&replay, "loot", |state| (state.belongings[1].gold > 0).then_some(()));

        drop(guest);
        host.process.wait_for_line(LOST);
        let with_loot = |state: &State| (state.heroes[1], state.belongings[1]);
        let (before, had) = wait_for_state(&replay, "the leave", |state| {
            Some(with_loot(state)).filter(|(hero, _)| hero.presence() == Presence::Away)
        });
        let stranger = join(&address, "--class marksman");
        wait_for_hero(&replay, Seat(2), Hero::is_playing);
        // Asking for another class shows that the hero is the old one, and not a new one like it.
        let guest = join(&address, &format!("--class warrior --data-dir {data}"));
        let (after, has) = wait_for_state(&replay, "the return", |state| {
            Some(with_loot(state)).filter(|(hero, _)| hero.counts.joins > before.counts.joins)
        });

        assert_eq!((after.class, after.kills), (before.class, before.kills));
        // A hero can arrive on top of loot.
        assert!(has.gold >= had.gold && has.potions >= had.potions);
        assert_eq!(has.equipment, had.equipment);
        play_together(&[&host, &guest, &stranger]);
        assert_eq!(host.quit()["joins"], 3);
    });
}

#[test]
fn when_the_host_is_killed_the_next_takes_over_and_lets_people_in() {
    in_private_network(|| {
        let folder = tempfile::tempdir().unwrap();
        let identity = format!("--data-dir {}", folder.path().display());
        let (host, address) = host(&format!("--wait-for 3 {identity}"));
        let (mut second, third) = (join(&address, ""), join(&address, ""));
        play_together(&[&host, &second, &third]);

        drop(host);
        let standby = second.address();
        assert_ne!(standby, address);
        play_together(&[&second, &third]);

        let (old_host, newcomer) = (join(&standby, &identity), join(&standby, ""));
        play_together(&[&second, &third, &old_host, &newcomer]);
        let report = third.quit();
        assert_eq!((&report["leaves"], &report["joins"]), (&1.into(), &2.into()), "{report}");
    });
}

#[test]
fn when_two_are_killed_at_once_the_last_plays_on_and_can_be_joined() {
    in_private_network(|| {
        let (host, address) = host("--wait-for 3");
        let (second, mut last) = (join(&address, ""), join(&address, ""));
        play_together(&[&host, &second, &last]);

        drop((host, second));
        let standby = last.address();
        play_together(&[&last]);

        let newcomer = join(&standby, "");
        play_together(&[&last, &newcomer]);
        assert_eq!(last.quit()["leaves"], 2);
    });
}

#[test]
fn play_outlives_the_signalling_server_and_the_room_reopens_with_it() {
    in_private_network(|| stop_signalling_for(Duration::from_secs(3)));
}

#[test]
#[ignore = "takes over a minute"]
fn play_outlives_a_minute_without_the_signalling_server() {
    in_private_network(|| stop_signalling_for(LONG_OUTAGE));
}

#[test]
fn a_host_with_no_seat_keeps_the_room_open_between_players() {
    in_private_network(|| {
        let (mut host, address) = host("--spectate");
        let early = join(&address, "--name early");
        play_together(&[&host, &early]);
        let frames_played = early.quit()["frames"].as_u64().unwrap();
        host.process.wait_for_line("early left");

        let late = join(&address, "");
        let first_seen = wait_for("a frame", || Some(late.frame()).filter(|&frame| frame > 0));
        assert!(u64::from(first_seen) >= frames_played, "it is the same match that goes on");
        play_together(&[&host, &late]);
        host.quit();
    });
}

#[test]
fn without_the_room_secret_there_is_no_entry() {
    in_private_network(|| {
        let (host, address) = host("--wait-for 1 --room secret");
        let guess = netcheck(&format!("join {}", address.replace("secret", "guess")));
        let report = guess.process.finish().report(2);
        assert!(report["error"].as_str().unwrap().contains("no room of that name"), "{report}");
        assert_eq!(host.quit()["joins"], 0);
    });
}

#[test]
fn a_malformed_handshake_costs_no_other_connection() {
    in_private_network(|| {
        let (host, address) = host("");
        let guest = join(&address, "");
        let server = TcpStream::connect(address.parse::<Address>().unwrap().server()).unwrap();
        server.set_read_timeout(Some(PATIENCE)).unwrap();
        let (mut socket, _) = tungstenite::client(&address, server).unwrap();
        // Both peers greet a newcomer with an offer, and get nonsense for an answer.
        let mut answered = 0;
        while answered < 2 {
            let event: Value = serde_json::from_slice(&socket.read().unwrap().into_data()).unwrap();
            if event["Signal"]["data"]["Handshake"]["signal"]["Offer"].is_string() {
                let data = json!({"Handshake": {"attempt": 1, "signal": {"Answer": "nonsense"}}});
                let reply =
                    json!({"Signal": {"receiver": event["Signal"]["sender"], "data": data}});
                socket.send(reply.to_string().into()).unwrap();
                answered += 1;
            }
        }
        play_together(&[&host, &guest, &join(&address, "")]);
        assert_eq!(host.quit()["leaves"], 0);
    });
}

#[test]
#[ignore = "takes over a minute"]
fn the_sides_of_a_split_network_play_on_and_find_each_other_again() {
    in_private_network(|| {
        let (switch, computers) = (Device::switch(), [(); 4].map(|()| Device::computer()));
        for (computer, number) in computers.iter().zip(1..) {
            switch.plug(computer, &format!("10.0.0.{number}"));
        }
        let start = |at: usize, words: &str| {
            Peer::start(computers[at].command(&program("netcheck")), words).joined()
        };
        let mut a = start(0, "host --wait-for 4");
        let [b, mut c, mut d] = [1, 2, 3].map(|at| start(at, &format!("join {}", a.address())));
        play_together(&[&a, &b, &c, &d]);
        let before = [&a, &b, &c, &d].map(Footprint::of);

        computers[2..].iter().for_each(|computer| switch.move_cable(computer, 1));
        thread::sleep(LONG_OUTAGE);
        play_together(&[&a, &b]);
        play_together(&[&c, &d]);

        computers[2..].iter().for_each(|computer| switch.move_cable(computer, 0));
        let mended = Instant::now();
        c.process.wait_for_line("reconnected");
        d.process.wait_for_line("reconnected");
        println!("one match again after {:.1?}", mended.elapsed());
        play_together(&[&a, &b, &c, &d]);
        for (peer, before) in [&a, &b, &c, &d].into_iter().zip(before) {
            before.wait_until_regained(peer);
        }
        assert!([a, b, c, d].into_iter().all(|peer| peer.quit()["recoveries"] == 0));
    });
}

#[test]
#[ignore = "takes over a minute"]
fn a_host_that_never_returns_is_dialled_ever_more_rarely_and_leaves_nothing_behind() {
    in_private_network(|| {
        let (host, address) = host("");
        let mut survivor = join(&address, "");
        play_together(&[&host, &survivor]);
        let before = Footprint::of(&survivor);

        drop(host);
        let old_port = TcpListener::bind(address.parse::<Address>().unwrap().server()).unwrap();
        old_port.set_nonblocking(true).unwrap();
        survivor.process.wait_for_line(LOST);
        let [early, late] = [(); 2].map(|()| count_callers(&old_port, LONG_OUTAGE / 2));
        println!("dialled {early} times, and then {late} times");
        assert!((1..=8).contains(&late) && late < early / 2, "{early} times, and then {late}");
        before.wait_until_regained(&survivor);
    });
}

fn stop_signalling_for(outage: Duration) {
    // A host's transport that is never polled is a signalling server and nothing more.
    let serve = |at: SocketAddr| WebRtc::host(at, &"den".parse().unwrap(), &[]);
    let server = serve("127.0.0.1:0".parse().unwrap()).unwrap();
    let address: Address = server.address().unwrap().parse().unwrap();
    let host = netcheck(&format!("host --signal ws://{} --room den", address.server())).joined();
    let guest = join(&address.to_string(), "");
    play_together(&[&host, &guest]);

    drop(server);
    play_together_for(outage, &[&host, &guest]);

    let _server = wait_for("the port", || serve(address.server().parse().unwrap()).ok());
    let newcomer = join(&address.to_string(), "");
    play_together(&[&host, &guest, &newcomer]);
    assert_eq!(host.quit()["leaves"], 0);
}

fn netcheck(arguments: &str) -> Peer {
    Peer::start(program("netcheck"), arguments)
}

fn host(options: &str) -> (Peer, String) {
    let mut host = netcheck(&format!("host --listen 127.0.0.1:0 {options}")).joined();
    let address = host.address();
    (host, address)
}

fn join(address: &str, options: &str) -> Peer {
    netcheck(&format!("join {address} {options}")).joined()
}

/// Watches a recording as it is written, for the first frame on which a seat's hero `matches`.
fn wait_for_hero(replay: &Path, seat: Seat, matches: impl Fn(&Hero) -> bool) -> Hero {
    let what = format!("the hero in {seat:?}");
    wait_for_state(replay, &what, |state| Some(*state.hero(seat)).filter(&matches))
}

/// The same, for the first frame in which something is found.
fn wait_for_state<T>(replay: &Path, what: &str, find: impl Fn(&State) -> Option<T>) -> T {
    let (content, mut next) = (gloam_content::embedded().unwrap().into(), 0);
    wait_for(what, || {
        let mut player = Player::<Gloam>::new(&content, Recording::open(replay).ok()?).unwrap();
        let last = *player.span().end();
        (std::mem::replace(&mut next, last + 1)..=last).find_map(|frame| {
            player.seek(frame).unwrap();
            find(player.simulation().state())
        })
    })
}

/// Hangs up on everyone who connects for a while, and counts them.
fn count_callers(port: &TcpListener, time: Duration) -> usize {
    let (started, mut callers) = (Instant::now(), 0);
    wait_for("the time to pass", || {
        callers += port.incoming().map_while(Result::ok).count();
        (started.elapsed() >= time).then_some(callers)
    })
}

/// What a process holds of the system.
#[derive(Debug)]
struct Footprint {
    threads: usize,
    files_and_sockets: usize,
}

impl Footprint {
    fn of(peer: &Peer) -> Self {
        let count = |what| fs::read_dir(format!("/proc/{}/{what}", peer.process.id())).unwrap();
        Self { threads: count("task").count(), files_and_sockets: count("fd").count() }
    }

    fn wait_until_regained(&self, peer: &Peer) {
        wait_for(&format!("a peer to be back within {self:?}"), || {
            let now = Self::of(peer);
            (now.threads <= self.threads && now.files_and_sockets <= self.files_and_sockets)
                .then(|| println!("{self:?} before, and {now:?} after"))
        });
    }
}
