//! The developer's console. While it is open, the keyboard and the mouse reach nothing else.

mod keys;

use bevy::{ecs::system::SystemParam, prelude::*, ui::IsDefaultUiCamera};
use gloam_play::{Pilot, Saying};
use gloam_screens::{
    Canvas, Page,
    terminal::{Glimpse, Press, Reach, Request, Terminal},
};
use gloam_settings::PLACES;
use gloam_sim::State;

use crate::{
    Step,
    controls::Pasting,
    developer::Tool,
    menu::TogglePause,
    preferences::{Preferences, Stored},
    screens::Easel,
    session::{Choices, Part, Player, Replay, Session, Shelf, Sight},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Console>()
        .add_systems(Startup, spawn)
        .add_plugins(keys::plugin)
        .add_systems(Update, (obey.in_set(Step::Intents), write.in_set(Step::Draw)));
}

/// It is above the menus, and under the toasts.
const DEPTH: i32 = 90;

/// The console, open or not.
#[derive(Resource, Default)]
pub struct Console {
    terminal: Terminal,
    is_open: bool,
    /// Whether it was open at any moment of this frame.
    has_desk: bool,
    is_ctrl_down: bool,
    pasting: Pasting,
    presses: Vec<Press>,
}

impl Console {
    pub fn is_open(&self) -> bool {
        self.is_open
    }
}

#[derive(Component)]
#[require(Easel)]
struct ConsolePage;

fn spawn(mut commands: Commands, mut console: ResMut<Console>, stored: Res<Stored>) {
    commands.spawn((ConsolePage, GlobalZIndex(DEPTH)));
    stored.problems.iter().for_each(|it| console.terminal.warn(&format!("settings.toml: {it}")));
}

/// A place's variables are those of whoever sits there, and go back to their profile.
fn obey(
    mut console: ResMut<Console>,
    (preferences, mut choices, mut shelf): (ResMut<Preferences>, ResMut<Choices>, ResMut<Shelf>),
    mut game: Game,
) {
    if console.presses.is_empty() {
        return;
    }
    let Console { terminal, presses, .. } = &mut *console;
    let mut settings = preferences.0.clone();
    settings.places = std::array::from_fn(|place| choices.player(place, &preferences));
    for press in presses.drain(..) {
        let request =
            terminal.press(press, &mut Reach { settings: &mut settings, glimpse: game.glimpse() });
        if let Some(Err(refusal)) = request.map(|request| game.grant(request)) {
            terminal.warn(refusal);
        }
    }
    for place in 0..PLACES {
        if choices.sitters[place].profile.is_some() {
            let own =
                std::mem::replace(&mut settings.places[place], preferences.places[place].clone());
            if own != choices.player(place, &preferences)
                && let Err(cause) = choices.store(place, &own, &mut shelf)
            {
                terminal.warn(&cause.to_string());
            }
        }
    }
    preferences.map_unchanged(|it| &mut it.0).set_if_neq(settings);
}

#[derive(SystemParam)]
struct Game<'w, 's> {
    commands: Commands<'w, 's>,
    sight: Option<Res<'w, Sight>>,
    session: Option<Res<'w, Session>>,
    replay: Option<ResMut<'w, Replay>>,
    players: Query<'w, 's, &'static Player>,
}

impl Game<'_, '_> {
    fn glimpse(&self) -> Option<Glimpse<'_>> {
        let (sight, session) = (self.sight.as_deref()?, self.session.as_deref());
        let others = session.iter().flat_map(|it| &it.status.machines).filter(|it| !it.is_local);
        let machines = others.map(|it| {
            (it.name.clone(), format!("{:.0} ms, {:.1}% lost", it.round_trip_ms, it.loss_percent))
        });
        Some(Glimpse {
            setup: &sight.setup,
            state: &sight.current,
            fields,
            machines: machines.collect(),
            has_rivals: session.is_some_and(|it| it.has_rivals(sight)),
        })
    }

    fn grant(&mut self, request: Request) -> Result<(), &'static str> {
        let session = self.session.as_deref().ok_or("a replay cannot be joined in");
        match request {
            Request::Screenshot => _ = self.commands.write_message(Tool::Screenshot),
            Request::Hud => _ = self.commands.write_message(Tool::HideHud),
            Request::Camera => _ = self.commands.write_message(Tool::FreeCamera),
            Request::Quit => _ = self.commands.write_message(AppExit::Success),
            Request::Pause => match &mut self.replay {
                Some(replay) => replay.is_paused ^= true,
                None => _ = self.commands.write_message(TogglePause),
            },
            Request::Say(words) => session?.running.say(&Saying::Chat(words)),
            Request::Autoplay(place) => {
                let player = self.players.iter().find(|player| player.index == place);
                let pilot = match player.map(|player| player.part) {
                    Some(Part::Steers) => Pilot::Autoplay,
                    Some(Part::Rides) => Pilot::Person,
                    _ => return Err("that player has no hero here"),
                };
                session?.running.pilot(place, pilot);
            }
        }
        Ok(())
    }
}

fn fields(state: &State) -> Vec<(String, String)> {
    rollback::forensics::fields::list(state).into_iter().map(|it| (it.path, it.value)).collect()
}

fn write(
    screen: Single<&Camera, With<IsDefaultUiCamera>>,
    mut easel: Single<&mut Easel, With<ConsolePage>>,
    (console, preferences): (Res<Console>, Res<Preferences>),
) {
    let size = screen.physical_target_size().unwrap_or_default();
    let canvas = Canvas::of_hud_at(size.x, size.y, preferences.ui_scale);
    easel.show(
        if console.is_open { console.terminal.page(canvas) } else { Page::default() },
        canvas,
    );
}
