//! The structure of a row, for telling rows that really differ from those that are only retuned.

use std::fmt::Debug;

use crate::{Content, Effects};

impl Content {
    /// A description of any part of a row, with its lists of effects spelled out and its amounts
    /// left out. Two parts that differ only in their numbers have the same outline.
    pub fn outline(&self, part: &impl Debug) -> String {
        let (text, mut outline) = (format!("{part:?}"), String::new());
        let is_numeral = |letter: char| letter.is_ascii_digit() || letter == '.';
        let mut rest = text.as_str();
        while let Some(start) = rest.find(is_numeral) {
            let (before, onward) = rest.split_at(start);
            let (number, after) =
                onward.split_at(onward.find(|it| !is_numeral(it)).unwrap_or(onward.len()));
            outline += before;
            if before.ends_with("Effects(") {
                outline += &self.outline(&self.effects(Effects(number.parse().unwrap_or(0))));
            } else if before.ends_with("Kind(") || before.ends_with("Ailments(") {
                outline += number;
            }
            rest = after;
        }
        outline + rest
    }
}
