//! What has lately happened to one seat, in words that fade.

use gloam_art::Rgb;
use gloam_sim::{Event, EventId};

use super::news::{Frag, News, news};
use crate::palette::GOLD;
use crate::{View, words};

/// How long a line lasts, and a banner before its words are counted.
const LINE_SECS: f32 = 4.5;
const BANNER_SECS: f32 = 2.5;
const READING_SECS_PER_LETTER: f32 = 0.04;
const FADE_SECS: f32 = 0.4;
const FRAG_SECS: f32 = 6.0;
const MOST_LINES: usize = 16;
const MOST_BANNERS: usize = 6;

/// One seat's recent news.
#[derive(Clone, Debug, Default)]
pub struct Feed {
    /// Oldest first.
    lines: Vec<Entry>,
    /// They are shown one at a time, from the first.
    banners: Vec<Entry>,
    /// Who has slain whom in Arena, oldest first.
    frags: Vec<Entry>,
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
            News::Frag(_) => (&mut self.frags, MOST_LINES, FRAG_SECS),
        };
        list.retain(|entry| matches!(news, News::Gold(_) | News::Frag(_)) || entry.news != news);
        if list.len() == most {
            list.remove(0);
        }
        list.push(Entry { cause: event.id(), news, left_secs });
    }

    /// Takes back the news of an event that a rollback undid.
    pub fn cancel(&mut self, event: EventId) {
        self.retain(|entry| entry.cause != event);
    }

    /// Lets time pass. A banner hurries while others wait behind it.
    pub fn pass(&mut self, seconds: f32) {
        let waiting = self.banners.len().min(3) as f32;
        self.banners.iter_mut().take(1).for_each(|entry| entry.left_secs -= seconds * waiting);
        self.lines.iter_mut().chain(&mut self.frags).for_each(|entry| entry.left_secs -= seconds);
        self.retain(|entry| entry.left_secs > 0.0);
    }

    fn retain(&mut self, is_kept: impl Fn(&Entry) -> bool) {
        for list in [&mut self.lines, &mut self.banners, &mut self.frags] {
            list.retain(&is_kept);
        }
    }

    /// Newest first, each with its strength.
    pub(super) fn frags(&self) -> impl Iterator<Item = (Frag, u8)> {
        self.frags.iter().rev().filter_map(|entry| match entry.news {
            News::Frag(frag) => Some((frag, entry.strength())),
            _ => None,
        })
    }

    /// Newest first. All the gold is one line, so that a heap of coins does not bury the rest.
    pub(super) fn lines(&self) -> Vec<Shown<'_>> {
        let gold = |entry: &Entry| if let News::Gold(amount) = entry.news { amount } else { 0 };
        let mut total = Some(self.lines.iter().map(gold).fold(0, u32::saturating_add));
        let shown = self.lines.iter().rev().filter_map(|entry| match &entry.news {
            News::Gold(_) => {
                Some(entry.shown(format!("+{} gold", words::thousands(total.take()?)), "", GOLD))
            }
            News::Line(words, colour) => Some(entry.shown(words.clone(), "", *colour)),
            _ => None,
        });
        shown.collect()
    }

    pub(super) fn banner(&self) -> Option<Shown<'_>> {
        self.banners.first().and_then(|entry| match &entry.news {
            News::Banner { heading, text, colour } => {
                Some(entry.shown(heading.clone(), text, *colour))
            }
            _ => None,
        })
    }
}

impl Entry {
    fn shown<'a>(&self, words: String, detail: &'a str, colour: Rgb) -> Shown<'a> {
        Shown { words, detail, colour, strength: self.strength() }
    }

    fn strength(&self) -> u8 {
        (255.0 * self.left_secs / FADE_SECS) as u8
    }
}
