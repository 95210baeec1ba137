//! Giving each of the Master's orders.

use gloam_art::{Effect, Icon, Sprite};
use gloam_screens::proofing::flaw;
use gloam_screens::{Gesture, Look, Point, palette};
use gloam_sim::*;

use super::chair::{Chair, entry, metres, with_each_device};
use crate::hands::any_gesture;
use crate::table::{CONTENT, FRIEND, assert_says, bots, hud_canvases};

/// Summons the chosen entry, and returns its number.
fn summon(chair: &mut Chair) -> u8 {
    chair.aim_at(chair.clearing());
    chair.follow_hint("Summon");
    chair.siege().live_packs().next().unwrap().0
}

#[test]
fn a_pack_rises_where_the_cursor_is_for_the_price_in_the_hint() {
    with_each_device(|chair| {
        let (number, icon) =
            entry(|row| row.is_pack() && row.lock.is_none() && row.id != CONTENT.gallery[0].id);
        chair.choose(icon);
        chair.aim_at(chair.clearing());
        let is_welcome = |ring: &gloam_screens::Ring| {
            ring.colour == palette::GOOD && ring.centre == metres(chair.clearing())
        };
        assert!(chair.console.rings(&chair.table.view()).iter().any(is_welcome));
        chair.follow_hint(&format!("Summon ({})", CONTENT.entry(number).price));
        let (_, pack) = chair.siege().live_packs().next().unwrap();
        assert_eq!((pack.entry, pack.centre), (number, chair.clearing()));
        assert_eq!(chair.siege().totals.spent, CONTENT.entry(number).price);
    });
}

#[test]
fn an_order_that_would_be_refused_is_explained_and_not_sent() {
    with_each_device(|chair| {
        chair.aim_at(chair.table.state.hero(FRIEND).pos);
        for (souls, why) in [(1_000, Rebuff::NearHeroes), (1, Rebuff::TooDear)] {
            chair.table.state.siege.souls = souls;
            assert_says(&chair.page(), &why.to_string(), true);
            let outcome = chair.follow_hint("Summon");
            assert_eq!((outcome.command, outcome.chime), (None, Some(Effect::Refuse)));
            chair.aim_at(chair.clearing());
        }
    });
}

#[test]
fn a_boss_is_unlocked_when_its_time_has_come_and_then_summoned() {
    with_each_device(|chair| {
        let (boss, icon) = entry(|row| matches!(row.wile, Wile::Boss(_)));
        chair.open("Bosses");
        chair.choose(icon);
        chair.aim_at(chair.clearing());
        assert_says(&chair.page(), "Unlocks ", true);
        chair.table.state.siege.ticks = CONTENT.entry(boss).lock.unwrap().from_ticks;
        chair.follow_hint("Unlock (");
        assert!(chair.siege().is_unlocked(boss));
        let number = summon(chair);
        assert_eq!(chair.siege().pack(number).unwrap().entry, boss);
    });
}

#[test]
fn a_trap_is_concealed_and_bait_is_set_beside_it() {
    with_each_device(|chair| {
        chair.open("Traps");
        chair.aim_at(chair.clearing());
        chair.follow_hint("Set out");
        chair.choose(entry(|row| matches!(row.wile, Wile::Trap { .. })).1);
        chair.aim_at(chair.clearing());
        chair.follow_hint("Conceal");
        assert!(chair.siege().set_snares().any(|snare| snare.pos == chair.clearing()));
        assert!(chair.siege().shut_chests().any(|chest| chest.is_bait != 0));
    });
}

#[test]
fn a_pack_is_selected_on_the_ground_and_sent_to_guard_to_chase_and_to_hunt() {
    with_each_device(|chair| {
        let number = summon(chair);
        let duty = |chair: &Chair| chair.siege().pack(number).unwrap().duty();
        chair.follow_hint("Select");
        let post = chair
            .table
            .level
            .marks_of(Marked::Gate)
            .map(|gate| gate.pos)
            .find(|&gate| gate != chair.clearing())
            .unwrap();
        chair.aim_at(post);
        chair.follow_hint("Guard here");
        assert_eq!(duty(chair), Duty::Guard(post));
        chair.aim_at(chair.table.state.hero(FRIEND).pos);
        chair.follow_hint("Chase");
        assert!(matches!(duty(chair), Duty::Chase(_)));
        assert_says(&chair.page(), "chasing ", true);
        chair.follow_hint("Hunt");
        assert_eq!(duty(chair), Duty::Hunt);
    });
}

#[test]
fn a_pack_that_dies_passes_its_orders_to_no_other() {
    let mut chair = Chair::new(1, false);
    let number = summon(&mut chair);
    chair.follow_hint("Select");
    let packs = &mut chair.table.state.siege.packs;
    packs.swap(usize::from(number) - 1, MAX_PACKS - 1);
    assert_eq!(chair.follow_hint("Guard here").command, None);
    assert_says(&chair.page(), &Rebuff::NoSuchPack.to_string(), true);
}

