//! The hints that teach a new player, against the real rules.

use gloam_screens::{Canvas, Keys};
use gloam_settings::{Action, Family, Gear, Key, Switch};
use gloam_sim::*;

use crate::markers::facing_a_monster;
use crate::table::{FRIEND, ME, Table, assert_says, bots, options_of, words};

/// Plays on, with the HUD keeping time, while the player presses some actions.
fn play(table: &mut Table, ticks: u32, pressed: &[Action]) {
    for _ in 0..ticks {
        table.run(1);
        table.pass(pressed, 1.0 / 60.0);
    }
}

#[track_caller]
fn assert_hints(table: &Table, wanted: &str, is_shown: bool) {
    assert_says(&table.hud(&[]), wanted, is_shown);
}

fn newcomer(floor: u16, heroes: u16) -> Table {
    let mut table = Table::new(floor, heroes);
    table.canvas = Canvas::of_hud(1280, 720);
    play(&mut table, 40, &[]);
    table
}

#[test]
fn walking_and_then_looking_are_taught_until_each_is_done() {
    let mut table = newcomer(TOWN_FLOOR, 1);
    assert_hints(&table, "LS Move", true);
    assert_hints(&table, "Look around", false);
    table.inputs[0].forward = i8::MAX;
    play(&mut table, 100, &[]);
    table.inputs[0].forward = 0;
    assert_hints(&table, "Move", false);
    assert_hints(&table, "RS Look around", true);
    table.inputs[0].yaw = Angle::degrees(90);
    play(&mut table, 60, &[]);
    assert_hints(&table, "Look around", false);
}

#[test]
fn a_hint_names_the_players_own_buttons() {
    let mut table = newcomer(TOWN_FLOOR, 1);
    table.keys = Keys::DESK;
    table.bindings.bind(Action::Forward, Switch::Key(Key::KeyO));
    assert_hints(&table, "O A S D Move", true);

    table.keys = Keys::of(Gear::Pad, Family::PlayStation);
    (table.owned().potions, table.state.heroes[0].health) = (1, 1);
    table.bindings.bind(Action::Drink, Switch::Pad(gloam_settings::Pad::North));
    table.pass(&[], 0.01);
    assert_hints(&table, "\u{25b3} Drink a potion", true);
}

#[test]
fn the_guard_is_taught_as_a_foe_winds_up_and_never_again_once_it_is_raised() {
    let (mut table, who) = facing_a_monster();
    let winds_up = |table: &mut Table| {
        let is_winding = |it: &Table| it.state.creature(who).unwrap().action.is(ActionKind::WindUp);
        (0..900).any(|_| {
            play(table, 1, &[]);
            is_winding(table)
        })
    };
    table.pass(&[], 0.01);
    assert_hints(&table, "RT Attack", true);
    assert_hints(&table, "Block", false);
    assert!(winds_up(&mut table));
    assert_hints(&table, "A blow is coming LT Block B Roll", true);
    assert_hints(&table, "Attack", false);
    play(&mut table, 90, &[Action::Block]);
    assert!(winds_up(&mut table));
    assert_hints(&table, "Block", false);
}

#[test]
fn reviving_is_taught_until_a_friend_is_up() {
    let mut table = newcomer(1, 2);
    table.state.heroes[1].pos = table.state.hero(ME).pos + Vec3::new(cm(100), Fx::ZERO, Fx::ZERO);
    table.fell(FRIEND);
    play(&mut table, 1, &[Action::Use]);
    assert_hints(&table, "A friend is down", true);
    assert_hints(&table, "X Hold to revive Bo", true);
    table.inputs[0].buttons = Buttons::USE;
    play(&mut table, u32::from(Hero::REVIVE_TICKS) + 60, &[Action::Use]);
    assert!(table.state.hero(FRIEND).is_standing());
    table.fell(FRIEND);
    table.pass(&[], 0.01);
    assert_hints(&table, "A friend is down", false);
}

#[test]
fn a_walk_through_the_first_floor_meets_each_hint_alone_and_the_second_has_none() {
    let all = ["Attack", "Block", "Use it", "Use what you face", "Open the map", "Go down"];
    let (mut table, mut bots, mut seen) = (newcomer(1, 1), bots(), [false; 6]);
    for _ in 0..6_000 {
        table.play(&mut bots, 6);
        table.pass(&[], 0.1);
        let said = words(&table.hud(&[]));
        let shown = all.map(|hint| said.contains(hint));
        assert!(shown.iter().filter(|it| **it).count() <= 1, "{said}");
        seen = std::array::from_fn(|at| seen[at] || shown[at]);
        if table.state.run.floor == 2 {
            assert_eq!((seen, shown), ([true; 6], [false; 6]));
            return;
        }
    }
    panic!("the bot did not find the stair");
}

#[test]
fn loot_leads_to_the_pack_and_a_level_to_the_skills() {
    let mut table = newcomer(TOWN_FLOOR, 1);
    table.wait(40.0);
    table.carry(&[crate::table::first(|row| row.sort == Sort::Ring)]);
    table.pass(&[], 0.01);
    assert_hints(&table, "Back Open your pack", true);
    play(&mut table, 60, &[Action::Pack]);
    assert_hints(&table, "Open your pack", false);

    table.state.heroes[0].growth.level += 1;
    table.pass(&[], 0.01);
    assert_hints(&table, "Back Learn a skill", true);
    table.hear(EventKind::Learn, |event| Event { who: Who::Hero(ME), ..event });
    table.wait(1.0);
    assert_hints(&table, "Learn a skill", false);
}

#[test]
fn there_are_none_when_they_are_turned_off_ignored_or_past_their_time() {
    let mut table = newcomer(1, 1);
    table.settings.hints = false;
    assert_hints(&table, "Move", false);
    table.settings.hints = true;
    table.wait(18.0);
    assert_hints(&table, "Move", false);
    assert_hints(&newcomer(2, 1), "Move", false);

    for mode in [Mode::Siege, Mode::Arena] {
        let mut table = Table::playing(options_of(mode), 1);
        table.pass(&[], 1.0);
        assert_hints(&table, "Move", true);
        table.pass(&[], 60.0);
        assert_hints(&table, "Move", false);
    }
}

#[test]
fn a_siege_teaches_a_pad_to_aim_with_its_stick_and_picking_a_card_is_not_aiming() {
    let mut table = Table::playing(MatchOptions { horde: 300, ..options_of(Mode::Siege) }, 1);
    table.canvas = Canvas::of_hud(1280, 720);
    let is_taught = |table: &Table| words(&table.hud(&[])).contains("RS Hold to aim them");
    let mut ticks = 0..3_000;
    while !is_taught(&table) {
        ticks.next().expect("the hint is shown");
        play(&mut table, 1, &[Action::Attack, Action::Roll]);
    }
    table.inputs[0].buttons = Buttons::ATTACK;
    play(&mut table, 60, &[]);
    assert!(!is_taught(&table));
}
