//! The screens that list friends and achievements.

use gloam_play::{
    achievements::Standing,
    social::steam::{Doing, Friend, FriendId, Lobby, Steam, TEST_APP_ID},
};

use super::page;
use crate::{
    menu::page::{Entry, Order, Page, Row},
    session::sentence,
    social::Medals,
    ui::{Emblem, palette, short_name},
};

const NAME_LETTERS: usize = 28;

/// What has been tried on the invite screen.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Inviting {
    pub invited: Vec<FriendId>,
    /// Why the last try failed.
    pub failure: Option<String>,
}

/// The overlay can fail without saying so, which is why the list is always there too.
pub(super) fn invite(steam: &dyn Steam, friends: &[Friend], tried: &Inviting, back: Order) -> Page {
    let note = match &tried.failure {
        Some(reason) => Row::note(sentence(reason), palette::ALARM),
        None if steam.lobby() == Lobby::Pending => {
            Row::note("Waiting for Steam to open the lobby", palette::QUIET)
        }
        None if friends.is_empty() => Row::note("Your Steam friends list is empty", palette::QUIET),
        None => Row::note("Or choose a friend here", palette::QUIET),
    };
    let mut rows = Vec::new();
    rows.extend(
        (steam.app_id() == TEST_APP_ID)
            .then(|| Row::note("Friends must start Gloam first", palette::GOLD)),
    );
    rows.extend([Row::button("Open the Steam overlay", Order::OpenOverlay), note]);
    rows.extend(friends.iter().map(|friend| {
        let entry = entry(friend, Order::Invite(friend.id));
        let is_awaited = tried.invited.contains(&friend.id) && friend.doing != Doing::Here;
        Row::Entry(if is_awaited {
            Entry { state: ("Invited".into(), palette::GOLD), ..entry }
        } else {
            entry
        })
    }));
    rows.push(Row::button("Back", back));
    page("Invite friends", rows, back)
}

/// Friends who can be joined without an invitation.
pub(super) fn games(friends: &[Friend], back: Order) -> Page {
    let joinable =
        |friend: &Friend| Some(Row::Entry(entry(friend, Order::JoinLobby(friend.lobby?))));
    let mut rows: Vec<Row> = friends.iter().filter_map(joinable).collect();
    if rows.is_empty() {
        rows.push(Row::note("No Steam friend has a match open", palette::QUIET));
    }
    rows.push(Row::button("Back", back));
    page("Join a friend", rows, back)
}

fn entry(friend: &Friend, order: Order) -> Entry {
    let (state, color) = match friend.doing {
        Doing::Playing => ("In Gloam", palette::HEALING),
        Doing::Online => ("Online", palette::EXIT),
        Doing::Away => ("Away", palette::QUIET),
        Doing::Offline => ("Offline", palette::QUIET),
        Doing::Here => ("Here", palette::GOLD),
    };
    Entry {
        state: (state.into(), color),
        is_dim: friend.doing == Doing::Offline,
        ..Entry::new(short_name(&friend.name, NAME_LETTERS), order)
    }
}

pub(super) fn achievements(standings: &[Standing], medals: &Medals, back: Order) -> Page {
    let entry = |standing: &Standing| {
        let (Standing { row, count }, is_unlocked) = (standing, standing.is_unlocked());
        let state = match row.times {
            _ if is_unlocked => ("Earned".into(), palette::GOLD),
            1 => (String::new(), palette::QUIET),
            times => (format!("{count}/{times}"), palette::QUIET),
        };
        Row::Entry(Entry {
            icon: Some(Emblem::Picture(medals.icon(&row.id, is_unlocked))),
            detail: Some(row.description.clone()),
            state,
            is_dim: !is_unlocked,
            ..Entry::new(row.name.clone(), Order::Nothing)
        })
    };
    let earned = standings.iter().filter(|standing| standing.is_unlocked()).count();
    let rows = standings.iter().map(entry).chain([Row::button("Back", back)]).collect();
    page(&format!("Achievements {earned}/{}", standings.len()), rows, back)
}
