//! The screens that list the other machines.

use gloam_art::Icon;
use gloam_play::Entrant;
use gloam_screens::Look;
use gloam_screens::layout::short_name;
use gloam_screens::palette::{ALARM, GOLD, GOOD, PLAIN, QUIET};
use qrcodegen::{QrCode, QrCodeEcc};
use rollback::{Activity, Machine, Status};

use super::{Scene, terms, titled};
use crate::Route;
use crate::form::{Form, Kind, Row, Size};
use crate::order::{Knob, Order, PartyOrder, Peril, Screen};
use crate::party::hero_names;

/// The round trips up to which a ping is good, and fair.
const PINGS_MS: [f32; 2] = [80.0, 160.0];

/// With `is_alone` it is a screen of its own, for a match that the command line opened.
pub fn gathering(scene: &Scene, is_alone: bool) -> Form {
    let Some(status) = scene.facts.status else { return Form::new("", prospect(scene)) };
    let (facts, is_host) = (scene.facts, scene.facts.is_coordinator());
    let mut buttons =
        Vec::from_iter(facts.can_invite().then(|| ("Invite".into(), Screen::Invite.into())));
    buttons
        .extend(status.address.as_ref().map(|_| (copy_label(scene, "Copy").into(), Order::Copy)));
    buttons
        .extend(link(status).filter(|_| !is_alone).map(|_| ("QR".into(), Screen::Friends.into())));
    buttons.extend(is_host.then(|| ("Start now".into(), PartyOrder::Begin.into())));

    let mut rows = Vec::from_iter(link(status).filter(|_| is_alone).and_then(code));
    rows.extend(status.address.as_ref().map(|address| Row::note(address, GOLD)));
    if !buttons.is_empty() {
        let help = match is_host {
            true => "Friends join with this address. Start now waits for nobody",
            false => "Friends can join with this address",
        };
        rows.push(Row { kind: Kind::Keys(buttons), ..Row::default() }.explained(help));
    }
    let machines = status.machines.iter().filter(|machine| is_alone || !machine.is_local);
    rows.extend(machines.flat_map(|machine| entrants(scene, machine)));
    if status.machines.len() < 2 {
        rows.push(Row::aside("Waiting for friends to join"));
    }
    Form::new(if is_alone { "The party gathers" } else { "" }, rows).sized(Size::Wide)
}

fn prospect(scene: &Scene) -> Vec<Row> {
    match scene.choices.route {
        Route::Play => terms::prospect(scene),
        Route::Host => vec![
            Row::aside("Choose the game first. Heroes can still change once it is open."),
            Row::button("Open the match", PartyOrder::Launch),
        ],
        Route::Join | Route::Invitation => vec![
            Row::aside("The host chooses the game. Pick your heroes, and say where it is."),
            Row::button("Find the match", Screen::Address),
        ],
    }
}

/// A row for each hero that a machine brings.
fn entrants(scene: &Scene, machine: &Machine) -> Vec<Row> {
    let content = scene.facts.content;
    let row = |(entrant, name): (&Entrant, Option<String>)| {
        let name = match name {
            _ if entrant.is_bot => "Bot".into(),
            Some(name) => name,
            None if entrant.name.is_empty() => name_of(machine, 12),
            // There is no seat to number yet, so a newcomer goes by what their own card says.
            None => short_name(&entrant.name, 12),
        };
        let hero = match entrant.is_master {
            true => "Master".into(),
            false => titled(&entrant.class, entrant.level.max(1), content),
        };
        let icon = content.find_class(&entrant.class).map(Icon::Class);
        let picture = icon.map(|icon| Look::Icon { icon, is_dim: false });
        (Row { picture, ..Row::entry(format!("{name}, {hero}")) }, entrant.is_ready)
    };
    let mut rows: Vec<_> =
        Entrant::all_of(machine).iter().zip(hero_names(machine, 12)).map(row).collect();
    if rows.is_empty() {
        rows.push((Row::entry(introduce(machine)), machine.is_ready));
    }
    let finish = |(row, is_ready): (Row, bool)| {
        let (mark, colour, help) = match is_ready {
            true => ("✓", GOOD, "They are ready"),
            false => ("·", QUIET, "They are not ready yet"),
        };
        removable(scene, machine, row.explained(help))
            .marked(format!("{} {mark}", ping(machine)), colour)
    };
    rows.into_iter().map(finish).collect()
}

pub fn waiting(scene: &Scene) -> Form {
    let is_connecting = scene.facts.status.is_none_or(|it| it.activity == Activity::Connecting);
    let is_local = scene.choices.route == Route::Play && !scene.menu.lobby.held.is_empty();
    let (heading, words) = match is_connecting && !is_local {
        true => ("Connecting", "Looking for the match."),
        false => ("Setting out", "Lighting the lanterns."),
    };
    Form::new(heading, vec![Row::note(words, PLAIN), Row::button("Cancel", Order::Back)])
}

pub fn friends(scene: &Scene) -> Form {
    let Some(status @ Status { address, machines, is_locked, .. }) = scene.facts.status else {
        return Form::default();
    };
    let mut rows = Vec::from_iter(link(status).and_then(code));
    if let Some(address) = address {
        rows.extend([
            Row::note(address, GOLD),
            Row::line(copy_label(scene, "Copy address"), Order::Copy),
        ]);
    }
    if scene.facts.is_coordinator() {
        let lock = Row::control("Lock the match", Kind::Switch(*is_locked), Knob::Lock);
        rows.push(lock.explained("Only those who have been in it can come back"));
    }
    let row = |machine: &Machine| {
        let worse_than = PINGS_MS.iter().filter(|most| machine.round_trip_ms > **most).count();
        let row = removable(scene, machine, Row::entry(introduce(machine)));
        row.marked(format!("ping {}", ping(machine)), [GOOD, GOLD, ALARM][worse_than])
    };
    rows.extend(machines.iter().filter(|machine| !machine.is_local).map(row));
    if machines.len() < 2 {
        rows.push(Row::aside("Nobody else is here."));
    }
    Form::new("Friends", rows).sized(Size::Wide)
}

/// Only a link is any use to a phone.
fn link(status: &Status) -> Option<&str> {
    status.address.as_deref().filter(|address| address.starts_with("http"))
}

/// A screen is never torn or smudged, so it has the least redundancy and the largest squares.
fn code(link: &str) -> Option<Row> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    Some(Row { kind: Kind::Code(code), ..Row::default() })
}

fn removable(scene: &Scene, machine: &Machine, row: Row) -> Row {
    let may_remove = scene.facts.is_coordinator() && !machine.is_local;
    if may_remove { row.opening("Remove", Peril::Remove(machine.id)) } else { row }
}

fn copy_label(scene: &Scene, usual: &'static str) -> &'static str {
    if scene.menu.has_copied { "Copied" } else { usual }
}

/// Rounded, so that it can be read.
fn ping(machine: &Machine) -> String {
    let rounded_ms = (machine.round_trip_ms / 5.0).round() * 5.0;
    if machine.is_local { String::new() } else { format!("{rounded_ms} ms") }
}

pub fn name_of(machine: &Machine, most_letters: usize) -> String {
    let is_you = machine.is_local && !machine.is_named;
    if is_you { "You".into() } else { short_name(&machine.name, most_letters) }
}

fn introduce(machine: &Machine) -> String {
    let name = name_of(machine, 20);
    match machine.seats_wanted {
        0 => format!("{name} (watching)"),
        1 => name,
        players => format!("{name} ({players} players)"),
    }
}
