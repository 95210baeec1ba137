//! The boss's health, across the top of the pane.

use gloam_sim::{Who, ward_percent};

use super::Hud;
use crate::layout::{Align, LINE, Painter};
use crate::palette::{GOLD, HEALTH, INK, MAGIC, PLAIN};
use crate::{Rect, View};

/// Draws at the top of `room`, from when the boss wakes.
pub fn draw(view: &View, painter: &mut Painter, hud: &Hud, room: Rect) {
    let (content, lair) = (view.content(), view.state.lair);
    let Some(boss) = view.state.boss().filter(|_| lair.phase > 0) else { return };
    let mut room = Rect { y: room.y, ..room.middle(260, 2 * LINE + 8) };
    let row = content.boss(lair.kind);
    let is_warded = ward_percent(content, view.state, &boss) > 0;
    painter.text(room.cut_top(LINE), Align::Centre, &row.name, GOLD);
    let bar = room.cut_top(7);
    let health = [boss.health, hud.memory.blows.lost(Who::Monster(boss.id))];
    painter.wounded_bar(bar, health, boss.max_health, if is_warded { MAGIC } else { HEALTH });
    for phase in row.phases.iter().skip(usize::from(lair.phase)) {
        let notch =
            Rect { width: 1, ..bar }.moved(bar.width * i32::from(phase.health_percent) / 100, 0);
        painter.fill(notch, INK);
        painter.fill(Rect { height: 2, ..notch }, PLAIN);
    }
    if is_warded {
        painter.text(room, Align::Centre, "Warded by its minions", MAGIC);
    }
}
