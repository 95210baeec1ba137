//! How fast the harness itself is.

use gloam_play::Gloam;
use netcheck::soak::{Scenario, Trial};
use netcheck::{Solo, Stop, synctest};
use rollback::limits::{TICK, TICKS_PER_SECOND};
use rollback::replay::{Player, Recording};
use rollback::transport::Conditions;
use rollback::{Frame, Options};

use super::{Row, median, time};
use crate::subject::GloamSubject;

const SOAK_FRAMES: Frame = 5_000;
const HOUR: Frame = 60 * 60 * TICKS_PER_SECOND;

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
    rows.extend(seeking(subject, seed));
    rows
}

fn seeking(subject: &GloamSubject, seed: u64) -> Vec<Row> {
    let options = Options { frames: Some(HOUR), ..Options::default() };
    let config = Solo { subject, seed, players: 4, inputs: None, options }.config();
    let bytes =
        synctest(config, None, &Stop::default(), |_| {}).expect("the match is sound").recording();
    let (size, mut player) = (bytes.len() as f64 / 1e6, None);
    let opening = time(|| {
        let recording = Recording::from_bytes(bytes).expect("it was just recorded");
        player = Player::<Gloam>::new(&subject.content, recording).ok();
    });
    let (mut player, mut rng) =
        (player.expect("it was just recorded"), fastrand::Rng::with_seed(seed));
    let seeks = (0..500).map(|_| time(|| player.seek(rng.u32(..=HOUR)).expect("it is whole")));
    vec![
        Row::millis(
            "An hour's replay of 4 heroes: the slowest of 500 seeks",
            seeks.max().unwrap_or_default(),
        )
        .at_most(100.0),
        Row::millis("  opening it", opening),
        Row::new("  its size", size, "MB"),
    ]
}
