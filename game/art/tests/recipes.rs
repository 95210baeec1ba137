//! Reading a content folder's own recipes.

use gloam_art::{Finish, RecipeError, Recipes, Rgb};
use serde_json::{Value, json};

fn load(bytes: impl AsRef<[u8]>) -> Result<Recipes, RecipeError> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("art")).unwrap();
    std::fs::write(folder.path().join("art/mine.json"), bytes).unwrap();
    Recipes::load(folder.path())
}

/// A valid file that uses every section.
fn crate_recipe() -> Value {
    let themes: Value =
        serde_json::from_str(include_str!("../../../content/art/themes.json")).unwrap();
    json!({
        "paints": {"pine": "#ff0000"},
        "plans": {"crate": {"parts": [{"name": "base"}, {"name": "lid", "parent": "base"}]}},
        "features": {"boards": [{"on": "lid", "size": [100, 50, 20], "paint": "pine"}]},
        "motions": {"shake": {"idle": {"lid.turn": [[0, 0, 0, 0], [1, 5, 0, 0]]}}},
        "looks": {"prop/crate": {
            "plan": "crate", "features": ["boards"], "motions": ["shake"], "choices": [],
            "proportions": {}, "stance": {},
        }},
        "themes": themes["themes"],
    })
}

#[test]
fn a_new_look_is_built_as_written() {
    let recipes = load(crate_recipe().to_string()).unwrap();
    let model = recipes.prop("crate", recipes.theme(1));
    let (low, high) = model.bounds(&model.rest());
    assert!((high - low).abs_diff_eq([1.0, 0.5, 0.2].into(), 1e-5));
    assert!(model.parts[0].mesh(Finish::Lit).is_none());
    assert!(model.parts[1].mesh(Finish::Lit).unwrap().colours.contains(&[1.0, 0.0, 0.0, 1.0]));
}

#[test]
fn an_entry_replaces_the_built_in_one_of_its_name() {
    let recipes = load(r##"{"paints": {"glow": "#010203"}}"##).unwrap();
    assert_eq!(recipes.prop("torch", recipes.theme(1)).glow, Rgb([1, 2, 3]));
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let text = format!("\u{feff}\r\n{:#}\r\n\r\n", crate_recipe()).replace(",\n", ",\r\n");
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let model = |recipes: Recipes| recipes.prop("crate", recipes.theme(1));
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
    let (row, look) = ("/features/boards/0", "/looks/prop~1crate");
    let track = "/motions/shake/idle";
    #[rustfmt::skip]
    let cases = [
        ("/paints", "/pine", json!("red"), "paints.pine: `red` is not a colour"),
        ("/plans/crate", "/parts", json!([]), "plans.crate.parts: a plan has 1 to 32 parts"),
        ("/plans/crate", "/parts/1/parent", json!("lid"), "plans.crate.parts[1].parent: no earlier"),
        (row, "/on", json!("wing"), "features.boards[0].on: the plan has no part `wing` (in `prop/crate`)"),
        (row, "/paint", json!("oak"), "features.boards[0].paint: there is no paint `oak`"),
        (row, "/size", json!([1, 0, 1]), "features.boards[0]: a box's lengths must be above 0"),
        (row, "/size", json!([1, 1e39, 1]), "features.boards[0]: inf is beyond the limit"),
        (row, "", block(json!({"to": [1, 1, 1]})), "features.boards[0]: a box needs either"),
        (row, "", block(json!({"colour": 1})), "features.boards[0].colour: unknown field"),
        (row, "", block(json!({"repeat": [99, [1, 0, 0]], "ring": [99, [1, 0, 0]]})), "features.boards[0]: a model has at most"),
        (track, "/lid.turn", json!([[1, 0, 0, 0], [0, 0, 0, 0]]), "motions.shake.idle.lid.turn: a track needs"),
        (track, "", json!({"lid.wobble": []}), "motions.shake.idle.lid.wobble: a track's name"),
        (look, "/plan", json!("box"), "looks.prop/crate.plan: there is no plan `box`"),
        (look, "/features", json!([]), "looks.prop/crate.features: the body has no boxes"),
        (look, "/choices", json!([["boards", "nails"]]), "looks.prop/crate.features: there is no feature `nails`"),
        (look, "/motions", json!(["hop"]), "looks.prop/crate.motions: there is no motion `hop`"),
        (look, "/stance", json!({"leg": [0, 0, 0]}), "looks.prop/crate.stance: the plan has no part"),
        (look, "/proportions", json!({"lid": [1, 0, 1]}), "looks.prop/crate.proportions: the factors"),
        ("/looks", "", json!({"crate": {"plan": "item", "features": []}}), "looks.crate: a look is called KIND/ID"),
        ("/themes/0", "/id", json!("../up"), "themes[0].id: an id is"),
        ("/themes/1", "/id", json!("crypt"), "themes[1].id: two themes"),
        ("/themes/0", "/tiles/floor", json!([]), "themes[0].tiles: `floor` needs"),
        ("/themes/0", "/tiles/floor/0/weight", json!(0), "themes[0].tiles.floor[0].weight: invalid value"),
        ("/themes/0", "/dressing/2/prop", json!("sofa"), "themes[0].dressing[2].prop: there is no look"),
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
