//! Several machines on a simulated network, in virtual time.

use std::collections::BTreeMap;
use std::time::Duration;

use rollback::transport::{Conditions, Connection, SimulatedNetwork};
use rollback::{Activity, Config, Game, Match, Notice, Status};

use crate::soak::Sighting;

/// Machines that each keep their own clock, and the network between them. The same calls give the
/// same run, to the rollback.
pub struct Rig<G: Game> {
    /// Every run of a program, in the order started. One that has crashed or ended stays here.
    pub machines: Vec<Machine<G>>,
    network: SimulatedNetwork,
    now: Duration,
    /// How many reasons there are for each direction between two hosts to be cut.
    cuts: BTreeMap<(usize, usize), u32>,
}

/// One run of a program.
pub struct Machine<G: Game> {
    /// Its match.
    pub game: Match<G>,
    /// The computer that it runs on. A program that is started again has the same one.
    pub host: usize,
    /// Everything that it has told its player, and when.
    pub notices: Vec<(Duration, Notice)>,
    /// Whether it was killed.
    pub has_crashed: bool,
    /// How fast its clock runs. Set it before time passes.
    pub clock_rate: f64,
    /// As of its last update. A long soak asks this of hundreds of machines at every step.
    has_ended: bool,
    wants_pause: bool,
    connection: Connection,
    started: Duration,
    asleep_until: Duration,
}

impl<G: Game> Rig<G> {
    /// An empty network.
    pub fn new(seed: u64) -> Self {
        let network = SimulatedNetwork::new(seed);
        Self { machines: Vec::new(), network, now: Duration::ZERO, cuts: BTreeMap::new() }
    }

    /// The time on the network.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Starts a program on a host, whose packets meet `conditions`.
    pub fn start(
        &mut self,
        host: usize,
        mut config: Config<G>,
        conditions: Conditions,
    ) -> Result<&mut Machine<G>, String> {
        let endpoint = self.network.attach(conditions);
        let connection = endpoint.id();
        config.transport = Box::new(endpoint);
        // A program that is started again must not repeat its earlier random choices.
        config.seed = config.seed.wrapping_add((self.machines.len() as u64) << 32);
        // No two machines tick at quite the same moment.
        let started = self.now + Duration::from_micros(config.seed.wrapping_mul(7_919) % 16_667);
        self.machines.push(Machine {
            game: Match::new(config)?,
            host,
            notices: Vec::new(),
            has_crashed: false,
            has_ended: false,
            clock_rate: 1.0,
            wants_pause: false,
            connection,
            started,
            asleep_until: started,
        });
        self.cuts.keys().for_each(|&path| self.set_path(path, SimulatedNetwork::cut));
        Ok(self.machines.last_mut().expect("one was just added"))
    }

    /// The program that is running on a host.
    pub fn on(&mut self, host: usize) -> Option<&mut Machine<G>> {
        self.machines.iter_mut().rfind(|machine| machine.host == host && machine.is_running())
    }

    /// The programs that are running.
    pub fn running(&self) -> impl Iterator<Item = &Machine<G>> + Clone {
        self.machines.iter().filter(|machine| machine.is_running())
    }

    /// Kills the program on a host. Packets that it has sent fly on.
    pub fn crash(&mut self, host: usize) {
        let network = self.network.clone();
        if let Some(machine) = self.on(host) {
            machine.has_crashed = true;
            network.unplug(machine.connection);
        }
    }

    /// Keeps the program on a host from running for a time.
    pub fn hitch(&mut self, host: usize, length: Duration) {
        let until = self.now + length;
        self.on(host).into_iter().for_each(|it| it.asleep_until = it.asleep_until.max(until));
    }

    /// Has the player on a host wish to pause, or no longer.
    pub fn pause(&mut self, host: usize, wants_pause: bool) {
        if let Some(machine) = self.on(host) {
            machine.wants_pause = wants_pause;
            machine.game.pause(wants_pause);
        }
    }

