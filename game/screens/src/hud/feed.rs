//! What has lately happened to one seat, in words that fade.

use gloam_art::Rgb;
use gloam_sim::{Event, EventId};

use super::news::{News, news};
use crate::palette::GOLD;
use crate::{View, words};

/// How long a line lasts, and a banner before its words are counted.
const LINE_SECS: f32 = 4.5;
const BANNER_SECS: f32 = 2.5;
const READING_SECS_PER_LETTER: f32 = 0.04;
const FADE_SECS: f32 = 0.4;
const MOST_LINES: usize = 16;
const MOST_BANNERS: usize = 6;

/// One seat's recent news.
#[derive(Clone, Debug, Default)]
pub struct Feed {
    /// Oldest first.
    lines: Vec<Entry>,
    /// They are shown one at a time, from the first.
    banners: Vec<Entry>,
}

#[derive(Clone, Debug)]
struct Entry {
    cause: EventId,
    news: News,
    left_secs: f32,
}

/// A line as it is to be drawn.
pub(super) struct Shown<'a> {
    pub words: String,
    pub detail: &'a str,
    pub colour: Rgb,
    /// It falls from 255 as the line fades.
    pub strength: u8,
}

impl Feed {
    /// Adds the news of an event, if it has any for this seat. The view is of a state after it.
    pub fn hear(&mut self, view: &View, event: &Event) {
        let Some(news) = news(view, event) else { return };
        let (list, most, left_secs) = match &news {
            News::Banner { heading, text, .. } => {
                let letters = heading.len() + text.len();
                (
                    &mut self.banners,
                    MOST_BANNERS,
                    BANNER_SECS + letters as f32 * READING_SECS_PER_LETTER,
                )
            }
            News::Line(..) | News::Gold(_) => (&mut self.lines, MOST_LINES, LINE_SECS),
        };
        list.retain(|entry| matches!(news, News::Gold(_)) || entry.news != news);
        if list.len() == most {
            list.remove(0);
        }
        list.push(Entry { cause: event.id(), news, left_secs });
    }

    /// Takes back the news of an event that a rollback undid.
    pub fn cancel(&mut self, event: EventId) {
        self.lines.retain(|entry| entry.cause != event);
        self.banners.retain(|entry| entry.cause != event);
    }

    /// Lets time pass. A banner hurries while others wait behind it.
    pub fn pass(&mut self, seconds: f32) {
        let waiting = self.banners.len().min(3) as f32;
        self.banners.iter_mut().take(1).for_each(|entry| entry.left_secs -= seconds * waiting);
        self.lines.iter_mut().for_each(|entry| entry.left_secs -= seconds);
        self.lines.retain(|entry| entry.left_secs > 0.0);
        self.banners.retain(|entry| entry.left_secs > 0.0);
    }

    /// Newest first. All the gold is one line, so that a heap of coins does not bury the rest.
    pub(super) fn lines(&self) -> Vec<Shown<'_>> {
        let gold = |entry: &Entry| if let News::Gold(amount) = entry.news { amount } else { 0 };
        let mut total = Some(self.lines.iter().map(gold).fold(0, u32::saturating_add));
        let shown = self.lines.iter().rev().filter_map(|entry| match entry.news {
            News::Gold(_) => Some(entry.shown(&News::Gold(total.take()?))),
            _ => Some(entry.shown(&entry.news)),
        });
        shown.collect()
    }

    pub(super) fn banner(&self) -> Option<Shown<'_>> {
        self.banners.first().map(|entry| entry.shown(&entry.news))
    }
}

impl Entry {
    fn shown(&self, news: &News) -> Shown<'_> {
        let (words, colour) = match news {
            News::Line(words, colour) | News::Banner { heading: words, colour, .. } => {
                (words.clone(), *colour)
            }
            News::Gold(amount) => (format!("+{} gold", words::thousands(*amount)), GOLD),
        };
        let detail = if let News::Banner { text, .. } = &self.news { &text[..] } else { "" };
        Shown { words, detail, colour, strength: (255.0 * self.left_secs / FADE_SECS) as u8 }
    }
}
