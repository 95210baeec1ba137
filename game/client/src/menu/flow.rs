//! Opens and closes menus, and carries out what is chosen in them.

use bevy::{
    clipboard::Clipboard,
    ecs::system::SystemParam,
    prelude::*,
    text::{EditableText, TextEdit},
};
use gloam_art::Effect;
use gloam_play::{PlayError, Saying, Seating, social::steam::FriendId};
use gloam_sim::ArenaOrder;

use super::{
    Menu, MenuStep, backdrop::Backdrop, mustering::Mustering, navigation::Chosen, page::Order,
    screens::Screen, turn,
};
use crate::{
    controls::{Action, Devices, InMenu, Intent, Switch},
    panes::change_view,
    session::{Ended, Leave, Player, Route, Session, Settings, Sight},
    social::Social,
    sound::Chime,
};

/// The most letters in a profile's name.
const NAME_LETTERS: usize = 14;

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
    mut mustering: Mustering,
) {
    let ending = endings.read().last();
    if ending.is_some() {
        mustering.reread();
    }
    let screen = match ending {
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
    mustering: Mustering<'w>,
    settings: Res<'w, Settings>,
    sight: Option<Res<'w, Sight>>,
    social: Res<'w, Social>,
    session: Option<Res<'w, Session>>,
    clipboard: ResMut<'w, Clipboard>,
    players: Query<'w, 's, &'static Player>,
    fields: Query<'w, 's, &'static mut EditableText>,
}

fn obey(mut chosen: MessageReader<Chosen>, mut menus: Query<&mut Menu>, mut means: Means) {
    if let Some(address) =
        means.typed().filter(|_| menus.iter().any(|menu| menu.screen == Screen::Address))
    {
        means.mustering.choices.address = address;
    }
    for &Chosen { menu: entity, order, step } in chosen.read() {
        let Ok(mut menu) = menus.get_mut(entity) else { continue };
        menu.complaint = means.obey(order, step, &mut menu).err().map(|cause| cause.to_string());
        let sound = if menu.complaint.is_some() { Effect::Refuse } else { Effect::UiClick };
        means.commands.write_message(Chime(sound));
        let closes = matches!(
            order,
            Order::Resume
                | Order::Say
                | Order::Enter(_)
                | Order::AddCompanion
                | Order::Hand(..)
                | Order::Preside(_)
                | Order::ChangeView
                | Order::SwitchTeam
        );
        if let Some(player) = menu.owner.filter(|_| closes && menu.complaint.is_none()) {
            means.commands.entity(player).remove::<InMenu>();
            means.commands.entity(entity).try_despawn();
        }
    }
}

/// A pad has only capitals, so each word keeps its first.
fn spell(name: &mut String, letter: char) {
    let starts_word = name.chars().last().is_none_or(|last| !last.is_alphanumeric());
    if name.chars().count() < NAME_LETTERS {
        name.push(if starts_word {
            letter.to_ascii_uppercase()
        } else {
            letter.to_ascii_lowercase()
        });
    }
}

impl Means<'_, '_> {
    fn obey(&mut self, order: Order, step: isize, menu: &mut Menu) -> Result<(), PlayError> {
        match order {
            Order::ShowTitle => menu.show(Screen::Title),
            Order::ShowParty(route) => {
                let is_from_title = menu.screen == Screen::Title;
                self.mustering.choices.route = route;
                menu.show(Screen::Party);
                if is_from_title {
                    self.mustering.welcome()?;
                }
            }
            Order::ShowRun => menu.show(Screen::Run),
            Order::ShowContest => menu.show(Screen::Contest),
            Order::ShowDamaged => menu.show(Screen::Damaged),
            Order::ShowSeat(index) => menu.show(Screen::Seat(index)),
            Order::ShowHeroes(index) => menu.show(Screen::Heroes(index)),
            Order::ShowNaming(index) => menu.show(Screen::Naming(index)),
            Order::ShowControls(index, gear) => menu.show(Screen::Controls(index, gear, None)),
            Order::Confirm(doomed) => menu.show(Screen::Confirm(doomed)),
            Order::ShowAddress => menu.show(Screen::Address),
            Order::ShowMatch => menu.show(Screen::Match),
            Order::ShowCompany => menu.show(Screen::Company),
            Order::ShowAutoplay => menu.show(Screen::Autoplay),
            Order::ShowFriends => menu.show(Screen::Friends),
            Order::ShowGames => menu.show(Screen::Games),
            Order::ShowLobby => menu.show(Screen::Waiting),
            Order::ShowInvite => menu.show(Screen::Invite(default())),
            Order::ShowAchievements => menu.show(Screen::Achievements),
            Order::ShowLog => menu.show(Screen::Log),
            Order::Muster(order) => self.mustering.obey(order, step, menu)?,
            Order::Type(letter) => spell(&mut menu.typed, letter),
            Order::Erase => _ = menu.typed.pop(),
            Order::Rebind(action) => menu.listen_for(action),
            Order::Bind(switch) => self.bind(Some(switch), menu)?,
            Order::StopListening => self.bind(None, menu)?,
            Order::OpenOverlay => self.invite(None, menu),
            Order::Invite(friend) => self.invite(Some(friend), menu),
            Order::JoinLobby(lobby) => {
                self.mustering.choices.address = lobby.to_string();
                menu.show(self.launch(Route::Invitation));
            }
            Order::Turn(places) => menu.dial = turn(menu.dial, step, places),
            Order::Launch(route) => menu.show(self.launch(route)),
            Order::CopyAddress => menu.copy_label = self.copy_address(),
            Order::PasteAddress => self.paste_address(),
            Order::Begin => self.tell(|session| session.running.begin()),
            Order::Enter(index) => self.enter(index)?,
            Order::Preside(index) => self.preside(index),
            Order::ChangeView => {
                menu.owner
                    .into_iter()
                    .for_each(|it| _ = self.commands.entity(it).queue(change_view));
            }
            Order::SwitchTeam => self.switch_team(menu),
            Order::AddCompanion => self.add_companion(),
            Order::Hand(index, pilot) => self.tell(|session| session.running.pilot(index, pilot)),
            Order::GiveUpSeat(index) => self.tell(|session| session.running.seat(index, None)),
            Order::Lock(locked) => self.tell(|session| session.running.lock(locked)),
            Order::Remove(member) => self.tell(|session| session.running.remove(member)),
            Order::Say => self.say(),
            Order::Leave => _ = self.commands.write_message(Leave),
            Order::Quit => _ = self.commands.write_message(AppExit::Success),
            Order::Resume | Order::Nothing => {}
        }
        Ok(())
    }

    /// Goes back to the list of controls, with the focus where it was.
    fn bind(&mut self, switch: Option<Switch>, menu: &mut Menu) -> Result<(), PlayError> {
        let Screen::Controls(index, _, waiting) = &mut menu.screen else { return Ok(()) };
        menu.focus = menu.dial;
        let Some((action, switch)) = waiting.take().zip(switch) else { return Ok(()) };
        self.mustering.rebind(*index, |bindings| bindings.bind(action, switch))
    }

    fn enter(&self, index: usize) -> Result<(), PlayError> {
        let Mustering { choices, shelf, library } = &self.mustering;
        let seating = choices.sitters[index].seating(shelf, &library.content)?;
        self.tell(|session| session.running.seat(index, Some(seating)));
        Ok(())
    }

    fn preside(&self, index: usize) {
        let class = self.mustering.choices.sitters[index].class(&self.mustering.library.content);
        self.tell(|session| session.running.seat(index, Some(Seating::master(class))));
    }

    fn switch_team(&self, menu: &Menu) {
        if let Some(player) = menu.owner.and_then(|owner| self.players.get(owner).ok()) {
            self.tell(|session| {
                session.order(player, gloam_sim::Command::Arena(ArenaOrder::SwitchTeam));
            });
        }
    }

    fn add_companion(&self) {
        if let Some(sight) = &self.sight {
            self.tell(|session| session.add(Seating::companion(sight.missing_class())));
        }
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
        match self.settings.start(
            route,
            &self.mustering.choices,
            &self.mustering.shelf,
            &self.social,
        ) {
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
