//! `check` and `assets`.

mod common;

use std::fs;
use std::path::Path;

use common::{Outcome, assert_refused, forge, with_content};
use serde_json::Value;

#[test]
fn the_committed_assets_are_current() {
    let outcome = forge(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), "assets --check");
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
}

#[test]
fn the_check_names_each_wrong_file_and_a_rebuild_mends_only_those() {
    let folder = tempfile::tempdir().unwrap();
    let (root, file) = (folder.path(), |name| folder.path().join("out").join(name));
    assert_eq!(forge(root, "assets --out out").status, 0);
    fs::remove_file(file("fonts/gloam.ttf")).unwrap();
    fs::write(file("sprites/heart.png"), "changed").unwrap();
    fs::write(file("sprites/retired.png"), "").unwrap();
    fs::write(file("sprites/notes.txt"), "").unwrap();

    let outcome = forge(root, "assets --out out --check");
    let listed: Vec<_> = outcome.stderr.lines().filter(|line| !line.contains("run")).collect();
    let expected =
        ["missing: fonts/gloam.ttf", "stale: sprites/heart.png", "left over: sprites/retired.png"];
    assert_eq!((outcome.status, listed), (1, expected.to_vec()));

    assert!(forge(root, "assets --out out").stdout.starts_with("Wrote 2 of"));
    assert!(file("sprites/retired.png").exists());
    assert!(forge(root, "assets --out out --prune").stdout.starts_with("Wrote 0 of"));
    assert!(!file("sprites/retired.png").exists() && file("sprites/notes.txt").exists());
}

#[test]
fn the_sheet_of_some_looks_needs_a_name_that_one_starts_with() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = |looks| forge(folder.path(), &format!("assets --sheet sheet.png --looks {looks}"));
    assert_refused(&sheet("monster/nobody"), &["monster/nobody"]);
    assert!(!folder.path().join("sheet.png").exists());
    assert_eq!(sheet("monster/husk,item/sword").status, 0);
    assert!(fs::metadata(folder.path().join("sheet.png")).unwrap().len() > 50_000);
}

#[test]
fn the_sheet_is_a_png_and_the_only_file_written() {
    let folder = tempfile::tempdir().unwrap();
    for command in ["assets --sheet sheet.png", "assets --sheet sheet.png --theme house"] {
        assert_eq!(forge(folder.path(), command).status, 0);
        let sheet = fs::read(folder.path().join("sheet.png")).unwrap();
        assert!(sheet.starts_with(b"\x89PNG") && sheet.len() > 500_000);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn check_counts_the_rows_of_every_kind() {
    let outcome = forge(Path::new("."), "check --json");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let content = gloam_content::embedded().unwrap();
    assert_eq!((outcome.status, &report["ok"]), (0, &Value::Bool(true)));
    assert_eq!(report["items"], content.items.len());
    let neither_bosses_nor_allies = (content.monsters.len() - content.bosses.len()) as u64;
    assert!(report["monsters"].as_u64() < Some(neither_bosses_nor_allies));
    let least = [
        ("classes", 10),
        ("skills", 55),
        ("items", 200),
        ("weapons", 50),
        ("affixes", 25),
        ("amplifiers", 25),
        ("monsters", 100),
        ("bosses", 11),
        ("traps", 14),
        ("tiers", 10),
    ];
    for (kind, least) in least {
        assert!(report[kind].as_u64() >= Some(least), "{kind}: {}", report[kind]);
    }
}

#[test]
fn a_broken_row_is_refused_by_file_and_field() {
    let folder = with_content("\"weapon\": \"sword\"", "\"weapon\": \"spoon\"");
    for command in ["check", "assets", "check --json"] {
        let outcome = forge(folder.path(), &format!("{command} --content mine"));
        assert_refused(&outcome, &["classes.json", "weapon", "spoon"]);
    }
    let stdout = forge(folder.path(), "check --json --content mine").stdout;
    let report: Value = serde_json::from_str(&stdout).unwrap();
    assert!(report["ok"] == false && report["error"].as_str().unwrap().contains("spoon"));
    assert!(!folder.path().join("assets").exists());
}

#[test]
fn a_broken_recipe_is_refused_by_file_and_field() {
    let folder = with_content("", "");
    fs::write(folder.path().join("mine/art/bad.json"), r#"{"paints": {"bone": 7}}"#).unwrap();
    for command in ["check --content mine", "assets --content mine"] {
        assert_refused(&forge(folder.path(), command), &["art/bad.json", "paints.bone"]);
    }
}

#[test]
fn an_unusable_folder_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("occupied"), "").unwrap();
    assert_refused(&forge(folder.path(), "check --content nowhere"), &["nowhere"]);
    assert_refused(&forge(folder.path(), "assets --out occupied"), &["occupied"]);
}

#[test]
fn a_wrong_achievement_and_an_unknown_icon_are_refused_by_row_and_field() {
    let folder = with_content("", "");
    let rows = include_str!("../../../content/achievements.json");
    for (from, to, field) in
        [("monster/husk", "monster/hush", "icon"), ("\"Drink\"", "\"Sip\"", "event")]
    {
        fs::write(folder.path().join("mine/achievements.json"), rows.replacen(from, to, 1))
            .unwrap();
        for command in ["check --content mine", "assets --content mine"] {
            let words = ["achievements.json, row", field, to.trim_matches('"')];
            assert_refused(&forge(folder.path(), command), &words);
        }
    }
}

#[test]
fn the_store_pictures_have_steam_s_sizes_and_need_no_checkout() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(forge(folder.path(), "assets --store").status, 0);
    let open = |name| {
        image::open(folder.path().join(format!("dist/store/{name}.png"))).unwrap().into_rgba8()
    };
    let sizes = [
        ("header_capsule", (920, 430)),
        ("small_capsule", (462, 174)),
        ("main_capsule", (1232, 706)),
        ("vertical_capsule", (748, 896)),
        ("page_background", (1438, 810)),
        ("library_capsule", (600, 900)),
        ("library_header", (920, 430)),
        ("library_hero", (3840, 1240)),
        ("library_logo", (1280, 720)),
    ];
    for (name, size) in sizes {
        let picture = open(name);
        let is_clear = picture.pixels().any(|pixel| pixel[3] == 0);
        assert_eq!((picture.dimensions(), is_clear), (size, name == "library_logo"), "{name}");
    }
}

