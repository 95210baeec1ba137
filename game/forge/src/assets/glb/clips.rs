//! A model's clips as glTF animations.

use gloam_art::{Clip, Joint, Model};
use gltf::json::accessor::Type;
use gltf::json::animation::{Channel, Interpolation, Property, Sampler, Target};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Animation, Index};

use super::store::Store;

/// Each clip lasts a second, since the game decides how long it really takes.
const FRAMES: u8 = 24;

type Reader = fn(&Joint) -> Vec<f32>;

const PROPERTIES: [(Property, Type, Reader); 3] = [
    (Property::Translation, Type::Vec3, |joint| joint.translation.to_array().into()),
    (Property::Rotation, Type::Vec4, |joint| joint.rotation.to_array().into()),
    (Property::Scale, Type::Vec3, |joint| joint.scale.to_array().into()),
];

/// Adds a channel for whatever a clip moves from its rest.
pub fn add(model: &Model, store: &mut Store) {
    let times: Vec<_> = (0..=FRAMES).map(|frame| f32::from(frame) / f32::from(FRAMES)).collect();
    let (rest, mut input) = (model.rest(), None);
    for &clip in Clip::ALL.iter().filter(|clip| model.has_clip(**clip)) {
        let poses: Vec<_> = times.iter().map(|time| model.sample(clip, *time)).collect();
        let (mut channels, mut samplers) = (Vec::new(), Vec::new());
        for (part, resting) in rest.joints.iter().enumerate() {
            for (property, kind, read) in PROPERTIES {
                let keys: Vec<_> = poses.iter().flat_map(|pose| read(&pose.joints[part])).collect();
                if keys == read(resting).repeat(poses.len()) {
                    continue;
                }
                let sampler = Sampler {
                    input: *input.get_or_insert_with(|| store.bounded(&times, Type::Scalar, None)),
                    output: store.accessor(&keys, kind, None),
                    interpolation: Valid(Interpolation::Linear),
                    extensions: None,
                    extras: Default::default(),
                };
                channels.push(channel(Index::push(&mut samplers, sampler), part, property));
            }
        }
        if !channels.is_empty() {
            let (name, (extensions, extras)) = (Some(clip.name().to_owned()), Default::default());
            store.root.push(Animation { name, channels, samplers, extensions, extras });
        }
    }
}

fn channel(sampler: Index<Sampler>, part: usize, property: Property) -> Channel {
    let (extensions, extras) = Default::default();
    let target =
        Target { node: Index::new(part as u32), path: Valid(property), extensions, extras };
    Channel { sampler, target, extensions: None, extras: Default::default() }
}
