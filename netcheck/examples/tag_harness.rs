//! Puts `rollback`'s example game under the harness.
//!
//! Run it with `cargo run --release -p netcheck --example tag_harness`.

#[expect(dead_code, reason = "the game's own main is not run here")]
#[path = "../../rollback/examples/tag.rs"]
mod tag;

use std::process::ExitCode;

use netcheck::soak::{self, Scenario, Soak};
use netcheck::{Solo, Stop, Subject, synctest};
use rollback::{Driver, Options, SyncTest};
use tag::Tag;

struct TagBots;

impl Subject for TagBots {
    type Game = Tag;

    fn context(&self, _machine: usize) {}

    fn setup(&self, seed: u64) -> u16 {
        100 + (seed % 100) as u16
    }

    fn arrival(&self, _seed: u64, _player: usize) {}

    fn driver(&self, _seed: u64) -> Box<dyn Driver<Tag>> {
        Box::new(tag::bot)
    }
}

fn main() -> Result<ExitCode, String> {
    let stop = Stop::on_signal()?;

    let options = Options { frames: Some(3_600), ..Options::default() };
    let solo = Solo { subject: &TagBots, seed: 0, players: 4, inputs: None, options };
    let test = SyncTest { distance: 8, plain: false, fresh_process: None };
    let mut report = synctest(solo.config(), Some(test), &stop, |_| {})?.report();

    let soak = Soak {
        subject: TagBots,
        scenario: Scenario { chaos: true, ..Scenario::new(0, 3_600) },
        out: "desyncs".into(),
        repro: Box::new(|it| format!("seed {}, faults {:?}", it.seed, it.only_faults)),
        inspect: Box::new(|_| Ok(())),
    };
    let outcomes = soak.run(0..10, 2, &stop, |outcome| eprint!("{}", outcome.explanation));
    report.add_match::<Tag>(soak::total::<Tag>(&outcomes));
    Ok(report.print(false))
}
