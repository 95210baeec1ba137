//! What the Master's presses and clicks do.

use gloam_art::Effect;
use gloam_sim::{Command, MasterOrder, TIMELINE, order_rebuff};

use super::board::Touch;
use super::plans::{self, Button, Deed};
use super::tools::{Shelf, Tool};
use super::{Console, Grip};
use crate::ground::flat;
use crate::{Gesture, Outcome, Point, View, step_round};

impl Console {
    /// Answers a gesture.
    pub fn apply(&mut self, view: &View, gesture: Gesture) -> Outcome {
        let before = self.pointer;
        // A key leaves the mouse where it is, so that one hand can aim while the other works.
        self.pointer = gesture.pointer(before).or(before);
        match gesture {
            Gesture::Point(at) => self.point(view, at),
            Gesture::Click(at) => return self.click(view, at),
            Gesture::Release(at) => return self.release(view, at),
            Gesture::Drag(at) => {
                self.camera.drag(view.level, view.canvas, before.unwrap_or(at), at);
            }
            Gesture::Scroll(lines) => self.turn_wheel(view, lines),
            Gesture::Accept => return self.press(view, Button::Accept),
            Gesture::Quick | Gesture::RightClick(_) => return self.press(view, Button::Quick),
            Gesture::Back => return self.press(view, Button::Back),
            Gesture::Left => return self.step_tool(view, -1),
            Gesture::Right => return self.step_tool(view, 1),
            Gesture::Up => return self.step_aside(view, -1),
            Gesture::Down => return self.step_aside(view, 1),
            Gesture::PreviousTab => return self.turn_to(self.shelf.beside(-1)),
            Gesture::NextTab => return self.turn_to(self.shelf.beside(1)),
        }
        Outcome::default()
    }

    fn point(&mut self, view: &View, at: Point) {
        match self.grip {
            Grip::Nothing => {}
            Grip::Frame => {
                if let Some(Touch::Minimap(map)) = self.board(view).touch_at(at) {
                    self.camera.look_at(view.level, map.ground(at));
                }
            }
            Grip::Wave { number, .. } => {
                self.grip = Grip::Wave { number, over: self.board(view).place_level_with(at) }
            }
        }
    }

    fn click(&mut self, view: &View, at: Point) -> Outcome {
        match self.board(view).touch_at(at) {
            None if view.canvas.rect().has(at) => return self.press(view, Button::Accept),
            None | Some(Touch::Panel) => {}
            Some(Touch::Press(button)) => return self.press(view, button),
            Some(Touch::Toolbar(button)) => return button.outcome(),
            Some(Touch::Shelf(shelf)) => return self.turn_to(shelf),
            Some(Touch::Tool(tool)) if self.tool(view) == Some(tool) => {
                return tool
                    .own_order(view, self)
                    .map_or_else(Outcome::default, |order| give(view, order));
            }
            Some(Touch::Tool(tool)) => return self.choose(tool),
            Some(Touch::Sight(place)) => self.camera.look_at(view.level, flat(place)),
            Some(Touch::Minimap(_)) => {
                self.grip = Grip::Frame;
                self.point(view, at);
            }
            Some(Touch::Wave(over)) => return self.lift(view.state.siege.waves[over].number, over),
        }
        Outcome::default()
    }

    fn release(&mut self, view: &View, at: Point) -> Outcome {
        self.point(view, at);
        self.let_go(view)
    }

    fn press(&mut self, view: &View, button: Button) -> Outcome {
        match plans::of(view, self, self.find_cursor(view), button).map(|plan| plan.deed) {
            None => Outcome::default(),
            Some(Deed::Order(order)) => give(view, order),
            Some(Deed::Select(pack)) => {
                self.shelf = Shelf::Orders;
                self.choose(Tool::Pack(pack))
            }
            Some(Deed::Lift) => {
                let (over, wave) = self.chosen_wave(view);
                self.lift(wave.number, over)
            }
            Some(Deed::Drop) => self.let_go(view),
            Some(Deed::PutBack) => self.turn_to(self.shelf),
        }
    }

    fn lift(&mut self, number: u8, over: usize) -> Outcome {
        (self.shelf, self.wave, self.grip) =
            (Shelf::Waves, Some(number), Grip::Wave { number, over });
        Outcome::chiming(Effect::UiMove)
    }

    fn let_go(&mut self, view: &View) -> Outcome {
        match std::mem::replace(&mut self.grip, Grip::Nothing) {
            Grip::Wave { number, over } if view.state.siege.place_of_wave(number) != Some(over) => {
                give(view, MasterOrder::MoveWave { wave: number, place: over as u8 })
            }
            _ => Outcome::default(),
        }
    }

    fn turn_to(&mut self, shelf: Shelf) -> Outcome {
        (self.shelf, self.grip) = (shelf, Grip::Nothing);
        Outcome::chiming(Effect::UiClick)
    }

    fn choose(&mut self, tool: Tool) -> Outcome {
        self.tools[self.shelf as usize] = Some(tool);
        Outcome::chiming(Effect::UiMove)
    }

    fn step_tool(&mut self, view: &View, way: isize) -> Outcome {
        let tools = self.shelf.tools(view);
        let at = tools.iter().position(|&tool| Some(tool) == self.tool(view));
        let next = tools.get(at.map_or(0, |at| step_round(at, way, tools.len())));
        next.map_or_else(Outcome::default, |&tool| self.choose(tool))
    }

    /// Up and down go along the timeline while its shelf is open, and otherwise round the heroes and cores.
    fn step_aside(&mut self, view: &View, way: isize) -> Outcome {
        let siege = &view.state.siege;
        if let Grip::Wave { over, .. } = &mut self.grip {
            *over = over.saturating_add_signed(way).min(TIMELINE - 1);
        } else if self.shelf == Shelf::Waves {
            self.wave =
                Some(siege.waves[step_round(self.chosen_wave(view).0, way, TIMELINE)].number);
        } else {
            self.tour(view, way);
        }
        Outcome::chiming(Effect::UiMove)
    }
}

/// An order that the rules would refuse is not sent. The hints have already said why.
fn give(view: &View, order: MasterOrder) -> Outcome {
    match order_rebuff(view.setup, view.state, view.level, order) {
        Some(_) => Outcome::chiming(Effect::Refuse),
        None => Outcome::ordering(Command::Master(order)),
    }
}
