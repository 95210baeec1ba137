//! The foot of the console: the shelves' tabs, the open one's tiles, and what the buttons would do.

use gloam_art::{Icon, Sprite};
use gloam_sim::{
    EVERY_PACK, MasterOrder, Rebuff, entry_rebuff, order_price, order_rebuff, pack_size,
    wave_gates, wave_size,
};

use super::Console;
use super::board::{Board, Touch};
use super::plans::{self, Button};
use super::tools::{Shelf, Tool};
use crate::hud::Columns;
use crate::layout::{Align, CAP, LINE, Painter, cap_width, hint_width, width};
use crate::palette::{ALARM, EMBER, FADED, GOLD, INK, PLAIN, QUIET, RIM, SOUL, WELL};
use crate::{Canvas, Rect, View, words};

const WIDEST: i32 = 396;
/// The width of an arrow to more tiles.
const ARROW: i32 = 9;

/// All that it covers.
pub fn place(view: &View) -> Rect {
    let height = CAP + tile_side(view.canvas) + 2 + LINE + CAP;
    Columns::of(view.canvas).whole.cut_bottom(height).middle(WIDEST, height)
}

fn tile_side(canvas: Canvas) -> i32 {
    if canvas.is_cramped() { 22 } else { 30 }
}

pub fn draw(view: &View, console: &Console, board: &mut Board, mut room: Rect) {
    board.painter.tint(room, INK, 252);
    draw_tabs(view, console, board, room.cut_top(CAP));
    draw_tiles(view, console, board, room.cut_top(tile_side(view.canvas) + 2).inset(1, 1));
    let under_mouse = console.pointer.and_then(|at| board.touch_at(at));
    let hovered = if let Some(Touch::Tool(tool)) = under_mouse { Some(tool) } else { None };
    if let Some(tool) = hovered.or(console.tool(view)) {
        draw_caption(view, console, &mut board.painter, room.cut_top(LINE).inset(2, 0), tool);
    }
    draw_hints(view, console, board, room.cut_bottom(CAP), console.cursor(view, under_mouse));
}

fn draw_tabs(view: &View, console: &Console, board: &mut Board, mut room: Rect) {
    let ends = [
        (room.cut_left(cap_width(view.keys.previous_tab)), view.keys.previous_tab, -1),
        (room.cut_right(cap_width(view.keys.next_tab)), view.keys.next_tab, 1),
    ];
    for (mut end, key, way) in ends {
        let cap = board.painter.key_cap(&mut end, key);
        board.touch(cap, Touch::Shelf(console.shelf.beside(way)));
    }
    let share = room.width / Shelf::ALL.len() as i32;
    let mut room = room.middle(share * Shelf::ALL.len() as i32, room.height);
    for shelf in Shelf::ALL {
        let (rect, is_open) = (room.cut_left(share), shelf == console.shelf);
        let is_under_mouse = board.touch(rect, Touch::Shelf(shelf));
        board.painter.tab(rect, shelf.name(), is_open, is_under_mouse);
    }
}

/// A shelf too long for the tray is shown a page at a time, between arrows.
fn draw_tiles(view: &View, console: &Console, board: &mut Board, mut room: Rect) {
    let (tools, chosen, pitch) = (console.shelf.tools(view), console.tool(view), room.height + 2);
    let is_long = tools.len() as i32 * pitch > room.width;
    let arrows = is_long.then(|| [room.cut_left(ARROW), room.cut_right(ARROW)]);
    let per_page = (room.width / pitch).max(1) as usize;
    let first =
        tools.iter().position(|&tool| Some(tool) == chosen).unwrap_or(0) / per_page * per_page;
    let beyond = [("<", first.checked_sub(1)), (">", Some(first + per_page))];
    for (rect, (mark, at)) in arrows.into_iter().flatten().zip(beyond) {
        let tool = at.and_then(|at| tools.get(at));
        board.painter.text(rect, Align::Centre, mark, if tool.is_some() { GOLD } else { FADED });
        board.touch(rect, tool.map_or(Touch::Panel, |&tool| Touch::Tool(tool)));
    }
    let mut row = room.middle(tools.len().min(per_page) as i32 * pitch, room.height);
    for &tool in tools.iter().skip(first).take(per_page) {
        let tile = row.cut_left(pitch);
        draw_tile(view, console, &mut board.painter, tile.inset(1, 0), tool);
        board.touch(tile, Touch::Tool(tool));
    }
}

/// Its picture, over its price or its number of monsters. What cannot be had now is dim.
fn draw_tile(view: &View, console: &Console, painter: &mut Painter, tile: Rect, tool: Tool) {
    let (siege, rebuff) = (&view.state.siege, rebuff(view, console, tool));
    let is_chosen = console.tool(view) == Some(tool);
    painter.rimmed(tile, if is_chosen { GOLD } else { RIM }, if is_chosen { EMBER } else { WELL });
    let face = tile.inset(1, 1);
    painter.icon(face, tool.icon(view), rebuff.is_some());
    if let Tool::Entry(entry) | Tool::Enlist(entry) = tool {
        let (left, full) =
            (siege.recharge_ticks[usize::from(entry)], view.content().entry(entry).recharge_ticks);
        let shade = face.height * i32::from(left) / i32::from(full.max(left).max(1));
        painter.tint({ face }.cut_bottom(shade), INK, 215);
        if !siege.is_unlocked(entry) {
            painter.icon(
                { face }.cut_top(LINE).cut_left(LINE),
                Icon::Sprite(Sprite::Lock),
                rebuff.is_some(),
            );
        }
    }
    let (number, colour) = match tool {
        Tool::Pack(number) => (strength(view, number), PLAIN),
        _ if rebuff == Some(Rebuff::TooDear) => (price(view, console, tool), ALARM),
        _ => (price(view, console, tool), if rebuff.is_some() { QUIET } else { SOUL }),
    };
    if number > 0 {
        painter.coloured_badge(face, Align::Right, number, colour);
    }
}

