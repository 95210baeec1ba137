//! The net graph, on F3: the last few seconds of the connection, tick by tick.

use bevy::{input::common_conditions::input_just_pressed, prelude::*};
use gloam_art::Rgb;
use gloam_screens::{
    Trace,
    palette::{ALARM, GOLD, GOOD, PLAIN, WAY},
};
use rollback::{Reading, Status};

use crate::{Step, session::Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NetGraph>()
        .add_systems(Update, toggle.run_if(input_just_pressed(KeyCode::F3)).in_set(Step::Send));
}

/// A trace's name, its colour, the least value that fills a bar, and how it is read.
type Gauge = (&'static str, Rgb, f32, fn(&Reading) -> f32);

const GAUGES: [Gauge; 5] = [
    ("round trip ms", WAY, 100.0, |tick| tick.round_trip_ms),
    ("rollback frames", GOLD, 8.0, |tick| tick.rollback_frames as f32),
    ("correction cm", PLAIN, 30.0, |tick| tick.correction * 100.0),
    ("stalls", ALARM, 1.0, |tick| tick.stalls as f32),
    ("bytes a tick", GOOD, 100.0, |tick| tick.sent_bytes as f32),
];

#[derive(Resource, Default)]
pub(super) struct NetGraph {
    pub is_open: bool,
}

fn toggle(_: If<Res<Session>>, mut graph: ResMut<NetGraph>) {
    graph.is_open ^= true;
}

/// Lines about the machines, and the traces.
pub(super) fn read(session: &Session) -> (String, [Trace; GAUGES.len()]) {
    let readings = session.running.readings();
    let trace = |(name, colour, least_scale, read): Gauge| Trace {
        name,
        colour,
        least_scale,
        values: readings.iter().map(read).collect(),
    };
    (describe(&session.status), GAUGES.map(trace))
}

fn describe(status: &Status) -> String {
    let Status { frame, confirmed, input_delay, .. } = status;
    let mut lines = vec![format!(
        "frame {frame}, {} predicted, input delay {input_delay}",
        frame.saturating_sub(*confirmed)
    )];
    lines.extend(status.machines.iter().filter(|machine| !machine.is_local).map(|machine| {
        let route = if machine.is_relayed { ", relayed" } else { "" };
        format!(
            "{}: {:.0} ms, {:.0}% lost{route}",
            machine.name, machine.round_trip_ms, machine.loss_percent
        )
    }));
    lines.join("\n")
}
