//! Machines that play Gloam on a rig, and what the tests ask of them.

use std::sync::Arc;
use std::time::Duration;

use gloam_play::{Arrival, Crew, Gloam, Pilot};
use gloam_sim::{ClassKind, Content, Hero, MatchOptions, State};
use netcheck::oracle::{self, Account};
use netcheck::{Peers, Rig, Subject};
use rollback::replay::Recording;
use rollback::transport::Conditions;
use rollback::{Config, Driver, Frame, Match, Notice, Report, Role, Status};

pub fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

pub fn millis(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

/// A network with this round trip, which loses this share.
pub fn network(round_trip_ms: u32, loss_percent: f32) -> Conditions {
    Conditions { latency_ms: round_trip_ms / 2, loss_percent, ..Conditions::default() }
}

/// Descent, walked by bots who cannot die.
#[derive(Clone)]
pub struct Descent(pub Arc<Content>);

impl Default for Descent {
    fn default() -> Self {
        Self(Arc::new(gloam_content::embedded().unwrap()))
    }
}

impl Subject for Descent {
    type Game = Gloam;

    fn context(&self, _: usize) -> Arc<Content> {
        self.0.clone()
    }

    fn setup(&self, seed: u64) -> MatchOptions {
        MatchOptions { seed, god: true, ..MatchOptions::default() }
    }

    fn arrival(&self, _: u64, player: usize) -> Arrival {
        Arrival::Guest(ClassKind((player % self.0.classes.len()) as u16))
    }

    fn driver(&self, _: u64) -> Box<dyn Driver<Gloam>> {
        Box::new(Crew::of(Pilot::Walker))
    }
}

pub struct Friends {
    pub rig: Rig<Gloam>,
    pub subject: Descent,
    pub conditions: Conditions,
    peers: Peers,
    seed: u64,
}

impl Friends {
    /// Machines that have just begun a match.
    pub fn new(peers: &str, conditions: Conditions) -> Self {
        Self::with(Descent::default(), 1, peers, conditions, |_, _| {})
    }

    /// The same, with each machine's configuration changed by `adjust`.
    pub fn with(
        subject: Descent,
        seed: u64,
        peers: &str,
        conditions: Conditions,
        adjust: impl Fn(usize, &mut Config<Gloam>),
    ) -> Self {
        let peers: Peers = peers.parse().unwrap();
        let mut friends =
            Self { rig: Rig::new(seed), subject, conditions, peers: peers.clone(), seed };
        for host in 0..peers.machines() {
            let mut config = friends.config(host, peers.players(host).len());
            if host == 0 {
                config.role = Role::host(friends.subject.setup(seed), peers.machines() as u8);
            }
            adjust(host, &mut config);
            friends.start(host, config);
            friends
                .wait("a machine to join", |rig| rig.running().all(|it| it.game.frame().is_some()));
        }
        friends.wait("the match to begin", |rig| {
            rig.running().any(|it| it.game.status().seats[0].is_some())
        });
        friends
    }

    /// A joiner with so many seats.
    pub fn config(&self, host: usize, seats: usize) -> Config<Gloam> {
        let first = self.peers.players(host).start;
        self.subject.config(self.seed, host, first..first + seats, Role::Join)
    }

    pub fn start(&mut self, host: usize, config: Config<Gloam>) {
        self.rig.start(host, config, self.conditions).unwrap();
    }

    pub fn join(&mut self, host: usize, seats: usize) {
        self.start(host, self.config(host, seats));
    }

    pub fn play(&mut self, time: Duration) {
        self.rig.run_for(time);
    }

    /// Plays until something is so, and returns how long that took.
    #[track_caller]
    pub fn wait(&mut self, what: &str, is_done: impl FnMut(&Rig<Gloam>) -> bool) -> Duration {
        let started = self.rig.now();
        assert!(self.rig.run_until(seconds(40), is_done), "gave up waiting for {what}");
        self.rig.now() - started
    }

    /// The latest run on a host, whether or not it is still going.
    pub fn game(&mut self, host: usize) -> &mut Match<Gloam> {
        &mut self.rig.machines.iter_mut().rfind(|machine| machine.host == host).unwrap().game
    }

    pub fn status(&mut self, host: usize) -> Status {
        self.game(host).status()
    }

    pub fn report(&mut self, host: usize) -> Report {
        self.game(host).report()
    }

    pub fn confirmed(&mut self, host: usize) -> Frame {
        self.game(host).confirmed().unwrap_or(0)
    }

    pub fn state(&mut self, host: usize) -> &State {
        self.game(host).simulation().unwrap().state()
    }

    /// The hero of a machine's first player.
    pub fn hero(&mut self, host: usize) -> Hero {
        let seat = self.seat(host);
        self.state(host).heroes[seat]
    }

    /// That hero's gold.
    pub fn gold(&mut self, host: usize) -> u32 {
        let seat = self.seat(host);
        self.state(host).belongings[seat].gold
    }

    fn seat(&mut self, host: usize) -> usize {
        let status = self.status(host);
        status.seats[0].unwrap_or_else(|| panic!("no seat: {status:?}")).index()
    }

    pub fn notices(&self, host: usize) -> Vec<Notice> {
        let machines = self.rig.machines.iter().filter(|machine| machine.host == host);
        machines.flat_map(|machine| &machine.notices).map(|(_, notice)| notice.clone()).collect()
    }

    /// Cuts, or mends, both directions between every host of one side and every host of another.
    pub fn split(&mut self, sides: [&[usize]; 2], set: fn(&mut Rig<Gloam>, usize, usize)) {
        for (&a, &b) in sides[0].iter().flat_map(|a| sides[1].iter().map(move |b| (a, b))) {
            set(&mut self.rig, a, b);
            set(&mut self.rig, b, a);
        }
    }

    /// Checks that the running machines come to be one match that goes on at full speed, with the
    /// same bytes everywhere.
    #[track_caller]
    pub fn assert_together(&mut self) {
        self.wait("one match", Rig::is_whole);
        let slowest =
            |rig: &Rig<Gloam>| rig.running().filter_map(|it| it.game.confirmed()).min().unwrap();
        let before = slowest(&self.rig);
        self.play(seconds(3));
        let frame = slowest(&self.rig);
        assert!(frame >= before + 150, "only {} frames in 3 s", frame - before);
        let states: Vec<_> = self.rig.running().map(|it| it.game.saved(frame).unwrap()).collect();
        assert!(
            states.iter().all(|state| *state == states[0]),
            "the states of frame {frame} differ"
        );
    }

    /// The same, and that no machine has ever seen a desync, and that the oracle agrees.
    #[track_caller]
    pub fn assert_clean(&mut self) {
        self.assert_together();
        let accounts = self.accounts();
        assert!(
            accounts.iter().all(|account| account.reported.is_empty()),
            "a desync was reported"
        );
        assert_eq!(
            oracle::judge::<Gloam>(&self.subject.0, &accounts, true, || {}).unwrap().objection,
            None
        );
    }

    pub fn accounts(&mut self) -> Vec<Account> {
        let entered = self.rig.machines.iter_mut().filter(|machine| machine.game.frame().is_some());
        entered
            .map(|it| Account::of(format!("machine {}", it.host), &mut it.game).unwrap())
            .collect()
    }

    pub fn recording(&mut self, host: usize) -> Recording {
        Recording::from_bytes(self.game(host).recording()).unwrap()
    }
}
