//! Plays what happens, to as many listeners as there are panes.

mod cues;
mod hearing;
mod mixer;

use bevy::{audio::Source, platform::collections::HashMap, prelude::*};
use fastrand::Rng;
use gloam_art::{Effect, Sound};
use gloam_sim::EventId;

pub use self::mixer::Mixer;
use self::mixer::{Recording, Voice};
use crate::{
    Step,
    library::{self, Library},
    panes::{Eye, Pane},
    session::{Cancelled, Floor},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((mixer::plugin, cues::plugin));
    let mixer = app.world().resource::<Mixer>().clone();
    app.insert_resource(Band {
        mixer,
        recordings: default(),
        dice: Rng::with_seed(0),
        listeners: Vec::new(),
    })
    .add_message::<Chime>()
    .add_systems(
        Update,
        (listen, cancel, chime, ambience.run_if(resource_changed::<Floor>)).in_set(Step::Submit),
    );
}

/// A sound of the interface, which comes from nowhere.
#[derive(Message, Clone, Copy)]
pub struct Chime(pub Effect);

/// Why a voice is playing, so that it can be stopped.
#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Tag {
    /// Nothing stops it.
    Passing,
    Event(EventId),
    /// It loops until the theme changes.
    Ambience,
}

impl Tag {
    fn loops(self) -> bool {
        self == Self::Ambience
    }
}

/// Starts sounds.
#[derive(Resource)]
struct Band {
    mixer: Mixer,
    recordings: HashMap<String, Recording>,
    dice: Rng,
    listeners: Vec<Transform>,
}

impl Band {
    /// Whether anybody would hear a sound from a place.
    fn reaches(&self, place: Vec3) -> bool {
        hearing::balance(place, &self.listeners) != Vec2::ZERO
    }

    /// Plays one of a sound's takes at `rate` times its speed, a little higher or lower each time.
    fn play(&mut self, sound: Sound, rate: f32, place: Option<Vec3>, tag: Tag) {
        let balance = place.map_or(Vec2::ONE, |place| hearing::balance(place, &self.listeners));
        if balance == Vec2::ZERO {
            return;
        }
        let take = self.dice.usize(..sound.variations());
        let recording = self.recordings.entry(sound.path(take)).or_insert_with_key(|path| {
            // A theme from `--content` can have air that no file was made for.
            decode(library::file(path).map_or_else(|| sound.wav(take), Vec::from))
        });
        let pitch = if place.is_some() { 0.95 + self.dice.f32() * 0.1 } else { 1.0 };
        self.mixer
            .play(Voice::new(recording.clone(), tag, pitch * rate).heard_from(place, balance));
    }
}

fn decode(wav: Vec<u8>) -> Recording {
    let decoder = AudioSource { bytes: wav.into() }.decoder();
    Recording { rate_hz: decoder.sample_rate().get(), samples: decoder.collect() }
}

/// Sounds stay where they are while the listeners move and turn.
fn listen(eyes: Query<(&Pane, &Eye)>, mut band: ResMut<Band>) {
    band.listeners =
        eyes.iter().map(|(pane, eye)| eye.0.with_translation(eye.standpoint(pane))).collect();
    for voice in band.mixer.voices().iter_mut() {
        if let Some(place) = voice.place {
            voice.balance = hearing::balance(place, &band.listeners);
        }
    }
}

fn cancel(mut cancelled: MessageReader<Cancelled>, mixer: Res<Mixer>) {
    cancelled.read().for_each(|Cancelled(id)| mixer.stop(Tag::Event(*id)));
}

fn chime(mut chimes: MessageReader<Chime>, mut band: ResMut<Band>) {
    chimes
        .read()
        .for_each(|Chime(effect)| band.play(Sound::Effect(*effect), 1.0, None, Tag::Passing));
}

fn ambience(
    floor: Res<Floor>,
    library: Res<Library>,
    mut band: ResMut<Band>,
    mut playing: Local<String>,
) {
    let theme = library.theme_of(&floor.level);
    if *playing != theme.id {
        playing.clone_from(&theme.id);
        band.mixer.stop(Tag::Ambience);
        band.play(Sound::Ambience(theme), 1.0, None, Tag::Ambience);
    }
}
