//! Thumbs on a phone.

use glam::{Vec2, vec2};
use gloam_screens::proofing::flaw;
use gloam_screens::{
    Canvas, Gesture, Hud, Keys, Page, Point, Rect, Screen, Subject, Thumbs, pick_card,
};
use gloam_settings::Action;
use gloam_sim::*;

use crate::table::{ME, Table, assert_says, bots, options_of, place_of, words};

/// A large one and a small one, each held both ways.
const PHONES: [[u32; 2]; 4] = [[1170, 2532], [2532, 1170], [750, 1334], [1334, 750]];

fn on_a_phone(mut table: Table, [width, height]: [u32; 2]) -> Table {
    (table.canvas, table.keys) = (Canvas::of_pane(width, height), Keys::TOUCH);
    table
}

fn page(table: &Table) -> Page {
    Hud { thumbs: Some(&Thumbs::default()), ..table.hud_with(&[]) }.page(&table.view())
}

fn land(table: &Table, thumbs: &mut Thumbs, id: u64, at: Vec2) {
    thumbs.land(id, table.hud_with(&[]).landing(&table.view(), at));
}

#[test]
fn one_thumb_walks_while_the_other_attacks_and_looks() {
    let (table, mut thumbs) = (on_a_phone(Table::new(1, 1), PHONES[1]), Thumbs::default());
    let Point { x, y } = place_of(&page(&table), "Attack");
    let (left, right) = (vec2(90.0, 200.0), vec2(x as f32, y as f32));
    land(&table, &mut thumbs, 1, left);
    land(&table, &mut thumbs, 2, right);
    thumbs.slide(1, left - Vec2::Y * 150.0);
    thumbs.slide(2, right - Vec2::X * 20.0);
    let both = thumbs.take();
    assert!(
        both.walk.abs_diff_eq(Vec2::Y, 0.001)
            && both.swept.x < 0.0
            && both.tapped.contains(Action::Attack)
    );

    // The stick has followed the thumb, so a short way back turns the hero round.
    thumbs.slide(1, left - Vec2::Y * 60.0);
    thumbs.lift(2);
    let one = thumbs.take();
    assert!(one.walk.y < -0.9 && one.swept == Vec2::ZERO && one.held.is_empty());
}

#[test]
fn a_tap_between_two_frames_counts_once() {
    let (table, mut thumbs) = (on_a_phone(Table::new(1, 1), PHONES[0]), Thumbs::default());
    let Point { x, y } = place_of(&page(&table), "Drink");
    land(&table, &mut thumbs, 1, vec2(x as f32, y as f32));
    thumbs.lift(1);
    assert_eq!([(); 2].map(|()| thumbs.take().held.contains(Action::Drink)), [true, false]);
}

#[test]
fn every_mode_s_hud_fits_beside_the_buttons() {
    for (mode, phone) in Mode::ALL.into_iter().flat_map(|mode| PHONES.map(|phone| (mode, phone))) {
        let (mut table, mut bots) =
            (on_a_phone(Table::playing(options_of(mode), 4), phone), bots());
        for _ in 0..10 {
            table.play(&mut bots, 120);
            let page = page(&table);
            assert_eq!(
                flaw(&page, table.canvas, |kept| table.is_name(kept)),
                None,
                "{mode:?} on {phone:?}"
            );
            assert_says(&page, "Menu", true);
        }
    }
}

#[test]
fn a_finger_that_just_misses_a_tab_opens_it_and_a_mouse_does_not() {
    for (keys, opened) in [(Keys::TOUCH, Subject::Skills), (Keys::DESK, Subject::Pack)] {
        let mut table = Table::new(1, 1);
        (table.canvas, table.keys) = (Canvas::of_pane(2532, 1170), keys);
        let mut screen = Screen::open(Subject::Pack);
        let Point { x, y } = place_of(&screen.page(&table.view()), "Skills");
        screen.apply(&table.view(), Gesture::Click(Point { x, y: y - 14 }));
        assert_eq!(screen.subject(), opened);
    }
}

#[test]
fn on_an_upright_phone_every_card_is_whole_and_leaves_the_ground_round_the_hero_in_sight() {
    let mut table = Table::playing(options_of(Mode::Siege), 4);
    (table.memory.feed, table.state.draft.level) = (Default::default(), Draft::MAX_LEVEL);
    table.state.heroes[0].growth.level = Draft::MAX_LEVEL;
    let first = *table.state.draft.build(ME);
    // The last two have lost height to a browser's bars.
    for (seed, phone) in (0..).zip([PHONES[0], PHONES[2], [780, 1388], [768, 1280]]) {
        table = on_a_phone(table, phone);
        (table.setup.options.seed, table.state.draft.builds[0]) = (seed, first);
        let (whole, Point { y, .. }) = (table.canvas.rect(), table.canvas.rect().centre());
        let ground = Rect::new(0, y - whole.height / 4, whole.width, whole.height / 4 + 40);
        for turn in 0..usize::from(Draft::MAX_LEVEL) {
            let page = page(&table);
            assert_eq!(flaw(&page, table.canvas, |_| false), None, "{phone:?}");
            // An arrow and its caption are narrower.
            let mut wide = page.widgets.iter().filter(|it| it.rect.width > 80);
            assert_eq!(wide.find(|it| it.rect.meets(ground)), None, "{phone:?}");

            let (view, hud, place) = (table.view(), table.hud_with(&[]), turn % 3);
            let mut caps = page.texts().filter(|(_, words)| *words == "Tap").collect::<Vec<_>>();
            let at = caps.split_off(caps.len() - 3)[place].0.centre();
            assert!(!hud.landing(&view, vec2(at.x as f32, at.y as f32)).is_press());
            assert_eq!(hud.click(&view, at), pick_card(&view, place));

            let card = offer(&table.setup, &table.state, ME).unwrap().cards[place];
            let build = &mut table.state.draft.builds[0];
            *build = Build { picks: build.picks + 1, ..build.with(card) };
        }
    }
}

#[test]
fn the_button_for_the_screens_is_named_for_the_one_that_it_opens() {
    for (mode, name) in [(Mode::Descent, "Pack"), (Mode::Siege, "Build"), (Mode::Arena, "Class")] {
        let table = on_a_phone(Table::playing(options_of(mode), 2), PHONES[0]);
        let (Point { x, y }, mut thumbs) = (place_of(&page(&table), name), Thumbs::default());
        land(&table, &mut thumbs, 1, vec2(x as f32, y as f32));
        assert!(thumbs.take().tapped.contains(Action::Pack));
    }
}

#[test]
fn a_hint_calls_a_button_what_is_printed_on_it() {
    let mut table = on_a_phone(Table::playing(options_of(Mode::Siege), 1), PHONES[0]);
    let mut seen = String::new();
    for _ in 0..50 {
        table.wait(1.0);
        seen += &words(&page(&table));
    }
    assert!(seen.contains("View Change the view") && !seen.contains("Load"));
}
