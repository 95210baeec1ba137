//! A player who knows only what the page shows, and has only a pad or only a mouse.

use std::collections::VecDeque;

use gloam_art::Sprite;
use gloam_screens::{Canvas, Gesture, Keys, Look, Page, Point, Screen, Subject, Widget, palette};

use crate::table::{ME, Table, words};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Device {
    Pad,
    Mouse,
}

pub struct Hands {
    pub table: Table,
    pub screen: Screen,
    pub has_closed: bool,
    device: Device,
    pointer: Point,
}

/// Runs a test once with each device.
pub fn with_each_device(table: impl Fn() -> (Table, Subject), test: impl Fn(&mut Hands)) {
    for device in [Device::Pad, Device::Mouse] {
        println!("by {device:?}");
        let (table, subject) = table();
        test(&mut Hands::new(table, subject, device));
    }
}

/// A gesture of either device's, on the canvas or just off it.
pub fn any_gesture(dice: &mut fastrand::Rng, canvas: Canvas) -> Gesture {
    use Gesture as G;
    let at = Point { x: dice.i32(-2..canvas.width + 2), y: dice.i32(-2..canvas.height + 2) };
    let lines = [1, -1, i32::MAX, i32::MIN][dice.usize(..4)];
    let ways = [G::Up, G::Down, G::Left, G::Right, G::PreviousTab, G::NextTab, G::Scroll(lines)];
    let presses = [G::Accept, G::Accept, G::Accept, G::Quick, G::Back];
    let mouse = [G::Point, G::Click, G::RightClick, G::Release, G::Drag].map(|made| made(at));
    dice.choice([&ways[..], &presses, &mouse].concat()).unwrap()
}

impl Hands {
    pub fn new(mut table: Table, subject: Subject, device: Device) -> Self {
        table.keys = if device == Device::Pad { Keys::PAD } else { Keys::DESK };
        Self {
            table,
            screen: Screen::open(subject),
            has_closed: false,
            device,
            pointer: Point::default(),
        }
    }

    pub fn page(&self) -> Page {
        self.screen.page(&self.table.view())
    }

    #[track_caller]
    pub fn assert_shows(&self, wanted: &str) {
        let words = words(&self.page());
        assert!(words.contains(wanted), "{wanted:?} is not in: {words}");
    }

    /// Makes a gesture, and lets the rules carry out any order that comes of it.
    pub fn make(&mut self, gesture: Gesture) {
        let outcome = self.screen.apply(&self.table.view(), gesture);
        self.has_closed |= outcome.closes;
        if let Some(command) = outcome.command {
            self.table.order(ME, command);
            self.table.state.check(&self.table.setup).unwrap();
        }
    }

    /// Moves about, by the fewest gestures, until the page shows some words.
    #[track_caller]
    pub fn seek(&mut self, wanted: &str) {
        let view = self.table.view();
        let (mut queue, mut seen) = (VecDeque::from([self.screen.clone()]), Vec::new());
        while let Some(screen) = queue.pop_front() {
            let page = screen.page(&view);
            let moves = if seen.contains(&page) { Vec::new() } else { self.moves(&page) };
            seen.push(page);
            for gesture in moves {
                let mut next = screen.clone();
                assert_eq!(next.apply(&view, gesture).command, None, "looking round gave an order");
                let shows_it = card_words(&next.page(&view)).contains(wanted);
                match gesture {
                    Gesture::Point(at) if shows_it && self.is_on_the_focus(&next, at) => {
                        (self.screen, self.pointer) = (next, at);
                        return;
                    }
                    Gesture::Point(_) => {}
                    _ if shows_it && self.device == Device::Pad => {
                        self.screen = next;
                        return;
                    }
                    _ => queue.push_back(next),
                }
            }
        }
        panic!("{wanted:?} cannot be reached from: {}", words(&self.page()));
    }

    /// Whether a click at a place does what a press on the thing in focus does.
    fn is_on_the_focus(&self, screen: &Screen, at: Point) -> bool {
        let after = |gesture| {
            let (view, mut screen) = (self.table.view(), screen.clone());
            (screen.apply(&view, gesture), words(&screen.page(&view)))
        };
        after(Gesture::Click(at)) == after(Gesture::Accept)
    }

    /// The pad's four ways, or else pointing at each thing and turning the list's page.
    fn moves(&self, page: &Page) -> Vec<Gesture> {
        if self.device == Device::Pad {
            return vec![Gesture::Down, Gesture::Right, Gesture::Up, Gesture::Left];
        }
        let in_the_list = page.widgets.iter().filter(|it| it.rect.x < self.table.canvas.width / 2);
        let gesture = |widget: &Widget| match &widget.look {
            Look::Text { words, .. } if words == "▼" => {
                Some(Gesture::Click(widget.rect.centre()))
            }
            Look::Text { .. } | Look::Icon { .. } => Some(Gesture::Point(widget.rect.centre())),
            _ => None,
        };
        in_the_list.filter_map(gesture).collect()
    }

