//! Reading a content folder's own recipes.

mod common;

use common::{CONTENT, load};
use gloam_art::{Finish, Outfit, Recipes, Rgb};
use gloam_sim::{ClassKind, Theme, Wear};
use serde_json::{Value, json};

/// A valid file that uses every section.
fn crate_recipe() -> Value {
    let themes: Value =
        serde_json::from_str(include_str!("../../../content/art/fantasy.json")).unwrap();
    json!({
        "paints": {"pine": "#ff0000"},
        "plans": {"crate": {"parts": [{"name": "base"}, {"name": "lid", "parent": "base"}]}},
        "features": {"boards": [{"on": "lid", "size": [100, 50, 20], "paint": "pine"}]},
        "motions": {"shake": {"idle": {"lid.turn": [[0, 0, 0, 0], [1, 5, 0, 0]]}}},
        "looks": {"prop/locker": {
            "plan": "crate", "features": ["boards"], "motions": ["shake"], "choices": [], "like": [],
            "boxes": [], "sockets": {}, "pivots": {}, "grip": null,
            "proportions": {}, "stance": {},
        }},
        "themes": themes["themes"],
        "weather": {"hail": {
            "tint": "#ffffff", "lamps": "#ffffff", "strength": 1, "fog_density": 1, "brightness": 1,
        }},
    })
}

#[test]
fn every_built_in_look_builds() {
    load("{}").unwrap();
}

#[test]
fn a_look_is_laid_over_those_it_is_like_and_fills_their_sockets() {
    let cube = json!([{"on": "peg", "size": [100, 100, 100], "paint": "pine"}]);
    let looks = json!({
        "kit/shelf": {
            "plan": "item", "palette": {"pine": "#00ff00"},
            "sockets": {"peg": {"on": "body", "at": [0, 200, 0], "scale": 0.5}},
        },
        "drop/cube": {"like": ["kit/shelf"], "palette": {"pine": "#ff0000"}, "boxes": cube},
    });
    let model = load(json!({"looks": looks}).to_string()).unwrap().named("drop/cube").unwrap();
    assert!(model.bounds(&model.rest()).1.abs_diff_eq([0.25, 2.25, 0.25].into(), 1e-5));
    assert!(model.parts[0].mesh(Finish::Lit).unwrap().colours.contains(&[1.0, 0.0, 0.0, 1.0]));
}

#[test]
fn gear_is_left_off_a_body_that_has_nowhere_for_it() {
    let slime = json!({"looks": {"hero/warrior": {"like": ["kit/slime"]}}});
    let warrior = Outfit::bare(CONTENT.find_class("warrior").unwrap());
    let model = load(slime.to_string()).unwrap().hero(&CONTENT, warrior, 0);
    assert!(model.parts.iter().all(|part| part.name != "weapon"));
}

#[test]
fn a_new_look_is_built_as_written() {
    let recipes = load(crate_recipe().to_string()).unwrap();
    let model = recipes.prop("locker", &recipes.themes()[0]);
    let (low, high) = model.bounds(&model.rest());
    assert!((high - low).abs_diff_eq([1.0, 0.5, 0.2].into(), 1e-5));
    assert!(model.parts[0].mesh(Finish::Lit).is_none());
    assert!(model.parts[1].mesh(Finish::Lit).unwrap().colours.contains(&[1.0, 0.0, 0.0, 1.0]));
}

