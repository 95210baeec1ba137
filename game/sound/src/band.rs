//! Decides what plays, once a frame.

use std::sync::Arc;

use gloam_art::{Effect, Layer, Piece, Recipes, Sound};
use gloam_sim::{Event, EventId, LevelKey, Mode, Seat, can_cast};

use crate::bank::{Bank, Files};
use crate::bodies::Bodies;
use crate::conductor::Conductor;
use crate::mixer::{Bus, Feed, Plan, Room};
use crate::voices::{Cue, Rank, Voices};
use crate::{Play, Scene, cues, surroundings};

/// Starts and stops sounds and music. It needs no [`Mixer`](crate::Mixer): with none listening it
/// runs just the same, and nothing piles up.
pub struct Band {
    recipes: Arc<Recipes>,
    bank: Bank,
    voices: Voices,
    bodies: Bodies,
    conductor: Conductor,
    /// What has been asked for since the last update.
    asked: Vec<Cue>,
    floor: Option<LevelKey>,
    plan: Plan,
    feed: Feed,
}

impl Band {
    /// A band that plays the recordings in `files`, and synthesises any that is not there.
    pub fn new(recipes: Arc<Recipes>, files: Files) -> Self {
        Self {
            recipes,
            bank: Bank::new(files),
            voices: Voices::default(),
            bodies: Bodies::default(),
            conductor: Conductor::default(),
            asked: Vec::new(),
            floor: None,
            plan: Plan::default(),
            feed: Feed::default(),
        }
    }

    /// What a mixer listens to.
    pub fn feed(&self) -> Feed {
        self.feed.clone()
    }

    /// Moves on by `elapsed_s`, and plays the events that have come since the last update. Each
    /// event must come once, however often its frame is resimulated.
    pub fn update(&mut self, scene: &Scene, events: &[Event], elapsed_s: f32) {
        let floor = scene.play.map(|play| play.state.level_key(play.setup));
        if std::mem::replace(&mut self.floor, floor) != floor {
            self.voices.leave_floor();
        }
        self.voices.advance(scene, elapsed_s);
        if let Some(play) = &scene.play {
            cues::gather(scene, play, &self.recipes, events, &mut self.asked);
            self.bodies.advance(scene, play, &mut self.asked);
        }
        let is_horde = scene.play.is_some_and(|play| play.setup.options.mode == Mode::Siege);
        for cue in self.asked.drain(..) {
            self.voices.start(cue, scene, is_horde, &mut self.bank);
        }
        self.conductor.follow(scene, elapsed_s);
        self.publish(scene);
        self.bank.warm_one();
    }

    /// Plays a sound of the interface, which comes from nowhere.
    pub fn chime(&mut self, effect: Effect) {
        self.asked.push(Cue { bus: Bus::Interface, ..Cue::of(effect, Rank::Notice) });
    }

    /// Notes a press of a skill's button. One that is not ready causes no event, and would seem dead.
    pub fn press_skill(&mut self, play: &Play, seat: Seat, slot: usize) {
        if !play.is_paused && can_cast(&play.setup.content, play.state.hero(seat), slot).is_err() {
            self.asked.push(Cue::of(Effect::Empty, Rank::Action));
        }
    }

    /// Stops the sounds of an event that a rollback has undone, at the next update.
    pub fn cancel(&mut self, event: EventId) {
        self.voices.cancel(event);
    }

    /// The sounds that an event is making, each with the number of its take.
    pub fn sounds_of(&self, event: EventId) -> impl Iterator<Item = (Sound, usize)> {
        self.voices.caused_by(event)
    }

    /// How many sounds are playing, without loops and music.
    pub fn playing(&self) -> usize {
        self.voices.len()
    }

    /// How many have ever been started.
    pub fn started(&self) -> u64 {
        self.voices.started()
    }

    /// The music that is wanted. It is heard from the next bar.
    pub fn music(&self) -> Option<(Piece, Layer)> {
        self.conductor.wanted()
    }

    fn publish(&mut self, scene: &Scene) {
        let theme = self.recipes.theme(scene.level.theme, scene.level.wear);
        let (plan, music) = (&mut self.plan, self.conductor.wanted());
        plan.orders.clear();
        plan.orders.extend(self.voices.orders());
        plan.orders.extend(surroundings::orders(scene, theme, &mut self.bank));
        plan.music = music.map(|(piece, layer)| (self.bank.tune(&self.recipes, piece), layer));
        plan.music_gain = self.voices.room_for_music();
        plan.room = Room::of(theme.air());
        plan.is_muffled = scene.play.is_some_and(|play| play.is_muffled());
        plan.volumes = scene.volumes;
        self.feed.post(plan);
    }
}
