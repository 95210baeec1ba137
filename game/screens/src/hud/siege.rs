//! A Siege hero's HUD.

use gloam_sim::{Build, LureChest};

use super::draft::Hand;
use super::minimap::Minimap;
use super::{Columns, Hud, actions, boss, cores, party, toolbar, vitals};
use crate::cards::{Face, held};
use crate::layout::{Align, CAP, Painter};
use crate::palette::{FOOD, GEM, INK, PLAIN};
use crate::{Rect, View};

/// What has a place of its own. Returns the room between the top corners.
pub fn draw_edges(view: &View, painter: &mut Painter, hud: &Hud, columns: &mut Columns) -> Rect {
    let mut whole = columns.whole;
    if let Some((earned, needed)) = view.experience() {
        painter.bar(
            Rect { height: whole.y * 3 / 4 + 1, ..view.canvas.rect() },
            earned,
            needed,
            GEM,
        );
    }
    let head = cores::draw(view, painter, whole).rect;
    whole.cut_top(head.height + 1);
    draw_foot(view, painter, hud, columns);
    let party = party::draw(view, painter, columns.left);
    columns.left.cut_top(party.height + toolbar::height(view, hud));
    vitals::draw_statuses(view, painter, &mut columns.left);
    Minimap::draw(view, painter, &mut columns.right);
    draw_opening(view, painter);
    let middle = whole.inset(party.width.max(Minimap::side(view.canvas)) + 2, 0);
    boss::draw(view, painter, hud, middle);
    middle
}

/// How far along the chest is that the hero stands at, just under them.
fn draw_opening(view: &View, painter: &mut Painter) {
    let is_at = |chest: &&LureChest| (chest.pos - view.hero().pos).xy().within(LureChest::REACH);
    let mut chests = view.state.siege.shut_chests().filter(|chest| chest.opening_ticks > 0);
    if let Some(chest) = chests.find(is_at) {
        let bar = view.canvas.rect().middle(48, CAP).moved(0, 18);
        painter.bar(
            bar,
            chest.opening_ticks,
            view.content().siege_terms().chests.opening_ticks,
            FOOD,
        );
        painter.text(bar, Align::Centre, "Opening", PLAIN);
    }
}

/// The vitals, the build and the skills, and any draft.
fn draw_foot(view: &View, painter: &mut Painter, hud: &Hud, columns: &mut Columns) {
    let hand = Hand::of(view, &hud.keys);
    if hand.as_ref().is_none_or(|hand| hand.places.health.is_none()) {
        vitals::draw(view, painter, hud, &mut columns.left);
        actions::draw(view, painter, &mut columns.right, &hud.keys);
        let mut between = { columns.whole }.cut_bottom(actions::height(view.canvas));
        between.cut_left(vitals::across(view.canvas) + 2);
        between.cut_right(actions::across(view.canvas));
        if !view.canvas.is_upright() {
            draw_build(view, painter, between);
        }
    }
    if let Some(hand) = hand {
        hand.draw(view, painter, hud);
        columns.end_above(hand.places.whole);
    }
}

/// A row of weapons over a row of amplifiers, each on a bar of its rank. Empty slots show too.
fn draw_build(view: &View, painter: &mut Painter, room: Rect) {
    let (cards, pitch) = (held(view.build()), room.height / 2);
    let (weapons, amplifiers) = cards.split_at(view.build().weapons().len());
    let mut room = room.middle(Build::AMPLIFIERS as i32 * (pitch - 1), room.height);
    let across = room.width / Build::AMPLIFIERS as i32;
    for (cards, slots) in [(weapons, Build::WEAPONS), (amplifiers, Build::AMPLIFIERS)] {
        let mut row = room.cut_top(pitch).middle(slots as i32 * across, pitch);
        for slot in 0..slots {
            let mut token = Rect { width: across - 1, height: pitch - 1, ..row.cut_left(across) };
            painter.tint(token, INK, if slot < cards.len() { 230 } else { 170 });
            let Some(face) = cards.get(slot).map(|&card| Face::of(view, card)) else { continue };
            let foot = token.cut_bottom(1);
            painter.icon(token, face.icon, false);
            let ranks = foot.width * i32::from(face.rank) / i32::from(face.most_ranks.max(1));
            painter.fill(Rect { width: ranks, ..foot }, face.colour);
        }
    }
}
