//! Hands the mix to Bevy as one endless source. Its own spatial audio has one listener, and a sofa
//! has up to four.

use std::{iter::Flatten, time::Duration};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source},
    prelude::*,
};
use gloam_sound::{Feed, Mixer, OUTPUT_HZ};

use super::Band;

pub(super) fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Mix>().add_systems(Startup, connect);
    }
}

#[derive(Asset, TypePath)]
struct Mix(Feed);

fn connect(mut commands: Commands, band: Res<Band>, mut sources: ResMut<Assets<Mix>>) {
    commands.spawn(AudioPlayer(sources.add(Mix(band.feed()))));
}

impl Decodable for Mix {
    type Decoder = Stream;

    fn decoder(&self) -> Stream {
        Stream(self.0.mixer().flatten())
    }
}

/// Samples, left and right in turn.
struct Stream(Flatten<Mixer>);

impl Iterator for Stream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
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
