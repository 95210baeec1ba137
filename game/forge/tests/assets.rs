//! The models, icons and portraits that `assets` writes, and the page that shows them.

mod common;

use std::fs;
use std::path::Path;

use common::{assert_refused, edit_rows, forge, with_content};
use glam::{Mat4, Quat, Vec3};
use gloam_art::{Clip, Finish, Recipes};
use gltf::animation::util::ReadOutputs;

/// Each table, a row of it to copy, and the folders in which the copy must have a file.
const NEW_ROWS: [(&str, &str, &[&str]); 18] = [
    ("classes", "warrior", &["models/heroes", "icons/classes", "portraits/heroes"]),
    ("monsters", "husk", &["models/monsters", "icons/monsters", "portraits/monsters"]),
    ("monsters", "pet_cat", &["models/allies", "icons/monsters", "portraits/allies"]),
    ("monsters", "power_core", &["models/bosses", "icons/monsters", "portraits/bosses"]),
    ("people", "child", &["models/people", "icons/people", "portraits/people"]),
    ("items", "boots", &["models/items", "icons/items"]),
    ("guises", "potion_crimson", &["models/guises", "icons/guises"]),
    ("traps", "", &["models/traps", "icons/traps"]),
    ("skills", "", &["icons/skills"]),
    ("statuses", "", &["icons/statuses"]),
    ("amplifiers", "", &["icons/amplifiers"]),
    ("pickups", "", &["models/pickups", "icons/pickups"]),
    ("champions", "", &["models/champions"]),
    ("projectiles", "", &["models/projectiles"]),
    ("zones", "", &["models/zones"]),
    ("drops", "", &["models/drops"]),
    ("props", "", &["models/fantasy/props", "models/house/props"]),
    ("fixture_kinds", "", &["models/fantasy/fixtures", "models/house/fixtures"]),
];

/// Copies the row with an id, or else the first, to the end of its table as `new_ID`.
fn add_row(folder: &Path, table: &str, id: &str) {
    edit_rows(&folder.join(format!("mine/{table}.json")), |rows| {
        let mut row = rows.iter().find(|row| id.is_empty() || row["id"] == id).unwrap().clone();
        row["id"] = format!("new_{id}").into();
        rows.push(row);
    });
}

#[test]
fn a_new_row_gets_its_model_icon_and_portrait_with_no_other_step() {
    let folder = with_content("", "");
    NEW_ROWS.iter().for_each(|(table, id, _)| add_row(folder.path(), table, id));
    let outcome = forge(folder.path(), "assets --content mine");
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
    for (_, id, places) in NEW_ROWS {
        for place in places {
            let ending = if place.starts_with("models") { "glb" } else { "png" };
            let read = |id| fs::read(folder.path().join(format!("assets/{place}/{id}.{ending}")));
            let bytes = read(format!("new_{id}")).unwrap();
            assert_ne!(read(id.to_owned()).ok().as_ref(), Some(&bytes), "{place}");
            if ending == "glb" {
                assert!(gltf::Gltf::from_slice(&bytes).unwrap().meshes().len() == 1, "{place}");
            } else {
                let mut pixels = image::load_from_memory(&bytes).unwrap().into_rgba8().into_raw();
                pixels.sort_unstable();
                pixels.dedup();
                assert!(pixels.len() > 16, "{place} is nearly blank");
            }
        }
    }
    assert_winds_up_as_in_the_game(&folder.path().join("assets/models/monsters/husk.glb"));
}

