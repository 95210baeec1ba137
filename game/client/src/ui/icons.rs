//! Icons for rows of content, each drawn the first time that it is wanted at a size.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};
use gloam_art::Icon;

use crate::{
    Step,
    library::{self, Library},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Drawn>().add_systems(Update, show_emblems.in_set(Step::Submit));
}

/// A picture for a node that has a size of its own.
#[derive(Component, Clone, PartialEq, Debug)]
pub enum Emblem {
    Picture(Handle<Image>),
    Icon(Icon),
}

impl From<Icon> for Emblem {
    fn from(icon: Icon) -> Self {
        Self::Icon(icon)
    }
}

#[derive(Resource, Default)]
struct Drawn(HashMap<(Icon, u32), Handle<Image>>);

/// Finds or draws icons.
#[derive(SystemParam)]
pub struct Icons<'w> {
    library: Res<'w, Library>,
    drawn: ResMut<'w, Drawn>,
    images: ResMut<'w, Assets<Image>>,
}

impl Icons<'_> {
    pub fn at(&mut self, icon: Icon, side_px: u32) -> Handle<Image> {
        let (Library { content, recipes, .. }, side_px) = (&*self.library, side_px.clamp(16, 128));
        let draw = || self.images.add(library::decode(&recipes.icon(content, icon, side_px).png()));
        self.drawn.0.entry((icon, side_px)).or_insert_with(draw).clone()
    }
}

fn show_emblems(
    mut commands: Commands,
    emblems: Query<(Entity, &Emblem), Added<Emblem>>,
    mut icons: Icons,
) {
    const SIDE_PX: u32 = 48;
    for (entity, emblem) in &emblems {
        let picture = match emblem {
            Emblem::Picture(picture) => picture.clone(),
            Emblem::Icon(icon) => icons.at(*icon, SIDE_PX),
        };
        commands.entity(entity).insert(ImageNode::new(picture));
    }
}
