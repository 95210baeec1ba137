//! Draws a page of placed widgets. A page changes a little on most frames, so its nodes are kept.

use std::mem::discriminant;

use bevy::{prelude::*, text::LineHeight};
use gloam_art::FONT_EM_PX;
use gloam_screens::{Canvas, Look, Page, Widget};

use super::{chart, turntable::Turntable};
use crate::{
    Step,
    hud::MapSheet,
    panes::Pane,
    ui::{
        Icons, Skin, palette,
        widgets::{cover, pin},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Step::Cull));
}

/// What an icon that is dim is multiplied by.
const DIM: Color = Color::srgb(0.38, 0.36, 0.44);

/// A node that covers its pane with a page.
#[derive(Component, Default)]
#[require(Node = cover(Node::DEFAULT))]
pub struct Easel {
    page: Page,
    zoom: u32,
    drawn: Vec<(Widget, Entity)>,
    drawn_at: Scale,
}

/// How large one unit of a page is.
#[derive(Clone, Copy, Default, PartialEq)]
struct Scale {
    pixels: u32,
    units: f32,
}

impl Easel {
    pub fn show(&mut self, page: Page, canvas: Canvas) {
        (self.page, self.zoom) = (page, canvas.zoom);
    }
}

fn draw(
    mut commands: Commands,
    mut easels: Query<(Entity, &mut Easel)>,
    (panes, tree): (Query<&Pane>, Query<&ChildOf>),
    (skin, mut icons): (Res<Skin>, Icons),
) -> Result {
    for (root, easel) in &mut easels {
        let Easel { page, zoom, drawn, drawn_at } = easel.into_inner();
        let units = *zoom as f32 / panes.get(tree.root_ancestor(root))?.pixels_per_unit();
        let scale = Scale { pixels: *zoom, units };
        let is_rescaled = std::mem::replace(drawn_at, scale) != scale;
        let mut spare = std::mem::take(drawn);
        spare.reverse();

        for (depth, widget) in (0..).zip(&page.widgets) {
            // A model or a map keeps its node when the widgets before it come and go.
            let is_alike =
                |(old, _): &(Widget, _)| discriminant(&old.look) == discriminant(&widget.look);
            let old = spare.iter().rposition(is_alike).map(|at| spare.remove(at));
            let mut node = match &old {
                Some((_, entity)) => commands.entity(*entity),
                None => commands.spawn(ChildOf(root)),
            };
            node.entry::<ZIndex>()
                .or_default()
                .and_modify(move |mut it| _ = it.set_if_neq(ZIndex(depth)));
            if is_rescaled || old.is_none_or(|(old, _)| old != *widget) {
                paint(&mut node, widget, scale, &skin, &mut icons);
            }
            drawn.push((widget.clone(), node.id()));
        }
        spare.into_iter().for_each(|(_, entity)| commands.entity(entity).despawn());
    }
    Ok(())
}

fn paint(node: &mut EntityCommands, widget: &Widget, scale: Scale, skin: &Skin, icons: &mut Icons) {
    let Widget { rect, look } = widget;
    let [left, top, width, height] =
        [rect.x, rect.y, rect.width, rect.height].map(|units| px(units as f32 * scale.units));
    node.insert(pin(UiRect { left, top, ..UiRect::AUTO }, Node { width, height, ..default() }));
    let size_px = ivec2(rect.width, rect.height).max(IVec2::ONE).as_uvec2() * scale.pixels;
    match *look {
        Look::Fill(colour, opacity) => {
            node.insert(BackgroundColor(palette::of(colour).with_alpha(f32::from(opacity) / 255.0)))
        }
        Look::Frame(sprite) => node.insert(skin.frame_at(sprite, scale.units)),
        Look::Text { ref words, colour, scale: size } => {
            let font_size = FontSize::Px(f32::from(FONT_EM_PX) * f32::from(size) * scale.units);
            node.insert((
                Text::new(words),
                (
                    TextFont { font_size, ..default() },
                    LineHeight::RelativeToFont(1.0),
                    TextLayout::no_wrap(),
                ),
                TextColor(palette::of(colour)),
                TextShadow { color: palette::INK, offset: Vec2::splat(scale.units) },
            ))
        }
        Look::Icon { icon, is_dim } => {
            let color = if is_dim { DIM } else { Color::WHITE };
            let picture = ImageNode::new(icons.at(icon, size_px.min_element()));
            node.insert(picture.with_color(color).with_mode(NodeImageMode::Stretch))
        }
        Look::Hero { seat, turn } => node.insert(Turntable { seat, turn, size_px }),
        Look::Chart => {
            node.insert(ImageNode::new(chart::PICTURE).with_mode(NodeImageMode::Stretch))
        }
        Look::Map { storey } => node.insert(MapSheet { storey }),
    };
}
