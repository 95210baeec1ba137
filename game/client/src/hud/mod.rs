//! What each player is told over their own pane.
//!
//! Each part is spawned once, with small functions of the [`Viewer`] that keep it up to date.

mod banners;
mod binding;
mod crosshair;
mod map;
mod markers;
mod party;
mod tint;
mod vitals;

use bevy::prelude::*;
use gloam_sim::{Hero, Seat};

use self::map::MapPage;
use crate::{
    Step,
    controls::{Devices, InMenu, Roaming},
    effects::Feel,
    library::{self, Library},
    session::{Floor, Log, News, Player, Sight},
    ui::{Skin, widgets::cover},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (spawn.in_set(Step::Arrange), give_way.in_set(Step::Draw)))
        .add_plugins((binding::plugin, map::plugin, markers::plugin, tint::plugin));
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
    feel: &'a Feel,
    library: &'a Library,
    news: &'a News,
    log: &'a Log,
    map: &'a MapPage,
    /// Whether the person at this pane moves the hero.
    steers: bool,
}

impl Viewer<'_> {
    /// The share of a hero's health that is left.
    fn health_of(&self, hero: &Hero) -> f32 {
        hero.health as f32 / self.library.content.class(hero.class).health as f32
    }
}

fn floor_number(viewer: &Viewer) -> String {
    format!("Floor {}", viewer.floor.id.key.floor)
}

fn spawn(
    mut commands: Commands,
    players: Query<(Entity, &Player), Added<Player>>,
    sight: If<Res<Sight>>,
    skin: Res<Skin>,
    library: Res<Library>,
    mut images: ResMut<Assets<Image>>,
) {
    for (pane, player) in &players {
        let class = library.content.class(sight.current.hero(player.seat).class);
        let portrait = images.add(library::decode(
            &library.recipes.portrait_in_seat(class, player.seat.index()).png(),
        ));
        commands.spawn((Hud, cover(Node::DEFAULT), ChildOf(pane))).with_children(|hud| {
            markers::spawn(hud);
            crosshair::spawn(hud);
            vitals::spawn(hud, &skin, player.seat, portrait);
            party::spawn(hud, player.seat);
            map::spawn(hud, &skin);
            banners::spawn(hud, &skin);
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
