//! The first seat's pane, as the window would show it.

use gloam_screens::{Eye, Hud, HudKeys, Page, Part, Scene};
use gloam_sim::*;

use crate::table::{ME, Table};

impl Table {
    pub fn hud(&self, log: &[&str]) -> Page {
        self.hud_with(log).page(&self.view())
    }

    pub fn scoreboard(&self) -> Page {
        Hud { shows_scores: true, ..self.hud_with(&[]) }.page(&self.view())
    }

    pub fn hud_with<'a>(&'a self, log: &'a [&'a str]) -> Hud<'a> {
        let keys = HudKeys { bindings: &self.bindings, device: self.keys };
        let scene = Scene {
            eye: self.eye(),
            previous: &self.state,
            blend: 1.0,
            marks: &[],
            is_wiped: false,
        };
        Hud {
            keys,
            memory: &self.memory,
            settings: &self.settings,
            scene,
            part: Part::Steers,
            is_roaming: false,
            console: None,
            log,
            message: None,
            notice: None,
            shows_scores: false,
            open_map: None,
            pointer: None,
            thumbs: None,
        }
    }

    /// In the first hero's head, or above it in a Siege.
    fn eye(&self) -> Eye {
        let (hero, is_overhead) = (self.state.hero(ME), self.setup.options.mode == Mode::Siege);
        let (yaw, pitch, back_m, slope) = match is_overhead {
            true => (Angle::degrees(90), -Angle::degrees(56).signed(), 32, 0.32),
            false => (hero.yaw, hero.pitch, 0, 0.65),
        };
        let (ahead, up) = (yaw.look(pitch), yaw.look(pitch + Angle::degrees(90).signed()));
        let [place, ahead, up] = [hero.eye() - ahead * cm(100 * back_m), ahead, up]
            .map(|it| [it.x, it.y, it.z].map(Fx::to_num));
        let aspect = self.canvas.width as f32 / self.canvas.height as f32;
        Eye { place, ahead, up, slopes: [slope * aspect, slope], is_overhead }
    }

    /// Lets a frame pass on the HUD, in which the first player pressed some actions.
    pub fn pass(&mut self, pressed: &[gloam_settings::Action], seconds: f32) {
        let mut memory = std::mem::take(&mut self.memory);
        memory.pass(&self.view(), pressed.iter().copied().collect(), seconds);
        self.memory = memory;
    }

    /// Lets time pass on the HUD, and none in the match.
    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds * 10.0) as u32).for_each(|_| self.pass(&[], 0.1));
    }
}
