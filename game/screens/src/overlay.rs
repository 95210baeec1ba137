//! Panels that belong to the whole screen and not to one player.

use std::collections::VecDeque;

use gloam_art::Rgb;

use crate::layout::{Align, Card, LINE, Painter, height, width, wrapped};
use crate::palette::{ALARM, GOLD, GOOD, INK, PLAIN};
use crate::{Canvas, Look, Page, Rect};

const STAY_SECS: f32 = 5.0;
const SLIDE_SECS: f32 = 0.25;
const MEDAL: i32 = 32;
/// The frame rate is counted over this long, so that it can be read.
const COUNT_SECS: f32 = 0.5;
const TRACE: [i32; 2] = [180, 12];

/// What lies over every pane, and what it remembers between frames.
#[derive(Clone, Debug, Default)]
pub struct Overlay {
    /// They are shown one at a time, from the first.
    toasts: VecDeque<Toast>,
    toast_secs: f32,
    counting: Count,
    counted: Count,
}

/// Something to tell everyone at this screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Toast {
    /// The id of an achievement, whose picture it shows.
    pub medal: Option<String>,
    /// It may be empty.
    pub heading: String,
    /// What there is to say.
    pub words: String,
}

/// One line of the net graph.
#[derive(Clone, Debug)]
pub struct Trace {
    /// What it measures, with the unit.
    pub name: &'static str,
    /// Its colour.
    pub colour: Rgb,
    /// A bar is full at this value, or at the greatest in view if that is more.
    pub least_scale: f32,
    /// One for each tick, oldest first.
    pub values: Vec<f32>,
}

/// What the window wants shown, besides toasts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Readouts<'a> {
    /// Whether to count frames.
    pub frame_rate: bool,
    /// Whether toasts fade in place, and do not slide.
    pub reduced_motion: bool,
    /// Lines about the machines, and the traces under them.
    pub net_graph: Option<(&'a str, &'a [Trace])>,
    /// What a sync test found.
    pub fault: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Count {
    frames: u32,
    secs: f32,
    longest_secs: f32,
}

impl Overlay {
    /// Adds a toast to those that wait, unless it is among them.
    pub fn toast(&mut self, toast: Toast) {
        if !self.toasts.contains(&toast) {
            self.toasts.push_back(toast);
        }
    }

    /// Lets one frame pass.
    pub fn pass(&mut self, seconds: f32) {
        self.toast_secs = if self.toasts.is_empty() { 0.0 } else { self.toast_secs + seconds };
        if self.toast_secs > STAY_SECS {
            self.toasts.pop_front();
            self.toast_secs = 0.0;
        }
        let Count { frames, secs, longest_secs } = &mut self.counting;
        (*frames, *secs, *longest_secs) = (*frames + 1, *secs + seconds, longest_secs.max(seconds));
        if *secs >= COUNT_SECS {
            self.counted = std::mem::take(&mut self.counting);
        }
    }

    /// What to draw.
    pub fn page(&self, canvas: Canvas, readouts: Readouts) -> Page {
        let mut painter = Painter::new(canvas);
        if let Some(fault) = readouts.fault {
            draw_fault(&mut painter, fault);
        } else if let Some((machines, traces)) = readouts.net_graph {
            draw_net_graph(&mut painter, machines, traces);
        }
        if readouts.frame_rate && self.counted.frames > 0 {
            draw_frame_rate(&mut painter, self.counted);
        }
        if let Some(toast) = self.toasts.front() {
            let shown = (self.toast_secs.min(STAY_SECS - self.toast_secs) / SLIDE_SECS).min(1.0);
            let lift = if readouts.reduced_motion { 0.0 } else { (1.0 - shown).powi(2) };
            painter.fading(shown, |painter| draw_toast(painter, toast, lift));
        }
        painter.page
    }
}

/// `lift` is how much of the way it has yet to slide down.
fn draw_toast(painter: &mut Painter, toast: &Toast, lift: f32) {
    let mut card = Card::default();
    card.text(&toast.heading, GOLD);
    card.text(&toast.words, PLAIN);
    let (whole, medal) = (painter.canvas.rect(), toast.medal.as_ref().map_or(0, |_| MEDAL + 5));
    let inside = painter.inside(whole);
    let across = width(&toast.heading).max(width(&toast.words)).min(240);
    let strips = card.strips(across, LINE);
    let down = height(&strips).max(medal.min(MEDAL)).min(inside.height / 2);
    let rect = whole.middle(across + medal + 2 * inside.x, down + 2 * inside.y);
    let mut room = painter.panel(Rect { y: (12.0 * (1.0 - lift)) as i32, ..rect });
    if let Some(id) = toast.medal.clone() {
        let place = Rect { width: MEDAL, ..room.cut_left(medal).middle(medal, MEDAL) };
        painter.put(place, Look::Achievement { id, is_unlocked: true });
    }
    painter.strips(room.middle(across, height(&strips)), &strips);
}

fn draw_frame_rate(painter: &mut Painter, Count { frames, secs, longest_secs }: Count) {
    let rate = frames as f32 / secs;
    let words = format!("{rate:.0} fps · worst {:.1} ms", longest_secs * 1000.0);
    let colour = if rate < 30.0 { ALARM } else { GOOD };
    let rect = painter.canvas.rect().cut_bottom(LINE).middle(width(&words) + 5, LINE);
    painter.fill(rect, INK);
    painter.text(rect, Align::Centre, &words, colour);
}

/// As much as fits in half of the screen. The whole account is printed on leaving.
fn draw_fault(painter: &mut Painter, fault: &str) {
    let mut card = Card::default();
    card.text("The sync test has stopped the match", ALARM);
    fault.lines().take(40).for_each(|line| card.text(line, PLAIN));
    let whole = painter.canvas.rect().inset(4, 4);
    let room = painter.panel(Rect { height: whole.height / 2, ..whole });
    painter.strips(room, &card.strips(room.width, LINE));
}

fn draw_net_graph(painter: &mut Painter, machines: &str, traces: &[Trace]) {
    let (mut corner, pitch) = (painter.canvas.rect().inset(4, 4), LINE + TRACE[1] + 1);
    let mut lines = wrapped(machines, TRACE[0]);
    let graphs = traces.len() as i32 * pitch + 6;
    lines.truncate(((corner.height - graphs) / LINE).max(0) as usize);
    let plate = corner.cut_right(TRACE[0] + 8).cut_top(lines.len() as i32 * LINE + graphs);
    painter.tint(plate, INK, 248);
    let mut room = plate.inset(4, 3);
    lines.iter().for_each(|line| _ = painter.text(room.cut_top(LINE), Align::Left, line, PLAIN));
    for Trace { name, colour, least_scale, values } in traces {
        let recent = &values[values.len().saturating_sub(TRACE[0] as usize)..];
        let peak = recent.iter().copied().fold(0.0, f32::max);
        let mean = recent.iter().sum::<f32>() / recent.len().max(1) as f32;
        let legend = format!("{name}: mean {mean:.1}, peak {peak:.0}");
        painter.text(room.cut_top(LINE + 1), Align::Left, &legend, *colour);
        let mut strip = room.cut_top(TRACE[1]);
        painter.tint(strip, *colour, 8);
        for value in recent.iter().rev() {
            let tall = (value / peak.max(*least_scale) * TRACE[1] as f32).ceil() as i32;
            painter.fill(strip.cut_right(1).cut_bottom(tall), *colour);
        }
    }
}
