//! The built-in content and recipes, read once for each test program.

use std::sync::LazyLock;

use gloam_art::{Finish, Model, Recipes};
use gloam_sim::Content;

pub static RECIPES: LazyLock<Recipes> = LazyLock::new(Recipes::built_in);
pub static CONTENT: LazyLock<Content> = LazyLock::new(|| gloam_content::embedded().unwrap());

/// Every corner of a model at rest, whatever its colour.
pub fn shape(model: &Model) -> Vec<[f32; 3]> {
    let meshes = [Finish::Lit, Finish::Glowing].map(|finish| model.mesh(&model.rest(), finish));
    meshes.into_iter().flatten().flat_map(|mesh| mesh.positions).collect()
}
