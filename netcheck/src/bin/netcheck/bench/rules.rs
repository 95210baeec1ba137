//! The cost of the rules, and of a whole rollback frame.

use std::hint::black_box;
use std::time::Duration;

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{
    Action, Angle, Buttons, Cache, Chart, ClassKind, Events, Input, Layout, Level, LevelKey,
    MonsterKind, Projectile, Rng, SEATS, Setup, State, cm, cm_per_second, spawn_monster, step,
};
use netcheck::Subject;
use rollback::checksum;

use super::stock::Stock;
use super::{Row, median, quantile, time};
use crate::subject::GloamSubject;

pub const ROLLBACK_FRAMES: usize = 8;
const PARTY: [ClassKind; 4] = [ClassKind(0), ClassKind(1), ClassKind(2), ClassKind(0)];
const HORDE: usize = 4_000;
/// The first rows of the monsters, which have every shape of attack between them.
const HORDE_KINDS: u32 = 6;

pub fn rows(subject: &GloamSubject, seed: u64) -> Vec<Row> {
    let setup = Setup::new((*subject.content).clone(), subject.setup(seed));
    let mut rows: Vec<_> = Layout::ALL.into_iter().map(|layout| floors(&setup, layout)).collect();
    rows.extend(descent(&setup));
    rows.extend(horde(&setup));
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

/// A match, and what it takes to roll it back as the netcode does.
struct Bed {
    game: OfflineMatch,
    guess: Box<State>,
    cache: Cache,
    events: Events,
    saves: [Vec<u8>; ROLLBACK_FRAMES + 1],
}

impl Bed {
    fn new(setup: &Setup) -> Self {
        let mut game = OfflineMatch::new(setup.clone(), &PARTY, Bot::walker, 0);
        game.tick();
        let (cache, events) = Default::default();
        Self { game, guess: State::blank(), cache, events, saves: Default::default() }
    }

    /// One load, and then a tick, a save and a checksum for each frame.
    fn rollback_frame(&mut self, setup: &Setup, inputs: &[Input; SEATS]) -> Duration {
        let [base, later @ ..] = &mut self.saves;
        base.clear();
        self.game.state.save(base);
        time(|| {
            self.guess.load(base).expect("it was just saved");
            for save in later {
                step(setup, &mut self.guess, &mut self.cache, inputs, &[], &mut self.events);
                save.clear();
                self.guess.save(save);
                black_box(checksum(save));
            }
        })
    }
}

fn descent(setup: &Setup) -> Vec<Row> {
    let (mut bed, mut stock) = (Bed::new(setup), Stock::new(50));
    let ours = median((0..6_000).map(|_| {
        bed.game.tick();
        bed.rollback_frame(setup, &{ bed.game.inputs })
    }));
    vec![
        Row::micros("Descent, 4 heroes: a whole 8-frame rollback", ours),
        Row::micros(
            "  stock bevy_ggrs, 50 entities: its snapshots alone",
            median((0..500).map(|_| stock.rollback_frame())),
        ),
    ]
}

/// Monsters and half as many projectiles are topped up all over a floor, and close
/// in on heroes who cannot fall and never stop attacking. The two sides take turns, so that a
/// change in the machine's speed touches both.
fn horde(setup: &Setup) -> Vec<Row> {
    let (mut bed, mut stock, mut rng) =
        (Bed::new(setup), Stock::new(HORDE as u32 * 3 / 2), Rng::new(0, 0));
    let level = Level::generate(setup, bed.game.state.level_key(setup));
    let inputs = [Input { buttons: Buttons::ATTACK, ..Input::aiming(level.start_yaw, 0) }; SEATS];
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for frame in 0..900 {
        top_up(setup, &mut bed.game.state, &level, &mut rng);
        ours.push(bed.rollback_frame(setup, &inputs));
        bed.game.state.load(&bed.saves[1]).expect("it was just saved");
        theirs.extend((frame % 10 == 0).then(|| stock.rollback_frame()));
    }
    let (ours, theirs) = (quantile(&mut ours, 0.5), quantile(&mut theirs, 0.5));
    let [live, copy, ..] = &mut bed.saves;
    let mut save_with = |save: &dyn Fn(&mut Vec<u8>)| {
        median((0..500).map(|_| {
            copy.clear();
            time(|| {
                save(copy);
                black_box(checksum(copy));
            })
        }))
    };
    vec![
        Row::micros("4,000 monsters, 2,000 projectiles: a whole 8-frame rollback", ours),
        Row::micros("  stock bevy_ggrs, 6,000 entities: its snapshots alone", theirs),
        Row::new("  ours as a share of that", ours.div_duration_f64(theirs), "x").at_most(0.25),
        Row::micros("  one save and checksum", save_with(&|bytes| bed.game.state.save(bytes))),
        Row::micros(
            "  memcpy and XXH3 of as many bytes",
            save_with(&|bytes| bytes.extend_from_slice(live)),
        ),
    ]
}

fn top_up(setup: &Setup, state: &mut State, level: &Level, rng: &mut Rng) {
    let anywhere = |rng: &mut Rng| {
        let span = level.spans[rng.below(level.spans.len() as u32) as usize];
        span.cell.centre().with_z(span.floor)
    };
    for row in state.monsters.len()..HORDE {
        let kind = MonsterKind(rng.below(HORDE_KINDS) as u16);
        spawn_monster(setup, state, kind, anywhere(rng)).expect("the pool has room");
        state.monsters.update(row, |monster| monster.action = Action::default());
    }
    for _ in state.projectiles.len()..HORDE / 2 {
        let (pos, vel) =
            (anywhere(rng).raised(cm(120)), Angle(rng.bits() as u16).look(0) * cm_per_second(900));
        let shooter = if rng.chance(5) { 0 } else { Projectile::HOSTILE };
        let shot =
            Projectile { pos, vel, damage: 1, life_ticks: 180, shooter, ..Projectile::default() };
        state.projectiles.spawn(shot).expect("the pool has room");
    }
}
