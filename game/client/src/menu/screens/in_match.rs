//! The screens of the menu that a player opens within a match.

use gloam_sim::{ClassKind, Content};
use rollback::{Machine, Status};

use super::{introduce, page};
use crate::{
    menu::page::{Entry, Order, Page, Row},
    session::{Log, Part, Player, Session},
    ui::palette,
};

/// `session` is `None` in a replay.
pub(super) fn main(
    player: &Player,
    on_pad: bool,
    session: Option<&Session>,
    can_invite: bool,
) -> Page {
    let mut rows = vec![Row::button("Resume", Order::Resume)];
    if let Some(session) = session {
        rows.extend(can_invite.then(|| Row::button("Invite friends", Order::ShowInvite)));
        rows.extend(session.is_online.then(|| Row::button("Friends", Order::ShowFriends)));
        let can_add = player.part != Part::Rides && session.has_room_for_player();
        rows.extend(can_add.then(|| Row::button("Add a player", Order::ShowNewcomer)));
        let has_company = session.status.seats.iter().flatten().count() > 1;
        rows.extend(
            has_company.then(|| Row::button("Give up this seat", Order::GiveUpSeat(player.index))),
        );
    }
    rows.push(Row::button("Event log", Order::ShowLog));
    rows.push(Row::button("Achievements", Order::ShowAchievements));
    rows.push(Row::button("Leave", Order::Leave));
    rows.extend((player.part == Part::Steers).then_some(Row::Controls { on_pad }));
    page("The match goes on", rows, Order::Resume)
}

pub(super) fn newcomer(class: usize, content: &Content) -> Page {
    let class = ClassKind((class % content.classes.len()) as u16);
    let row = content.class(class);
    let rows = vec![
        Row::Dial {
            name: "Class".into(),
            value: row.name.clone(),
            order: Order::Turn(content.classes.len()),
        },
        Row::button("Join the party", Order::AddPlayer(class)),
        Row::button("Back", Order::ShowMatch),
        Row::note(&row.blurb, palette::QUIET),
    ];
    page("Add a player", rows, Order::ShowMatch)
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
        rows.push(Row::Dial {
            name: "To newcomers".into(),
            value: value.into(),
            order: Order::Lock(!status.is_locked),
        });
    }
    let others: Vec<&Machine> =
        status.machines.iter().filter(|machine| !machine.is_local).collect();
    let shown = friend % others.len().max(1);
    if let Some(machine) = others.get(shown) {
        rows.push(Row::Dial {
            name: "Friend".into(),
            value: format!("{} of {}", shown + 1, others.len()),
            order: Order::Turn(others.len()),
        });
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
            let state = (format!("Floor {}", line.floor), palette::QUIET);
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
