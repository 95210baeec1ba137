//! The loops: a floor's air, and its nearest lamp, lava and exit.

use gloam_art::{Murmur, Sound, Theme};
use gloam_sim::{Mode, Span, Surface, Vec3};

use crate::Scene;
use crate::bank::Bank;
use crate::hearing::{distance_m, hear};
use crate::mixer::{Bus, Ears, Name, Order};

/// How far each carries. The exit calls from furthest, since it can be steered by.
const LAMP_REACH_M: f32 = 7.0;
const LAVA_REACH_M: f32 = 14.0;
const EXIT_REACH_M: f32 = 22.0;

/// The loops that can be heard.
pub(crate) fn orders(scene: &Scene, theme: &Theme, bank: &mut Bank) -> impl Iterator<Item = Order> {
    let level = scene.level;
    let lamp = if theme.flames { Murmur::Flame } else { Murmur::Lamp };
    let lamps = level.torches.iter().map(|torch| torch.pos);
    let lava = level.spans.iter().filter(|span| span.surface == Surface::Lava).map(Span::middle);
    let exit =
        scene.play.filter(|play| play.setup.options.mode == Mode::Descent).map(|_| level.exit);
    let loops = [
        (Sound::Ambience(theme.air()), Ears { echo: 1.0, ..Ears::CLOSE }),
        (Sound::Murmur(lamp), nearest(scene, lamps, LAMP_REACH_M)),
        (Sound::Murmur(Murmur::Lava), nearest(scene, lava, LAVA_REACH_M)),
        (Sound::Murmur(Murmur::Exit), nearest(scene, exit, EXIT_REACH_M)),
    ];
    loops.into_iter().filter(|(_, ears)| ears.loudness() > 0.0).map(|(sound, ears)| {
        let (name, recording) = (Name::Loop(sound), bank.recording(sound, 0));
        Order { name, recording, rate: 1.0, bus: Bus::Ambience, ears }
    })
}

/// One loop stands for all of its kind, so a lake of lava is no louder than a pool.
fn nearest(scene: &Scene, places: impl IntoIterator<Item = Vec3>, reach_m: f32) -> Ears {
    let measured = places.into_iter().map(|place| (distance_m(scene.listeners, place), place));
    let nearest = measured.min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or(Ears::DEAF, |(_, place)| hear(scene, place, reach_m))
}
