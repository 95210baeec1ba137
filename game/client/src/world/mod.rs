//! Draws the floor: its stonework, furniture, light, fixtures, landmarks, traps and exit.

mod caves;
mod culling;
mod cutaway;
mod exit;
mod fixtures;
mod flares;
mod frustum;
mod furnishing;
mod ground;
mod landmarks;
mod light_grid;
mod masonry;
mod pace;
mod pickups;
mod plan;
mod siege;
mod sightlines;
mod sliding;
mod stonework;
mod traps;
mod walls;
mod weather;

use std::sync::Arc;

use bevy::{
    prelude::*,
    render::renderer::RenderDevice,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

pub use self::{
    culling::{Glimpse, Seen, Sighting},
    siege::{CORE_COLOR, SOUL_COLOR},
};
use self::{flares::Flare, plan::Plan, sliding::Slide, stonework::Stonework};
use crate::{
    Step,
    library::Library,
    render::{Layers, Scenery},
    session::{Floor, FloorId, Session, Sight},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Floors>()
        .init_resource::<Shown>()
        .add_systems(
            Update,
            (
                forget.run_if(resource_changed::<Floor>),
                build.run_if(not(is_about_to_begin)),
                receive,
                show,
            )
                .chain()
                .in_set(Step::Build),
        )
        .add_plugins((
            culling::plugin,
            exit::plugin,
            fixtures::plugin,
            flares::plugin,
            landmarks::plugin,
            pickups::plugin,
            siege::plugin,
            sliding::plugin,
            stonework::plugin,
            traps::plugin,
            weather::plugin,
        ));
}

/// Which floor is on screen. It lags behind [`Floor`] while one that nobody foresaw is built.
#[derive(Resource, Default)]
pub struct Shown {
    id: Option<FloorId>,
    stonework: Arc<Stonework>,
    slides: Vec<Slide>,
    flares: Vec<Flare>,
    /// When it appeared, by [`Time::elapsed_secs`].
    since_secs: f32,
}

impl Shown {
    /// How long a floor has been on screen, or `None` while it is still being built.
    pub fn age_secs(&self, floor: &Floor, time: &Time) -> Option<f32> {
        self.is(&floor.id).then(|| time.elapsed_secs() - self.since_secs)
    }

    pub fn is(&self, id: &FloorId) -> bool {
        self.id.as_ref() == Some(id)
    }
}

/// The floor being played and those that could come next. They are built in the background and
/// sent to the graphics card ahead of need, so that taking the exit causes no hitch.
#[derive(Resource, Default)]
struct Floors {
    building: Vec<(FloorId, Task<Plan>)>,
    ready: Vec<(FloorId, Ready)>,
}

struct Ready {
    stonework: Arc<Stonework>,
    slides: Vec<Slide>,
    scenery: Scenery,
    flares: Vec<Flare>,
}

fn forget(floor: Res<Floor>, shown: Res<Shown>, mut floors: ResMut<Floors>) {
    let is_wanted = |id: &FloorId| *id == floor.id || floor.upcoming.contains(id);
    floors.building.retain(|(id, _)| is_wanted(id));
    // The floor just left is kept, in case a rollback undoes the step down.
    floors.ready.retain(|(id, _)| is_wanted(id) || shown.is(id));
}

/// A match with no other machines begins within a frame or two, and needs no backdrop until then.
fn is_about_to_begin(session: Option<Res<Session>>, sight: Option<Res<Sight>>) -> bool {
    sight.is_none() && session.is_some_and(|session| !session.is_online)
}

/// One floor is built at a time, so that the one being waited for has every spare core.
fn build(
    floor: Res<Floor>,
    library: Res<Library>,
    (layers, device): (Res<Layers>, Option<Res<RenderDevice>>),
    mut floors: ResMut<Floors>,
) {
    let mut wanted = std::iter::once(&floor.id).chain(&floor.upcoming);
    let next = wanted.find(|id| floors.ready.iter().all(|(ready, _)| ready != *id));
    if let Some(id) = next.filter(|id| floors.building.iter().all(|(building, _)| building != *id))
    {
        let (own_id, library, layers) = (id.clone(), library.clone(), layers.clone());
        let device = device.as_deref().cloned();
        let task = AsyncComputeTaskPool::get()
            .spawn(async move { Plan::draw_up(&own_id, &library, &layers, device.as_ref()).await });
        floors.building.push((id.clone(), task));
    }
}

fn receive(mut floors: ResMut<Floors>, mut images: ResMut<Assets<Image>>) {
    let Floors { building, ready } = &mut *floors;
    building.retain_mut(|(id, task)| {
        let Some(Plan { stonework, slides, grid, atmosphere, grade, flares }) = check_ready(task)
        else {
            return true;
        };
        let [grid_light, grid_direction] = grid.map(|image| Some(images.add(image)));
        let scenery = Scenery { atmosphere, grade, grid_light, grid_direction };
        ready.push((id.clone(), Ready { stonework: stonework.into(), slides, scenery, flares }));
        false
    });
}

fn show(
    mut commands: Commands,
    floor: Res<Floor>,
    floors: Res<Floors>,
    mut shown: ResMut<Shown>,
    time: Res<Time>,
) {
    let newly_wanted = |(id, _): &&(FloorId, Ready)| *id == floor.id && !shown.is(id);
    let Some((id, ready)) = floors.ready.iter().find(newly_wanted) else { return };
    info!("showing floor {}", id.key.floor);
    commands.insert_resource(ready.scenery.clone());
    *shown = Shown {
        id: Some(id.clone()),
        stonework: ready.stonework.clone(),
        slides: ready.slides.clone(),
        flares: ready.flares.clone(),
        since_secs: time.elapsed_secs(),
    };
}
