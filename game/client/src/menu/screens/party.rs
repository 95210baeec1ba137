//! The screens that choose a party and its run.

use gloam_play::saves::SavedRun;
use gloam_sim::{Content, Layout, Mode};
use rollback::limits::LOCAL_SEATS;

use super::{contest, page, seat};
use crate::{
    menu::page::{Doomed, Muster, Order, Page, Row},
    session::{Choices, Route, Shelf},
    ui::{palette, short_name},
};

pub(super) fn party(choices: &Choices, shelf: &Shelf, content: &Content, pads: usize) -> Page {
    let (route, players, mode) = (choices.route, choices.players, choices.contest.mode);
    let run = choices.saved_run(shelf).map(|place| &shelf.runs[place]);
    let (go_on, order) = match (route, run) {
        (Route::Play, _) if mode != Mode::Descent => ("To battle", Order::Launch(route)),
        (Route::Play, None) => ("Descend", Order::Launch(route)),
        (Route::Play, Some(_)) => ("Continue", Order::Launch(route)),
        (Route::Host, _) => ("Open the match", Order::Launch(route)),
        (Route::Join | Route::Invitation, _) => ("Next", Order::ShowAddress),
    };
    let mut page = page("Your party", vec![Row::button(go_on, order)], Order::ShowTitle);
    let devices = format!("Each player after the first needs a gamepad. Connected: {pads}");
    page.footnotes.extend((pads + 1 < players).then(|| (order, devices.clone())));
    page.footnotes.extend(run.map(|run| (order, summary(run, content))));
    if !choices.is_joining() {
        contest::add_mode(&mut page, mode);
    }
    page.explained(Row::dial("Players", players, Muster::CountPlayers.into()), devices);

    for (index, sitter) in choices.party().iter().enumerate() {
        let row = Row::dial(
            short_name(sitter.name(), 9),
            match choices.master() == Some(index) {
                true => "Dungeon Master".into(),
                false => seat::hero_name(sitter, sitter.hero, content),
            },
            Muster::TurnHero(index).into(),
        );
        let blurb = &content.class(sitter.class(content)).blurb;
        page.explained(
            row.opening(Order::ShowSeat(index)),
            format!("{blurb}\nChoose it for profiles and controls"),
        );
    }
    if players < LOCAL_SEATS {
        let count = choices.classes(content).len() - players;
        let (name, blurb) = match mode != Mode::Descent && !choices.is_joining() {
            true => ("Bots", "They play heroes in the empty seats"),
            false => ("Companions", "Bots who fill the empty seats, and follow your lead"),
        };
        page.explained(Row::dial(name, count, Muster::CountCompanions.into()), blurb);
    }
    if choices.is_joining() {
        contest::add_master(&mut page, choices, "Not us");
    } else if mode != Mode::Descent {
        contest::add_summary(&mut page, choices, content);
    } else {
        let blurb = run
            .map_or("Choose it for the tier and the dungeon".into(), |run| summary(run, content));
        page.explained(run_dial(run).opening(Order::ShowRun), blurb);
    }
    page.rows.push(Row::button("Back", Order::ShowTitle));
    page
}

pub(super) fn run(choices: &Choices, shelf: &Shelf, content: &Content) -> Page {
    let back = Order::ShowParty(choices.route);
    let mut page = page("The run", Vec::new(), back);
    let place = choices.saved_run(shelf);
    if let Some(run) = place.map(|place| &shelf.runs[place]) {
        page.explained(run_dial(Some(run)), summary(run, content));
        page.rows.extend(
            place.map(|place| Row::button("Forget this run", Order::Confirm(Doomed::Run(place)))),
        );
    } else {
        page.explained(
            run_dial(None),
            format!("It starts in town. Saved runs: {}", shelf.runs.len()),
        );
        let (tier, open) = (content.tier(choices.tier), choices.tiers_open(content));
        let name = format!("Tier {}", choices.tier.0 + 1);
        let more = if open < content.tiers.len() {
            format!("\nWin tier {open} to open the next")
        } else {
            String::new()
        };
        page.explained(
            Row::dial(name, &tier.name, Muster::TurnTier.into()),
            format!("{}{more}", tier.rule),
        );
        let (name, blurb) = describe(choices.layout);
        page.explained(Row::dial("Dungeon", name, Muster::TurnLayout.into()), blurb);
    }
    page.rows.push(Row::button("Done", back));
    page
}

/// One damaged file is shown at a time, because its reason can be long.
pub(super) fn damaged(shelf: &Shelf, dial: usize) -> Page {
    let (count, mut rows) = (shelf.damaged.len(), Vec::new());
    let place = dial % count.max(1);
    match shelf.damaged.get(place) {
        None => rows.push(Row::note("Every save can be read", palette::HEALING)),
        Some(damaged) => {
            rows.push(Row::dial("File", format!("{} of {count}", place + 1), Order::Turn(count)));
            rows.push(Row::trouble(&damaged.to_string()));
            rows.push(Row::note("The game will not write over it", palette::QUIET));
            let restore = Row::button("Bring back its backup", Muster::Restore(place).into());
            rows.extend(damaged.has_backup.then_some(restore));
        }
    }
    rows.push(Row::button("Back", Order::ShowTitle));
    page("Damaged saves", rows, Order::ShowTitle)
}

fn run_dial(run: Option<&SavedRun>) -> Row {
    let value = run.map_or("New".into(), |run| format!("Floor {}", run.deepest_floor.max(1)));
    Row::dial("Run", value, Muster::TurnRun.into())
}

fn summary(run: &SavedRun, content: &Content) -> String {
    let heroes = run.party.iter().map(|member| seat::titled(&member.class, member.level, content));
    let place = match run.options.first_floor {
        0 => "in town".into(),
        floor => format!("on floor {floor}"),
    };
    format!("Tier {}, {place}: {}", run.options.tier.0 + 1, heroes.collect::<Vec<_>>().join(", "))
}

fn describe(layout: Option<Layout>) -> (&'static str, &'static str) {
    match layout {
        None => ("Mixed", "Rooms at first, and then any layout that suits the act"),
        Some(Layout::Rooms) => ("Rooms", "Furnished rooms and the passages between them"),
        Some(Layout::Cavern) => ("Cavern", "Winding caves and still pools"),
        Some(Layout::Gauntlet) => ("Gauntlet", "One arena after another, with no way round"),
        Some(Layout::Hub) => ("Hub", "A great hall, its vaults, and a ring that joins them"),
        Some(Layout::Lava) => ("Lava", "Islands and bridges over a burning floor"),
        Some(Layout::VerticalHall) => {
            ("Vertical hall", "Balconies, catwalks and jump pads round a void")
        }
        Some(Layout::FourStory) => ("Four storeys", "A maze that is descended through its holes"),
    }
}
