//! A camera that stands apart from every hero and chooses its own place, for taking pictures.

use std::f32::consts::TAU;

use bevy::prelude::*;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gloam_sim::{Level, RoomKind, Span, Surface, cm};

use super::Eye;
use crate::{
    Step,
    controls::Roaming,
    session::{Floor, Player, Sight},
    space::{cell_at, float, heights, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (leave_hero.in_set(Step::Arrange), stand.in_set(Step::Look))
            .run_if(resource_exists::<Tripod>),
    );
}

/// What the camera looks at.
#[derive(Resource, Clone, Copy, PartialEq, Debug)]
pub enum Tripod {
    /// The party and whatever it is fighting, from the side.
    Party,
    /// As much of the floor as can be seen from any one place.
    Vista,
    /// A room of this kind, or the party on a floor that has none.
    Room(RoomKind),
}

impl Tripod {
    /// Reads `party`, `vista` or a kind of room.
    pub fn parser() -> impl TypedValueParser<Value = Self> {
        let names = ["party", "vista"].into_iter().chain(RoomKind::ALL.map(RoomKind::id));
        PossibleValuesParser::new(names).map(|name| match RoomKind::from_id(&name) {
            Some(kind) => Self::Room(kind),
            None if name == "vista" => Self::Vista,
            None => Self::Party,
        })
    }
}

const DIRECTIONS: u8 = 24;

fn leave_hero(mut commands: Commands, players: Query<Entity, (With<Player>, Without<Roaming>)>) {
    players.iter().for_each(|player| _ = commands.entity(player).insert(Roaming));
}

fn stand(
    tripod: Res<Tripod>,
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    mut eyes: Query<&mut Eye, With<Player>>,
    mut place: Local<Option<Transform>>,
) {
    let level = &floor.level;
    *place = match *tripod {
        Tripod::Party => beside_party(&sight, level),
        _ if place.is_some() && !floor.is_changed() => *place,
        Tripod::Vista => best_view(&sight, level, |_| true),
        Tripod::Room(kind) => {
            let room = level.rooms.iter().position(|room| room.kind == kind);
            let is_in_room = |span: &Span| room.is_some() && span.room.map(usize::from) == room;
            best_view(&sight, level, is_in_room).or_else(|| beside_party(&sight, level))
        }
    };
    eyes.iter_mut().for_each(|mut eye| eye.0 = place.unwrap_or(eye.0));
}

fn beside_party(sight: &Sight, level: &Level) -> Option<Transform> {
    const DISTANCE_M: f32 = 4.4;
    const FIGHT_M: f32 = 7.0;
    let (_, leader) = sight.current.party().next()?;
    let near = |place: &Vec3| place.distance(point(leader.pos)) < FIGHT_M;
    let heroes = mean(sight.current.party().map(|(_, hero)| point(hero.pos)).filter(near))?;
    let foes = sight.current.monsters.iter().filter(|monster| monster.is_alive());
    let ahead = heroes + point(leader.yaw.look(0)) * 2.0;
    let foes = mean(foes.map(|monster| point(monster.pos)).filter(near)).unwrap_or(ahead);
    let (middle, line) =
        (heroes.midpoint(foes) + Vec3::Y * 1.25, (foes - heroes).normalize_or_zero());
    let room_m = |way: Vec3| clear_m(level, middle, way, DISTANCE_M + 0.5) - 0.5;
    let merit = |way: &Vec3| room_m(*way) - way.dot(line).abs() * 2.0;
    let way = compass().max_by(|a, b| merit(a).total_cmp(&merit(b)))?;
    Some(
        Transform::from_translation(middle + way * room_m(way) + Vec3::Y * 0.3)
            .looking_at(middle.lerp(foes.with_y(middle.y + 0.3), 0.55), Vec3::Y),
    )
}

/// Stands on one of the wanted spans, clear of monsters, facing the most of the others.
fn best_view(sight: &Sight, level: &Level, is_wanted: impl Fn(&Span) -> bool) -> Option<Transform> {
    const MOST_TRIED: usize = 300;
    let spans: Vec<&Span> = level.spans.iter().filter(|span| is_wanted(span)).collect();
    let is_free = |span: &&&Span| {
        let mut monsters = sight.current.monsters.iter();
        span.surface == Surface::Dry
            && !monsters.any(|monster| (monster.pos - span.middle()).within(cm(450)))
    };
    let stands = spans.iter().filter(is_free).step_by(spans.len() / MOST_TRIED + 1);
    let views = stands.flat_map(|stand| views_from(level, stand, &spans));
    views.max_by_key(|(merit, _)| *merit).map(|(_, view)| view)
}

/// A view in each direction, with how much of `spans` it shows. A lower storey counts for more.
fn views_from(
    level: &Level,
    stand: &Span,
    spans: &[&Span],
) -> impl Iterator<Item = (usize, Transform)> + use<> {
    const REACH_M: f32 = 24.0;
    const LOWER_STOREY_MERIT: usize = 12;
    let eye = point(stand.middle())
        + Vec3::Y * (float(stand.ceiling - stand.top()) - 0.9).clamp(1.6, 2.6);
    let mut seen = Vec::new();
    for span in spans {
        let place = point(span.middle()) + Vec3::Y;
        let (way, distance_m) = (place - eye).normalize_and_length();
        if distance_m < REACH_M && clear_m(level, eye, way, distance_m) >= distance_m {
            seen.push((
                place,
                way,
                if span.storey < stand.storey { LOWER_STOREY_MERIT } else { 1 },
            ));
        }
    }
    compass().filter_map(move |facing| {
        let ahead = seen.iter().filter(|(_, way, _)| way.dot(facing) > 0.7);
        let middle = mean(ahead.clone().map(|(place, ..)| *place))?;
        Some((
            ahead.map(|(.., merit)| merit).sum(),
            Transform::from_translation(eye).looking_at(middle, Vec3::Y),
        ))
    })
}

/// How far a line runs before it meets stone, up to `reach_m`.
fn clear_m(level: &Level, from: Vec3, way: Vec3, reach_m: f32) -> f32 {
    const STEP_M: f32 = 0.25;
    let is_stone = |distance_m: &f32| {
        let place = from + way * *distance_m;
        let holds = |span: &Span| heights(span).contains(&place.y);
        !level.spans_at(cell_at(place)).iter().any(holds)
    };
    (0..(reach_m / STEP_M) as u16)
        .map(|step| f32::from(step) * STEP_M)
        .find(is_stone)
        .unwrap_or(reach_m)
}

fn compass() -> impl Iterator<Item = Vec3> {
    (0..DIRECTIONS)
        .map(|way| Quat::from_rotation_y(f32::from(way) / f32::from(DIRECTIONS) * TAU) * Vec3::X)
}

fn mean(places: impl Iterator<Item = Vec3>) -> Option<Vec3> {
    let sum: Vec4 = places.map(|place| place.extend(1.0)).sum();
    (sum.w > 0.0).then(|| sum.xyz() / sum.w)
}
