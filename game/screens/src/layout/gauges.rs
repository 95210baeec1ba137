//! Bars, badges and pips: the widgets that show an amount.

use gloam_art::Rgb;

use super::lettering::{LINE, width};
use super::painter::{Align, Painter};
use crate::Rect;
use crate::palette::{INK, PLAIN};

impl Painter {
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
}

/// The part of a gauge that an amount fills.
fn level(gauge: Rect, amount: impl Into<i64>, full: impl Into<i64>) -> Rect {
    let full = full.into().max(1);
    let filled = (amount.into().clamp(0, full) * i64::from(gauge.width) + full - 1) / full;
    Rect { width: filled as i32, ..gauge }
}
