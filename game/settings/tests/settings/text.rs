//! The file's text, as people write it.

use gloam_settings::*;

use crate::{changed, fiddle};

fn complaints(text: &str) -> Vec<String> {
    read(text, true).1.iter().map(Problem::to_string).collect()
}

/// The text after a menu has changed one row.
fn after(text: &str, id: &str, value: &str) -> String {
    let before = read(text, true).0;
    rewrite(text, &before, &changed(&before, id, value)).unwrap()
}

#[test]
fn whatever_is_changed_comes_back_from_the_file() {
    let starts = ["", "player1.desk.jump = 'E'\n", "player4 = { pad = { use = 'PadSouth' } }\n"];
    for (seed, start) in (0..).zip(starts) {
        let (mut text, mut dice) = (start.to_owned(), fastrand::Rng::with_seed(seed));
        let mut settings = read(&text, seed != 1).0;
        for _ in 0..50 {
            let before = settings.clone();
            (0..4).for_each(|_| fiddle(&mut settings, &mut dice));
            text = rewrite(&text, &before, &settings).unwrap();
            assert_eq!(read(&text, seed != 1), (settings.clone(), Vec::new()), "{text}");
        }
    }
}

#[test]
fn each_bad_line_is_named_and_the_rest_are_kept() {
    let text = "\
field_of_view = 500
blom = false
palette = deuteranopia
music_volume = 30.0
vsync = [1]
invert_y = true
[player2]
rumble = 20
fog = false
desk.jump = 'F8'
desk.use = 'KeyM'
desk.mark = 'KeyM'
";
    let settings = read(text, true).0;
    assert_eq!((settings.music_volume, settings.places[1].rumble), (Percent(30), Percent(20)));
    assert_eq!(settings.field_of_view, Settings::default().field_of_view);
    let said = complaints(text);
    assert!(said[0].starts_with("line 3 (palette = deuteranopia) was skipped: "), "{said:?}");
    assert!(said[0].contains("quoted"), "{said:?}");
    assert_eq!(
        said[1..],
        [
            "vsync cannot be \"[1]\": give on or off",
            "field_of_view cannot be \"500\": give a whole number from 70 to 120",
            "player2.desk.jump cannot be F8, which the game keeps for itself",
            "player2.desk.use cannot be KeyM, which is given to another action too",
            "there is no setting called blom; did you mean bloom?",
            "there is no setting called invert_y; did you mean invert_y, under [player1]?",
            "there is no setting called player2.fog; did you mean fog, above the first [heading]?",
        ]
    );
}

#[test]
fn a_save_changes_its_own_line_and_keeps_comments_slips_and_strangers() {
    let text = "# Mine\n\nbrightness   = 120 # at night\nfog = maybe\nvsync = 7\n\n[later]\nnew = 1\n# End\n";
    for text in [text.to_owned(), text.replace('\n', "\r\n")] {
        assert_eq!(after(&text, "brightness", "90"), text.replace("120", "90"));
        assert_eq!(after(&text, "brightness", "100"), text.replace("120", "\"default\""));
    }
}

#[test]
fn the_rows_under_a_broken_heading_go_to_no_other_player() {
    let text = "[player1]\nrumble = 10\n[player2\ninvert_y = true\n[player3]\nrumble = 30\n";
    let [first, second, third, _] = read(text, true).0.places;
    assert_eq!((first.rumble, first.invert_y, third.rumble), (Percent(10), false, Percent(30)));
    assert_eq!((second, complaints(text).len()), (Player::default(), 1));
    assert_eq!(after(text, "hints", "off"), format!("hints = false\n{text}"));
}

#[test]
fn no_damage_to_a_file_makes_a_save_lose_a_line_or_its_change() {
    let whole = "# Mine\nbloom = false\npalette = \"tritanopia\" # mine\n[player1]\nrumble = 10\npad.use = 'none'\n";
    let slips = [
        "\"",
        "'",
        "\"\"\"",
        "[",
        "]",
        "{",
        "=",
        "\n",
        ".",
        "#",
        "\u{e9}",
        "\0",
        "\r",
        "bloom = 1\n",
    ];
    let (mut dice, mut saves) = (fastrand::Rng::with_seed(0), 0);
    for _ in 0..400 {
        let mut text = whole.to_owned();
        for _ in 0..dice.usize(1..4) {
            let at = text.floor_char_boundary(dice.usize(..text.len()));
            text.insert_str(at, dice.choice(slips).unwrap());
        }
        let before = read(&text, true).0;
        let mut wanted = changed(&before, "hints", "off");
        wanted.places[1].invert_x = true;
        let Ok(saved) = rewrite(&text, &before, &wanted) else { continue };
        assert!(text.lines().all(|line| saved.contains(line)), "{text:?} became {saved:?}");
        assert_eq!(read(&saved, true).0, wanted, "{text:?} became {saved:?}");
        saves += 1;
    }
    assert!(saves > 380, "{saves}");
}

#[test]
fn auto_follows_the_machine_and_keeps_only_what_was_changed() {
    let text = after(&after("", "film_grain", "50"), "hints", "off");
    assert!(text.ends_with("\n\nfilm_grain = 50\nhints = false\n"), "{text}");
    let [with, without] = [true, false].map(|has_gpu| read(&text, has_gpu).0);
    assert_eq!((with.bloom, with.film_grain), (true, Percent(50)));
    assert_eq!((without.bloom, without.film_grain), (false, Percent(50)));

    let back = after(&after(&text, "quality", "ultra"), "quality", "auto");
    assert_eq!(read(&back, false).0, changed(&Settings::new(false), "hints", "off"));
}

#[test]
fn a_row_departs_from_its_preset_wherever_it_is_written() {
    let settings = read("bloom = true\nquality = 'Low'\n", true).0;
    assert_eq!((settings.bloom, settings.scene_resolution), (true, Some(360)));
}

#[test]
fn a_flood_of_unknown_names_is_counted() {
    let said = complaints(&(0..2_000).map(|it| format!("k{it} = 1\n")).collect::<String>());
    assert_eq!((said.len(), said[20].as_str()), (21, "and 1980 more names are not settings"));
}

#[test]
fn a_quote_or_a_bracket_left_open_costs_only_its_own_line() {
    for slip in ["palette = \"normal", "palette = '''normal", "palette = [1,", "palette = {", "\0"]
    {
        let (settings, problems) = read(&format!("vsync = false\n{slip}\n\nhints = false\n"), true);
        assert!(matches!(problems[..], [Problem::Syntax { line: 2, .. }]), "{problems:?}");
        assert!(!settings.vsync && !settings.hints, "{slip}");
    }
}
