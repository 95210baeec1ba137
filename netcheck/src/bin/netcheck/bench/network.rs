//! What players go through when machines come, go and diverge, and on bad networks. All times are
//! virtual, so they are the same on any computer. Each figure is the worst over the seeds.

use std::time::Duration;

use gloam_play::{Crew, Gloam, Pilot};
use gloam_sim::{Angle, Input};
use netcheck::Machine;
use rollback::transport::Conditions;
use rollback::{Driver, Turn};

use super::table::{HOME, SECOND, Table};
use super::{Row, scale};
use crate::subject::GloamSubject;

const SEEDS: u64 = 20;

pub fn rows(subject: &GloamSubject, first_seed: u64) -> Vec<Row> {
    let seeds = || (first_seed..first_seed + SEEDS).map(|seed| (subject, seed));
    let worst = |measure: &dyn Fn((&GloamSubject, u64)) -> Duration| {
        seeds().map(measure).max().unwrap_or_default()
    };
    let mut rows = vec![
        Row::millis(
            "At 100 ms, 2% loss, 1 Mbit/s: a join pauses the others",
            worst(&|it| join(it).0),
        )
        .at_most(100.0),
        Row::millis("  a clean leave pauses the others", worst(&leave)).at_most(100.0),
        Row::millis(
            "  a joiner is playing, from its transport connecting",
            worst(&|it| join(it).1),
        )
        .at_most(1_000.0),
        Row::millis("  survivors confirm frames again after a crash", worst(&|it| crash(it, 3)))
            .at_most(1_500.0),
        Row::millis("  the same, when it is the host that crashed", worst(&|it| crash(it, 0)))
            .at_most(1_500.0),
        Row::millis("  a desync is healed, from its frame being simulated", worst(&heal))
            .at_most(1_000.0),
    ];
    let jittery = Conditions { latency_ms: 25, jitter_ms: 20, loss_percent: 1.0, ..HOME };
    let minutes: Vec<_> = seeds().flat_map(|it| minute(it, jittery)).collect();
    let most = |read: fn(&Minute) -> f64| minutes.iter().map(read).fold(0.0, f64::max);
    let distant = Conditions { latency_ms: 150, loss_percent: 15.0, ..HOME };
    let slowest = seeds()
        .flat_map(|it| minute(it, distant))
        .map(|it| it.frames_per_s)
        .fold(f64::MAX, f64::min);
    rows.extend([
        Row::new(
            "4 machines at 50 ms, 20 ms jitter, 1% loss, random aim: stalls a minute",
            most(|it| it.stalls),
            "",
        )
        .at_most(0.0),
        Row::new("  input delay", most(|it| it.input_delay), "frames").at_most(2.0),
        Row::new("  sent by each machine, with checksums", most(|it| it.kib_per_s), "KiB/s")
            .at_most(8.5),
        Row::new("4 machines at 300 ms, 15% loss, random aim: frames a second", slowest, "")
            .at_least(59.0),
    ]);
    rows.extend(scale::rows(subject, first_seed));
    rows
}

fn join(seed: (&GloamSubject, u64)) -> (Duration, Duration) {
    Table::new(seed, 3, HOME, |_, _| {}).join()
}

fn leave(seed: (&GloamSubject, u64)) -> Duration {
    let pause = |leaver: usize| {
        Table::new(seed, 4, HOME, |_, _| {}).pause(4, |it| it.rig.machines[leaver].game.leave())
    };
    pause(0).max(pause(3))
}

/// From the crash until every survivor has confirmed a frame that it had not yet simulated.
fn crash(seed: (&GloamSubject, u64), host: usize) -> Duration {
    let mut table = Table::new(seed, 4, HOME, |_, _| {});
    table.rig.crash(host);
    let stalled_at = table.rig.running().filter_map(|it| it.game.frame()).max().unwrap_or(0) + 20;
    table.wait(|rig| rig.running().all(|it| it.game.confirmed() > Some(stalled_at)))
}

fn heal(seed: (&GloamSubject, u64)) -> Duration {
    Table::diverging(seed, "tally.kills").heal()
}

/// One machine's figures over a match of a minute, its start included.
struct Minute {
    stalls: f64,
    input_delay: f64,
    kib_per_s: f64,
    frames_per_s: f64,
}

fn minute(seed: (&GloamSubject, u64), conditions: Conditions) -> Vec<Minute> {
    let mut table = Table::new(seed, 4, conditions, |host, config| {
        // Every byte of the aim changes on every frame, which is the worst case for the coding.
        let (mut bots, mut rng) =
            (Crew::of(Pilot::Walker), fastrand::Rng::with_seed(seed.1 * 4 + host as u64));
        config.driver = Box::new(move |turn: Turn<Gloam>| Input {
            yaw: Angle(rng.u16(..)),
            pitch: rng.i16(-Input::MAX_PITCH..=Input::MAX_PITCH),
            ..bots.input(turn)
        });
    });
    let before: Vec<_> =
        table.rig.running().map(|machine| machine.game.frame().unwrap_or(0)).collect();
    table.rig.run_for(SECOND * 60);
    let minute = |(machine, before): (&Machine<Gloam>, u32)| {
        let report = machine.game.report();
        Minute {
            stalls: report.stalls as f64,
            input_delay: report.input_delay.into(),
            kib_per_s: report.sent_bytes_per_s as f64 / 1_024.0,
            frames_per_s: f64::from(machine.game.frame().unwrap_or(0) - before) / 60.0,
        }
    };
    table.rig.running().zip(before).map(minute).collect()
}

/// The process's memory as four machines play for three hours, recording to files as the game
/// does. Every minute one is cut off until it is dropped, and rejoins.
pub fn memory(subject: &GloamSubject, seed: u64) -> Vec<Row> {
    let mut table = Table::new((subject, seed), 4, HOME, |_, config| {
        config.tape = gloam_play::files::tape(None).ok();
    });
    let mut play = |minutes: std::ops::Range<usize>| {
        for host in minutes.map(|minute| minute % 4) {
            table.rig.hitch(host, SECOND * 2);
            table.rig.run_for(SECOND * 60);
            table.rig.machines.iter_mut().for_each(|machine| machine.notices.clear());
        }
        resident_mb()
    };
    let (Some(early), Some(late)) = (play(0..30), play(30..180)) else { return Vec::new() };
    let frames =
        table.rig.running().filter_map(|machine| machine.game.confirmed()).min().unwrap_or(0);
    vec![
        Row::new(
            "4 machines in one process, a rejoin a minute: memory after 30 minutes",
            early,
            "MB",
        ),
        Row::new("  after 3 hours", late, "MB"),
        Row::new("  frames confirmed", frames.into(), ""),
    ]
}

/// Only Linux says.
fn resident_mb() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kib =
        status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?.trim().strip_suffix(" kB")?;
    kib.parse::<f64>().ok().map(|kib| kib * 1_024.0 / 1e6)
}
