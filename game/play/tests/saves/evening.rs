//! Friends with a data folder each, who meet on a simulated network.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use gloam_play::saves::{Choice, Profile, SavedRun, Saves};
use gloam_play::{Part, Pilot, Plan, Running, Seating};
use gloam_sim::{Angle, Character, ClassKind, Content, Input, MatchOptions, Seat, State};
use rollback::transport::{
    Channel, Conditions, Connection, Endpoint, Incoming, SimulatedNetwork, Transport,
};
use tempfile::TempDir;

pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(gloam_content::embedded().unwrap()));

const STEP: Duration = Duration::from_millis(8);

/// A machine's data folder.
pub struct Friend {
    pub folder: TempDir,
    pub saves: Saves,
}

impl Friend {
    /// One with a profile that has no heroes.
    pub fn new() -> Self {
        let friend = Self::with_no_profile();
        friend.saves.create_profile("Ash").unwrap();
        friend
    }

    pub fn with_no_profile() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { saves: Saves::new(&folder, CONTENT.clone()), folder }
    }

    /// One whose data folder holds the files that a format was released with.
    pub fn from_fixture(version: u32) -> Self {
        let friend = Self::with_no_profile();
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/fixtures");
        for kind in ["profile", "run"] {
            let folder = friend.folder.path().join(format!("{kind}s"));
            fs::create_dir(&folder).unwrap();
            fs::copy(fixtures.join(format!("{kind}-{version}.json")), folder.join("a.json"))
                .unwrap();
        }
        friend
    }

    pub fn profile(&self) -> Profile {
        self.saves.profiles().remove(0).unwrap()
    }

    pub fn profile_file(&self) -> PathBuf {
        self.folder.path().join(format!("profiles/{}.json", self.profile().id))
    }

    /// The last hero played, as saved.
    pub fn hero(&self) -> Character {
        self.profile().heroes.remove(0).character.unwrap()
    }

    pub fn runs(&self) -> Vec<SavedRun> {
        self.saves.runs().into_iter().map(Result::unwrap).collect()
    }

    /// The last hero played, or else a new one.
    pub fn seating(&self, pilot: Pilot) -> Seating {
        let profile = self.profile();
        let last = profile.heroes.first().map(|hero| Choice::Known(hero.id));
        let mut seating =
            self.saves.seat(&profile.id, last.unwrap_or(Choice::New(ClassKind(0)))).unwrap();
        seating.pilot = pilot;
        seating
    }
}

/// One match.
pub struct Evening {
    pub machines: Vec<Running>,
    pub network: SimulatedNetwork,
    pub conditions: Conditions,
    pub largest_datagram: Arc<AtomicUsize>,
    now: Duration,
}

impl Evening {
    pub fn empty() -> Self {
        Self {
            machines: Vec::new(),
            network: SimulatedNetwork::new(0),
            conditions: Conditions { latency_ms: 30, ..Conditions::PERFECT },
            largest_datagram: Arc::default(),
            now: Duration::ZERO,
        }
    }

    /// The first friend hosts, and everyone's last hero has entered.
    pub fn of(friends: &[&Friend], options: MatchOptions, pilot: Pilot) -> Self {
        let mut evening = Self::empty();
        let wait_for = Some(friends.len() as u8);
        let host = Part::Host { options, listen: None, signal: None, room: None, wait_for };
        evening.start(friends[0], host, vec![friends[0].seating(pilot)]);
        friends[1..].iter().for_each(|friend| evening.join(friend, vec![friend.seating(pilot)]));
        evening.until("everyone to sit", |it| (0..friends.len()).all(|at| it.seat(at).is_some()));
        evening
    }

    pub fn join(&mut self, friend: &Friend, seats: Vec<Seating>) {
        self.start(friend, Part::Join("ws://localhost/room".parse().unwrap()), seats);
    }

    pub fn start(&mut self, friend: &Friend, part: Part, seats: Vec<Seating>) {
        let data_folder = Some(friend.folder.path().to_owned());
        let plan = Plan { seats, data_folder, ..Plan::new(CONTENT.clone(), part) };
        let tap = Tap(self.network.attach(self.conditions), self.largest_datagram.clone());
        let machine = Running::stepped(plan, Some(Box::new(tap))).unwrap();
        machine.hold(0, Input::aiming(Angle(0), 0));
        self.machines.push(machine);
    }

    pub fn pass(&mut self, seconds: f32) {
        for _ in 0..Duration::from_secs_f32(seconds).div_duration_f32(STEP) as u32 {
            self.step();
        }
    }

    /// Plays until something is so, for at most a quarter of an hour.
    #[track_caller]
    pub fn until(&mut self, what: &str, is_so: impl Fn(&Self) -> bool) {
        let deadline = self.now + Duration::from_secs(900);
        while !is_so(self) {
            assert!(self.now < deadline, "gave up waiting for {what}");
            self.step();
        }
    }

    /// The seat of a machine's first player, once their hero is in play.
    pub fn seat(&self, machine: usize) -> Option<Seat> {
        let view = self.machines[machine].view()?;
        view.seats[0].filter(|&seat| view.current.hero(seat).is_playing())
    }

    pub fn state(&self, machine: usize) -> Arc<State> {
        self.machines[machine].view().unwrap().current
    }

    /// The hero of a machine's first player.
    pub fn hero(&self, machine: usize) -> Character {
        self.state(machine).character(self.seat(machine).unwrap())
    }

    /// Everyone leaves at once. Nothing may have gone wrong.
    #[track_caller]
    pub fn end(self) {
        for mut machine in self.machines {
            machine.stop();
            assert_eq!(machine.take_save_trouble(), [""; 0]);
            assert_eq!(machine.desyncs().len(), 0);
        }
    }

    fn step(&mut self) {
        self.now += STEP;
        self.network.set_time(self.now);
        self.machines.iter_mut().for_each(|machine| machine.advance(STEP));
    }
}

/// A hero without the hunger that a few more ticks would change.
pub fn timeless(mut hero: Character) -> Character {
    (hero.belongings.food_ticks, hero.belongings.busy_ticks) = (0, 0);
    hero
}

pub fn in_god_mode(first_floor: u16) -> MatchOptions {
    MatchOptions { first_floor, god: true, ..MatchOptions::default() }
}

/// Notes the largest datagram that is sent.
struct Tap(Endpoint, Arc<AtomicUsize>);

impl Transport for Tap {
    fn send(&mut self, now: Duration, to: Connection, channel: Channel, packet: &[u8]) {
        if channel == Channel::Datagram {
            self.1.fetch_max(packet.len(), Ordering::Relaxed);
        }
        self.0.send(now, to, channel, packet);
    }

    fn poll(&mut self, now: Duration, inbox: &mut Vec<Incoming>) {
        self.0.poll(now, inbox);
    }
}
