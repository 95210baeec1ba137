//! Each trap is sprung, warns, and does what its hint says.

use std::collections::BTreeSet;

use gloam_sim::*;

use super::courier::stand;
use super::{FIRST, level_of, plain_heroes};
use crate::yard::{HALL, Yard};
use crate::{cases, setup};

const HERO: Who = Who::Hero(FIRST);
const FRIEND: Who = Who::Hero(Seat(1));

/// What must be true of a hall, given where its trap lies.
type Outcome<'a> = &'a dyn Fn(&Yard, Vec3) -> bool;

/// A hall with one trap in it, pointing east, and two heroes well clear of it.
fn hall_with(id: &str) -> (Yard, Vec3) {
    let hall = HALL.replace("#..@................#", "#..@.....t..........#");
    let mut yard = plain_heroes(format!("key t: trap {id}, facing east\n{hall}"), TierKind(0), 2);
    yard.state.traps.set(0, TrapState::default());
    let pos = level_of(&yard).traps[0].pos;
    (yard, pos)
}

fn east_of(pos: Vec3, east_cm: i32, north_cm: i32) -> Vec3 {
    pos + Vec3::new(cm(east_cm), cm(north_cm), Fx::ZERO)
}

/// Runs until the trap strikes, and returns how long it had warned for.
fn until_it_strikes(yard: &mut Yard) -> u32 {
    let mut armed_at = None;
    while yard.all(EventKind::TrapFire).count() == 0 {
        assert_eq!(yard.all(EventKind::Hit).count(), 0, "it did harm before it struck");
        armed_at = armed_at.or(yard.all(EventKind::TrapArm).next().map(|_| yard.state.frame));
        assert!(yard.state.frame < 600, "it never struck");
        yard.run(1);
    }
    yard.state.frame - armed_at.unwrap()
}

fn was_hit(yard: &Yard, who: Who) -> bool {
    yard.all(EventKind::Hit).any(|event| event.who == who && event.amount > 0)
}

fn was_given(yard: &Yard, status: &str) -> bool {
    let kind = yard.setup.content.find_status(status).unwrap();
    yard.all(EventKind::Afflict).any(|event| event.who == HERO && event.row == kind.0)
}

fn add_monster(yard: &mut Yard, id: &str, pos: Vec3) -> Who {
    let kind = yard.setup.content.find_monster(id).unwrap();
    Who::Monster(spawn_monster(&yard.setup, &mut yard.state, kind, pos).unwrap())
}

#[test]
fn every_trap_warns_and_then_does_what_it_should() {
    let moved = |yard: &Yard, trap: Vec3| (yard.state.hero(FIRST).pos - trap).xy().length();
    let hit_with = |yard: &Yard, status| was_hit(yard, HERO) && was_given(yard, status);
    // How far east of the trap the hero stands, in centimetres, and what is true half a second after.
    let cases: [(&str, i32, Outcome); 14] = [
        ("spikes", 30, &|yard, _| hit_with(yard, "bleeding")),
        ("darts", 600, &|yard, _| was_hit(yard, HERO)),
        ("flame_vent", 30, &|yard, _| hit_with(yard, "burning")),
        ("jaws", 30, &|yard, _| hit_with(yard, "rooted")),
        ("alarm", 30, &|yard, _| {
            was_given(yard, "marked") && !yard.state.monsters.get(0).is_asleep()
        }),
        ("ossuary", 200, &|yard, _| yard.state.monsters.len() == 5),
        ("gas_vent", 30, &|yard, _| yard.state.zones.len() == 1 && was_given(yard, "poisoned")),
        ("frost_rune", 150, &|yard, _| was_given(yard, "frozen") && !was_hit(yard, HERO)),
        ("lodestone", 330, &|yard, trap| {
            moved(yard, trap) < cm(250) && yard.state.hero(FIRST).stamina < Hero::MAX_STAMINA
        }),
        ("crusher", 30, &|yard, _| yard.all(EventKind::Stagger).any(|event| event.who == HERO)),
        ("blades", 180, &|yard, trap| was_hit(yard, HERO) && moved(yard, trap) > cm(200)),
        ("springboard", 30, &|yard, _| yard.state.hero(FIRST).pos.z > cm(100)),
        ("shock_coil", 250, &|yard, _| hit_with(yard, "shocked") && was_hit(yard, FRIEND)),
        ("mine", 150, &|yard, trap| was_hit(yard, HERO) && moved(yard, trap) > cm(220)),
    ];
    let rows = crate::content().traps;
    assert!(rows.iter().map(|row| row.id.as_str()).eq(cases.iter().map(|case| case.0)));
    for ((id, east_cm, holds), row) in cases.into_iter().zip(&rows) {
        let (mut yard, trap) = hall_with(id);
        // A sleeper that sees nobody, and a friend whom only an arc can reach.
        add_monster(&mut yard, "gnawer", east_of(trap, 2_000, 0));
        yard.setup.content.monsters.iter_mut().for_each(|row| row.sight = Fx::ZERO);
        stand(&mut yard, east_of(trap, east_cm, 0), trap);
        yard.state.heroes[1].pos = east_of(trap, 250, 350);
        assert!(!holds(&yard, trap), "{id} is not needed for its check to hold");
        assert!(until_it_strikes(&mut yard) + 1 >= u32::from(row.windup_ticks.max(21)), "{id}");
        yard.run(30);
        assert!(holds(&yard, trap), "{id}: {:?}", yard.events);
    }
}

