//! The screens. Each is a function that draws on a [`Sheet`], and a gesture is answered by
//! drawing the sheet and seeing what it touched, so what is shown and what is done cannot differ.

mod chrome;
mod focus;
mod menu;
mod sheet;
mod subjects;

use gloam_art::Effect;

use self::focus::Spot;
use self::menu::{Act, Choice, Menu};
use self::sheet::{LEAST_PITCH, Sheet};
pub use self::subjects::{Speech, Subject};
use crate::{Gesture, Outcome, Page, Point, View, step_round};

/// One seat's open screen: all that it remembers between frames.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    subject: Subject,
    focus: Spot,
    menu: Option<Menu>,
    /// How many strips of the card are out of sight above.
    scroll: usize,
    /// Steps to the right: they turn the model, or change the map's storey.
    dial: i32,
    /// Where the mouse is, unless another device was used after it.
    pointer: Option<Point>,
}

impl Screen {
    /// A screen as it first appears.
    pub fn open(subject: Subject) -> Self {
        Self { subject, focus: Spot::FIRST, menu: None, scroll: 0, dial: 0, pointer: None }
    }

    /// What it is about.
    pub fn subject(&self) -> Subject {
        self.subject
    }

    /// Whether it has lost its point, as a shop does when the party leaves town.
    pub fn is_stale(&self, view: &View) -> bool {
        !self.subject.is_at_hand(view)
    }

    /// What to draw.
    pub fn page(&self, view: &View) -> Page {
        self.sheet(view).into_page()
    }

    /// Answers a gesture.
    pub fn apply(&mut self, view: &View, gesture: Gesture) -> Outcome {
        let sheet = self.sheet(view);
        (self.focus, self.menu, self.scroll) = (sheet.focus, sheet.menu.clone(), sheet.scroll);
        self.pointer = gesture.pointer(self.pointer);
        self.answer(view, &sheet, gesture)
    }

    fn sheet(&self, view: &View) -> Sheet {
        let sheet = chrome::draw(view, self);
        match sheet.stand_in() {
            Some(focus) => chrome::draw(view, &Self { focus, menu: None, ..self.clone() }),
            None => sheet,
        }
    }

    fn answer(&mut self, view: &View, sheet: &Sheet, gesture: Gesture) -> Outcome {
        match gesture {
            Gesture::Up => self.step(view, sheet, Point { x: 0, y: -1 }),
            Gesture::Down => self.step(view, sheet, Point { x: 0, y: 1 }),
            Gesture::Left => self.step(view, sheet, Point { x: -1, y: 0 }),
            Gesture::Right => self.step(view, sheet, Point { x: 1, y: 0 }),
            Gesture::Accept => self.accept(view, sheet),
            Gesture::Quick if self.menu.is_some() => Outcome::default(),
            Gesture::Quick => self.choose(view, sheet, sheet.quick_choice()),
            Gesture::Back => self.back(),
            Gesture::PreviousTab => self.turn_tab(view, sheet, -1),
            Gesture::NextTab => self.turn_tab(view, sheet, 1),
            Gesture::Scroll(lines) => self.act(view, sheet, &Act::Scroll(lines)),
            Gesture::Point(at) | Gesture::Drag(at) => self.point(sheet, at),
            Gesture::Release(_) => Outcome::default(),
            Gesture::Click(at) => self.click(view, sheet, at, Gesture::Accept),
            Gesture::RightClick(_) if self.menu.is_some() => self.back(),
            Gesture::RightClick(at) => self.click(view, sheet, at, Gesture::Quick),
        }
    }

    /// With nothing to move to, up and down scroll, and left and right turn the dial.
    fn step(&mut self, view: &View, sheet: &Sheet, way: Point) -> Outcome {
        if let Some(menu) = &mut self.menu {
            return chime(menu.step(&sheet.choices, way.y as isize).then_some(Effect::UiMove));
        }
        let act = match focus::next(&sheet.spots, self.focus, way) {
            Some(spot) => Act::Focus(spot),
            None if sheet.has_dial && way.x != 0 => Act::Dial(way.x),
            None => Act::Scroll(way.y + way.x * sheet.strips_shown / 2),
        };
        self.act(view, sheet, &act)
    }

