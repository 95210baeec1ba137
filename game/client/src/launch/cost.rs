//! Measures what it costs to mirror the match, for `--draw-cost`.

use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use crate::{
    Step,
    render::Manifest,
    session::{Floor, Sight},
    world::Shown,
};

pub fn plugin(app: &mut App) {
    let before = |step: Step, earlier: Step| start.after(earlier).before(step);
    app.init_resource::<Costs>()
        .add_systems(
            Update,
            (
                before(Step::Mirror, Step::Cull),
                stop.after(Step::Mirror).before(Step::Draw),
                before(Step::Pack, Step::Draw),
                (stop, record).chain().after(Step::Pack).before(Step::Submit),
            ),
        )
        .add_systems(Last, report.run_if(on_message::<AppExit>).after(bevy::window::ExitSystems));
}

/// What each frame of a match has cost.
#[derive(Resource, Default)]
pub struct Costs {
    pub frames: Vec<Cost>,
    started: Option<Instant>,
    spent: Duration,
}

/// One frame.
#[derive(Clone, Copy)]
pub struct Cost {
    /// From the state to the graphics card's queue, for all that comes by the thousand.
    pub mirroring: Duration,
    pub monsters: usize,
    pub projectiles: usize,
    /// The instances of models, and of sprites.
    pub instances: [usize; 2],
    /// The calls that draw them.
    pub draw_calls: usize,
    /// Bevy's meshes in view: stonework, heroes and bosses. None takes more than one call a pane.
    pub meshes: usize,
}

fn start(mut costs: ResMut<Costs>) {
    costs.started = Some(Instant::now());
}

fn stop(mut costs: ResMut<Costs>) {
    let spent = costs.started.take().map(|started| started.elapsed());
    costs.spent += spent.unwrap_or_default();
}

fn record(
    sight: Option<Res<Sight>>,
    (floor, shown, time): (Res<Floor>, Res<Shown>, Res<Time>),
    manifest: Res<Manifest>,
    meshes: Query<&ViewVisibility, With<Mesh3d>>,
    mut costs: ResMut<Costs>,
) {
    let mirroring = std::mem::take(&mut costs.spent) + manifest.upload_time;
    if let Some(sight) = sight.filter(|_| shown.age_secs(&floor, &time).is_some()) {
        costs.frames.push(Cost {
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
    let frames = &costs.frames[costs.frames.len() / 2..];
    eprintln!("{:<24}{:>8}{:>8}", format!("over {} frames", frames.len()), "median", "90%");
    for (name, figure) in FIGURES {
        let mut values: Vec<usize> = frames.iter().map(figure).collect();
        values.sort_unstable();
        let [median, high] = [50, 90].map(|percent| values.get(values.len() * percent / 100));
        eprintln!("{name:<24}{:>8}{:>8}", median.unwrap_or(&0), high.unwrap_or(&0));
    }
}
