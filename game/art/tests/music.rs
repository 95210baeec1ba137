//! Reads scores, and checks that those of the game are well made.

mod common;

use std::collections::BTreeSet;

use gloam_art::{Instrument, Layer, Piece, Recipes, Score, Tone};
use gloam_sim::Theme;
use serde_json::{Value, json};

fn waltz() -> Value {
    json!({
        "scale": "C D E F G A B", "beats": 3, "beats_a_minute": 90, "echo_s": 1, "form": "a a",
        "sections": {"a": {"chords": "C | G7", "tune": "E4 - G4! | - . D4+B4"}},
        "parts": [
            {"instrument": "flute", "volume_db": 0, "octaves_up": 1, "plays": {"a": "tune"}},
            {"instrument": "harp", "from": "danger", "volume_db": -20, "plays": {"*": "R 1 3"}},
        ],
    })
}

/// The town's score, from a content folder that holds this one.
fn load(score: &Value) -> Result<Score, String> {
    let recipes = common::load(json!({"music": {"town": score}}).to_string());
    Ok(recipes.map_err(|error| error.to_string())?.score(Piece::Town).clone())
}

/// Each note that is played in a layer, with its start in bars from the top.
fn tones(score: &Score, layer: Layer) -> Vec<(f32, Tone)> {
    let bars = score.bars.iter().enumerate();
    let all =
        bars.flat_map(|(bar, tones)| tones.iter().map(move |it| (bar as f32 + it.start, *it)));
    all.filter(|(_, tone)| score.players[tone.player].plays_in(layer)).collect()
}

/// The share of a piece during which two notes a semitone apart are both held.
fn clashing_share(score: &Score) -> f32 {
    let (tones, mut clashing_bars) = (tones(score, Layer::Peril), 0.0);
    for (index, (start, tone)) in tones.iter().enumerate() {
        let end = start + tone.length_bars;
        for (later, other) in tones[index + 1..].iter().take_while(|(later, _)| *later < end) {
            if tone.pitch.zip(other.pitch).is_some_and(|(one, other)| one.abs_diff(other) == 1) {
                clashing_bars += end.min(later + other.length_bars) - later;
            }
        }
    }
    clashing_bars / score.bars.len() as f32
}

#[test]
fn a_content_folder_s_score_is_written_out_note_by_note() {
    let score = load(&waltz()).unwrap();
    assert_eq!((score.bars.len(), score.bar_s), (4, 2.0));
    let played = |layer, player| {
        let beats = |bars: f32| (bars * 3.0).round() as i32;
        let own = tones(&score, layer).into_iter().filter(|it| it.1.player == player && it.0 < 2.0);
        own.map(|(at, it)| (beats(at), beats(it.length_bars), it.pitch.unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(played(Layer::Calm, 0), [(0, 2, 76), (2, 2, 79), (5, 1, 74), (5, 1, 83)]);
    assert_eq!(played(Layer::Calm, 1), []);
    let pitches: Vec<_> = played(Layer::Peril, 1).iter().map(|note| note.2).collect();
    assert_eq!(pitches, [48, 48, 55, 55, 50, 55]);
}

#[test]
fn a_bad_score_is_refused_with_its_place_and_cause() {
    let cases = [
        ("/sections/a/tune", json!("E4 F#4 G4"), "parts[0] in section a: bar 1: F#5 is not in"),
        ("/sections/a/tune", json!("E4 | E4 E4"), "bar 2: 2 steps do not fit 3 beats"),
        ("/sections/a/tune", json!("E4 | . | ."), "3 bars do not fill a section of 2"),
        ("/sections/a/tune", json!("E1"), "`flute` plays from D4 to E6, and not E2"),
        ("/sections/a/tune", json!("H4"), "`H4` is not a note"),
        ("/sections/a/tune", json!("E4 |"), "a bar has from 1 to 32 steps"),
        ("/sections/a/tune", Value::Null, "it has no tune"),
        ("/sections/a/chords", json!("C | Gm13"), "sections.a: `Gm13` is not a chord"),
        ("/sections/a/chords", json!("C |"), "every bar needs a chord"),
        ("/form", json!("a b"), "form: there is no section `b`"),
        ("/form", json!(""), "the number of bars must be from 1"),
        ("/form", json!("a ".repeat(100_000)), "at most 256 bars"),
        ("/beats", json!(0), "beats must be from 1 to 12"),
        ("/parts/1/volume_db", json!(60), "parts[1].volume_db must be from -40 to 6"),
        ("/parts/1/instrument", json!("snare"), "`snare` has no notes"),
        ("/parts/1/plays", json!({"c": "R"}), "parts[1].plays: there is no section `c`"),
    ];
    for (field, value, cause) in cases {
        let mut score = waltz();
        *score.pointer_mut(field).unwrap() = value;
        let error = load(&score).unwrap_err();
        assert!(["mine.json", "music.town", cause].iter().all(|it| error.contains(it)), "{error}");
    }
}

#[test]
fn every_piece_is_long_and_varied_and_seldom_clashes() {
    let recipes = Recipes::built_in();
    for &piece in Piece::ALL {
        let score = recipes.score(piece);
        let notes = |bar: &Vec<Tone>| bar.iter().map(|tone| tone.pitch).collect::<Vec<_>>();
        let unlike: BTreeSet<_> = score.bars.iter().map(notes).collect();
        assert!(score.bar_s * score.bars.len() as f32 > 60.0 && unlike.len() >= 16, "{piece:?}");
        assert!(clashing_share(score) < 0.1, "{piece:?}: {}", clashing_share(score));
    }
    let mut sour = waltz();
    sour["sections"]["a"]["tune"] = json!("E4+F4");
    assert!(clashing_share(&load(&sour).unwrap()) > 0.9);
}

#[test]
fn the_music_of_a_fight_thickens_with_each_layer() {
    let recipes = Recipes::built_in();
    for &piece in Piece::ALL.iter().filter(|piece| ![Piece::Title, Piece::Town].contains(piece)) {
        let counts = Layer::ALL.iter().map(|&layer| tones(recipes.score(piece), layer).len());
        assert!(counts.is_sorted_by(|thin, thick| thin * 11 < thick * 10), "{piece:?}");
    }
}

#[test]
fn each_theme_has_instruments_of_its_own() {
    let recipes = Recipes::built_in();
    let band = |theme: &Theme| -> BTreeSet<Instrument> {
        let players = recipes.score(Piece::of(*theme)).players.iter();
        players.filter(|player| player.plays_in(Layer::Calm)).map(|it| it.instrument).collect()
    };
    for theme in &Theme::ALL {
        let others = Theme::ALL.iter().filter(|other| *other != theme).flat_map(band).collect();
        assert!(band(theme).difference(&others).count() >= 2, "{theme:?}");
    }
}
