//! Measures the recordings, as they are made and as a player would decode them.

use gloam_art::{Effect, Heard, Instrument, Note, Recipes, SAMPLE_RATE_HZ, Sound};
use gloam_sim::{Attack, Fx, MonsterRow};

const RATE: usize = SAMPLE_RATE_HZ as usize;

fn samples(sound: Sound, variation: usize) -> Vec<f32> {
    let decoded = qoaudio::decode_all(sound.file(variation).as_slice()).unwrap();
    assert_eq!((decoded.num_channels, decoded.sample_rate), (1, SAMPLE_RATE_HZ));
    decoded.samples.iter().map(|sample| f32::from(*sample) / 32_768.0).collect()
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

/// How nearly one take is another that is only louder or a little later, from 0 to 1.
fn likeness(one: &[f32], other: &[f32]) -> f32 {
    let shared = |one: &[f32], other: &[f32], lag: usize| {
        one[lag..].iter().zip(other).map(|(a, b)| a * b).sum::<f32>().abs()
    };
    let most = (0..16).map(|lag| shared(one, other, lag).max(shared(other, one, lag)));
    most.fold(0.0, f32::max) / (energy(one) * energy(other)).sqrt()
}

/// The share of a sound's energy that is at one frequency, over its first half second.
fn share_at(samples: &[f32], hz: f32) -> f32 {
    let (samples, mut sum) = (&samples[..samples.len().min(RATE / 2)], [0.0; 2]);
    for (index, sample) in samples.iter().enumerate() {
        let (sin, cos) = libm::sincosf(index as f32 / RATE as f32 * hz * std::f32::consts::TAU);
        sum = [sum[0] + sample * sin, sum[1] + sample * cos];
    }
    2.0 * energy(&sum) / energy(samples) / samples.len() as f32
}

#[test]
fn every_sound_is_clean_and_its_takes_differ() {
    let mut faults = Vec::new();
    for sound in Sound::all() {
        // A file's own noise could spoil a seam, but is lost in the start of any other sound.
        let heard = |take| if sound.loops() { samples(sound, take) } else { sound.samples(take) };
        let takes: Vec<_> = (0..sound.variations()).map(heard).collect();
        for (index, take) in takes.iter().enumerate() {
            let is_copy = takes[..index].iter().any(|earlier| likeness(earlier, take) > 0.8);
            let fault = flaw(take, sound.loops()).or(is_copy.then_some("is like another take"));
            faults.extend(fault.map(|fault| format!("{} {fault}", sound.path(index))));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_action_has_several_takes() {
    let is_action = |sound: &Sound| match sound {
        Sound::Effect(effect) => !effect.is_signal(),
        Sound::Noise(_) | Sound::Voice(..) | Sound::Warning(..) => true,
        Sound::Ambience(_) | Sound::Murmur(_) | Sound::Instrument(..) => false,
    };
    assert!(Sound::all().filter(is_action).all(|sound| sound.variations() >= 2));
}

#[test]
fn a_take_that_is_only_quieter_and_later_is_noticed() {
    let take = samples(Sound::Effect(Effect::Step), 0);
    let copy: Vec<_> = [0.0; 9].iter().chain(&take).map(|sample| sample / 2.0).collect();
    assert!(likeness(&take, &copy) > 0.99);
}

#[test]
fn a_file_holds_its_sound_with_little_noise() {
    let cases = [
        (Sound::Effect(Effect::Step), 15.0),
        (Sound::Effect(Effect::HitHeavy), 20.0),
        (Sound::Effect(Effect::Victory), 25.0),
        (Sound::Instrument(Instrument::Harp, 3), 40.0),
    ];
    for (sound, least_db) in cases {
        let (made, stored) = (sound.samples(0), samples(sound, 0));
        assert_eq!(made.len(), stored.len());
        let noise: Vec<_> = made.iter().zip(&stored).map(|(made, stored)| made - stored).collect();
        let clear_db = 10.0 * (energy(&made) / energy(&noise)).log10();
        assert!(clear_db > least_db, "{sound:?}: {clear_db} dB");
        assert!(stored[stored.len() - 1].abs() < 0.001, "{sound:?}");
    }
}

#[test]
fn every_instrument_is_in_tune_across_its_compass() {
    for &instrument in Instrument::ALL {
        for pitch in instrument.compass().into_iter().flatten().step_by(7) {
            let note = instrument.note(Some(pitch));
            let recording = samples(note.sound, 0);
            let wanted_hz = 440.0 * libm::exp2f((pitch - 69) as f32 / 12.0) / note.rate;
            let share =
                |cents: i32| share_at(&recording, wanted_hz * libm::exp2f(cents as f32 / 1200.0));
            let loudest = (-12..=12).map(|step| (share(step * 5), step * 5));
            let (share, cents) = loudest.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            assert!(cents.abs() <= 10 && share > 0.005, "{instrument:?} {pitch}: {cents} {share}");
        }
    }
}

#[test]
fn each_flaw_is_noticed() {
    let clean = Sound::Effect(Effect::Countdown).samples(0);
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
