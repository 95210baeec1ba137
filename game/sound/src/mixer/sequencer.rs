//! Plays a score, note by note. The piece and the layer change only on the bar.

use std::collections::HashMap;
use std::sync::Arc;

use fastrand::Rng;
use glam::Vec2;
use gloam_art::{Layer, Note, Score, Sound, Tone};

use super::playback::Playback;
use super::reverb::Reverb;
use super::{BLOCK_FRAMES, BLOCK_S, Block, OUTPUT_HZ, Recording, Room, SILENCE, progress};
use crate::hearing::panned;

const MOST_NOTES: usize = 64;
/// What is left of a note at the end of its instrument's release.
const RELEASED: f32 = 0.02;
/// A note that has been let go is dropped once it is this quiet.
const INAUDIBLE: f32 = 0.004;

/// A score, and every recording that it needs.
pub(crate) struct Tune {
    score: Score,
    recordings: HashMap<Sound, Recording>,
}

impl Tune {
    pub fn new(score: Score, mut record: impl FnMut(Sound) -> Recording) -> Self {
        let mut recordings = HashMap::new();
        for tone in score.bars.iter().flatten() {
            let sound = score.players[tone.player].instrument.note(tone.pitch).sound;
            recordings.entry(sound).or_insert_with(|| record(sound));
        }
        Self { score, recordings }
    }
}

type Music = (Arc<Tune>, Layer);

pub(super) struct Sequencer {
    playing: Option<Music>,
    bar: usize,
    /// How many of the bar's tones have been dealt with.
    dealt: usize,
    /// From the start of the bar to the start of the block.
    clock_frames: f64,
    notes: Vec<Sounding>,
    hall: (Reverb, Room),
    dice: Rng,
}

impl Default for Sequencer {
    fn default() -> Self {
        Self {
            playing: None,
            bar: 0,
            dealt: 0,
            clock_frames: 0.0,
            notes: Vec::with_capacity(MOST_NOTES),
            hall: (Reverb::default(), Room::hall(1.0)),
            dice: Rng::with_seed(0),
        }
    }
}

impl Sequencer {
    /// The next block.
    pub fn play(&mut self, wanted: Option<&Music>) -> Block {
        if self.playing.is_none() {
            self.clock_frames = 0.0;
            self.turn_bar(wanted);
        }
        while self.deal(wanted) {}
        self.clock_frames += BLOCK_FRAMES as f64;

        let mut block = SILENCE;
        self.notes.retain_mut(|note| note.add_to(&mut block));
        let middle = block.map(|frame| frame.element_sum() / 2.0);
        self.hall.0.add_to(&mut block, &middle, self.hall.1);
        block
    }

    /// Starts the next note or bar if it falls within this block. Returns whether it did.
    fn deal(&mut self, wanted: Option<&Music>) -> bool {
        let Some((tune, layer)) = self.playing.clone() else { return false };
        let bar_frames = f64::from(tune.score.bar_s) * f64::from(OUTPUT_HZ);
        let tone = tune.score.bars[self.bar].get(self.dealt);
        let start = tone.map_or(1.0, |tone| f64::from(tone.start));
        let wait_frames = (start * bar_frames - self.clock_frames) as usize;
        if wait_frames >= BLOCK_FRAMES {
            return false;
        }
        self.dealt += 1;
        match tone {
            Some(tone) if tune.score.players[tone.player].plays_in(layer) => {
                self.strike(&tune, tone, wait_frames);
            }
            Some(_) => {}
            None => {
                self.clock_frames -= bar_frames;
                self.turn_bar(wanted);
            }
        }
        true
    }

    /// A new piece starts from its top, while the last notes of the old one die away.
    fn turn_bar(&mut self, wanted: Option<&Music>) {
        match (&self.playing, wanted) {
            (Some((old, _)), Some((new, _))) if Arc::ptr_eq(old, new) => {
                self.bar = (self.bar + 1) % new.score.bars.len();
            }
            _ => {
                self.bar = 0;
                self.notes.iter_mut().for_each(|note| note.held_s = 0.0);
            }
        }
        self.hall.1 = wanted.map_or(self.hall.1, |(tune, _)| Room::hall(tune.score.echo_s));
        (self.playing, self.dealt) = (wanted.cloned(), 0);
    }

    fn strike(&mut self, tune: &Tune, tone: &Tone, wait_frames: usize) {
        let player = tune.score.players[tone.player];
        let (instrument, held_s) = (player.instrument, tone.length_bars * tune.score.bar_s);
        let Note { sound, rate } = instrument.note(tone.pitch);
        if self.notes.len() == MOST_NOTES {
            let dying = self.notes.iter().position(|note| note.held_s <= 0.0);
            self.notes.remove(dying.unwrap_or(0));
        }
        self.notes.push(Sounding {
            playback: Playback::new(tune.recordings[&sound].clone(), rate, self.dice.f32()),
            // No player strikes two notes just alike.
            gains: panned(player.pan) * tone.gain * (0.92 + 0.16 * self.dice.f32()),
            wait_frames,
            held_s,
            level: if instrument.is_held() { 0.0 } else { 1.0 },
            // A short note is bowed or blown more sharply.
            rise: BLOCK_S / instrument.attack_s().min(held_s / 4.0).max(BLOCK_S),
            fall: RELEASED.powf(BLOCK_S / instrument.release_s()),
        });
    }
}

/// A note that has been struck.
struct Sounding {
    playback: Playback,
    gains: Vec2,
    wait_frames: usize,
    /// How much longer it is held.
    held_s: f32,
    level: f32,
    /// What each block adds to the level while it is held, and multiplies it by after.
    rise: f32,
    fall: f32,
}

impl Sounding {
    /// Adds its next block. Returns whether more is to come.
    fn add_to(&mut self, block: &mut Block) -> bool {
        let (from, is_held) = (self.level, self.held_s > 0.0);
        self.level = if is_held { (from + self.rise).min(1.0) } else { from * self.fall };
        self.held_s -= BLOCK_S;
        let mut samples = [0.0; BLOCK_FRAMES];
        let goes_on = self.playback.fill(&mut samples[std::mem::take(&mut self.wait_frames)..]);
        for (at, (frame, sample)) in block.iter_mut().zip(samples).enumerate() {
            *frame += self.gains * sample * (from + (self.level - from) * progress(at));
        }
        goes_on && (is_held || self.level > INAUDIBLE)
    }
}
