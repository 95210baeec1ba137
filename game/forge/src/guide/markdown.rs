//! Writes Markdown in which a row's words can only ever be words.

/// A page. Every piece of text that it is given is escaped.
pub struct Markdown(String);

/// What a table's cell holds: lines, one under another.
pub struct Cell(Vec<String>);

impl Markdown {
    pub fn titled(title: &str) -> Self {
        let mut page =
            Self("<!-- `gloam-forge guide` writes this page from content/. -->\n".into());
        page.heading(1, title);
        page
    }

    pub fn into_text(self) -> String {
        self.0
    }

    pub fn heading(&mut self, depth: usize, words: &str) {
        self.block(&format!("{} {}", "#".repeat(depth), escaped(words)));
    }

    pub fn paragraph(&mut self, words: &str) {
        self.block(&opening(words));
    }

    /// One item of a list, with a lead in bold.
    pub fn item(&mut self, lead: &str, words: &str) {
        self.list_line(&format!("**{}:** {}", escaped(lead), escaped(words)));
    }

    /// One item of a list, which links to another page of the guide.
    pub fn link(&mut self, title: &str, file: &'static str, about: &str) {
        self.list_line(&format!("[{}]({file}): {}", escaped(title), escaped(about)));
    }

    /// A table, unless it has no rows.
    pub fn table<const N: usize>(
        &mut self,
        headings: [&str; N],
        rows: impl IntoIterator<Item = [Cell; N]>,
    ) {
        let line = |cells: [String; N]| format!("| {} |", cells.join(" | "));
        let cell =
            |Cell(lines)| lines.iter().map(|line| escaped(line)).collect::<Vec<_>>().join("<br>");
        let rows: Vec<_> = rows.into_iter().map(|row| line(row.map(cell))).collect();
        if !rows.is_empty() {
            self.block(&format!(
                "{}\n|{}\n{}",
                line(headings.map(escaped)),
                "---|".repeat(N),
                rows.join("\n")
            ));
        }
    }

    fn list_line(&mut self, line: &str) {
        let is_in_a_list = self.0.lines().next_back().is_some_and(|last| last.starts_with("- "));
        self.0 += &format!("{}- {line}\n", if is_in_a_list { "" } else { "\n" });
    }

    fn block(&mut self, block: &str) {
        self.0 += &format!("\n{block}\n");
    }
}

/// Words on one line, with nothing in them that Markdown or HTML would act on.
fn escaped(words: &str) -> String {
    let mut text = String::new();
    for letter in words.split_whitespace().collect::<Vec<_>>().join(" ").chars() {
        // A bare address becomes a link by its "://", its "www." or its "@".
        let ends_an_address =
            letter == '/' && text.ends_with(':') || letter == '.' && text.ends_with("www");
        if ends_an_address || "\\`*_[]<>|&#~$@".contains(letter) {
            text.push('\\');
        }
        text.push(letter);
    }
    text
}

/// The same for the start of a line, where "-", "+", "=" and "1." begin a list or a heading.
fn opening(words: &str) -> String {
    let mut text = escaped(words);
    let after_digits = text.len() - text.trim_start_matches(|it: char| it.is_ascii_digit()).len();
    if text[after_digits..].starts_with(['-', '+', '=', '.', ')']) {
        text.insert(after_digits, '\\');
    }
    text
}

impl From<Vec<String>> for Cell {
    fn from(lines: Vec<String>) -> Self {
        Self(lines)
    }
}

impl From<String> for Cell {
    fn from(line: String) -> Self {
        Self(vec![line])
    }
}

/// One row of a table, from anything that makes a [`Cell`].
macro_rules! row {
    ($($cell:expr),+ $(,)?) => { [$($crate::guide::markdown::Cell::from($cell)),+] };
}
pub(super) use row;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_cannot_begin_a_list_a_tag_a_link_or_a_cell() {
        for (words, written) in [
            ("Rat's nest, 2.5m (+5%)", "Rat's nest, 2.5m (+5%)"),
            ("<b>a|b</b> &amp;", r"\<b\>a\|b\</b\> \&amp;"),
            ("[a](b) *c* _d_ `e`", r"\[a\](b) \*c\* \_d\_ \`e\`"),
            ("one\r\n\n# two", r"one \# two"),
            ("    - code", r"\- code"),
            ("12. twelve", r"12\. twelve"),
            ("http://a www.b", r"http:\//a www\.b"),
        ] {
            assert_eq!(opening(words), written);
        }
    }
}
