//! The automap: a small one in the corner of each pane, and a full one that opens over it.

mod atlas;
mod drawing;
mod view;

use bevy::prelude::*;
use gloam_art::Sprite;
use gloam_sim::{Level, Mode, Span};

use self::view::Extent;
use super::{
    MARGIN, Viewer,
    binding::{button_for, caption, when},
    floor_number,
};
use crate::{
    Step,
    controls::{Action, Intent},
    session::{Floor, Player, Sight, sentence},
    ui::{
        Skin, Zoom, palette,
        widgets::{column, cover, pin, row, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, MapPage>()
        .add_plugins((atlas::plugin, view::plugin))
        .add_systems(Update, turn_pages.in_set(Step::Send))
        .add_observer(furnish_sheet);
}

/// The room that the small map and its captions take at the top right, in interface units.
pub(super) const CORNER: Vec2 = vec2(MINIMAP_SIDE + 14.0, MINIMAP_SIDE + 58.0);
const MINIMAP_SIDE: f32 = 88.0;

/// A node that shows all that the party knows of a storey, with the legend beside it.
#[derive(Component)]
pub struct MapSheet {
    pub storey: u8,
}

/// What one player's map shows.
#[derive(Component, Default)]
pub struct MapPage {
    is_open: bool,
    storey: u8,
    /// The storey that the hero last stood on. The map follows it whenever it changes.
    own_storey: u8,
}

impl MapPage {
    /// Whether the full map covers the pane. The hero can still move and fight.
    pub fn is_open(&self) -> bool {
        self.is_open
    }
}

fn turn_pages(
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    mut players: Query<(&Player, &Intent, &mut MapPage)>,
) {
    for (player, intent, mut page) in &mut players {
        let own_storey = span_at(&floor.level, sight.current.hero(player.seat).pos)
            .map_or(0, |span| span.storey);
        page.is_open ^= intent.tapped.contains(Action::Map) && floor.mode() == Mode::Descent;
        if !page.is_open || page.own_storey != own_storey || floor.is_changed() {
            (page.storey, page.own_storey) = (own_storey, own_storey);
        } else if intent.tapped.contains(Action::Mark) {
            page.storey = page.storey.checked_sub(1).unwrap_or(floor.level.storeys - 1);
        }
    }
}

fn furnish_sheet(added: On<Add, MapSheet>, mut commands: Commands) {
    commands.entity(added.entity).with_children(view::spawn_with_legend);
}

fn span_at(level: &Level, place: gloam_sim::Vec3) -> Option<&Span> {
    level.span_under(place).map(|span| level.span(span))
}

pub(super) fn spawn(hud: &mut ChildSpawnerCommands, skin: &Skin) {
    let corner =
        pin(UiRect { right: MARGIN, top: MARGIN, ..UiRect::AUTO }, column(AlignItems::End, 3.0));
    hud.spawn((corner, when(|viewer| !viewer.map.is_open))).with_children(|corner| {
        let frame = Node {
            width: px(MINIMAP_SIDE),
            height: px(MINIMAP_SIDE),
            border: px(1).all(),
            ..default()
        };
        corner
            .spawn((
                frame,
                BorderColor::all(palette::QUIET.with_alpha(0.5)),
                BackgroundColor(palette::INK.with_alpha(0.8)),
            ))
            .with_children(|frame| view::spawn(frame, Extent::Nearby));
        let stairs = (skin.sprite(Sprite::Stairs), Zoom::SMALL);
        corner.spawn((
            row(3.0),
            children![stairs, caption(Zoom::BODY, palette::PLAIN, floor_number)],
        ));
        corner.spawn(caption(Zoom::SMALL, palette::PLAIN, room_name));
    });

    let sheet = cover(Node { padding: MARGIN.all(), ..column(AlignItems::Center, 4.0) });
    hud.spawn((
        sheet,
        ZIndex(-1),
        BackgroundColor(palette::INK.with_alpha(0.94)),
        when(|viewer| viewer.map.is_open),
    ))
    .with_children(|sheet| {
        sheet.spawn(caption(Zoom::BODY, palette::GOLD, heading));
        let body = Node {
            width: percent(100),
            flex_grow: 1.0,
            min_height: px(0),
            padding: px(110).left(),
            ..default()
        };
        sheet.spawn(body).with_children(view::spawn_with_legend);
        let turn = (
            row(5.0),
            when(|viewer| viewer.floor.level.storeys > 1),
            children![button_for(Action::Mark), text("Next storey", Zoom::BODY, palette::PLAIN)],
        );
        let keys = Node { align_self: AlignSelf::End, ..row(5.0) };
        sheet.spawn((
            keys,
            children![turn, button_for(Action::Map), text("Close", Zoom::BODY, palette::PLAIN)],
        ));
    });
}

fn room_name(viewer: &Viewer) -> String {
    let level = &viewer.floor.level;
    let room = span_at(level, viewer.hero.pos).and_then(|span| span.room);
    room.map(|room| sentence(level.rooms[usize::from(room)].kind.id())).unwrap_or_default()
}

fn heading(viewer: &Viewer) -> String {
    match viewer.floor.level.storeys {
        ..=1 => floor_number(viewer),
        storeys => {
            format!("{}, storey {} of {storeys}", floor_number(viewer), viewer.map.storey + 1)
        }
    }
}