/// Skins the file's mesh by the last frame of its wind-up, as a viewer would.
fn assert_winds_up_as_in_the_game(file: &Path) {
    let gltf = gltf::Gltf::open(file).unwrap();
    let buffer = |_| gltf.blob.as_deref();
    let mut joints: Vec<_> = gltf.nodes().map(|node| node.transform().decomposed()).collect();
    for channel in gltf.animations().find(|it| it.name() == Some("wind_up")).unwrap().channels() {
        let joint = &mut joints[channel.target().node().index()];
        match channel.reader(buffer).read_outputs().unwrap() {
            ReadOutputs::Translations(keys) => joint.0 = keys.last().unwrap(),
            ReadOutputs::Rotations(keys) => joint.1 = keys.into_f32().last().unwrap(),
            ReadOutputs::Scales(keys) => joint.2 = keys.last().unwrap(),
            ReadOutputs::MorphTargetWeights(_) => unreachable!("nothing morphs"),
        }
    }
    let mut places = vec![Mat4::IDENTITY; joints.len()];
    for (node, &(at, turn, scale)) in
        gltf.nodes().zip(&joints).filter(|it| it.0.name() != Some("rig"))
    {
        let own =
            Mat4::from_scale_rotation_translation(scale.into(), Quat::from_array(turn), at.into());
        places[node.index()] *= own;
        node.children().for_each(|child| places[child.index()] = places[node.index()]);
    }
    let skin = gltf.skins().next().unwrap();
    let unbind: Vec<_> = skin.reader(buffer).read_inverse_bind_matrices().unwrap().collect();
    let lit = gltf.meshes().next().unwrap().primitives().next().unwrap();
    let lit = lit.reader(buffer);
    let vertices = lit.read_positions().unwrap().zip(lit.read_joints(0).unwrap().into_u16());
    let skinned = vertices.map(|(at, [joint, ..])| {
        let joint = usize::from(joint);
        (places[joint] * Mat4::from_cols_array_2d(&unbind[joint])).transform_point3(at.into())
    });
    let content = gloam_content::embedded().unwrap();
    let model = Recipes::built_in().monster(content.monster(content.find_monster("husk").unwrap()));
    let wanted = model.mesh(&model.sample(Clip::WindUp, 1.0), Finish::Lit).unwrap().positions;
    let skinned: Vec<_> = skinned.collect();
    assert_eq!(skinned.len(), wanted.len());
    assert!(skinned.iter().zip(wanted).all(|(at, wanted)| at.distance(Vec3::from(wanted)) < 1e-4));
}

#[test]
fn a_change_to_a_row_or_a_look_makes_the_committed_files_out_of_date() {
    let folder = with_content("\"pet_owl\"", "\"pet_hawk\"");
    let recoloured =
        r##"{"looks": {"person/child": {"like": ["person/cook"], "wash": "#00ff00"}}}"##;
    fs::write(folder.path().join("mine/art/mine.json"), recoloured).unwrap();
    // As in a fresh clone, the manifest is all that there is of the models.
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets");
    for file in ["models.txt", "portraits/people/child.png", "portraits/allies/pet_owl.png"] {
        let copy = folder.path().join("assets").join(file);
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(assets.join(file), copy).unwrap();
    }
    let outcome = forge(folder.path(), "assets --check --content mine");
    let is_telling = |line: &&str| {
        line.contains("models")
            || !line.starts_with("missing")
            || line.contains("s/allies/pet_hawk")
    };
    let expected = [
        "stale: models.txt",
        "missing: models/allies/pet_hawk.glb",
        "left over: models/allies/pet_owl.glb",
        "stale: models/people/child.glb",
        "missing: portraits/allies/pet_hawk.png",
        "left over: portraits/allies/pet_owl.png",
        "stale: portraits/people/child.png",
        "assets is out of date: run `gloam-forge assets --prune`.",
    ];
    let listed: Vec<_> = outcome.stderr.lines().filter(is_telling).collect();
    assert_eq!((outcome.status, listed), (1, expected.to_vec()));
}

#[test]
fn the_web_page_holds_every_picture_and_sound_and_keeps_a_name_as_text() {
    let folder = with_content("", "");
    let hostile = r#"{"looks": {"device/\"><script>": {"like": ["device/grave"]}}}"#;
    fs::write(folder.path().join("mine/art/mine.json"), hostile).unwrap();
    assert_refused(&forge(folder.path(), "assets --sheet all.html --theme house"), &["PNG"]);
    assert_eq!(forge(folder.path(), "assets --sheet all.html --content mine").status, 0);
    let page = fs::read_to_string(folder.path().join("all.html")).unwrap();
    assert!(page.contains("&quot;&gt;&lt;script&gt;") && !page.contains("<script"));
    assert_eq!(page.matches("src=\"").count(), page.matches("src=\"data:").count());
    assert!(page.matches("<audio").count() > gloam_art::Effect::ALL.len());
    // A figure is there as a portrait, in its poses and as an icon.
    for row in gloam_content::embedded().unwrap().monsters {
        assert!(page.matches(&format!("<figcaption>{}<", row.id)).count() >= 3, "{}", row.id);
    }
}

#[test]
fn the_outline_check_fails_by_name_for_a_look_that_copies_another_role_s() {
    let folder = with_content("", "");
    let copy = r#"{"looks": {"monster/rattlebow": {"like": ["monster/husk"]}}}"#;
    fs::write(folder.path().join("mine/art/mine.json"), copy).unwrap();
    let outcome = forge(folder.path(), "assets --outlines --content mine");
    assert_eq!(outcome.status, 1);
    assert!(outcome.stderr.contains("too alike: husk and rattlebow (0.000"), "{}", outcome.stderr);
}
