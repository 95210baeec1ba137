//! Divides the screen among one to four views.
//!
//! A pane is an interface node. Its camera draws into a picture of its own, so bloom never
//! crosses into a neighbour, and the node shows that picture under the pane's HUD.

mod cameras;
mod eye;
mod layout;
mod overhead;
mod tripod;

use bevy::{prelude::*, ui::IsDefaultUiCamera};

pub use self::{
    cameras::{CameraOf, Cameras},
    eye::{Eye, InHead, muzzle_offset},
    overhead::{Overhead, change_view},
    tripod::Tripod,
};
use crate::{
    Step,
    preferences::Preferences,
    render::{Shot, render_scale},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((cameras::plugin, eye::plugin, overhead::plugin, tripod::plugin))
        .add_systems(Update, arrange.in_set(Step::Arrange));
}

/// One view of the floor.
#[derive(Component)]
#[require(Node, Eye)]
pub struct Pane {
    /// Its place in reading order.
    pub index: usize,
    /// The vertical field of view of an eye that looks down from above the roof, in radians.
    pub overhead_fov: Option<f32>,
    /// That of any other eye.
    level_fov: f32,
    /// In physical pixels.
    size: UVec2,
    corner: UVec2,
    /// The resolution of its scene, as a share of its own.
    scale: f32,
    /// Physical pixels to one of the window's.
    density: f32,
}

impl Pane {
    pub fn new(index: usize) -> Self {
        let (size, corner) = (UVec2::ONE, UVec2::ZERO);
        Self { index, overhead_fov: None, level_fov: 1.0, size, corner, scale: 1.0, density: 1.0 }
    }

    #[cfg(test)]
    pub fn of_size(size: UVec2) -> Self {
        Self { size, ..Self::new(0) }
    }

    pub fn is_overhead(&self) -> bool {
        self.overhead_fov.is_some()
    }

    /// What its camera films.
    pub fn shot(&self) -> Shot {
        Shot::Pane(self.index)
    }

    /// In physical pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The size of the picture that its scene is drawn into.
    pub fn scene_size(&self) -> UVec2 {
        // Bloom keeps the picture's proportions, and would overflow a texture for a mere sliver.
        let least = UVec2::splat(self.size.max_element() / 16 + 1);
        (self.size.as_vec2() * self.scale).as_uvec2().max(least)
    }

    /// A place in the window, in physical pixels from this pane's top left.
    pub fn locate(&self, in_window: Vec2) -> Vec2 {
        in_window * self.density - self.corner.as_vec2()
    }

    /// The vertical field of view, in radians.
    pub fn fov(&self) -> f32 {
        self.overhead_fov.unwrap_or(self.level_fov)
    }

    /// How many metres to the right and up are in view, for each metre ahead.
    pub fn slopes(&self) -> Vec2 {
        vec2(self.aspect(), 1.0) * (self.fov() / 2.0).tan()
    }

    /// The line of sight through a place in the window.
    pub fn ray(&self, Eye(eye): &Eye, in_window: Vec2) -> Ray3d {
        let at = (self.locate(in_window) / self.size.as_vec2() * 2.0 - 1.0) * vec2(1.0, -1.0);
        let way = eye.rotation * (at * self.slopes()).extend(-1.0);
        Ray3d::new(eye.translation, Dir3::new(way).unwrap_or(Dir3::NEG_Y))
    }

    pub fn aspect(&self) -> f32 {
        self.size.x as f32 / self.size.y as f32
    }
}

fn arrange(
    screen: Single<&Camera, With<IsDefaultUiCamera>>,
    mut panes: Query<(&mut Pane, &mut Node)>,
    preferences: Res<Preferences>,
) {
    let (Some(size), Some(density)) =
        (screen.physical_target_size(), screen.target_scaling_factor())
    else {
        return;
    };
    let rects = layout::split(size, panes.iter().len());
    let scale = render_scale(&preferences, size.element_product());
    for (mut pane, mut node) in &mut panes {
        let Some(rect) = rects.get(pane.index) else { continue };
        let [left, top, width, height] = [rect.min.x, rect.min.y, rect.width(), rect.height()]
            .map(|pixels| px(pixels as f32 / density));
        let level_fov = layout::vertical_fov(rect.size(), preferences.field_of_view.into());
        *pane = Pane { size: rect.size(), corner: rect.min, scale, level_fov, density, ..*pane };
        node.set_if_neq(Node {
            position_type: PositionType::Absolute,
            left,
            top,
            width,
            height,
            overflow: Overflow::clip(),
            ..default()
        });
    }
}
