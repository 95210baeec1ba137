//! Parses TOML around its broken lines, which come back untouched when it is printed.

use toml_edit::{DocumentMut, TomlError};

use crate::{Problem, problem::excerpt};

/// Begins the comment that stands in for a broken line. No text holds a noncharacter.
const MASK: &str = "#\u{fdd0}";
/// A file with more is not a settings file with slips in it.
const MOST_BROKEN_LINES: usize = 20;
/// How far above the place where it is noticed an open quote or bracket is looked for.
const MOST_OPEN_LINES: usize = 30;

pub(super) struct Lenient<'a> {
    pub document: DocumentMut,
    /// One for each line that was skipped.
    pub problems: Vec<Problem>,
    written: Vec<&'a str>,
    line_end: &'static str,
}

impl<'a> Lenient<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Problem> {
        let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let written: Vec<_> = text.trim_start_matches('\u{feff}').lines().collect();
        let mut lines: Vec<_> = written.iter().map(|line| format!("{line}\n")).collect();
        let mut problems = Vec::new();
        loop {
            let error = match lines.concat().parse() {
                Ok(document) => return Ok(Self { document, problems, written, line_end }),
                Err(error) => error,
            };
            let (broken, reason) = (culprit(&lines, &error), error.message().replace('\n', ", "));
            let line = broken + 1;
            if lines[broken].starts_with(MASK) || problems.len() == MOST_BROKEN_LINES {
                return Err(Problem::Unreadable(format!(
                    "it is not TOML at line {line}: {reason}"
                )));
            }
            problems.push(Problem::Syntax { line, text: excerpt(written[broken]), reason });
            for (index, text) in (broken..).zip(&mut lines[broken..][..reach(&written[broken..])]) {
                *text = format!("{MASK}{index}\n");
            }
        }
    }

    pub fn print(&self) -> String {
        let hidden = |line: &str| self.written.get(line.strip_prefix(MASK)?.parse::<usize>().ok()?);
        let text = self.document.to_string();
        text.lines().flat_map(|line| [hidden(line).map_or(line, |it| it), self.line_end]).collect()
    }
}

/// The line at which an error's value began: all above that one is whole.
fn culprit(lines: &[String], error: &TomlError) -> usize {
    let before =
        lines.iter().flat_map(|line| line.bytes()).take(error.span().map_or(0, |it| it.start));
    let noticed = before.filter(|&byte| byte == b'\n').count().min(lines.len() - 1);
    let follows_whole = |&index: &usize| lines[..index].concat().parse::<DocumentMut>().is_ok();
    (0..=noticed).rev().take(MOST_OPEN_LINES).find(follows_whole).unwrap_or(noticed)
}

/// How many lines go with the first. A heading takes its section, or that would join the one above.
fn reach(lines: &[&str]) -> usize {
    let is_heading = |line: &str| line.trim_start().starts_with('[');
    1 + lines[1..].iter().take_while(|line| is_heading(lines[0]) && !is_heading(line)).count()
}