    /// The running programs, for a [`PauseOracle`](crate::soak::PauseOracle).
    pub fn sightings(&self) -> Vec<Sighting> {
        let running = self.machines.iter().enumerate().filter(|(_, it)| it.is_running());
        let sightings = running.map(|(run, it)| Sighting {
            run,
            host: it.host,
            wants_pause: it.wants_pause,
            is_asleep: it.asleep_until > self.now,
            status: it.game.status(),
        });
        sightings.collect()
    }

    /// Blocks what one host sends to another, until as many [`mend`](Self::mend)s as cuts.
    pub fn cut(&mut self, from: usize, to: usize) {
        *self.cuts.entry((from, to)).or_default() += 1;
        self.set_path((from, to), SimulatedNetwork::cut);
    }

    /// Ends one [`cut`](Self::cut).
    pub fn mend(&mut self, from: usize, to: usize) {
        match self.cuts.remove(&(from, to)) {
            Some(count @ 2..) => _ = self.cuts.insert((from, to), count - 1),
            _ => self.set_path((from, to), SimulatedNetwork::mend),
        }
    }

    /// Lets time pass.
    pub fn run_for(&mut self, time: Duration) {
        self.run_until(time, |_| false);
    }

    /// Lets time pass until `is_done`, or for `limit` at most, and says whether it was done.
    pub fn run_until(&mut self, limit: Duration, mut is_done: impl FnMut(&Self) -> bool) -> bool {
        let end = self.now + limit;
        while !is_done(self) {
            let running = self.machines.iter_mut().filter(|machine| machine.is_running());
            let next = running.map(|it| (it.wakes_at(), it)).min_by_key(|(time, _)| *time);
            let next = next.filter(|(time, _)| *time <= end);
            self.now = next.as_ref().map_or(end, |(time, _)| self.now.max(*time));
            self.network.set_time(self.now);
            let Some((_, machine)) = next else { return false };
            machine.update(self.now);
            if machine.has_ended {
                self.network.unplug(machine.connection);
            }
        }
        true
    }

    /// Whether every running program is in one match, and has the seats that it asked for.
    pub fn is_whole(&self) -> bool {
        let statuses: Vec<_> = self.running().map(|machine| machine.game.status()).collect();
        let seating = |status: &Status| -> Vec<_> {
            status.machines.iter().map(|it| (it.id, it.seats.clone())).collect()
        };
        // Only a machine itself knows whether it still wants seats that it has once had.
        let waits = |it: &rollback::Machine| {
            it.is_joining || (it.is_local && it.seats_wanted > 0 && it.seats.is_empty())
        };
        statuses.iter().all(|status| {
            status.activity == Activity::Playing
                && status.machines.len() == statuses.len()
                && !status.machines.iter().any(waits)
                && seating(status) == seating(&statuses[0])
        })
    }

    fn set_path(
        &self,
        (from, to): (usize, usize),
        set: fn(&SimulatedNetwork, Connection, Connection),
    ) {
        let on =
            |host| self.machines.iter().filter(move |it| it.host == host).map(|it| it.connection);
        on(from)
            .for_each(|sender| on(to).for_each(|receiver| set(&self.network, sender, receiver)));
    }
}

impl<G: Game> Machine<G> {
    /// Whether it has neither crashed nor ended.
    pub fn is_running(&self) -> bool {
        !self.has_crashed && !self.has_ended
    }

    fn wakes_at(&self) -> Duration {
        (self.started + self.game.next_tick_at().div_f64(self.clock_rate)).max(self.asleep_until)
    }

    fn update(&mut self, now: Duration) {
        // Rounding must not leave the tick that it woke for a nanosecond short of due.
        let own_time = (now - self.started).mul_f64(self.clock_rate).max(self.game.next_tick_at());
        self.game.update(own_time);
        self.has_ended = self.game.has_ended();
        self.notices.extend(self.game.take_notices().into_iter().map(|notice| (now, notice)));
    }
}
