//! Tells `gloam-sound` what happens, and who listens from where.

mod speaker;

use bevy::prelude::*;
use gloam_art::Effect;
use gloam_sound::{Listener, Play, Scene, Volumes};

use crate::{
    Step,
    controls::{Action, Intent},
    library::{self, Library},
    panes::{Eye, Pane},
    preferences::Preferences,
    session::{Cancelled, Floor, Part, Played, Player, Replay, Session, Sight},
    space::spot,
};

pub fn plugin(app: &mut App) {
    app.add_plugins(speaker::plugin)
        .add_message::<Chime>()
        .add_systems(PreStartup, assemble)
        .add_systems(Update, perform.in_set(Step::Submit));
}

/// A sound of the interface, which comes from nowhere.
#[derive(Message, Clone, Copy)]
pub struct Chime(pub Effect);

/// What is playing.
#[derive(Resource, Deref, DerefMut)]
pub struct Band(gloam_sound::Band);

fn assemble(mut commands: Commands, library: Res<Library>) {
    commands.insert_resource(Band(gloam_sound::Band::new(library.recipes.clone(), library::file)));
}

type Heard<'w, 's> =
    (MessageReader<'w, 's, Played>, MessageReader<'w, 's, Cancelled>, MessageReader<'w, 's, Chime>);
type Watched<'w> = (Option<Res<'w, Sight>>, Option<Res<'w, Session>>, Option<Res<'w, Replay>>);

fn perform(
    (mut played, mut cancelled, mut chimes): Heard,
    (sight, session, replay): Watched,
    (floor, preferences, time): (Res<Floor>, Res<Preferences>, Res<Time<Real>>),
    (eyes, windows): (Query<(&Pane, &Eye)>, Query<&Window>),
    players: Query<(&Player, Option<&Intent>)>,
    mut band: ResMut<Band>,
) {
    let seats: Vec<_> = players.iter().map(|(player, _)| player.seat).collect();
    let is_paused = session.is_some_and(|session| session.status.is_paused)
        || replay.is_some_and(|replay| replay.is_paused);
    let play = sight.as_deref().map(|sight| Play {
        setup: &sight.setup,
        state: &sight.current,
        seats: &seats,
        has_won: sight.seats_here().any(|seat| sight.has_won(seat)),
        is_paused,
    });
    for (player, intent) in players.iter().filter(|(player, _)| player.part == Part::Steers) {
        let is_tapped = |action: &Action| intent.is_some_and(|it| it.tapped.contains(*action));
        if let (Some(play), Some(slot)) = (&play, Action::SKILLS.iter().position(is_tapped)) {
            band.press_skill(play, player.seat, slot);
        }
    }
    chimes.read().for_each(|Chime(effect)| band.chime(*effect));
    cancelled.read().for_each(|Cancelled(id)| band.cancel(*id));

    let events: Vec<_> = played.read().map(|Played(event)| *event).collect();
    let listeners: Vec<_> = eyes.iter().map(|(pane, eye)| listener(pane, eye)).collect();
    let volumes = volumes(&preferences, windows.iter().all(|window| window.focused));
    let scene = Scene { level: &floor.level, play, listeners: &listeners, volumes };
    band.update(&scene, &events, time.delta_secs());
}

fn listener(pane: &Pane, eye: &Eye) -> Listener {
    let (pos, right) = (spot(eye.standpoint(pane)), spot(*eye.0.right()));
    Listener { pos, right, is_overhead: pane.is_overhead() }
}

fn volumes(settings: &Preferences, has_focus: bool) -> Volumes {
    let is_muted = settings.mute_unfocused && !has_focus;
    Volumes {
        master: if is_muted { 0.0 } else { settings.master_volume.share() },
        music: settings.music_volume.share(),
        ambience: settings.ambience_volume.share(),
        effects: settings.effects_volume.share(),
        interface: settings.interface_volume.share(),
    }
}
