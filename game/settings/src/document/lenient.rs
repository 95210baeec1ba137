//! Parses TOML around its broken lines, which come back untouched when it is printed.

use toml_edit::DocumentMut;

use crate::{Problem, problem::excerpt};

/// Turns a broken line into a comment while the document is open. No text holds a noncharacter.
const MASK: &str = "#\u{fdd0}";
/// A file with more is not a settings file with slips in it.
const MOST_BROKEN_LINES: usize = 20;

pub(super) struct Lenient {
    pub document: DocumentMut,
    /// One for each line that was skipped.
    pub problems: Vec<Problem>,
    line_end: &'static str,
}

impl Lenient {
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let mut lines: Vec<String> =
            text.trim_start_matches('\u{feff}').lines().map(|line| format!("{line}\n")).collect();
        let mut problems = Vec::new();
        loop {
            let masked = lines.concat();
            let error = match masked.parse() {
                Ok(document) => return Ok(Self { document, problems, line_end }),
                Err::<DocumentMut, toml_edit::TomlError>(error) => error,
            };
            let before = &masked.as_bytes()[..error.span().map_or(0, |span| span.start)];
            let index = before.iter().filter(|&&byte| byte == b'\n').count().min(lines.len() - 1);
            let reason = error.message().replace('\n', ", ");
            if lines[index].starts_with(MASK) || problems.len() == MOST_BROKEN_LINES {
                let line = index + 1;
                return Err(Problem::Unreadable(format!(
                    "it is not TOML at line {line}: {reason}"
                )));
            }
            problems.push(Problem::Syntax {
                line: index + 1,
                text: excerpt(&lines[index]),
                reason,
            });
            mask(&mut lines[index..]);
        }
    }

    pub fn print(&self) -> String {
        self.document.to_string().replace(MASK, "").replace('\n', self.line_end)
    }
}

/// Hides the first line. A heading takes its section along, or that would join the one above.
fn mask(lines: &mut [String]) {
    let is_heading = |line: &String| line.trim_start().starts_with('[');
    let section = lines[1..].iter().take_while(|line| is_heading(&lines[0]) && !is_heading(line));
    let count = 1 + section.count();
    lines[..count].iter_mut().for_each(|line| line.insert_str(0, MASK));
}
