//! How fast the harness itself is.

use std::time::{Duration, Instant};

use gloam_play::Gloam;
use netcheck::soak::{Scenario, Trial};
use netcheck::{Solo, Stop, synctest};
use rollback::forensics::Casebook;
use rollback::limits::{TICK, TICKS_PER_SECOND};
use rollback::replay::{Player, Recording};
use rollback::transport::Conditions;
use rollback::{Frame, Options};

use super::table::{SECOND, Table};
use super::{Row, USUAL_HORDE, median, time};
use crate::subject::GloamSubject;

const SOAK_FRAMES: Frame = 5_000;
const MINUTE: Frame = 60 * TICKS_PER_SECOND;

pub fn rows(subject: &GloamSubject, seed: u64) -> Vec<Row> {
    let soak = median((seed..seed + 5).map(|seed| {
        let conditions = Conditions { latency_ms: 50, ..Conditions::default() };
        let scenario = Scenario {
            peers: "1+1+1+1".parse().ok(),
            conditions,
            ..Scenario::new(seed, SOAK_FRAMES)
        };
        time(|| {
            let report = Trial::run(subject, &scenario, &|| None).report(&scenario);
            assert!(report.ok, "{}", report.to_json());
        })
    }));
    let speed = (TICK * SOAK_FRAMES).div_duration_f64(soak);
    let mut rows = vec![
        Row::new("Soak of 4 peers at 100 ms, with the oracle, against real time", speed, "x")
            .at_least(30.0),
    ];
    rows.extend(descent_replay(subject, seed));
    let horde = subject.with_horde(USUAL_HORDE);
    rows.extend(horde_replay(&horde, seed));
    rows.extend(horde_desync(&horde, seed));
    rows
}

fn descent_replay(subject: &GloamSubject, seed: u64) -> [Row; 3] {
    let Replay { slowest_seek, opening, megabytes } =
        Replay::measure(subject, seed, 60 * MINUTE, 500);
    [
        Row::millis("An hour's replay of 4 heroes: the slowest of 500 seeks", slowest_seek)
            .at_most(100.0),
        Row::millis("  opening it", opening),
        Row::new("  its size", megabytes, "MB"),
    ]
}

fn horde_replay(subject: &GloamSubject, seed: u64) -> [Row; 2] {
    let Replay { slowest_seek, megabytes, .. } = Replay::measure(subject, seed, MINUTE, 20);
    [
        Row::millis("A minute's replay of 4,000 monsters: the slowest of 20 seeks", slowest_seek),
        Row::new("  its size", megabytes, "MB"),
    ]
}

/// A machine that is held up for a quarter of a second makes the others wait.
fn horde_desync(subject: &GloamSubject, seed: u64) -> [Row; 2] {
    let mut table = Table::diverging((subject, seed), "rng");
    let (mut longest, mut last) = (Duration::ZERO, Instant::now());
    table.rig.run_until(SECOND * 5, |_| {
        longest = longest.max(std::mem::replace(&mut last, Instant::now()).elapsed());
        false
    });
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let repro = Box::new(|_: &_, _: &_| String::new());
    let casebook = Casebook { folder: folder.path().to_owned(), prefix: String::new(), repro };
    let filing = time(|| assert_eq!(table.rig.machines[3].game.file_desyncs(&casebook).len(), 1));
    [
        Row::millis("A desync at 4,000 monsters: the longest update until it is healed", longest),
        Row::millis("  writing its bundle and its page", filing),
    ]
}

/// What a recording of four heroes costs.
struct Replay {
    slowest_seek: Duration,
    opening: Duration,
    megabytes: f64,
}

impl Replay {
    fn measure(subject: &GloamSubject, seed: u64, frames: Frame, seeks: usize) -> Self {
        let options = Options { frames: Some(frames), ..Options::default() };
        let config = Solo { subject, seed, players: 4, inputs: None, options }.config();
        let bytes = synctest(config, None, &Stop::default(), |_| {})
            .expect("the match is sound")
            .recording();
        let (megabytes, mut player) = (bytes.len() as f64 / 1e6, None);
        let opening = time(|| {
            let recording = Recording::from_bytes(bytes).expect("it was just recorded");
            player = Player::<Gloam>::new(&subject.content, recording).ok();
        });
        let (mut player, mut rng) =
            (player.expect("it was just recorded"), fastrand::Rng::with_seed(seed));
        let seeks =
            (0..seeks).map(|_| time(|| player.seek(rng.u32(..=frames)).expect("it is whole")));
        Self { slowest_seek: seeks.max().unwrap_or_default(), opening, megabytes }
    }
}
