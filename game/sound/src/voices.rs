//! The sounds that are playing, and which give way when there are too many.

use gloam_art::{Effect, Note, Sound};
use gloam_sim::{ActionKind, EventId, Seat, State, Vec3, Who};

use crate::Scene;
use crate::bank::Bank;
use crate::hearing::{FAR_M, hear};
use crate::mixer::{Bus, Ears, Name, Order};

/// The most sounds that play at once, without loops and music.
pub const MOST_VOICES: usize = 40;
/// The most of those that are the same sound.
const MOST_ALIKE: usize = 4;
/// The same sound twice within this long is one sound, and would only be louder.
const ONE_MOMENT_S: f32 = 0.03;
/// The same for a horde, which would otherwise be one flat roar.
const HORDE_MOMENT_S: f32 = 0.22;
/// Ordinary sounds together are held to the power of this many beside the listener. So, apart from
/// them, are warnings.
const DIN_VOICES: f32 = 3.0;
/// A voice is kept for this long after it should have ended, in case the device is behind.
const LATE_S: f32 = 0.4;

/// How much a sound would be missed.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Rank {
    /// Footfalls and the like.
    Detail,
    /// What anybody does.
    Action,
    /// What a player is being told.
    Notice,
    /// A blow is coming.
    Warning,
    /// What the music makes way for.
    Fanfare,
}

impl Rank {
    /// Its weight when voices are short, and what it leaves of the music.
    fn worth(self) -> (f32, f32) {
        match self {
            Self::Detail => (1.0, 1.0),
            Self::Action => (3.0, 1.0),
            Self::Notice => (20.0, 1.0),
            Self::Warning => (40.0, 0.7),
            Self::Fanfare => (60.0, 0.3),
        }
    }
}

/// A sound that should start.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub note: Note,
    pub rank: Rank,
    pub bus: Bus,
    /// Where it comes from, if anywhere.
    pub place: Option<Vec3>,
    /// The body that it moves with.
    pub body: Who,
    pub cause: Option<EventId>,
}

impl Cue {
    /// An effect as it was recorded, from nowhere.
    pub fn of(effect: Effect, rank: Rank) -> Self {
        let note = Note { sound: Sound::Effect(effect), rate: 1.0 };
        Self { note, rank, bus: Bus::Effects, place: None, body: Who::Nobody, cause: None }
    }

    fn ears(&self, scene: &Scene) -> Ears {
        self.place.map_or(Ears::CLOSE, |place| hear(scene, place, FAR_M))
    }

    fn hero(&self) -> Option<Seat> {
        if let Who::Hero(seat) = self.body { Some(seat) } else { None }
    }
}

#[derive(Default)]
pub(crate) struct Voices {
    playing: Vec<Voice>,
    started: u64,
}

struct Voice {
    cue: Cue,
    take: usize,
    order: Order,
    /// The events that it stands for. It stops when the last of them is undone.
    causes: Vec<EventId>,
    age_s: f32,
    length_s: f32,
}

impl Voices {
    /// Sounds keep to their places and bodies while the listeners move and turn.
    pub fn advance(&mut self, scene: &Scene, elapsed_s: f32) {
        self.playing.retain_mut(|voice| {
            voice.age_s += elapsed_s;
            let goes_on = scene.play.is_none_or(|play| voice.follow(play.state));
            voice.order.ears = voice.cue.ears(scene);
            goes_on && voice.age_s < voice.length_s + LATE_S
        });
    }

    pub fn start(&mut self, cue: Cue, scene: &Scene, is_horde: bool, bank: &mut Bank) {
        let (ears, Note { sound, rate }) = (cue.ears(scene), cue.note);
        if ears.loudness() == 0.0 {
            return;
        }
        if let Some(twin) = self.playing.iter_mut().find(|it| it.stands_for(&cue, ears, is_horde)) {
            twin.causes.extend(cue.cause);
            return;
        }
        if !self.make_room(sound, cue.rank.worth().0 * ears.loudness()) {
            return;
        }
        let take = bank.next_take(sound);
        let recording = bank.recording(sound, take);
        let rate = if sound.is_exact() { rate } else { rate * (0.96 + bank.dice.f32() * 0.08) };
        self.started += 1;
        let length_s = recording.length_s() / rate;
        let order = Order { name: Name::Once(self.started), recording, rate, bus: cue.bus, ears };
        let causes = cue.cause.into_iter().collect();
        self.playing.push(Voice { cue, take, order, causes, age_s: 0.0, length_s });
    }

    pub fn cancel(&mut self, event: EventId) {
        self.playing.retain_mut(|voice| {
            let had_cause = !voice.causes.is_empty();
            voice.causes.retain(|cause| *cause != event);
            !had_cause || !voice.causes.is_empty()
        });
    }

