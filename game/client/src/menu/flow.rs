//! Opens and closes menus, and carries out what is chosen in them.

use bevy::{
    clipboard::Clipboard,
    ecs::system::SystemParam,
    prelude::*,
    text::{EditableText, TextEdit},
};
use gloam_art::Effect;
use gloam_play::{Saying, social::steam::FriendId};
use gloam_sim::{ClassKind, Layout};
use rollback::limits::LOCAL_SEATS;

use super::{Menu, MenuStep, backdrop::Backdrop, navigation::Chosen, page::Order, screens::Screen};
use crate::{
    controls::{Action, Devices, InMenu, Intent},
    library::Library,
    session::{Choices, Ended, Leave, Route, Session, Settings},
    social::Social,
    sound::Chime,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (open_in_front, open_in_match, obey).chain().in_set(MenuStep::Obey));
}

/// The backdrop appears when there is no match to show, and the menu says why.
fn open_in_front(
    mut commands: Commands,
    backdrop: Single<(Entity, Ref<Backdrop>)>,
    mut menus: Query<&mut Menu>,
    session: Option<Res<Session>>,
    mut endings: MessageReader<Ended>,
) {
    let screen = match endings.read().last() {
        Some(Ended { error: Some(reason), route }) => {
            Screen::Trouble(reason.clone(), retry(*route))
        }
        None if !backdrop.1.is_added() => return,
        _ if session.is_some() => Screen::Waiting,
        _ => Screen::Title,
    };
    match menus.single_mut() {
        Ok(mut menu) => menu.show(screen),
        Err(_) => _ = commands.spawn((Menu::new(screen, None), ChildOf(backdrop.0))),
    }
}

/// The screen on which a failed start can be put right.
fn retry(route: Route) -> Order {
    match route {
        Route::Play | Route::Host => Order::ShowParty(route),
        Route::Join => Order::ShowAddress,
        Route::Invitation => Order::ShowTitle,
    }
}

/// It covers only its player's pane, and stops nothing.
fn open_in_match(
    mut commands: Commands,
    players: Query<(Entity, &Intent, &Devices), Without<InMenu>>,
    keys: Res<ButtonInput<KeyCode>>,
    session: Option<Res<Session>>,
) {
    let wants_chat =
        keys.just_pressed(KeyCode::Enter) && session.is_some_and(|session| session.is_online);
    for (player, intent, devices) in &players {
        let screen = intent.tapped.contains(Action::Menu).then_some(Screen::Match);
        if let Some(screen) = screen.or((wants_chat && devices.desk).then_some(Screen::Chat)) {
            commands.entity(player).insert(InMenu).with_child(Menu::new(screen, Some(player)));
        }
    }
}

#[derive(SystemParam)]
struct Means<'w, 's> {
    commands: Commands<'w, 's>,
    choices: ResMut<'w, Choices>,
    settings: Res<'w, Settings>,
    library: Res<'w, Library>,
    social: Res<'w, Social>,
    session: Option<Res<'w, Session>>,
    clipboard: ResMut<'w, Clipboard>,
    fields: Query<'w, 's, &'static mut EditableText>,
}