    fn point(&mut self, sheet: &Sheet, at: Point) -> Outcome {
        let has_moved = match (&mut self.menu, sheet.button_at(at), sheet.spot_at(at)) {
            (Some(menu), Some(Act::Pick(label)), _) => menu.point(label),
            (None, _, Some(spot)) => self.move_focus(spot),
            _ => false,
        };
        chime(has_moved.then_some(Effect::UiMove))
    }

    /// A click on a thing is a `press` with the focus on it. One outside a menu shuts the menu.
    fn click(&mut self, view: &View, sheet: &Sheet, at: Point, press: Gesture) -> Outcome {
        let at = sheet.aimed(at);
        if let Some(act) = sheet.button_at(at).filter(|_| press == Gesture::Accept) {
            return self.act(view, sheet, act);
        }
        if self.menu.take().is_some() || sheet.spot_at(at).is_none() {
            return Outcome::default();
        }
        self.point(sheet, at);
        self.answer(view, &self.sheet(view), press)
    }

    fn accept(&mut self, view: &View, sheet: &Sheet) -> Outcome {
        match (&self.menu, sheet.direct_choice()) {
            (Some(menu), _) => self.choose(view, sheet, menu.chosen(&sheet.choices)),
            (None, Some(choice)) => self.choose(view, sheet, Some(choice)),
            (None, None) => {
                self.menu = Menu::of(&sheet.choices, sheet.about);
                chime(self.menu.is_some().then_some(Effect::UiClick))
            }
        }
    }

    fn choose(&mut self, view: &View, sheet: &Sheet, choice: Option<&Choice>) -> Outcome {
        let Some(choice) = choice else { return Outcome::default() };
        let is_list = matches!(choice.act, Act::List(_));
        if choice.refusal.is_some() || is_list {
            // The menu is where a refusal is explained, so a quick press that fails opens it.
            self.menu = self.menu.take().or_else(|| Menu::of(&sheet.choices, sheet.about));
        }
        match (&mut self.menu, &choice.refusal) {
            (_, Some(_)) => Outcome::chiming(Effect::Refuse),
            (Some(menu), None) if is_list => {
                menu.enter(choice);
                Outcome::chiming(Effect::UiClick)
            }
            _ => {
                self.menu = None;
                self.act(view, sheet, &choice.act)
            }
        }
    }

    fn back(&mut self) -> Outcome {
        let closes = self.menu.is_none();
        self.menu = self.menu.take().and_then(Menu::left);
        Outcome { closes, ..Outcome::chiming(Effect::UiClick) }
    }

    fn turn_tab(&mut self, view: &View, sheet: &Sheet, way: isize) -> Outcome {
        let tabs = self.subject.tabs(view);
        let Some(at) = tabs.iter().position(|tab| *tab == self.subject) else {
            return Outcome::default();
        };
        self.act(view, sheet, &Act::Open(tabs[step_round(at, way, tabs.len())]))
    }

    fn act(&mut self, view: &View, sheet: &Sheet, act: &Act) -> Outcome {
        let clicked = Outcome::chiming(Effect::UiClick);
        match *act {
            Act::Order(command) => return Outcome::ordering(command),
            Act::Press(gesture) => return self.answer(view, sheet, gesture),
            Act::Pick(ref label) => {
                self.menu.as_mut().map(|menu| menu.point(label));
                return self.accept(view, sheet);
            }
            Act::Focus(spot) => return chime(self.move_focus(spot).then_some(Effect::UiMove)),
            Act::Scroll(lines) => {
                self.scroll =
                    self.scroll.saturating_add_signed(lines as isize).min(sheet.most_scroll);
                return Outcome::default();
            }
            Act::Close => return Outcome { closes: true, ..clicked },
            Act::Leave => return Outcome { leaves: true, ..clicked },
            Act::Open(subject) => *self = Self { pointer: self.pointer, ..Self::open(subject) },
            Act::Dial(steps) => (self.dial, self.scroll) = (self.dial.wrapping_add(steps), 0),
            Act::List(_) => {}
        }
        clicked
    }

    fn move_focus(&mut self, spot: Spot) -> bool {
        let has_moved = self.focus != spot;
        if has_moved {
            (self.focus, self.scroll, self.menu) = (spot, 0, None);
        }
        has_moved
    }
}

fn chime(chime: Option<Effect>) -> Outcome {
    Outcome { chime, ..Outcome::default() }
}