    /// Stops what came from a place, as there is no such place now.
    pub fn leave_floor(&mut self) {
        self.playing.retain(|voice| voice.cue.place.is_none());
    }

    /// What the mixer should play. A din is turned down, so that warnings stand out of it.
    pub fn orders(&self) -> impl Iterator<Item = Order> {
        let power = |voice: &Voice| voice.order.ears.loudness().powi(2) * voice.share_left();
        let [din, alarm] = [&[Rank::Detail, Rank::Action][..], &[Rank::Warning]].map(|ranks| {
            let voices = self.playing.iter().filter(|voice| ranks.contains(&voice.cue.rank));
            (DIN_VOICES / voices.map(power).sum::<f32>().max(DIN_VOICES)).sqrt()
        });
        self.playing.iter().map(move |voice| {
            let gain = match voice.cue.rank {
                Rank::Detail | Rank::Action => din,
                Rank::Warning => alarm,
                Rank::Notice | Rank::Fanfare => 1.0,
            };
            Order { ears: voice.order.ears.scaled(gain), ..voice.order.clone() }
        })
    }

    /// The gain that the music is left with.
    pub fn room_for_music(&self) -> f32 {
        let left = |it: &Voice| 1.0 - (1.0 - it.cue.rank.worth().1) * it.order.ears.loudness();
        // The last of a fanfare is only its echo.
        self.playing.iter().filter(|voice| voice.share_left() > 0.25).map(left).fold(1.0, f32::min)
    }

    pub fn caused_by(&self, event: EventId) -> impl Iterator<Item = (Sound, usize)> {
        let caused = self.playing.iter().filter(move |voice| voice.causes.contains(&event));
        caused.map(|voice| (voice.cue.note.sound, voice.take))
    }

    pub fn len(&self) -> usize {
        self.playing.len()
    }

    pub fn started(&self) -> u64 {
        self.started
    }

    /// Stops the voice least missed if there are too many, unless the new one would be missed less.
    fn make_room(&mut self, sound: Sound, importance: f32) -> bool {
        let is_alike = |voice: &Voice| voice.cue.note.sound == sound;
        let has_enough_alike = self.playing.iter().filter(|it| is_alike(it)).count() >= MOST_ALIKE;
        if !has_enough_alike && self.playing.len() < MOST_VOICES {
            return true;
        }
        let rivals = self.playing.iter().enumerate();
        let rivals = rivals.filter(|(_, voice)| !has_enough_alike || is_alike(voice));
        let least = rivals.map(|(at, it)| (at, it.importance())).min_by(|a, b| a.1.total_cmp(&b.1));
        let loser = least.filter(|(_, least)| *least < importance);
        loser.map(|(at, _)| self.playing.remove(at)).is_some()
    }
}

impl Voice {
    /// Moves with its body. Returns false for the warning of a blow that will now not come.
    fn follow(&mut self, state: &State) -> bool {
        let creature = state.creature(self.cue.body);
        let hero = self.cue.hero().map(|seat| state.hero(seat).pos);
        if let Some(pos) = hero.or(creature.map(|creature| creature.pos)) {
            self.cue.place = self.cue.place.and(Some(pos));
        }
        let is_checked =
            creature.is_some_and(|it| it.action.is(ActionKind::Stagger) || !it.is_alive());
        !(is_checked && matches!(self.cue.note.sound, Sound::Warning(..)))
    }

    /// Whether a new sound would add nothing to this one. In a horde one throat stands for all, but
    /// each hero is counted apart.
    fn stands_for(&self, cue: &Cue, ears: Ears, is_horde: bool) -> bool {
        let (own, new) = (self.cue.note.sound, cue.note.sound);
        let is_twin = own == new
            && self.age_s < ONE_MOMENT_S
            && ears.gains.cmple(self.order.ears.gains * 2.0).all();
        let is_same_cry = matches!((own, new), (Sound::Voice(_, a), Sound::Voice(_, b)) if a == b);
        let is_in_crowd = (own == new || is_same_cry)
            && self.age_s < HORDE_MOMENT_S
            && ears.loudness() < self.order.ears.loudness() * 2.0
            && cue.hero() == self.cue.hero()
            && cue.bus == Bus::Effects;
        self.cue.bus == cue.bus && (is_twin || (is_horde && is_in_crowd))
    }

    fn share_left(&self) -> f32 {
        (1.0 - self.age_s / self.length_s).max(0.0)
    }

    /// Most sounds matter less as they die away, but a warning matters to its end.
    fn importance(&self) -> f32 {
        let left = self.share_left().powf(if self.cue.rank == Rank::Warning { 0.1 } else { 1.0 });
        self.cue.rank.worth().0 * self.order.ears.loudness() * left
    }
}
