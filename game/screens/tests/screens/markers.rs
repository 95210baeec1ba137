//! What the HUD draws over places in the world.

use gloam_art::Rgb;
use gloam_screens::proofing::flaw;
use gloam_screens::{Canvas, Look, Page, Point, Rect, palette};
use gloam_sim::*;

use crate::table::{FRIEND, ME, Table, assert_says, hud_canvases};

/// The fills of a colour that are a unit tall, as those of arrows and crescents are, off the map.
fn strokes(page: &Page, colour: Rgb) -> Vec<Rect> {
    let maps = page.widgets.iter().filter(|it| matches!(it.look, Look::Map { .. }));
    let is_on_map = |rect: &Rect| maps.clone().any(|map| map.rect.holds(*rect));
    let fills = page.widgets.iter().filter(|it| it.look == Look::Fill(colour, u8::MAX));
    fills.map(|it| it.rect).filter(|rect| rect.height == 1 && !is_on_map(rect)).collect()
}

/// Which side of the middle all of some strokes lie on: -1, 0 or 1, across and down.
#[track_caller]
fn side_of(strokes: &[Rect], canvas: Canvas) -> [i32; 2] {
    assert!(!strokes.is_empty());
    let Point { x, y } = canvas.rect().centre();
    let side = |offset: &dyn Fn(&Rect) -> i32| {
        let all = |is_beyond: fn(i32) -> bool| i32::from(strokes.iter().map(offset).all(is_beyond));
        all(|it| it > 12) - all(|it| it < -12)
    };
    [side(&|it| it.x - x), side(&|it| it.y - y)]
}

/// A place so many degrees to the left of where the first hero faces.
fn beside(table: &Table, degrees: i32, reach: Fx) -> Vec3 {
    let hero = table.state.hero(ME);
    let yaw = Angle(hero.yaw.0.wrapping_add(Angle::degrees(degrees).0));
    hero.pos + (yaw.direction() * reach).with_z(Fx::ZERO)
}

/// The first hero faces a sleeping monster that is in reach, with the floor's title gone.
pub fn facing_a_monster() -> (Table, Who) {
    let mut table = Table::new(1, 1);
    table.canvas = Canvas::of_hud(1280, 720);
    table.wait(60.0);
    let pos = beside(&table, 0, cm(170));
    table.state.monsters.update(0, |it| (it.pos, it.health, it.max_health) = (pos, 900, 900));
    let who = Who::Monster(table.state.monsters.get(0).id);
    (table, who)
}

/// Attacks until a blow lands on somebody.
fn strike(table: &mut Table, who: Who) -> Event {
    table.inputs[0].buttons = Buttons::ATTACK;
    let is_hit = |event: &&Event| event.kind == EventKind::Hit && event.who == who;
    let hit = (0..120).find_map(|_| {
        table.run(1);
        table.events().iter().find(is_hit).copied()
    });
    hit.expect("the monster is in reach")
}

#[test]
fn a_friend_out_of_view_has_an_arrow_on_the_side_to_turn_to() {
    let mut table = Table::new(1, 2);
    table.canvas = Canvas::of_hud(1280, 720);
    for (degrees, side) in [(90, [-1, 0]), (270, [1, 0]), (180, [0, 1])] {
        table.state.heroes[1].pos = beside(&table, degrees, cm(2_000));
        let arrow = strokes(&table.hud(&[]), palette::seat(FRIEND));
        assert_eq!(side_of(&arrow, table.canvas), side, "{degrees}");
    }
    table.state.heroes[1].pos = beside(&table, 0, cm(500));
    let page = table.hud(&[]);
    assert_eq!(strokes(&page, palette::seat(FRIEND)), []);
    assert_eq!(page.texts().filter(|(_, words)| *words == "Bo").count(), 2);
}

#[test]
fn seven_friends_in_one_place_each_have_their_own_arrow_in_any_pane() {
    let mut table = Table::new(1, SEATS as u16);
    for (canvas, degrees) in
        hud_canvases().into_iter().flat_map(|it| [90, 135, 180, 270].map(|by| (it, by)))
    {
        let pos = beside(&table, degrees, cm(900));
        table.state.heroes[1..].iter_mut().for_each(|hero| hero.pos = pos);
        table.canvas = canvas;
        let page = table.hud(&[]);
        assert_eq!(flaw(&page, canvas, |kept| table.is_name(kept)), None);
        for seat in Seat::all().skip(1) {
            let arrow = strokes(&page, palette::seat(seat));
            assert!(arrow.len() > 3, "{seat:?} at {degrees} in {canvas:?}");
            assert!(page.texts().all(|(text, _)| arrow.iter().all(|it| !it.meets(text))));
        }
    }
}

