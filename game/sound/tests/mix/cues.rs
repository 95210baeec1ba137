//! Which sounds events make, and that each plays once.

use std::collections::HashSet;

use gloam_art::{Effect, Sound};
use gloam_sim::{Action, ActionKind, Mode, Theme};

use super::*;

fn sounds_of(rig: &Rig, event: &Event) -> Vec<Sound> {
    rig.band.sounds_of(event.id()).map(|(sound, _)| sound).collect()
}

#[test]
fn every_kind_of_event_is_heard_but_two_that_come_with_another() {
    let mut rig = Rig::new(MatchOptions { first_floor: 8, ..Default::default() }, 1);
    let mut siege = Rig::new(MatchOptions { mode: Mode::Siege, ..Default::default() }, 1);
    siege.game.preside(gloam_bot::Bot::autoplay);
    siege.tick();
    siege.seats.push(Seat(1));
    let monster = Who::Monster(rig.game.state.monsters.get(0).id);
    let mut is_heard = |kind: &EventKind| {
        [(false, Who::Hero(Seat(0))), (false, monster), (true, Who::Nobody)].iter().any(|case| {
            let rig = if case.0 { &mut siege } else { &mut rig };
            let event = event(*kind, case.1, rig.beside(0, 0.0, 0.0));
            rig.show(&[event]);
            let is_heard = !sounds_of(rig, &event).is_empty();
            rig.band.cancel(event.id());
            rig.show(&[]);
            is_heard
        })
    };
    let silent: Vec<_> = EventKind::ALL.iter().copied().filter(|kind| !is_heard(kind)).collect();
    assert_eq!(silent, [EventKind::Tracer, EventKind::Slash]);
}

#[test]
fn each_tier_of_hit_has_the_sound_that_its_row_names_and_a_harder_one_is_louder() {
    let levels = HitTier::ALL.map(|tier| {
        let mut rig = hushed(1);
        let hit = Event { tier, kind: EventKind::Hit, ..growl(rig.beside(0, 0.0, 1.0)) };
        let heard = rig.hear(&[hit], 20);
        assert!(matches!(sounds_of(&rig, &hit)[..], [Sound::Effect(it)] if it.name() == tier.row().sound));
        level_db(&heard)
    });
    assert!(levels.is_sorted_by(|soft, hard| soft + 2.0 < *hard), "{levels:?}");
}

#[test]
fn a_hero_s_own_business_is_heard_only_at_their_screen() {
    let mut rig = hushed(2);
    rig.seats.truncate(1);
    let hunger =
        |rig: &Rig, seat| event(EventKind::Hunger, Who::Hero(Seat(seat)), rig.beside(0, 0.0, 0.0));
    assert_eq!(peak(&rig.hear(&[hunger(&rig, 1)], 20)), 0.0);
    assert!(peak(&rig.hear(&[hunger(&rig, 0)], 20)) > 0.05);
}

#[test]
fn the_same_take_never_plays_twice_running() {
    for (kind, count) in [(EventKind::Door, 2), (EventKind::Wake, 2), (EventKind::Hit, 3)] {
        let mut rig = hushed(1);
        let play = |key| {
            let event = Event { kind, key, ..growl(rig.beside(0, 0.0, 1.0)) };
            (0..10).for_each(|_| rig.show(&[]));
            rig.show(&[event]);
            rig.band.sounds_of(event.id()).next().unwrap().1
        };
        let takes: Vec<_> = (0..40).map(play).collect();
        assert!(takes.windows(2).all(|pair| pair[0] != pair[1]), "{takes:?}");
        assert_eq!(takes.iter().collect::<HashSet<_>>().len(), count);
    }
}

#[test]
fn a_sound_plays_once_and_then_there_is_silence() {
    let mut rig = hushed(1);
    let heard = rig.hear(&[event(EventKind::Countdown, Who::Nobody, Vec3::ZERO)], 120);
    let levels: Vec<_> = heard.chunks(frames_in(0.1)).map(level_db).collect();
    assert!(levels[0] > -25.0 && levels.is_sorted_by(|early, late| early >= late), "{levels:?}");
    assert_eq!((peak(&heard[frames_in(1.0)..]), rig.band.playing()), (0.0, 0));
}

