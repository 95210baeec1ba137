//! Cards: a heading and lines of any length, which are wrapped to whatever room there is.

use gloam_art::{Icon, Rgb};

use super::lettering::{LINE, width, wrapped};
use super::painter::{Align, Painter};
use crate::Rect;
use crate::palette::{GOLD, QUIET, RIM};

/// All there is to say about one thing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Card {
    lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Line {
    Head {
        icon: Option<Icon>,
        title: String,
        colour: Rgb,
        subtitle: String,
    },
    /// Words that hang from a mark, which may be empty.
    Text {
        mark: &'static str,
        words: String,
        colour: Rgb,
    },
    Pair {
        label: (String, Rgb),
        value: (String, Rgb),
    },
    Bar {
        amount: i64,
        full: i64,
        colour: Rgb,
    },
    Rule,
    Gap,
}

/// A slice of a card that is shown whole or not at all. Its parts are placed from its top left.
pub struct Strip {
    /// How tall it is.
    pub height: i32,
    parts: Vec<(Rect, Part)>,
}

enum Part {
    Words(String, Rgb, Align),
    Icon(Icon),
    Bar(i64, i64, Rgb),
    Rule,
}

impl Card {
    /// A card that begins with a heading.
    pub fn headed(icon: Option<Icon>, title: &str, colour: Rgb, subtitle: &str) -> Self {
        let mut card = Self::default();
        card.head(icon, title, colour, subtitle);
        card
    }

    /// A title and a subtitle, beside an icon.
    pub fn head(&mut self, icon: Option<Icon>, title: &str, colour: Rgb, subtitle: &str) {
        self.lines.push(Line::Head {
            icon,
            title: title.into(),
            colour,
            subtitle: subtitle.into(),
        });
    }

    /// A paragraph, unless it is empty.
    pub fn text(&mut self, words: impl Into<String>, colour: Rgb) {
        self.marked("", words, colour);
    }

    /// A paragraph that hangs from a mark, such as a bullet.
    pub fn marked(&mut self, mark: &'static str, words: impl Into<String>, colour: Rgb) {
        let words = words.into();
        self.lines.extend((!words.is_empty()).then_some(Line::Text { mark, words, colour }));
    }

    /// A label at the left, and its value at the right.
    pub fn pair(&mut self, label: impl Into<String>, value: impl Into<String>, colour: Rgb) {
        self.row((&label.into(), QUIET), (&value.into(), colour));
    }

    /// The same, with a colour for each.
    pub fn row(&mut self, label: (&str, Rgb), value: (&str, Rgb)) {
        self.lines.push(Line::Pair {
            label: (label.0.into(), label.1),
            value: (value.0.into(), value.1),
        });
    }

    /// A gauge across the card.
    pub fn bar(&mut self, amount: impl Into<i64>, full: impl Into<i64>, colour: Rgb) {
        self.lines.push(Line::Bar { amount: amount.into(), full: full.into(), colour });
    }

    /// A line across the card. One with nothing before or after it is left out.
    pub fn rule(&mut self) {
        self.divide(Line::Rule);
    }

    /// A little room between paragraphs, on the same terms.
    pub fn gap(&mut self) {
        self.divide(Line::Gap);
    }

    /// A rule and a heading.
    pub fn section(&mut self, heading: impl Into<String>) {
        self.rule();
        self.text(heading, GOLD);
    }

    fn divide(&mut self, divider: Line) {
        if self.lines.last().is_some_and(|last| !last.is_divider()) {
            self.lines.push(divider);
        }
    }

    /// The card wrapped to `room` units across, with `leading` units from line to line.
    pub fn strips(&self, room: i32, leading: i32) -> Vec<Strip> {
        let end = self.lines.iter().rposition(|line| !line.is_divider()).map_or(0, |last| last + 1);
        self.lines[..end].iter().flat_map(|line| line.strips(room, leading)).collect()
    }
}

impl Line {
    fn is_divider(&self) -> bool {
        matches!(self, Self::Rule | Self::Gap)
    }

