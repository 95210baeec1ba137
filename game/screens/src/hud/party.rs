//! How the player's friends are doing.

use gloam_art::{Icon, Sprite};
use gloam_sim::Hero;

use crate::layout::{Align, LINE, Painter};
use crate::{Rect, View, palette};

/// Draws down from the top left of `room`, and returns what it covered.
pub fn draw(view: &View, painter: &mut Painter, room: Rect) -> Rect {
    let [bar_width, name_width] = if view.canvas.is_cramped() { [30, 44] } else { [44, 70] };
    let mut covered = Rect { width: bar_width + 2 + name_width, height: 0, ..room };
    for (seat, hero) in view.friends() {
        let mut row = Rect { y: covered.bottom(), height: LINE, ..covered };
        covered.height += LINE;
        let (bar, colour) = (row.cut_left(bar_width), view.colour(seat));
        if hero.is_downed() {
            painter.bar(
                bar.middle(bar_width, 6),
                hero.revive_ticks,
                Hero::REVIVE_TICKS,
                palette::GOOD,
            );
            painter.icon(bar, Icon::Sprite(Sprite::Skull), false);
        } else {
            painter.bar(bar.middle(bar_width, 6), hero.health, hero.max_health, colour);
        }
        painter.backed_text(row, Align::Left, view.name(seat), colour, u8::MAX);
    }
    covered
}

/// How tall the list is.
pub fn height(view: &View) -> i32 {
    view.friends().count() as i32 * LINE
}
