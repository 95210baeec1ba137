//! The names of notes and chords. A pitch is in semitones, where `A4` is 69.

pub(super) const OCTAVE: i32 = 12;

const LETTERS: [(char, i32); 7] =
    [('C', 0), ('D', 2), ('E', 4), ('F', 5), ('G', 7), ('A', 9), ('B', 11)];

/// The endings of chords' names, and their notes above the root.
const QUALITIES: [(&str, &[i32]); 9] = [
    ("", &[0, 4, 7]),
    ("m", &[0, 3, 7]),
    ("dim", &[0, 3, 6]),
    ("aug", &[0, 4, 8]),
    ("sus2", &[0, 2, 7]),
    ("sus4", &[0, 5, 7]),
    ("7", &[0, 4, 7, 10]),
    ("m7", &[0, 3, 7, 10]),
    ("maj7", &[0, 4, 7, 11]),
];

/// A chord, in no particular octave.
#[derive(Clone, Copy)]
pub(super) struct Chord {
    root: i32,
    intervals: &'static [i32],
}

impl Chord {
    /// Reads a name such as `Dm` or `Bbmaj7`.
    pub fn named(name: &str) -> Result<Self, String> {
        let chord = step_of(name).and_then(|(root, ending)| {
            let (_, intervals) = QUALITIES.iter().find(|(known, _)| *known == ending)?;
            Some(Self { root, intervals })
        });
        chord.ok_or_else(|| {
            let endings: Vec<_> = QUALITIES[1..].iter().map(|(ending, _)| *ending).collect();
            format!("`{name}` is not a chord: a note's letter, then one of {}", endings.join(", "))
        })
    }

    /// The note that a sign picks from the chord, at or above `lowest`. Numbers count the chord's
    /// notes upward, so a pattern of them moves as little as it can when the chord changes.
    pub fn pick(self, sign: &str, lowest: i32) -> Option<i32> {
        let root = lowest + (self.root - lowest).rem_euclid(OCTAVE);
        let is_in_chord = |pitch: &i32| self.intervals.contains(&(pitch - root).rem_euclid(OCTAVE));
        match sign.as_bytes() {
            b"R" => Some(root),
            b"T" => Some(root + self.intervals[1]),
            b"V" => Some(root + self.intervals[2]),
            b"O" => Some(root + OCTAVE),
            [digit @ b'1'..=b'9'] => (lowest..).filter(is_in_chord).nth(usize::from(digit - b'1')),
            _ => None,
        }
    }
}

/// Reads a name such as `F#4`.
pub(super) fn pitch_of(name: &str) -> Option<i32> {
    let (step, octave) = step_of(name)?;
    let [digit @ b'0'..=b'8'] = octave.as_bytes() else { return None };
    Some(step + OCTAVE * (i32::from(digit - b'0') + 1))
}

/// How far the note that a name starts with is above C, and the rest of the name.
pub(super) fn step_of(name: &str) -> Option<(i32, &str)> {
    let (step, rest) =
        LETTERS.iter().find_map(|&(letter, step)| Some((step, name.strip_prefix(letter)?)))?;
    let altered = |sign, by: i32| rest.strip_prefix(sign).map(|rest| (step + by, rest));
    altered('#', 1).or(altered('b', -1)).or(Some((step, rest)))
}

/// A pitch's name.
pub(super) fn name_of(pitch: i32) -> String {
    const NAMES: [&str; 12] = ["C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B"];
    format!("{}{}", NAMES[pitch.rem_euclid(OCTAVE) as usize], pitch.div_euclid(OCTAVE) - 1)
}
