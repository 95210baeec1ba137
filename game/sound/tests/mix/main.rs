//! Measures the samples that come out of the mixer.

mod crowding;
mod cues;
mod hearing;
mod music;
mod rig;
mod volumes;

use gloam_sim::{Event, EventKind, Fx, HitTier, MatchOptions, MonsterId, Seat, Vec3, Who};
use gloam_sound::{Frame, OUTPUT_HZ, Volumes};

use self::rig::Rig;

const ONLY_EFFECTS: Volumes = Volumes { music: 0.0, ambience: 0.0, ..Volumes::FULL };
const ONLY_MUSIC: Volumes = Volumes { effects: 0.0, ambience: 0.0, ..Volumes::FULL };

/// Heroes at the start of a first floor, with nothing to hear but what a test makes happen.
fn hushed(heroes: u8) -> Rig {
    Rig { volumes: ONLY_EFFECTS, ..Rig::new(MatchOptions::default(), heroes) }
}

fn event(kind: EventKind, who: Who, pos: Vec3) -> Event {
    let (from, by, tier) = (Vec3::ZERO, Who::Nobody, HitTier::Light);
    Event { kind, who, key: 0, pos, from, by, row: 0, amount: 0, tier }
}

/// A monster that is not in the state wakes.
fn growl(pos: Vec3) -> Event {
    event(EventKind::Wake, Who::Monster(MonsterId(u32::MAX)), pos)
}

impl Rig {
    /// The mix of so many ticks in which the match stands still, the first of them with events.
    fn hear(&mut self, events: &[Event], ticks: usize) -> Vec<Frame> {
        let tick = |at| {
            self.show(if at == 0 { events } else { &[] });
            self.listen()
        };
        (0..ticks).flat_map(tick).collect()
    }

    /// The place so far to the right of a hero, and so far ahead.
    fn beside(&self, seat: u8, right_m: f32, ahead_m: f32) -> Vec3 {
        let hero = self.game.state.hero(Seat(seat));
        let ahead = hero.yaw.direction();
        let offset = ahead.rightward() * Fx::from_num(right_m) + ahead * Fx::from_num(ahead_m);
        hero.pos + offset.with_z(Fx::ZERO)
    }
}

fn level_of_ear_db(frames: &[Frame], ear: usize) -> f32 {
    let energy: f32 = frames.iter().map(|frame| frame[ear] * frame[ear]).sum();
    10.0 * (energy / frames.len() as f32).log10()
}

fn level_db(frames: &[Frame]) -> f32 {
    let energy: f32 = frames.as_flattened().iter().map(|sample| sample * sample).sum();
    10.0 * (energy / frames.len() as f32 / 2.0).log10()
}

fn peak(frames: &[Frame]) -> f32 {
    frames.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The change from each frame to the next, which is mostly its high sounds.
fn steps(frames: &[Frame]) -> Vec<Frame> {
    frames.windows(2).map(|pair| [0, 1].map(|ear| pair[1][ear] - pair[0][ear])).collect()
}

fn brightness_db(frames: &[Frame]) -> f32 {
    level_db(&steps(frames)) - level_db(frames)
}

fn frames_in(seconds: f32) -> usize {
    (seconds * OUTPUT_HZ as f32) as usize
}
