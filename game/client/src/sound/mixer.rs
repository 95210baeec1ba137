//! Adds the playing sounds into one stereo stream.
//!
//! Bevy's own spatial audio has one listener, and a sofa has up to four.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source},
    prelude::*,
};

use super::Tag;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Mixer>();
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Voices>().add_systems(Startup, connect);
    }
}

const OUTPUT_HZ: u32 = 44_100;
/// About 6 ms: how long a new sound can wait to be heard.
const BLOCK_FRAMES: usize = 256;
/// With no audio device nothing ever finishes, so this also bounds the memory used.
const MOST_VOICES: usize = 40;

/// A recording: mono samples and their rate.
#[derive(Clone)]
pub struct Recording {
    pub samples: Arc<[f32]>,
    pub rate_hz: u32,
}

/// The sounds that are playing, shared with the audio thread.
#[derive(Resource, Clone, Default)]
pub struct Mixer(Voices);

/// The mix, as something that Bevy can play.
#[derive(Asset, TypePath, Clone, Default)]
struct Voices(Arc<Mutex<Vec<Voice>>>);

/// One playing of a [`Recording`].
pub struct Voice {
    pub tag: Tag,
    /// Where in the world it comes from, if anywhere.
    pub place: Option<Vec3>,
    /// Zero once it has been stopped.
    pub volume: f32,
    /// Left and right. The voice glides to it, so a change never clicks.
    pub balance: Vec2,
    recording: Recording,
    step: f32,
    cursor: f64,
    gain: Option<Vec2>,
}

impl Voice {
    pub fn new(recording: Recording, tag: Tag, pitch: f32) -> Self {
        let step = pitch * recording.rate_hz as f32 / OUTPUT_HZ as f32;
        Self {
            tag,
            place: None,
            volume: 1.0,
            balance: Vec2::ONE,
            recording,
            step,
            cursor: 0.0,
            gain: None,
        }
    }

    pub fn heard_from(self, place: Option<Vec3>, balance: Vec2) -> Self {
        Self { place, balance, ..self }
    }

    /// Adds the next stretch of this voice to `block`. Returns whether more is to come.
    fn add_to(&mut self, block: &mut [Vec2]) -> bool {
        let samples = &self.recording.samples;
        let goal = self.balance * self.volume;
        let gain = self.gain.get_or_insert(goal);
        let glide = if self.tag.loops() { 0.000_03 } else { 0.004 };
        for frame in block {
            let index = self.cursor as usize;
            if index >= samples.len() {
                return false;
            }
            let sample = samples[index]
                .lerp(samples[(index + 1) % samples.len()], self.cursor.fract() as f32);
            *gain = gain.lerp(goal, glide);
            *frame += *gain * sample;
            self.cursor += f64::from(self.step);
            if self.tag.loops() {
                self.cursor %= samples.len() as f64;
            }
        }
        self.volume > 0.0 || gain.max_element() > 0.001
    }

    fn importance(&self) -> f32 {
        let left = 1.0 - self.cursor as f32 / self.recording.samples.len() as f32;
        self.volume * if self.tag.loops() { 100.0 } else { self.balance.max_element() * left }
    }
}

impl Mixer {
    /// Starts a voice. When there are too many, the one least missed gives way.
    pub fn play(&self, voice: Voice) {
        let mut voices = self.voices();
        voices.push(voice);
        if voices.len() > MOST_VOICES {
            voices.sort_by(|a, b| b.importance().total_cmp(&a.importance()));
            voices.pop();
        }
    }

    /// Fades out every voice with this tag.
    pub fn stop(&self, tag: Tag) {
        self.voices()
            .iter_mut()
            .filter(|voice| voice.tag == tag)
            .for_each(|voice| voice.volume = 0.0);
    }

    /// The playing voices. The audio thread waits while they are held.
    pub fn voices(&self) -> MutexGuard<'_, Vec<Voice>> {
        self.0.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn connect(mut commands: Commands, mixer: Res<Mixer>, mut sources: ResMut<Assets<Voices>>) {
    commands.spawn(AudioPlayer(sources.add(mixer.0.clone())));
}

impl Decodable for Voices {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream { mixer: Mixer(self.clone()), block: [Vec2::ZERO; BLOCK_FRAMES], played: 0 }
    }
}

/// Endless samples, left and right in turn.
struct Stream {
    mixer: Mixer,
    block: [Vec2; BLOCK_FRAMES],
    played: usize,
}

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.played == 0 {
            self.block.fill(Vec2::ZERO);
            self.mixer.voices().retain_mut(|voice| voice.add_to(&mut self.block));
        }
        let sample = self.block[self.played / 2][self.played % 2];
        self.played = (self.played + 1) % (BLOCK_FRAMES * 2);
        // A brawl is squeezed smoothly instead of clipping.
        Some(sample.tanh())
    }
}

impl Source for Stream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        const { ChannelCount::new(2).unwrap() }
    }

    fn sample_rate(&self) -> SampleRate {
        const { SampleRate::new(OUTPUT_HZ).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hum(seconds: f32, tag: Tag) -> Voice {
        let samples = vec![0.5; (22_050.0 * seconds) as usize].into();
        Voice::new(Recording { samples, rate_hz: 22_050 }, tag, 1.0)
    }

    /// How long the left channel is audible for, within the next two seconds.
    fn audible_secs(stream: &mut Stream) -> f32 {
        let left = stream.take(OUTPUT_HZ as usize * 4).step_by(2);
        left.filter(|sample| sample.abs() > 0.01).count() as f32 / OUTPUT_HZ as f32
    }

    #[test]
    fn a_sound_lasts_as_long_as_its_recording_and_ambience_goes_on() {
        let mixer = Mixer::default();
        let mut stream = mixer.0.decoder();
        mixer.play(hum(0.5, Tag::Passing));
        assert!((audible_secs(&mut stream) - 0.5).abs() < 0.01);
        mixer.play(hum(0.5, Tag::Ambience));
        assert!(audible_secs(&mut stream) > 1.99);
    }

    #[test]
    fn a_stopped_sound_fades_at_once() {
        let mixer = Mixer::default();
        let mut stream = mixer.0.decoder();
        mixer.play(hum(2.0, Tag::Passing));
        assert!(stream.next() > Some(0.4));
        mixer.stop(Tag::Passing);
        assert!(audible_secs(&mut stream) < 0.05);
        assert!(mixer.voices().is_empty());
    }

    #[test]
    fn a_flood_of_sounds_neither_clips_nor_piles_up() {
        let mixer = Mixer::default();
        mixer.play(hum(1.0, Tag::Ambience));
        (0..500).for_each(|_| mixer.play(hum(0.1, Tag::Passing)));
        assert_eq!(mixer.voices().len(), MOST_VOICES);
        assert!(mixer.voices().iter().any(|voice| voice.tag == Tag::Ambience));
        assert!(mixer.0.decoder().take(1000).all(|sample| sample.abs() <= 1.0));
    }
}
