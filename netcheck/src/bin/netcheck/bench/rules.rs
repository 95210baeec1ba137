//! The cost of making a floor, and of rolling Descent back.

use std::hint::black_box;

use gloam_bot::Bot;
use gloam_sim::{Chart, Layout, LevelKey, Setup};
use netcheck::Subject;

use super::bed::Bed;
use super::stock::Stock;
use super::{Row, median, time};
use crate::subject::GloamSubject;

pub fn rows(subject: &GloamSubject, seed: u64) -> Vec<Row> {
    let setup = Setup::new((*subject.content).clone(), subject.setup(seed));
    let mut rows: Vec<_> = Layout::ALL.into_iter().map(|layout| floors(&setup, layout)).collect();
    rows.extend(descent(&setup));
    rows
}

/// What a change of floor adds to its tick, over every theme.
fn floors(setup: &Setup, layout: Layout) -> Row {
    let mut chart = Chart::default();
    let times = (0..500).map(|seed| {
        let key = LevelKey { seed, layout: Some(layout), run: 0, floor: 1 + seed as u16 % 25 };
        time(|| _ = black_box(chart.open(setup, key)))
    });
    let name = format!("A floor generated, checked and furnished: {}", layout.id());
    Row::micros(&name, median(times)).at_most(5_000.0)
}

fn descent(setup: &Setup) -> Vec<Row> {
    let (mut bed, mut stock) = (Bed::new(setup.clone(), Bot::walker), Stock::new(50));
    let ours = median((0..6_000).map(|_| {
        bed.game.tick();
        bed.rollback_frame()
    }));
    vec![
        Row::micros("Descent, 4 heroes: a whole 8-frame rollback", ours),
        Row::micros(
            "  stock bevy_ggrs, 50 entities: its snapshots alone",
            median((0..500).map(|_| stock.rollback_frame())),
        ),
    ]
}
