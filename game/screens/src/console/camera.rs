//! The Dungeon Master's eye, and the way between the ground and the canvas.

use gloam_sim::{Level, Vec3};

use crate::ground::{extent_m, metres};
use crate::{Canvas, Point};

/// How far below the horizon it looks.
const PITCH_RADIANS: f32 = 58.0_f32.to_radians();
/// From a handful of bodies to nearly a whole battlefield.
const DISTANCES_M: [f32; 2] = [22.0, 190.0];
const OPENING_DISTANCE_M: f32 = 58.0;

/// A perspective camera that looks down and to the north. It is in the rules' axes, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GodCamera {
    /// The place on the ground in the middle of the pane.
    pub focus: [f32; 3],
    /// How far from it the eye is.
    pub distance_m: f32,
}

impl GodCamera {
    /// The angle from the top of the pane to the bottom.
    pub const FOV_RADIANS: f32 = 40.0_f32.to_radians();

    pub(super) fn over(place: Vec3) -> Self {
        Self { focus: metres(place), distance_m: OPENING_DISTANCE_M }
    }

    /// Where it is.
    pub fn eye(self) -> [f32; 3] {
        let ([x, y, z], (down, north)) = (self.focus, PITCH_RADIANS.sin_cos());
        [x, y - north * self.distance_m, z + down * self.distance_m]
    }

    /// Where a place shows, which may be off the canvas. One behind the eye does not.
    pub fn project(self, canvas: Canvas, place: [f32; 3]) -> Option<Point> {
        let (eye, (down, north)) = (self.eye(), PITCH_RADIANS.sin_cos());
        let [x, y, z] = [0, 1, 2].map(|axis| place[axis] - eye[axis]);
        let (depth, up) = (y * north - z * down, y * down + z * north);
        let scale = focal_length(canvas) / depth;
        (depth > 1.0).then(|| Point {
            x: (canvas.width as f32 / 2.0 + x * scale).floor() as i32,
            y: (canvas.height as f32 / 2.0 - up * scale).floor() as i32,
        })
    }

    /// The ground that shows at a place on the canvas, or at the nearest that is on it.
    pub(super) fn ground(self, canvas: Canvas, at: Point) -> [f32; 2] {
        let aside = |at: i32, size: i32| {
            (at.clamp(0, size - 1) as f32 + 0.5 - size as f32 / 2.0) / focal_length(canvas)
        };
        let (right, up) = (aside(at.x, canvas.width), -aside(at.y, canvas.height));
        let ([x, y, _], (down, north)) = (self.eye(), PITCH_RADIANS.sin_cos());
        let depth = down * self.distance_m / (down - up * north);
        [x + right * depth, y + (north + up * down) * depth]
    }

    /// The north-west and the south-east of the ground in sight, as wide as it is at the middle.
    pub(super) fn corners(self, canvas: Canvas) -> [[f32; 2]; 2] {
        let middle = canvas.rect().centre();
        [(0, 0), (canvas.width, canvas.height)].map(|(x, y)| {
            [
                self.ground(canvas, Point { x, ..middle })[0],
                self.ground(canvas, Point { y, ..middle })[1],
            ]
        })
    }

    /// Looks at a place, or at the nearest that is on the battlefield.
    pub(super) fn look_at(&mut self, level: &Level, [x, y]: [f32; 2]) {
        let [width, height] = extent_m(level).map(|side| side as f32);
        self.focus = [x.clamp(0.0, width), y.clamp(0.0, height), self.focus[2]];
    }

    pub(super) fn slide(&mut self, level: &Level, [east, north]: [f32; 2]) {
        self.look_at(level, [self.focus[0] + east, self.focus[1] + north]);
    }

    /// Moves the view as a hand would move a map: what showed at `from` comes to show at `to`.
    pub(super) fn drag(&mut self, level: &Level, canvas: Canvas, from: Point, to: Point) {
        self.bring(level, canvas, self.ground(canvas, from), to);
    }

    /// Comes `times` as near, and keeps what shows at `about` where it is.
    pub(super) fn zoom(&mut self, level: &Level, canvas: Canvas, times: f32, about: Point) {
        let held = self.ground(canvas, about);
        self.distance_m = (self.distance_m / times).clamp(DISTANCES_M[0], DISTANCES_M[1]);
        self.bring(level, canvas, held, about);
    }

    fn bring(&mut self, level: &Level, canvas: Canvas, [x, y]: [f32; 2], to: Point) {
        let there = self.ground(canvas, to);
        self.slide(level, [x - there[0], y - there[1]]);
    }
}

/// How many units something as wide as it is far takes.
fn focal_length(canvas: Canvas) -> f32 {
    canvas.height as f32 / 2.0 / (GodCamera::FOV_RADIANS / 2.0).tan()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ground_under_a_point_shows_at_that_point() {
        let (mut dice, canvas) = (fastrand::Rng::with_seed(0), Canvas::of_hud(1920, 1080));
        for _ in 0..2_000 {
            let distance_m = dice.u8(22..=190).into();
            let camera = GodCamera { focus: [dice.f32() * 160.0, 70.0, 1.5], distance_m };
            let at = Point { x: dice.i32(0..canvas.width), y: dice.i32(0..canvas.height) };
            let [x, y] = camera.ground(canvas, at);
            assert_eq!(camera.project(canvas, [x, y, 1.5]), Some(at));
        }
    }

    #[test]
    fn north_is_up_and_east_is_right_and_nothing_behind_the_eye_shows() {
        let (camera, canvas) = (GodCamera::over(Vec3::ZERO), Canvas::LEAST);
        let (at, middle) =
            (camera.project(canvas, [5.0, 5.0, 0.0]).unwrap(), canvas.rect().centre());
        assert!(at.x > middle.x && at.y < middle.y);
        assert_eq!(camera.project(canvas, [0.0, -200.0, 0.0]), None);
    }
}
