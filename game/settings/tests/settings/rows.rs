//! What a menu and the console rely on.

use gloam_settings::*;

use crate::changed;

fn check_every_row<Of: Table + PartialEq + std::fmt::Debug>(usual: &Of) {
    for row in Of::rows() {
        let namesakes = Of::rows().iter().filter(|other| other.id == row.id);
        assert_eq!(namesakes.count(), 1, "{} is there twice", row.id);
        assert!(row.is_default(usual) && row.help.ends_with('.'), "{}", row.id);
        let mut table = usual.clone();
        row.set(&mut table, &row.text(usual)).unwrap();
        assert_eq!(table, *usual, "{}", row.id);
        for word in row.kind.words() {
            row.set(&mut table, &word.to_uppercase()).unwrap();
            assert_eq!(row.text(&table), word);
        }
        if matches!(row.kind, Kind::Binding(..) | Kind::Text) {
            continue;
        }
        let mut table = usual.clone();
        let ways = if row.share(usual) == Some(1.0) || row.get(usual) == Value::Nothing {
            [-1, 1]
        } else {
            [1, -1]
        };
        row.step(&mut table, ways[0]);
        assert_ne!(table, *usual, "{} does not step", row.id);
        row.step(&mut table, ways[1]);
        assert_eq!(table, *usual, "a menu cannot step back to the default of {}", row.id);
        row.slide(&mut table, 1.0);
        assert!(row.share(&table).is_none_or(|share| share == 1.0), "{}", row.id);
    }
}

#[test]
fn every_row_reads_its_own_text_and_steps_there_and_back() {
    check_every_row(&Settings::new(true));
    check_every_row(&Settings::new(false));
    check_every_row(&Player::default());
}

#[test]
fn numbers_stop_at_their_ends_and_choices_go_round() {
    let stepped = |id, from, way| {
        let (row, mut settings) =
            (Settings::row(id).unwrap(), changed(&Settings::default(), id, from));
        row.step(&mut settings, way);
        row.show(&settings)
    };
    assert_eq!(stepped("master_volume", "100", 1), "100%");
    assert_eq!(stepped("master_volume", "0", -1), "0%");
    assert_eq!(stepped("master_volume", "42%", 1), "45%");
    assert_eq!(stepped("master_volume", "42", -1), "40%");
    assert_eq!(stepped("frame_limit", "360", 1), "Off");
    assert_eq!(stepped("frame_limit", "100 fps", -1), "90 fps");
    assert_eq!(stepped("palette", "normal", -1), "Tritanopia");
    assert_eq!(stepped("bloom", "yes", 1), "Off");
}

#[test]
fn a_bad_value_says_what_is_allowed_and_changes_nothing() {
    for (id, text, allowed) in [
        ("field_of_view", "121", "a whole number from 70 to 120"),
        ("master_volume", "0.5", "a whole number from 0 to 100"),
        ("master_volume", "65616", "a whole number from 0 to 100"),
        ("frame_limit", "-1", "off, or a whole number from 30 to 360"),
        ("anti_aliasing", "taa", "off, fxaa or msaa"),
        ("bloom", "", "on or off"),
    ] {
        let mut settings = Settings::default();
        let problem = Settings::row(id).unwrap().set(&mut settings, text).unwrap_err();
        assert_eq!(problem.to_string(), format!("{id} cannot be \"{text}\": give {allowed}"));
        assert_eq!(settings, Settings::default());
    }
}

#[test]
fn a_preset_shows_as_custom_while_any_of_its_rows_differs() {
    let shown = |settings: &Settings| Settings::row("quality").unwrap().show(settings);
    assert_eq!(shown(&Settings::new(true)), "Auto (High)");
    assert_eq!(shown(&Settings::new(false)), "Auto (Low)");
    let low = changed(&Settings::new(true), "quality", "low");
    assert_eq!((low.scene_resolution, low.bloom), (Some(360), false));
    assert_eq!(shown(&changed(&low, "brightness", "150")), "Low");

    let custom = changed(&low, "bloom", "on");
    assert_eq!(shown(&custom), "Custom");
    assert_eq!(changed(&custom, "bloom", "default"), low);
    assert_eq!(changed(&custom, "quality", "low"), low);
}

#[test]
fn reduced_motion_stills_the_view_and_forgets_nothing() {
    let calm = changed(&Settings::default(), "reduced_motion", "on");
    assert_eq!((calm.shake(), calm.bobs()), (0.0, false));
    let again = changed(&calm, "reduced_motion", "off");
    assert_eq!((again.shake(), again.bobs()), (1.0, true));
}
