//! Respells other people's words in the letters that the font has, which are ASCII's.

use deunicode::{deunicode, deunicode_char};

/// The nearest spelling that can be drawn. Ornaments and emoji are left out, unless there is
/// nothing else, and then they are named.
pub fn legible(words: &str) -> String {
    let respell = |letter: char| {
        let spelling = deunicode_char(letter).unwrap_or_default();
        let is_picture = !letter.is_alphanumeric() && !letter.is_ascii() && spelling.len() > 1;
        if is_picture && spelling != "..." { " " } else { spelling }
    };
    let tidy = |words: String| words.split_whitespace().collect::<Vec<_>>().join(" ");
    let plain = tidy(words.chars().map(respell).collect());
    if plain.is_empty() { tidy(deunicode(words)) } else { plain }
}

/// A person's name, legible and no longer than `most` letters.
pub fn short_name(name: &str, most: usize) -> String {
    match legible(name) {
        name if name.is_empty() => "Nameless".into(),
        name if name.len() > most => format!("{}..", name[..most - 2].trim_end()),
        name => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_becomes_a_short_one_that_the_font_can_draw() {
        for (name, drawn) in [
            ("Ann", "Ann"),
            ("Zoë Brontë", "Zoe Bronte"),
            ("Zoe\u{308}y", "Zoey"),
            ("Наташа", "Natasha"),
            ("山田", "Shan Tian"),
            ("🔥 Ann 🔥", "Ann"),
            ("🦊", "fox face"),
            ("Ａｎｎ", "Ann"),
            ("\u{200b}", "Nameless"),
            ("Maximilian the Third", "Maximilian.."),
        ] {
            assert_eq!(short_name(name, 12), drawn);
        }
    }
}
