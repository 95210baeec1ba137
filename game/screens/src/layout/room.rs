//! Finds room on a page for what has no fixed place, so that nothing lies on anything else.

use super::painter::Painter;
use crate::Rect;

/// How far apart the places are that are tried in turn.
const STEP: i32 = 2;

impl Painter {
    /// Keeps later claims off a place.
    pub fn reserve(&mut self, rect: Rect) {
        if self.taken.last().is_none_or(|last| !last.holds(rect)) {
            self.taken.push(rect);
        }
    }

    /// Keeps them off all that `draw` adds.
    pub fn reserving<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let first = self.page.widgets.len();
        let drawn = draw(self);
        for at in first..self.page.widgets.len() {
            self.reserve(self.page.widgets[at].rect);
        }
        drawn
    }

    /// Whether a place is on the canvas, and none of it is reserved.
    pub fn is_free(&self, rect: Rect) -> bool {
        self.canvas.rect().holds(rect) && !self.taken.iter().any(|other| other.meets(rect))
    }

    /// Reserves the first of some places that is free.
    pub fn claim(&mut self, places: impl IntoIterator<Item = Rect>) -> Option<Rect> {
        let place = places.into_iter().find(|&rect| self.is_free(rect))?;
        self.taken.push(place);
        Some(place)
    }

    /// Reserves the free place that is nearest to `wanted`, at most `reach` above or below it.
    pub fn claim_near(&mut self, wanted: Rect, reach: i32) -> Option<Rect> {
        let shifts = (0..=reach / STEP).flat_map(|step| [step * STEP, -step * STEP]).skip(1);
        self.claim(shifts.map(|down| wanted.moved(0, down)))
    }

    /// Keeps and reserves what `draw` adds only if all of its room was free, and says whether it was.
    pub fn if_free(&mut self, draw: impl FnOnce(&mut Self)) -> bool {
        let first = self.page.widgets.len();
        draw(self);
        let places: Vec<Rect> = self.page.widgets[first..].iter().map(|it| it.rect).collect();
        let is_free = places.iter().all(|&rect| self.is_free(rect));
        if is_free {
            places.into_iter().for_each(|rect| self.reserve(rect));
        } else {
            self.page.widgets.truncate(first);
        }
        is_free
    }
}
