//! Every screen and HUD in the panes that two to four players share, at every interface size.

use gloam_screens::layout::Cap;
use gloam_screens::proofing::flaw;
use gloam_screens::{
    Canvas, Console, Gesture, Hud, Keys, Notice, Page, Part, Playback, Point, Screen, Subject,
};
use gloam_settings::Percent;
use gloam_sim::*;

use crate::arena::arena;
use crate::fit::proof_screen;
use crate::results::{decided, won_by};
use crate::table::{FRIEND, ME, Table, assert_says, options_of, place_of};

/// The panes of two, three and four players at 1280x800, 1920x1080, 3840x1080 and 5120x1440.
const PANES: [[(u32, u32); 3]; 4] = [
    [(639, 800), (1280, 399), (639, 399)],
    [(959, 1080), (1920, 539), (959, 539)],
    [(1919, 1080), (1278, 1080), (1919, 539)],
    [(2559, 1440), (1705, 1440), (2559, 719)],
];

/// Each different canvas that those come to. All have letters 14 pixels tall or more.
fn canvases(of: fn(u32, u32, Percent) -> Canvas) -> Vec<Canvas> {
    let mut all = Vec::new();
    for (width, height) in PANES.concat() {
        for canvas in (50..=200).step_by(25).map(|scale| of(width, height, Percent(scale))) {
            let [across, down] = [canvas.width, canvas.height].map(|it| it as u32 * canvas.zoom);
            assert!(canvas.zoom >= 2 && across <= width && down <= height, "{canvas:?}");
            all.extend((!all.contains(&canvas)).then_some(canvas));
        }
    }
    all
}

fn matches() -> [Table; 4] {
    let siege = Table::playing(options_of(Mode::Siege), 4);
    [Table::new(3, 4), siege, Table::presiding(3), arena(true, 4)]
}

/// The first seat's HUD, which is a console for a Master.
#[track_caller]
fn proofed(table: &Table, change: impl FnOnce(&mut Hud)) -> Page {
    let console = Console::open(&table.view());
    let mut hud = table.hud_with(&["Bo kicks in the iron-bound door of the armoury"]);
    hud.console = Some(&console).filter(|_| table.state.master() == Some(ME));
    change(&mut hud);
    let page = hud.page(&table.view());
    assert_eq!(flaw(&page, table.canvas, |_| false), None, "{:?}", table.canvas);
    page
}

#[test]
fn every_screen_is_readable_and_whole() {
    use Subject::*;
    let mut town = Table::new(TOWN_FLOOR, 4);
    let talk = town.approach(|person| person.service.is_none());
    town.approach(|person| person.service == Some(Service::Shop));
    let screens: [(Table, &[Subject]); 3] = [
        (town, &[Pack, Hero, Skills, Journal, Map, Shop, Sell, Stash, Premise, talk]),
        (decided(Table::playing(options_of(Mode::Siege), 4), true), &[Build, Ending]),
        (won_by(arena(true, 4), ME), &[Class, Ending]),
    ];
    for (mut table, subjects) in screens {
        for (turn, canvas) in canvases(Canvas::of_pane_at).into_iter().enumerate() {
            (table.canvas, table.keys) = (canvas, [Keys::PAD, Keys::DESK][turn % 2]);
            subjects.iter().for_each(|&subject| proof_screen(&table, subject));
        }
    }
}

#[test]
fn every_hud_is_readable_and_whole_and_has_room_for_each_notice() {
    let notices = [
        (Notice::NoPad(None), "Connect a gamepad"),
        (Notice::NoPad(Some(Keys::PAD.quick)), "X Take this hero"),
        (Notice::Paused, "Paused"),
        (Notice::AskedToPause(&["Bo", "Cy"]), "Bo and Cy ask for a pause"),
        (Notice::AskingToPause, "All must agree"),
        (Notice::Building, "Lighting the lanterns"),
        (Notice::Trouble("Waiting for Maximilian"), "Waiting for Maximilian"),
    ];
    let playback = Playback { first: 0, frame: 600, last: 6_000, speed: Some(0.5) };
    for mut table in matches() {
        table.wait(1.0);
        for canvas in canvases(Canvas::of_hud_at) {
            table.canvas = canvas;
            proofed(&table, |hud| hud.pointer = Some(Point::default()));
            proofed(&table, |hud| (hud.shows_scores, hud.open_map) = (true, Some(0)));
            for (notice, said) in notices {
                assert_says(&proofed(&table, |hud| hud.notice = Some(notice)), said, true);
            }
            let riding = proofed(&table, |hud| hud.part = Part::Rides("Fighting Mother Bristle"));
            assert_says(&riding, "Autoplay: Fighting", true);
            let watching = proofed(&table, |hud| hud.part = Part::Watches(Some(playback)));
            assert_says(&watching, "0:10 of 1:40", true);
        }
    }
}

#[test]
fn a_fallen_hero_whose_pad_is_lost_is_told_both() {
    let mut table = Table::new(3, 4);
    [ME, FRIEND].into_iter().for_each(|seat| table.fell(seat));
    for canvas in canvases(Canvas::of_hud_at) {
        table.canvas = canvas;
        let page = proofed(&table, |hud| hud.notice = Some(Notice::NoPad(Some(Cap::pad("Y")))));
        assert_says(&page, "You are down", true);
        assert_says(&page, "Controller disconnected", true);
    }
}

#[test]
fn a_free_mouse_opens_the_menu_and_the_screens_from_the_hud() {
    let [descent, siege, master, _] = matches();
    let won = won_by(arena(false, 2), ME);
    for (table, subject) in
        [(descent, Subject::Pack), (siege, Subject::Build), (won, Subject::Ending)]
    {
        assert_says(&table.hud(&[]), "Menu", false);
        let hud = Hud { pointer: Some(Point::default()), ..table.hud_with(&[]) };
        let click = |label| hud.click(&table.view(), place_of(&hud.page(&table.view()), label));
        assert!(click("Menu").opens_menu);
        assert_eq!(click(subject.name()).opens, Some(subject));
    }
    let (view, mut console) = (master.view(), Console::open(&master.view()));
    console.apply(&view, Gesture::Point(view.canvas.rect().centre()));
    let menu = place_of(&console.page(&view, &master.memory.feed), "Menu");
    let outcome = console.apply(&view, Gesture::Click(menu));
    assert!(outcome.opens_menu && outcome.command.is_none());
}

#[test]
fn a_mouse_leaves_every_screen() {
    use Subject::*;
    let table = Table::new(TOWN_FLOOR, 1);
    for subject in [Pack, Build, Class, Hero, Skills, Journal, Map, Shop, Sell, Stash, Premise] {
        let (view, mut screen) = (table.view(), Screen::open(subject));
        let close = place_of(&screen.page(&view), "Close");
        assert!(screen.apply(&view, Gesture::Click(close)).closes, "{subject:?}");
    }
}
