//! Stonework that moves: a secret door, which has to match its wall, and the column under a lift.

use std::sync::Arc;

use bevy::{math::Affine3A, prelude::*, render::renderer::RenderDevice};
use gloam_art::Surface;
use gloam_sim::{Behaviour, Fixture, FixtureId, Side};

use super::{
    Seen, Shown,
    masonry::{Edge, Mason, Stone},
    walls,
};
use crate::{
    Step,
    render::{Finish, Puppet, Puppets, Solid},
    session::Sight,
    space::float,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, slide.in_set(Step::Draw));
}

/// Stonework that rises or sinks as its fixture opens.
#[derive(Clone)]
pub(super) struct Slide {
    puppet: Arc<Puppet>,
    fixture: FixtureId,
    rise_m: f32,
}

/// That of one fixture, if it has any.
pub(super) fn build(
    id: FixtureId,
    mason: &mut Mason,
    device: Option<&RenderDevice>,
) -> Option<Slide> {
    let fixture = mason.level.fixture(id);
    let rise_m = match fixture.behaviour {
        Behaviour::Secret { .. } => wall_up(fixture, mason),
        Behaviour::Lift { .. } => build_column(id, mason),
        _ => return None,
    };
    let faces = mason.take_solids().into_iter().flat_map(|(_, solid)| solid.faces).collect();
    Some(Slide { puppet: Puppet::new(&[Solid { faces }], device), fixture: id, rise_m })
}

fn wall_up(fixture: &Fixture, mason: &mut Mason) -> f32 {
    let (level, floor_m, height_m) = (mason.level, float(fixture.pos.z), float(fixture.height));
    let both_sides = |cell: gloam_sim::Cell| {
        [(cell, fixture.side), (cell.beside(fixture.side), fixture.facing())]
    };
    for (cell, side) in fixture.cells().flat_map(both_sides) {
        if let Some(span) = level.span_under(cell.centre().with_z(fixture.pos.z)) {
            mason.work_in(level.span(span));
            walls::fill_opening(level.span(span), side, [floor_m, floor_m + height_m], mason);
        }
    }
    -height_m - 0.01
}

/// It waits under the floor.
fn build_column(id: FixtureId, mason: &mut Mason) -> f32 {
    let (level, fixture) = (mason.level, mason.level.fixture(id));
    let (floor_m, rise_m) = (float(fixture.pos.z), float(fixture.target.z - fixture.pos.z));
    if let Some(span) = level.span_of(id).map(|span| level.span(span)) {
        mason.work_in(span);
        for edge in Side::ALL.map(|side| Edge::new(span, side)) {
            let side = edge.corners([-0.95, 0.95], [floor_m - rise_m, floor_m - 0.05], [0.05; 2]);
            mason.face(Stone::new(Surface::Pillar, 0.9), side, -edge.inward);
        }
    }
    rise_m
}

fn slide(
    (sight, shown, seen): (Option<Res<Sight>>, Res<Shown>, Res<Seen>),
    mut puppets: ResMut<Puppets>,
) {
    for Slide { puppet, fixture, rise_m } in &shown.slides {
        let pose = sight.as_ref().map_or(0.0, |sight| sight.fixture_pose(*fixture));
        // A sunken door would hang in the storey below.
        if *rise_m >= 0.0 || pose < 1.0 {
            let parts = [Affine3A::from_translation(Vec3::Y * rise_m * pose)];
            puppets.add(puppet, &parts, Finish::Scenery.plain(), seen.audience_of(puppet, &parts));
        }
    }
}
