//! What follows places in the world: names, arrows, health bars and damage numbers.
//!
//! Each takes free room or is left out, so the most needed come first.

mod bars;
mod labels;
mod pointers;

use glam::{Vec3, vec2};
use gloam_art::Rgb;
use gloam_sim::{Fx, Mode};

use super::Hud;
use super::blows::Callout;
use crate::layout::{Align, LINE, Painter, width};
use crate::palette::INK;
use crate::{Point, Rect, View};

pub fn draw(view: &View, painter: &mut Painter, hud: &Hud) {
    let mut markers = Markers { view, hud, painter };
    markers.point_the_ways();
    if hud.settings.enemy_health_bars {
        markers.draw_bars();
    }
    markers.name_heroes();
    if view.mode() == Mode::Descent {
        markers.name_things();
    }
    let is_wanted = |callout: &&Callout| hud.settings.damage_numbers || callout.place.is_none();
    hud.memory.blows.callouts.iter().rev().filter(is_wanted).for_each(|it| markers.call_out(it));
}

/// The markers as they are being drawn.
struct Markers<'a> {
    view: &'a View<'a>,
    hud: &'a Hud<'a>,
    painter: &'a mut Painter,
}

impl Markers<'_> {
    /// Where a place is on the canvas, if it is in view.
    fn spot(&self, place: Vec3) -> Option<Point> {
        self.hud.scene.eye.spot(self.view.canvas, place)
    }

    /// The same, if it is also near and behind no wall.
    fn in_sight(&self, place: Vec3, near_m: f32) -> Option<Point> {
        let (eye, View { level, state, .. }) = (self.hud.scene.eye, self.view);
        if eye.is_overhead {
            return self.spot(place);
        }
        let is_near = place.distance_squared(eye.place.into()) < near_m * near_m;
        let at = is_near.then(|| self.spot(place))??;
        level.sees(pos(eye.place), pos(place.into()), &state.fixtures).then_some(at)
    }

    /// Takes room that stands on a point, or as near to that as is free.
    fn claim_over(&mut self, at: Point, across: i32, down: i32) -> Option<Rect> {
        let wanted = Rect::around(at, across, down).moved(0, -down / 2);
        self.painter.claim_near(wanted.kept_in(self.view.canvas.rect()), 2 * LINE)
    }

    /// A name stays, and must be read against a lamp, so it has a dark strip.
    fn label(&mut self, at: Point, words: &str, colour: Rgb) {
        if let Some(rect) = self.claim_over(at, width(words) + 3, LINE) {
            self.write(rect, words, colour);
        }
    }

    fn write(&mut self, rect: Rect, words: &str, colour: Rgb) {
        self.painter.tint(rect, INK, 190);
        self.painter.text(rect.moved(1, 0), Align::Centre, words, colour);
    }

    fn call_out(&mut self, callout: &Callout) {
        let (canvas, is_overhead) = (self.view.canvas, self.hud.scene.eye.is_overhead);
        let under = Point { y: canvas.height * 2 / 3, ..canvas.rect().centre() };
        let Some(start) = callout.place.map_or(Some(under), |it| self.spot(it)) else { return };
        let risen = if self.hud.settings.reduced_motion { 0.6 } else { callout.age.sqrt() };
        let reach = canvas.height as f32 * if is_overhead { 0.05 } else { 0.12 };
        let drift = vec2(callout.sideways, -1.0) * risen * reach;
        let at = Point { x: start.x + drift.x as i32, y: start.y + drift.y as i32 };
        let scale = 1 + u8::from(callout.is_large && !is_overhead && !canvas.is_cramped());
        let [across, down] = [width(&callout.words), LINE].map(|it| it * i32::from(scale));
        if let Some(rect) = self.claim_over(at, across, down) {
            self.painter.fading((1.0 - callout.age) * 3.0, |painter| {
                painter.scaled_text(rect, Align::Centre, &callout.words, callout.colour, scale);
            });
        }
    }
}

/// The rules' nearest position to a place.
fn pos(place: [f32; 3]) -> gloam_sim::Vec3 {
    let [x, y, z] = place.map(Fx::saturating_from_num);
    gloam_sim::Vec3::new(x, y, z)
}
