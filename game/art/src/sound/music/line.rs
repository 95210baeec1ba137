//! Reads what one part plays in one section: bars between `|`, each shared evenly among its steps.

use super::harmony::{Chord, OCTAVE, name_of, pitch_of};
use super::{Instrument, Tone};

const MOST_STEPS_A_BAR: usize = 32;
const MOST_NOTES_A_STEP: usize = 5;
/// What a note's gain is multiplied by when it ends in `!` or `?`.
const ACCENTS: [(char, f32); 2] = [('!', 1.4), ('?', 0.55)];

/// All that a line is read against.
pub(super) struct Stave<'a> {
    /// The chords of each bar of the section.
    pub chords: &'a [Vec<Chord>],
    /// The steps above C that may be played.
    pub scale: &'a [i32],
    pub beats: usize,
    pub player: usize,
    pub instrument: Instrument,
    pub lowest: i32,
    pub octaves_up: i32,
    pub gain: f32,
}

impl Stave<'_> {
    /// Adds a line's notes to the section's bars, repeating it to fill them.
    pub fn write(&self, line: &str, bars: &mut [Vec<Tone>]) -> Result<(), String> {
        let written: Vec<_> = line.split('|').collect();
        if !bars.len().is_multiple_of(written.len()) {
            return Err(format!("{} bars do not fill a section of {}", written.len(), bars.len()));
        }
        // Where the notes are that a `-` would lengthen.
        let mut held = (0, 0..0);
        for (bar, text) in written.iter().cycle().take(bars.len()).enumerate() {
            let in_bar = |problem| format!("bar {}: {problem}", bar + 1);
            let steps = self.steps_of(text).map_err(in_bar)?;
            let length_bars = 1.0 / steps.len() as f32;
            for (index, step) in steps.iter().enumerate() {
                if *step == "-" {
                    let tones = &mut bars[held.0][held.1.clone()];
                    tones.iter_mut().for_each(|tone| tone.length_bars += length_bars);
                    continue;
                }
                let chord = self.chords[bar][index * self.chords[bar].len() / steps.len()];
                let (gain, pitches) = self.read(step, chord).map_err(in_bar)?;
                let (player, start) = (self.player, index as f32 * length_bars);
                held = (bar, bars[bar].len()..bars[bar].len() + pitches.len());
                let tone = |pitch| Tone { player, start, length_bars, pitch, gain };
                bars[bar].extend(pitches.into_iter().map(tone));
            }
        }
        Ok(())
    }

    fn steps_of<'a>(&self, bar: &'a str) -> Result<Vec<&'a str>, String> {
        let steps: Vec<_> = bar.split_whitespace().collect();
        let (count, beats) = (steps.len(), self.beats);
        if !(1..=MOST_STEPS_A_BAR).contains(&count) {
            Err(format!("a bar has from 1 to {MOST_STEPS_A_BAR} steps"))
        } else if !count.is_multiple_of(beats) && !beats.is_multiple_of(count) {
            Err(format!("{count} steps do not fit {beats} beats"))
        } else {
            Ok(steps)
        }
    }

    /// The gain and the pitches of one step.
    fn read(&self, step: &str, chord: Chord) -> Result<(f32, Vec<Option<i32>>), String> {
        let accented = |&(sign, gain)| Some((step.strip_suffix(sign)?, gain));
        let (signs, accent) = ACCENTS.iter().find_map(accented).unwrap_or((step, 1.0));
        let pitches = match signs {
            "." => Vec::new(),
            "x" if self.instrument.compass().is_none() => vec![None],
            _ if signs.split('+').count() > MOST_NOTES_A_STEP => {
                return Err(format!("a step has at most {MOST_NOTES_A_STEP} notes"));
            }
            _ => {
                let pitches = signs.split('+').map(|sign| self.pitch(sign, chord).map(Some));
                pitches.collect::<Result<_, _>>()?
            }
        };
        Ok((self.gain * accent, pitches))
    }

    fn pitch(&self, sign: &str, chord: Chord) -> Result<i32, String> {
        let instrument = self.instrument.name();
        let Some(compass) = self.instrument.compass() else {
            return Err(format!("`{instrument}` has no notes, so `{sign}` should be `x`"));
        };
        let named = pitch_of(sign).map(|pitch| pitch + OCTAVE * self.octaves_up);
        let Some(pitch) = named.or_else(|| chord.pick(sign, self.lowest)) else {
            return Err(format!("`{sign}` is not a note such as F#4, nor 1 to 9, R, T, V or O"));
        };
        if !compass.contains(&pitch) {
            let [note, low, high] = [pitch, *compass.start(), *compass.end()].map(name_of);
            Err(format!("`{instrument}` plays from {low} to {high}, and not {note}"))
        } else if !self.scale.contains(&pitch.rem_euclid(OCTAVE)) {
            Err(format!("{} is not in the scale", name_of(pitch)))
        } else {
            Ok(pitch)
        }
    }
}
