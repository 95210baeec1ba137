//! Head-and-shoulders pictures of the classes, drawn from their models.

use gloam_sim::{ClassKind, Content};

use super::Picture;
use super::icon::face;
use crate::{Outfit, Recipes};

const PORTRAIT_PX: i32 = 64;

impl Recipes {
    /// A class's portrait in the colour of `seat`, 64 pixels square on a clear background.
    pub fn portrait(&self, content: &Content, class: ClassKind, seat: usize) -> Picture {
        face(&self.hero(content, Outfit::bare(class), seat), PORTRAIT_PX)
    }
}
