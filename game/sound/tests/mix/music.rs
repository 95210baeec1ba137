//! Which music plays, and that it keeps time.

use gloam_art::{Layer, Piece, Recipes};
use gloam_sim::{Action, ActionKind, Mode, Theme};
use gloam_sound::{Band, Scene, render_piece};

use super::rig::{RECIPES, asset};
use super::*;

impl Rig {
    /// Wakes so many of the floor's monsters beside the first hero, and puts the rest to sleep.
    fn rouse(&mut self, count: usize) {
        let pos = self.beside(0, 0.0, 2.0);
        for row in 0..self.game.state.monsters.len() {
            let kind = if row < count { ActionKind::Idle } else { ActionKind::Asleep };
            let rouse = |it: &mut gloam_sim::Monster| {
                (it.pos, it.crown, it.action) = (pos, 0, Action::new(kind, 0));
            };
            self.game.state.monsters.update(row, rouse);
        }
    }

    fn music_after(&mut self, ticks: usize) -> Option<(Piece, Layer)> {
        (0..ticks).for_each(|_| self.show(&[]));
        self.band.music()
    }
}

/// The menus, where the title is one part that plays this line in two bars of half a second.
fn title_of(instrument: &str, line: &str, seconds: f32) -> Vec<Frame> {
    let folder = tempfile::tempdir().unwrap();
    let score = format!(
        r#"{{"music": {{"title": {{"scale": "A C E", "beats": 2, "beats_a_minute": 240, "echo_s": 0.1,
        "form": "a", "sections": {{"a": {{"chords": "Am | Am"}}}},
        "parts": [{{"instrument": "{instrument}", "volume_db": -6, "plays": {{"*": "{line}"}}}}]}}}}}}"#
    );
    std::fs::create_dir(folder.path().join("art")).unwrap();
    std::fs::write(folder.path().join("art/title.json"), score).unwrap();
    let mut band = Band::new(Recipes::load(folder.path()).unwrap().into(), asset);
    band.update(
        &Scene { level: &hushed(1).level, play: None, listeners: &[], volumes: ONLY_MUSIC },
        &[],
        0.0,
    );
    band.feed().mixer().take(frames_in(seconds)).collect()
}

#[test]
fn each_place_has_its_piece() {
    let piece = |mode, first_floor| {
        let mut rig = Rig::new(MatchOptions { mode, first_floor, ..Default::default() }, 1);
        (rig.music_after(1).unwrap().0, rig)
    };
    assert_eq!([piece(Mode::Siege, 1).0, piece(Mode::Arena, 1).0], [Piece::Siege, Piece::Arena]);
    let (_, mut rig) = piece(Mode::Descent, 1);
    for theme in Theme::ALL {
        rig.level.theme = theme;
        assert_eq!(rig.music_after(1).unwrap().0.name(), theme.id());
    }
    rig.game.state.run.floor = gloam_sim::TOWN_FLOOR;
    assert_eq!(rig.music_after(1), Some((Piece::Town, Layer::Calm)));
}

#[test]
fn a_boss_has_its_own_piece_which_rises_as_the_boss_weakens() {
    let mut rig = Rig::new(MatchOptions { first_floor: 5, god: true, ..Default::default() }, 1);
    assert_ne!(rig.music_after(1).unwrap().0, Piece::Boss);
    let boss = rig.game.state.boss().unwrap();
    rig.game.state.heroes[0].pos =
        boss.pos + boss.facing.direction().with_z(Fx::ZERO) * Fx::from_num(3);
    (0..90).for_each(|_| drop(rig.tick()));
    let layers = [90, 50, 20].map(|percent| {
        let monsters = &mut rig.game.state.monsters;
        monsters.update(monsters.row_of(boss.id).unwrap(), |it| {
            it.health = it.max_health * percent / 100;
        });
        rig.music_after(20).unwrap()
    });
    assert_eq!(layers, [Layer::Calm, Layer::Danger, Layer::Peril].map(|it| (Piece::Boss, it)));
}

#[test]
fn the_music_rises_with_a_fight_at_once_and_waits_before_it_falls() {
    let mut rig = hushed(1);
    let layers = [(0, 20), (1, 20), (8, 20), (0, 200), (0, 200)].map(|(awake, ticks)| {
        rig.rouse(awake);
        rig.music_after(ticks).unwrap().1
    });
    assert_eq!(layers, [Layer::Calm, Layer::Danger, Layer::Peril, Layer::Peril, Layer::Calm]);
}

