//! The file in a data folder.

use std::{fs, path::Path};

use gloam_settings::*;
use tempfile::{TempDir, tempdir};

use crate::changed;

const RUN: Run = Run { has_gpu: true, quality: None };

fn folder_with(bytes: &[u8]) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.toml"), bytes).unwrap();
    folder
}

fn loaded(folder: &Path) -> Settings {
    let (_, settings, problems) = SettingsFile::open(folder, RUN);
    assert_eq!(problems, []);
    settings
}

#[test]
fn nothing_is_written_until_something_changes() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("new");
    let (mut file, settings, problems) = SettingsFile::open(&folder, RUN);
    assert_eq!((&settings, problems), (&Settings::new(true), Vec::new()));
    file.save(&settings).unwrap();
    assert!(!folder.exists());
    file.save(&changed(&settings, "vsync", "off")).unwrap();
    assert!(!loaded(&folder).vsync);
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let text = "# Caf\u{e9}\nbrightness = 120\n\n[player2]\ninvert_y = true";
    let marked = format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"));
    let wide = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    for bytes in
        [text.into(), marked.clone().into_bytes(), wide(u16::to_le_bytes), wide(u16::to_be_bytes)]
    {
        let folder = folder_with(&bytes);
        let (mut file, settings, problems) = SettingsFile::open(folder.path(), RUN);
        assert_eq!((settings.brightness, problems), (Percent(120), Vec::new()));
        assert!(settings.places[1].invert_y);
        let wanted = changed(&settings, "hints", "off");
        file.save(&wanted).unwrap();
        assert_eq!(loaded(folder.path()), wanted);
        assert!(fs::read_to_string(file.path()).unwrap().starts_with("# Caf\u{e9}"));
    }
}

#[test]
fn a_file_that_cannot_be_kept_whole_is_never_replaced() {
    for (bytes, reason) in [
        ("# padding\n".repeat(7_000).into_bytes(), "larger than 64 KiB"),
        ("a letter home\n".repeat(50).into_bytes(), "not TOML at line 21"),
        (b"# Caf\xe9\nbrightness = 120\n".to_vec(), "not UTF-8"),
        (b"player1 = 3\n".to_vec(), "player1 is a value"),
        (b"[player1.rumble]\nleft = 3\n".to_vec(), "rumble is a table"),
    ] {
        let folder = folder_with(&bytes);
        let (mut file, mut settings, problems) = SettingsFile::open(folder.path(), RUN);
        assert!(!problems.is_empty() || settings.brightness == Percent(120), "{reason}");
        settings.places[0].rumble = Percent(0);
        let refusal = file.save(&settings).unwrap_err().to_string();
        assert!(refusal.contains(reason) && refusal.contains("settings.toml"), "{refusal}");
        assert_eq!(fs::read(file.path()).unwrap(), bytes);

        fs::write(file.path(), "").unwrap();
        file.save(&settings).unwrap();
        assert_eq!(loaded(folder.path()).places[0].rumble, Percent(0));
    }
}

#[test]
fn copies_that_save_at_once_keep_each_others_changes() {
    let folder = tempdir().unwrap();
    let copies: [_; PLACES] = std::array::from_fn(|_| SettingsFile::open(folder.path(), RUN));
    std::thread::scope(|scope| {
        for (place, (mut file, mut settings, _)) in copies.into_iter().enumerate() {
            scope.spawn(move || {
                for rumble in 1..=10 {
                    settings.places[place].rumble = Percent(rumble);
                    file.save(&settings).unwrap();
                }
            });
        }
    });
    assert_eq!(loaded(folder.path()).places.map(|player| player.rumble), [Percent(10); PLACES]);
}

#[test]
fn a_preset_from_the_command_line_lasts_for_one_run() {
    let folder = folder_with(b"quality = 'ultra'\npixelation = 3\n");
    let saved = loaded(folder.path());
    let run = Run { quality: Some("low".parse().unwrap()), ..RUN };
    let (mut file, settings, _) = SettingsFile::open(folder.path(), run);
    assert_eq!(settings, changed(&Settings::new(true), "quality", "low"));

    let change = |it: &Settings| changed(&changed(it, "hints", "off"), "fog", "off");
    file.save(&change(&settings)).unwrap();
    assert_eq!(loaded(folder.path()), change(&saved));
    assert_eq!("best".parse::<Quality>().unwrap_err(), "give auto, low, medium, high or ultra");
}

#[cfg(unix)]
#[test]
fn a_link_stays_a_link_and_a_read_only_file_stays_as_it_is() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let (elsewhere, folder) = (folder_with(b""), tempdir().unwrap());
    let (mut file, settings, _) = SettingsFile::open(folder.path(), RUN);
    symlink(elsewhere.path().join("settings.toml"), file.path()).unwrap();
    file.save(&changed(&settings, "hints", "off")).unwrap();
    assert!(file.path().is_symlink() && !loaded(elsewhere.path()).hints);

    fs::set_permissions(file.path(), fs::Permissions::from_mode(0o444)).unwrap();
    assert!(file.save(&settings).unwrap_err().to_string().contains("read-only"));
    assert!(!loaded(elsewhere.path()).hints);
}