    /// Presses on the thing in focus, and then picks the lines that begin with these words.
    #[track_caller]
    pub fn choose(&mut self, path: &[&str]) {
        self.make(if self.device == Device::Pad {
            Gesture::Accept
        } else {
            Gesture::Click(self.pointer)
        });
        path.iter().for_each(|label| self.pick(label));
    }

    /// Does the first thing that can be done with the thing in focus.
    pub fn quick(&mut self) {
        self.make(if self.device == Device::Pad {
            Gesture::Quick
        } else {
            Gesture::RightClick(self.pointer)
        });
    }

    #[track_caller]
    pub fn pick(&mut self, label: &str) {
        if self.device == Device::Mouse {
            return self.click(label);
        }
        for _ in 0..12 {
            if self.lit_line().is_some_and(|line| line.starts_with(label)) {
                return self.make(Gesture::Accept);
            }
            self.make(Gesture::Down);
        }
        panic!("no line says {label:?} in: {}", words(&self.page()));
    }

    /// The words on the topmost lit row or button.
    fn lit_line(&self) -> Option<String> {
        let page = self.page();
        let lights = [Look::Fill(palette::EMBER, u8::MAX), Look::Frame(Sprite::ButtonFocused)];
        let lit = page.widgets.iter().rposition(|it| lights.contains(&it.look))?;
        Page { widgets: page.widgets[lit..].into() }.texts().next().map(|(_, words)| words.into())
    }

    #[track_caller]
    pub fn turn_to(&mut self, tab: Subject) {
        match self.device {
            Device::Mouse => self.click_where(|words| words == tab.name(), 0),
            Device::Pad => (0..8).for_each(|_| {
                if self.screen.subject() != tab {
                    self.make(Gesture::NextTab);
                }
            }),
        }
        assert_eq!(self.screen.subject(), tab);
    }

    /// Presses the button whose hint says so, or clicks on the hint.
    #[track_caller]
    pub fn follow_hint(&mut self, does: &str) {
        let page = self.page();
        let texts: Vec<_> = page.texts().map(|(_, words)| words).collect();
        let hint = texts
            .windows(2)
            .rfind(|pair| pair[1] == does)
            .unwrap_or_else(|| panic!("no hint says {does:?}: {texts:?}"));
        match (self.device, hint[0]) {
            (Device::Mouse, _) => self.click(does),
            (_, "A") => self.make(Gesture::Accept),
            (_, "X") => self.make(Gesture::Quick),
            (_, "B") => self.make(Gesture::Back),
            (_, key) => panic!("{does:?} comes after {key:?}, which is no button"),
        }
    }

    /// Clicks on the topmost words that begin so.
    #[track_caller]
    pub fn click(&mut self, label: &str) {
        let count = self.page().texts().filter(|(_, words)| words.starts_with(label)).count();
        self.click_where(|words| words.starts_with(label), count.saturating_sub(1));
    }

    #[track_caller]
    fn click_where(&mut self, is_wanted: impl Fn(&str) -> bool, skipped: usize) {
        let page = self.page();
        let found = page.texts().filter(|(_, words)| is_wanted(words)).nth(skipped);
        self.pointer =
            found.unwrap_or_else(|| panic!("nothing to click in: {}", words(&page))).0.centre();
        self.make(Gesture::Point(self.pointer));
        self.make(Gesture::Click(self.pointer));
    }

    /// All of the card in focus, from top to bottom.
    pub fn read(&self) -> String {
        let (view, mut screen) = (self.table.view(), self.screen.clone());
        let mut pages = vec![screen.page(&view)];
        loop {
            screen.apply(&view, Gesture::Scroll(1));
            let page = screen.page(&view);
            if pages.last() == Some(&page) {
                return pages.iter().map(card_words).collect::<Vec<_>>().join(" ");
            }
            pages.push(page);
        }
    }
}

/// The words in the page's last panel, which is its card, or all of them if it has no panel.
fn card_words(page: &Page) -> String {
    let panel = page.widgets.iter().rfind(|it| matches!(it.look, Look::Frame(_)));
    let inside = page.texts().filter(|(rect, _)| panel.is_none_or(|panel| panel.rect.holds(*rect)));
    inside.map(|(_, words)| words).collect::<Vec<_>>().join(" ")
}
