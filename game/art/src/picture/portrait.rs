//! Head-and-shoulders pictures of the classes, drawn from their models.

use gloam_sim::ClassRow;

use super::Picture;
use super::render::Camera;
use super::sprite::INK;
use crate::Recipes;

const PORTRAIT_PX: i32 = 64;

/// The file under `assets/` that holds a class's portrait.
pub fn portrait_path(class_id: &str) -> String {
    format!("portraits/{class_id}.png")
}

impl Recipes {
    /// A class's portrait, 64 pixels square on a clear background.
    pub fn portrait(&self, class: &ClassRow) -> Picture {
        let model = self.hero(class, 0);
        let pose = model.rest();
        let has_head = model.parts.iter().any(|part| part.name == "head");
        let (low, high) =
            model.bounds_of(&pose, |index| !has_head || model.parts[index].name == "head");
        let span_m = (high.y - low.y) * 1.5;
        let target = ((low + high) / 2.0).with_y(high.y - span_m * 0.46);
        let camera = Camera::facing(target, span_m, 20.0);
        camera.shoot(&model, &pose, PORTRAIT_PX, PORTRAIT_PX).outlined(INK)
    }
}
