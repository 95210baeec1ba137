//! Tags over the battlefield, and the pad's cursor. A tag that would lie on a panel or on an
//! earlier tag is left out, so the most needed come first.

use gloam_art::{Icon, Rgb};
use gloam_sim::{Vec3, cm, ticks_to_wave, wave_gates};

use super::Console;
use super::board::Board;
use super::tools::{Tool, entry_icon};
use crate::ground::metres;
use crate::hud::{cores, crosshair};
use crate::layout::{Align, LINE, width};
use crate::palette::{EMBER, GOLD, INK, PLAIN, SOUL};
use crate::{Rect, View, words};

/// More packs than this would hide the horde that they name.
const MOST_PACK_TAGS: usize = 8;
const BAR: [i32; 2] = [22, 4];

pub fn draw(view: &View, console: &Console, board: &mut Board) {
    if console.pointer.is_none() {
        crosshair::draw_cross(&mut board.painter, view.canvas.rect().centre());
    }
    let mut field = Field { view, console, board };
    field.tag_heroes();
    field.tag_cores();
    field.tag_gates();
    field.tag_packs();
}

struct Field<'a> {
    view: &'a View<'a>,
    console: &'a Console,
    board: &'a mut Board,
}

impl Field<'_> {
    fn tag_heroes(&mut self) {
        for (seat, hero) in self.view.state.party() {
            let (name, colour) = (self.view.name(seat), self.view.colour(seat));
            let size = [(width(name) + 4).max(BAR[0]), LINE + BAR[1]];
            let Some(mut room) = self.room_over(hero.pos.raised(cm(260)), size) else { continue };
            let painter = &mut self.board.painter;
            painter.bar(
                room.cut_bottom(BAR[1]).middle(BAR[0], BAR[1]),
                hero.health,
                hero.max_health,
                colour,
            );
            painter.backed_text(room, Align::Centre, name, colour, u8::MAX);
        }
    }

    fn tag_cores(&mut self) {
        for core in self.view.state.siege.standing_cores() {
            if let Some(room) = self.room_over(core.pos.raised(cm(550)), [2 * BAR[0], BAR[1] + 1]) {
                self.board.painter.bar(room, core.health, core.max_health, cores::colour(core));
            }
        }
    }

    /// Each gate shows the soonest of its waves.
    fn tag_gates(&mut self) {
        let view = self.view;
        for (place, wave) in view.state.siege.waves.iter().enumerate() {
            let Some(gate) = wave_gates(view.level).nth(wave.gate.into()) else { continue };
            let due = words::clock(ticks_to_wave(view.setup, view.state, place));
            self.tag(
                gate.raised(cm(450)),
                entry_icon(view.content(), wave.entry),
                &due,
                [SOUL, INK],
            );
        }
    }

    /// The chosen pack, and then the largest.
    fn tag_packs(&mut self) {
        let (view, chosen) = (self.view, self.console.tool(self.view));
        let packs = view
            .state
            .siege
            .live_packs()
            .map(|(number, pack)| (chosen == Some(Tool::Pack(number)), pack));
        let mut packs: Vec<_> = packs.collect();
        packs.sort_by_key(|&(is_chosen, pack)| std::cmp::Reverse((is_chosen, pack.strength())));
        let mut tagged = 0;
        for (is_chosen, pack) in packs {
            let (icon, colours) = (
                entry_icon(view.content(), pack.entry),
                if is_chosen { [GOLD, EMBER] } else { [PLAIN, INK] },
            );
            if tagged < MOST_PACK_TAGS
                && self.tag(
                    pack.centre.raised(cm(300)),
                    icon,
                    &pack.strength().to_string(),
                    colours,
                )
            {
                tagged += 1;
            }
        }
    }

    fn tag(&mut self, place: Vec3, icon: Icon, words: &str, [colour, floor]: [Rgb; 2]) -> bool {
        let Some(mut room) = self.room_over(place, [LINE + width(words) + 2, LINE]) else {
            return false;
        };
        let painter = &mut self.board.painter;
        painter.tint(room, floor, 240);
        painter.icon(room.cut_left(LINE), icon, false);
        painter.text(room, Align::Centre, words, colour);
        true
    }

    fn room_over(&mut self, place: Vec3, [across, down]: [i32; 2]) -> Option<Rect> {
        let at = self
            .console
            .camera
            .project(self.view.canvas, metres(place))
            .filter(|&at| self.view.canvas.rect().has(at))?;
        self.board.painter.claim([Rect::new(at.x - across / 2, at.y - down, across, down)])
    }
}
