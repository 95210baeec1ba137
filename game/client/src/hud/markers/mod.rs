//! Labels that follow places in the world: names, loot, damage, quests and the exit.

mod subjects;

use bevy::prelude::*;
use gloam_sim::{LevelKey, Stage};

use self::subjects::Subjects;
use super::{binding::display, map::MapPage};
use crate::{
    Step,
    effects::{Callout, Feel},
    panes::{Eye, Pane},
    render::{Shape, Sprites, light},
    session::{Floor, News, Player, Sight},
    ui::{
        Zoom, palette,
        widgets::{cover, pin, text},
    },
    world::Shown,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ExitKnown>()
        .add_systems(Update, (find_exit, place, light_marks).chain().in_set(Step::Draw));
}

/// More would hide the fight, so the oldest go unshown.
const MOST_CALLOUTS: usize = 6;
const LABELS: usize = 28;
/// A party that has not found the exit by then is shown the way.
const LOST_SECS: f32 = 90.0;
/// A pointer to something out of view stays within this much of the pane.
const POINTER_BOUNDS: Vec2 = vec2(0.5, 0.55);

/// The room that a letter takes, in interface units.
const LETTER: Vec2 = vec2(10.0, 15.0);

/// Holds a pane's labels, which are reused from frame to frame.
#[derive(Component)]
struct Labels;

/// The floor whose exit the party has found.
#[derive(Resource, Default)]
struct ExitKnown(Option<LevelKey>);

struct Marker {
    words: String,
    color: Color,
    /// From -1 to 1 across and down the pane.
    at: Vec2,
}

pub(super) fn spawn(hud: &mut ChildSpawnerCommands) {
    hud.spawn((Labels, cover(Node::DEFAULT))).with_children(|labels| {
        for _ in 0..LABELS {
            let centred = UiTransform::from_translation(Val2::percent(-50.0, -50.0));
            let node = pin(UiRect::AUTO, Node { display: Display::None, ..default() });
            labels.spawn((
                text("", Zoom::BODY, Color::NONE),
                BackgroundColor(Color::NONE),
                TextLayout::no_wrap(),
                node,
                centred,
            ));
        }
    });
}

fn find_exit(
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    shown: Res<Shown>,
    time: Res<Time>,
    mut known: ResMut<ExitKnown>,
) {
    let state = &sight.current;
    let exit = floor.level.exit.raised(gloam_sim::Hero::EYE_HEIGHT);
    if state.run.stage() == Stage::Leaving
        || state.is_in_town()
        || shown.age_secs(&floor, &time).is_some_and(|age_secs| age_secs > LOST_SECS)
        || state.party().any(|(_, hero)| floor.level.sees(hero.eye(), exit, &state.fixtures))
    {
        known.0 = Some(floor.id.key);
    }
}

fn light_marks(news: Res<News>, mut sprites: ResMut<Sprites>) {
    const COLOR: Vec3 = vec3(2.0, 1.3, 0.3);
    for mark in &news.markers {
        let pulse = mark.age_secs.fract();
        sprites.glow(mark.place, 0.7, COLOR);
        sprites.billboard(
            Shape::Ring { thickness: 0.1 },
            mark.place,
            Vec2::splat(0.2 + pulse * 0.5),
            light(COLOR * (1.0 - pulse)),
        );
    }
}

fn place(
    subjects: Subjects,
    players: Query<(&Player, &Pane, &Eye, &Feel, &MapPage)>,
    pools: Query<(Entity, &Children, &ComputedNode), With<Labels>>,
    tree: Query<&ChildOf>,
    mut labels: Query<(
        &mut Node,
        &mut Text,
        &mut TextColor,
        &mut TextShadow,
        &mut BackgroundColor,
    )>,
) -> Result {
    for (pool, children, size) in &pools {
        let (player, pane, eye, feel, map) = players.get(tree.root_ancestor(pool))?;
        let view = View { pane, eye };
        let callouts = feel
            .callouts
            .iter()
            .rev()
            .filter_map(|callout| view.callout(callout))
            .take(MOST_CALLOUTS);
        let mut markers: Vec<Marker> = subjects
            .markers(player.seat, &view)
            .into_iter()
            .chain(callouts)
            .take(if subjects.sight.is_wiped() || map.is_open() { 0 } else { LABELS })
            .collect();
        stack(&mut markers, LETTER * 2.0 / (size.size * size.inverse_scale_factor).max(Vec2::ONE));
        let mut markers = markers.into_iter();
        for &label in children {
            let (mut node, mut text, mut color, mut shadow, mut plate) = labels.get_mut(label)?;
            let marker = markers.next();
            display(node.reborrow(), marker.is_some());
            if let Some(marker) = marker {
                [node.left, node.top] = (marker.at * 50.0 + 50.0).to_array().map(percent);
                // A number is over in a moment. A name stays, and must be read against a lamp.
                let is_name = !marker.words.starts_with(|first: char| first.is_ascii_digit());
                plate.0 = palette::INK.with_alpha(f32::from(is_name) * 0.6 * marker.color.alpha());
                text.set_if_neq(Text(marker.words));
                color.0 = marker.color;
                shadow.color.set_alpha(marker.color.alpha());
            }
        }
    }
    Ok(())
}

