//! What each screen says.

mod in_match;
mod social;

use bevy::{ecs::system::SystemParam, prelude::*};
use gloam_sim::{Content, Layout};
use rollback::{Activity, Machine, Status};

use super::{
    Menu, MenuStep,
    page::{Order, Page, Row},
};
use crate::{
    controls::Devices,
    library::Library,
    session::{Choices, Log, Player, Route, Session, sentence},
    social::{Friends, Medals, Social},
    ui::{legible, palette, short_name},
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
    /// Steam friends who have a match open.
    Games,
    /// Between asking for a match and playing it.
    Waiting,
    /// Asking Steam friends to come.
    Invite(social::Inviting),
    Achievements,
    /// Why there is no match, and the order that leads back.
    Trouble(String, Order),
    /// The menu within a match.
    Match,
    /// Choosing a class for one more player at this screen.
    Newcomer,
    /// The other machines in the match.
    Friends,
    /// The event log.
    Log,
    Chat,
}

/// All that a screen can draw on.
#[derive(SystemParam)]
struct Facts<'w, 's> {
    choices: Res<'w, Choices>,
    library: Res<'w, Library>,
    session: Option<Res<'w, Session>>,
    social: Res<'w, Social>,
    log: Res<'w, Log>,
    medals: Res<'w, Medals>,
    friends: ResMut<'w, Friends>,
    time: Res<'w, Time>,
    owners: Query<'w, 's, (&'static Player, &'static Devices)>,
    pads: Query<'w, 's, (), With<Gamepad>>,
}

fn write(mut menus: Query<&mut Menu>, mut facts: Facts) {
    for mut menu in &mut menus {
        menu.page = facts.page_for(&menu).unwrap_or_default();
        menu.focus = menu.focus.min(menu.page.choices().count().saturating_sub(1));
        menu.reveal_focus();
    }
}

impl Facts<'_, '_> {
    /// There is none in the frame in which a screen loses what it is about.
    fn page_for(&mut self, menu: &Menu) -> Option<Page> {
        let (session, content) = (self.session.as_deref(), &self.library.content);
        let status = session.map(|session| &session.status);
        let (steam, can_invite) =
            (self.social.steam.as_deref(), self.social.steam_with_lobby().is_some());
        let back_or = |front: Order| if menu.owner.is_some() { Order::ShowMatch } else { front };
        Some(match &menu.screen {
            Screen::Title => title(self.social.remark()),
            Screen::Party(route) => party(*route, &self.choices, content, self.pads.iter().len()),
            Screen::Address => address(steam.is_some()),
            Screen::Games => {
                social::games(self.friends.look(steam?, &self.time), Order::ShowAddress)
            }
            Screen::Waiting => waiting(status, can_invite, menu.copy_label),
            Screen::Invite(tried) => {
                let friends = self.friends.look(steam?, &self.time);
                social::invite(steam?, friends, tried, back_or(Order::ShowLobby))
            }
            Screen::Achievements => social::achievements(
                &self.social.achievements.list(),
                &self.medals,
                back_or(Order::ShowTitle),
            ),
            Screen::Trouble(reason, back) => trouble(reason, *back),
            Screen::Match => {
                let (player, devices) = self.owners.get(menu.owner?).ok()?;
                in_match::main(player, devices.on_pad(), session, can_invite)
            }
            Screen::Newcomer => in_match::newcomer(menu.dial, content),
            Screen::Friends => in_match::friends(status?, menu.dial, menu.copy_label),
            Screen::Log => in_match::log(&self.log),
            Screen::Chat => in_match::chat(),
        })
    }
}

fn page(heading: &str, rows: Vec<Row>, back: Order) -> Page {
    Page { heading: Some(heading.into()), rows, footnotes: Vec::new(), back: Some(back) }
}

fn title(remark: Option<String>) -> Page {
    let choices = [
        ("Play", Order::ShowParty(Route::Play), "Alone, or with up to four on this screen"),
        ("Host", Order::ShowParty(Route::Host), "Open a match for friends to join"),
        ("Join", Order::ShowParty(Route::Join), "Enter a friend's match"),
        ("Achievements", Order::ShowAchievements, "What you have earned, and what is left"),
        ("Quit", Order::Quit, ""),
    ];
    let buttons = choices.map(|(label, order, _)| Row::button(label, order));
    Page {
        rows: buttons.into_iter().chain(remark.map(Row::Aside)).collect(),
        footnotes: choices.map(|(_, order, footnote)| (order, footnote.into())).into(),
        ..default()
    }
}

fn party(route: Route, choices: &Choices, content: &Content, pads: usize) -> Page {
    let (go_on, order) = match route {
        Route::Play => ("Descend", Order::Launch(route)),
        Route::Host => ("Open the match", Order::Launch(route)),
        Route::Join | Route::Invitation => ("Next", Order::ShowAddress),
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
    if order == Order::Launch(route) {
        let (name, blurb) = describe(choices.layout);
        page.rows.push(Row::Dial {
            name: "Dungeon".into(),
            value: name.into(),
            order: Order::PickLayout,
        });
        page.footnotes.push((Order::PickLayout, blurb.into()));
    }
    page.rows.push(Row::button("Back", Order::ShowTitle));
    let devices = format!("Each player after the first needs a gamepad. Connected: {pads}");
    page.footnotes.extend((pads + 1 < players).then(|| (order, devices.clone())));
    page.footnotes.push((Order::CountPlayers, devices));
    page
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

fn address(has_steam: bool) -> Page {
    let (join, back) = (Order::Launch(Route::Join), Order::ShowParty(Route::Join));
    let mut rows = vec![
        Row::note("The address that the host gave you", palette::QUIET),
        Row::Field(join),
        Row::button("Paste", Order::PasteAddress),
        Row::button("Join", join),
    ];
    rows.extend(has_steam.then(|| Row::button("Steam friends", Order::ShowGames)));
    rows.push(Row::button("Back", back));
    page("Join a match", rows, back)
}

fn waiting(status: Option<&Status>, can_invite: bool, copy_label: &str) -> Page {
    let Some(status) = status.filter(|status| matches!(status.activity, Activity::Lobby { .. }))
    else {
        return page("Connecting", vec![Row::button("Cancel", Order::Leave)], Order::Leave);
    };
    let is_host = status.machines.iter().any(|machine| machine.is_local && machine.is_coordinator);
    let mut rows =
        Vec::from_iter(can_invite.then(|| Row::button("Invite friends", Order::ShowInvite)));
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
    let name = match (machine.is_local, machine.is_named) {
        (true, false) => "you".into(),
        _ => short_name(&machine.name, 20),
    };
    match machine.seats_wanted {
        0 => format!("{name} (watching)"),
        1 => name,
        players => format!("{name} ({players} players)"),
    }
}

fn trouble(reason: &str, back: Order) -> Page {
    page(
        "No way through",
        vec![Row::note(sentence(&legible(reason)), palette::ALARM), Row::button("Back", back)],
        back,
    )
}
