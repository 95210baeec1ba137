//! What the tests share: the built-in content and recipes, and a way to load others.

#![allow(dead_code, reason = "each test program uses only some of it")]

use std::sync::LazyLock;

use gloam_art::{Finish, Model, RecipeError, Recipes};
use gloam_sim::Content;

pub static RECIPES: LazyLock<Recipes> = LazyLock::new(Recipes::built_in);
pub static CONTENT: LazyLock<Content> = LazyLock::new(|| gloam_content::embedded().unwrap());

/// Every corner of a model at rest, whatever its colour.
pub fn shape(model: &Model) -> Vec<[f32; 3]> {
    let meshes = [Finish::Lit, Finish::Glowing].map(|finish| model.mesh(&model.rest(), finish));
    meshes.into_iter().flatten().flat_map(|mesh| mesh.positions).collect()
}

/// The recipes of a content folder whose `art/mine.json` holds these bytes.
pub fn load(bytes: impl AsRef<[u8]>) -> Result<Recipes, RecipeError> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("art")).unwrap();
    std::fs::write(folder.path().join("art/mine.json"), bytes).unwrap();
    Recipes::load(folder.path())
}
