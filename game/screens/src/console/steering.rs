//! Moving the Master's camera.

use gloam_settings::Gear;

use super::{Console, Grip};
use crate::ground::{flat, gap_m};
use crate::{Point, View, step_round};

/// A full tilt crosses this share of the camera's distance in a second.
const PAN_PER_SEC: f32 = 0.9;
/// How many times nearer a second of full tilt comes, and a line of the wheel.
const ZOOM_PER_SEC: f32 = 3.0;
const ZOOM_PER_LINE: f32 = 1.15;
/// How far round a hero their fight reaches, and how far the camera lags when it follows one.
const FIGHT_M: f32 = 20.0;
const FOLLOWING_SECS: f32 = 0.5;
/// The mouse pans while it is this near an edge, which is less than any panel is.
const EDGE: i32 = 3;
/// One monster in so many is counted, which is enough to tell where a horde is thick.
const SAMPLING: usize = 8;

/// What is held down through one frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    /// To the right and up, each from -1 to 1.
    pub pan: [f32; 2],
    /// Nearer, from -1 to 1.
    pub zoom: f32,
    /// How long the frame lasted.
    pub seconds: f32,
}

impl Console {
    /// Pans and zooms. Call it on every frame.
    pub fn steer(&mut self, view: &View, Steering { pan, zoom, seconds }: Steering) {
        if view.keys.gear == Gear::Pad {
            self.pointer = None;
        }
        let (edge, reach_m) = (self.edge_pan(view), PAN_PER_SEC * self.camera.distance_m * seconds);
        self.camera.slide(
            view.level,
            [0, 1].map(|axis| (pan[axis] + edge[axis]).clamp(-1.0, 1.0) * reach_m),
        );
        if zoom != 0.0 {
            self.zoom(view, ZOOM_PER_SEC.powf(zoom * seconds));
        }
    }

    /// Drifts toward the hero with the most monsters round them, for a pane that only watches.
    pub fn follow(&mut self, view: &View, seconds: f32) {
        let monsters = view.state.monsters.columns().pos;
        let [x, y, _] = self.camera.focus;
        let draw = |place: &[f32; 2]| {
            let crowd = monsters
                .iter()
                .step_by(SAMPLING)
                .filter(|&&pos| gap_m(flat(pos), *place) < FIGHT_M)
                .count();
            // The fight in view counts double, or the camera would waver between two that are alike.
            (1 + crowd) << u8::from(gap_m([x, y], *place) < FIGHT_M)
        };
        if let Some(goal) = view.state.party().map(|(_, hero)| flat(hero.pos)).max_by_key(draw) {
            let share = 1.0 - (-seconds / FOLLOWING_SECS).exp();
            self.camera.slide(view.level, [(goal[0] - x) * share, (goal[1] - y) * share]);
        }
    }

    fn edge_pan(&self, view: &View) -> [f32; 2] {
        // A finger leaves the pointer where it was lifted.
        let is_mouse = !view.keys.is_touch && self.grip == Grip::Nothing;
        let is_free = |at: &Point| view.canvas.rect().has(*at) && is_mouse;
        let way = |at: i32, length: i32| f32::from(at >= length - EDGE) - f32::from(at < EDGE);
        let pan = |at: Point| [way(at.x, view.canvas.width), -way(at.y, view.canvas.height)];
        self.pointer.filter(is_free).map_or([0.0; 2], pan)
    }

    pub(super) fn turn_wheel(&mut self, view: &View, lines: i32) {
        self.zoom(view, ZOOM_PER_LINE.powf(-(lines as f32)));
    }

    fn zoom(&mut self, view: &View, times: f32) {
        self.camera.zoom(view.level, view.canvas, times, self.aim(view));
    }

    /// Jumps along the heroes and the standing cores.
    pub(super) fn tour(&mut self, view: &View, way: isize) {
        let siege = &view.state.siege;
        let heroes = view.state.party().map(|(_, hero)| hero.pos);
        let stops: Vec<_> = heroes.chain(siege.standing_cores().map(|core| core.pos)).collect();
        self.stop = step_round(self.stop, way, stops.len());
        stops.get(self.stop).inspect(|&&stop| self.camera.look_at(view.level, flat(stop)));
    }
}
