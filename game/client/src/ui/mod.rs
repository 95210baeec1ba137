//! The one theme and set of widgets that the menus and the HUD are made from.

mod icons;
pub mod palette;
mod skin;
pub mod widgets;

use bevy::{prelude::*, ui::UiSystems};
use gloam_art::FONT_EM_PX;

pub use gloam_screens::layout::{legible, short_name};

pub use self::{
    icons::{Emblem, Icons},
    skin::Skin,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((skin::plugin, icons::plugin)).add_systems(
        PostUpdate,
        (size_text, size_pictures).after(UiSystems::Propagate).before(UiSystems::Content),
    );
}

/// How many interface units one pixel of a font or a picture should cover. It is rounded to whole
/// pixels of the screen, because pixel art blurs or limps at any other size.
#[derive(Component, Clone, Copy)]
pub struct Zoom(pub f32);

impl Zoom {
    pub const SMALL: Self = Self(1.0);
    pub const BODY: Self = Self(1.5);
    pub const LARGE: Self = Self(2.9);
    pub const HUGE: Self = Self(5.0);

    fn snapped(self, target: &ComputedUiRenderTargetInfo) -> f32 {
        (self.0 * target.scale_factor()).round().max(1.0) / target.scale_factor()
    }
}

fn size_text(
    mut texts: Query<(&Zoom, &ComputedUiRenderTargetInfo, &mut TextFont, Option<&mut TextShadow>)>,
) {
    for (zoom, target, mut font, shadow) in &mut texts {
        let pixel = zoom.snapped(target);
        font.reborrow()
            .map_unchanged(|font| &mut font.font_size)
            .set_if_neq(FontSize::Px(pixel * f32::from(FONT_EM_PX)));
        if let Some(shadow) = shadow {
            shadow
                .map_unchanged(|shadow| &mut shadow.offset)
                .set_if_neq(Vec2::splat(pixel.min(2.0)));
        }
    }
}

fn size_pictures(
    mut pictures: Query<(&Zoom, &ComputedUiRenderTargetInfo, &ImageNode, &mut Node)>,
    images: Res<Assets<Image>>,
) {
    for (zoom, target, picture, mut node) in &mut pictures {
        let Some(image) = images.get(&picture.image) else { continue };
        let [width, height] = (image.size_f32() * zoom.snapped(target)).to_array().map(px);
        if (node.width, node.height) != (width, height) {
            (node.width, node.height) = (width, height);
        }
    }
}
