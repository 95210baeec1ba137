//! Records a piece of music or a match between bots as a WAV file, and says what mixing it cost.

#[path = "../tests/mix/rig.rs"]
mod rig;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use clap::Parser;
use gloam_art::{Layer, Piece};
use gloam_sim::{MatchOptions, Mode, TICKS_PER_SECOND};
use gloam_sound::{Frame, OUTPUT_HZ, Volumes, render_piece, wav};

use self::rig::{RECIPES, Rig, asset};

#[derive(Parser)]
struct Options {
    /// The file to write
    out: PathBuf,
    /// Record this piece once through, instead of a match
    #[arg(long, value_parser = |name: &str| named(Piece::ALL, Piece::name, name))]
    piece: Option<Piece>,
    /// The piece's layer
    #[arg(long, default_value = "calm", value_parser = |name: &str| named(Layer::ALL, Layer::name, name))]
    layer: Layer,
    /// The match's mode
    #[arg(long, default_value = "descent", value_parser = |name: &str| named(&Mode::ALL, Mode::id, name))]
    mode: Mode,
    /// The floor that a Descent starts on
    #[arg(long, default_value_t = 1)]
    floor: u16,
    /// How many monsters a Siege keeps alive
    #[arg(long, default_value_t = 0)]
    horde: u16,
    /// How many of the four heroes have a pane
    #[arg(long, default_value_t = 1, value_parser = 1..=4)]
    listeners: i64,
    /// How long the match is
    #[arg(long, default_value_t = 60)]
    seconds: u16,
    /// Silence every bus but this one
    #[arg(long, value_parser = ["music", "ambience", "effects", "interface"])]
    only: Option<String>,
}

fn main() -> std::io::Result<()> {
    let options = Options::parse();
    let frames = match options.piece {
        Some(piece) => render_piece(&RECIPES, asset, piece, options.layer).collect(),
        None => record_match(&options),
    };
    std::fs::write(&options.out, wav(&frames, OUTPUT_HZ))
}

fn record_match(options: &Options) -> Vec<Frame> {
    let &Options { mode, horde, floor: first_floor, .. } = options;
    let mut rig = Rig::new(MatchOptions { mode, horde, first_floor, ..Default::default() }, 4);
    rig.is_overhead = mode == Mode::Siege;
    rig.seats.truncate(options.listeners as usize);
    let is_heard = |bus| options.only.as_deref().is_none_or(|only| only == bus);
    let [music, ambience, effects, interface] =
        ["music", "ambience", "effects", "interface"].map(|bus| u8::from(is_heard(bus)).into());
    rig.volumes = Volumes { master: 1.0, music, ambience, effects, interface };

    let (mut frames, mut updates, mut mixing) = (Vec::new(), Vec::new(), Duration::ZERO);
    for _ in 0..u32::from(options.seconds) * u32::from(TICKS_PER_SECOND) {
        let (events, start) = (rig.tick(), Instant::now());
        rig.show(&events);
        let update = start.elapsed();
        let heard = rig.listen();
        mixing += start.elapsed() - update;
        updates.push(update);
        frames.extend(heard);
    }
    updates.sort();
    let at =
        |percent: usize| updates.get(updates.len() * percent / 100).copied().unwrap_or_default();
    let percent = mixing.as_secs_f32() / f32::from(options.seconds) * 100.0;
    println!("{} sounds. Mixing took {percent:.2}% of a core.", rig.band.started());
    println!(
        "An update took {:.0?} at the median, and {:.0?} at the 99th percentile.",
        at(50),
        at(99)
    );
    frames
}

fn named<T: Copy>(all: &[T], name_of: fn(T) -> &'static str, name: &str) -> Result<T, String> {
    let names: Vec<_> = all.iter().map(|it| name_of(*it)).collect();
    let at = names.iter().position(|known| *known == name);
    at.map(|at| all[at]).ok_or_else(|| format!("it is one of {}", names.join(", ")))
}