#[test]
fn a_wave_is_dragged_or_carried_along_the_timeline_and_arrives_though_another_sets_out() {
    with_each_device(|chair| {
        let moved = chair.siege().waves[3].number;
        let map = chair.minimap();
        let rows = chair
            .page()
            .widgets
            .into_iter()
            .filter(|it| it.rect.y > map.bottom() && it.rect.right() > map.x - 20);
        let rows: Vec<_> = rows
            .filter(|it| matches!(it.look, Look::Icon { .. }))
            .map(|it| it.rect.centre())
            .collect();
        if chair.has_mouse {
            chair.make(Gesture::Click(rows[3]));
            chair.point(Point { x: 0, ..rows[0] });
        } else {
            chair.open("Waves");
            (0..3).for_each(|_| _ = chair.make(Gesture::Down));
            chair.follow_hint("Move the wave");
            (0..5).for_each(|_| _ = chair.make(Gesture::Up));
        }
        chair.table.run(chair.siege().wave_ticks.into());
        assert_eq!(chair.siege().place_of_wave(moved), Some(2));
        _ = if chair.has_mouse {
            chair.make(Gesture::Release(rows[0]))
        } else {
            chair.follow_hint("Set it down")
        };
        assert_eq!(chair.siege().place_of_wave(moved), Some(0));
    });
}

#[test]
fn a_wave_is_rerouted_enlisted_and_rushed() {
    with_each_device(|chair| {
        let first = chair.siege().waves[0];
        let (gate, pos) = (0..)
            .zip(wave_gates(&chair.table.level))
            .find(|&(gate, _)| gate != first.gate)
            .unwrap();
        let (other, icon) = entry(|row| {
            row.is_pack() && row.lock.is_none() && row.id != CONTENT.entry(first.entry).id
        });
        chair.open("Waves");
        chair.aim_at(pos);
        chair.follow_hint("Use the ");
        chair.choose(icon);
        chair.follow_hint("Enlist");
        chair.choose(Icon::Sprite(Sprite::Clock));
        chair.follow_hint("Send it now");
        let (_, pack) = chair.siege().live_packs().next().unwrap();
        assert_eq!((pack.entry, pack.centre, pack.is_wave), (other, pos, 1), "gate {gate}");
    });
}

#[test]
fn random_gestures_break_no_page_and_give_no_order_that_the_rules_refuse() {
    let (mut dice, mut orders) = (fastrand::Rng::with_seed(3), 0);
    for (turn, canvas) in hud_canvases().into_iter().enumerate() {
        let (mut chair, mut bots) = (Chair::new(SEATS as u16 - 1, turn % 2 == 0), bots());
        (chair.table.canvas, chair.table.setup.options.god) = (canvas, true);
        chair.table.state.siege.ticks = CONTENT.siege_terms().ticks * turn as u32 / 7;
        for _ in 0..if cfg!(debug_assertions) { 120 } else { 900 } {
            orders += usize::from(chair.make(any_gesture(&mut dice, canvas)).command.is_some());
            chair.steer([dice.f32() * 2.0 - 1.0, dice.f32() * 2.0 - 1.0], dice.f32() - 0.5, 0.2);
            chair.table.play(&mut bots, 1);
            chair.table.memory.feed.pass(0.02);
            let siege = &mut chair.table.state.siege;
            (siege.souls, siege.recharge_ticks[dice.usize(..MAX_GALLERY)]) =
                (dice.u32(1..=3_000), 0);
            assert_eq!(
                flaw(&chair.page(), canvas, |kept| chair.table.is_name(kept)),
                None,
                "{:?} in {canvas:?}",
                chair.console
            );
            let rings = chair.console.rings(&chair.table.view());
            assert!(
                rings
                    .iter()
                    .all(|ring| ring.radius_m > 0.0 && ring.centre.iter().all(|it| it.is_finite()))
            );
        }
    }
    assert!(orders > 0);
}

#[test]
fn every_one_of_a_full_field_of_packs_can_be_reached_in_the_least_pane() {
    with_each_device(|chair| {
        let number = summon(chair);
        let (pack, packs) =
            (*chair.siege().pack(number).unwrap(), &mut chair.table.state.siege.packs);
        for (waiting, place) in (101..).zip(packs) {
            *place = pack;
            place.waiting = waiting;
        }
        chair.open("Orders");
        let last = (100 + MAX_PACKS).to_string();
        for _ in 0..MAX_PACKS {
            let page = chair.page();
            let mut texts =
                page.texts().filter(|(rect, words)| rect.y > 120 && [">", &last].contains(words));
            let (first, second) = (texts.next(), texts.next());
            _ = if chair.has_mouse {
                chair.click(second.or(first).unwrap().0.centre())
            } else {
                chair.make(Gesture::Right)
            };
        }
        assert_says(&chair.page(), &format!("{last} {}", CONTENT.entry(pack.entry).name), true);
    });
}
