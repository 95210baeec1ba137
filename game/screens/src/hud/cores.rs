//! The head of both sides' panes in a Siege: the clock and the three cores.

use gloam_art::{Icon, Rgb, Sprite};
use gloam_sim::{CORES, PowerCore, TICKS_PER_SECOND, crack_toll, siege_ticks_left};

use crate::layout::{Align, CAP, LINE, Painter};
use crate::palette::{ALARM, CORE, INK, PLAIN, SOUL};
use crate::{Rect, View, words};

/// Where the head went.
pub struct Head {
    pub rect: Rect,
    pub cores: [Rect; CORES],
}

/// Draws at the top of `room`. Heroes are shown the Master's Souls too, since running out loses.
pub fn draw(view: &View, painter: &mut Painter, room: Rect) -> Head {
    let [height, clock, core] =
        if view.canvas.is_cramped() { [CAP, 30, 26] } else { [2 * LINE + 2, 54, 42] };
    let souls = if view.is_master() { 0 } else { CAP + 26 };
    let rect = Rect { y: room.y, ..room.middle(clock + CORES as i32 * core + souls + 2, height) };
    let (mut row, ticks) = (rect, siege_ticks_left(view.setup, view.state));
    painter.tint(rect, INK, 246);
    let colour = if ticks <= 60 * u32::from(TICKS_PER_SECOND) { ALARM } else { PLAIN };
    painter.title(row.cut_left(clock).moved(1, 1), Align::Centre, &words::clock(ticks), colour);
    let cores = view.state.siege.cores.map(|it| {
        let gauge = row.cut_left(core);
        draw_core(view, painter, gauge.inset(1, 1), &it);
        gauge
    });
    if souls > 0 {
        painter.icon(row.cut_left(CAP), Icon::Sprite(Sprite::Soul), false);
        painter.text(row, Align::Left, &view.state.siege.souls.to_string(), souls_colour(view));
    }
    Head { rect, cores }
}

/// Souls are red while the next crack of a core would take them all.
pub fn souls_colour(view: &View) -> Rgb {
    if view.state.siege.souls <= crack_toll(view.setup, view.state) { ALARM } else { SOUL }
}

/// A core under attack is paler, which neither flashes nor rests on hue.
pub fn colour(core: &PowerCore) -> Rgb {
    if core.is_under_attack() { CORE.mix(Rgb::WHITE, 0.6) } else { CORE }
}

fn draw_core(view: &View, painter: &mut Painter, mut room: Rect, core: &PowerCore) {
    if view.canvas.is_cramped() {
        painter.icon(room.cut_left(LINE - 2), Icon::Sprite(Sprite::Core), !core.is_standing());
    } else {
        painter.icon(room.cut_top(LINE + 3), Icon::Sprite(Sprite::Core), !core.is_standing());
    }
    let bar = room.middle(room.width, 6);
    painter.bar(bar, core.health, core.max_health, colour(core));
    let cracks = i32::from(view.content().siege_terms().cores.cracks);
    for crack in (1..cracks).filter(|_| core.is_standing() && !view.canvas.is_cramped()) {
        painter.fill(Rect { width: 1, ..bar }.moved(bar.width * crack / cracks, 0), INK);
    }
}
