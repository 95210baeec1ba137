//! The legend, which learns of each thing as it is drawn.

use std::collections::BTreeMap;

use super::{FAINT_INK, INK, LINE_PX, SQUARE_PX};
use crate::Picture;
use crate::font::lettering;

/// The parts of a legend, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Section {
    /// A band of ceiling heights, by its number.
    Ceiling(usize),
    Ground,
    Ends,
    Landmark,
    Fixture,
    Trap,
    Furniture,
    Drop,
    Monster,
}

#[derive(Default)]
pub(super) struct Legend(BTreeMap<(Section, String), Entry>);

struct Entry {
    sample: Picture,
    count: usize,
}

impl Legend {
    /// Counts one more of something, which looks like `sample`.
    pub fn note(&mut self, section: Section, name: &str, sample: impl FnOnce() -> Picture) {
        let entry = self.0.entry((section, name.to_lowercase()));
        entry.or_insert_with(|| Entry { sample: sample(), count: 0 }).count += 1;
    }

    pub fn lines(&self) -> Vec<(String, Option<usize>)> {
        let counted = |section, entry: &Entry| (section > Section::Ends).then_some(entry.count);
        self.0
            .iter()
            .map(|((section, name), entry)| (name.clone(), counted(*section, entry)))
            .collect()
    }

    /// As many columns as fit a width, each read downward.
    pub fn picture(&self, width: i32) -> Picture {
        let texts: Vec<_> = (self.lines().into_iter())
            .map(|(name, count)| {
                let count = count.map(|count| format!(" {count}")).unwrap_or_default();
                (lettering(&name, INK), lettering(&count, FAINT_INK))
            })
            .collect();
        let indent = SQUARE_PX + 5;
        let widest = texts.iter().map(|(name, count)| name.width() + count.width()).max();
        let least_column = indent + widest.unwrap_or(0) + 6;
        let columns = (width / least_column).max(1);
        let (rows, column) =
            ((texts.len() as i32 + columns - 1) / columns, (width / columns).max(least_column));
        let mut picture = Picture::clear(columns * column, rows * LINE_PX);
        for ((number, (name, count)), Entry { sample, .. }) in
            (0..).zip(&texts).zip(self.0.values())
        {
            let (x, y) = (number / rows * column, number % rows * LINE_PX);
            let inset = |size: i32| (SQUARE_PX - size) / 2;
            picture.paste(sample, x + inset(sample.width()), y + inset(sample.height()), 1);
            picture.paste(name, x + indent, y + 3, 1);
            picture.paste(count, x + indent + name.width(), y + 3, 1);
        }
        picture
    }
}
