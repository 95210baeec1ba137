//! Shows models that come by the thousand. Unlike the troupe's, their clips are baked.

use std::time::Duration;

use bevy::{
    ecs::{
        schedule::{ScheduleLabel, SingleThreadedExecutor},
        system::SystemParam,
    },
    platform::collections::HashMap,
    prelude::*,
};
use gloam_art::Cutout;
use web_time::Instant;

use super::Look;
use crate::{
    Step,
    library::Library,
    preferences::Preferences,
    render::{Crowds, FigureId, Member},
    space::linear,
    world::{Glimpse, Sighting},
};

pub(super) fn plugin(app: &mut App) {
    let mut schedule = Schedule::new(Mirror);
    // Its systems all write the same lists, so more threads would only take turns.
    schedule.set_executor(SingleThreadedExecutor::new());
    app.add_schedule(schedule)
        .init_resource::<Extras>()
        .init_resource::<MirrorTime>()
        .add_systems(Update, mirror.in_set(Step::Mirror));
}

/// Without fine light, a crowd is drawn in the detail that it would have this many times as far off.
const COARSENESS: f32 = 2.0;
/// Where cutouts are in use, it is those from above, unless their texels would be much larger than pixels.
const LEAST_CUTOUT_PIXEL_M: f32 = Cutout::TEXEL_M * 0.6;

/// The systems that list what comes by the thousand: the horde, projectiles, gems and souls.
#[derive(ScheduleLabel, Clone, PartialEq, Eq, Hash, Debug)]
pub(super) struct Mirror;

/// How long they took in this frame.
#[derive(Resource, Default)]
pub struct MirrorTime(pub Duration);

fn mirror(world: &mut World) {
    let started = Instant::now();
    world.run_schedule(Mirror);
    world.insert_resource(MirrorTime(started.elapsed()));
}

#[derive(Resource, Default)]
struct Extras {
    all: HashMap<Look, Extra>,
    /// A pack's monsters are neighbours in the state, so most lookups repeat the one before.
    last: Option<(Look, Extra)>,
}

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
    preferences: Res<'w, Preferences>,
}

impl Throng<'_> {
    /// A look is baked the first time that it is asked for.
    pub fn extra(&mut self, look: Look) -> Extra {
        if let Some((_, extra)) = self.extras.last.as_ref().filter(|(last, _)| *last == look) {
            return *extra;
        }
        let extra = *self.extras.all.entry(look).or_insert_with(|| {
            let model = look.build(&self.library);
            let (glow, stride_m) = (linear(model.glow), model.stride_m.max(0.1));
            Extra { figure: self.crowds.enrol(model), glow, stride_m }
        });
        self.extras.last = Some((look, extra));
        extra
    }

    /// Shows one more of it, in each pane that has a glimpse of it.
    pub fn show(&mut self, extra: Extra, member: Member, glimpse: Glimpse) {
        let coarseness = if self.preferences.fine_light { 1.0 } else { COARSENESS };
        for (pane, sighting) in glimpse.into_iter().enumerate() {
            let Some(Sighting { pixel_m, is_overhead }) = sighting else { continue };
            let pixel_m = pixel_m / member.scale;
            if self.crowds.takes_cutouts && is_overhead && pixel_m > LEAST_CUTOUT_PIXEL_M {
                self.crowds.add_cutout(extra.figure, member, pane);
            } else {
                self.crowds.add(extra.figure, member, pane, pixel_m * coarseness);
            }
        }
    }
}