#[test]
fn an_entry_replaces_the_built_in_one_of_its_name() {
    let recipes = load(r##"{"paints": {"debris": "#010203"}}"##).unwrap();
    assert_eq!(recipes.prop("torch", &recipes.themes()[0]).debris, Rgb([1, 2, 3]));
}

#[test]
fn a_used_feature_is_moved_stretched_and_taken_from_the_theme_that_has_its_own() {
    let recipes = load(
        json!({
            "looks": {"prop/locker": {"plan": "item", "features": ["stack"]}},
            "features": {
                "stack": [{"use": "cube", "at": [0, 50, 0], "size": [200, 100, 50]}],
                "cube": [{"size": [100, 100, 100], "paint": "wood"}],
                "cube@house": [{"size": [10, 100, 100], "paint": "wood"}],
            },
        })
        .to_string(),
    )
    .unwrap();
    for (theme, half_width) in [(Theme::Fantasy, 1.0), (Theme::House, 0.1)] {
        let model = recipes.prop("locker", recipes.theme(theme, Wear::Peak));
        assert!(model.bounds(&model.rest()).1.abs_diff_eq([half_width, 1.0, 0.25].into(), 1e-5));
    }
}

#[test]
fn no_built_in_entry_hides_another() {
    let mut names = Vec::new();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../content/art")).unwrap()
    {
        let file: Value =
            serde_json::from_slice(&std::fs::read(file.unwrap().path()).unwrap()).unwrap();
        for (section, entries) in file.as_object().unwrap() {
            names.extend(
                entries.as_object().unwrap().keys().map(|name| format!("{section}.{name}")),
            );
        }
    }
    names.sort();
    assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let text = format!("\u{feff}\r\n{:#}\r\n\r\n", crate_recipe()).replace(",\n", ",\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let model = |recipes: Recipes| recipes.prop("locker", &recipes.themes()[0]);
    let clean = model(load(crate_recipe().to_string()).unwrap());
    assert_eq!(model(load(text).unwrap()), clean);
    assert_eq!(model(load(utf16).unwrap()), clean);
}

#[test]
fn a_bad_value_is_named_by_file_and_field() {
    let block = |extra: Value| {
        let mut row = json!({"size": [1, 1, 1], "paint": "pine"});
        row.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        row
    };
    let (row, look) = ("/features/boards/0", "/looks/prop~1locker");
    let track = "/motions/shake/idle";
    #[rustfmt::skip]
    let cases = [
        ("/paints", "/pine", json!("red"), "paints.pine: `red` is not a colour"),
        ("/plans/crate", "/parts", json!([]), "plans.crate.parts: a plan has 1 to 32 parts"),
        ("/plans/crate", "/parts/1/parent", json!("lid"), "plans.crate.parts[1].parent: no earlier"),
        (row, "/on", json!("wing"), "features.boards[0].on: the plan has no part `wing` (in `prop/locker`)"),
        (row, "/paint", json!("oak"), "features.boards[0].paint: there is no paint `oak`"),
        (row, "/size", json!([1, 0, 1]), "features.boards[0]: a box's lengths must be above 0"),
        (row, "/size", json!([1, 1e39, 1]), "features.boards[0]: inf is beyond the limit"),
        (row, "", block(json!({"to": [1, 1, 1]})), "features.boards[0]: a box needs either"),
        (row, "", block(json!({"colour": 1})), "features.boards[0].colour: unknown field"),
        (row, "", block(json!({"repeat": [99, [1, 0, 0]], "ring": [99, [1, 0, 0]]})), "features.boards[0]: a model has at most"),
        (track, "/lid.turn", json!([[1, 0, 0, 0], [0, 0, 0, 0]]), "motions.shake.idle.lid.turn: a track needs"),
        (track, "", json!({"lid.wobble": []}), "motions.shake.idle.lid.wobble: a track's name"),
        (look, "/plan", json!("cask"), "looks.prop/locker.plan: there is no plan `cask`"),
        (look, "/features", json!([]), "looks.prop/locker.features: the body has no boxes"),
        (look, "/choices", json!([["boards", "nails"]]), "looks.prop/locker.features: there is no feature `nails`"),
        (look, "/motions", json!(["hop"]), "looks.prop/locker.motions: there is no motion `hop`"),
        (look, "/stance", json!({"leg": [0, 0, 0]}), "looks.prop/locker.stance: the plan has no part"),
        (look, "/proportions", json!({"lid": [1, 0, 1]}), "looks.prop/locker.proportions: the factors"),
        ("/looks", "", json!({"crate": {"plan": "item", "features": []}}), "looks.crate: a look is called KIND/ID"),
        (row, "", json!({"use": "boards"}), "features.boards[0].use: features nest at most"),
        (row, "", json!({"use": "nails"}), "features.boards[0].use: there is no feature `nails`"),
        (row, "", json!({"use": "leg", "taper": [1, 1]}), "features.boards[0]: `use` takes no"),
        (row, "", json!({"size": [1, 1, 1]}), "features.boards[0]: a row needs `paint` or `use`"),
        ("/looks", "", json!({"prop/bed@gothic": {"plan": "item", "features": ["bed"]}}), "looks.prop/bed@gothic: only a prop"),
        (look, "/like", json!(["kit/none"]), "looks.prop/locker.like: there is no look `kit/none`"),
        (look, "/like", json!(["prop/locker"]), "looks.prop/locker.like: looks are like one another at most"),
        (look, "/like", json!(vec!["kit/hollow"; 201]), "looks.prop/locker.like: a look gathers at most"),
        (look, "/boxes", json!([{"use": "nails"}]), "looks.prop/locker.boxes[0].use: there is no feature"),
        (look, "/sockets", json!({"peg": {"on": "wing"}}), "looks.prop/locker.sockets: the plan has no part"),
        (look, "/sockets", json!({"peg": {"on": "lid", "scale": 0}}), "looks.prop/locker.sockets: the scale of `peg`"),
        (look, "/pivots", json!({"lid": [0, 1e9, 0]}), "looks.prop/locker.pivots: 1000000000 is beyond"),
        (look, "/grip", json!("tongs"), "looks.prop/locker.grip: there must be looks `held/tongs`"),
        (row, "", block(json!({"scale": -1})), "features.boards[0]: a box's lengths must be above 0"),
        ("/weather/hail", "/strength", json!(2), "weather.hail.strength: must be from 0 to 1"),
        ("/themes", "", json!({"gothic": {}}), "themes.?: unknown variant `gothic`"),
        ("/themes/fantasy", "/fog_density", json!(0), "themes.fantasy.fog_density: must be"),
        ("/themes/fantasy", "/tiles/water/0/weights/2", json!(0), "themes.fantasy.tiles: `water` needs a tile with a weight when decayed"),
        ("/themes/fantasy", "/dressing/2/prop", json!("piano"), "themes.fantasy.dressing[2].prop: there is no look"),
    ];
    for (entry, field, value, expected) in cases {
        let mut recipe = crate_recipe();
        *recipe.pointer_mut(&format!("{entry}{field}")).unwrap() = value;
        let message =
            load(recipe.to_string()).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(
            message.starts_with(&format!("art/mine.json: {expected}")),
            "{expected}: {message}"
        );
    }
}

#[test]
fn a_file_that_is_not_a_recipe_is_refused() {
    let huge = format!("{{{}}}", " ".repeat(1 << 20));
    for (text, expected) in [("", "EOF"), ("{} {}", "trailing"), (&huge, "larger than the limit")] {
        let message = load(text).err().map(|error| error.to_string()).unwrap_or_default();
        assert!(message.starts_with("art/mine.json: whole file") && message.contains(expected));
    }
}

#[test]
fn a_theme_needs_no_grade_and_a_wrong_grade_or_skyline_is_refused_by_field() {
    let mut recipe = crate_recipe();
    recipe["themes"]["fantasy"].as_object_mut().unwrap().remove("grade");
    let recipes = load(recipe.to_string()).unwrap();
    assert_eq!(recipes.theme(Theme::Fantasy, Wear::Peak).grade, gloam_art::Grade::default());
    let skyline = json!({"sky": "nothing", "fronts": []});
    for (section, field, value, words) in [
        ("themes", "grade", json!({"contrast": 9}), "themes.fantasy.grade.contrast: must be from"),
        ("themes", "skyline", skyline.clone(), "themes.fantasy.skyline: only the town"),
        ("town", "skyline", skyline, "town.skyline: there is no look `prop/nothing`"),
    ] {
        let mut theme = recipe["themes"]["fantasy"].clone();
        theme[field] = value;
        let body = if section == "town" { theme } else { json!({"fantasy": theme}) };
        let error = load(json!({section: body}).to_string()).unwrap_err().to_string();
        assert!(error.contains("art/mine.json") && error.contains(words), "{error}");
    }
}

#[test]
fn a_fault_in_a_feature_with_a_slash_in_its_name_is_named_like_any_other() {
    let recipe = json!({
        "features": {"my/hat": [{"size": [1, 1, 1], "paint": "tartan"}]},
        "looks": {"drop/hat": {"plan": "item", "features": ["my/hat"]}},
    });
    let error = load(recipe.to_string()).unwrap_err().to_string();
    assert!(error.starts_with("art/mine.json: features.my/hat[0].paint: there is no"), "{error}");
}

#[test]
fn a_guise_a_phase_and_a_garb_each_take_one_of_their_choices() {
    let (guise, boss) = (&CONTENT.guises[0], CONTENT.monster(CONTENT.bosses[0].body));
    let look = json!({
        "plan": "post",
        "boxes": [{"size": [9, 9, 9], "paint": "iron"}],
        "choices": [["beacon"]],
    });
    let recipe = json!({
        "paints": {"pure": "#ff00ff"},
        "plans": {"post": {"parts": [{"name": "head"}]}},
        "features": {"beacon": [{"on": "head", "size": [9, 9, 9], "paint": "pure"}]},
        "looks": {
            format!("guise/{}", guise.id): look,
            format!("phase/{}_2", boss.id): look,
            format!("garb/{}_head", CONTENT.classes[0].id): look,
        },
    });
    let recipes = load(recipe.to_string()).unwrap();
    let hero = recipes.hero(&CONTENT, Outfit::bare(ClassKind(0)), 0);
    for model in [recipes.guise(guise), recipes.boss(boss, 2), hero] {
        let colours = model.mesh(&model.rest(), Finish::Lit).unwrap().colours;
        assert!(
            colours.iter().any(|&[red, green, blue, _]| red > 0.5 && green == 0.0 && blue > 0.5)
        );
    }
}
