//! What a horde costs on the network. Times are virtual, and the worst over Siege's maps.

use std::time::Duration;

use gloam_play::Gloam;
use gloam_sim::{Angle, Input, MOST_HORDE};
use rollback::Turn;

use super::table::{HOME, SECOND, Table};
use super::{Row, USUAL_HORDE};
use crate::subject::GloamSubject;

/// Seeds in a row take the maps in turn.
const SEEDS: u64 = 3;

pub fn rows(subject: &GloamSubject, first_seed: u64) -> Vec<Row> {
    let (largest, usual) = (subject.with_horde(MOST_HORDE), subject.with_horde(USUAL_HORDE));
    let seeds = || first_seed..first_seed + SEEDS;
    let joins = seeds().map(|seed| Table::new((&largest, seed), 3, HOME, |_, _| {}).join());
    let (pause, wait) = joins.fold(Default::default(), |worst: (Duration, Duration), join| {
        (worst.0.max(join.0), worst.1.max(join.1))
    });
    let heal = |path| {
        let times = seeds().map(|seed| Table::diverging((&usual, seed), path).heal());
        times.max().unwrap_or_default()
    };
    let [few, many] =
        [&subject.with_horde(100), &usual].map(|it| sent_bytes_per_s((it, first_seed)));
    vec![
        Row::millis("8,000 monsters at 100 ms, 2% loss, 1 Mbit/s: a joiner is playing", wait)
            .at_most(8_000.0),
        Row::millis("  that join pauses the others", pause).at_most(100.0),
        Row::millis("4,000 monsters: a desync in one monster is healed", heal("monsters[9].pos.x")),
        Row::millis("  one in the random stream, which reaches them all", heal("rng")),
        Row::new("4 machines, 100 monsters, random aim: sent by them all", few, "B/s"),
        Row::new("  the same inputs with 4,000 monsters", many, "B/s").at_most(few),
    ]
}

/// The inputs do not depend on the state, so two hordes can differ only by what they cost.
fn sent_bytes_per_s(seed: (&GloamSubject, u64)) -> f64 {
    let mut table = Table::new(seed, 4, HOME, |host, config| {
        let mut rng = fastrand::Rng::with_seed(seed.1 * 4 + host as u64);
        config.driver = Box::new(move |_: Turn<Gloam>| Input {
            forward: i8::MAX,
            ..Input::aiming(Angle(rng.u16(..)), 0)
        });
    });
    table.rig.run_for(SECOND * 5);
    table.rig.running().map(|machine| machine.game.report().sent_bytes_per_s as f64).sum()
}
