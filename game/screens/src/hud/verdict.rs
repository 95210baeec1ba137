//! How a match or a descent ended: who won and why, over each hero's record.

use gloam_art::Rgb;
use gloam_sim::{Mode, SiegeEnding, Stage, TICKS_PER_SECOND, WIPE_TICKS};

use super::notices::seconds;
use super::scores;
use crate::layout::{Align, CAP, LINE, Painter, wrapped};
use crate::palette::{ALARM, GOLD, INK, PLAIN, QUIET};
use crate::{Rect, View, words};

/// Who won and why, as one seat is told it.
struct Verdict {
    title: String,
    colour: Rgb,
    reason: String,
    /// The match's numbers, on one line.
    record: String,
}

/// Covers the pane while a fallen party waits to wake.
pub fn draw_wipe(view: &View, painter: &mut Painter) {
    painter.tint(view.canvas.rect(), INK, 240);
    let [_, foot] = draw(view, painter, view.canvas.rect().inset(4, 4));
    let waking = format!("You wake in town in {}", seconds(view.state.run.countdown_ticks));
    painter.text(foot, Align::Centre, &waking, GOLD);
}

/// Draws in the middle of `body`. Returns where the title went, and the room for a row of buttons.
pub fn draw(view: &View, painter: &mut Painter, body: Rect) -> [Rect; 2] {
    let verdict = match view.mode() {
        Mode::Descent if view.state.run.stage() == Stage::Won => amulet(view),
        Mode::Descent => wipe(view),
        Mode::Siege => siege(view),
        Mode::Arena => arena(view),
    };
    let table = scores::table(view);
    // With eight heroes in the least pane, the gaps go first, then the record, then the title's size.
    let spare = body.height - table.height(0) - 2 * LINE - CAP - 2;
    let extra = |needed: i32, height: i32| if spare >= needed { height } else { 0 };
    let (title, record, gap) =
        (LINE + extra(LINE, LINE), extra(2 * LINE, LINE), 1 + extra(4 * LINE, 5));
    let button = CAP + extra(5 * LINE, 4);
    // An upright pane is too narrow for either on one line, and has height to spare.
    let lines = 1 + i32::from(view.canvas.is_upright());
    let around = title + (LINE + record) * lines + 2 * gap + button;
    let mut room = body.middle(scores::WIDEST, around + table.height(body.height - around - 6));
    let frame = room.inset(-8, -7);
    if body.holds(frame) {
        painter.panel(frame);
    }
    let head = room.cut_top(title);
    painter.title(head, Align::Centre, &verdict.title, verdict.colour);
    for (words, height, colour) in [(verdict.reason, LINE, PLAIN), (verdict.record, record, QUIET)]
    {
        let parts = if lines > 1 { wrapped(&words, room.width) } else { vec![words] };
        let mut place = room.cut_top(height * lines);
        for part in parts.iter().filter(|_| height > 0) {
            painter.text(place.cut_top(LINE), Align::Centre, part, colour);
        }
    }
    let foot = room.cut_bottom(button);
    table.draw(painter, room.inset(0, gap));
    [head, foot]
}

fn wipe(view: &View) -> Verdict {
    let waited = WIPE_TICKS.saturating_sub(view.state.run.countdown_ticks);
    let time = words::clock(view.state.visit.ticks.saturating_sub(waited.into()));
    Verdict {
        title: "The gloam takes you".into(),
        colour: ALARM,
        reason: "Your pack and half your gold wait where you fell.".into(),
        record: format!("{}: {} · fell after {time}", view.place_name(), view.floor_name()),
    }
}

fn amulet(view: &View) -> Verdict {
    let (content, state) = (view.content(), view.state);
    let secrets = words::counted(state.progress.secrets, "secret");
    let wipes = words::counted(state.progress.wipes, "wipe");
    let minutes = state.frame.div_ceil(60 * u32::from(TICKS_PER_SECOND));
    let (place, tier) = (view.place_name(), &content.tier(state.tier(view.setup)).name);
    Verdict {
        title: "The Amulet is won".into(),
        colour: GOLD,
        reason: format!("{place}, {tier}, after {}.", words::counted(minutes, "minute")),
        record: format!("{} quests · {secrets} · {wipes}", view.quests_done()),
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
        record: format!("{} · {}", view.floor_name(), words::clock(arena.ticks)),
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
