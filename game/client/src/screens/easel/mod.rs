//! Draws a page. It is one interface node, whose quads go straight to Bevy's interface renderer:
//! a node for each widget would be laid out and shaped again on every frame.

mod extract;
mod pictures;

use std::ops::Range;

use bevy::{prelude::*, ui_render::ExtractedGlyph};
use gloam_screens::{Canvas, Page, Source, Stamp};
use gloam_settings::Palette;

pub use self::pictures::Pictures;
use super::turntable::Turntable;
use crate::{Step, hud::Atlas, preferences::Preferences, space::linear};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((pictures::plugin, extract::plugin))
        .add_systems(Update, draw.in_set(Step::Submit));
}

/// A node that covers its parent, or else the screen, with a page.
#[derive(Component, Default)]
#[require(Node = covering(), Print, Turntable)]
pub struct Easel {
    page: Page,
    zoom: u32,
}

/// A page as quads.
#[derive(Component, Default)]
struct Print {
    quads: Vec<ExtractedGlyph>,
    runs: Vec<Run>,
}

/// Neighbouring quads from one picture, each of whose pixels covers `scale` of the screen's.
struct Run {
    picture: AssetId<Image>,
    scale: Vec2,
    quads: Range<usize>,
}

/// The text on the screen, for whatever drives the game without eyes.
#[cfg(any(test, target_family = "wasm"))]
pub fn texts(
    easels: Query<(&Easel, &ComputedNode, &UiGlobalTransform, &InheritedVisibility)>,
) -> Vec<(Rect, String)> {
    let mut texts = Vec::new();
    for (easel, node, place, _) in easels.iter().filter(|(.., visibility)| visibility.get()) {
        let corner = place.translation - node.size / 2.0;
        texts.extend(easel.page.texts().map(|(it, words)| {
            let [min, max] =
                [rect(it).min, rect(it).max].map(|end| corner + end * easel.zoom as f32);
            (Rect { min, max }, words.to_owned())
        }));
    }
    texts
}

impl Easel {
    pub fn show(&mut self, page: Page, canvas: Canvas) {
        (self.page, self.zoom) = (page, canvas.zoom);
    }

    /// What it shows.
    pub fn page(&self) -> (&Page, u32) {
        (&self.page, self.zoom)
    }
}

fn covering() -> Node {
    let (width, height) = (percent(100), percent(100));
    Node { position_type: PositionType::Absolute, width, height, ..default() }
}

fn draw(
    mut easels: Query<(&Easel, &mut Print, &mut Turntable)>,
    (atlas, preferences): (Res<Atlas>, Res<Preferences>),
    (mut pictures, mut images): (ResMut<Pictures>, ResMut<Assets<Image>>),
) {
    for (Easel { page, zoom }, mut print, mut turntable) in &mut easels {
        print.quads.clear();
        print.runs.clear();
        turntable.model = None;
        page.stamps(|stamp| {
            let size_px = rect(stamp.rect).size() * *zoom as f32;
            let whole = |picture: Option<_>, images: &Assets<Image>| {
                Some((picture?, Rect::from_corners(Vec2::ZERO, images.get(picture?)?.size_f32())))
            };
            let picture = pictures.of(stamp.source, size_px, &mut images);
            let source = match stamp.source {
                Source::Solid => picture.zip(Some(pictures.solid(rect(stamp.rect).size()))),
                Source::Glyph(letter) => picture.zip(Some(pictures.glyph(letter, &mut images))),
                Source::Sprite(_, Some(part)) => picture.zip(Some(rect(part))),
                Source::Map(storey, part) => {
                    atlas.find(storey, part).map(|(it, part)| (it.id(), part))
                }
                Source::Hero(seat, turn) => {
                    whole(turntable.ask(seat, turn, size_px.as_uvec2()), &images)
                }
                _ => whole(picture, &images),
            };
            if let Some(source) = source {
                print.add(stamp, *zoom as f32, source, preferences.palette);
            }
        });
    }
}

impl Print {
    fn add(&mut self, stamp: Stamp, zoom: f32, source: (AssetId<Image>, Rect), palette: Palette) {
        let ((picture, part), target) = (source, rect(stamp.rect));
        let scale = target.size() / part.size() * zoom;
        let color = linear(palette.recolour(stamp.ink)).extend(f32::from(stamp.alpha) / 255.0);
        let translation = target.center() * zoom / scale;
        let at = self.quads.len();
        self.quads.push(ExtractedGlyph {
            color: LinearRgba::from_vec4(color),
            translation,
            rect: part,
        });
        match self.runs.last_mut() {
            Some(run) if (run.picture, run.scale) == (picture, scale) => run.quads.end += 1,
            _ => self.runs.push(Run { picture, scale, quads: at..at + 1 }),
        }
    }
}

fn rect(it: gloam_screens::Rect) -> Rect {
    IRect::new(it.x, it.y, it.right(), it.bottom()).as_rect()
}
