//! Draws the buttons, and a stick under each thumb that holds one.

use glam::Vec2;
use gloam_art::Rgb;
use gloam_settings::Action;
use gloam_sim::prompt;

use super::pads::{Pad, caption, pads};
use super::{Job, Thumbs};
use crate::hud::{Hud, actions};
use crate::layout::{Align, Painter};
use crate::palette::{EMBER, GOLD, INK, PLAIN, QUIET};
use crate::{Point, Rect, View};

/// Keeps what has no fixed place from lying under a button.
pub fn reserve(view: &View, painter: &mut Painter, hud: &Hud) {
    pads(view, hud).into_iter().for_each(|pad| painter.reserve(pad.rect));
}

pub fn draw(view: &View, painter: &mut Painter, hud: &Hud, thumbs: &Thumbs) {
    for pad in pads(view, hud) {
        draw_pad(view, painter, hud, pad, thumbs.pressed().contains(pad.action));
    }
    for finger in &thumbs.fingers {
        let is_stick = finger.aims() && hud.scene.eye.is_overhead;
        if finger.landing.job == Job::Walk || is_stick {
            draw_disc(painter, finger.anchor, finger.landing.reach, INK, 130);
            draw_disc(painter, finger.at, finger.landing.reach * 0.4, PLAIN, 110);
        }
    }
}

fn draw_pad(view: &View, painter: &mut Painter, hud: &Hud, pad: Pad, is_down: bool) {
    let Pad { action, rect } = pad;
    if let Some(slot) = Action::SKILLS.iter().position(|skill| *skill == action) {
        return actions::draw_skill(
            view,
            painter,
            rect.inset(is_down.into(), is_down.into()),
            slot,
        );
    }
    let is_offered = || prompt(view.setup, view.state, view.level, view.seat);
    let is_lit =
        is_down || (action == Action::Use && is_offered().is_some_and(|it| it.is_possible));
    painter.tint(rect, if is_down { EMBER } else { INK }, if is_down { 230 } else { 170 });
    painter.fading(0.6, |painter| painter.outline(rect, if is_lit { GOLD } else { QUIET }));
    let words = caption(view, hud, action);
    painter.text(rect.moved(1, 0), Align::Centre, words, if is_lit { GOLD } else { PLAIN });
}

/// Rows that would leave the canvas are cut to it.
fn draw_disc(painter: &mut Painter, middle: Vec2, radius: f32, colour: Rgb, alpha: u8) {
    let (canvas, Point { x, y }) =
        (painter.canvas, Point { x: middle.x as i32, y: middle.y as i32 });
    for down in -radius as i32..=radius as i32 {
        let half = (radius * radius - (down * down) as f32).sqrt() as i32;
        let [left, right] = [x - half, x + half].map(|end| end.clamp(0, canvas.width));
        if (0..canvas.height).contains(&(y + down)) {
            painter.tint(Rect::new(left, y + down, right - left, 1), colour, alpha);
        }
    }
}
