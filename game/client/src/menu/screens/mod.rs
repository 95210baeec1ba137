//! What each screen says.

mod in_match;

use bevy::prelude::*;
use gloam_sim::Content;
use rollback::{Activity, Machine, Status};

use super::{
    Menu, MenuStep,
    page::{Order, Page, Row},
};
use crate::{
    controls::Devices,
    library::Library,
    session::{Choices, Player, Route, Session, sentence},
    ui::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write.in_set(MenuStep::Write));
}

/// Where a menu is.
#[derive(Clone, PartialEq, Debug)]
pub(super) enum Screen {
    Title,
    /// Choosing this machine's players.
    Party(Route),
    /// Saying where to join.
    Address,
    /// Between asking for a match and playing it.
    Waiting,
    /// Why there is no match, and the order that leads back.
    Trouble(String, Order),
    /// The menu within a match.
    Match,
    /// Choosing a class for one more player at this screen.
    Newcomer,
    /// The other machines in the match.
    Friends,
    Chat,
}

fn write(
    mut menus: Query<&mut Menu>,
    choices: Res<Choices>,
    library: Res<Library>,
    session: Option<Res<Session>>,
    owners: Query<(&Player, &Devices)>,
    pads: Query<(), With<Gamepad>>,
) {
    let status = session.as_ref().map(|session| &session.status);
    for mut menu in &mut menus {
        let owner = menu.owner.and_then(|owner| owners.get(owner).ok());
        menu.page = match &menu.screen {
            Screen::Title => title(),
            Screen::Party(route) => party(*route, &choices, &library.content, pads.iter().len()),
            Screen::Address => address(),
            Screen::Waiting => waiting(status, menu.copy_label),
            Screen::Trouble(reason, back) => trouble(reason, *back),
            Screen::Match => owner
                .map(|(player, devices)| {
                    in_match::main(player, devices.on_pad(), session.as_deref())
                })
                .unwrap_or_default(),
            Screen::Newcomer => in_match::newcomer(menu.dial, &library.content),
            Screen::Friends => status
                .map(|status| in_match::friends(status, menu.dial, menu.copy_label))
                .unwrap_or_default(),
            Screen::Chat => in_match::chat(),
        };
        menu.focus = menu.focus.min(menu.page.choices().count().saturating_sub(1));
        menu.reveal_focus();
    }
}

fn page(heading: &str, rows: Vec<Row>, back: Order) -> Page {
    Page { heading: Some(heading.into()), rows, footnotes: Vec::new(), back: Some(back) }
}

fn title() -> Page {
    let choices = [
        ("Play", Order::ShowParty(Route::Play), "Alone, or with up to four on this screen"),
        ("Host", Order::ShowParty(Route::Host), "Open a match for friends to join"),
        ("Join", Order::ShowParty(Route::Join), "Enter a friend's match by its address"),
        ("Quit", Order::Quit, ""),
    ];
    Page {
        rows: choices.map(|(label, order, _)| Row::button(label, order)).into(),
        footnotes: choices.map(|(_, order, footnote)| (order, footnote.into())).into(),
        ..default()
    }
}

fn party(route: Route, choices: &Choices, content: &Content, pads: usize) -> Page {
    let (go_on, order) = match route {
        Route::Play => ("Descend", Order::Launch(route)),
        Route::Host => ("Open the match", Order::Launch(route)),
        Route::Join => ("Next", Order::ShowAddress),
    };
    let players = choices.classes.len();
    let mut page = page("Your party", vec![Row::button(go_on, order)], Order::ShowTitle);
    page.rows.push(Row::Dial {
        name: "Players".into(),
        value: players.to_string(),
        order: Order::CountPlayers,
    });
    for (index, class) in choices.classes.iter().map(|&class| content.class(class)).enumerate() {
        let order = Order::PickClass(index);
        page.rows.push(Row::Dial {
            name: format!("Player {}", index + 1),
            value: class.name.clone(),
            order,
        });
        page.footnotes.push((order, class.blurb.clone()));
    }
    page.rows.push(Row::button("Back", Order::ShowTitle));
    let devices = format!("Each player after the first needs a gamepad. Connected: {pads}");
    page.footnotes.extend((pads + 1 < players).then(|| (order, devices.clone())));
    page.footnotes.push((Order::CountPlayers, devices));
    page
}

fn address() -> Page {
    let (join, back) = (Order::Launch(Route::Join), Order::ShowParty(Route::Join));
    let rows = vec![
        Row::note("The address that the host gave you", palette::QUIET),
        Row::Field(join),
        Row::button("Paste", Order::PasteAddress),
        Row::button("Join", join),
        Row::button("Back", back),
    ];
    page("Join a match", rows, back)
}

fn waiting(status: Option<&Status>, copy_label: &str) -> Page {
    let Some(status) = status.filter(|status| matches!(status.activity, Activity::Lobby { .. }))
    else {
        return page("Connecting", vec![Row::button("Cancel", Order::Leave)], Order::Leave);
    };
    let is_host = status.machines.iter().any(|machine| machine.is_local && machine.is_coordinator);
    let mut rows = Vec::new();
    if let Some(address) = status.address.as_ref().filter(|_| is_host) {
        rows.extend([
            Row::note("Friends join with this address", palette::QUIET),
            Row::note(address, palette::GOLD),
        ]);
        rows.push(Row::button(copy_label, Order::CopyAddress));
    }
    rows.push(if is_host {
        Row::button("Start", Order::Begin)
    } else {
        Row::note("Waiting for the host to start", palette::QUIET)
    });
    rows.push(Row::button("Leave", Order::Leave));
    let here: Vec<String> = status.machines.iter().map(introduce).collect();
    rows.push(Row::note(format!("Here: {}", here.join(", ")), palette::PLAIN));
    page("The party gathers", rows, Order::Leave)
}

fn introduce(machine: &Machine) -> String {
    let name = if machine.is_local { "you" } else { &machine.name };
    match machine.seats_wanted {
        0 => format!("{name} (watching)"),
        1 => name.into(),
        players => format!("{name} ({players} players)"),
    }
}

fn trouble(reason: &str, back: Order) -> Page {
    page(
        "No way through",
        vec![Row::note(sentence(reason), palette::ALARM), Row::button("Back", back)],
        back,
    )
}
