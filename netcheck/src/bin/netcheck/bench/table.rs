//! A match of one-seat machines in virtual time, and the things that are timed in it.

use std::time::Duration;

use gloam_play::Gloam;
use netcheck::{Machine, Rig, Subject};
use rollback::forensics::Fault;
use rollback::limits::TICK;
use rollback::transport::Conditions;
use rollback::{Config, Frame, Notice, Role};

use crate::subject::GloamSubject;

pub const SECOND: Duration = Duration::from_secs(1);
/// 100 ms round trip, 2% loss, and an uplink of 1 Mbit/s.
pub const HOME: Conditions = Conditions {
    latency_ms: 50,
    loss_percent: 2.0,
    uplink_bytes_per_s: 125_000,
    ..Conditions::PERFECT
};

/// One-seat machines in a match.
pub struct Table<'a> {
    pub rig: Rig<Gloam>,
    subject: &'a GloamSubject,
    seed: u64,
    conditions: Conditions,
}

impl<'a> Table<'a> {
    /// So many machines, three seconds into a match.
    pub fn new(
        (subject, seed): (&'a GloamSubject, u64),
        machines: usize,
        conditions: Conditions,
        adjust: impl Fn(usize, &mut Config<Gloam>),
    ) -> Self {
        let mut table = Self { rig: Rig::new(seed), subject, seed, conditions };
        for host in 0..machines {
            let role = if host == 0 {
                Role::host(subject.setup(seed), machines as u8)
            } else {
                Role::Join
            };
            table.start(host, role, |config| adjust(host, config));
            table.wait(|rig| rig.running().all(|machine| machine.game.frame().is_some()));
        }
        table.wait(Rig::is_whole);
        table.rig.run_for(SECOND * 3);
        table
    }

    fn start(&mut self, host: usize, role: Role<Gloam>, adjust: impl Fn(&mut Config<Gloam>)) {
        let mut config = self.subject.config(self.seed, host, host..host + 1, role);
        adjust(&mut config);
        self.rig.start(host, config, self.conditions).expect("the match is sound");
    }

    /// How long it takes for something to be so.
    pub fn wait(&mut self, is_done: impl FnMut(&Rig<Gloam>) -> bool) -> Duration {
        let started = self.rig.now();
        self.rig.run_until(SECOND * 60, is_done);
        self.rig.now() - started
    }

    /// How many stalls each of the first `machines` has had.
    fn stalls(&self, machines: usize) -> Vec<u64> {
        self.rig
            .machines
            .iter()
            .take(machines)
            .map(|machine| machine.game.report().stalls)
            .collect()
    }

    /// The longest that `event` stalls any of the first `machines`.
    pub fn pause(&mut self, machines: usize, event: impl FnOnce(&mut Self)) -> Duration {
        let before = self.stalls(machines);
        event(self);
        self.rig.run_for(SECOND * 3);
        let stalls =
            self.stalls(machines).into_iter().zip(before).map(|(after, before)| after - before);
        TICK * stalls.max().unwrap_or(0) as u32
    }

    /// Has a fourth machine join three. Returns their pause, and how long it waits for its hero.
    pub fn join(mut self) -> (Duration, Duration) {
        let mut wait = Duration::ZERO;
        let pause = self.pause(3, |table| {
            table.start(3, Role::Join, |_| {});
            let has_hero = |it: &Machine<Gloam>| {
                it.game.simulation().is_some_and(|it| it.state().party().count() == 4)
            };
            wait = table.wait(|rig| has_hero(&rig.machines[3]));
        });
        (pause, wait)
    }

    /// Four machines, of which the last has just simulated a frame wrongly.
    pub fn diverging(seed: (&'a GloamSubject, u64), path: &str) -> Self {
        const FRAME: Frame = 400;
        let mut table = Self::new(seed, 4, HOME, |host, config| {
            config.options.fault =
                (host == 3).then(|| Fault { path: path.to_owned(), frame: FRAME });
        });
        table.wait(|rig| rig.machines[3].game.frame() >= Some(FRAME));
        table
    }

    /// How long it takes that machine to be healed.
    pub fn heal(&mut self) -> Duration {
        self.wait(|rig| {
            rig.machines[3].notices.iter().any(|(_, it)| matches!(it, Notice::Recovered(_)))
        })
    }
}
