//! The premise and the ending, which fill the pane.

use gloam_art::{Icon, Sprite};
use gloam_sim::{Milestone, TOWN_FLOOR};

use crate::layout::{Align, Card, LINE, height};
use crate::palette::GOLD;
use crate::screen::{Act, Choice, Sheet};
use crate::{Rect, View, cards};

/// Longer lines than this are hard to read.
const MEASURE: i32 = 320;

pub fn premise(view: &View, sheet: &mut Sheet, body: Rect) {
    let (title, card) = passage(view, Milestone::Floor(TOWN_FLOOR));
    draw(sheet, body, title, &card);
    offer(sheet, Choice::new("Begin", Act::Close));
}

/// The last passage, and then the party's record.
pub fn ending(view: &View, sheet: &mut Sheet, body: Rect) {
    if sheet.dial == 0 {
        let (title, card) = passage(view, Milestone::Victory);
        draw(sheet, body, title, &card);
        return offer(sheet, Choice::new("Go on", Act::Dial(1)));
    }
    super::result::draw(view, sheet, body);
}

fn passage<'a>(view: &View<'a>, milestone: Milestone) -> (&'a str, Card) {
    let mut card = Card::default();
    let row = view.content().story.iter().find(|row| row.milestone == milestone);
    row.inspect(|row| cards::passage(&mut card, row));
    (row.map_or("", |row| &row.name), card)
}

fn draw(sheet: &mut Sheet, body: Rect, title: &str, card: &Card) {
    const HEAD: i32 = 3 * LINE + 2;
    let measure = MEASURE.min(body.width - 12);
    let mut room = body.middle(measure, HEAD + height(&card.strips(measure, sheet.leading())));
    let mut head = room.cut_top(HEAD);
    sheet.title(head.cut_top(2 * LINE), Align::Centre, title, GOLD);
    for (side, alpha) in [(measure, 50), (measure * 2 / 3, 70), (measure / 3, 120)] {
        sheet.tint(head.middle(side, 1), GOLD, alpha);
    }
    sheet.icon(head.middle(LINE, LINE), Icon::Sprite(Sprite::Star), false);
    sheet.card(room, card);
}

/// The one button reads on while there is more, so that nobody skips the end by accident.
fn offer(sheet: &mut Sheet, last: Choice) {
    let more = Choice::new("Read on", Act::Scroll((sheet.strips_shown - 1).max(1)));
    sheet.choices = vec![if sheet.scroll < sheet.most_scroll { more } else { last }];
}
