//! The controls of a touch screen: two sticks that rise wherever a thumb lands, and buttons.

mod drawing;
mod pads;

use glam::Vec2;
use gloam_settings::{Action, Actions};

pub(super) use self::drawing::{draw, reserve};
use self::pads::{Pad, caption, pads, side};
pub(crate) use self::pads::{cluster, label, strip_height};
use super::Hud;
use crate::layout::Cap;
use crate::{Point, View};

/// A stick does nothing within this share of its reach.
const DEAD_ZONE: f32 = 0.15;

/// The fingers that are on one pane. Places are in the units of its canvas.
#[derive(Clone, Debug, Default)]
pub struct Thumbs {
    fingers: Vec<Finger>,
    tapped: Actions,
    swept: Vec2,
}

/// What is under a finger as it lands. It keeps that job wherever it slides to.
#[derive(Clone, Copy, Debug)]
pub struct Landing {
    job: Job,
    at: Vec2,
    /// How far a stick is pushed for all of its effect.
    reach: f32,
}

/// What thumbs ask of their hero in one frame. Directions are to the right and up.
#[derive(Clone, Copy, Debug, Default)]
pub struct Thumbing {
    /// The left stick, at most 1 long.
    pub walk: Vec2,
    /// The right one.
    pub lean: Vec2,
    /// How far the right thumb has moved, in reaches of its stick.
    pub swept: Vec2,
    /// Down now, or down at some moment since the last frame.
    pub held: Actions,
    /// Went down since the last frame.
    pub tapped: Actions,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: u64,
    landing: Landing,
    /// The middle of its stick, which is dragged along so that turning back takes effect at once.
    anchor: Vec2,
    at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Job {
    Walk,
    Aim,
    Press(Action),
}

impl Hud<'_> {
    /// What a finger would do at a place: press a button, or else walk on the left and aim on the right.
    pub fn landing(&self, view: &View, at: Vec2) -> Landing {
        let point = Point { x: at.x as i32, y: at.y as i32 };
        let is_under = |pad: &Pad| pad.rect.inset(-2, -2).has(point);
        let job = match pads(view, self).into_iter().find(is_under) {
            Some(pad) => Job::Press(pad.action),
            None if point.x < view.canvas.width / 2 => Job::Walk,
            None => Job::Aim,
        };
        Landing { job, at, reach: side(view.canvas) as f32 }
    }

    /// The button for an action whose use depends on the mode, as a touch screen's caption does.
    pub(super) fn cap(&self, view: &View, action: Action) -> Cap {
        if self.keys.device.is_touch {
            Cap::pad(caption(view, self, action))
        } else {
            self.keys.of(action)
        }
    }
}

impl Landing {
    /// Whether it is on a button, and so no tap on whatever lies beneath.
    pub fn is_press(self) -> bool {
        matches!(self.job, Job::Press(_))
    }
}

impl Thumbs {
    /// A finger comes down.
    pub fn land(&mut self, id: u64, landing: Landing) {
        self.lift(id);
        if let Job::Press(action) = landing.job {
            self.tapped = self.tapped.union([action].into_iter().collect());
        }
        self.fingers.push(Finger { id, landing, anchor: landing.at, at: landing.at });
    }

    /// It moves.
    pub fn slide(&mut self, id: u64, to: Vec2) {
        let Some(finger) = self.fingers.iter_mut().find(|finger| finger.id == id) else { return };
        if finger.aims() {
            self.swept += upward(to - finger.at) / finger.landing.reach;
        }
        finger.anchor = to + (finger.anchor - to).clamp_length_max(finger.landing.reach);
        finger.at = to;
    }

    /// It goes. Returns how it had landed.
    pub fn lift(&mut self, id: u64) -> Option<Landing> {
        self.fingers.extract_if(.., |finger| finger.id == id).next().map(|finger| finger.landing)
    }

    /// What they ask for. Call it once a frame.
    pub fn take(&mut self) -> Thumbing {
        let tilt = |is_it: fn(&&Finger) -> bool| self.fingers.iter().find(is_it).map(Finger::tilt);
        let walk = tilt(|finger| finger.landing.job == Job::Walk).unwrap_or_default();
        let lean = tilt(|finger| finger.aims()).unwrap_or_default();
        let (tapped, swept) = (std::mem::take(&mut self.tapped), std::mem::take(&mut self.swept));
        Thumbing { walk, lean, swept, held: self.pressed().union(tapped), tapped }
    }

    fn pressed(&self) -> Actions {
        let action = |finger: &Finger| match finger.landing.job {
            Job::Press(action) => Some(action),
            Job::Walk | Job::Aim => None,
        };
        self.fingers.iter().filter_map(action).collect()
    }
}

impl Finger {
    /// One thumb both attacks and aims, so that nobody needs a third.
    fn aims(&self) -> bool {
        matches!(self.landing.job, Job::Aim | Job::Press(Action::Attack | Action::Block))
    }

    fn tilt(&self) -> Vec2 {
        let (way, length) = upward(self.at - self.anchor).normalize_and_length();
        way * ((length / self.landing.reach - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0)
    }
}

fn upward(on_canvas: Vec2) -> Vec2 {
    on_canvas.with_y(-on_canvas.y)
}
