//! The Dungeon Master's console.

mod camera;

use gloam_art::Rgb;

pub use self::camera::GodCamera;
use crate::{Feed, Gesture, Outcome, Page, Point, View};

/// A full tilt crosses this share of the camera's distance in a second.
const PAN_PER_SEC: f32 = 0.9;
/// How many times nearer a second of full tilt comes, and a line of the wheel.
const ZOOM_PER_SEC: f32 = 3.0;
const ZOOM_PER_LINE: f32 = 1.15;

/// All that the Master's pane remembers between frames. None of it is on the wire.
#[derive(Clone, Debug, PartialEq)]
pub struct Console {
    camera: GodCamera,
    pointer: Option<Point>,
}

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

/// A circle to draw on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    /// In the rules' axes, in metres.
    pub centre: [f32; 3],
    /// How large it is.
    pub radius_m: f32,
    /// Its colour.
    pub colour: Rgb,
}

impl Console {
    /// The console as it first appears, looking at where the heroes arrive.
    pub fn open(view: &View) -> Self {
        Self { camera: GodCamera::over(view.level.start), pointer: None }
    }

    /// Where to put the pane's camera.
    pub fn camera(&self) -> GodCamera {
        self.camera
    }

    /// Pans and zooms. Call it on every frame.
    pub fn steer(&mut self, view: &View, Steering { pan, zoom, seconds }: Steering) {
        let reach_m = PAN_PER_SEC * self.camera.distance_m * seconds;
        self.camera.slide(view.level, pan.map(|tilt| tilt * reach_m));
        self.camera.zoom(
            view.level,
            view.canvas,
            ZOOM_PER_SEC.powf(zoom * seconds),
            view.canvas.rect().centre(),
        );
    }

    /// Answers a gesture.
    pub fn apply(&mut self, view: &View, gesture: Gesture) -> Outcome {
        let at = self.pointer.unwrap_or(view.canvas.rect().centre());
        match gesture {
            Gesture::Point(to) => self.pointer = Some(to),
            Gesture::Drag(to) => {
                self.camera.drag(view.level, view.canvas, at, to);
                self.pointer = Some(to);
            }
            Gesture::Scroll(lines) => {
                self.camera.zoom(view.level, view.canvas, ZOOM_PER_LINE.powf(-lines as f32), at)
            }
            _ => {}
        }
        Outcome::default()
    }

    /// What to draw over the pane.
    pub fn page(&self, _view: &View, _feed: &Feed) -> Page {
        Page::default()
    }

    /// What to draw on the ground.
    pub fn rings(&self, _view: &View) -> Vec<Ring> {
        vec![Ring { centre: self.camera.focus, radius_m: 1.0, colour: Rgb::WHITE }]
    }
}
