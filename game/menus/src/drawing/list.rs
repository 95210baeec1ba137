//! A form's rows, one under another, scrolled to keep the focus in sight.

use gloam_screens::Rect;
use gloam_screens::layout::{Align, BUTTON, LINE, width, wrapped};
use gloam_screens::palette::{GOLD, RIM};

use super::rows::Spot;
use super::{Hit, Sheet, Shown, code};
use crate::form::{Form, Kind, Row};
use crate::menu::{Frame, Panel};

/// The room that a scroll bar takes at the right.
pub const BAR: i32 = 6;

/// How a panel's rows are drawn.
#[derive(Clone, Copy)]
pub struct Listing<'a> {
    pub panel: Panel,
    pub frame: &'a Frame,
    /// The height of a plain row.
    pub pitch: i32,
    /// Whether a device is at work in it, so that its focus shows.
    pub is_active: bool,
}

/// A row, or one line of a note. It is shown whole or not at all.
struct Line<'a> {
    row: &'a Row,
    height: i32,
    /// Its number among the rows that take the focus.
    choice: Option<usize>,
    /// A note's words, and whether they are its first.
    words: (String, bool),
}

/// How tall a form's rows are, if none has to scroll.
pub fn height(form: &Form, across: i32, pitch: i32) -> i32 {
    total(&lines(form, across, pitch))
}

impl Sheet {
    pub fn list(&mut self, whole: Rect, form: Form, listing: Listing) {
        let (Listing { panel, frame, pitch, is_active }, mut room) = (listing, whole);
        let unbarred = Some(lines(&form, room.width, pitch)).filter(|it| total(it) <= room.height);
        let is_long = unbarred.is_none();
        let bar = room.cut_right(if is_long { BAR } else { 0 });
        let lines = unbarred.unwrap_or_else(|| lines(&form, room.width, pitch));
        let fits = |from: usize, to: usize| total(&lines[from..to]) <= room.height;
        // The highest line from which the one before `end` is still in sight.
        let top_for = |end: usize| {
            (0..end).rev().take_while(|&top| fits(top, end)).last().unwrap_or(end.max(1) - 1)
        };

        let mut focus = frame.focus.min(form.choices().count().max(1) - 1);
        let mut first = frame.scroll.min(top_for(lines.len()));
        let focus_at = lines.iter().position(|line| line.choice == Some(focus));
        if let Some(at) = focus_at.filter(|_| !frame.is_adrift && is_active) {
            first = first.clamp(top_for(at + 1), at);
        }
        let end = (first..=lines.len()).take_while(|&end| fits(first, end)).last().unwrap_or(first);
        let in_view = lines[first..end].iter().filter_map(|line| line.choice);
        if let Some((top, bottom)) = in_view.clone().min().zip(in_view.max()).filter(|_| is_active)
        {
            focus = focus.clamp(top, bottom);
        }

        for line in &lines[first..end] {
            let rect = room.cut_top(line.height);
            match (line.choice, &line.row.kind) {
                (Some(choice), _) => {
                    let (has_focus, column) = (is_active && choice == focus, frame.column);
                    self.row(rect, line.row, Spot { panel, choice, has_focus, column });
                }
                (None, Kind::Code(code)) => code::draw(self, rect, code),
                (None, _) => self.note(rect, line),
            }
        }
        let total_lines = lines.len();
        self.scroll_bar({ bar }.cut_right(3), first..end, total_lines);
        // The bar is pressed as the whole list would be: its top half for a page up.
        let (leap, mut lower) = ((end - first).max(2) as isize - 1, bar.inset(-1, 0));
        if is_long {
            self.hit(lower.cut_top(bar.height / 2), panel, Hit::Scroll(-leap));
            self.hit(lower, panel, Hit::Scroll(leap));
        }
        self.panels.push(Shown { panel, rect: whole, form, focus, lines: first..end, total_lines });
    }

    fn note(&mut self, rect: Rect, Line { row, words: (words, is_first), .. }: &Line) {
        let mut room = Rect { height: LINE, ..rect.inset(MARGIN, 0) };
        let Kind::Note(mark, colour) = row.kind else {
            self.fill(Rect::new(room.x, rect.bottom() - 3, room.width, 1), RIM);
            self.text(room, Align::Left, words, GOLD);
            return;
        };
        let hanging = room.cut_left(indent(mark));
        self.text(hanging, Align::Left, if *is_first { mark } else { "" }, GOLD);
        self.text(room, Align::Left, words, colour);
    }
}

/// The room between a row's edge and its words.
pub const MARGIN: i32 = 3;

fn lines(form: &Form, across: i32, pitch: i32) -> Vec<Line<'_>> {
    let (mut lines, mut choices) = (Vec::new(), 0..);
    for row in &form.rows {
        let height = match row.kind {
            Kind::Note(mark, _) => {
                let parts = wrapped(&row.label, across - 2 * MARGIN - indent(mark));
                let last = parts.len().saturating_sub(1);
                lines.extend(parts.into_iter().enumerate().map(|(at, words)| {
                    let height = if at == last { pitch.clamp(LINE + 1, LINE + 5) } else { LINE };
                    Line { row, height, choice: None, words: (words, at == 0) }
                }));
                continue;
            }
            Kind::Heading => LINE + 4,
            Kind::Button => pitch.max(BUTTON + 1),
            Kind::Code(ref code) => code::height(code, pitch),
            Kind::Field(_) => pitch + 3,
            _ if row.detail.is_some() => pitch + LINE + 1,
            _ => pitch,
        };
        let choice = if row.takes_focus() { choices.next() } else { None };
        lines.push(Line { row, height, choice, words: (row.label.clone(), true) });
    }
    lines
}

fn total(lines: &[Line]) -> i32 {
    lines.iter().map(|line| line.height).sum()
}

fn indent(mark: &str) -> i32 {
    if mark.is_empty() { 0 } else { width(mark) + 3 }
}
