//! The town's square, which the rules know as a tall room and players see under the night sky.

use gloam_sim::{Cell, Fx, Level, Side, Span, cm};
use serde::Deserialize;

use crate::dice::Dice;
use crate::{Recipes, Theme};

/// The id of the town's theme, and its section in a recipe file.
pub(crate) const TOWN: &str = "town";
/// The town is drawn in its own theme only if its sheet gives it this one.
pub(crate) const TOWN_KIND: gloam_sim::Theme = gloam_sim::Theme::Fantasy;
/// A room at least this tall has no roof.
const OPEN_HEIGHT: Fx = cm(800);
/// Where its walls end, behind the house fronts. No sheet can write this height.
const EAVES: Fx = Fx::from_bits(cm(370).to_bits() + 1);

/// The props that stand round and over a place with no roof.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skyline {
    /// The sky, which stands on the middle of the square.
    pub sky: String,
    /// Upper storeys and roofs, each one cell wide. They mount on a [wall](crate::Mount::Wall).
    pub fronts: Vec<String>,
}

impl Recipes {
    /// How the town looks.
    pub fn town(&self) -> &Theme {
        self.town.as_ref().expect("the built-in recipes have a town")
    }

    /// The theme to build a level in. Its sound is always that of [`Recipes::theme`].
    pub fn scenery(&self, level: &Level, is_town: bool) -> &Theme {
        match is_town && level.theme == TOWN_KIND {
            true => self.town(),
            false => self.theme(level.theme, level.wear),
        }
    }
}

impl Theme {
    /// The level to build walls by. Under a skyline, those of tall rooms are cut down to the eaves.
    pub fn unroofed(&self, level: &Level) -> Level {
        let mut level = level.clone();
        for span in level.spans.iter_mut().filter(|_| self.skyline.is_some()) {
            if span.ceiling >= OPEN_HEIGHT && span.top() < EAVES / 2 {
                span.ceiling = EAVES;
            }
        }
        level
    }
}

impl Skyline {
    /// Whether a span of an [unroofed](Theme::unroofed) level has the sky over it.
    pub fn is_over(span: &Span) -> bool {
        span.ceiling == EAVES
    }

    /// Each side of a cell where the open air of an unroofed level ends, and the front that is there.
    pub fn fronts<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = (Cell, Side, &'a str)> {
        let open = level.spans.iter().filter(|span| Self::is_over(span));
        let sides = open.flat_map(|span| Side::ALL.map(|side| (span.cell, side)));
        let edges = sides
            .filter(|(cell, side)| !level.spans_at(cell.beside(*side)).iter().any(Self::is_over));
        edges.filter_map(|(cell, side)| {
            // Neighbours along a wall draw from different halves of the list, so that no two match.
            let half = (cell.x + cell.y) as usize % 2;
            let choice: Vec<_> = self.fronts.iter().skip(half).step_by(2).collect();
            let mut dice = Dice::named(&format!("{} {}", cell.x, cell.y));
            let front = if choice.is_empty() { self.fronts.first()? } else { *dice.pick(&choice) };
            Some((cell, side, front.as_str()))
        })
    }

    /// The open cell nearest to the middle of them all, where the sky stands.
    pub fn middle(level: &Level) -> Option<Cell> {
        let open = || level.spans.iter().filter(|span| Self::is_over(span)).map(|span| span.cell);
        let (x, y, count) = open().fold((0, 0, 0), |(x, y, n), at| (x + at.x, y + at.y, n + 1));
        open().min_by_key(|cell| (cell.x * count - x).abs() + (cell.y * count - y).abs())
    }

    pub(crate) fn props(&self) -> impl Iterator<Item = &str> {
        self.fronts.iter().chain([&self.sky]).map(String::as_str)
    }
}
