//! The Dungeon Master's console. Like a screen, it answers a gesture by drawing itself and seeing
//! what was touched, and its hints are the very plans that its buttons carry out.

mod board;
mod camera;
mod field;
mod gestures;
mod plans;
mod rings;
mod steering;
mod timeline;
mod tools;
mod tray;

use gloam_sim::Wave;

use self::board::{Board, Touch};
pub use self::camera::GodCamera;
pub use self::rings::Ring;
pub use self::steering::Steering;
use self::tools::{Shelf, Tool};
use crate::layout::Painter;
use crate::{Feed, Page, Point, View};

/// All that the Master's pane remembers between frames. None of it is on the wire.
#[derive(Clone, Debug, PartialEq)]
pub struct Console {
    camera: GodCamera,
    /// Where the mouse is. With none, the cursor is the middle of the pane.
    pointer: Option<Point>,
    shelf: Shelf,
    /// What was last chosen on each shelf.
    tools: [Option<Tool>; Shelf::ALL.len()],
    /// The number of the chosen wave.
    wave: Option<u8>,
    grip: Grip,
    /// Which of the heroes and cores the camera last jumped to.
    stop: usize,
}

/// What the Master has hold of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Grip {
    Nothing,
    /// The view's frame on the minimap.
    Frame,
    /// The wave with a number, and the place on the timeline that it is over.
    Wave {
        number: u8,
        over: usize,
    },
}

impl Console {
    /// The console as it first appears, looking at where the heroes arrive.
    pub fn open(view: &View) -> Self {
        Self {
            camera: GodCamera::over(view.level.start),
            pointer: None,
            shelf: Shelf::Packs,
            tools: [None; Shelf::ALL.len()],
            wave: None,
            grip: Grip::Nothing,
            stop: 0,
        }
    }

    /// Where to put the pane's camera.
    pub fn camera(&self) -> GodCamera {
        self.camera
    }

    /// What to draw over the pane. The view's canvas should come from
    /// [`Canvas::of_hud`](crate::Canvas::of_hud).
    pub fn page(&self, view: &View, feed: &Feed) -> Page {
        self.page_with(view, feed, |_| {})
    }

    /// The same, with the first pick of the room between the panels given to `notices`.
    pub(crate) fn page_with(
        &self,
        view: &View,
        feed: &Feed,
        notices: impl FnOnce(&mut Painter),
    ) -> Page {
        let mut board = self.board(view);
        notices(&mut board.painter);
        board.tell(feed);
        field::draw(view, self, &mut board);
        board.painter.page
    }

    /// What to draw on the ground.
    pub fn rings(&self, view: &View) -> Vec<Ring> {
        rings::all(view, self, self.find_cursor(view))
    }

    fn board(&self, view: &View) -> Board {
        Board::draw(view, self)
    }

    /// The chosen tool of the open shelf.
    fn tool(&self, view: &View) -> Option<Tool> {
        self.tools[self.shelf as usize].or_else(|| self.shelf.tools(view).first().copied())
    }

    /// The chosen wave and its place, or the next if that one has set out.
    fn chosen_wave(&self, view: &View) -> (usize, Wave) {
        let siege = &view.state.siege;
        let place = self.wave.and_then(|number| siege.place_of_wave(number)).unwrap_or(0);
        (place, siege.waves[place])
    }

    fn aim(&self, view: &View) -> Point {
        self.pointer.unwrap_or(view.canvas.rect().centre())
    }

    /// The ground that is pointed at, in the pane or on the minimap. A panel hides it.
    fn cursor(&self, view: &View, under_mouse: Option<Touch>) -> Option<[f32; 2]> {
        let at = self.aim(view);
        match under_mouse {
            None => view.canvas.rect().has(at).then(|| self.camera.ground(view.canvas, at)),
            Some(Touch::Minimap(map)) => Some(map.ground(at)),
            Some(_) => None,
        }
    }

    /// The same with no board at hand. One is drawn only if there is a mouse to be over it.
    fn find_cursor(&self, view: &View) -> Option<[f32; 2]> {
        self.cursor(view, self.pointer.and_then(|at| self.board(view).touch_at(at)))
    }
}
