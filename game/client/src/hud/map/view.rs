//! Shows a page of the atlas in a frame, with an arrow for each hero.

use std::f32::consts::FRAC_PI_2;

use bevy::{ecs::system::SystemParam, prelude::*};
use gloam_sim::Seat;

use super::{MapPage, MapSheet, atlas::Atlas, span_at};
use crate::{
    Step,
    controls::Aim,
    hud::binding::display,
    library::picture_of,
    session::{Floor, Player, Sight},
    space::{CELL_M, radians},
    ui::{
        Zoom, palette,
        widgets::{column, cover, pin, row, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    let arrow = app.world_mut().resource_mut::<Assets<Image>>().add(arrow());
    app.insert_resource(ArrowPicture(arrow))
        .add_systems(Update, (frame, list_legend).in_set(Step::Draw));
}

/// Interface units to a cell, in the corner and at the most on the full map.
const NEARBY_SCALE: f32 = 4.5;
const GREATEST_SCALE: f32 = 11.0;
const ARROW_SIZE: f32 = 13.0;

/// How much of a page a frame shows.
#[derive(Component, Clone, Copy)]
pub(super) enum Extent {
    /// What is round the hero.
    Nearby,
    /// All that the party knows.
    Known,
}

/// The legend's lines, as they were last spawned.
#[derive(Component, Default)]
struct Legend(Vec<(String, Color)>);

#[derive(Resource)]
struct ArrowPicture(Handle<Image>);

/// Fills its parent. Its children are the page, and then an arrow for each seat.
pub(super) fn spawn(parent: &mut ChildSpawnerCommands, extent: Extent) {
    parent.spawn((extent, cover(Node { overflow: Overflow::clip(), ..default() }))).with_children(
        |frame| {
            for _ in 0..=Seat::all().count() {
                frame.spawn((ImageNode::default(), pin(UiRect::AUTO, Node::DEFAULT)));
            }
        },
    );
}

pub(super) fn spawn_with_legend(parent: &mut ChildSpawnerCommands) {
    parent
        .spawn(Node { flex_grow: 1.0, ..default() })
        .with_children(|frame| spawn(frame, Extent::Known));
    let node =
        Node { width: px(110), overflow: Overflow::clip(), ..column(AlignItems::Start, 1.0) };
    parent.spawn((Legend::default(), node));
}

/// Finds whose map a node is part of, and which storey it shows.
#[derive(SystemParam)]
struct Owners<'w, 's> {
    tree: Query<'w, 's, &'static ChildOf>,
    players: Query<'w, 's, (&'static Player, &'static Aim, &'static MapPage)>,
    sheets: Query<'w, 's, &'static MapSheet>,
}

impl Owners<'_, '_> {
    fn of(&self, node: Entity) -> Result<(&Player, &Aim, u8)> {
        let (player, aim, page) = self.players.get(self.tree.root_ancestor(node))?;
        let sheet = self.tree.iter_ancestors(node).find_map(|above| self.sheets.get(above).ok());
        Ok((player, aim, sheet.map_or(page.storey, |sheet| sheet.storey)))
    }
}

fn frame(
    (sight, floor): (If<Res<Sight>>, Res<Floor>),
    (atlas, arrow): (Res<Atlas>, Res<ArrowPicture>),
    frames: Query<(Entity, &Extent, &ComputedNode, &Children)>,
    owners: Owners,
    mut parts: Query<(&mut Node, &mut ImageNode, &mut UiTransform, &mut ZIndex)>,
) -> Result {
    let cell_of = |seat: Seat| sight.feet(seat).xz() * vec2(1.0, -1.0) / CELL_M;
    for (entity, extent, computed, children) in
        frames.iter().filter(|(_, _, computed, _)| !computed.is_empty())
    {
        let (player, aim, storey) = owners.of(entity)?;
        let Some(page) = atlas.0.get(&storey) else { continue };
        let size = computed.size * computed.inverse_scale_factor;
        let (middle, scale) = match extent {
            Extent::Nearby => (cell_of(player.seat), NEARBY_SCALE),
            Extent::Known => {
                (page.cells.center(), (size / page.cells.size()).min_element().min(GREATEST_SCALE))
            }
        };
        let in_frame = |cell: Vec2| size / 2.0 + (cell - middle) * vec2(scale, -scale);

        let (node, mut image, ..) = parts.get_mut(children[0])?;
        place(node, Rect::from_corners(in_frame(page.cells.min), in_frame(page.cells.max)));
        image.image = page.picture.clone();
        for (seat, &part) in Seat::all().zip(&children[1..]) {
            let (hero, (mut node, mut image, mut transform, mut depth)) =
                (sight.current.hero(seat), parts.get_mut(part)?);
            display(node.reborrow(), hero.is_playing());
            // A friend beyond the frame waits at its edge, and one on another storey is faint.
            let at = in_frame(cell_of(seat))
                .min(size - ARROW_SIZE / 2.0)
                .max(Vec2::splat(ARROW_SIZE / 2.0));
            place(node, Rect::from_center_size(at, Vec2::splat(ARROW_SIZE)));
            let color = if seat == player.seat { Color::WHITE } else { palette::seat(seat) };
            let is_here = span_at(&floor.level, hero.pos).is_some_and(|span| span.storey == storey);
            (image.image, image.color) =
                (arrow.0.clone(), color.with_alpha(if is_here { 1.0 } else { 0.3 }));
            let yaw = if seat == player.seat { aim.yaw } else { radians(hero.yaw) };
            transform.rotation = Rot2::radians(FRAC_PI_2 - yaw);
            depth.set_if_neq(ZIndex((seat == player.seat).into()));
        }
    }
    Ok(())
}

fn place(mut node: Mut<Node>, rect: Rect) {
    let [left, top, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()].map(px);
    let placed = Node { left, top, width, height, ..node.clone() };
    node.set_if_neq(placed);
}

fn list_legend(
    mut commands: Commands,
    atlas: Res<Atlas>,
    mut legends: Query<(Entity, &mut Legend)>,
    owners: Owners,
) -> Result {
    for (entity, mut legend) in &mut legends {
        let (.., storey) = owners.of(entity)?;
        let Some(page) = atlas.0.get(&storey).filter(|page| page.legend != legend.0) else {
            continue;
        };
        legend.0.clone_from(&page.legend);
        commands.entity(entity).despawn_children().with_children(|lines| {
            for (name, color) in &page.legend {
                let swatch = Node { width: px(7), height: px(7), flex_shrink: 0.0, ..default() };
                let swatch = (
                    swatch,
                    BackgroundColor(*color),
                    Outline::new(px(1), px(0), palette::QUIET.with_alpha(0.3)),
                );
                lines.spawn((row(5.0), children![swatch, text(name, Zoom::SMALL, palette::PLAIN)]));
            }
        });
    }
    Ok(())
}

/// A white dart with a dark edge, pointing up.
fn arrow() -> Image {
    const SIDE_PX: u32 = 24;
    let pixel = |index: u32| {
        let at = (uvec2(index % SIDE_PX, index / SIDE_PX).as_vec2() + 0.5) / SIDE_PX as f32
            - vec2(0.5, 0.0);
        let inside = (at.y * 0.45 - at.x.abs()).min(0.8 + at.x.abs() * 0.45 - at.y);
        match inside {
            0.07.. => [255; 4],
            0.0.. => [0, 0, 0, 255],
            _ => [0; 4],
        }
    };
    picture_of(UVec2::splat(SIDE_PX), (0..SIDE_PX * SIDE_PX).map(pixel).collect())
}
