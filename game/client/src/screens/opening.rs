//! Opens, changes and closes screens, for a button or for something that has happened.

use bevy::prelude::*;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gloam_art::Effect;
use gloam_screens::{Screen, Subject};
use gloam_settings::{Action, Gear};
use gloam_sim::{EventKind, Mode, Stage};

use super::{Open, ScreenStep, Viewpoint, Views};
use crate::{
    controls::{Controls, InMenu, Intent, Roaming},
    session::{Part, Played, Player},
    sound::Chime,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Owed>()
        .init_resource::<Opening>()
        .add_message::<Summon>()
        .add_systems(Update, (notice, open).chain().in_set(ScreenStep::Open));
}

const SHORTCUTS: [(Action, Subject); 4] = [
    (Action::Pack, Subject::Pack),
    (Action::Hero, Subject::Hero),
    (Action::Skills, Subject::Skills),
    (Action::Journal, Subject::Journal),
];

/// The screen that each pane starts with, for taking pictures.
#[derive(Resource, Default)]
pub struct Opening(pub Vec<Subject>);

impl Opening {
    /// Reads the name of a screen that can be opened anywhere.
    pub fn parser() -> impl TypedValueParser<Value = Subject> {
        const NAMES: [&str; 5] = ["pack", "hero", "skills", "journal", "map"];
        PossibleValuesParser::new(NAMES).map(|name| {
            let mut subjects = SHORTCUTS.into_iter().map(|(_, subject)| subject);
            subjects
                .find(|subject| subject.name().eq_ignore_ascii_case(&name))
                .unwrap_or(Subject::Map)
        })
    }
}

/// The player with this index has clicked the HUD's button for a screen.
#[derive(Message, Clone, Copy)]
pub(super) struct Summon(pub usize, pub Subject);

/// A screen that something has called for, which waits until its player's menu is shut.
#[derive(Component, Default)]
struct Owed(Option<Subject>);

/// A bot's errands open nothing.
fn notice(
    views: Views,
    opening: Res<Opening>,
    (mut played, mut summons): (MessageReader<Played>, MessageReader<Summon>),
    mut players: Query<(Viewpoint, Ref<Player>, &Intent, &mut Owed), Without<Roaming>>,
) {
    let events: Vec<_> = played.read().map(|Played(event)| event).collect();
    let summons: Vec<Summon> = summons.read().copied().collect();
    let is_won = views.sight.current.run.stage() == Stage::Won;
    for (viewpoint, player, intent, mut owed) in &mut players {
        let view = views.of(viewpoint);
        let arrives = player.is_added()
            || events.iter().any(|event| event.kind == EventKind::NewRun)
            || (is_won && intent.tapped.contains(Action::Use));
        let caused = events.iter().find_map(|event| Subject::opened_by(&view, event));
        let subject = caused.or_else(|| Subject::on_arrival(&view).filter(|_| arrives));
        let is_wanted = |subject: &Subject| match subject {
            Subject::Ending => is_won,
            _ => player.part == Part::Steers,
        };
        let asked =
            opening.0.get(player.index).map(|it| it.suited(&view)).filter(|_| player.is_added());
        let clicked = summons.iter().find(|it| it.0 == player.index).map(|it| it.1);
        owed.0 = asked.or(clicked).or(subject.or(owed.0).filter(is_wanted));
    }
}

type Reader<'a> = (Entity, &'a Controls, &'a Intent, &'a mut Owed, Has<InMenu>);

fn open(
    mut commands: Commands,
    views: Views,
    mut players: Query<(Viewpoint, Reader)>,
    mut screens: Query<(Entity, &ChildOf, &mut Open)>,
) {
    for (viewpoint, (pane, controls, intent, mut owed, is_busy)) in &mut players {
        let shown = screens.iter_mut().find(|(_, parent, _)| parent.parent() == pane);
        if is_busy && shown.is_none() {
            continue;
        }
        // A rollback could still undo a victory that is only predicted.
        let due =
            owed.0.take_if(|it| *it != Subject::Ending || views.sight.settled == Some(Stage::Won));
        let pressed = SHORTCUTS.iter().find(|(action, _)| intent.shortcuts.contains(*action));
        // In a Siege a screen's button may be a card's, and the Master has nothing to carry.
        let cards = controls.bindings.under_draft(viewpoint.2.gear());
        let is_offered = |(action, _): &&(Action, _)| match views.sight.mode() {
            Mode::Siege => !cards.contains(*action) && !views.sight.is_master(viewpoint.0.seat),
            Mode::Descent | Mode::Arena => true,
        };
        let pressed = pressed.filter(is_offered).map(|(_, it)| it.suited(&views.of(viewpoint)));
        match (shown, due.or(pressed)) {
            (Some((entity, _, open)), _)
                if due.is_none() && is_over(&open.screen, pressed, &views, viewpoint) =>
            {
                close(&mut commands, entity, pane);
            }
            (Some((.., mut open)), Some(subject)) => open.screen = start(subject, &mut commands),
            // The press that closed one in this frame is not for opening another.
            (None, Some(subject)) if due.is_some() || !intent.tapped.is_empty() => {
                let screen = start(subject, &mut commands);
                commands
                    .entity(pane)
                    .insert(InMenu)
                    .with_child(Open { screen, unspent_lines: 0.0 });
            }
            _ => {}
        }
    }
}

/// A pad has one button for all the screens, so that one closes any of them.
fn is_over(screen: &Screen, pressed: Option<Subject>, views: &Views, viewpoint: Viewpoint) -> bool {
    let view = views.of(viewpoint);
    let toggles = |subject| subject == screen.subject() || view.keys.gear == Gear::Pad;
    screen.is_stale(&view) || pressed.is_some_and(toggles)
}

fn start(subject: Subject, commands: &mut Commands) -> Screen {
    info!("screen: {subject:?}");
    commands.write_message(Chime(Effect::UiClick));
    Screen::open(subject)
}

pub(super) fn close(commands: &mut Commands, screen: Entity, pane: Entity) {
    commands.entity(pane).remove::<InMenu>();
    commands.entity(screen).despawn();
}
