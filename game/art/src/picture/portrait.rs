//! Head-and-shoulders pictures of the classes, drawn from their models.

use glam::Vec3;
use gloam_sim::ClassRow;

use super::Picture;
use super::render::Camera;
use super::sprite::INK;
use crate::Recipes;

const PORTRAIT_PX: i32 = 64;

/// Every hero is equally tall, hat included, so one framing suits them all.
const CENTRE_M: f32 = 1.44;
const SPAN_M: f32 = 0.8;

/// The file under `assets/` that holds a class's portrait.
pub fn portrait_path(class_id: &str) -> String {
    format!("portraits/{class_id}.png")
}

impl Recipes {
    /// A class's portrait, 64 pixels square on a clear background.
    pub fn portrait(&self, class: &ClassRow) -> Picture {
        self.portrait_in_seat(class, 0)
    }

    /// The same, wearing the colour of `seat`.
    pub fn portrait_in_seat(&self, class: &ClassRow, seat: usize) -> Picture {
        let model = self.hero(class, seat);
        let camera = Camera::facing(Vec3::Y * CENTRE_M, SPAN_M, 20.0);
        camera.shoot(&model, &model.rest(), PORTRAIT_PX, PORTRAIT_PX).outlined(INK)
    }
}