#[test]
fn a_layer_or_a_piece_changes_on_the_next_bar() {
    let hear = |change: fn(&mut Rig)| {
        let mut rig = Rig { volumes: ONLY_MUSIC, ..hushed(1) };
        rig.level.theme = Theme::Fantasy;
        let mut heard = rig.hear(&[], 30);
        change(&mut rig);
        heard.extend(rig.hear(&[], 100));
        heard
    };
    let (calm, bar) = (hear(|_| ()), frames_in(RECIPES.score(Piece::Fantasy).bar_s));
    for changed in [hear(|rig| rig.rouse(1)), hear(|rig| rig.level.theme = Theme::House)] {
        let parting =
            calm.iter().zip(&changed).position(|(calm, changed)| calm != changed).unwrap();
        assert!(parting.abs_diff(bar) < frames_in(0.005), "{parting} against {bar}");
    }
}

#[test]
fn the_music_makes_way_for_a_fanfare_and_comes_back() {
    let hear = |events: &[Event]| Rig { volumes: ONLY_MUSIC, ..hushed(1) }.hear(events, 300);
    let (plain, ducked) =
        (hear(&[]), hear(&[event(EventKind::BossPhase, Who::Nobody, Vec3::ZERO)]));
    let drop_db = |at_s: f32| {
        let stretch = frames_in(at_s)..frames_in(at_s + 0.3);
        level_db(&plain[stretch.clone()]) - level_db(&ducked[stretch])
    };
    assert!(drop_db(0.3) > 9.0 && drop_db(4.6) < 0.5, "{} and {}", drop_db(0.3), drop_db(4.6));
}

#[test]
fn a_piece_comes_round_exactly_in_time() {
    let heard = title_of("block", "x . | . x", 8.0);
    let is_loud = |at: &usize| heard[*at][0].abs() > 0.02;
    let loud: Vec<_> = (0..heard.len()).filter(is_loud).collect();
    let onsets =
        loud.windows(2).filter(|pair| pair[1] - pair[0] > 2_000).map(|pair| pair[1] - loud[0]);
    let wanted = (1..16).map(|beat| frames_in((beat / 2) as f32 + (beat % 2) as f32 * 0.75));
    let errors: Vec<_> = onsets.zip(wanted).map(|(onset, wanted)| onset.abs_diff(wanted)).collect();
    assert!(errors.len() == 15 && errors.iter().all(|frames| *frames < 10), "{errors:?}");
}

#[test]
fn a_held_note_is_in_tune_and_has_no_gap_or_click_where_the_piece_loops() {
    let heard = &title_of("flute", "E5 | -", 4.0)[frames_in(0.5)..];
    let levels: Vec<_> = heard.chunks(frames_in(0.05)).map(level_db).collect();
    assert!(levels.iter().all(|level_db| *level_db > levels[0] - 15.0), "{levels:?}");
    let bends = steps(&steps(heard));
    let (steady, rest) = bends.split_at(frames_in(0.45));
    assert!(peak(rest) < peak(steady) * 2.0);

    let steady = &heard[..frames_in(0.4)];
    let likeness =
        |lag: usize| steady.iter().zip(&heard[lag..]).map(|(a, b)| a[0] * b[0]).sum::<f32>();
    let ten_cycles = (640..700).max_by(|a, b| likeness(*a).total_cmp(&likeness(*b))).unwrap();
    assert!((10.0 * OUTPUT_HZ as f32 / ten_cycles as f32 - 659.26).abs() < 2.0);
}

#[test]
fn every_piece_starts_at_a_fitting_level_with_or_without_its_files() {
    let opening = |files, piece| -> Vec<_> {
        render_piece(&RECIPES, files, piece, Layer::Calm).take(frames_in(2.0)).collect()
    };
    for &piece in Piece::ALL {
        let level_db = level_db(&opening(asset, piece));
        assert!((-34.0..-16.0).contains(&level_db), "{piece:?}: {level_db}");
    }
    assert_eq!(opening(|_| None, Piece::Town), opening(asset, Piece::Town));
}
