//! Puts boxes, text and pictures on a page.

use gloam_art::{Icon, Rgb, Sprite};

use super::lettering::{LINE, shortened, width};
use crate::palette::{INK, faded};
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

/// Lets a struct with a `painter` field be drawn on as a [`Painter`](crate::layout::Painter) is.
#[macro_export]
macro_rules! deref_to_painter {
    ($Holder:ty) => {
        impl std::ops::Deref for $Holder {
            type Target = $crate::layout::Painter;

            fn deref(&self) -> &Self::Target {
                &self.painter
            }
        }

        impl std::ops::DerefMut for $Holder {
            fn deref_mut(&mut self) -> &mut Self::Target {
                &mut self.painter
            }
        }
    };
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
}