    fn strips(&self, room: i32, leading: i32) -> Vec<Strip> {
        let strip = |height, rect, part| Strip { height, parts: vec![(rect, part)] };
        let paragraph = |words: &str, colour: Rgb, indent: i32, align: Align| -> Vec<Strip> {
            let rect = Rect::new(indent, 0, room - indent, LINE);
            let line = |line| strip(leading, rect, Part::Words(line, colour, align));
            wrapped(words, rect.width).into_iter().map(line).collect()
        };
        let whole_line = Rect::new(0, 0, room, LINE);
        match self {
            Self::Head { icon, title, colour, subtitle } => {
                let indent = icon.map_or(0, |_| 2 * leading + 3);
                let mut lines = paragraph(title, *colour, indent, Align::Left);
                lines.extend(paragraph(subtitle, QUIET, indent, Align::Left));
                let mut head = Strip::stacked(lines);
                if let Some(icon) = icon {
                    head.parts.push((Rect::new(0, 0, 2 * leading, 2 * leading), Part::Icon(*icon)));
                    head.height = head.height.max(2 * leading);
                }
                vec![head]
            }
            Self::Text { mark, words, colour } => {
                let indent = if mark.is_empty() { 0 } else { width(mark).max(5) + 2 };
                let mut lines = paragraph(words, *colour, indent, Align::Left);
                if let Some(first) = lines.first_mut() {
                    first
                        .parts
                        .insert(0, (whole_line, Part::Words((*mark).into(), *colour, Align::Left)));
                }
                lines
            }
            Self::Pair { label: (label, label_colour), value: (value, colour) } => {
                let mut lines = paragraph(label, *label_colour, 0, Align::Left);
                let taken = wrapped(label, room).last().map_or(0, |last| width(last) + 4);
                match lines.last_mut().filter(|_| taken + width(value) <= room) {
                    Some(last) => last
                        .parts
                        .push((whole_line, Part::Words(value.clone(), *colour, Align::Right))),
                    None => lines.extend(paragraph(value, *colour, 0, Align::Right)),
                }
                lines
            }
            &Self::Bar { amount, full, colour } => {
                vec![strip(leading - 3, Rect::new(0, 0, room, 5), Part::Bar(amount, full, colour))]
            }
            Self::Rule => {
                let margin = leading - LINE + 1;
                vec![strip(2 * margin + 2, Rect::new(0, margin, room, 1), Part::Rule)]
            }
            Self::Gap => vec![Strip { height: leading / 2, parts: Vec::new() }],
        }
    }
}

impl Strip {
    fn stacked(strips: Vec<Self>) -> Self {
        let mut stack = Self { height: 0, parts: Vec::new() };
        for Self { height, parts } in strips {
            stack
                .parts
                .extend(parts.into_iter().map(|(rect, part)| (rect.moved(0, stack.height), part)));
            stack.height += height;
        }
        stack
    }
}

/// The height of strips, one under another.
pub fn height(strips: &[Strip]) -> i32 {
    strips.iter().map(|strip| strip.height).sum()
}

impl Painter {
    /// The distance from one line of a card to the next.
    pub fn leading(&self) -> i32 {
        LINE + i32::from(!self.canvas.is_cramped())
    }

    /// Draws as many strips as fit, from the top of `room`.
    pub fn strips(&mut self, mut room: Rect, strips: &[Strip]) {
        for strip in strips {
            if strip.height > room.height {
                return;
            }
            let top = room.cut_top(strip.height);
            for (rect, part) in &strip.parts {
                let rect = rect.moved(top.x, top.y);
                match *part {
                    Part::Words(ref words, colour, align) => {
                        self.text(rect, align, words, colour);
                    }
                    Part::Icon(icon) => self.icon(rect, icon, false),
                    Part::Bar(amount, full, colour) => self.bar(rect, amount, full, colour),
                    Part::Rule => self.fill(rect, RIM),
                }
            }
        }
    }
}
