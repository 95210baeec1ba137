//! Too much at once, whole matches, and no device.

use gloam_art::Sound;
use gloam_sim::Mode;
use gloam_sound::MOST_VOICES;

use super::*;

/// Every monster of the game growls, is hit and dies, right by the first hero.
fn din(rig: &Rig, key: u32) -> Vec<Event> {
    let rows = 0..rig.game.setup.content.monsters.len() as u16;
    let kinds = [EventKind::Wake, EventKind::Death, EventKind::Hit];
    let events = |row| kinds.map(|kind| Event { kind, key, row, ..growl(rig.beside(0, 0.0, 1.0)) });
    rows.flat_map(events).collect()
}

impl Rig {
    /// Puts the floor's first monster so far ahead of the first hero, and has it wind up.
    pub(crate) fn wind_up(&mut self, ahead_m: f32) -> Event {
        let pos = self.beside(0, 0.0, ahead_m);
        self.game.state.monsters.update(0, |it| it.pos = pos);
        let monster = self.game.state.monsters.get(0);
        Event { row: monster.kind.0, ..event(EventKind::WindUp, Who::Monster(monster.id), pos) }
    }

    pub(crate) fn is_warned(&self, wind_up: &Event) -> bool {
        self.band.sounds_of(wind_up.id()).any(|(sound, _)| matches!(sound, Sound::Warning(..)))
    }
}

#[test]
fn a_warning_keeps_its_voice_in_a_din_that_leaves_none_for_a_door_beside_it() {
    let mut rig = Rig { is_overhead: true, ..hushed(1) };
    (0..10).for_each(|key| rig.show(&din(&rig, key)));
    let warning = rig.wind_up(10.0);
    let door = event(EventKind::Door, Who::Nobody, warning.pos);
    rig.show(&[warning, door]);
    assert_eq!((rig.band.playing(), rig.band.sounds_of(door.id()).count()), (MOST_VOICES, 0));
    for key in 10..30 {
        rig.show(&din(&rig, key));
        assert!(rig.is_warned(&warning));
    }
}

#[test]
fn a_din_is_turned_down_and_never_clips() {
    let mut rig = Rig { volumes: Volumes::FULL, ..hushed(1) };
    let heard: Vec<_> = (0..60).flat_map(|key| rig.hear(&din(&rig, key), 1)).collect();
    assert!(
        peak(&heard) < 0.9 && (-24.0..-12.0).contains(&level_db(&heard)),
        "{}",
        level_db(&heard)
    );
}

#[test]
fn with_no_device_nothing_piles_up() {
    let mut rig = hushed(1);
    let mut play = |keys: std::ops::Range<u32>| {
        keys.for_each(|key| {
            rig.band.chime(gloam_art::Effect::UiMove);
            rig.show(&din(&rig, key)[..30]);
        });
    };
    // By then every recording has been decoded.
    play(0..500);
    let growth = allocation_counter::measure(|| play(500..1_500)).bytes_current;
    assert!(growth < 20_000 && rig.band.playing() <= MOST_VOICES, "{growth} bytes");
    (0..200).for_each(|_| rig.show(&[]));
    assert_eq!((rig.band.playing(), peak(&rig.hear(&[], 5))), (0, 0.0));
}

#[test]
fn the_audio_thread_never_allocates_or_frees() {
    let mut rig = Rig { volumes: Volumes::FULL, ..hushed(1) };
    for key in 0..150 {
        rig.level.theme = gloam_sim::Theme::ALL[usize::from(key > 20)];
        rig.show(&din(&rig, key)[..60]);
        let counts = allocation_counter::measure(|| assert!(rig.mixer.nth(734).is_some()));
        assert_eq!((counts.count_total, counts.count_current), (0, 0));
    }
}

#[test]
fn a_match_between_bots_is_as_loud_for_four_players_as_for_one() {
    for (mode, horde) in [(Mode::Descent, 0), (Mode::Arena, 0), (Mode::Siege, 300)] {
        let [one, four] = [1, 4].map(|panes| {
            let mut rig =
                Rig::new(MatchOptions { mode, horde, first_floor: 3, ..Default::default() }, 4);
            rig.seats.truncate(panes);
            (0..420).for_each(|_| drop(rig.tick()));
            let mut play = |_| {
                let events = rig.tick();
                rig.hear(&events, 1)
            };
            let heard: Vec<_> = (0..240).flat_map(&mut play).collect();
            let offset = heard.as_flattened().iter().sum::<f32>() / heard.len() as f32;
            assert!(peak(&heard) < 0.9 && offset.abs() < 0.002, "{mode:?}");
            assert!((10..600).contains(&rig.band.started()), "{mode:?}: {}", rig.band.started());
            level_db(&heard)
        });
        assert!(
            (-30.0..-12.0).contains(&one) && (four - one).abs() < 4.0,
            "{mode:?}: {one}, {four}"
        );
    }
}