/// A tool's name, and what it is good for or what stands in its way.
fn draw_caption(view: &View, console: &Console, painter: &mut Painter, mut room: Rect, tool: Tool) {
    let (name, about) = caption(view, console, tool);
    let (about, colour) = match (tool, rebuff(view, console, tool)) {
        (Tool::Entry(entry), Some(Rebuff::TooEarly | Rebuff::NeedsAnother)) => {
            let terms = words::unlock_terms(view.content(), view.content().entry(entry));
            (format!("Unlocks {}", terms.join(", ")), ALARM)
        }
        _ => (about, QUIET),
    };
    painter.text(room.cut_left((width(&name) + 5).min(room.width)), Align::Left, &name, GOLD);
    if width(&about) <= room.width {
        painter.text(room, Align::Left, &about, colour);
    }
}

fn caption(view: &View, console: &Console, tool: Tool) -> (String, String) {
    let (setup, state, content) = (view.setup, view.state, view.content());
    let wave_of =
        |entry| words::muster(content.entry(entry), wave_size(setup, state, entry).into());
    let (place, wave) = console.chosen_wave(view);
    match tool {
        Tool::Entry(entry) => {
            let row = content.entry(entry);
            (words::muster(row, pack_size(setup, state, entry).into()), row.blurb.clone())
        }
        Tool::Pack(EVERY_PACK) => (
            "Every pack".into(),
            format!("{} strong", words::thousands(strength(view, EVERY_PACK))),
        ),
        Tool::Pack(number) => match state.siege.pack(number).filter(|pack| pack.strength() > 0) {
            Some(pack) => (
                words::muster(content.entry(pack.entry), pack.strength().into()),
                words::duty(view, pack.duty()),
            ),
            None => (Rebuff::NoSuchPack.to_string(), String::new()),
        },
        Tool::Gate => {
            let gate = wave_gates(view.level)
                .nth(wave.gate.into())
                .map_or("", |pos| words::quarter(view.level, pos));
            (
                wave_of(wave.entry),
                format!("come {} from the {gate}", words::ordinal(place as u8 + 1)),
            )
        }
        Tool::Rush => {
            ("Rush".into(), format!("{} set out at once", wave_of(state.siege.waves[0].entry)))
        }
        Tool::Enlist(entry) => (wave_of(entry), format!("in place of {}", wave_of(wave.entry))),
    }
}

/// Each button that has a plan, with its price. The first refusal is explained after them.
fn draw_hints(
    view: &View,
    console: &Console,
    board: &mut Board,
    mut room: Rect,
    cursor: Option<[f32; 2]>,
) {
    let mut refusal = None;
    for button in Button::ALL {
        let Some(plan) = plans::of(view, console, cursor, button) else { continue };
        let (key, rebuff) = (button.key(view.keys), plan.rebuff(view));
        let does = match plan.price(view) {
            0 => plan.label,
            price => format!("{} ({price})", plan.label),
        };
        // A hint that needs no ground keeps to the right, so that it holds still as the mouse comes to it.
        let across = hint_width(key, &does) + 6;
        if across <= room.width {
            let rect =
                if button == Button::Back { room.cut_right(across) } else { room.cut_left(across) };
            board.painter.hint(rect, key, &does, if rebuff.is_some() { FADED } else { PLAIN });
            board.touch(rect, Touch::Press(button));
        }
        refusal = refusal.or(rebuff.filter(|&why| why != Rebuff::NoChange));
    }
    if let Some(why) = refusal.map(|why| why.to_string()).filter(|why| width(why) <= room.width) {
        board.painter.text(room, Align::Left, &why, ALARM);
    }
}

/// Why a tool could not be used anywhere as things stand, if it could not.
fn rebuff(view: &View, console: &Console, tool: Tool) -> Option<Rebuff> {
    match (tool, tool.own_order(view, console)) {
        (_, Some(order)) => order_rebuff(view.setup, view.state, view.level, order),
        (Tool::Entry(entry), None) => entry_rebuff(view.setup, view.state, entry),
        _ => None,
    }
}

fn price(view: &View, console: &Console, tool: Tool) -> u32 {
    let anywhere = if let Tool::Entry(entry) = tool {
        Some(MasterOrder::Summon { entry, x: 0, y: 0 })
    } else {
        None
    };
    tool.own_order(view, console)
        .or(anywhere)
        .map_or(0, |order| order_price(view.setup, view.state, order))
}

fn strength(view: &View, pack: u8) -> u32 {
    let named =
        view.state.siege.live_packs().filter(|&(number, _)| pack == EVERY_PACK || pack == number);
    named.map(|(_, pack)| u32::from(pack.strength())).sum()
}
