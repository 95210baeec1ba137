//! Tells a watcher where in a replay they are, and what their buttons do.

use gloam_settings::{Action, Gear};

use super::Hud;
use crate::layout::{Cap, Painter, Plaque};
use crate::palette::GOLD;
use crate::words;

/// Where a replay has got to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Playback {
    /// Its first frame.
    pub first: u32,
    /// The frame on show.
    pub frame: u32,
    /// Its last.
    pub last: u32,
    /// How many times faster than life it runs, unless it is paused.
    pub speed: Option<f32>,
}

pub fn draw(painter: &mut Painter, hud: &Hud, playback: Option<Playback>) {
    let key = |action| hud.keys.of(action);
    let camera = if hud.is_roaming { "Follow" } else { "Fly" };
    let mut prompts = vec![(key(Action::Attack), "Next hero"), (key(Action::Use), camera)];
    let mut heading = String::new();
    if let Some(Playback { frame, last, speed, .. }) = playback {
        let pace = speed.map_or("paused".into(), |speed| format!("×{speed}"));
        let [now, end] = [frame, last].map(words::clock);
        heading = format!("{now} of {end} · frame {frame} · {pace}");
        prompts.push((key(Action::Jump), if speed.is_some() { "Pause" } else { "Play" }));
        prompts.extend([(key(Action::Drink), "Slower"), (key(Action::Roll), "Faster")]);
        match hud.keys.device.gear {
            _ if hud.is_roaming => {}
            Gear::Pad => prompts.push((Cap::pad("LS"), "Seek")),
            Gear::Desk => prompts.extend([(key(Action::Left), "Back"), (key(Action::Right), "On")]),
        }
    }
    let gauge = playback.map(|it| [it.frame, it.last].map(|frame| frame.saturating_sub(it.first)));
    let plaque = Plaque { gauge, prompts: &prompts, ..Plaque::new(&heading, "", GOLD) };
    plaque.draw(painter, 80, painter.canvas.height);
}
