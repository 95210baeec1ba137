//! Finds what would look broken on a page, and draws pages for looking at.

mod sketch;

use gloam_art::{has_glyph, text_width_px};

pub use self::sketch::Sketch;
use crate::{Canvas, Look, Page, Rect, Widget};

/// The first thing wrong with a page. `may_shorten` says which words may end in an ellipsis.
pub fn flaw(page: &Page, canvas: Canvas, may_shorten: impl Fn(&str) -> bool) -> Option<String> {
    for (at, Widget { rect, look, .. }) in page.widgets.iter().enumerate() {
        if !canvas.rect().holds(*rect) {
            return Some(format!("off the canvas: {look:?} at {rect:?}"));
        }
        let Look::Text { words, scale, .. } = look else { continue };
        if !words.chars().all(has_glyph) || text_width_px(words) * i32::from(*scale) > rect.width {
            return Some(format!("not drawable: {words:?}"));
        }
        if words.strip_suffix('…').is_some_and(|kept| !may_shorten(kept)) {
            return Some(format!("cut short: {words:?}"));
        }
        if let Some(flaw) = collision(&page.widgets[..at], *rect) {
            return Some(format!("{words:?} {flaw}"));
        }
    }
    None
}

/// Text lies inside the topmost panel that it touches, and on no other text in that panel.
fn collision(beneath: &[Widget], text: Rect) -> Option<String> {
    for Widget { rect, look, .. } in beneath.iter().rev().filter(|widget| widget.rect.meets(text)) {
        match look {
            Look::Frame(_) if rect.holds(text) => return None,
            Look::Frame(_) => return Some("runs over the edge of a panel".into()),
            Look::Text { words, .. } => return Some(format!("overlaps {words:?}")),
            _ => {}
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_flaw_is_found() {
        let text = |x, words: &str, width| Widget {
            opacity: u8::MAX,
            rect: Rect::new(x, 10, width, 10),
            look: Look::Text { words: words.into(), colour: gloam_art::Rgb::WHITE, scale: 1 },
        };
        let panel = |width| Widget {
            opacity: u8::MAX,
            rect: Rect::new(0, 0, width, 40),
            look: Look::Frame(gloam_art::Sprite::Panel),
        };
        let judge =
            |widgets: &[Widget]| flaw(&Page { widgets: widgets.into() }, Canvas::LEAST, |_| false);
        for (widgets, found) in [
            (vec![text(310, "ab", 10)], "off the canvas"),
            (vec![text(0, "abc", 10)], "not drawable"),
            (vec![text(0, "é", 10)], "not drawable"),
            (vec![text(0, "a…", 20)], "cut short"),
            (vec![text(0, "ab", 10), text(9, "ab", 10)], "overlaps"),
            (vec![panel(15), text(9, "ab", 10)], "edge of a panel"),
        ] {
            assert!(judge(&widgets).is_some_and(|flaw| flaw.contains(found)), "{found}");
        }
        assert_eq!(
            judge(&[text(0, "ab", 10), panel(30), text(9, "ab", 10), text(19, "ab", 10)]),
            None
        );
    }
}
