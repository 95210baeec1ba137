//! The way to friends, marks, quests, the exit and the nearest core: a label where one is in view,
//! and an arrow toward the edge of the pane where it is not.

use glam::{Vec2, Vec3, vec2};
use gloam_art::Rgb;
use gloam_sim::{Errand, Mode, Onward, UseTarget, Waypoint, grave_site, waypoints};

use super::Markers;
use crate::hud::scene::place;
use crate::layout::{DART, LINE, width};
use crate::palette::{ALARM, GOLD, WAY};
use crate::{Point, Rect, View};

/// Arrows would like to lie on an oval that takes this share of the pane.
const OVAL: Vec2 = vec2(0.88, 0.8);
/// One whose place is taken moves in by this many steps, and then aside by as many again.
const INWARD_STEPS: u8 = 14;
const ASIDE_STEPS: i8 = 5;

/// Something to be found.
struct Goal {
    place: Vec3,
    name: String,
    colour: Rgb,
    /// Whether it is labelled while in view, and told with its distance.
    is_sought: bool,
}

impl Markers<'_> {
    /// Every arrow has its room before any words do.
    pub(super) fn point_the_ways(&mut self) {
        let (view, goals) = (self.view, self.goals());
        let arrows: Vec<_> = goals.iter().map(|goal| self.arrow(goal)).collect();
        let here = place(view.hero().pos) + Vec3::Z;
        for (goal, arrow) in goals.into_iter().zip(arrows) {
            let words = match goal.is_sought {
                true => format!("{} {:.0}m", goal.name, goal.place.distance(here)),
                false => goal.name,
            };
            match (arrow, self.spot(goal.place)) {
                (Some(arrow), _) => self.caption(arrow, &words, goal.colour),
                (None, Some(at)) if goal.is_sought => self.label(at, &words, goal.colour),
                _ => {}
            }
        }
    }

    fn arrow(&mut self, goal: &Goal) -> Option<Rect> {
        if self.spot(goal.place).is_some() {
            return None;
        }
        let (whole, way) = (self.view.canvas.rect(), self.hud.scene.eye.way_to(goal.place));
        let radii = vec2(whole.width as f32, whole.height as f32) * OVAL / 2.0;
        let rim = way / (way / radii).length();
        let asides = (0..=ASIDE_STEPS).flat_map(|step| [step, -step]).skip(1);
        let offsets = asides.flat_map(|aside| {
            let shift = way.perp() * f32::from(aside) * DART as f32;
            let inward = move |step| 1.0 - 0.7 * f32::from(step) / f32::from(INWARD_STEPS);
            (0..=INWARD_STEPS).map(move |step| rim * inward(step) + shift)
        });
        let middle = Rect::around(whole.centre(), DART, DART);
        let rect = self.painter.claim(offsets.map(|it| middle.moved(it.x as i32, it.y as i32)))?;
        self.painter.dart(rect, way, goal.colour);
        Some(rect)
    }

    /// Words beside an arrow, on the side toward the middle if that is free.
    fn caption(&mut self, arrow: Rect, words: &str, colour: Rgb) {
        let (across, Point { x, .. }) = (width(words) + 3, self.view.canvas.rect().centre());
        let level = Rect::around(arrow.centre(), across, LINE);
        let (left, right) =
            (Rect { x: arrow.x - across, ..level }, Rect { x: arrow.right(), ..level });
        let [inner, outer] = if arrow.x < x { [right, left] } else { [left, right] };
        let places = [inner, level.moved(0, -DART), level.moved(0, DART), outer];
        if let Some(rect) = self.painter.claim(places) {
            self.write(rect, words, colour);
        }
    }

    /// The most pressing come first.
    fn goals(&self) -> Vec<Goal> {
        let (view, scene) = (self.view, &self.hud.scene);
        let friends = view.friends().filter_map(|(seat, hero)| {
            let (chest, name) = (scene.feet(view, seat) + Vec3::Z, view.name(seat));
            match hero.is_downed() {
                true if view.mode() == Mode::Arena => None,
                true => Some(sought(chest, &format!("Help {name}"), ALARM)),
                false => Some(Goal { is_sought: false, ..sought(chest, name, view.colour(seat)) }),
            }
        });
        let marks =
            scene.marks.iter().map(|&it| sought(Vec3::from(it) + Vec3::Z * 0.6, "Look", GOLD));
        let mut goals: Vec<Goal> = friends.chain(marks).collect();
        match view.mode() {
            Mode::Descent => goals.extend(self.ways().chain(self.grave())),
            Mode::Siege => goals.extend(self.nearest_core()),
            Mode::Arena => {}
        }
        goals
    }

    /// From above, it needs no label once it is in view.
    fn nearest_core(&self) -> Option<Goal> {
        let cores = self.view.state.siege.standing_cores().map(|core| core.pos);
        let top =
            place(cores.min_by_key(|&it| (it - self.view.hero().pos).squared())?) + Vec3::Z * 3.6;
        let is_obvious = self.hud.scene.eye.is_overhead && self.spot(top).is_some();
        (!is_obvious).then(|| sought(top, "Core", WAY))
    }

    fn grave(&self) -> Option<Goal> {
        let &View { setup, state, level, seat, .. } = self.view;
        let site = place(grave_site(setup, state, level, seat)?);
        Some(sought(site + Vec3::Z * 1.4, "Your grave", self.view.colour(seat)))
    }

    /// The nearest thing that a quest asks for, and the exit once it is open and known.
    fn ways(&self) -> impl Iterator<Item = Goal> {
        let (view, here) = (self.view, self.view.hero().pos);
        let (exits, errands): (Vec<Waypoint>, _) =
            waypoints(view.content(), view.state, view.level)
                .partition(|waypoint| waypoint.errand == Errand::Use(UseTarget::Exit));
        let asked = errands.into_iter().filter(|errand| errand.objective.is_some());
        let nearest = asked.min_by_key(|errand| (!errand.bars_exit, (errand.pos - here).squared()));
        let name = match view.level.onward {
            Onward::Down => "Exit",
            Onward::Home => "Home",
            Onward::Deepest => "The shaft",
            Onward::Amulet => "The Amulet",
        };
        let exit =
            exits.first().filter(|_| self.hud.memory.knows_exit).map(|it| (it.pos, name, WAY));
        let ways = nearest.map(|errand| (errand.pos, "Quest", GOLD)).into_iter().chain(exit);
        ways.filter_map(move |(pos, name, colour)| {
            // Close by, its own light says where it is.
            let above = place(pos) + Vec3::Z * 1.6;
            let is_obvious =
                self.in_sight(above, 9.0).is_some() || place(pos - here).length() < 3.0;
            (!is_obvious).then(|| sought(above, name, colour))
        })
    }
}

fn sought(place: Vec3, name: &str, colour: Rgb) -> Goal {
    Goal { place, name: name.into(), colour, is_sought: true }
}
