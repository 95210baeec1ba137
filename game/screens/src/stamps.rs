//! A page as plain quads, which is all that a renderer need know of it.

use gloam_art::{Icon, NINE_SLICE_PX, Rgb, Sprite};
use gloam_sim::{Angle, Seat};

use crate::layout::advance;
use crate::palette::INK;
use crate::{Look, Page, Rect, Widget};

/// What an icon that is dim is multiplied by.
const DIM: Rgb = Rgb::hex(0x615c70);

/// One picture, multiplied by a colour and stretched over a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp<'a> {
    /// Where on the canvas.
    pub rect: Rect,
    /// What the picture is multiplied by.
    pub ink: Rgb,
    /// From clear (0) to opaque (255), to be blended in linear light.
    pub alpha: u8,
    /// The picture.
    pub source: Source<'a>,
}

/// The picture that a [`Stamp`] prints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source<'a> {
    /// Plain white.
    Solid,
    /// The [`lettering`](gloam_art::lettering) of one character, in white.
    Glyph(char),
    /// A sprite: all of it, or a part in its own pixels.
    Sprite(Sprite, Option<Rect>),
    /// An icon, best drawn at the size of the stamp.
    Icon(Icon),
    /// The picture of the achievement with this id, and whether it is unlocked.
    Achievement(&'a str, bool),
    /// The battlefield's [`Chart`](crate::Chart).
    Chart,
    /// A seat's hero, turned so far.
    Hero(Seat, Angle),
    /// A part of a storey of the party's map. See [`Look::Map`].
    Map(u8, Rect),
}

impl Page {
    /// Calls `print` with each of its stamps, from back to front.
    pub fn stamps<'a>(&'a self, mut print: impl FnMut(Stamp<'a>)) {
        self.widgets.iter().for_each(|widget| widget.stamps(&mut print));
    }
}

impl Widget {
    fn stamps<'a>(&'a self, print: &mut impl FnMut(Stamp<'a>)) {
        let Self { rect, ref look, opacity } = *self;
        let mut put = |rect, ink, alpha: u8, source| {
            let alpha = (u16::from(alpha) * u16::from(opacity) / 255) as u8;
            if alpha > 0 {
                print(Stamp { rect, ink, alpha, source });
            }
        };
        let mut whole = |ink, source| put(rect, ink, u8::MAX, source);
        match *look {
            Look::Sprite(sprite) => whole(Rgb::WHITE, Source::Sprite(sprite, None)),
            Look::Achievement { ref id, is_unlocked } => {
                whole(Rgb::WHITE, Source::Achievement(id, is_unlocked));
            }
            Look::Icon { icon, is_dim } => {
                whole(if is_dim { DIM } else { Rgb::WHITE }, Source::Icon(icon));
            }
            Look::Hero { seat, turn } => whole(Rgb::WHITE, Source::Hero(seat, turn)),
            Look::Map { storey, part } => whole(Rgb::WHITE, Source::Map(storey, part)),
            Look::Chart => whole(Rgb::WHITE, Source::Chart),
            Look::Fill(colour, alpha) => put(rect, colour, alpha, Source::Solid),
            Look::Shade(colour, alphas) => {
                shade(rect, alphas).for_each(|(it, alpha)| put(it, colour, alpha, Source::Solid));
            }
            Look::Frame(sprite) => nine_slices(rect).for_each(|(it, part)| {
                put(it, Rgb::WHITE, u8::MAX, Source::Sprite(sprite, Some(part)));
            }),
            Look::Text { ref words, colour, scale } => {
                for (shift, ink) in [(1, INK), (0, colour)] {
                    for (it, letter) in glyphs(rect.moved(shift, shift), words, scale) {
                        put(it, ink, u8::MAX, Source::Glyph(letter));
                    }
                }
            }
        }
    }
}

/// Each column of a shade, with its opacity.
fn shade(rect: Rect, alphas: [u8; 2]) -> impl Iterator<Item = (Rect, u8)> {
    let [left, right] = alphas.map(i32::from);
    (0..rect.width).map(move |x| {
        let alpha = left + (right - left) * x / (rect.width - 1).max(1);
        (Rect { x: rect.x + x, width: 1, ..rect }, alpha as u8)
    })
}

/// Each slice of a frame, and its part of the sprite.
fn nine_slices(rect: Rect) -> impl Iterator<Item = (Rect, Rect)> {
    const SIDE_PX: i32 = 4 * NINE_SLICE_PX as i32;
    let border = i32::from(NINE_SLICE_PX).min(rect.width / 2).min(rect.height / 2);
    let slice = move |it: Rect, column: usize, row: usize| {
        let cuts = |length: i32| [0, border, length - border, length];
        let (xs, ys) = (cuts(it.width), cuts(it.height));
        let (width, height) = (xs[column + 1] - xs[column], ys[row + 1] - ys[row]);
        Rect::new(it.x + xs[column], it.y + ys[row], width, height)
    };
    let sprite = Rect::new(0, 0, SIDE_PX, SIDE_PX);
    let slices = (0..9).map(move |at| (slice(rect, at % 3, at / 3), slice(sprite, at % 3, at / 3)));
    slices.filter(|(it, _)| it.width > 0 && it.height > 0)
}

/// Each letter that leaves a mark, and its place.
fn glyphs(mut line: Rect, words: &str, scale: u8) -> impl Iterator<Item = (Rect, char)> {
    let placed = words.chars().map(move |it| (line.cut_left(advance(it) * i32::from(scale)), it));
    placed.filter(|(_, letter)| *letter != ' ')
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Canvas;
    use crate::layout::{Align, Painter};

    fn printed(draw: impl FnOnce(&mut Painter)) -> Vec<(Rect, u8)> {
        let (mut painter, mut stamps) = (Painter::new(Canvas::LEAST), Vec::new());
        draw(&mut painter);
        painter.page.stamps(|stamp| stamps.push((stamp.rect, stamp.alpha)));
        stamps
    }

    #[test]
    fn a_frame_of_any_size_is_covered_once() {
        for rect in [Rect::new(3, 4, 100, 40), Rect::new(3, 4, 30, 12), Rect::new(0, 0, 5, 7)] {
            let slices = printed(|painter| _ = painter.panel(rect));
            assert!(slices.iter().all(|(slice, _)| rect.holds(*slice)));
            let area: i32 = slices.iter().map(|(slice, _)| slice.width * slice.height).sum();
            assert_eq!(area, rect.width * rect.height);
        }
    }

    #[test]
    fn letters_fill_their_line_over_their_shadows_and_fade_with_it() {
        let (room, mut line) = (Rect::new(0, 0, 100, 20), Rect::default());
        let letters = printed(|painter| {
            painter.fading(0.5, |it| line = it.title(room, Align::Left, "Go on", Rgb::WHITE));
        });
        assert_eq!((letters.len(), letters[7].0.right()), (8, line.right()));
        assert_eq!(letters[0], (letters[4].0.moved(1, 1), 127));
    }

    #[test]
    fn a_shade_runs_from_one_opacity_to_the_other() {
        let columns = printed(|painter| painter.shade(Rect::new(0, 0, 3, 9), INK, [200, 100]));
        assert_eq!(columns.iter().map(|(_, alpha)| *alpha).collect::<Vec<_>>(), [200, 150, 100]);
    }
}
