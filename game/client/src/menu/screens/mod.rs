//! What each screen says.

mod contest;
mod in_match;
mod party;
mod seat;
mod social;

use bevy::{ecs::system::SystemParam, prelude::*};

use rollback::{Activity, Machine, Status};

use super::{
    Menu, MenuStep,
    page::{Doomed, Order, Page, Row},
};
use crate::{
    controls::{Action, Devices, Gear},
    library::Library,
    session::{Choices, Log, Player, Route, Session, Shelf, Sight},
    social::{Friends, Medals, Social},
    ui::{palette, short_name},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, write.in_set(MenuStep::Write));
}

/// Where a menu is.
#[derive(Clone, PartialEq, Debug)]
pub(super) enum Screen {
    Title,
    /// Choosing this machine's players.
    Party,
    /// Choosing a saved run, or a new one's tier and dungeon.
    Run,
    /// Choosing the map and the sides of a Siege or an Arena match.
    Contest,
    /// Choosing the profile and the hero for one place at this screen.
    Seat(usize),
    Heroes(usize),
    /// Spelling a new profile's name.
    Naming(usize),
    /// One place's controls, and the action that is waiting for a switch.
    Controls(usize, Gear, Option<Action>),
    Confirm(Doomed),
    /// The saves that cannot be read.
    Damaged,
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
    /// Adding and removing this screen's players and companions.
    Company,
    /// Choosing who plays a hero.
    Autoplay,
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
    shelf: Res<'w, Shelf>,
    library: Res<'w, Library>,
    session: Option<Res<'w, Session>>,
    sight: Option<Res<'w, Sight>>,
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
        if let Some(complaint) = menu.complaint.as_deref().map(Row::trouble) {
            menu.page.rows.insert(0, complaint);
        }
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
        let (choices, shelf) = (&*self.choices, &*self.shelf);
        let owner = menu.owner.and_then(|owner| self.owners.get(owner).ok());
        Some(match &menu.screen {
            Screen::Title => title(self.social.remark(), shelf.damaged.len()),
            Screen::Party => party::party(choices, shelf, content, self.pads.iter().len()),
            Screen::Run => party::run(choices, shelf, content),
            Screen::Contest => contest::contest(choices, content),
            Screen::Damaged => party::damaged(shelf, menu.dial),
            &Screen::Seat(index) => {
                let back = if owner.is_some() {
                    Order::ShowCompany
                } else {
                    Order::ShowParty(choices.route)
                };
                let (label, order) = if owner.is_some() {
                    ("Join the party", Order::Enter(index))
                } else {
                    ("Done", back)
                };
                seat::seat(index, &choices.sitters[index], content, Row::button(label, order), back)
            }
            &Screen::Heroes(index) => seat::heroes(index, &choices.sitters[index], content),
            &Screen::Naming(index) => seat::naming(index, &menu.typed),
            &Screen::Controls(index, gear, None) => seat::controls(
                index,
                &choices.sitters[index],
                gear,
                back_or(Order::ShowSeat(index)),
            ),
            &Screen::Controls(_, gear, Some(action)) => seat::listening(action, gear),
            &Screen::Confirm(doomed) => seat::confirm(doomed, choices, content),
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
            Screen::Match => in_match::main(
                owner?.0,
                owner?.1.gear(),
                session,
                self.sight.as_deref()?,
                can_invite,
            ),
            Screen::Company => in_match::company(owner?.0, session?, self.sight.as_deref()?),
            Screen::Autoplay => in_match::autoplay(owner?.0),
            Screen::Friends => in_match::friends(status?, menu.dial, menu.copy_label),
            Screen::Log => in_match::log(&self.log),
            Screen::Chat => in_match::chat(),
        })
    }
}

fn page(heading: &str, rows: Vec<Row>, back: Order) -> Page {
    Page { heading: Some(heading.into()), rows, back: Some(back), ..default() }
}

fn title(remark: Option<String>, damaged: usize) -> Page {
    let choices = [
        (
            "Play",
            Order::ShowParty(Route::Play),
            "Descent, Siege or Arena, with up to four on this screen",
        ),
        ("Host", Order::ShowParty(Route::Host), "Open a match for friends to join"),
        ("Join", Order::ShowParty(Route::Join), "Enter a friend's match"),
        ("Achievements", Order::ShowAchievements, "What you have earned, and what is left"),
        ("Quit", Order::Quit, ""),
    ];
    let mut page = Page::default();
    for (label, order, footnote) in choices {
        page.explained(Row::button(label, order), footnote);
    }
    if damaged > 0 {
        page.rows
            .insert(0, Row::note(format!("Saves that cannot be read: {damaged}"), palette::ALARM));
        page.explained(
            Row::button("Damaged saves", Order::ShowDamaged),
            "What is wrong, and the backups",
        );
    }
    page.rows.extend(remark.map(Row::Aside));
    page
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
    page("No way through", vec![Row::trouble(reason), Row::button("Back", back)], back)
}
