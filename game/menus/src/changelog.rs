//! The changelog, as the What's New screen shows it.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Parser, Tag, TagEnd};
use twox_hash::XxHash3_64;

/// The one that this build was made with.
pub static CHANGELOG: LazyLock<Changelog> =
    LazyLock::new(|| Changelog::read(include_str!("../../../CHANGELOG.md")));

/// Markdown, less its markup.
pub struct Changelog {
    pub blocks: Vec<(Block, String)>,
    /// It changes when the words do, and is stored once they have been seen.
    pub mark: String,
}

/// What a run of words is.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Block {
    /// With its level, from 2. The document's own title is left out.
    Heading(u8),
    Item,
    Paragraph,
}

impl Changelog {
    fn read(markdown: &str) -> Self {
        let mut blocks: Vec<(Block, String)> = Vec::new();
        for event in Parser::new(markdown.trim_start_matches('\u{feff}')) {
            let is_fresh_item =
                blocks.last().is_some_and(|it| it.0 == Block::Item && it.1.is_empty());
            let (block, words) = match &event {
                Event::Start(Tag::Heading { level, .. }) => {
                    (Some(Block::Heading(*level as u8)), "")
                }
                Event::Start(Tag::Item) => (Some(Block::Item), ""),
                Event::Start(Tag::Paragraph) if is_fresh_item => continue,
                Event::Start(Tag::Paragraph | Tag::CodeBlock(_)) | Event::End(TagEnd::List(_)) => {
                    (Some(Block::Paragraph), "")
                }
                Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) => {
                    (None, &**words)
                }
                Event::SoftBreak | Event::HardBreak => (None, " "),
                _ => continue,
            };
            blocks.extend(block.map(|block| (block, String::new())));
            blocks.last_mut().into_iter().for_each(|(_, text)| text.push_str(words));
        }
        blocks.retain(|(block, words)| *block != Block::Heading(1) && !words.is_empty());
        let all: String = blocks.iter().map(|(_, words)| words.as_str()).collect();
        Self { mark: format!("{:016x}", XxHash3_64::oneshot(all.as_bytes())), blocks }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const CLEAN: &str = "# Changelog\n\n## 1.0\n\nBig.\n\n### Menus\n\n- A *new*\n  [lobby](x.md), `--seed <N>`.\n- Two\n";

    #[test]
    fn markup_is_dropped_and_wrapped_lines_are_joined() {
        let expected = [
            (Block::Heading(2), "1.0"),
            (Block::Paragraph, "Big."),
            (Block::Heading(3), "Menus"),
            (Block::Item, "A new lobby, --seed <N>."),
            (Block::Item, "Two"),
        ];
        assert_eq!(Changelog::read(CLEAN).blocks, expected.map(|(it, words)| (it, words.into())));
    }

    #[test]
    fn the_mark_follows_the_words_and_not_the_line_endings() {
        let clean = Changelog::read(CLEAN);
        let untidy = format!("\u{feff}{}", CLEAN.replace("- Two", "\n- Two").replace('\n', "\r\n"));
        let untidy = Changelog::read(&untidy);
        assert_eq!((&untidy.blocks, &untidy.mark), (&clean.blocks, &clean.mark));
        assert_ne!(Changelog::read(&CLEAN.replace("Two", "Three")).mark, clean.mark);
    }
}
