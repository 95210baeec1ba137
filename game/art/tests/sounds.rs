//! Measures the WAV files as a player would decode them.

use gloam_art::{Effect, Heard, Note, Recipes, Sound};
use gloam_sim::{Attack, Fx, MonsterRow};

const RATE: usize = 22_050;

fn samples(sound: Sound, variation: usize) -> Vec<f32> {
    let wav = sound.wav(variation);
    let reader = hound::WavReader::new(wav.as_slice()).unwrap();
    assert_eq!((reader.spec().channels, reader.spec().sample_rate as usize), (1, RATE));
    reader.into_samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32_768.0).collect()
}

/// Notes played together, each at its own speed.
fn played(notes: &[Note]) -> Vec<f32> {
    let mut sum = vec![0.0; RATE * 5];
    for note in notes {
        let recording = samples(note.sound, 0);
        for (at, total) in sum.iter_mut().enumerate() {
            *total += recording.get((at as f32 * note.rate) as usize).unwrap_or(&0.0);
        }
    }
    sum
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The level of the loudest tenth of a second.
fn loudness_db(samples: &[f32]) -> f32 {
    let most = samples.chunks(RATE / 10).map(energy).fold(0.0, f32::max);
    10.0 * (most / (RATE / 10) as f32).log10()
}

fn steps(samples: &[f32]) -> Vec<f32> {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).collect()
}

/// Rises with the share of the energy that is in high frequencies.
fn brightness(samples: &[f32]) -> f32 {
    energy(&steps(samples)) / energy(samples)
}

fn flaw(samples: &[f32], loops: bool) -> Option<&'static str> {
    let (first, last) = (samples[0], samples[samples.len() - 1]);
    let usual_step = (energy(&steps(samples)) / samples.len() as f32).sqrt();
    let clicks =
        if loops { (first - last).abs() > 4.0 * usual_step } else { first != 0.0 || last != 0.0 };
    let flaws = [
        (samples.iter().any(|sample| sample.abs() > 0.9), "too near clipping"),
        ((samples.iter().sum::<f32>() / samples.len() as f32).abs() > 0.003, "offset"),
        (!(-34.0..-8.0).contains(&loudness_db(samples)), "too loud or too quiet"),
        (clicks, "clicks"),
    ];
    flaws.into_iter().find_map(|(found, flaw)| found.then_some(flaw))
}

#[test]
fn every_sound_is_clean_and_its_takes_differ() {
    for sound in Sound::all(Recipes::built_in().themes()) {
        let takes: Vec<_> = (0..sound.variations()).map(|take| samples(sound, take)).collect();
        for (index, take) in takes.iter().enumerate() {
            let loops = matches!(sound, Sound::Ambience(_));
            assert_eq!(flaw(take, loops), None, "{}", sound.path(index));
            assert!(!takes[..index].contains(take), "{}", sound.path(index));
        }
    }
}

#[test]
fn each_flaw_is_noticed() {
    let clean = samples(Sound::Effect(Effect::Countdown), 0);
    let changed = |change: fn(f32) -> f32| clean.iter().copied().map(change).collect::<Vec<_>>();
    assert_eq!(flaw(&changed(|sample| sample * 5.0), false), Some("too near clipping"));
    assert_eq!(flaw(&changed(|sample| sample + 0.01), false), Some("offset"));
    assert_eq!(flaw(&changed(|sample| sample / 50.0), false), Some("too loud or too quiet"));
    let crest = clean.iter().position(|sample| *sample > 0.2).unwrap();
    assert_eq!(flaw(&clean[crest..], false), Some("clicks"));
    assert_eq!(flaw(&clean[crest..], true), Some("clicks"));
}

#[test]
fn a_harder_hit_is_louder_and_longer() {
    let tiers = [Effect::HitLight, Effect::HitMedium, Effect::HitHeavy];
    let hits = tiers.map(|effect| samples(Sound::Effect(effect), 0));
    assert!(hits.is_sorted_by(|soft, hard| loudness_db(soft) + 2.0 < loudness_db(hard)));
    assert!(hits.is_sorted_by(|soft, hard| soft.len() < hard.len()));
}

#[test]
fn a_wind_up_is_heard_from_its_start_until_the_blow() {
    let (recipes, content) = (Recipes::built_in(), gloam_content::embedded().unwrap());
    for row in &content.monsters[..6] {
        for windup_ticks in [21, 38, 40, 66, 68, 120] {
            let attack = Attack { windup_ticks, ..*row.attack() };
            let sound = played(&recipes.notes(Heard::WindUp(row, &attack)));
            let (blow, whole_db) = (usize::from(windup_ticks) * RATE / 60, loudness_db(&sound));
            let case = format!("{} over {windup_ticks} ticks", row.id);
            assert!(loudness_db(&sound[..RATE / 10]) > whole_db - 12.0, "{case}");
            assert!(loudness_db(&sound[blow * 2 / 3..blow]) > whole_db - 5.0, "{case}");
            assert!(loudness_db(&sound[blow..]) < whole_db - 12.0, "{case}");
        }
    }
}

#[test]
fn a_monster_with_no_recipe_sounds_deeper_the_larger_it_is() {
    let (recipes, content) = (Recipes::built_in(), gloam_content::embedded().unwrap());
    let wake = |height_m: f32| {
        let (id, height) = ("undrawn".to_owned(), Fx::from_num(height_m));
        let row = MonsterRow { id, height, ..content.monsters[1].clone() };
        played(&recipes.notes(Heard::Wake(&row)))
    };
    let voices = [0.3, 1.8, 6.0].map(wake);
    assert!(voices.is_sorted_by(|small, large| brightness(small) > brightness(large)));
}