#[test]
fn no_trap_touches_a_hero_who_leaves_the_ground_that_it_warns_of() {
    for row in crate::content().traps {
        let (mut yard, trap) = hall_with(&row.id);
        stand(&mut yard, east_of(trap, 30, 0), trap);
        yard.run(1);
        let half_width = match row.menace {
            Menace::Circle(radius) => radius,
            Menace::Lane(_) => CELL / 2,
        };
        let aside = trap + Vec3::new(Fx::ZERO, half_width + Hero::RADIUS + cm(10), Fx::ZERO);
        stand(&mut yard, aside, trap);
        until_it_strikes(&mut yard);
        yard.run(20);
        let is_touched = |event: &Event| event.who == HERO && event.kind != EventKind::Land;
        assert_eq!(yard.events.iter().find(|it| is_touched(it)), None, "{}", row.id);
        assert_eq!(yard.state.hero(FIRST).pos, aside, "{}", row.id);
    }
}

#[test]
fn a_running_jump_clears_a_plate_that_a_run_sets_off() {
    for (jumps, springs) in [(false, 1), (true, 0)] {
        let (mut yard, trap) = hall_with("spikes");
        stand(&mut yard, east_of(trap, -500, 0), trap);
        yard.inputs[0].forward = i8::MAX;
        while yard.state.hero(FIRST).pos.x < trap.x - cm(170) {
            yard.run(1);
        }
        yard.tap(FIRST, if jumps { Buttons::JUMP } else { Buttons::NONE });
        yard.run(60);
        assert_eq!(yard.all(EventKind::TrapArm).count(), springs);
    }
}

#[test]
fn a_monster_that_walks_onto_jaws_is_bitten_and_they_never_bite_again() {
    let (mut yard, trap) = hall_with("jaws");
    stand(&mut yard, east_of(trap, -400, 0), trap);
    let husk = add_monster(&mut yard, "husk", east_of(trap, 300, 0));
    until_it_strikes(&mut yard);
    assert!(was_hit(&yard, husk));
    yard.state.monsters.clear();
    stand(&mut yard, trap, trap);
    yard.run(600);
    assert_eq!(yard.all(EventKind::TrapArm).count(), 1);
}

#[test]
fn no_two_traps_are_alike() {
    let content = crate::content();
    let outlines = content.traps.iter().map(|row| content.outline(&row.effects));
    assert_eq!(outlines.collect::<BTreeSet<_>>().len(), 14);
}

#[test]
fn every_layout_lays_traps_of_every_kind_on_bare_ground_and_far_from_the_start() {
    let (setup, mut chart, mut kinds) = (setup(0, 1), Chart::default(), BTreeSet::new());
    let is_hung = |piece: &Piece| setup.content.furniture.prop(piece.prop).place == Place::Wall;
    for layout in Layout::ALL {
        let (mut laid, seeds) = (0, cases(60));
        for seed in 0..seeds {
            let key = LevelKey { seed, layout: Some(layout), run: 0, floor: 24 };
            let (level, _) = chart.open(&setup, key);
            for trap in &level.traps {
                let span = level.span_under(trap.pos).unwrap();
                assert!(
                    level
                        .furniture
                        .pieces()
                        .iter()
                        .all(|it| it.span != span || is_hung(it) || it.low.z > trap.pos.z),
                    "{key:?}"
                );
                assert!(!(trap.pos - level.start).within(cm(900)), "{key:?}");
                kinds.insert(trap.kind);
                laid += 1;
            }
        }
        assert!(laid >= 4 * seeds, "{layout:?}: {laid} traps on {seeds} floors");
    }
    assert_eq!(kinds.len(), setup.content.traps.len());
}
