//! Measures, wraps and shortens words in the game's font.

use std::borrow::Cow;
use std::sync::LazyLock;

use deunicode::deunicode_char;
use gloam_art::{FONT_EM_PX, has_glyph, text_width_px};

/// The height of a line of text.
pub const LINE: i32 = FONT_EM_PX as i32;

/// The advance of each letter of ASCII, or nought if the font lacks it. Every page measures
/// hundreds in every frame, and the font finds each by a search.
static ADVANCES: LazyLock<[i32; 128]> =
    LazyLock::new(|| std::array::from_fn(|code| measured(char::from(code as u8))));

/// How far a letter moves the pen, or nought if the font lacks it.
pub(crate) fn advance(letter: char) -> i32 {
    ADVANCES.get(letter as usize).copied().unwrap_or_else(|| measured(letter))
}

fn measured(letter: char) -> i32 {
    if has_glyph(letter) { text_width_px(letter.encode_utf8(&mut [0; 4])) } else { 0 }
}

/// Words in letters that the font has. Content may be written in any script.
pub fn drawable(words: &str) -> Cow<'_, str> {
    if words.chars().all(|letter| advance(letter) > 0) {
        return words.into();
    }
    let mut spelling = String::new();
    for letter in words.chars() {
        match deunicode_char(letter) {
            _ if has_glyph(letter) => spelling.push(letter),
            _ if letter.is_whitespace() => spelling.push(' '),
            nearest => spelling.extend(nearest.unwrap_or("?").chars().filter(|it| has_glyph(*it))),
        }
    }
    spelling.into()
}

/// How many units words take on one line.
pub fn width(words: &str) -> i32 {
    let as_written = words.chars().map(|letter| Some(advance(letter)).filter(|it| *it > 0));
    as_written.sum::<Option<i32>>().unwrap_or_else(|| drawable(words).chars().map(advance).sum())
}

/// The words, cut short with an ellipsis if they are wider than `room`.
pub fn shortened(words: &str, room: i32) -> String {
    let words = drawable(words);
    if fitting_bytes(&words, room) == words.len() {
        return words.into_owned();
    }
    let kept = words[..fitting_bytes(&words, room - width("…"))].trim_end();
    if kept.is_empty() { String::new() } else { format!("{kept}…") }
}

/// Breaks text into lines no wider than `room`: at its own line ends, between words, and inside a
/// word only if that is wider than a line.
pub fn wrapped(text: &str, room: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let paragraph = drawable(paragraph);
        let mut rest = paragraph.trim();
        loop {
            let (line, after) = rest.split_at(line_bytes(rest, room));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// The length of the first line of some words. It is never empty unless they are.
fn line_bytes(words: &str, room: i32) -> usize {
    let fitting = fitting_bytes(words, room);
    if fitting == words.len() || words[fitting..].starts_with(' ') {
        return fitting;
    }
    words[..fitting].rfind(' ').unwrap_or(fitting.max(words.ceil_char_boundary(1)))
}

fn fitting_bytes(words: &str, mut room: i32) -> usize {
    let overflows = |(_, letter): &(usize, char)| {
        room -= advance(*letter);
        room < 0
    };
    words.char_indices().find(overflows).map_or(words.len(), |(at, _)| at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_every_letter_and_overflows_no_line() {
        let text = "The Gloam seeps up.\r\n\nAntidisestablishmentarianism   waits · below";
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        for room in 8..200 {
            let lines = wrapped(text, room);
            assert!(lines.iter().all(|line| width(line) <= room), "{room}: {lines:?}");
            assert_eq!(letters(&lines.concat()), letters(text));
        }
        assert_eq!(wrapped("one two three", width("one two")), ["one two", "three"]);
        assert_eq!(wrapped("ab", 0), ["a", "b"]);
    }

    #[test]
    fn words_that_do_not_fit_end_in_an_ellipsis() {
        assert_eq!(shortened("Lantern", width("Lantern")), "Lantern");
        assert_eq!(shortened("Lantern's End", width("Lant…")), "Lant…");
        assert_eq!(shortened("Lantern", 3), "");
    }

    #[test]
    fn letters_that_the_font_lacks_are_respelled() {
        assert_eq!(drawable("Épée\tde Наташа · 2"), "Epee de Natasha · 2");
    }
}
