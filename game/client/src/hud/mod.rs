//! What each player is told over their own pane.
//!
//! Each part is spawned once, with small functions of the [`Viewer`] that keep it up to date.

mod banners;
mod binding;
mod crosshair;
mod map;
mod markers;
mod page;
mod tint;

use bevy::prelude::*;
use gloam_sim::{Hero, Mode, Seat};

pub use self::map::{MapPage, MapSheet};
use crate::{
    Step,
    controls::{Action, Bindings, Devices, InMenu, Roaming},
    effects::Feel,
    library::Library,
    session::{Floor, Log, News, Player, Sight, place_name},
    ui::{Skin, widgets::cover},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn.in_set(Step::Arrange), give_way.in_set(Step::Draw)))
        .add_plugins((binding::plugin, map::plugin, markers::plugin, page::plugin, tint::plugin));
}

/// The gap between the HUD and the edge of its pane.
const MARGIN: Val = Val::Px(12.0);

/// The root of one player's HUD. Its parent is that player's pane.
#[derive(Component)]
struct Hud;

/// All that one player's HUD can draw on.
struct Viewer<'a> {
    seat: Seat,
    hero: &'a Hero,
    sight: &'a Sight,
    floor: &'a Floor,
    /// How long this floor has been on screen.
    floor_secs: f32,
    devices: &'a Devices,
    bindings: &'a Bindings,
    feel: &'a Feel,
    library: &'a Library,
    news: &'a News,
    log: &'a Log,
    map: &'a MapPage,
    /// Whether the person at this pane moves the hero.
    steers: bool,
    /// Whether the pane looks down from above.
    is_overhead: bool,
    /// What the bot who plays the hero is about, if one does.
    bot: Option<String>,
}

impl Viewer<'_> {
    /// What to press for an action, on whichever device the player touched last.
    fn button(&self, action: Action) -> String {
        self.bindings.name(action, self.devices.gear())
    }
}

fn floor_number(viewer: &Viewer) -> String {
    place_name(viewer.floor.id.key.floor)
}

fn spawn(
    mut commands: Commands,
    players: Query<Entity, Added<Player>>,
    (skin, floor): (Res<Skin>, Res<Floor>),
) {
    for pane in &players {
        commands.spawn((Hud, cover(Node::DEFAULT), ChildOf(pane))).with_children(|hud| {
            markers::spawn(hud);
            crosshair::spawn(hud);
            hud.spawn((page::HudPage, binding::when(|viewer| !viewer.map.is_open())));
            if floor.mode() == Mode::Descent {
                map::spawn(hud, &skin);
                banners::spawn_for_descent(hud, &skin);
            }
            banners::spawn(hud, floor.mode());
        });
    }
}

type Elsewhere = Or<(With<InMenu>, With<Roaming>)>;

fn give_way(
    mut huds: Query<(&ChildOf, &mut Visibility), With<Hud>>,
    elsewhere: Query<(), Elsewhere>,
) {
    for (pane, mut visibility) in &mut huds {
        visibility.set_if_neq(if elsewhere.contains(pane.parent()) {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
    }
}
