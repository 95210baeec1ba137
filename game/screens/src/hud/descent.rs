//! The campaign's HUD.

use gloam_settings::Action;

use super::{Columns, Hud, actions, boss, loot, party, tracker, vitals};
use crate::View;
use crate::layout::Painter;

pub fn draw(view: &View, painter: &mut Painter, hud: &Hud) {
    let mut columns = Columns::of(view.canvas);
    let Columns { whole, left, right } = &mut columns;
    vitals::draw(view, painter, left);
    vitals::draw_means(view, painter, left, &hud.keys);
    vitals::draw_statuses(view, painter, left);
    vitals::draw_skill_point(view, painter, left, hud.keys.to_skills());
    actions::draw(view, painter, right, &hud.keys);
    actions::draw_rounds(view, painter, right, hud.keys.of(Action::Reload));

    let (party, margin) = (party::draw(view, painter, *left), whole.x);
    left.cut_top(party.height);
    right.cut_top((hud.corner.1 - margin + 2).max(0));
    let middle = whole.inset(party.width.max(hud.corner.0 - margin) + 2, 0);
    boss::draw(view, painter, middle);
    columns.tell(painter, middle, hud.feed, hud.log);
    if !loot::draw(view, painter, columns.right) {
        tracker::draw(view, painter, columns.right);
    }
}
