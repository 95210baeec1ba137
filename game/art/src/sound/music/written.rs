//! A score as a recipe file has it: sections of chords and a tune, and a pattern for each part.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::Deserialize;

use super::harmony::{Chord, OCTAVE, pitch_of, step_of};
use super::line::Stave;
use super::{Instrument, Layer, Player, Score, Tone};
use crate::recipe::rows::Table;

const MOST_BARS: usize = 256;
const MOST_PARTS: usize = 16;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Written {
    scale: String,
    beats: usize,
    beats_a_minute: f32,
    echo_s: f32,
    form: String,
    sections: Table<Section>,
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Section {
    chords: String,
    tune: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    instrument: Instrument,
    from: Option<Layer>,
    until: Option<Layer>,
    volume_db: f32,
    #[serde(default)]
    pan: f32,
    lowest: Option<String>,
    #[serde(default)]
    octaves_up: i32,
    /// Lines, each under the names of its sections, or under `*` for all the others.
    plays: Table<String>,
}

impl TryFrom<Written> for Score {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        within("beats", written.beats, 1..=12)?;
        within("beats_a_minute", written.beats_a_minute, 30.0..=300.0)?;
        within("echo_s", written.echo_s, 0.1..=6.0)?;
        within("the number of parts", written.parts.len(), 0..=MOST_PARTS)?;
        let player = |(at, part): (usize, &Part)| {
            part.player(&written.sections).map_err(|problem| format!("parts[{at}].{problem}"))
        };
        let players = written.parts.iter().enumerate().map(player).collect::<Result<_, _>>()?;
        let (scale, mut bars) = (written.scale()?, Vec::new());
        for name in written.form.split_whitespace() {
            bars.extend(written.section(name, &scale, MOST_BARS - bars.len())?);
        }
        within("the number of bars", bars.len(), 1..=MOST_BARS)?;
        let bar_s = written.beats as f32 * 60.0 / written.beats_a_minute;
        Ok(Self { bar_s, echo_s: written.echo_s, players, bars })
    }
}

impl Written {
    fn scale(&self) -> Result<Vec<i32>, String> {
        let step = |name| match step_of(name) {
            Some((step, "")) => Ok(step.rem_euclid(OCTAVE)),
            _ => Err(format!("scale: `{name}` is not a note such as F#")),
        };
        let mut steps = self.scale.split_whitespace().map(step).collect::<Result<Vec<_>, _>>()?;
        steps.sort_unstable();
        steps.dedup();
        Ok(steps)
    }

    fn section(&self, name: &str, scale: &[i32], room: usize) -> Result<Vec<Vec<Tone>>, String> {
        let section =
            self.sections.get(name).ok_or(format!("form: there is no section `{name}`"))?;
        let chords = section.chords().map_err(|problem| format!("sections.{name}: {problem}"))?;
        if chords.len() > room {
            return Err(format!("form: a piece has at most {MOST_BARS} bars"));
        }
        let mut bars = vec![Vec::new(); chords.len()];
        for (player, part) in self.parts.iter().enumerate() {
            let in_part = |problem| format!("parts[{player}] in section {name}: {problem}");
            let line = match part.line_in(name) {
                None => continue,
                Some("tune") => section.tune.as_deref().ok_or(in_part("it has no tune".into()))?,
                Some(line) => line,
            };
            let stave = Stave {
                chords: &chords,
                scale,
                beats: self.beats,
                player,
                instrument: part.instrument,
                lowest: part.lowest()?,
                octaves_up: part.octaves_up,
                gain: libm::powf(10.0, part.volume_db / 20.0),
            };
            stave.write(line, &mut bars).map_err(in_part)?;
        }
        bars.iter_mut().for_each(|bar| bar.sort_by(|a, b| a.start.total_cmp(&b.start)));
        Ok(bars)
    }
}

impl Section {
    fn chords(&self) -> Result<Vec<Vec<Chord>>, String> {
        let bar = |text: &str| match text.trim() {
            "" => Err("every bar needs a chord".to_owned()),
            names => names.split_whitespace().map(Chord::named).collect(),
        };
        self.chords.split('|').map(bar).collect()
    }
}

impl Part {
    fn player(&self, sections: &Table<Section>) -> Result<Player, String> {
        within("volume_db", self.volume_db, -40.0..=6.0)?;
        within("pan", self.pan, -1.0..=1.0)?;
        within("octaves_up", self.octaves_up, -4..=4)?;
        self.lowest()?;
        let mut names = self.plays.keys().flat_map(|names| names.split_whitespace());
        if let Some(name) = names.find(|name| *name != "*" && !sections.contains_key(*name)) {
            return Err(format!("plays: there is no section `{name}`"));
        }
        let (from, until) = (self.from.unwrap_or(Layer::Calm), self.until.unwrap_or(Layer::Peril));
        if from > until {
            return Err(format!("until: `{}` comes before `{}`", until.name(), from.name()));
        }
        Ok(Player { instrument: self.instrument, pan: self.pan, from, until })
    }

    fn lowest(&self) -> Result<i32, String> {
        let name = self.lowest.as_deref().unwrap_or("C3");
        pitch_of(name).ok_or(format!("lowest: `{name}` is not a note such as F#3"))
    }

    fn line_in(&self, section: &str) -> Option<&str> {
        let under = |wanted: &str| {
            self.plays.iter().find(|(names, _)| names.split_whitespace().any(|name| name == wanted))
        };
        under(section).or_else(|| under("*")).map(|(_, line)| line.as_str())
    }
}

fn within<T: PartialOrd + Display>(
    field: &str,
    number: T,
    range: RangeInclusive<T>,
) -> Result<(), String> {
    let problem = || format!("{field} must be from {} to {}", range.start(), range.end());
    range.contains(&number).then_some(()).ok_or_else(problem)
}
