//! The last steps of a model: its wash, its size, where it falls, and dropping parts it never used.

use glam::Vec3;

use super::METRES_PER_CM;
use crate::Rgb;
use crate::model::clip::{Channel, Track};
use crate::model::{Clip, Finish, Model};
use crate::recipe::rows::{Look, Plan};

/// How far through its death a body first meets the floor.
const LANDING: f32 = 0.55;
/// The most of its height that a fallen body keeps.
const FALLEN_SHARE: f32 = 0.85;
/// The share of its height by which a fallen body sinks in, so that no corner props it up.
const SUNK_SHARE: f32 = 0.04;

pub(super) fn apply(model: &mut Model, look: &Look, plan: &Plan, height_m: Option<f32>) {
    if let Some(colour) = look.wash {
        wash(model, colour);
    }
    fit(model, plan, height_m);
    if model.has_clip(Clip::Death) {
        crumple(model);
        land(model);
        prune(model);
    }
}

fn wash(model: &mut Model, colour: Rgb) {
    let blocks = model.parts.iter_mut().flat_map(|part| &mut part.blocks);
    for block in blocks.filter(|block| block.finish == Finish::Lit) {
        block.colour = colour.shaded(0.35 + f32::from(block.colour.grey().0[0]) / 220.0);
    }
}

/// Stands the model on the floor and takes it from centimetres to its height in metres.
fn fit(model: &mut Model, plan: &Plan, height_m: Option<f32>) {
    let (low, high) = model.body_bounds(&model.rest());
    let floor = if plan.grounded { low.y.min(high.y.max(0.0)) } else { 0.0 };
    let factor = height_m.map_or(METRES_PER_CM, |height_m| height_m / (high.y - floor).max(1.0));
    for root in model.parts.iter_mut().filter(|part| part.parent.is_none()) {
        root.pivot -= Vec3::Y * floor;
    }
    model.stretch(Vec3::splat(factor));
    let moves = model.clips.values_mut().flatten().filter(|track| track.channel == Channel::Move);
    for (_, offset) in moves.flat_map(|track| &mut track.keys) {
        *offset *= factor;
    }
    for block in model.parts.iter_mut().flat_map(|part| &mut part.blocks) {
        block.grain_m = plan.grain * METRES_PER_CM;
    }
    model.stride_m *= factor;
}

/// Shrinks a body as it falls, if it is so wide that it would lie about as high as it stood.
fn crumple(model: &mut Model) {
    let (low, high) = model.body_bounds(&model.sample(Clip::Death, 1.0));
    let factor = FALLEN_SHARE * model.body_bounds(&model.rest()).1.y / (high.y - low.y);
    if low.y > high.y || !(0.0..1.0).contains(&factor) {
        return;
    }
    let tracks = model.clips.entry(Clip::Death).or_default();
    let own = tracks.iter().position(|track| (track.part, track.channel) == (0, Channel::Scale));
    let mut keys =
        own.map_or(vec![(0.0, Vec3::ONE), (LANDING, Vec3::ONE)], |at| tracks.remove(at).keys);
    for (_, scale) in keys.iter_mut().skip(1) {
        *scale *= factor;
    }
    tracks.push(Track { part: 0, channel: Channel::Scale, keys });
}

/// Bends the death's fall so that it ends on the floor, whatever the body's proportions.
fn land(model: &mut Model) {
    let (low, high) = model.body_bounds(&model.sample(Clip::Death, 1.0));
    if low.y > high.y {
        return;
    }
    let drop_m = low.y + SUNK_SHARE * model.body_bounds(&model.rest()).1.y;
    let tracks = model.clips.get_mut(&Clip::Death).into_iter().flatten();
    let falls = tracks.filter(|track| (track.part, track.channel) == (0, Channel::Move));
    for (progress, offset) in falls.flat_map(|track| &mut track.keys) {
        let share = (*progress / LANDING).min(1.0);
        offset.y -= drop_m * share * share;
    }
}

/// A plan has parts for every body made on it, and each that stays is one more thing to draw.
fn prune(model: &mut Model) {
    for index in (1..model.parts.len()).rev() {
        let carries = model.parts.iter().any(|part| part.parent == Some(index));
        if carries || !model.parts[index].blocks.is_empty() {
            continue;
        }
        model.parts.remove(index);
        for tracks in model.clips.values_mut() {
            tracks.retain(|track| track.part != index);
        }
        let parents = model.parts.iter_mut().filter_map(|part| part.parent.as_mut());
        let moved = model.clips.values_mut().flatten().map(|track| &mut track.part);
        parents.chain(moved).filter(|part| **part > index).for_each(|part| *part -= 1);
    }
}
