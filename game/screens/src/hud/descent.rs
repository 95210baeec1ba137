//! The campaign's HUD.

use gloam_settings::Action;

use super::{Columns, Hud, actions, boss, loot, map, notices, party, tracker, vitals};
use crate::layout::Painter;
use crate::{Rect, View};

pub fn draw(view: &View, painter: &mut Painter, hud: &Hud) {
    let mut columns = Columns::of(view.canvas);
    let middle = painter.reserving(|painter| draw_edges(view, painter, hud, &mut columns));
    notices::draw(view, painter, hud);
    columns.tell(painter, middle, &hud.memory.feed, hud.log);
    let shows_loot = loot::draw(view, painter, columns.right);
    notices::draw_arrival(view, painter, hud);
    if !shows_loot {
        tracker::draw(view, painter, columns.right);
    }
}

/// What has a place of its own. Returns the room between the top corners.
fn draw_edges(view: &View, painter: &mut Painter, hud: &Hud, columns: &mut Columns) -> Rect {
    let Columns { whole, left, right } = columns;
    vitals::draw(view, painter, hud, left);
    vitals::draw_means(view, painter, left, &hud.keys);
    vitals::draw_statuses(view, painter, left);
    vitals::draw_skill_point(view, painter, left, hud.keys.to_skills());
    actions::draw(view, painter, right, &hud.keys);
    actions::draw_rounds(view, painter, right, hud.keys.of(Action::Reload));

    let party = party::draw(view, painter, *left);
    left.cut_top(party.height);
    let corner = map::draw_corner(view, painter, hud, right);
    let middle = whole.inset(party.width.max(corner) + 2, 0);
    boss::draw(view, painter, hud, middle);
    middle
}
