//! Showing text safely.

use std::fmt::Display;
use std::io::{self, Write};

/// The first `limit` characters of `text` that cannot steer a terminal or reorder a line.
pub fn printable(text: &str, limit: usize) -> String {
    let reorders = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().filter(|&c| !c.is_control() && !reorders(c)).take(limit).collect()
}

/// Prints a line on stdout. A reader such as `head` may stop early, and that is no error.
pub fn print_line(line: impl Display) {
    _ = writeln!(io::stdout(), "{line}");
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_and_line_breaks_are_dropped_and_markup_stays_text() {
        assert_eq!(printable("\u{1b}[2J<b>é\n\u{202e}x", 8), "[2J<b>éx");
        assert_eq!(printable("abcdef", 3), "abc");
    }
}
