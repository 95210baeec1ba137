//! The scene behind the title screen: a real floor, with the chosen heroes waiting on it.

use bevy::prelude::*;
use gloam_art::{Clip, Outfit};
use gloam_sim::{Layout, LevelKey, Seat, Setup};

use crate::{
    Step,
    actors::{Look, Role, Troupe, cast_shadow},
    library::Library,
    panes::{Eye, Pane},
    render::{Lamps, Sprites},
    screens::Easel,
    session::{Choices, Floor, FloorId, Livery, Sight},
    space::{facing, point, radians},
};

pub(super) fn plugin(app: &mut App) {
    let scene = scene(app.world().resource());
    app.insert_resource(scene)
        .add_systems(Update, raise_or_strike.in_set(Step::Seat))
        .add_systems(Update, drift.in_set(Step::Look))
        .add_systems(Update, pose_party.in_set(Step::Draw));
}

const SCENE: LevelKey = LevelKey { seed: 1, layout: Some(Layout::Rooms), run: 0, floor: 1 };
/// Where each player's hero stands, from the middle of the scene: x right, z towards the camera.
const MARKS: [Vec3; 4] =
    [vec3(1.55, 0.0, 0.1), vec3(0.75, 0.0, -1.0), vec3(3.0, 0.0, -0.5), vec3(-0.1, 0.0, -2.2)];

/// The pane that fills the screen while no match is being played.
#[derive(Component)]
pub(super) struct Backdrop;

/// Where the front menu is drawn, over the backdrop.
#[derive(Component)]
pub(super) struct FrontEasel;

fn raise_or_strike(
    mut commands: Commands,
    sight: Option<Res<Sight>>,
    backdrop: Query<Entity, With<Backdrop>>,
    library: Res<Library>,
    mut floor: ResMut<Floor>,
) {
    match (sight, backdrop.single()) {
        (Some(_), Ok(backdrop)) => commands.entity(backdrop).despawn(),
        (None, Err(_)) => {
            commands.spawn((Backdrop, Pane::new(0))).with_child((FrontEasel, Easel::default()));
            *floor = scene(&library);
        }
        _ => {}
    }
}

fn scene(library: &Library) -> Floor {
    let setup = Setup::new(library.content.as_ref().clone(), default());
    Floor::alone(FloorId { setup: setup.into(), key: SCENE })
}

fn stage(floor: &Floor) -> Transform {
    Transform::from_translation(point(floor.level.start))
        .with_rotation(facing(radians(floor.level.start_yaw), 0.0))
}

/// The heroes stand beside the menu, or on a phone that is held upright, above it.
fn drift(view: Single<(&Pane, &mut Eye), With<Backdrop>>, floor: Res<Floor>, time: Res<Time>) {
    let ((pane, mut eye), seconds) = (view.into_inner(), time.elapsed_secs());
    let place = vec3((seconds * 0.17).sin() * 0.35, 1.15 + (seconds * 0.23).sin() * 0.08, 3.0);
    let subject = if pane.aspect() < 1.0 { MARKS[0] } else { vec3(-0.2, 1.35, -1.0) };
    eye.0 = stage(&floor) * Transform::from_translation(place).looking_at(subject, Vec3::Y);
}

fn pose_party(
    eye: Single<&Eye, With<Backdrop>>,
    floor: Res<Floor>,
    (choices, library): (Res<Choices>, Res<Library>),
    time: Res<Time>,
    mut troupe: ResMut<Troupe>,
    mut sprites: ResMut<Sprites>,
    mut lamps: ResMut<Lamps>,
) {
    let stage = stage(&floor);
    lamps.shine(stage * vec3(-0.8, 2.0, 2.0), 7.0, vec3(1.3, 0.65, 0.25));
    for ((seat, class), mark) in Seat::all().zip(choices.classes(&library.content)).zip(MARKS) {
        let sitter = choices.party().get(seat.index());
        let saved = sitter.and_then(|sitter| sitter.saved(sitter.hero));
        let character = saved.and_then(|hero| hero.character.as_ref().ok());
        let outfit = character.map_or(Outfit::bare(class), |it| Outfit::of(class, &it.belongings));
        let feet = floor.ground_under(stage * mark + Vec3::Y);
        let towards = (eye.0.translation + stage.left() * 1.2).with_y(feet.y);
        let placement = Transform::from_translation(feet).looking_at(towards, Vec3::Y);
        let actor =
            troupe.cast(Role::Hero(seat), Look::Hero(outfit, Livery(seat.index())), placement);
        actor.play(Clip::Idle, time.elapsed_secs() / 2.0 + f32::from(seat.0) * 0.3);
        cast_shadow(&mut sprites, feet, 0.4);
    }
}
