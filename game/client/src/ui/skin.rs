//! The interface's font and pictures.

use bevy::prelude::*;
use gloam_art::{FONT_PATH, NINE_SLICE_PX, Sprite};

use crate::library;

pub(super) fn plugin(app: &mut App) {
    let font = Font::from_bytes(library::file(FONT_PATH).expect("the font is embedded").into());
    app.world_mut()
        .resource_mut::<Assets<Font>>()
        .insert(AssetId::default(), font)
        .expect("the default id is valid");

    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let sprites =
        Sprite::ALL.iter().map(|sprite| images.add(library::picture(&sprite.path()))).collect();
    app.insert_resource(Skin { sprites });
}

/// Every picture of the interface.
#[derive(Resource)]
pub struct Skin {
    sprites: Vec<Handle<Image>>,
}

impl Skin {
    pub fn sprite(&self, sprite: Sprite) -> ImageNode {
        self.sprites[sprite as usize].clone().into()
    }

    /// A frame that stretches to fit its node.
    pub fn frame(&self, sprite: Sprite) -> ImageNode {
        self.frame_at(sprite, 2.0)
    }

    /// The same, with each pixel of its border covering `zoom` interface units.
    pub fn frame_at(&self, sprite: Sprite, zoom: f32) -> ImageNode {
        let slicer = TextureSlicer {
            border: BorderRect::all(NINE_SLICE_PX.into()),
            max_corner_scale: zoom,
            ..default()
        };
        ImageNode {
            visual_box: VisualBox::BorderBox,
            ..self.sprite(sprite).with_mode(NodeImageMode::Sliced(slicer))
        }
    }
}
