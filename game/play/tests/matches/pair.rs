//! Two machines on a simulated network, and what the tests ask of them.

use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use gloam_play::{Gloam, Part, Pilot, Plan, Running, Seating};
use gloam_sim::{Angle, ClassKind, Content, Event, EventKind, Hero, Input, MatchOptions, Seat};
use rollback::replay::{Player, Recording};
use rollback::transport::{Conditions, SimulatedNetwork};
use rollback::{Cue, Frame};

pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(gloam_content::embedded().unwrap()));

/// A host and a joiner, with one hero each.
pub struct Pair {
    pub machines: [Running; 2],
    pub network: SimulatedNetwork,
    now: Duration,
}

impl Pair {
    /// Two marksmen who cannot die, a second into a match.
    pub fn new(round_trip_ms: u32, loss_percent: f32, bot: Option<Pilot>) -> Self {
        Self::with(round_trip_ms, loss_percent, in_god_mode(), |_, plan| Plan { bot, ..plan })
    }

    /// The same in any match, with each machine's plan changed by `adjust`.
    pub fn with(
        round_trip_ms: u32,
        loss_percent: f32,
        options: MatchOptions,
        adjust: impl Fn(usize, Plan) -> Plan,
    ) -> Self {
        let mut pair = Self::meeting(round_trip_ms, loss_percent, options, adjust);
        pair.until("a second of play", |pair| pair.frame(1) >= 60);
        pair
    }

    /// The same, before they have met.
    pub fn meeting(
        round_trip_ms: u32,
        loss_percent: f32,
        options: MatchOptions,
        adjust: impl Fn(usize, Plan) -> Plan,
    ) -> Self {
        let network = SimulatedNetwork::new(0);
        let conditions =
            Conditions { latency_ms: round_trip_ms / 2, loss_percent, ..Conditions::PERFECT };
        let host =
            Part::Host { options, listen: None, signal: None, room: None, wait_for: Some(2) };
        let parts = [(0, host), (1, Part::Join("ws://localhost/room".parse().unwrap()))];
        let machines = parts.map(|(machine, part)| {
            let seats = vec![Seating::guest(class("marksman"))];
            let plan = adjust(machine, Plan { seats, ..Plan::new(CONTENT.clone(), part) });
            Running::stepped(plan, Some(Box::new(network.attach(conditions)))).unwrap()
        });
        machines.iter().for_each(|machine| machine.hold(0, facing(0)));
        Self { machines, network, now: Duration::ZERO }
    }

    pub fn pass(&mut self, millis: u64) {
        self.pass_exactly(Duration::from_millis(millis));
    }

    pub fn pass_exactly(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            let step = (end - self.now).min(Duration::from_millis(1));
            self.now += step;
            self.network.set_time(self.now);
            self.machines.iter_mut().for_each(|machine| machine.advance(step));
        }
    }

    /// Plays until something is so, for at most two minutes.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&Self) -> bool) {
        let deadline = self.now + Duration::from_secs(120);
        while !is_so(self) {
            assert!(self.now < deadline, "gave up waiting for {what}");
            self.pass(10);
        }
    }

    /// Has both wish to pause or neither, and gives that a second.
    pub fn pause(&mut self, wants_pause: bool) {
        self.machines.iter().for_each(|machine| machine.pause(wants_pause));
        self.pass(1_000);
    }

    pub fn frame(&self, machine: usize) -> Frame {
        self.machines[machine].view().map_or(0, |view| view.frame)
    }

    /// A hero, as one machine sees it.
    pub fn hero(&self, machine: usize, seat: u8) -> Hero {
        *self.machines[machine].view().unwrap().current.hero(Seat(seat))
    }

    pub fn potions(&self, machine: usize, seat: usize) -> u8 {
        self.machines[machine].view().unwrap().current.belongings[seat].potions
    }

    pub fn played(&self, machine: usize, kind: EventKind) -> Vec<Event> {
        let cues = self.machines[machine].take_cues().into_iter();
        cues.filter_map(|cue| match cue {
            Cue::Play(event) => Some(event).filter(|event| event.kind == kind),
            Cue::Cancel(event) => panic!("{event:?} was undone"),
        })
        .collect()
    }
}

pub fn facing(degrees: i32) -> Input {
    Input::aiming(Angle::degrees(degrees), 0)
}

pub fn class(id: &str) -> ClassKind {
    CONTENT.find_class(id).unwrap()
}

pub fn in_god_mode() -> MatchOptions {
    MatchOptions { god: true, ..MatchOptions::default() }
}

/// What really happened in a match: the events of its recording, simulated in a plain loop.
pub fn recorded_events(path: &Path) -> Vec<Event> {
    let mut player = Player::<Gloam>::new(&CONTENT, Recording::open(path).unwrap()).unwrap();
    let frames = player.span().skip(1).flat_map(|frame| {
        player.seek(frame).unwrap();
        rollback::Game::events(player.simulation().game()).to_vec()
    });
    frames.collect()
}