fn obey(mut chosen: MessageReader<Chosen>, mut menus: Query<&mut Menu>, mut means: Means) {
    if let Some(address) =
        means.typed().filter(|_| menus.iter().any(|menu| menu.screen == Screen::Address))
    {
        means.choices.address = address;
    }
    for &Chosen { menu: entity, order, step } in chosen.read() {
        let Ok(mut menu) = menus.get_mut(entity) else { continue };
        means.commands.write_message(Chime(Effect::UiClick));
        match order {
            Order::ShowTitle => menu.show(Screen::Title),
            Order::ShowParty(route) => menu.show(Screen::Party(route)),
            Order::ShowAddress => menu.show(Screen::Address),
            Order::ShowMatch => menu.show(Screen::Match),
            Order::ShowNewcomer => menu.show(Screen::Newcomer),
            Order::ShowFriends => menu.show(Screen::Friends),
            Order::ShowGames => menu.show(Screen::Games),
            Order::ShowLobby => menu.show(Screen::Waiting),
            Order::ShowInvite => menu.show(Screen::Invite(default())),
            Order::ShowAchievements => menu.show(Screen::Achievements),
            Order::ShowLog => menu.show(Screen::Log),
            Order::OpenOverlay => means.invite(None, &mut menu),
            Order::Invite(friend) => means.invite(Some(friend), &mut menu),
            Order::JoinLobby(lobby) => {
                means.choices.address = lobby.to_string();
                menu.show(means.launch(Route::Invitation));
            }
            Order::PickLayout => means.pick_layout(step),
            Order::Turn(places) => menu.dial = turn(menu.dial, step, places),
            Order::CountPlayers => means.count_players(step),
            Order::PickClass(player) => means.pick_class(player, step),
            Order::Launch(route) => menu.show(means.launch(route)),
            Order::CopyAddress => menu.copy_label = means.copy_address(),
            Order::PasteAddress => means.paste_address(),
            Order::Begin => means.tell(|session| session.running.begin()),
            Order::AddPlayer(class) => means.tell(|session| session.add_player(class)),
            Order::GiveUpSeat(player) => means.tell(|session| session.running.seat(player, None)),
            Order::Lock(locked) => means.tell(|session| session.running.lock(locked)),
            Order::Remove(member) => means.tell(|session| session.running.remove(member)),
            Order::Say => means.say(),
            Order::Leave => _ = means.commands.write_message(Leave),
            Order::Quit => _ = means.commands.write_message(AppExit::Success),
            Order::Resume | Order::Nothing => {}
        }
        if let (Order::Resume | Order::Say | Order::AddPlayer(_), Some(player)) =
            (order, menu.owner)
        {
            means.commands.entity(player).remove::<InMenu>();
            means.commands.entity(entity).try_despawn();
        }
    }
}

impl Means<'_, '_> {
    /// Each new player starts as the class after the last one's.
    fn count_players(&mut self, step: isize) {
        let classes = &mut self.choices.classes;
        let players = turn(classes.len() - 1, step, LOCAL_SEATS) + 1;
        let mut class = usize::from(classes[classes.len() - 1].0);
        classes.resize_with(players, || {
            class = turn(class, 1, self.library.content.classes.len());
            ClassKind(class as u16)
        });
    }

    fn pick_class(&mut self, player: usize, step: isize) {
        if let Some(ClassKind(class)) = self.choices.classes.get_mut(player) {
            *class = turn(usize::from(*class), step, self.library.content.classes.len()) as u16;
        }
    }

    fn pick_layout(&mut self, step: isize) {
        let layouts: Vec<_> = std::iter::once(None).chain(Layout::ALL.map(Some)).collect();
        let place = layouts.iter().position(|layout| *layout == self.choices.layout);
        self.choices.layout = layouts[turn(place.unwrap_or(0), step, layouts.len())];
    }

    /// Invites one friend, or with none leaves the choice to Steam's overlay.
    fn invite(&self, friend: Option<FriendId>, menu: &mut Menu) {
        if let (Screen::Invite(tried), Some(steam)) = (&mut menu.screen, &self.social.steam) {
            let result = friend.map_or_else(|| steam.open_overlay(), |friend| steam.invite(friend));
            tried.invited.extend(friend.filter(|_| result.is_ok()));
            tried.failure = result.err();
            info!("menu: {tried:?}");
        }
    }

    fn launch(&mut self, route: Route) -> Screen {
        match self.settings.start(route, &self.choices, &self.social) {
            Ok(session) => {
                self.commands.insert_resource(session);
                Screen::Waiting
            }
            Err(error) => Screen::Trouble(error.to_string(), retry(route)),
        }
    }

    fn copy_address(&mut self) -> &'static str {
        let address = self.session.as_ref().and_then(|session| session.status.address.as_ref());
        if address.is_some_and(|address| self.clipboard.set_text(address).is_ok()) {
            "Copied"
        } else {
            "No clipboard here"
        }
    }

    fn tell(&self, order: impl FnOnce(&Session)) {
        if let Some(session) = &self.session {
            order(session);
        }
    }

    fn typed(&self) -> Option<String> {
        Some(self.fields.single().ok()?.value().to_string())
    }

    fn say(&self) {
        if let Some(words) = self.typed().filter(|words| !words.trim().is_empty()) {
            self.tell(|session| session.running.say(&Saying::Chat(words)));
        }
    }

    fn paste_address(&mut self) {
        for mut field in &mut self.fields {
            field.queue_edit(TextEdit::SelectAll);
            field.queue_edit(TextEdit::Paste);
        }
    }
}

/// The next or the previous of `count` places round a dial.
fn turn(place: usize, step: isize, count: usize) -> usize {
    (place + count).wrapping_add_signed(step) % count
}
