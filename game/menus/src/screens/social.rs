//! The screens that list Steam friends and achievements.

use gloam_play::achievements::Standing;
use gloam_play::social::steam::{Doing, Friend, Lobby};
use gloam_screens::Look;
use gloam_screens::layout::short_name;
use gloam_screens::palette::{GOLD, GOOD, MAGIC, QUIET};

use super::Scene;
use crate::form::{Form, Row, Size};
use crate::order::{Order, PartyOrder};

/// The overlay can fail without saying so, which is why the list is always there too.
pub fn invite(scene: &Scene) -> Form {
    let Some(steam) = scene.facts.steam else { return Form::default() };
    let note = match steam.lobby {
        Lobby::Pending => "Waiting for Steam to open the lobby",
        _ if steam.friends.is_empty() => "Your Steam friends list is empty",
        _ => "Or choose a friend here",
    };
    let warning = (!steam.can_launch).then(|| Row::note("Friends must start Gloam first", GOLD));
    let mut rows = Vec::from_iter(warning);
    rows.extend([Row::button("Open the Steam overlay", Order::Invite(None)), Row::aside(note)]);
    rows.extend(steam.friends.iter().map(|friend| {
        let row = entry(friend).opening("Invite", Order::Invite(Some(friend.id)));
        let is_awaited = scene.menu.invited.contains(&friend.id) && friend.doing != Doing::Here;
        if is_awaited { row.marked("Invited", GOLD) } else { row }
    }));
    Form::new("Invite friends", rows).sized(Size::Full)
}

/// Friends who can be joined without an invitation.
pub fn games(scene: &Scene) -> Form {
    let friends = scene.facts.steam.iter().flat_map(|steam| steam.friends);
    let joinable = |it: &Friend| Some(entry(it).opening("Join", PartyOrder::JoinLobby(it.lobby?)));
    let mut rows: Vec<Row> = friends.filter_map(joinable).collect();
    if rows.is_empty() {
        rows.push(Row::aside("No Steam friend has a match open."));
    }
    Form::new("Join a friend", rows).sized(Size::Wide)
}

fn entry(friend: &Friend) -> Row {
    let (state, colour) = match friend.doing {
        Doing::Playing => ("In Gloam", GOOD),
        Doing::Online => ("Online", MAGIC),
        Doing::Away => ("Away", QUIET),
        Doing::Offline => ("Offline", QUIET),
        Doing::Here => ("Here", GOLD),
    };
    let is_dim = friend.doing == Doing::Offline;
    Row { is_dim, ..Row::entry(short_name(&friend.name, 28)) }.marked(state, colour)
}

pub fn achievements(scene: &Scene) -> Form {
    let standings = scene.facts.achievements.list();
    let row = |standing: &Standing| {
        let (Standing { row, count }, is_unlocked) = (standing, standing.is_unlocked());
        let entry = Row {
            picture: Some(Look::Achievement { id: row.id.clone(), is_unlocked }),
            detail: Some(row.description.clone()),
            ..Row::entry(&row.name)
        };
        match row.times {
            _ if is_unlocked => entry.marked("✓ Earned", GOOD),
            1 => entry,
            times => entry.marked(format!("{count}/{times}"), QUIET),
        }
    };
    let earned = standings.iter().filter(|standing| standing.is_unlocked()).count();
    let form = Form::new("Achievements", standings.iter().map(row).collect());
    Form { aside: format!("{earned} of {}", standings.len()), ..form.sized(Size::Full) }
}
