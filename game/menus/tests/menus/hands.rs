//! Three ways to work a menu, each with nothing but its own device and the page.

use gloam_art::Sprite;
use gloam_menus::{Device, Press};
use gloam_screens::palette::{EMBER, GOLD, WELL};
use gloam_screens::{Gesture, Look, Page, Point, Rect};
use gloam_settings::{Key, Mouse, Pad, Switch};

use crate::bench::Bench;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Hand {
    Pad(u64),
    Keys,
    Mouse,
}

pub const EACH_HAND: [Hand; 3] = [Hand::Pad(1), Hand::Keys, Hand::Mouse];

const SWITCHES: [(Gesture, Pad, Key); 8] = [
    (Gesture::Up, Pad::DPadUp, Key::ArrowUp),
    (Gesture::Down, Pad::DPadDown, Key::ArrowDown),
    (Gesture::Left, Pad::DPadLeft, Key::ArrowLeft),
    (Gesture::Right, Pad::DPadRight, Key::ArrowRight),
    (Gesture::Accept, Pad::South, Key::Enter),
    (Gesture::Back, Pad::East, Key::Escape),
    (Gesture::PreviousTab, Pad::LeftTrigger, Key::KeyQ),
    (Gesture::NextTab, Pad::RightTrigger, Key::KeyE),
];

impl Hand {
    pub fn device(self) -> Device {
        if let Self::Pad(pad) = self { Device::Pad(pad) } else { Device::Desk }
    }

    /// The press with which a pad or the keys make a gesture.
    pub fn press_for(self, gesture: Gesture) -> Press {
        let &(_, button, key) = SWITCHES.iter().find(|it| it.0 == gesture).unwrap();
        let switch = if self == Self::Keys { Switch::Key(key) } else { Switch::Pad(button) };
        Press { switch: Some(switch), ..Press::of(self.device(), gesture) }
    }
}

pub fn click_at(at: Point) -> Press {
    Press {
        switch: Some(Switch::Mouse(Mouse::Left)),
        ..Press::of(Device::Desk, Gesture::Click(at))
    }
}

impl Bench {
    pub fn make(&mut self, hand: Hand, gestures: &[Gesture]) {
        gestures.iter().for_each(|&gesture| self.press(hand.press_for(gesture)));
    }

    pub fn start(&mut self, pad: u64) {
        let switch = Some(Switch::Pad(Pad::Start));
        self.press(Press { switch, ..Press::of(Device::Pad(pad), Gesture::Back) });
    }

    pub fn click(&mut self, at: Point) {
        self.press(click_at(at));
        self.press(Press::of(Device::Desk, Gesture::Release(at)));
    }

    /// Chooses the rows that say these words, in turn.
    pub fn choose(&mut self, hand: Hand, rows: &[&str]) {
        for words in rows {
            let place = self.reach(hand, words);
            if hand == Hand::Mouse {
                self.click(place.centre());
            } else {
                self.make(hand, &[Gesture::Accept]);
            }
        }
    }

    /// Turns the dial that says some words one place on.
    pub fn turn(&mut self, hand: Hand, words: &str) {
        let place = self.reach(hand, words);
        if hand != Hand::Mouse {
            return self.make(hand, &[Gesture::Right]);
        }
        let page = self.page();
        let mut arrows =
            page.texts().filter(|(it, words)| *words == "▶" && it.y == place.y && it.x > place.x);
        self.click(arrows.next().expect("a dial has an arrow").0.centre());
    }

    pub fn back(&mut self, hand: Hand) {
        if hand != Hand::Mouse {
            return self.make(hand, &[Gesture::Back]);
        }
        self.click(find(&self.page(), "Esc").expect("the way back is on the page").centre());
    }

    pub fn open_tab(&mut self, hand: Hand, name: &str) {
        if hand == Hand::Mouse {
            return self.choose(hand, &[name]);
        }
        for _ in 0..10 {
            if lit(&self.page()).iter().any(|(_, words)| words == name) {
                return;
            }
            self.make(hand, &[Gesture::NextTab]);
        }
        panic!("there is no tab called {name}");
    }

    /// The keys type, and the others pick letters on the screen.
    pub fn spell(&mut self, hand: Hand, words: &str) {
        for letter in words.chars() {
            match hand {
                Hand::Keys => self.press(Press {
                    device: Device::Desk,
                    gesture: None,
                    switch: None,
                    letter: Some(letter),
                }),
                _ => self.choose(hand, &[&letter.to_string()]),
            }
        }
    }

    /// Brings the focus or the pointer to some words, scrolling if need be.
    pub fn reach(&mut self, hand: Hand, words: &str) -> Rect {
        for _ in 0..150 {
            let page = self.page();
            let (place, lit) = (find(&page, words), lit(&page));
            match (hand, place) {
                (Hand::Mouse, Some(place)) => {
                    self.press(Press::of(Device::Desk, Gesture::Point(place.centre())));
                    return place;
                }
                (Hand::Mouse, None) => self.press(Press::of(Device::Desk, Gesture::Scroll(1))),
                _ => {
                    if let Some((place, _)) = lit.iter().find(|(_, said)| said == words) {
                        return *place;
                    }
                    // Small buttons stand side by side, all on one strip of their panel.
                    let is_beside = |place: Rect| {
                        is_key(&page, place) && lit.iter().any(|it| it.0.y == place.y)
                    };
                    self.make(
                        hand,
                        &[if place.is_some_and(is_beside) {
                            Gesture::Right
                        } else {
                            Gesture::Down
                        }],
                    );
                }
            }
        }
        let page = self.page();
        panic!(
            "{hand:?} cannot reach {words:?} in {:?}",
            page.texts().map(|it| it.1).collect::<Vec<_>>()
        );
    }
}

/// Where the page says just these words: on a small button if it can, and in a prompt if it must.
pub fn find(page: &Page, words: &str) -> Option<Rect> {
    let foot = page.widgets.iter().map(|widget| widget.rect.bottom()).max()? - 16;
    let places = page.texts().filter(|(_, said)| *said == words).map(|(place, _)| place);
    places.max_by_key(|place| (is_key(page, *place), place.y < foot))
}

/// The words that are marked as having a focus.
pub fn lit(page: &Page) -> Vec<(Rect, String)> {
    let marks = page.widgets.iter().filter(|widget| match widget.look {
        Look::Fill(colour, _) => [EMBER, GOLD].contains(&colour),
        Look::Shade(_, [255, 0]) | Look::Frame(Sprite::ButtonFocused) => true,
        _ => false,
    });
    let marks: Vec<Rect> = marks.map(|widget| widget.rect).collect();
    let is_marked = |(place, _): &(Rect, &str)| {
        marks.iter().any(|mark| mark.height > 2 && mark.width > 2 && mark.has(place.centre()))
    };
    page.texts().filter(is_marked).map(|(place, words)| (place, words.into())).collect()
}

fn is_key(page: &Page, place: Rect) -> bool {
    let is_well =
        |look: &Look| matches!(*look, Look::Fill(colour, _) if [WELL, EMBER].contains(&colour));
    page.widgets.iter().any(|widget| is_well(&widget.look) && widget.rect.has(place.centre()))
}
