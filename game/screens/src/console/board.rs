//! The console's panels, together with what on them can be touched.

use gloam_art::{Icon, Rgb, Sprite};
use gloam_sim::{EVERY_PACK, MOTES_PER_SOUL, TIMELINE, Vec3, crack_toll, wave_gates};

use super::plans::Button;
use super::tools::{Shelf, Tool};
use super::{Console, timeline, tray};
use crate::hud::minimap::Minimap;
use crate::hud::{Columns, cores, party, toolbar};
use crate::layout::{Align, CAP, LINE, Painter, Targets, width};
use crate::palette::{ALARM, FADED, GOLD, GOOD, MAGIC, PLAIN};
use crate::{Feed, Point, Rect, View};

/// What the mouse can be over.
#[derive(Clone, Copy)]
pub enum Touch {
    /// It only hides the ground.
    Panel,
    Press(Button),
    Shelf(Shelf),
    Tool(Tool),
    /// A place on the timeline.
    Wave(usize),
    Minimap(Minimap),
    /// Something that the camera can jump to.
    Sight(Vec3),
    Toolbar(toolbar::Tool),
}

/// The console as it is being drawn.
pub struct Board {
    pub painter: Painter,
    touches: Targets<Touch>,
    /// What is left for the news.
    columns: Columns,
    middle: Rect,
}

impl Board {
    pub fn draw(view: &View, console: &Console) -> Self {
        let (mut columns, tray) = (Columns::of(view.canvas), tray::place(view));
        let (painter, middle) = (Painter::new(view.canvas), columns.whole);
        let mut board = Self { painter, touches: Targets::new(console.pointer), columns, middle };
        board.touch(tray, Touch::Panel);
        columns.end_above(tray);

        let head = cores::draw(view, &mut board.painter, columns.whole);
        board.touch(head.rect, Touch::Panel);
        for (rect, core) in head.cores.into_iter().zip(&view.state.siege.cores) {
            board.touch(rect, Touch::Sight(core.pos));
        }
        let side = board.draw_left(view, &mut columns.left).max(timeline::across(view.canvas));
        if let Some(pointer) = console.pointer {
            for button in toolbar::Tool::row(view, columns.left.cut_top(CAP + 1), false) {
                button.draw(&mut board.painter, pointer);
                board.touch(button.rect, Touch::Toolbar(button));
            }
        }
        board.draw_minimap(view, console, &mut columns.right);
        timeline::draw(view, console, &mut board, columns.right);
        // It comes last, since its hints depend on what else the mouse may be over.
        tray::draw(view, console, &mut board, tray);
        Self { columns, middle: middle.inset(side + 2, 0), ..board }
    }

    pub fn tell(&mut self, feed: &Feed) {
        self.columns.tell_at_left(&mut self.painter, self.middle, feed);
    }

    /// Lets the mouse touch a place, and says whether it is over it.
    pub fn touch(&mut self, rect: Rect, touch: Touch) -> bool {
        self.painter.reserve(rect);
        self.touches.add(rect, touch)
    }

    pub fn touch_at(&self, at: Point) -> Option<Touch> {
        self.touches.at(at).copied()
    }

    /// The place on the timeline that is nearest to being level with a point.
    pub fn place_level_with(&self, at: Point) -> usize {
        let is_above = |(rect, touch): &&(Rect, Touch)| {
            matches!(touch, Touch::Wave(_)) && rect.bottom() <= at.y
        };
        self.touches.iter().filter(is_above).count().min(TIMELINE - 1)
    }

    /// The Souls, and the heroes under them. Returns how wide they are.
    fn draw_left(&mut self, view: &View, room: &mut Rect) -> i32 {
        let souls = room.cut_top(if view.canvas.is_cramped() { CAP + 7 } else { 2 * LINE + 9 });
        room.cut_top(2);
        let mut list = party::draw(view, &mut self.painter, *room);
        let souls = Rect { width: list.width, ..souls };
        room.cut_top(list.height);
        draw_souls(view, &mut self.painter, souls);
        self.touch(souls, Touch::Panel);
        for (_, hero) in view.friends() {
            self.touch(list.cut_top(LINE), Touch::Sight(hero.pos));
        }
        list.width
    }

    /// Adds what only the Master knows, and the frame of the view.
    fn draw_minimap(&mut self, view: &View, console: &Console, room: &mut Rect) {
        let (painter, siege) = (&mut self.painter, &view.state.siege);
        let map = Minimap::draw(view, painter, room);
        let chosen = console.chosen_wave(view).1.gate;
        for (gate, pos) in (0..=u8::MAX).zip(wave_gates(view.level)) {
            map.dot(painter, pos, 2, if gate == chosen { PLAIN } else { FADED });
            if gate == chosen && console.shelf == Shelf::Waves {
                painter.outline(map.around(pos, 6), GOLD);
            }
        }
        siege.set_snares().for_each(|snare| map.dot(painter, snare.pos, 1, MAGIC));
        if let Some(Tool::Pack(number)) =
            console.tool(view).filter(|&tool| tool != Tool::Pack(EVERY_PACK))
        {
            let pack = siege.pack(number).filter(|pack| pack.strength() > 0);
            pack.inspect(|pack| painter.outline(map.around(pack.centre, 6), GOLD));
        }
        let [first, last] = console.camera.corners(view.canvas).map(|ground| map.point(ground));
        painter.outline(
            Rect::new(
                first.x,
                first.y,
                (last.x - first.x + 1).max(2),
                (last.y - first.y + 1).max(2),
            ),
            Rgb::WHITE,
        );
        self.touch(map.rect, Touch::Minimap(map));
    }
}

/// What is held and what is in flight, over a bar whose red part the next crack would take.
fn draw_souls(view: &View, painter: &mut Painter, rect: Rect) {
    let (souls, toll) = (view.state.siege.souls, crack_toll(view.setup, view.state));
    let colour = cores::souls_colour(view);
    painter.plate(rect, colour);
    let mut room = rect.inset(2, 1).moved(0, 1);
    let (bar, most) =
        (room.cut_bottom(5).moved(0, -1), view.content().siege_terms().souls.most.max(1));
    painter.bar(bar, souls, most, colour);
    let at_stake = (i64::from(bar.width - 2) * i64::from(toll.min(souls)) / i64::from(most)) as i32;
    painter.fill(Rect { width: at_stake.min(bar.width - 2), ..bar.inset(1, 1) }, ALARM);
    painter.icon(room.cut_left(room.height), Icon::Sprite(Sprite::Soul), false);
    let held = painter.title(room.moved(1, 0), Align::Left, &souls.to_string(), colour);
    let motes = view.state.soul_flights.columns().motes.iter().map(|&motes| u64::from(motes));
    let flying = motes.sum::<u64>() / u64::from(MOTES_PER_SOUL);
    let words = format!("+{flying}");
    if flying > 0 && held.right() + width(&words) < room.right() {
        painter.text(room, Align::Right, &words, GOOD);
    }
}
