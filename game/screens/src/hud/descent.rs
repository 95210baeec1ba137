//! The campaign's HUD.

use gloam_settings::Action;

use super::{Columns, Hud, actions, boss, loot, map, notices, party, tracker, vitals};
use crate::layout::Painter;
use crate::{Rect, View};

/// What has a place of its own. Returns the room between the top corners.
pub fn draw_edges(view: &View, painter: &mut Painter, hud: &Hud, columns: &mut Columns) -> Rect {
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

/// The floor's title, and in `room` the item under the crosshair or else the objectives.
pub fn draw_asides(view: &View, painter: &mut Painter, hud: &Hud, room: Rect) {
    let shows_loot = loot::draw(view, painter, room);
    notices::draw_arrival(view, painter, hud);
    if !shows_loot {
        tracker::draw(view, painter, room);
    }
}
