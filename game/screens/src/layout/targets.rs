//! What can be pressed on a page, and what lies under a press.

use crate::{Point, Rect};

/// The places that a mouse or a finger can press, each with what pressing it means.
pub struct Targets<Meaning> {
    /// Where the mouse is, if it is in use.
    pub pointer: Option<Point>,
    /// From back to front.
    placed: Vec<(Rect, Meaning)>,
}

impl<Meaning> Targets<Meaning> {
    /// None yet.
    pub fn new(pointer: Option<Point>) -> Self {
        Self { pointer, placed: Vec::new() }
    }

    /// Adds one on top, and says whether the mouse is over it.
    pub fn add(&mut self, rect: Rect, meaning: Meaning) -> bool {
        self.placed.push((rect, meaning));
        self.pointer.is_some_and(|at| rect.has(at))
    }

    /// The topmost at a place.
    pub fn at(&self, at: Point) -> Option<&Meaning> {
        self.iter().rfind(|(rect, _)| rect.has(at)).map(|(_, meaning)| meaning)
    }

    /// Each of them, from back to front.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &(Rect, Meaning)> {
        self.placed.iter()
    }
}
