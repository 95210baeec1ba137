//! Turns a motion's named tracks into clips on a model.

use glam::Vec3;

use super::{Fault, sides, turning, within_limit};
use crate::model::clip::{Channel, Track};
use crate::model::{Key, Model, Part};
use crate::recipe::rows::Motion;

pub(super) fn add(model: &mut Model, name: &str, motion: &Motion) -> Result<(), Fault> {
    for (&clip, rows) in motion {
        let tracks = model.clips.entry(clip).or_default();
        for (target, keys) in rows {
            let added = resolve(&model.parts, target, keys).map_err(|problem| {
                let field = format!(".{}.{target}", clip.name());
                Fault::new(&format!("motions.{name}"), &field, problem)
            })?;
            for track in added {
                tracks.retain(|old| (old.part, old.channel) != (track.part, track.channel));
                tracks.push(track);
            }
        }
    }
    Ok(())
}

fn resolve(parts: &[Part], target: &str, keys: &[Key]) -> Result<Vec<Track>, String> {
    let (part, channel) = match target.rsplit_once('.') {
        Some((part, "move")) => (part, Channel::Move),
        Some((part, "turn")) => (part, Channel::Turn),
        Some((part, "spin")) => (part, Channel::Spin),
        Some((part, "scale")) => (part, Channel::Scale),
        _ => return Err("a track's name ends in .move, .turn, .spin or .scale".to_owned()),
    };
    let in_range = keys.iter().all(|key| (0.0..=1.0).contains(&key[0]));
    if keys.is_empty() || !in_range || !keys.is_sorted_by(|early, late| early[0] < late[0]) {
        return Err("a track needs keys whose times rise, within 0 to 1".to_owned());
    }
    within_limit(keys.iter().flatten().copied())?;
    let track = |(part, side): (usize, Vec3)| {
        let factors = match channel {
            Channel::Move => side,
            Channel::Turn | Channel::Spin => turning(side),
            Channel::Scale => Vec3::ONE,
        };
        let keys = keys.iter().map(|&[at, x, y, z]| (at, Vec3::new(x, y, z) * factors));
        Track { part, channel, keys: keys.collect() }
    };
    Ok(sides(parts, part)?.into_iter().map(track).collect())
}
