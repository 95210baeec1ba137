//! The HUD and its news.

use gloam_screens::proofing::flaw;
use gloam_screens::{Canvas, Look, Rect};
use gloam_sim::*;

use crate::table::{CONTENT, FRIEND, ME, Table, adorned, assert_says, first, hud_canvases, words};

const LOOT: Loot = Loot {
    id: 0,
    pos: Vec3::ZERO,
    kind: DropKind(0),
    item: Item::NONE,
    settle_ticks: 0,
    taken: 0,
    is_loose: 0,
    luck: 0,
};

#[track_caller]
fn assert_shows(table: &Table, wanted: &str, is_shown: bool) {
    assert_says(&table.hud(&[]), wanted, is_shown);
}

fn roomy(floor: u16) -> Table {
    let mut table = Table::new(floor, 2);
    (table.canvas, table.memory.feed) = (Canvas::of_hud(1280, 720), Default::default());
    table
}

#[test]
fn a_gift_is_told_until_it_fades_or_is_rolled_back() {
    for is_rolled_back in [false, true] {
        let (mut table, ring) = (roomy(TOWN_FLOOR), first(|row| row.sort == Sort::Ring));
        table.state.belongings[1].pack[0] = ring;
        table.order(FRIEND, Command::Item(ItemOrder::Give { place: 0, to: ME }));
        table.memory.feed.pass(1.0);
        assert_shows(&table, &format!("Bo gave you {}", table.name_of(ring)), true);
        let gift = table.events().iter().find(|event| event.kind == EventKind::Trade).unwrap().id();
        if is_rolled_back {
            table.memory.feed.cancel(gift);
        } else {
            table.memory.feed.pass(4.0);
        }
        assert_shows(&table, "gave you", false);
    }
}

#[test]
fn a_refusal_is_told_once_and_only_to_whoever_was_refused() {
    let (mut table, why) = (roomy(TOWN_FLOOR), Denial::Unarmed.to_string());
    let order = Command::Item(ItemOrder::Unequip { slot: Slot::Weapon as u8 });
    table.order(FRIEND, order);
    assert_shows(&table, &why, false);
    (0..3).for_each(|_| table.order(ME, order));
    assert_eq!(words(&table.hud(&[])).matches(&why).count(), 1);
}

#[test]
fn coins_add_up_on_one_line() {
    let mut table = roomy(TOWN_FLOOR);
    let (kind, pos, before) =
        (CONTENT.find_drop("gold").unwrap(), table.state.hero(ME).pos, table.owned().gold);
    for id in 0..3 {
        table.state.drops.spawn(Loot { id, pos, kind, ..LOOT }).unwrap();
    }
    table.run(2);
    let gained = table.owned().gold - before;
    assert_shows(&table, &format!("+{gained} gold"), true);
}

#[test]
fn the_item_under_the_crosshair_is_compared() {
    let (mut table, weapon) =
        (roomy(TOWN_FLOOR), first(|row| row.sort == Sort::Weapon && row.skill.is_some()));
    let hero = *table.state.hero(ME);
    let place =
        |degrees| hero.pos + (Angle::degrees(degrees).direction() * cm(250)).with_z(Fx::ZERO);
    let is_in_sight = |&degrees: &i32| {
        table.level.sees(hero.eye(), place(degrees).raised(cm(20)), &table.state.fixtures)
    };
    let way = [0, 90, 180].into_iter().find(is_in_sight).unwrap();
    let pos = place(way);
    table
        .state
        .drops
        .spawn(Loot { pos, item: weapon, is_loose: 1, settle_ticks: 99, ..LOOT })
        .unwrap();
    for (yaw, is_shown) in [(way, true), (way + 90, false)] {
        table.inputs[0] = Input::aiming(Angle::degrees(yaw), -Angle::degrees(23).signed());
        table.run(1);
        assert_shows(&table, &table.name_of(weapon), is_shown);
        assert_shows(&table, "Damage a second", is_shown);
    }
}

#[test]
fn the_tracker_counts_and_the_boss_is_named_once_it_wakes() {
    let mut table = roomy(3);
    let is_needed = |&id: &ObjectiveId| !CONTENT.objective(id).task.is_optional();
    let id = objectives_here(&table.setup, &table.state).find(is_needed).unwrap();
    assert_shows(&table, &CONTENT.objective(id).text, true);

    table = roomy(5);
    let name = &CONTENT.boss(table.state.lair.kind).name;
    assert_shows(&table, name, false);
    table.state.lair.phase = 1;
    assert_shows(&table, name, true);
}

#[test]
fn through_real_play_nothing_overlaps_or_covers_the_crosshair_or_the_corner() {
    let log = ["Maximilian.. kicks in the iron-bound door of the armoury"; 4];
    let canvases = hud_canvases();
    let mut seen = String::new();
    for (floor, class) in [(1, 1), (3, 7), (10, 2), (18, 5), (LAST_FLOOR, 0)] {
        let mut table =
            Table::seat(floor, (class..class + SEATS as u16).map(|it| ClassKind(it % 10)));
        let mut bot = gloam_bot::Bot::autoplay(0, ME);
        table.carry(&[adorned(first(|row| row.sort == Sort::Wand).kind, 1)]);
        table.order(ME, Command::Item(ItemOrder::Ready { place: 0 }));
        for turn in 0..if cfg!(debug_assertions) { 60 } else { 600 } {
            for _ in 0..12 {
                table.inputs[0] = bot.input(&table.setup, &table.state);
                table.tick(&[]);
            }
            table.pass(&[], 0.2);
            table.canvas = canvases[turn % canvases.len()];
            let (page, whole) = (table.hud(&log), table.canvas.rect());
            assert_eq!(flaw(&page, table.canvas, |kept| table.is_name(kept)), None, "{whole:?}");
            let crosshair = Rect::new(whole.width / 2 - 8, whole.height / 2 - 3, 16, 16);
            let map = page.widgets.iter().find(|it| matches!(it.look, Look::Map { .. })).unwrap();
            assert!(page.texts().all(|(text, _)| !text.meets(map.rect)));
            // The crosshair's own strokes are no wider.
            let in_the_way =
                page.widgets.iter().find(|it| it.rect.meets(crosshair) && it.rect.width > 5);
            assert_eq!(in_the_way, None, "{whole:?}");
            assert!(
                page.widgets.iter().any(|it| matches!(
                    it.look,
                    Look::Icon { icon: gloam_art::Icon::Skill(_), .. }
                ))
            );
            seen += &words(&page);
        }
    }
    assert!(seen.contains("New quest") && seen.contains("kicks in"));
}
