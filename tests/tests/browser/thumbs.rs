//! Works the game with a mouse, keys or fingers, as its user would.

use std::collections::{BTreeMap, VecDeque};
use std::f32::consts::{PI, TAU};
use std::thread::sleep;
use std::time::{Duration, Instant};

use gloam_sim::{Fx, Gait, Level, Vec3};
use gloam_tests::wait_for;
use serde_json::json;

use crate::chromium::Chromium;

/// The reach of a stick, in the page's pixels.
const STICK_PX: f32 = 47.0;
const RUN_M_PER_SEC: f32 = 6.5;
/// Roughly how far a thumb sweeps to turn the view by a radian.
const PX_PER_RADIAN: f32 = 110.0;

impl Chromium {
    pub fn click(&self, words: &str) {
        let [x, y] = self.find(words);
        for kind in ["mouseMoved", "mousePressed", "mouseReleased"] {
            let button = if kind == "mouseMoved" { "none" } else { "left" };
            let event = json!({ "type": kind, "x": x, "y": y, "button": button, "clickCount": 1 });
            self.devtools("Input.dispatchMouseEvent", event);
        }
    }

    pub fn hold_key(&self, code: &str, time: Duration) {
        let send =
            |kind| self.devtools("Input.dispatchKeyEvent", json!({ "type": kind, "code": code }));
        send("rawKeyDown");
        sleep(time);
        send("keyUp");
    }

    /// Lands a finger, slides it, and lifts it after a time. The game then draws a frame.
    pub fn drag(&self, from: [f32; 2], by: [f32; 2], time: Duration) {
        self.touch("touchStart", &[from]);
        if by != [0.0; 2] {
            self.touch("touchMove", &[[from[0] + by[0], from[1] + by[1]]]);
            self.read();
        }
        sleep(time);
        self.touch("touchEnd", &[]);
        self.read();
    }

    fn touch(&self, kind: &str, fingers: &[[f32; 2]]) {
        let points: Vec<_> = fingers.iter().map(|[x, y]| json!({ "x": x, "y": y })).collect();
        self.devtools("Input.dispatchTouchEvent", json!({ "type": kind, "touchPoints": points }));
    }

    /// Taps each of some words in turn, as it appears.
    pub fn tap(&self, labels: &[&str]) {
        labels.iter().for_each(|words| self.drag(self.find(words), [0.0; 2], Duration::ZERO));
    }

    /// Sweeps the right thumb until the hero looks at a place.
    pub fn face(&self, place: Vec3) {
        let [width, height] = self.size();
        wait_for("the hero to turn", || {
            let left = self.way_to(place).0;
            let sweep = (-left * PX_PER_RADIAN).clamp(-width / 5.0, width / 5.0);
            (left.abs() < 0.2).then_some(()).or_else(|| {
                self.drag([width * 0.75, height * 0.4], [sweep, 0.0], Duration::ZERO);
                None
            })
        });
    }

    /// Pushes the left thumb for one stride on the way to a place, and says how far off that was.
    pub fn stride(&self, level: &Level, goal: Vec3) -> f32 {
        let started = Instant::now();
        let [x, y, z] = self.hero().place.map(Fx::from_num);
        let (left, metres) = self.way_to(waypoint(level, Vec3::new(x, y, z), goal));
        // The hero walks on for a few frames, and in software those are long.
        let (lag_secs, push_secs) = (2.0 * started.elapsed().as_secs_f32(), metres / 20.0);
        let share = (metres / (RUN_M_PER_SEC * (lag_secs + push_secs))).clamp(0.15, 1.0);
        let ([width, height], lean_px) = (self.size(), STICK_PX * (0.15 + 0.85 * share));
        let tilt = [-left.sin() * lean_px, -left.cos() * lean_px];
        self.drag([width * 0.25, height * 0.65], tilt, Duration::from_secs_f32(push_secs));
        if self.way_to(Vec3::new(x, y, z)).1 < 0.2 {
            // Something is in the way.
            let aside = [left.cos() * STICK_PX * 0.7, -left.sin() * STICK_PX * 0.7];
            self.drag([width * 0.25, height * 0.65], aside, Duration::ZERO);
        }
        self.way_to(goal).1
    }

    /// Where to head for next on the way to a place.
    pub fn waypoint(&self, level: &Level, goal: Vec3) -> Vec3 {
        let [x, y, z] = self.hero().place.map(Fx::from_num);
        waypoint(level, Vec3::new(x, y, z), goal)
    }

    /// How many radians to the left a place is, and how many metres away.
    fn way_to(&self, place: Vec3) -> (f32, f32) {
        let hero = self.hero();
        let (east, north) =
            (place.x.to_num::<f32>() - hero.place[0], place.y.to_num::<f32>() - hero.place[1]);
        ((north.atan2(east) - hero.yaw + PI).rem_euclid(TAU) - PI, east.hypot(north))
    }
}

/// The furthest place on a shortest way to `goal` that can be walked to in a straight line.
fn waypoint(level: &Level, from: Vec3, goal: Vec3) -> Vec3 {
    let [Some(start), Some(end)] = [from, goal].map(|place| level.span_under(place)) else {
        return goal;
    };
    let (mut onward, mut front) = (BTreeMap::from([(end, end)]), VecDeque::from([end]));
    while let Some(span) = front.pop_front() {
        for link in level.links_to(span).iter().filter(|link| link.suits(Gait::Hero)) {
            onward.entry(link.from).or_insert_with(|| {
                front.push_back(link.from);
                span
            });
        }
    }
    let way =
        std::iter::successors(onward.get(&start), |span| onward.get(span).filter(|it| it != span));
    let mut places = way.map(|span| level.span(*span).middle());
    let first = places.next().unwrap_or(goal);
    places.take_while(|place| level.can_walk(from, *place, Gait::Hero)).last().unwrap_or(first)
}
