//! The loops: a floor's air, and its nearest lamp, lava and exit.

use gloam_art::{Murmur, Sound, Theme};
use gloam_sim::{LevelKey, Mode, Surface, Vec3};

use crate::Scene;
use crate::bank::Bank;
use crate::hearing::{distance_m, hear};
use crate::mixer::{Bus, Ears, Name, Order};

/// How far each carries. The exit calls from furthest, since it can be steered by.
const LAMP_REACH_M: f32 = 7.0;
const LAVA_REACH_M: f32 = 14.0;
const EXIT_REACH_M: f32 = 22.0;

#[derive(Default)]
pub(crate) struct Surroundings {
    /// The floor that `lava` lies on. Its count of spans tells apart two matches with one seed.
    floor: Option<(Option<LevelKey>, usize)>,
    lava: Vec<Vec3>,
}

impl Surroundings {
    pub fn order(
        &mut self,
        scene: &Scene,
        key: Option<LevelKey>,
        theme: &Theme,
        bank: &mut Bank,
        orders: &mut Vec<Order>,
    ) {
        let (level, floor) = (scene.level, (key, scene.level.spans.len()));
        if self.floor.replace(floor) != Some(floor) {
            let molten = level.spans.iter().filter(|span| span.surface == Surface::Lava);
            self.lava = molten.map(|span| span.middle()).collect();
        }
        let has_exit = scene.play.is_some_and(|play| play.setup.options.mode == Mode::Descent);
        let lamp = if theme.flames { Murmur::Flame } else { Murmur::Lamp };
        let torches = level.torches.iter().map(|torch| torch.pos);
        let loops = [
            (Sound::Ambience(theme.air()), Ears { echo: 1.0, ..Ears::CLOSE }),
            (Sound::Murmur(lamp), nearest(scene, torches, LAMP_REACH_M)),
            (Sound::Murmur(Murmur::Lava), nearest(scene, self.lava.iter().copied(), LAVA_REACH_M)),
            (
                Sound::Murmur(Murmur::Exit),
                nearest(scene, has_exit.then_some(level.exit), EXIT_REACH_M),
            ),
        ];
        for (sound, ears) in loops.into_iter().filter(|(_, ears)| ears.loudness() > 0.0) {
            let (name, recording) = (Name::Loop(sound), bank.recording(sound, 0));
            orders.push(Order { name, recording, rate: 1.0, bus: Bus::Ambience, ears });
        }
    }
}

/// One loop stands for all of its kind, so a lake of lava is no louder than a pool.
fn nearest(scene: &Scene, places: impl IntoIterator<Item = Vec3>, reach_m: f32) -> Ears {
    let measured = places.into_iter().map(|place| (distance_m(scene.listeners, place), place));
    let nearest = measured.min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or(Ears::DEAF, |(_, place)| hear(scene, place, reach_m))
}
