//! A brief card for the item on the floor that the player is looking at.

use gloam_sim::{Body, Denial, Find, Fx, Item, cm, crosshair_gap, has_room_for, seen_by};

use crate::layout::{Painter, height};
use crate::palette::ALARM;
use crate::{Rect, View, cards};

const RANGE: Fx = cm(700);
const SIZE: Fx = cm(40);

/// Draws at the top of `room`, and says whether there was anything to draw.
pub fn draw(view: &View, painter: &mut Painter, room: Rect) -> bool {
    let Some(item) = looked_at(view) else { return false };
    let mut card = cards::brief_item(view, &cards::Seen::of(view, item));
    if !has_room_for(view.setup, view.state, view.seat, Find::Item(item)) {
        card.text(Denial::PackFull.to_string(), ALARM);
    }
    let inside = painter.inside(room);
    let mut strips = card.strips(inside.width, painter.leading());
    let panel =
        |strips: &[_]| Rect { height: room.height - inside.height + height(strips), ..room };
    while (height(&strips) > inside.height || !painter.is_free(panel(&strips)))
        && strips.pop().is_some()
    {}
    if !strips.is_empty() {
        painter.reserving(|painter| painter.panel(panel(&strips)));
        painter.strips(inside, &strips);
    }
    !strips.is_empty()
}

fn looked_at(view: &View) -> Option<Item> {
    let (hero, eye) = (view.hero(), view.hero().eye());
    let look = hero.yaw.look(hero.pitch);
    let sighted = view.state.drops.iter().filter_map(|loot| {
        let body = Body { pos: loot.pos, radius: SIZE, height: 2 * SIZE };
        let gap = crosshair_gap(eye, look, RANGE, body)?;
        let Find::Item(item) = seen_by(view.setup, view.state, view.seat, &loot)? else {
            return None;
        };
        view.level.sees(eye, body.chest(), &view.state.fixtures).then_some((gap, item))
    });
    sighted.min_by_key(|&(gap, _)| gap).map(|(_, item)| item)
}
