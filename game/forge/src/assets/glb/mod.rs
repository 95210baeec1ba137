//! A model as a binary glTF file: one mesh, skinned to a joint for each part, with every clip.

mod clips;
mod store;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::{Mat4, Vec3};
use gloam_art::{Finish, Model, Sprite};
use gltf::json::accessor::Type;
use gltf::json::buffer::Target;
use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::scene::UnitQuaternion;
use gltf::json::validation::Checked::Valid;
use gltf::json::{Index, Material, Mesh, Node, Root, Scene, Skin};
use serde_json::json;

use self::store::Store;

static GRAIN: LazyLock<Vec<u8>> = LazyLock::new(|| Sprite::Grain.picture().png());

/// The two finishes as materials. The grain is always the first thing in the buffer.
static TEMPLATE: LazyLock<Root> = LazyLock::new(|| {
    const NEAREST: u32 = 9728;
    let root = json!({
        "asset": {"version": "2.0", "generator": "gloam-forge"},
        "extensionsUsed": ["KHR_materials_unlit"],
        "images": [{"name": "grain", "bufferView": 0, "mimeType": "image/png"}],
        "samplers": [{"magFilter": NEAREST, "minFilter": NEAREST}],
        "textures": [{"source": 0, "sampler": 0}],
        "materials": [
            {"name": "lit", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "metallicFactor": 0}},
            {"name": "glowing", "extensions": {"KHR_materials_unlit": {}}},
        ],
    });
    serde_json::from_value(root).expect("the template is glTF")
});

pub fn file(model: &Model) -> Vec<u8> {
    let mut store = Store::new(TEMPLATE.clone());
    store.view(&GRAIN, None);
    let origins = origins(model);
    let finishes = (0..).map(Index::new).zip([Finish::Lit, Finish::Glowing]);
    let primitives = finishes.filter_map(|(material, finish)| {
        primitive(model, &origins, (material, finish), &mut store)
    });
    let primitives = primitives.collect();
    let (extensions, extras) = Default::default();
    let mesh = store.root.push(Mesh { primitives, name: None, weights: None, extensions, extras });
    let joints = skeleton(model, &mut store.root);
    let unbind: Vec<_> =
        origins.iter().map(|origin| Mat4::from_translation(-*origin).to_cols_array()).collect();
    let inverse_bind_matrices = Some(store.accessor(unbind.as_flattened(), Type::Mat4, None));
    let (extensions, extras) = Default::default();
    let skin =
        Skin { joints, inverse_bind_matrices, name: None, skeleton: None, extensions, extras };
    let skin = Some(store.root.push(skin));
    let rig = Node { name: Some("rig".into()), children: children(model, None), ..Node::default() };
    let body = Node { name: Some("body".into()), mesh: Some(mesh), skin, ..Node::default() };
    let nodes = vec![store.root.push(rig), store.root.push(body)];
    let (extensions, extras) = Default::default();
    store.root.scene = Some(store.root.push(Scene { nodes, name: None, extensions, extras }));
    clips::add(model, &mut store);
    store.into_glb()
}

/// Where each part's pivot is when no joint is turned, which is the pose that the skin is bound in.
fn origins(model: &Model) -> Vec<Vec3> {
    let mut origins: Vec<Vec3> = Vec::new();
    for part in &model.parts {
        origins.push(part.pivot + part.parent.map_or(Vec3::ZERO, |parent| origins[parent]));
    }
    origins
}

/// The first nodes of the file, in the order of the parts.
fn skeleton(model: &Model, root: &mut Root) -> Vec<Index<Node>> {
    let joints = model.parts.iter().zip(model.rest().joints).enumerate();
    let nodes = joints.map(|(index, (part, joint))| Node {
        name: Some(part.name.clone()),
        children: children(model, Some(index)),
        translation: Some(joint.translation.into()),
        rotation: Some(UnitQuaternion(joint.rotation.into())),
        scale: Some(joint.scale.into()),
        ..Node::default()
    });
    nodes.map(|node| root.push(node)).collect()
}

fn children(model: &Model, parent: Option<usize>) -> Option<Vec<Index<Node>>> {
    let carried = (0..).zip(&model.parts).filter(|(_, part)| part.parent == parent);
    Some(Vec::from_iter(carried.map(|(index, _)| Index::new(index)))).filter(|it| !it.is_empty())
}

/// The boxes of one finish. They have no normals, so a viewer shades them flat.
fn primitive(
    model: &Model,
    origins: &[Vec3],
    (material, finish): (Index<Material>, Finish),
    store: &mut Store,
) -> Option<Primitive> {
    let (mut places, mut uvs, mut colours, mut joints, mut indices) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for ((joint, part), origin) in (0u8..).zip(&model.parts).zip(origins) {
        let mesh = part.mesh(finish).unwrap_or_default();
        indices.extend(mesh.indices.iter().map(|index| index + joints.len() as u32));
        joints.extend(mesh.positions.iter().map(|_| [joint, 0, 0, 0]));
        places.extend(mesh.positions.iter().flat_map(|at| (Vec3::from(*at) + *origin).to_array()));
        uvs.extend(mesh.uvs.as_flattened());
        colours.extend(mesh.colours.as_flattened().iter().map(|level| (level * 65535.0) as u16));
    }
    if indices.is_empty() {
        return None;
    }
    let (weights, vertices) = ([u8::MAX, 0, 0, 0].repeat(joints.len()), Some(Target::ArrayBuffer));
    let mut attributes = BTreeMap::from([
        (Valid(Semantic::Positions), store.bounded(&places, Type::Vec3, vertices)),
        (Valid(Semantic::Colors(0)), store.shares(&colours)),
        (Valid(Semantic::Joints(0)), store.accessor(joints.as_flattened(), Type::Vec4, vertices)),
        (Valid(Semantic::Weights(0)), store.shares(&weights)),
    ]);
    if finish == Finish::Lit {
        let uvs = store.accessor::<f32>(&uvs, Type::Vec2, vertices);
        attributes.insert(Valid(Semantic::TexCoords(0)), uvs);
    }
    let indices = Some(store.accessor(&indices, Type::Scalar, Some(Target::ElementArrayBuffer)));
    let (mode, (extensions, extras)) = (Valid(Mode::Triangles), Default::default());
    let material = Some(material);
    Some(Primitive { attributes, indices, material, mode, targets: None, extensions, extras })
}
