//! Aim that moves as a hand on a mouse does: it eases toward its mark and never quite rests.

use gloam_sim::{Angle, Hero, Vec2, Vec3};

const FASTEST_TURN: i32 = Angle::degrees(9).0 as i32;
/// How far the aim wanders to each side, in [`Angle`] units.
const SWAY: i32 = 110;
/// The longest input delay that it can measure, in frames.
const REMEMBERED: usize = 24;

#[derive(Default)]
pub(crate) struct Gaze {
    pub yaw: Angle,
    pub pitch: i16,
    /// How many frames its inputs take to reach the hero.
    pub delay_ticks: u16,
    /// The aims that it sent, latest first.
    sent: [(Angle, i16); REMEMBERED],
}

impl Gaze {
    /// The aim trails a mark that moves steadily by this many ticks.
    pub const LAG_TICKS: i32 = 3;

    pub fn start_from(&mut self, hero: &Hero) {
        (self.yaw, self.pitch) = (hero.yaw, hero.pitch);
    }

    /// No two recent aims are alike, so the one that the hero has tells how late inputs are.
    pub fn measure_delay(&mut self, hero: &Hero) {
        let age = self.sent.iter().position(|&aim| aim == (hero.yaw, hero.pitch));
        self.delay_ticks = age.map_or(self.delay_ticks, |age| age as u16);
    }

    /// Turns briskly to `look`, or lazily to the direction of `walk`, or idly about.
    pub fn follow(&mut self, eye: Vec3, look: Option<Vec3>, walk: Vec2, ticks: u32) {
        let (yaw, pitch, lag) = match look {
            Some(point) => {
                (Angle::of((point - eye).xy()), Angle::pitch_of(point - eye), Self::LAG_TICKS)
            }
            None if walk != Vec2::ZERO => (Angle::of(walk), 0, 9),
            None => (self.yaw + Angle::degrees(4), 0, 9),
        };
        let sway =
            |pace: u32| (Angle(ticks.wrapping_mul(pace) as u16).sin() * SWAY).to_num::<i32>();
        let ease = |gap: i32| (gap / lag).clamp(-FASTEST_TURN, FASTEST_TURN);
        self.yaw = self.yaw + Angle(ease(i32::from((yaw - self.yaw).signed()) + sway(700)) as u16);
        let rise = ease(i32::from(pitch) - i32::from(self.pitch) + sway(450));
        self.pitch = self.pitch.saturating_add(rise as i16);
        self.sent.rotate_right(1);
        self.sent[0] = (self.yaw, self.pitch);
    }
}
