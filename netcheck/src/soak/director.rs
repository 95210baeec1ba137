//! Plays one scenario on a rig: starts the machines, and makes each fault happen on time.

use std::time::Duration;

use rollback::limits::MEMBERS;
use rollback::{Activity, Frame, Game, Options, Role, Status};

use super::chaos::{Fault, Incident};
use super::{PauseOracle, Scenario};
use crate::{Machine, Peers, Rig, Subject};

/// How long, in virtual time, anything may be waited for.
const PATIENCE: Duration = Duration::from_secs(60);
/// How often progress is looked at.
const GLANCE: Duration = Duration::from_millis(100);

pub struct Director<'a, S: Subject> {
    pub rig: Rig<S::Game>,
    subject: &'a S,
    scenario: &'a Scenario<S::Game>,
    peers: Peers,
    faults: Vec<Fault>,
    pauses: PauseOracle,
    /// Is told that the match is alive, and says why to stop, if there is a reason.
    pulse: &'a dyn Fn() -> Option<String>,
}

impl<'a, S: Subject> Director<'a, S> {
    pub fn new(
        subject: &'a S,
        scenario: &'a Scenario<S::Game>,
        pulse: &'a dyn Fn() -> Option<String>,
    ) -> Self {
        let faults = scenario.faults().into_iter().map(|(_, fault)| fault).collect();
        Self {
            rig: Rig::new(scenario.seed),
            subject,
            scenario,
            peers: scenario.peers(),
            faults,
            pauses: PauseOracle::default(),
            pulse,
        }
    }

    /// Plays the match to its end, or says what it hung on.
    pub fn play(&mut self) -> Result<(), String> {
        // One by one, so that the order of joining is the order of the machines.
        for host in 0..self.peers.machines() {
            self.start(host, self.peers.players(host).len())?;
            self.wait("a machine to join", |rig| {
                rig.running().all(|it| it.game.frame().is_some())
            })?;
        }
        let has_begun =
            |rig: &Rig<_>| rig.running().all(|it| it.game.status().activity == Activity::Playing);
        self.wait("the match to begin", has_begun)?;
        self.make_incidents()?;
        let last = self.scenario.frames;
        self.wait("the last frame", |rig| confirmed(rig).all(|frame| frame >= last))?;
        self.wait("the machines to be in one match", Rig::is_whole)?;
        self.rig.machines.iter_mut().for_each(|machine| machine.game.finish());
        self.wait("the machines to finish", |rig| rig.running().count() == 0)
    }

    fn start(&mut self, host: usize, seats: usize) -> Result<(), String> {
        let Scenario { seed, frames, ref options, ref inputs, mut conditions, .. } = *self.scenario;
        let role = match self.rig.machines.len() {
            0 => Role::host(self.subject.setup(seed), self.peers.machines() as u8),
            _ => Role::Join,
        };
        // Each holds tens of megabytes, and a long match starts thousands.
        let stopped = self.rig.machines.iter_mut().filter(|machine| !machine.is_running());
        stopped.for_each(|machine| machine.game.shed());
        let first = self.peers.players(host).start;
        let mut config = self.subject.config(seed, host, first..first + seats, role);
        let fault = options.fault.clone().filter(|_| host + 1 == self.peers.machines());
        config.options = Options { frames: Some(frames), holds_on: true, fault, ..options.clone() };
        inputs.iter().for_each(|inputs| inputs.send_from(&mut config));
        let mut clock_rate = 1.0;
        for fault in &self.faults {
            match fault {
                Fault::Flaw(machine, flaw) if *machine == host => {
                    flaw.apply(&mut conditions, &mut clock_rate);
                }
                _ => {}
            }
        }
        self.rig.start(host, config, conditions)?.clock_rate = clock_rate;
        Ok(())
    }

    fn make_incidents(&mut self) -> Result<(), String> {
        let began = self.rig.now();
        let mut edges = Vec::new();
        for fault in self.faults.clone() {
            if let Fault::Incident { at, length, what } = fault {
                edges.push((began + at, Some(length), what.clone()));
                edges.push((began + at + length, None, what));
            }
        }
        edges.sort_by_key(|(time, ..)| *time);
        for (time, starts_for, what) in edges {
            while self.rig.now() < time {
                self.pass(GLANCE.min(time - self.rig.now()))?;
            }
            match starts_for {
                Some(length) => self.begin(&what, length)?,
                None => self.end(&what)?,
            }
        }
        Ok(())
    }

