//! Shows models that come by the thousand. Unlike the troupe's, they have no entities and no memory.

use bevy::{ecs::system::SystemParam, platform::collections::HashMap, prelude::*};

use super::Look;
use crate::{
    library::Library,
    render::{Crowds, FigureId, Member},
    space::linear,
    world::Glimpse,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Extras>();
}

#[derive(Resource, Default)]
struct Extras(HashMap<Look, Extra>);

/// A look that has been baked for crowds.
#[derive(Clone, Copy)]
pub struct Extra {
    figure: FigureId,
    /// The colour of the light that it gives off.
    pub glow: Vec3,
    /// The ground that one cycle of its walk covers.
    pub stride_m: f32,
}

/// All that it takes to add to this frame's crowds.
#[derive(SystemParam)]
pub struct Throng<'w> {
    crowds: ResMut<'w, Crowds>,
    extras: ResMut<'w, Extras>,
    library: Res<'w, Library>,
}

impl Throng<'_> {
    /// A look is baked the first time that it is asked for.
    pub fn extra(&mut self, look: Look) -> Extra {
        *self.extras.0.entry(look).or_insert_with(|| {
            let model = look.build(&self.library);
            let (glow, stride_m) = (linear(model.glow), model.stride_m.max(0.1));
            Extra { figure: self.crowds.enrol(&model), glow, stride_m }
        })
    }

    /// Shows one more of it, in each pane that has a glimpse of it.
    pub fn show(&mut self, extra: Extra, member: Member, glimpse: Glimpse) {
        for (pane, pixel_m) in glimpse.into_iter().enumerate() {
            if let Some(pixel_m) = pixel_m {
                self.crowds.add(extra.figure, member, pane, pixel_m / member.scale);
            }
        }
    }
}