#[test]
fn a_screenshot_of_one_s_own_is_used_or_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let run = |file| forge(folder.path(), &format!("assets --store --out out --screenshot {file}"));
    for (file, width, height) in
        [("green.png", 640, 360), ("small.png", 64, 64), ("wide.png", 9000, 360)]
    {
        image::RgbImage::from_pixel(width, height, [0, 200, 0].into())
            .save(folder.path().join(file))
            .unwrap();
    }
    fs::write(folder.path().join("notes.png"), "not a picture").unwrap();
    for (file, cause) in [
        ("absent.png", "cannot read"),
        ("notes.png", "not a PNG"),
        ("small.png", "64x64"),
        ("wide.png", "8192"),
    ] {
        assert_refused(&run(file), &[file, cause]);
    }
    assert!(!folder.path().join("out").exists());
    assert_eq!(run("green.png").status, 0);
    let hero = image::open(folder.path().join("out/library_hero.png")).unwrap().into_rgb8();
    assert_eq!(hero.get_pixel(1920, 620).0, [0, 220, 0]);
}

#[test]
fn check_reports_a_wrong_table_and_a_wrong_achievement_together() {
    let folder = with_content("\"weapon\": \"sword\"", "\"weapon\": \"spoon\"");
    let rows = include_str!("../../../content/achievements.json").replacen(
        "monster/husk",
        "monster/hush",
        1,
    );
    fs::write(folder.path().join("mine/achievements.json"), rows).unwrap();
    let Outcome { status, stderr, .. } = forge(folder.path(), "check --content mine");
    assert!(status == 2 && stderr.contains("spoon") && stderr.contains("hush"), "{stderr}");
}

#[test]
fn check_names_the_line_of_a_wrong_sheet() {
    let folder = with_content("", "");
    fs::create_dir(folder.path().join("mine/dungeons")).unwrap();
    fs::write(folder.path().join("mine/dungeons/bad.txt"), "floor: A\n#@.Q.X#\n").unwrap();
    assert_refused(&forge(folder.path(), "check --content mine"), &["bad.txt", "line 2"]);
}

#[test]
fn a_fixture_with_no_look_passes_with_a_note() {
    let folder = with_content("\"model\": \"grate\"", "\"model\": \"grille\"");
    let Outcome { status, stderr, .. } = forge(folder.path(), "check --content mine");
    assert!(status == 0 && stderr.starts_with("note: fixture_kinds.json, row"), "{stderr}");
    assert!(stderr.contains("model: there is no look `fixture/grille`"), "{stderr}");
}
