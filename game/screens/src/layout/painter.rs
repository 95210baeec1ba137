//! Puts widgets on a page.

use gloam_art::{Icon, Rgb, Sprite};

use super::lettering::{LINE, shortened, width};
use crate::palette::{EMBER, GOLD, INK, PLAIN, QUIET, faded};
use crate::{Canvas, Look, Page, Rect, Widget};

/// The size of the game's title, in its own pixels.
const WORDMARK_PX: [i32; 2] = [160, 43];

/// The side of a sprite, in its own pixels.
const SPRITE_PX: i32 = 16;

/// Where text sits in a box that is wider than it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Against the left edge.
    Left,
    /// In the middle.
    Centre,
    /// Against the right edge.
    Right,
}

impl Align {
    /// How much of the room to spare goes on the left.
    pub fn share_of(self, spare: i32) -> i32 {
        spare * self as i32 / 2
    }
}

/// A page that is being drawn.
pub struct Painter {
    /// The room that there is.
    pub canvas: Canvas,
    /// What has been drawn so far.
    pub page: Page,
    /// What is kept from whatever claims room later.
    pub(super) taken: Vec<Rect>,
}

impl Painter {
    /// Begins an empty page.
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, page: Page::default(), taken: Vec::new() }
    }

    /// Adds a widget on top, unless it has no size.
    pub fn put(&mut self, rect: Rect, look: Look) {
        if rect.width > 0 && rect.height > 0 {
            self.page.widgets.push(Widget { rect, look, opacity: u8::MAX });
        }
    }

    /// Lets only a `share`, from 0 to 1, show of all that `draw` adds.
    pub fn fading(&mut self, share: f32, draw: impl FnOnce(&mut Self)) {
        let first = self.page.widgets.len();
        if share > 0.0 {
            draw(self);
        }
        for widget in &mut self.page.widgets[first..] {
            widget.opacity = (f32::from(widget.opacity) * share.min(1.0)) as u8;
        }
    }

    /// An opaque box.
    pub fn fill(&mut self, rect: Rect, colour: Rgb) {
        self.tint(rect, colour, u8::MAX);
    }

    /// A box from clear (0) to opaque (255).
    pub fn tint(&mut self, rect: Rect, colour: Rgb, alpha: u8) {
        self.put(rect, Look::Fill(colour, alpha));
    }

    /// A box whose opacity runs from the first at its left to the second at its right.
    pub fn shade(&mut self, rect: Rect, colour: Rgb, alphas: [u8; 2]) {
        self.put(rect, Look::Shade(colour, alphas));
    }

    /// The game's title, halfway down a box and at the largest whole scale that fits it. Returns
    /// where it went.
    pub fn wordmark(&mut self, room: Rect, align: Align) -> Rect {
        let [across, down] = WORDMARK_PX;
        let scale = (room.width / across).min(room.height / down);
        let rect = room.middle(across * scale, down * scale);
        let rect = Rect { x: room.x + align.share_of(room.width - rect.width), ..rect };
        self.put(rect, Look::Sprite(Sprite::Wordmark));
        rect
    }

    /// A filled box with a rim one unit wide.
    pub fn rimmed(&mut self, rect: Rect, rim: Rgb, floor: Rgb) {
        self.fill(rect, rim);
        self.fill(rect.inset(1, 1), floor);
    }

    /// The rim alone.
    pub fn outline(&mut self, mut rect: Rect, colour: Rgb) {
        for edge in [Rect::cut_top, Rect::cut_bottom, Rect::cut_left, Rect::cut_right] {
            self.fill(edge(&mut rect, 1), colour);
        }
    }

    /// A dark box that a little of the scene shows through, under a stripe of colour.
    pub fn plate(&mut self, rect: Rect, stripe: Rgb) {
        self.tint(rect, INK, 250);
        self.fill(Rect { height: 1, ..rect }, stripe);
    }

    /// A framed panel. Returns the room inside it.
    pub fn panel(&mut self, rect: Rect) -> Rect {
        self.put(rect, Look::Frame(Sprite::Panel));
        self.inside(rect)
    }

    /// The room that a panel would have inside it.
    pub fn inside(&self, rect: Rect) -> Rect {
        if self.canvas.is_cramped() { rect.inset(5, 4) } else { rect.inset(8, 7) }
    }

    /// One line of text in a box, halfway down it. Returns where the words went.
    pub fn text(&mut self, room: Rect, align: Align, words: &str, colour: Rgb) -> Rect {
        self.scaled_text(room, align, words, colour, 1)
    }

    /// The same on a dark strip, so that it reads over any scene. It dims as `strength` falls.
    pub fn backed_text(
        &mut self,
        room: Rect,
        align: Align,
        words: &str,
        colour: Rgb,
        strength: u8,
    ) {
        let rect = self.text(room.inset(2, 0), align, words, faded(colour, strength));
        if rect.width > 0 {
            self.tint(rect.inset(-2, 0), INK, strength / 2);
            let last = self.page.widgets.len() - 1;
            self.page.widgets.swap(last - 1, last);
        }
    }

    /// One line at twice the size, unless that would not fit.
    pub fn title(&mut self, room: Rect, align: Align, words: &str, colour: Rgb) -> Rect {
        let fits = 2 * width(words) <= room.width && 2 * LINE <= room.height;
        self.scaled_text(room, align, words, colour, 1 + u8::from(fits))
    }

    /// One line with `scale` units to a pixel of the font.
    pub fn scaled_text(
        &mut self,
        room: Rect,
        align: Align,
        words: &str,
        colour: Rgb,
        scale: u8,
    ) -> Rect {
        let times = i32::from(scale);
        let words = shortened(words, room.width / times);
        let (across, down) = (width(&words) * times, LINE * times);
        let x = room.x + align.share_of(room.width - across);
        let rect = Rect::new(x, room.y + (room.height - down + 1) / 2, across, down);
        self.put(rect, Look::Text { words, colour, scale });
        rect
    }

    /// An icon in the middle of a box. A sprite is drawn no larger than keeps its pixels even.
    pub fn icon(&mut self, room: Rect, icon: Icon, is_dim: bool) {
        let (most, zoom) = (room.width.min(room.height), self.canvas.zoom as i32);
        let even = ((most + 1) * zoom - 1) / SPRITE_PX * SPRITE_PX / zoom;
        let side = if matches!(icon, Icon::Sprite(_)) && even > 0 { even } else { most };
        self.put(room.middle(side, side), Look::Icon { icon, is_dim });
    }

    /// A gauge that shows `amount` out of `full`. Any amount at all shows.
    pub fn bar(&mut self, rect: Rect, amount: impl Into<i64>, full: impl Into<i64>, colour: Rgb) {
        let inner = rect.inset(1, 1);
        let level = level(inner, amount, full);
        self.tint(rect, INK, 230);
        self.tint(inner, colour, 28);
        self.fill(level, colour);
        if inner.height > 2 {
            self.tint(Rect { height: 1, ..level }, Rgb::WHITE, 60);
        }
    }

    /// A health bar, which goes on in a pale colour for what has only just been lost.
    pub fn wounded_bar(&mut self, rect: Rect, [health, lost]: [i32; 2], full: i32, colour: Rgb) {
        self.bar(rect, health, full, colour);
        let inner = rect.inset(1, 1);
        let [now, before] = [health, health.saturating_add(lost)].map(|it| level(inner, it, full));
        let trail = Rect { x: now.right(), width: before.width - now.width, ..inner };
        self.fill(trail, colour.mix(Rgb::WHITE, 0.7));
    }

    /// A number on a dark patch, so that it reads over the icon at the foot of which it sits.
    pub fn badge(&mut self, over: Rect, align: Align, number: impl Into<u32>) {
        self.coloured_badge(over, align, number.into(), PLAIN);
    }

    /// The same in a colour.
    pub fn coloured_badge(&mut self, mut over: Rect, align: Align, number: u32, colour: Rgb) {
        let words = number.to_string();
        let mut foot = over.cut_bottom(LINE - 1);
        let across = width(&words) + 1;
        foot.cut_left(align.share_of(foot.width - across));
        let patch = foot.cut_left(across);
        self.tint(patch, INK, 245);
        self.text(patch, Align::Right, &words, colour);
    }

    /// One of a row of tabs. Returns where its name went.
    pub fn tab(&mut self, rect: Rect, name: &str, is_open: bool, is_under_mouse: bool) -> Rect {
        if is_open {
            self.fill(rect, EMBER);
            self.fill({ rect }.cut_bottom(1), GOLD);
        }
        let colour = match (is_open, is_under_mouse) {
            (true, _) => GOLD,
            (false, true) => PLAIN,
            (false, false) => QUIET,
        };
        self.text(Rect { height: rect.height - 1, ..rect }, Align::Centre, name, colour)
    }

    /// A row of small marks, cut from the right of `room`, unless it would be wider than `most`.
    pub fn pips(
        &mut self,
        room: &mut Rect,
        most: i32,
        colours: impl ExactSizeIterator<Item = Rgb>,
    ) {
        const PIP: i32 = 4;
        let across = colours.len() as i32 * PIP;
        if across <= most {
            let mut row = room.cut_right(across);
            colours.for_each(|colour| self.fill(row.cut_left(PIP).middle(PIP - 1, 6), colour));
        }
    }

    /// Brackets round the corners of what has the focus.
    pub fn cursor(&mut self, around: Rect) {
        const ARM: i32 = 5;
        let rect = around.inset(-1, -1);
        self.tint(around, Rgb::WHITE, 10);
        for (x, arm_x) in [(rect.x, rect.x), (rect.right() - 2, rect.right() - ARM)] {
            for (y, arm_y) in [(rect.y, rect.y), (rect.bottom() - 2, rect.bottom() - ARM)] {
                self.fill(Rect::new(arm_x, y, ARM, 2), Rgb::WHITE);
                self.fill(Rect::new(x, arm_y, 2, ARM), Rgb::WHITE);
            }
        }
    }
}

/// The part of a gauge that an amount fills.
fn level(gauge: Rect, amount: impl Into<i64>, full: impl Into<i64>) -> Rect {
    let full = full.into().max(1);
    let filled = (amount.into().clamp(0, full) * i64::from(gauge.width) + full - 1) / full;
    Rect { width: filled as i32, ..gauge }
}