/// Lifts each marker above any earlier one that it would overlap.
fn stack(markers: &mut [Marker], letter: Vec2) {
    for next in 1..markers.len() {
        let (placed, rest) = markers.split_at_mut(next);
        let marker = &mut rest[0];
        for other in placed {
            let room =
                letter * vec2((marker.words.len() + other.words.len() + 1) as f32 / 2.0, 1.0);
            if (marker.at - other.at).abs().cmplt(room).all() {
                marker.at.y = other.at.y - room.y;
            }
        }
    }
}

struct View<'a> {
    pane: &'a Pane,
    eye: &'a Eye,
}

impl View<'_> {
    /// Where a place is in the pane, if it is in view.
    fn spot(&self, place: Vec3) -> Option<Vec2> {
        let (at, ahead_m) = self.pane.project(self.eye, place);
        (ahead_m > 0.3 && at.abs().max_element() < 1.0).then_some(at)
    }

    /// Names a place and its distance. If it is out of view, points the way to turn.
    fn pointer(&self, place: Vec3, name: &str, color: Color) -> Marker {
        let (at, ahead_m) = self.pane.project(self.eye, place);
        let label = format!("{name} {:.0}m", place.distance(self.eye.standpoint(self.pane)));
        if self.pane.is_overhead() {
            return self.compass_pointer(place, label, color);
        }
        let words = match at.x {
            _ if ahead_m > 0.0 && at.x.abs() < POINTER_BOUNDS.x => label,
            ..0.0 => format!("< {label}"),
            _ => format!("{label} >"),
        };
        let at = if ahead_m > 0.0 {
            at / (at.x.abs() / POINTER_BOUNDS.x).max(1.0)
        } else {
            vec2(at.x.signum(), 0.0)
        };
        Marker { words, color, at: at.clamp(-POINTER_BOUNDS, POINTER_BOUNDS) }
    }

    /// From above, a place out of view is off one of the four edges.
    fn compass_pointer(&self, place: Vec3, label: String, color: Color) -> Marker {
        let way = (place - self.eye.standpoint(self.pane)).xz() / vec2(self.pane.aspect(), 1.0);
        // A draft's cards lie along the bottom.
        let beyond = way / vec2(0.6, if way.y > 0.0 { 0.28 } else { 0.55 });
        let words = match (beyond.x.abs() > beyond.y.abs(), way.x < 0.0, way.y < 0.0) {
            (true, true, _) => format!("\u{2190} {label}"),
            (true, false, _) => format!("{label} \u{2192}"),
            (false, _, true) => format!("\u{2191} {label}"),
            (false, _, false) => format!("\u{2193} {label}"),
        };
        match self.spot(place) {
            Some(at) => Marker { words: label, color, at },
            None => Marker { words, color, at: way / beyond.abs().max_element() },
        }
    }

    fn callout(&self, callout: &Callout) -> Option<Marker> {
        let start = callout.place.map_or(Some(vec2(0.0, 0.72)), |place| self.spot(place))?;
        let at = start
            + vec2(callout.sideways, -0.25)
                * callout.age.sqrt()
                * if self.pane.is_overhead() { 0.35 } else { 1.0 };
        let color = callout.color.with_alpha(((1.0 - callout.age) * 3.0).min(1.0));
        Some(Marker { words: callout.text.clone(), color, at })
    }
}
