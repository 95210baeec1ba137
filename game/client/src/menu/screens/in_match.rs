//! The screens of the menu that a player opens within a match.

use gloam_play::Pilot;
use gloam_sim::Mode;
use rollback::{Machine, Status};

use super::{introduce, page};
use crate::{
    controls::Gear,
    menu::page::{Entry, Order, Page, Row},
    session::{Log, Part, Player, Session, Sight, place_name},
    ui::palette,
};

/// `session` is `None` in a replay.
pub(super) fn main(
    player: &Player,
    gear: Gear,
    session: Option<&Session>,
    sight: &Sight,
    can_invite: bool,
) -> Page {
    let mut rows = vec![Row::button("Resume", Order::Resume)];
    let has_hero = !sight.is_master(player.seat);
    if sight.mode() == Mode::Siege && has_hero {
        rows.push(Row::button("Change view", Order::ChangeView));
    }
    if sight.setup.options.teams && player.part != Part::Watches {
        rows.push(Row::button("Switch team", Order::SwitchTeam));
    }
    if let Some(session) = session {
        rows.extend(can_invite.then(|| Row::button("Invite friends", Order::ShowInvite)));
        rows.extend(session.is_online.then(|| Row::button("Friends", Order::ShowFriends)));
        rows.extend(
            (player.part != Part::Watches).then(|| Row::button("Autoplay", Order::ShowAutoplay)),
        );
        rows.push(Row::button("Players and companions", Order::ShowCompany));
    }
    rows.push(Row::button("Controls", Order::ShowControls(player.index, gear)));
    rows.push(Row::button("Event log", Order::ShowLog));
    rows.push(Row::button("Achievements", Order::ShowAchievements));
    rows.push(Row::button("Leave", Order::Leave));
    page("The match goes on", rows, Order::Resume)
}

pub(super) fn autoplay(player: &Player) -> Page {
    let mut page = page("Autoplay", Vec::new(), Order::ShowMatch);
    for (label, pilot, footnote) in [
        (
            "Play for me",
            Pilot::Autoplay,
            "It fights, loots, shops and goes down. Move or attack to take over",
        ),
        ("Only explore", Pilot::Explore, "It walks the floor, and hands back at the first foe"),
        ("I will play", Pilot::Person, ""),
    ] {
        page.explained(Row::button(label, Order::Hand(player.index, pilot)), footnote);
    }
    page.rows.push(Row::button("Back", Order::ShowMatch));
    page
}

pub(super) fn company(player: &Player, session: &Session, sight: &Sight) -> Page {
    let mut rows = Vec::new();
    if let Some(index) = session.free_place() {
        rows.push(Row::button("Add a player", Order::ShowSeat(index)));
        rows.push(Row::button("Add a companion", Order::AddCompanion));
    }
    let last = session.places(|pilot| pilot == Pilot::Companion).last();
    rows.extend(last.map(|index| Row::button("Dismiss a companion", Order::GiveUpSeat(index))));
    if player.part != Part::Watches {
        let label = if sight.is_master(player.seat) { "Play a hero" } else { "Change hero" };
        rows.push(Row::button(label, Order::ShowSeat(player.index)));
        let is_chair_free = sight.mode() == Mode::Siege && sight.current.master().is_none();
        rows.extend(
            is_chair_free.then(|| Row::button("Be the Master", Order::Preside(player.index))),
        );
    }
    let has_company = session.places(|pilot| pilot != Pilot::Companion).count() > 1;
    rows.extend(
        has_company.then(|| Row::button("Give up this seat", Order::GiveUpSeat(player.index))),
    );
    rows.push(Row::button("Back", Order::ShowMatch));
    page("This screen", rows, Order::ShowMatch)
}

/// One other machine is shown at a time, so that a full match fits a small pane.
pub(super) fn friends(status: &Status, friend: usize, copy_label: &str) -> Page {
    let is_coordinator =
        status.machines.iter().any(|machine| machine.is_local && machine.is_coordinator);
    let mut rows = Vec::new();
    if let Some(address) = &status.address {
        rows.extend([
            Row::note(address, palette::GOLD),
            Row::button(copy_label, Order::CopyAddress),
        ]);
    }
    if is_coordinator {
        let value = if status.is_locked { "Locked" } else { "Open" };
        rows.push(Row::dial("To newcomers", value, Order::Lock(!status.is_locked)));
    }
    let others: Vec<&Machine> =
        status.machines.iter().filter(|machine| !machine.is_local).collect();
    let shown = friend % others.len().max(1);
    if let Some(machine) = others.get(shown) {
        rows.push(Row::dial(
            "Friend",
            format!("{} of {}", shown + 1, others.len()),
            Order::Turn(others.len()),
        ));
        // Rounded, so that the page is not drawn again for every packet.
        let ping_ms = (machine.round_trip_ms / 10.0).round() * 10.0;
        rows.push(Row::note(format!("{}, ping {ping_ms} ms", introduce(machine)), palette::PLAIN));
        rows.extend(
            is_coordinator.then(|| Row::button("Remove from the match", Order::Remove(machine.id))),
        );
    }
    rows.push(Row::button("Back", Order::ShowMatch));
    page("Friends", rows, Order::ShowMatch)
}

/// Newest first.
pub(super) fn log(log: &Log) -> Page {
    let mut rows: Vec<Row> = (log.lines().iter().rev())
        .map(|line| {
            let state = (place_name(line.floor), palette::QUIET);
            Row::Entry(Entry { state, ..Entry::new(line.words.clone(), Order::Nothing) })
        })
        .collect();
    if rows.is_empty() {
        rows.push(Row::note("Nothing has happened yet", palette::QUIET));
    }
    rows.push(Row::button("Back", Order::ShowMatch));
    page("Event log", rows, Order::ShowMatch)
}

pub(super) fn chat() -> Page {
    page("Say", vec![Row::Field(Order::Say)], Order::Resume)
}