#[test]
fn a_blow_shows_on_the_side_that_it_came_from_until_it_fades() {
    let mut table = Table::new(1, 1);
    for (degrees, side) in [(0, [0, -1]), (90, [-1, 0]), (180, [0, 1]), (270, [1, 0])] {
        let (pos, from) = (table.state.hero(ME).pos, beside(&table, degrees, cm(300)));
        table.hear(EventKind::Hit, |it| Event { who: Who::Hero(ME), pos, from, amount: 1, ..it });
        assert_eq!(side_of(&strokes(&table.hud(&[]), palette::ALARM), table.canvas), side);
        table.wait(2.0);
    }
    table.hear(EventKind::Hit, |it| Event { who: Who::Hero(ME), amount: 1, ..it });
    assert_eq!(strokes(&table.hud(&[]), palette::ALARM), [], "poison comes from no side");
}

#[test]
fn a_blow_has_a_number_unless_they_are_turned_off_or_it_is_rolled_back() {
    let (mut table, who) = facing_a_monster();
    let hit = strike(&mut table, who);
    let numbers = |table: &Table| {
        let (page, middle) = (table.hud(&[]), table.canvas.rect().inset(150, 60));
        page.texts().filter(|it| middle.holds(it.0) && it.1 == hit.amount.to_string()).count()
    };
    assert_eq!(numbers(&table), 1);
    table.settings.damage_numbers = false;
    assert_eq!(numbers(&table), 0);
    table.settings.damage_numbers = true;
    table.memory.cancel(hit.id());
    assert_eq!(numbers(&table), 0);
}

#[test]
fn quick_blows_on_one_body_add_up() {
    let (mut table, who) = facing_a_monster();
    for amount in [400, 56] {
        table.hear(EventKind::Hit, |it| Event { who, by: Who::Hero(ME), amount, ..it });
    }
    assert_says(&table.hud(&[]), "456", true);
    assert_eq!(table.memory.callouts(), 1);
}

#[test]
fn a_wounded_monster_has_a_bar_whose_loss_trails_away() {
    let (mut table, who) = facing_a_monster();
    let widths = |table: &Table| {
        [palette::HEALTH, palette::HEALTH.mix(Rgb::WHITE, 0.7)].map(|colour| {
            let fills = table.hud(&[]).widgets.into_iter().filter(|it| it.rect.height == 2);
            fills.filter(|it| it.look == Look::Fill(colour, u8::MAX)).map(|it| it.rect.width).sum()
        })
    };
    assert_eq!(widths(&table), [0, 0]);
    table.state.update_creature(who, |it| it.health = 450);
    table.hear(EventKind::Hit, |it| Event { who, amount: 450, ..it });
    let [left, lost]: [i32; 2] = widths(&table);
    assert!(left > 5 && (left - lost).abs() <= 1, "{left} and {lost}");
    table.wait(1.0);
    assert_eq!(widths(&table), [left, 0]);

    table.settings.enemy_health_bars = false;
    assert_eq!(widths(&table), [0, 0]);
    table.settings.enemy_health_bars = true;
    let eye = table.state.hero(ME).eye();
    let mut ahead = (3..20).map(|metres| beside(&table, 0, cm(100 * metres)));
    let is_hidden = |pos: &Vec3| !table.level.sees(eye, pos.raised(cm(100)), &table.state.fixtures);
    let behind_a_wall = ahead.rfind(is_hidden).unwrap();
    table.state.update_creature(who, |it| it.pos = behind_a_wall);
    assert_eq!(widths(&table), [0, 0]);
}

#[test]
fn a_party_that_is_lost_is_shown_the_way_and_a_fallen_friend_is_sought() {
    let mut table = Table::new(1, 2);
    table.canvas = Canvas::of_hud(1280, 720);
    table.wait(60.0);
    assert_says(&table.hud(&[]), "Exit ", false);
    table.wait(31.0);
    assert_says(&table.hud(&[]), "Exit ", true);

    table.state.heroes[1].pos = beside(&table, 180, cm(1_200));
    table.fell(FRIEND);
    assert_says(&table.hud(&[]), "Help Bo 12m", true);
}
