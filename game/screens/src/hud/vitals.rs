//! The player's own health, stamina and means.

use gloam_sim::Hero;

use crate::layout::{Align, Painter};
use crate::palette::{self, HEALTH, INK, PLAIN, STAMINA};
use crate::{Icon, Rect, View};

pub fn draw(view: &View, painter: &mut Painter, mut room: Rect) {
    let hero = view.hero();
    let mut block = Rect { width: 100, ..room.cut_bottom(26) };
    let face = block.cut_left(26);
    painter.rimmed(face, palette::seat(view.seat), INK);
    painter.icon(face.inset(1, 1), Icon::Class(hero.class), false);
    block.cut_left(2);
    let health = block.cut_top(12);
    painter.bar(health, hero.health, view.full_health(view.seat), HEALTH);
    painter.text(health, Align::Centre, &hero.health.to_string(), PLAIN);
    painter.bar(block.cut_top(5), hero.stamina, Hero::MAX_STAMINA, STAMINA);
}
