//! Runs `gloam-forge` as a designer or a script would.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

struct Outcome {
    status: i32,
    stdout: String,
    stderr: String,
}

fn forge(folder: &Path, arguments: &str) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gloam-forge"));
    let output = command.current_dir(folder).args(arguments.split(' ')).output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

/// A folder with a copy of the built-in tables in `mine/`, with one piece of text replaced.
fn with_content(from: &str, to: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("mine/art")).unwrap();
    for (name, bytes) in gloam_content::FILES {
        let text = str::from_utf8(bytes).unwrap().replace(from, to);
        fs::write(folder.path().join("mine").join(name), text).unwrap();
    }
    folder
}

fn assert_refused(outcome: &Outcome, words: &[&str]) {
    assert_eq!((outcome.status, outcome.stderr.lines().count()), (2, 1), "{}", outcome.stderr);
    assert!(words.iter().all(|word| outcome.stderr.contains(word)), "{}", outcome.stderr);
}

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
    fs::write(file("portraits/retired.png"), "").unwrap();
    fs::write(file("portraits/notes.txt"), "").unwrap();

    let outcome = forge(root, "assets --out out --check");
    let listed: Vec<_> = outcome.stderr.lines().filter(|line| !line.contains("run")).collect();
    let expected = [
        "missing: fonts/gloam.ttf",
        "left over: portraits/retired.png",
        "stale: sprites/heart.png",
    ];
    assert_eq!((outcome.status, listed), (1, expected.to_vec()));

    assert!(forge(root, "assets --out out").stdout.starts_with("Wrote 2 of"));
    assert!(file("portraits/retired.png").exists());
    assert!(forge(root, "assets --out out --prune").stdout.starts_with("Wrote 0 of"));
    assert!(!file("portraits/retired.png").exists() && file("portraits/notes.txt").exists());
}

#[test]
fn a_new_row_gets_its_files_with_no_recipe() {
    let folder = with_content("\"warrior\"", "\"reaver\"");
    let monsters = folder.path().join("mine/monsters.json");
    fs::write(&monsters, fs::read_to_string(&monsters).unwrap().replace("husk", "wight")).unwrap();
    assert_eq!(forge(folder.path(), "assets --content mine").status, 0);
    for file in ["portraits/reaver.png", "sounds/monsters/wight_wind_up_0.wav"] {
        assert!(fs::metadata(folder.path().join("assets").join(file)).unwrap().len() > 1000);
    }
}

#[test]
fn the_sheet_is_a_png_and_the_only_file_written() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(forge(folder.path(), "assets --sheet sheet.png").status, 0);
    let sheet = fs::read(folder.path().join("sheet.png")).unwrap();
    assert!(sheet.starts_with(b"\x89PNG") && sheet.len() > 500_000);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn check_counts_the_rows_of_every_kind() {
    let outcome = forge(Path::new("."), "check --json");
    let report: Value = serde_json::from_str(&outcome.stdout).unwrap();
    let content = gloam_content::embedded().unwrap();
    assert_eq!((outcome.status, &report["ok"]), (0, &Value::Bool(true)));
    assert_eq!(report["monsters"], content.monsters.len());
    assert_eq!(report["classes"], content.classes.len());
    for kind in ["skills", "items", "weapons", "affixes", "amplifiers", "bosses", "traps"] {
        assert!(report[kind].is_u64(), "{kind}");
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
