//! Measures what it costs to mirror the match, for `--draw-cost`.

use std::time::Duration;

use bevy::{prelude::*, window::ExitSystems};

use crate::{
    Step,
    actors::MirrorTime,
    render::Manifest,
    session::{Floor, Sight},
    world::Shown,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Costs>()
        .add_systems(Update, record.in_set(Step::Submit))
        .add_systems(Last, report.run_if(on_message::<AppExit>).after(ExitSystems));
}

/// What each frame of a match has cost.
#[derive(Resource, Default)]
struct Costs(Vec<Cost>);

/// One frame.
#[derive(Clone, Copy)]
struct Cost {
    /// From the state to the graphics card's queue, for all that comes by the thousand.
    mirroring: Duration,
    monsters: usize,
    projectiles: usize,
    /// The instances of models, and of sprites.
    instances: [usize; 2],
    /// The calls that draw them.
    draw_calls: usize,
    /// Bevy's meshes in view: stonework, heroes and bosses. None takes more than one call a pane.
    meshes: usize,
}

fn record(
    sight: Option<Res<Sight>>,
    (floor, shown, time): (Res<Floor>, Res<Shown>, Res<Time>),
    (manifest, listing): (Res<Manifest>, Res<MirrorTime>),
    meshes: Query<&ViewVisibility, With<Mesh3d>>,
    mut costs: ResMut<Costs>,
) {
    let mirroring = listing.0 + manifest.packing_time + manifest.upload_time;
    if let Some(sight) = sight.filter(|_| shown.age_secs(&floor, &time).is_some()) {
        costs.0.push(Cost {
            mirroring,
            monsters: sight.current.monsters.len(),
            projectiles: sight.current.projectiles.len(),
            instances: manifest.instances(),
            draw_calls: manifest.draw_calls(),
            meshes: meshes.iter().filter(|visibility| visibility.get()).count(),
        });
    }
}

type Figure = fn(&Cost) -> usize;

/// Only the later half of the frames counts, by when a horde has arrived.
fn report(costs: Res<Costs>) {
    const FIGURES: [(&str, Figure); 7] = [
        ("monsters", |cost| cost.monsters),
        ("projectiles", |cost| cost.projectiles),
        ("instanced models", |cost| cost.instances[0]),
        ("instanced sprites", |cost| cost.instances[1]),
        ("instanced draw calls", |cost| cost.draw_calls),
        ("other meshes", |cost| cost.meshes),
        ("mirroring, microseconds", |cost| cost.mirroring.as_micros() as usize),
    ];
    let frames = &costs.0[costs.0.len() / 2..];
    eprintln!("{:<24}{:>8}{:>8}", format!("over {} frames", frames.len()), "median", "90%");
    for (name, figure) in FIGURES {
        let mut values: Vec<usize> = frames.iter().map(figure).collect();
        values.sort_unstable();
        let [median, high] = [50, 90].map(|percent| values.get(values.len() * percent / 100));
        eprintln!("{name:<24}{:>8}{:>8}", median.unwrap_or(&0), high.unwrap_or(&0));
    }
}
