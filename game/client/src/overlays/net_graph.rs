//! The net graph, on F3: the last few seconds of the connection, tick by tick.

use bevy::{input::common_conditions::input_just_pressed, prelude::*};
use rollback::{Reading, Status};

use super::plate;
use crate::{
    Step,
    session::Session,
    ui::{
        Zoom, palette,
        widgets::{column, pin, row, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    let toggle = toggle.run_if(input_just_pressed(KeyCode::F3));
    app.add_systems(
        Update,
        (toggle, close.run_if(resource_removed::<Session>), refresh).chain().in_set(Step::Draw),
    );
}

/// Two seconds of ticks.
const BARS: usize = 120;

/// One line of the graph.
struct Trace {
    name: &'static str,
    color: Color,
    /// A bar is full at this value, or at the greatest in view if that is more.
    least_scale: f32,
    read: fn(&Reading) -> f32,
}

const TRACES: [Trace; 5] = [
    Trace {
        name: "round trip ms",
        color: palette::EXIT,
        least_scale: 100.0,
        read: |tick| tick.round_trip_ms,
    },
    Trace {
        name: "rollback frames",
        color: palette::GOLD,
        least_scale: 8.0,
        read: |tick| tick.rollback_frames as f32,
    },
    Trace {
        name: "correction cm",
        color: palette::PLAIN,
        least_scale: 30.0,
        read: |tick| tick.correction * 100.0,
    },
    Trace {
        name: "stalls",
        color: palette::ALARM,
        least_scale: 1.0,
        read: |tick| tick.stalls as f32,
    },
    Trace {
        name: "bytes a tick",
        color: palette::HEALING,
        least_scale: 100.0,
        read: |tick| tick.sent_bytes as f32,
    },
];

#[derive(Component)]
struct NetGraph;

/// Holds the bars of the trace at this place in [`TRACES`].
#[derive(Component)]
struct Bars(usize);

/// Describes a trace, or with none the machines.
#[derive(Component)]
struct Legend(Option<usize>);

fn toggle(mut commands: Commands, _: If<Res<Session>>, graph: Query<Entity, With<NetGraph>>) {
    if let Ok(graph) = graph.single() {
        return commands.entity(graph).despawn();
    }
    // The bottom corners hold the vitals and a watcher's hints.
    let corner = UiRect { right: px(8), top: px(8), ..UiRect::AUTO };
    commands.spawn((NetGraph, plate(pin(corner, column(AlignItems::Stretch, 3.0))))).with_children(
        |graph| {
            graph.spawn((Legend(None), text("", Zoom::SMALL, palette::PLAIN)));
            for (index, trace) in TRACES.iter().enumerate() {
                graph.spawn((Legend(Some(index)), text("", Zoom::SMALL, trace.color)));
                let strip = Node {
                    height: px(16),
                    min_width: px(240),
                    align_items: AlignItems::End,
                    ..row(0.0)
                };
                graph
                    .spawn((Bars(index), strip, BackgroundColor(trace.color.with_alpha(0.03))))
                    .with_children(|bars| {
                        for _ in 0..BARS {
                            bars.spawn((
                                Node { flex_grow: 1.0, ..default() },
                                BackgroundColor(trace.color),
                            ));
                        }
                    });
            }
        },
    );
}

fn close(mut commands: Commands, graph: Single<Entity, With<NetGraph>>) {
    commands.entity(*graph).despawn();
}

fn refresh(
    session: If<Res<Session>>,
    strips: Populated<(&Bars, &Children)>,
    mut bars: Query<&mut Node>,
    mut legends: Query<(&Legend, &mut Text)>,
) -> Result {
    let readings = session.running.readings();
    let recent = &readings[readings.len().saturating_sub(BARS)..];
    let peak = |trace: &Trace| recent.iter().map(trace.read).fold(0.0, f32::max);
    for (Bars(index), children) in strips.iter() {
        let trace = &TRACES[*index];
        let scale = peak(trace).max(trace.least_scale);
        for (bar, reading) in children.iter().rev().zip(recent.iter().rev()) {
            bars.get_mut(bar)?.height = percent((trace.read)(reading) / scale * 100.0);
        }
    }
    for (Legend(index), mut text) in &mut legends {
        text.set_if_neq(Text(index.map_or_else(
            || describe(&session.status),
            |index| {
                let trace = &TRACES[index];
                let mean = recent.iter().map(trace.read).sum::<f32>() / recent.len().max(1) as f32;
                format!("{}: mean {mean:.1}, peak {:.0}", trace.name, peak(trace))
            },
        )));
    }
    Ok(())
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
