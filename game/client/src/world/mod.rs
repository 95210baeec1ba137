//! Draws the floor: its stonework, props, light, doors and exit.

mod culling;
mod dressing;
mod fixtures;
mod light_grid;
mod masonry;
mod plan;
mod stonework;

use bevy::{
    camera::visibility::RenderLayers,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use gloam_sim::LevelKey;

pub use self::culling::Seen;
use self::{culling::Chunk, dressing::Flare, plan::Plan};
use crate::{
    Step,
    library::Library,
    render::{Finish, Layers, Scenery, Surfaces},
    session::Floor,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Floors>()
        .init_resource::<Shown>()
        .add_systems(
            Update,
            (order.run_if(resource_changed::<Floor>), receive, show).chain().in_set(Step::Build),
        )
        .add_plugins((culling::plugin, fixtures::plugin));
}

/// Which floor is on screen. It lags behind [`Floor`] while one that nobody foresaw is built.
#[derive(Resource, Default)]
pub struct Shown {
    key: Option<LevelKey>,
    flares: Vec<Flare>,
    /// When it appeared, by [`Time::elapsed_secs`].
    since_secs: f32,
}

impl Shown {
    /// How long a floor has been on screen, or `None` while it is still being built.
    pub fn age_secs(&self, floor: &Floor, time: &Time) -> Option<f32> {
        (self.key == Some(floor.key)).then(|| time.elapsed_secs() - self.since_secs)
    }
}

/// The floor being played and those that could come next. They are built in the background and
/// sent to the graphics card ahead of need, so that taking the exit causes no hitch.
#[derive(Resource, Default)]
struct Floors {
    building: Vec<(LevelKey, Task<Plan>)>,
    ready: Vec<(LevelKey, Ready)>,
}

struct Ready {
    chunks: Vec<(Chunk, Handle<Mesh>)>,
    scenery: Scenery,
    flares: Vec<Flare>,
}

fn order(
    floor: Res<Floor>,
    shown: Res<Shown>,
    library: Res<Library>,
    layers: Res<Layers>,
    mut floors: ResMut<Floors>,
) {
    let wanted: Vec<LevelKey> =
        std::iter::once(floor.key).chain(floor.upcoming.iter().copied()).collect();
    floors.building.retain(|(key, _)| wanted.contains(key));
    // The floor just left is kept, in case a rollback undoes the step down.
    floors.ready.retain(|(key, _)| wanted.contains(key) || shown.key == Some(*key));
    for key in wanted {
        let mut known = floors
            .building
            .iter()
            .map(|(key, _)| key)
            .chain(floors.ready.iter().map(|(key, _)| key));
        if !known.any(|known| *known == key) {
            let (recipes, layers) = (library.recipes.clone(), layers.clone());
            let task = AsyncComputeTaskPool::get()
                .spawn(async move { Plan::draw_up(key, &recipes, &layers) });
            floors.building.push((key, task));
        }
    }
}

fn receive(
    mut floors: ResMut<Floors>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
) {
    let Floors { building, ready } = &mut *floors;
    building.retain_mut(|(key, task)| {
        let Some(plan) = check_ready(task) else { return true };
        let [grid_light, grid_direction] = plan.grid.map(|image| Some(images.add(image)));
        let chunks =
            plan.chunks.into_iter().map(|(chunk, mesh)| (chunk, meshes.add(mesh))).collect();
        let scenery = Scenery { atmosphere: plan.atmosphere, grid_light, grid_direction };
        ready.push((*key, Ready { chunks, scenery, flares: plan.flares }));
        false
    });
}

fn show(
    mut commands: Commands,
    floor: Res<Floor>,
    floors: Res<Floors>,
    mut shown: ResMut<Shown>,
    surfaces: Res<Surfaces>,
    time: Res<Time>,
    old_chunks: Query<Entity, With<Chunk>>,
) {
    let newly_wanted = |(key, _): &&(LevelKey, Ready)| *key == floor.key && shown.key != Some(*key);
    let Some((key, ready)) = floors.ready.iter().find(newly_wanted) else { return };
    old_chunks.iter().for_each(|chunk| commands.entity(chunk).despawn());
    for (chunk, mesh) in &ready.chunks {
        commands.spawn((
            *chunk,
            surfaces.draw(mesh.clone(), Finish::Scenery),
            RenderLayers::none(),
        ));
    }
    info!("showing floor {}", key.floor);
    commands.insert_resource(ready.scenery.clone());
    *shown =
        Shown { key: Some(*key), flares: ready.flares.clone(), since_secs: time.elapsed_secs() };
}
