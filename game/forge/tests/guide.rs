//! `gloam-forge guide`.

mod common;

use std::fs;
use std::path::Path;

use common::{assert_refused, forge, with_content};

fn read_all(folder: &Path) -> String {
    fs::read_dir(folder)
        .unwrap()
        .map(|file| fs::read_to_string(file.unwrap().path()).unwrap())
        .collect()
}

#[test]
fn the_guide_in_the_repository_is_current() {
    let outcome = forge(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), "guide --check");
    assert_eq!(outcome.status, 0, "{}", outcome.stderr);
}

#[test]
fn the_guide_names_every_row_that_a_player_meets() {
    let (folder, content) = (tempfile::tempdir().unwrap(), gloam_content::embedded().unwrap());
    assert_eq!(forge(folder.path(), "guide").status, 0);
    let guide = read_all(&folder.path().join("docs/guide"));
    macro_rules! assert_named {
        ($($table:ident)+) => {$(
            for row in &content.$table {
                assert!(guide.contains(&row.name), "{}: {}", stringify!($table), row.id);
            }
        )+};
    }
    assert_named!(classes skills statuses items affixes monsters bosses champions quests tiers traps people acts);
    assert_named!(amplifiers gallery pickups);
}

#[test]
fn a_changed_row_or_a_missing_page_fails_the_check_until_the_guide_is_written() {
    let folder = with_content("\"Warrior\"", "\"Bruiser\"");
    let (run, page) =
        (|arguments| forge(folder.path(), arguments), folder.path().join("out/quests.md"));
    assert_eq!(run("guide --out out").status, 0);
    let text = fs::read_to_string(&page).unwrap();
    fs::write(&page, format!("\u{feff}{}", text.replace('\n', "\r\n"))).unwrap();
    assert_eq!(run("guide --out out --check").status, 0);

    fs::remove_file(&page).unwrap();
    let stale = run("guide --out out --check --content mine");
    assert_eq!((stale.status, page.exists()), (1, false));
    assert!(
        ["heroes.md", "arena.md", "quests.md"].iter().all(|file| stale.stderr.contains(file)),
        "{}",
        stale.stderr
    );
    assert!(run("guide --out out --content mine").stdout.starts_with("Wrote 3 of"));
    assert_eq!(run("guide --out out --check --content mine").status, 0);
}

#[test]
fn markup_in_a_row_stays_text() {
    let folder = with_content("\"Warrior\"", "\"<i>|[a](b)\"");
    assert_eq!(forge(folder.path(), "guide --out out --content mine").status, 0);
    let guide = read_all(&folder.path().join("out"));
    assert!(guide.contains(r"| \<i\>\|\[a\](b) |") && !guide.contains("<i>"));
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("taken"), "").unwrap();
    assert_refused(&forge(folder.path(), "guide --out taken"), &["cannot", "taken"]);
}
