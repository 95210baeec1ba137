//! Where a sound is heard from, by one player or several.

use gloam_sim::{ProjectileKind, Surface};

use super::*;

/// Places on the floor that are about so far from the first hero, and whether they are in sight.
fn places(rig: &Rig, distance_m: f32) -> impl Iterator<Item = (Vec3, bool)> {
    let (state, eye) = (&rig.game.state, rig.game.state.heroes[0].eye());
    let middles = rig.level.spans.iter().map(|span| span.middle());
    let ring =
        middles.filter(move |at| ((*at - eye).length().to_num::<f32>() - distance_m).abs() < 1.0);
    ring.map(move |at| (at, rig.level.sees(eye, at.raised(Fx::ONE), &state.fixtures)))
}

#[test]
fn a_growl_beside_the_second_player_and_far_from_the_first_is_heard_on_its_own_side() {
    let hear = |panes: usize| {
        let mut rig = hushed(2);
        let (far_off, _) = places(&rig, 45.0).next().unwrap();
        rig.game.state.heroes[1].pos = far_off;
        rig.seats.truncate(panes);
        rig.hear(&[growl(rig.beside(1, 1.5, 0.0))], 40)
    };
    let mut alone = hushed(1);
    let beside_one = alone.hear(&[growl(alone.beside(0, 1.5, 0.0))], 40);

    let heard = hear(2);
    assert!(level_db(&heard) > -35.0 && (level_db(&heard) - level_db(&beside_one)).abs() < 0.5);
    assert!(level_of_ear_db(&heard, 1) > level_of_ear_db(&heard, 0) + 3.0);
    assert_eq!(peak(&hear(1)), 0.0);
}

#[test]
fn one_explosion_among_four_players_plays_once_at_normal_volume() {
    let hear = |heroes: u8| {
        let mut rig = hushed(heroes);
        let (middle, rows) = (rig.beside(0, 0.0, 1.0), &rig.game.setup.content.projectiles);
        let bomb = ProjectileKind(rows.iter().position(|row| row.blast_radius > 0).unwrap() as u16);
        let ring = [(0.0, 0.0), (1.0, 1.0), (0.0, 2.0), (-1.0, 1.0)];
        let ring = ring.map(|(right_m, ahead_m)| rig.beside(0, right_m, ahead_m));
        let mut events =
            vec![Event { row: bomb.0, ..event(EventKind::Impact, Who::Nobody, middle) }];
        for (seat, pos) in (0..heroes).map(Seat).zip(ring) {
            rig.game.state.heroes[seat.index()].pos = pos;
            events.push(event(EventKind::Hit, Who::Hero(seat), pos));
        }
        (rig.hear(&events, 60), rig.band.started())
    };
    let ((one, sounds_for_one), (four, sounds_for_four)) = (hear(1), hear(4));
    assert_eq!((sounds_for_one, sounds_for_four), (3, 3), "a blast, a blow and a cry");
    assert!(level_db(&one) > -30.0 && (level_db(&four) - level_db(&one)).abs() < 1.0);
    assert!(peak(&four) < 0.88, "the limiter had no part in it");
}

#[test]
fn a_sound_grows_quieter_and_duller_with_distance_until_it_is_gone() {
    let hear = |ahead_m: f32| {
        let mut rig = hushed(1);
        rig.is_overhead = true;
        rig.hear(&[event(EventKind::Block, Who::Nobody, rig.beside(0, 0.0, ahead_m))], 30)
    };
    let heard = [1.0, 10.0, 22.0].map(hear);
    assert!(heard.is_sorted_by(|near, far| level_db(near) > level_db(far) + 5.0));
    assert!(heard.is_sorted_by(|near, far| brightness_db(near) > brightness_db(far)));
    assert_eq!(peak(&hear(31.0)), 0.0);
}

#[test]
fn a_wall_muffles_a_sound_unless_it_is_heard_from_above() {
    let hear = |is_overhead| {
        let mut rig = Rig { is_overhead, ..hushed(1) };
        let (hidden, _) = places(&rig, 14.0).find(|(_, is_seen)| !is_seen).unwrap();
        rig.hear(&[event(EventKind::Block, Who::Nobody, hidden)], 30)
    };
    let (walled, open) = (hear(false), hear(true));
    assert!((4.0..20.0).contains(&(level_db(&open) - level_db(&walled))));
    assert!(brightness_db(&walled) < brightness_db(&open) - 4.0);
}

#[test]
fn a_sound_stays_where_it_is_when_the_listener_turns_round() {
    let mut rig = hushed(1);
    let lean_db = |heard: &[Frame]| level_of_ear_db(heard, 1) - level_of_ear_db(heard, 0);
    let before = rig.hear(&[event(EventKind::Lift, Who::Nobody, rig.beside(0, 1.5, 0.0))], 20);
    rig.game.state.heroes[0].yaw.0 ^= 0x8000;
    assert!(lean_db(&before) > 3.0 && lean_db(&rig.hear(&[], 20)) < -2.0);
}

#[test]
fn the_world_is_muffled_by_a_pause_or_when_everyone_here_is_down_and_menus_are_not() {
    let hear = |change: fn(&mut Rig)| {
        let mut rig = hushed(2);
        change(&mut rig);
        let world = rig.hear(&[event(EventKind::Block, Who::Nobody, rig.beside(0, 0.0, 1.0))], 150);
        rig.band.chime(gloam_art::Effect::Shutter);
        (brightness_db(&world), brightness_db(&rig.hear(&[], 20)))
    };
    fn fell(rig: &mut Rig, seat: usize) {
        rig.game.state.heroes[seat].action =
            gloam_sim::Action::new(gloam_sim::ActionKind::Downed, 0);
    }
    let (clear, menu) = hear(|_| ());
    assert!((hear(|rig| fell(rig, 0)).0 - clear).abs() < 1.0);
    for (world, own) in
        [hear(|rig| rig.is_paused = true), hear(|rig| (0..2).for_each(|it| fell(rig, it)))]
    {
        assert!(world < clear - 6.0 && (own - menu).abs() < 0.1, "{world} against {clear}");
    }
}

#[test]
fn a_stone_hall_rings_for_longer_than_a_house() {
    let tail_db = |theme| {
        let mut rig = hushed(1);
        rig.level.theme = theme;
        let heard = rig.hear(&[event(EventKind::Jump, Who::Nobody, rig.beside(0, 0.0, 1.0))], 40);
        level_db(&heard[frames_in(0.4)..]) - level_db(&heard)
    };
    let (hall, house) = (tail_db(gloam_sim::Theme::Fantasy), tail_db(gloam_sim::Theme::House));
    assert!((-35.0..-12.0).contains(&hall) && house < hall - 15.0, "{hall} and {house}");
}

#[test]
fn lava_and_the_exit_are_heard_from_near_by() {
    let level_after = |change: fn(&mut Rig, Vec3)| {
        let mut rig = Rig { volumes: Volumes { music: 0.0, ..Volumes::FULL }, ..hushed(1) };
        let near = rig.beside(0, 0.0, 0.0);
        rig.level.exit = near.raised(Fx::from_num(100));
        change(&mut rig, near);
        level_db(&rig.hear(&[], 90))
    };
    let air_db = level_after(|_, _| ());
    assert!(level_after(|rig, near| rig.level.exit = near) > air_db + 2.0);
    let flood =
        |rig: &mut Rig, _| rig.level.spans.iter_mut().for_each(|it| it.surface = Surface::Lava);
    assert!((2.0..12.0).contains(&(level_after(flood) - air_db)));
}