    fn begin(&mut self, incident: &Incident, length: Duration) -> Result<(), String> {
        match *incident {
            Incident::Outage(from, to) => self.rig.cut(from, to),
            Incident::Hitch(host) => self.rig.hitch(host, length),
            Incident::Partition(ref side) => {
                paths_across(side).for_each(|(from, to)| self.rig.cut(from, to));
            }
            Incident::Crash(ref hosts) if self.can_spare(hosts) => {
                hosts.iter().for_each(|&it| self.rig.crash(it));
            }
            Incident::Crash(_) => {}
            Incident::Leave(host) => self.leave(host),
            Incident::Visit(host, seats) if self.rig.on(host).is_none() => {
                self.start(host, seats)?;
            }
            Incident::Visit(..) => {}
            Incident::SofaGuest(host) => self.seat_guest(host, true)?,
            Incident::Pause(host) => self.rig.pause(host, true),
            Incident::OthersPause(host) => self.pause_others(host, true),
        }
        Ok(())
    }

    fn end(&mut self, incident: &Incident) -> Result<(), String> {
        match *incident {
            Incident::Outage(from, to) => self.rig.mend(from, to),
            Incident::Hitch(_) => {}
            Incident::Partition(ref side) => {
                paths_across(side).for_each(|(from, to)| self.rig.mend(from, to));
            }
            Incident::Crash(ref hosts) => hosts.iter().try_for_each(|&host| self.restart(host))?,
            Incident::Leave(host) => self.restart(host)?,
            Incident::Visit(host, _) => self.leave(host),
            Incident::SofaGuest(host) => self.seat_guest(host, false)?,
            Incident::Pause(host) => self.rig.pause(host, false),
            Incident::OthersPause(host) => self.pause_others(host, false),
        }
        Ok(())
    }

    fn pass(&mut self, time: Duration) -> Result<(), String> {
        self.rig.run_for(time);
        (self.pulse)().map_or(Ok(()), Err)?;
        self.pauses.look(self.rig.now(), &self.rig.sightings())
    }

    fn pause_others(&mut self, host: usize, wants_pause: bool) {
        (0..MEMBERS).filter(|&it| it != host).for_each(|it| self.rig.pause(it, wants_pause));
    }

    fn leave(&mut self, host: usize) {
        if self.can_spare(&[host]) {
            self.rig.on(host).into_iter().for_each(|machine| machine.game.leave());
        }
    }

    fn restart(&mut self, host: usize) -> Result<(), String> {
        match self.rig.on(host).map(|machine| machine.game.status().activity) {
            Some(Activity::Leaving) => self.rig.crash(host),
            Some(_) => return Ok(()),
            None => {}
        }
        self.start(host, self.peers.players(host).len())
    }

    fn seat_guest(&mut self, host: usize, sits: bool) -> Result<(), String> {
        let local = self.peers.players(host).len();
        let arrival = sits.then(|| self.subject.arrival(self.scenario.seed, self.peers.seats()));
        self.rig.on(host).map_or(Ok(()), |machine| machine.game.seat(local, arrival.as_ref()))
    }

    /// Whether the match would live on without these hosts. There is no server to keep it.
    fn can_spare(&self, hosts: &[usize]) -> bool {
        let mut rest = self
            .rig
            .running()
            .filter(|it| it.host < self.peers.machines() && !hosts.contains(&it.host));
        rest.any(|machine| {
            let status = machine.game.status();
            status.activity == Activity::Playing && status.seats[0].is_some()
        })
    }

    /// Plays until `is_done`. The wait starts again whenever the slowest machine confirms a frame
    /// that is still wanted.
    fn wait(&mut self, what: &str, is_done: impl Fn(&Rig<S::Game>) -> bool) -> Result<(), String> {
        let (mut furthest, mut since) = (0, self.rig.now());
        while !is_done(&self.rig) {
            self.pass(GLANCE)?;
            let slowest = confirmed(&self.rig).min().unwrap_or(0).min(self.scenario.frames);
            if slowest > furthest {
                (furthest, since) = (slowest, self.rig.now());
            } else if self.rig.now() - since > PATIENCE {
                let machines: Vec<_> = self.rig.running().map(describe).collect();
                return Err(format!("hung: waited a minute for {what} ({})", machines.join("; ")));
            }
        }
        Ok(())
    }
}

fn confirmed<G: Game>(rig: &Rig<G>) -> impl Iterator<Item = Frame> {
    rig.running().map(|machine| machine.game.confirmed().unwrap_or(0))
}

fn describe<G: Game>(machine: &Machine<G>) -> String {
    let Status { activity, confirmed, machines, seats, .. } = machine.game.status();
    let (host, company, seats) = (machine.host, machines.len(), seats.iter().flatten().count());
    format!(
        "machine {host} is {activity:?} at frame {confirmed}, one of {company}, with {seats} seats"
    )
}

/// Every direction between the hosts of one side and all others.
fn paths_across(side: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let pairs = (0..MEMBERS).flat_map(|from| (0..MEMBERS).map(move |to| (from, to)));
    pairs.filter(|(from, to)| side.contains(from) != side.contains(to))
}
