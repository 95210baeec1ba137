//! Aim that moves as a hand on a mouse does: it eases toward its mark and never quite rests.

use gloam_sim::{Angle, Hero, Vec2, Vec3};

const FASTEST_TURN: i32 = Angle::degrees(9).0 as i32;
/// How far the aim wanders to each side, in [`Angle`] units.
const SWAY: i32 = 110;

#[derive(Default)]
pub(super) struct Gaze {
    pub yaw: Angle,
    pub pitch: i16,
}

impl Gaze {
    pub fn of(hero: &Hero) -> Self {
        Self { yaw: hero.yaw, pitch: hero.pitch }
    }

    /// Turns briskly to `look`, or lazily to the direction of `walk`, or idly about.
    pub fn follow(&mut self, eye: Vec3, look: Option<Vec3>, walk: Vec2, ticks: u32) {
        let (yaw, pitch, lag) = match look {
            Some(point) => (Angle::of((point - eye).xy()), Angle::pitch_of(point - eye), 3),
            None if walk != Vec2::ZERO => (Angle::of(walk), 0, 9),
            None => (self.yaw + Angle::degrees(4), 0, 9),
        };
        let sway =
            |pace: u32| (Angle(ticks.wrapping_mul(pace) as u16).sin() * SWAY).to_num::<i32>();
        let ease = |gap: i32| (gap / lag).clamp(-FASTEST_TURN, FASTEST_TURN);
        self.yaw = self.yaw + Angle(ease(i32::from((yaw - self.yaw).signed()) + sway(700)) as u16);
        let rise = ease(i32::from(pitch) - i32::from(self.pitch) + sway(450));
        self.pitch = self.pitch.saturating_add(rise as i16);
    }
}
