//! A Master who knows only what the page and the camera show.

use gloam_art::Icon;
use gloam_screens::{Canvas, Console, Gesture, Keys, Look, Outcome, Page, Point, Rect, Steering};
use gloam_sim::*;

use crate::table::{CONTENT, Table, place_of, words};

pub struct Chair {
    pub table: Table,
    pub console: Console,
    pub has_mouse: bool,
    pointer: Point,
}

/// Runs a test once with each device, against two heroes who stand still.
pub fn with_each_device(test: impl Fn(&mut Chair)) {
    for has_mouse in [false, true] {
        println!("with a mouse: {has_mouse}");
        test(&mut Chair::new(2, has_mouse));
    }
}

/// The first entry of the gallery that passes a test, and its picture.
pub fn entry(is_wanted: impl Fn(&GalleryRow) -> bool) -> (u8, Icon) {
    let (entry, row) = CONTENT.entries().find(|(_, row)| is_wanted(row)).unwrap();
    match row.wile {
        Wile::Trap { kind, .. } => (entry, Icon::Trap(kind)),
        _ => (entry, Icon::Monster(row.monster(&CONTENT).unwrap())),
    }
}

pub fn metres(place: Vec3) -> [f32; 3] {
    [place.x, place.y, place.z].map(|length| length.to_num())
}

impl Chair {
    pub fn new(heroes: u16, has_mouse: bool) -> Self {
        let mut table = Table::presiding(heroes);
        (table.canvas, table.keys) =
            (Canvas::LEAST, if has_mouse { Keys::DESK } else { Keys::PAD });
        table.state.siege.souls = CONTENT.siege_terms().souls.most;
        Self { console: Console::open(&table.view()), table, has_mouse, pointer: Point::default() }
    }

    pub fn page(&self) -> Page {
        self.console.page(&self.table.view(), &self.table.memory.feed)
    }

    pub fn siege(&self) -> &Siege {
        &self.table.state.siege
    }

    /// Makes a gesture, and lets the rules carry out any order that comes of it.
    #[track_caller]
    pub fn make(&mut self, gesture: Gesture) -> Outcome {
        let outcome = self.console.apply(&self.table.view(), gesture);
        // The rules are asked now, since a pack may yet die in the tick that carries the order.
        if let Some(Command::Master(order)) = outcome.command {
            let Table { setup, state, level, .. } = &self.table;
            assert_eq!(order_rebuff(setup, state, level, order), None, "{order:?}");
        }
        self.table.carry_out(outcome);
        outcome
    }

    pub fn steer(&mut self, pan: [f32; 2], zoom: f32, seconds: f32) {
        self.console.steer(&self.table.view(), Steering { pan, zoom, seconds });
    }

    pub fn point(&mut self, at: Point) {
        self.pointer = at;
        self.make(Gesture::Point(at));
    }

    pub fn click(&mut self, at: Point) -> Outcome {
        self.point(at);
        let outcome = self.make(Gesture::Click(at));
        self.make(Gesture::Release(at));
        outcome
    }

    pub fn minimap(&self) -> Rect {
        self.page().widgets.iter().find(|it| it.look == Look::Chart).unwrap().rect
    }

    /// Puts the cursor on a place: with the stick, or with a click on the minimap and then the mouse.
    pub fn aim_at(&mut self, place: Vec3) {
        let goal = metres(place);
        if self.has_mouse {
            let (map, level) = (self.minimap(), &self.table.level);
            let [east, north] =
                [goal[0] / level.width as f32, goal[1] / level.height as f32].map(|it| it / 2.0);
            self.click(Point {
                x: map.x + (east * map.width as f32) as i32,
                y: map.bottom() - 1 - (north * map.height as f32) as i32,
            });
            return self.point(self.console.camera().project(self.table.canvas, goal).unwrap());
        }
        for _ in 0..600 {
            let focus = self.console.camera().focus;
            self.steer(
                [0, 1].map(|axis| ((goal[axis] - focus[axis]) / 4.0).clamp(-1.0, 1.0)),
                0.0,
                1.0 / 60.0,
            );
        }
    }

    #[track_caller]
    pub fn open(&mut self, shelf: &str) {
        if self.has_mouse {
            self.click(place_of(&self.page(), shelf));
            return;
        }
        for _ in 0..5 {
            if self.lit().any(|rect| rect.has(place_of(&self.page(), shelf))) {
                return;
            }
            self.make(Gesture::NextTab);
        }
        panic!("{shelf} is never lit");
    }

    /// Chooses the tray's tile that has a picture.
    #[track_caller]
    pub fn choose(&mut self, wanted: Icon) {
        let tabs = place_of(&self.page(), "Waves");
        let is_it = |it: &gloam_screens::Widget| {
            it.rect.y > tabs.y && matches!(it.look, Look::Icon { icon, .. } if icon == wanted)
        };
        let tile =
            self.page().widgets.into_iter().find(is_it).expect("it has a tile").rect.centre();
        for _ in 0..MAX_GALLERY {
            if self.lit().any(|rect| rect.has(tile)) {
                return;
            }
            _ = if self.has_mouse { self.click(tile) } else { self.make(Gesture::Right) };
        }
        panic!("{wanted:?} is never lit");
    }

    fn lit(&self) -> impl Iterator<Item = Rect> + use<> {
        let lit = Look::Fill(gloam_screens::palette::EMBER, u8::MAX);
        self.page().widgets.into_iter().filter(move |it| it.look == lit).map(|it| it.rect)
    }

    /// Presses the button whose hint begins so. A mouse clicks on a hint that names a key.
    #[track_caller]
    pub fn follow_hint(&mut self, does: &str) -> Outcome {
        let page = self.page();
        let texts: Vec<_> = page.texts().collect();
        let hint = texts.windows(2).rfind(|pair| pair[1].1.starts_with(does));
        let hint = hint.unwrap_or_else(|| panic!("no hint says {does:?}: {}", words(&page)));
        match hint[0].1 {
            "A" => self.make(Gesture::Accept),
            "X" => self.make(Gesture::Quick),
            "B" => self.make(Gesture::Back),
            "LMB" => self.click(self.pointer),
            "RMB" => self.make(Gesture::RightClick(self.pointer)),
            "Bksp" => self.click(hint[1].0.centre()),
            key => panic!("{does:?} comes after {key:?}, which is no button"),
        }
    }

    /// Ground on which anything can be put.
    pub fn clearing(&self) -> Vec3 {
        let is_far = |gate: &Vec3| {
            self.table.state.party().all(|(_, hero)| !(hero.pos - *gate).within(cm(3_000)))
        };
        wave_gates(&self.table.level).find(is_far).unwrap()
    }
}
