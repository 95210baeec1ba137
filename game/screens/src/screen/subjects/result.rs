//! How a Siege or an Arena match ended.

use gloam_art::Rgb;
use gloam_sim::{Command, Mode, SiegeEnding};

use crate::hud::scores;
use crate::layout::{Align, CAP, LINE};
use crate::palette::{ALARM, EMBER, GOLD, PLAIN, QUIET, RIM, WELL};
use crate::screen::{Act, Choice, Sheet, Spot};
use crate::{Rect, View, words};

const BUTTON: i32 = 74;

/// Who won and why, as one seat is told it.
struct Verdict {
    title: String,
    colour: Rgb,
    reason: String,
    /// The match's numbers, on one line.
    record: String,
}

pub fn draw(view: &View, sheet: &mut Sheet, body: Rect) {
    let verdict = if view.mode() == Mode::Arena { arena(view) } else { siege(view) };
    let table = scores::table(view);
    // With eight heroes in the least pane, the gaps go first, then the record, then the title's size.
    let spare = body.height - table.height(0) - 2 * LINE - CAP - 2;
    let extra = |needed: i32, height: i32| if spare >= needed { height } else { 0 };
    let (title, record, gap) =
        (LINE + extra(LINE, LINE), extra(2 * LINE, LINE), 1 + extra(4 * LINE, 5));
    let button = CAP + extra(5 * LINE, 4);
    let around = title + LINE + record + 2 * gap + button;
    let mut room = body.middle(scores::WIDEST, around + table.height(body.height - around));
    // The focus starts on no button, so that the last presses of the fight choose nothing.
    sheet.spot(Spot::Row(0), Rect { height: title, ..room });
    sheet.title(room.cut_top(title), Align::Centre, &verdict.title, verdict.colour);
    sheet.text(room.cut_top(LINE), Align::Centre, &verdict.reason, PLAIN);
    if record > 0 {
        sheet.text(room.cut_top(record), Align::Centre, &verdict.record, QUIET);
    }
    let buttons = room.cut_bottom(button).middle(2 * BUTTON + 6, button);
    table.draw(sheet, room.inset(0, gap));
    draw_buttons(sheet, buttons);
}

fn draw_buttons(sheet: &mut Sheet, mut row: Rect) {
    let buttons = [("Rematch", Act::Order(Command::NewRun)), ("Leave", Act::Leave)];
    for (number, (label, act)) in (1..).zip(buttons) {
        let rect = Rect { width: BUTTON, ..row.cut_left(BUTTON + 6) };
        let has_focus = sheet.spot(Spot::Row(number), rect);
        let (rim, floor, colour) = if has_focus { (GOLD, EMBER, GOLD) } else { (RIM, WELL, PLAIN) };
        sheet.rimmed(rect, rim, floor);
        sheet.text(rect, Align::Centre, label, colour);
        if has_focus {
            sheet.choices = vec![Choice::at_once(Choice::new(label, act))];
        }
    }
}

fn arena(view: &View) -> Verdict {
    let arena = &view.state.arena;
    let outcome = arena.outcome();
    let winner = outcome.and_then(|outcome| outcome.winner);
    let (title, colour) = match winner {
        None => ("A draw".into(), PLAIN),
        Some(squad) if !view.hero().is_playing() => {
            (format!("{} wins", words::squad_name(view, squad)), GOLD)
        }
        Some(squad) => own_fate(squad == arena.squad_of(view.seat)),
    };
    let who = winner.map_or("Nobody", |squad| words::squad_name(view, squad));
    let reason =
        outcome.map(|it| format!("{who} {}.", words::arena_ending(it.ending))).unwrap_or_default();
    Verdict {
        title,
        colour,
        reason,
        record: format!("{} · {}", map_name(view), words::clock(arena.ticks)),
    }
}

fn siege(view: &View) -> Verdict {
    let (siege, ending) = (&view.state.siege, view.state.siege.ending());
    let heroes_win = ending.is_some_and(SiegeEnding::heroes_win);
    let (title, colour) = match (view.is_master(), view.hero().is_playing()) {
        (false, false) if heroes_win => ("The heroes win".into(), GOLD),
        (false, false) => ("The Master wins".into(), GOLD),
        (is_master, _) => own_fate(is_master != heroes_win),
    };
    let (totals, time) = (siege.totals, words::clock(siege.ticks));
    let [summoned, largest, spent] =
        [totals.summoned, totals.largest_horde, totals.spent].map(words::thousands);
    let record = format!("{time} · {summoned} summoned, {largest} at once · {spent} Souls spent");
    Verdict { title, colour, reason: ending.map_or("", words::siege_ending).into(), record }
}

fn own_fate(has_won: bool) -> (String, Rgb) {
    if has_won { ("Victory".into(), GOLD) } else { ("Defeat".into(), ALARM) }
}

fn map_name<'a>(view: &View<'a>) -> &'a str {
    view.setup.floor_name(view.state.level_key(view.setup))
}