#[test]
fn a_cancelled_event_s_sound_stops_without_a_click_and_can_play_again() {
    let wipe = event(EventKind::Wipe, Who::Nobody, Vec3::ZERO);
    let (mut kept, mut undone) = (hushed(1), hushed(1));
    let start = kept.hear(&[wipe], 45);
    let mut heard = undone.hear(&[wipe], 45);
    undone.band.cancel(wipe.id());
    heard.extend(undone.hear(&[], 30));
    let (goes_on, stopped) = (kept.hear(&[], 30), &heard[start.len() - 1..]);
    assert!(level_db(&goes_on) > -30.0 && peak(&stopped[frames_in(0.06)..]) == 0.0);
    assert!(peak(&steps(stopped)) <= peak(&steps(&goes_on)));
    assert!(level_db(&undone.hear(&[wipe], 30)) > -30.0);
}

#[test]
fn an_event_that_is_undone_and_comes_again_within_a_frame_is_heard() {
    let mut rig = hushed(1);
    let growl = growl(rig.beside(0, 0.0, 1.0));
    rig.show(&[growl]);
    rig.band.cancel(growl.id());
    assert!(level_db(&rig.hear(&[growl], 20)) > -35.0 && rig.band.playing() == 1);
}

#[test]
fn a_sound_that_stands_for_two_events_goes_on_until_both_are_undone() {
    let mut rig = hushed(1);
    let growls = [1, 2].map(|key| Event { key, ..growl(rig.beside(0, 0.0, 1.0)) });
    rig.show(&growls);
    let playing = growls.map(|growl| {
        rig.band.cancel(growl.id());
        rig.show(&[]);
        rig.band.playing()
    });
    assert_eq!(playing, [1, 0]);
}

#[test]
fn a_warning_stops_when_its_monster_is_staggered() {
    let mut rig = hushed(1);
    let warning = rig.wind_up(2.0);
    rig.show(&[warning]);
    assert!(rig.is_warned(&warning));
    rig.game.state.monsters.update(0, |it| it.action = Action::new(ActionKind::Stagger, 30));
    rig.show(&[]);
    assert!(!rig.is_warned(&warning));
}

#[test]
fn a_running_hero_s_steps_suit_the_floor_and_stop_with_the_match() {
    let hear = |theme, ticks_a_frame: u32| {
        let mut rig = hushed(1);
        rig.level.theme = theme;
        rig.game.state.heroes[0].vel = Vec3::new(Fx::from_num(0.1), Fx::ZERO, Fx::ZERO);
        let mut run = |_| {
            rig.game.state.frame += ticks_a_frame;
            rig.hear(&[], 1)
        };
        let heard: Vec<_> = (0..120).flat_map(&mut run).collect();
        (rig.band.started(), brightness_db(&heard))
    };
    let [stone, wood, metal] =
        [Theme::Fantasy, Theme::House, Theme::Cyberpunk].map(|it| hear(it, 1));
    assert_eq!([stone.0, wood.0, metal.0, hear(Theme::House, 0).0], [5, 5, 5, 0]);
    assert!(wood.1 + 1.0 < stone.1 && wood.1 + 1.0 < metal.1, "{stone:?} {wood:?} {metal:?}");
}

#[test]
fn a_heavy_monster_s_walk_is_heard_and_a_light_one_s_is_not() {
    let steps_of = |height_m: u8| {
        let mut rig = hushed(1);
        let pos = rig.beside(0, 0.0, 2.0);
        let kind = rig.game.state.monsters.update(0, |it| {
            (it.pos, it.vel.x) = (pos, Fx::from_num(0.1));
            it.kind
        });
        let row = &mut rig.game.setup.content.monsters[usize::from(kind.0)];
        (row.plan, row.height, row.radius) = (gloam_sim::BodyPlan::Biped, height_m.into(), Fx::ONE);
        rig.run_clock(180)
    };
    assert!(steps_of(1) == 0 && (3..=9).contains(&steps_of(3)));
}

#[test]
fn a_heart_is_heard_at_low_health_and_quickens_as_that_falls() {
    let beats = [100, 25, 3].map(|health| {
        let mut rig = hushed(1);
        (rig.game.state.heroes[0].health, rig.game.state.heroes[0].max_health) = (health, 100);
        rig.run_clock(600)
    });
    assert!(beats[0] == 0 && beats[1] >= 9 && beats[2] > beats[1] + 5, "{beats:?}");
}

#[test]
fn a_chime_is_heard_within_ten_milliseconds() {
    let mut rig = hushed(1);
    rig.hear(&[], 7);
    rig.band.chime(Effect::UiClick);
    assert!(peak(&rig.hear(&[], 1)[..frames_in(0.01)]) > 0.05);
}

impl Rig {
    /// Lets frames pass in which nothing moves, and counts the sounds that have been started.
    fn run_clock(&mut self, ticks: u32) -> u64 {
        for _ in 0..ticks {
            self.game.state.frame += 1;
            self.show(&[]);
        }
        self.band.started()
    }
}
