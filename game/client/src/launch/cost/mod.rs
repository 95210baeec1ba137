//! Measures what a frame costs, for `--draw-cost`.

mod clock;

use std::time::Duration;

use bevy::{prelude::*, ui::IsDefaultUiCamera, window::ExitSystems};

use self::clock::{Clock, Times};
use crate::{
    Step,
    actors::MirrorTime,
    render::{Load, Manifest},
    session::{Floor, Sight},
    world::Shown,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Costs>()
        .add_plugins(clock::plugin)
        .add_systems(Update, record.in_set(Step::Submit))
        .add_systems(Last, report.run_if(on_message::<AppExit>).after(ExitSystems));
}

/// What each drawn frame has cost, since the match began if there is one.
#[derive(Resource, Default)]
struct Costs(Vec<Cost>);

/// One frame.
#[derive(Clone, Copy)]
struct Cost {
    times: Times,
    /// From the state to the graphics card's queue, for all that comes by the thousand.
    mirroring: Duration,
    monsters: usize,
    projectiles: usize,
    load: Load,
}

fn record(
    sight: Option<Res<Sight>>,
    (floor, shown): (Res<Floor>, Res<Shown>),
    (manifest, listing, clock): (Res<Manifest>, Res<MirrorTime>, Res<Clock>),
    screen: Single<&Camera, With<IsDefaultUiCamera>>,
    mut costs: ResMut<Costs>,
) {
    if sight.as_ref().is_some_and(|sight| sight.is_added()) {
        costs.0.clear();
    }
    if screen.is_active && shown.is(&floor.id) {
        let state = sight.as_ref().map(|sight| &sight.current);
        costs.0.push(Cost {
            times: clock.last_frame(),
            mirroring: listing.0 + manifest.packing_time + manifest.upload_time,
            monsters: state.map_or(0, |state| state.monsters.len()),
            projectiles: state.map_or(0, |state| state.projectiles.len()),
            load: manifest.load(),
        });
    }
}

type Figure = fn(&Cost) -> usize;

const FIGURES: [(&str, Figure); 13] = [
    ("monsters", |cost| cost.monsters),
    ("projectiles", |cost| cost.projectiles),
    ("faces of the floor", |cost| cost.load.floor_faces),
    ("posed models", |cost| cost.load.puppets),
    ("models in crowds", |cost| cost.load.crowd_members),
    ("  cutouts among them", |cost| cost.load.cutouts),
    ("sprites", |cost| cost.load.sprites),
    ("draw calls", |cost| cost.load.draw_calls),
    ("mirroring, microseconds", |cost| micros(cost.mirroring)),
    ("game, microseconds", |cost| micros(cost.times.game)),
    ("main thread, microseconds", |cost| micros(cost.times.main_thread())),
    ("drawing, microseconds", |cost| micros(cost.times.drawing)),
    ("frame, microseconds", |cost| micros(cost.times.frame)),
];

/// Only the later half of the frames counts, by when a horde has arrived and caches are warm.
fn report(costs: Res<Costs>) {
    let frames = &costs.0[costs.0.len() / 2..];
    let heading = format!("over {} frames", frames.len());
    eprintln!("{heading:<26}{:>9}{:>9}{:>9}", "median", "90%", "most");
    for (name, figure) in FIGURES {
        let mut values: Vec<usize> = frames.iter().map(figure).collect();
        values.sort_unstable();
        let at = |percent| values.get(values.len().saturating_sub(1) * percent / 100).unwrap_or(&0);
        eprintln!("{name:<26}{:>9}{:>9}{:>9}", at(50), at(90), at(100));
    }
}

fn micros(time: Duration) -> usize {
    time.as_micros() as usize
}
