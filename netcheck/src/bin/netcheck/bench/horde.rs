//! Siege with `--horde`: a whole rollback frame beside stock `bevy_ggrs`, and a save beside memcpy.

use std::hint::black_box;
use std::time::Duration;

use gloam_bot::Bot;
use gloam_sim::{BattlefieldKind, MOST_HORDE, MatchOptions, Mode, Setup, State};
use rollback::checksum;

use super::bed::Bed;
use super::stock::Stock;
use super::{Row, quantile, time};
use crate::subject::GloamSubject;

/// A match is played for five minutes, so that the heroes' cards go from few to many.
const FRAMES: u32 = 18_000;
/// Every frame is rolled back in the last part of each period.
const PERIOD_FRAMES: u32 = 1_200;
const TIMED_FRAMES: u32 = 150;
/// The two sides take turns, so that a change in the machine's speed touches both.
const FRAMES_PER_STOCK: u32 = 10;

pub fn rows(subject: &GloamSubject, seed: u64, horde: u16) -> Vec<Row> {
    let content = &*subject.content;
    let setup = |map, horde| {
        let options = MatchOptions { mode: Mode::Siege, seed, map, horde, ..Default::default() };
        Setup::new(content.clone(), options)
    };
    let (mut rows, mut stock) = (Vec::new(), Stock::new(u32::from(horde) * 3 / 2));
    for (map, row) in (0..).map(BattlefieldKind).zip(&content.battlefields) {
        if row.mode == Mode::Siege {
            rows.extend(beside_stock(setup(Some(map), horde), &row.id, &mut stock));
        }
    }
    rows.extend(saving(setup(None, horde)));
    rows.extend(growth(setup(None, MOST_HORDE / 10), setup(None, MOST_HORDE)));
    rows
}

fn beside_stock(setup: Setup, map: &str, stock: &mut Stock) -> Vec<Row> {
    let horde = setup.options.horde;
    let (mut theirs, mut repeats, mut monsters, mut shots) = (Vec::new(), Vec::new(), 0, 0);
    let mut frozen = under_way(setup.clone());
    let mut ours = play(setup, |state| {
        monsters += state.monsters.iter().filter(|monster| monster.is_alive()).count();
        shots += state.projectiles.len();
        if state.frame.is_multiple_of(FRAMES_PER_STOCK) {
            repeats.push(frozen.rollback_frame());
            theirs.push(stock.rollback_frame());
        }
    });
    let (monsters, shots) = (monsters / ours.len(), shots / ours.len());
    let (median, slow) = (quantile(&mut ours, 0.5), quantile(&mut ours, 0.99));
    let theirs = quantile(&mut theirs, 0.5);
    let noise = quantile(&mut repeats, 0.99).div_duration_f64(quantile(&mut repeats, 0.5));
    let entities = u32::from(horde) * 3 / 2;
    vec![
        Row::micros(
            format!("{map}, {monsters} monsters, {shots} shots: an 8-frame rollback"),
            median,
        ),
        Row::micros(format!("  stock bevy_ggrs, {entities} entities: its snapshots alone"), theirs),
        Row::new("  ours as a share of that", median.div_duration_f64(theirs), "x").at_most(0.25),
        Row::new("  our 99th percentile, against our median", slow.div_duration_f64(median), "x")
            .at_most(1.5),
        Row::new(
            "    the same for one frame over and over, which is the machine's noise",
            noise,
            "x",
        ),
    ]
}

/// A match in which the horde has arrived.
fn under_way(setup: Setup) -> Bed {
    let mut bed = Bed::new(setup, Bot::autoplay);
    (0..PERIOD_FRAMES).for_each(|_| bed.game.tick());
    bed.rollback_frame();
    bed
}

/// Plays a match, and returns the time of each frame that was rolled back. `between` is shown each.
fn play(setup: Setup, mut between: impl FnMut(&State)) -> Vec<Duration> {
    let (mut bed, mut times) = (Bed::new(setup, Bot::autoplay), Vec::new());
    for frame in 0..FRAMES {
        bed.game.tick();
        match (PERIOD_FRAMES - frame % PERIOD_FRAMES).cmp(&TIMED_FRAMES) {
            std::cmp::Ordering::Greater => {}
            // In a real match, the frame before has left the flow fields that this one needs.
            std::cmp::Ordering::Equal => _ = bed.rollback_frame(),
            std::cmp::Ordering::Less => {
                times.push(bed.rollback_frame());
                between(&bed.game.state);
            }
        }
    }
    times
}

fn saving(setup: Setup) -> Vec<Row> {
    let game = under_way(setup).game;
    let (mut live, mut copy) = (Vec::new(), Vec::new());
    game.state.save(&mut live);
    let mut timed = |save: &dyn Fn(&mut Vec<u8>)| {
        copy.clear();
        time(|| {
            save(&mut copy);
            black_box(checksum(&copy));
        })
    };
    let pairs = (0..2_000).map(|_| {
        (timed(&|bytes| game.state.save(bytes)), timed(&|bytes| bytes.extend_from_slice(&live)))
    });
    let (mut ours, mut plain): (Vec<_>, Vec<_>) = pairs.unzip();
    let (ours, plain) = (quantile(&mut ours, 0.5), quantile(&mut plain, 0.5));
    vec![
        Row::micros(format!("One save and checksum, of {} KiB", live.len() / 1_024), ours),
        Row::micros("  memcpy and XXH3 of as many bytes", plain),
        Row::new("  ours against that", ours.div_duration_f64(plain), "x").at_most(1.5),
    ]
}

fn growth(small: Setup, large: Setup) -> Vec<Row> {
    let [(few, quick), (many, slow)] =
        [small, large].map(|setup| (setup.options.horde, quantile(&mut play(setup, |_| {}), 0.5)));
    vec![
        Row::micros(format!("A horde of {few}: an 8-frame rollback"), quick),
        Row::micros(format!("A horde of {many}"), slow),
        Row::new("  the second against the first", slow.div_duration_f64(quick), "x")
            .at_most(f64::from(many / few)),
    ]
}
