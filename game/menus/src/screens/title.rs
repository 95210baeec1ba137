//! The title screen, and what is only read from it.

use gloam_art::Rgb;
use gloam_screens::layout::legible;
use gloam_screens::palette::{ALARM, GOLD, GOOD, MAGIC, PLAIN, QUIET};

use super::terms::summary;
use super::{Scene, tabs};
use crate::Route;
use crate::changelog::{Block, CHANGELOG};
use crate::form::{Form, Kind, Row, Size};
use crate::order::{Order, PartyOrder, Screen};

/// How many faulty settings the title screen names. The rest are on the screen that it leads to.
const PROBLEMS_NAMED: usize = 2;

pub fn title(&Scene { shelf, facts, .. }: &Scene) -> Form {
    let open = |label, route, help| Row::line(label, PartyOrder::Open(route)).explained(help);
    let show = |label, screen: Screen, help| Row::line(label, screen).explained(help);
    let resume =
        |run| Row::line("Continue", PartyOrder::Continue).explained(summary(run, facts.content));
    let news = show("What's New", Screen::WhatsNew, "What has changed in this version");
    let is_new = facts.settings.whats_new_seen != CHANGELOG.mark;
    let rejoin =
        Row::line("Rejoin", PartyOrder::Rejoin).explained("Go back to your friends' match");

    let mut rows = Vec::from_iter(shelf.way_back.is_some().then_some(rejoin));
    rows.extend(shelf.runs.first().map(resume));
    let native = |row| (!facts.is_page).then_some(row);
    rows.push(open("Play", Route::Play, "Descent, Siege or Arena, with up to four on this screen"));
    rows.extend(native(open("Host", Route::Host, "Open a match for friends to join")));
    rows.push(open("Join", Route::Join, "Enter a friend's match"));
    rows.extend(native(show("Replays", Screen::Replays, "Watch a match again")));
    rows.extend([
        show("Options", Screen::Options(tabs()[0]), "Picture, sound and controls"),
        show("Achievements", Screen::Achievements, "What you have earned, and what is left"),
        if is_new { news.marked("New", GOOD) } else { news },
    ]);
    let mend = match (shelf.damaged.is_empty(), facts.problems.is_empty()) {
        (false, _) => Some("Damaged saves"),
        (_, false) => Some("Faulty settings"),
        _ => None,
    };
    rows.extend(mend.map(|it| show(it, Screen::Damaged, "What is wrong").marked("!", ALARM)));
    rows.extend(native(Row::line("Quit", Order::Quit)));
    Form::new("", rows)
}

/// What the title screen says in its corner.
pub fn notices(&Scene { shelf, facts, .. }: &Scene) -> Vec<(String, Rgb)> {
    let damaged = shelf.damaged.len();
    let saves = (damaged > 0).then(|| format!("Saves that cannot be read: {damaged}"));
    let named = facts.problems.iter().take(PROBLEMS_NAMED).map(|it| format!("Settings: {it}"));
    let unnamed = facts.problems.len().saturating_sub(PROBLEMS_NAMED);
    let more = (unnamed > 0).then(|| format!("More faulty settings: {unnamed}"));
    let alarms = saves.into_iter().chain(named).chain(more).map(|words| (words, ALARM));
    alarms.chain(facts.remark.map(|words| (legible(words), QUIET))).collect()
}

pub fn damaged(&Scene { shelf, facts, .. }: &Scene) -> Form {
    let mut rows = Vec::new();
    for (at, damaged) in shelf.damaged.iter().enumerate() {
        rows.push(Row::trouble(&damaged.to_string()));
        rows.push(Row::aside("The game will not write over it."));
        let restore = Row::button("Bring back its backup", Order::Restore(at));
        rows.extend(damaged.has_backup.then_some(restore));
    }
    if rows.is_empty() {
        rows.push(Row::note("Every save can be read.", GOOD));
    }
    if !facts.problems.is_empty() {
        rows.extend([
            Row::heading("Settings"),
            Row::aside("These were skipped, and the rest kept."),
        ]);
        let item = |words| Row { kind: Kind::Note("•", ALARM), ..Row::entry(words) };
        rows.extend(facts.problems.iter().map(|problem| item(problem.to_string())));
    }
    Form::new("Your files", rows).sized(Size::Wide)
}

pub fn whats_new() -> Form {
    let row = |(block, words): &(Block, String)| match block {
        Block::Heading(2) => Row::heading(words),
        Block::Heading(_) => Row::note(words, GOLD),
        Block::Item => Row { kind: Kind::Note("•", PLAIN), ..Row::entry(words) },
        Block::Paragraph => Row::note(words, MAGIC),
    };
    Form::new("What's New", CHANGELOG.blocks.iter().map(row).collect()).sized(Size::Full)
}
