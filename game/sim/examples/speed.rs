//! Times the simulation: `cargo run --release -p gloam-sim --example speed`.

#![expect(clippy::disallowed_types, clippy::disallowed_methods, reason = "it only times the rules")]

use std::hint::black_box;
use std::time::{Duration, Instant};

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::*;

const PARTY: [ClassKind; 4] = [ClassKind(0), ClassKind(1), ClassKind(2), ClassKind(0)];
const FRAMES: u32 = 10_000;
const ROLLBACK_FRAMES: u32 = 8;

fn main() {
    let content = gloam_content::embedded().expect("the built-in content is sound");
    let setup = Setup { content, options: MatchOptions::default() };
    time_descent(&setup);
    let (mut chart, key) = (Chart::default(), State::new(&setup).level_key(&setup));
    let floors = (0..500).map(|seed| time(|| _ = black_box(chart.open(LevelKey { seed, ..key }))));
    println!("generating a floor: {:.1?}", median(floors));
    for monsters in [1_000, 2_000, 4_000, 8_000] {
        println!("tick with {monsters} monsters awake: {:.0?}", time_horde(&setup, monsters));
    }
}

/// Means over a match of four walkers. Each is the median of nine plays of that match.
fn time_descent(setup: &Setup) {
    let new_match = || OfflineMatch::new(setup.clone(), &PARTY, Bot::walker, 0);
    let (mut game, mut recording) = (new_match(), Vec::new());
    for _ in 0..FRAMES {
        game.tick();
        recording.push((game.inputs, game.roster.clone()));
    }
    let replay = |guessed_frames: u32| {
        let (mut state, mut guess) = (State::new(setup), State::blank());
        let (mut cache, mut events) = (Cache::default(), Events::default());
        time(|| {
            for (inputs, roster) in &recording {
                step(setup, &mut state, &mut cache, inputs, roster, &mut events);
                if guessed_frames > 0 {
                    guess.copy_from(&state);
                }
                for _ in 0..guessed_frames {
                    step(setup, &mut guess, &mut cache, inputs, &[], &mut events);
                }
            }
        }) / (FRAMES * (1 + guessed_frames))
    };
    let play = |mut game: OfflineMatch| time(|| (0..FRAMES).for_each(|_| game.tick())) / FRAMES;
    let tick = median((0..9).map(|_| replay(0)));
    let bot = median((0..9).map(|_| play(new_match()))).saturating_sub(tick) / PARTY.len() as u32;
    println!("tick with four heroes: {tick:.2?}");
    println!("tick under rollback: {:.2?}", median((0..9).map(|_| replay(ROLLBACK_FRAMES - 1))));
    println!("one bot's decision: {bot:.2?}");
    let mut bytes = Vec::new();
    let mut save = || {
        bytes.clear();
        game.state.save(black_box(&mut bytes));
    };
    let saving = median((0..9).map(|_| time(|| (0..FRAMES).for_each(|_| save())) / FRAMES));
    println!("saving {} bytes: {saving:.2?}", bytes.len());
}

/// The median tick while monsters of every kind, and half as many projectiles, are topped up all
/// over a floor and close in on four heroes who cannot fall and never stop attacking.
fn time_horde(setup: &Setup, monsters: usize) -> Duration {
    let setup = &Setup { options: MatchOptions { god: true, ..setup.options }, ..setup.clone() };
    let mut game = OfflineMatch::new(setup.clone(), &PARTY, Bot::walker, 0);
    game.tick();
    let (state, mut rng) = (&mut *game.state, Rng::new(0, 0));
    let level = Level::generate(state.level_key(setup));
    let (mut cache, mut events) = (Cache::default(), Events::default());
    let inputs = [Input { buttons: Buttons::ATTACK, ..Input::aiming(level.start_yaw, 0) }; SEATS];
    median((0..1_200).map(|_| {
        top_up(setup, state, &level, monsters, &mut rng);
        time(|| step(setup, state, &mut cache, &inputs, &[], &mut events))
    }))
}

fn top_up(setup: &Setup, state: &mut State, level: &Level, monsters: usize, rng: &mut Rng) {
    let anywhere = |rng: &mut Rng| {
        let span = level.spans[rng.below(level.spans.len() as u32) as usize];
        span.cell.centre().with_z(span.floor)
    };
    for row in state.monsters.len()..monsters {
        let kind = MonsterKind(rng.below(setup.content.monsters.len() as u32) as u16);
        spawn_monster(setup, state, kind, anywhere(rng)).expect("the pool has room");
        state.monsters.update(row, |monster| monster.action = Action::default());
    }
    for _ in state.projectiles.len()..monsters / 2 {
        let pos = anywhere(rng).raised(cm(120));
        let vel = Angle(rng.bits() as u16).look(0) * cm_per_second(900);
        let shooter = if rng.chance(5) { 0 } else { Projectile::HOSTILE };
        let shot =
            Projectile { pos, vel, damage: 1, life_ticks: 180, shooter, ..Projectile::default() };
        state.projectiles.spawn(shot).expect("the pool has room");
    }
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[times.len() / 2]
}
