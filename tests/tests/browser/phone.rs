//! A whole outing by touch alone.

use std::time::Duration;

use gloam_sim::{Feature, Level, LevelKey, MatchOptions, Service, Setup, Vec3};
use gloam_tests::wait_for;

use crate::chromium::{Chromium, PHONE, with_a_host};

const SEED: u64 = 3;
/// Places in the pack that have no words.
const BODY_SLOT: [f32; 2] = [81.0, 132.0];
const SECOND_CELL: [f32; 2] = [126.0, 273.0];

fn walk_to(browser: &Chromium, level: &Level, goal: Vec3) {
    wait_for("the hero to arrive", || (browser.stride(level, goal) < 1.8).then_some(()));
    browser.face(goal);
}

fn setup() -> Setup {
    Setup::new(
        gloam_content::embedded().unwrap(),
        MatchOptions { seed: SEED, ..MatchOptions::default() },
    )
}

fn level(floor: u16) -> Level {
    Level::generate(&setup(), LevelKey { seed: SEED, layout: None, run: 0, floor })
}

#[test]
#[ignore = "needs Chromium and the site"]
fn fingers_equip_shop_descend_and_resume() {
    with_a_host("", PHONE, |browser, _host, link| {
        let site = link.split('#').next().unwrap();
        assert_eq!(browser.load(&format!("{site}?seed={SEED}")), None);
        browser.picture("phone-title");
        browser.tap(&["Options"]);
        browser.picture("phone-options");
        browser.tap(&["Back", "Play"]);
        browser.picture("phone-lobby");
        browser.tap(&["Ready", "Close"]);
        equip(browser);
        browser.picture("phone-town");
        shop(browser, &setup(), &level(0));
        browser.rotate();
        descend(browser, &level(0));
        let gold = browser.hero().gold;

        browser.tap(&["Menu"]);
        browser.picture("phone-wide-menu");
        assert_eq!(browser.load(site), None);
        browser.picture("phone-wide-title");
        browser.tap(&["Continue"]);
        let hero = browser.hero();
        assert_eq!((hero.floor, hero.gold), (1, gold));
        assert_eq!(browser.errors(), [""; 0]);
    });
}

/// Takes the armour off, puts it on, and takes it off again to be sold.
fn equip(browser: &Chromium) {
    browser.tap(&["Pack"]);
    browser.find("Journal");
    for (cell, choice) in [(BODY_SLOT, "Take off"), (SECOND_CELL, "Equip"), (BODY_SLOT, "Take off")]
    {
        browser.drag(cell, [0.0; 2], Duration::ZERO);
        browser.find(choice);
        browser.picture("phone-pack");
        browser.tap(&[choice]);
    }
    browser.tap(&["Close"]);
}

/// Sells the armour, and buys the cheapest thing on the shelves.
fn shop(browser: &Chromium, setup: &Setup, town: &Level) {
    let is_trader = |what| matches!(what, Feature::Person(it) if setup.content.person(it).service == Some(Service::Shop));
    walk_to(browser, town, town.landmarks.iter().find(|it| is_trader(it.what)).unwrap().pos);
    browser.tap(&["Use"]);
    browser.find("Sell");
    browser.picture("phone-shop");
    browser.tap(&["Sell"]);
    browser.drag(SECOND_CELL, [0.0; 2], Duration::ZERO);
    browser.tap(&["Sell for"]);
    let gold = wait_for("the sale", || Some(browser.hero().gold).filter(|gold| *gold > 0));
    browser.tap(&["Buy", "▼"]);
    browser.picture("phone-sell");
    let prices =
        browser.read().lines.into_iter().filter_map(|(words, ..)| words.parse::<u32>().ok());
    let price = prices.filter(|price| *price > 4).min().unwrap();
    browser.tap(&[&price.to_string(), "Buy for"]);
    wait_for("the purchase", || (browser.hero().gold == gold - price).then_some(()));
    browser.tap(&["Close"]);
}

fn descend(browser: &Chromium, town: &Level) {
    wait_for("the floor below", || {
        if browser.stride(town, town.exit) < 1.8 {
            browser.tap(&["Use"]);
        }
        (browser.hero().floor == 1).then_some(())
    });
}

#[test]
#[ignore = "needs Chromium and the site"]
fn thumbs_open_a_door_and_slay_what_is_behind_it() {
    let floor = level(1);
    with_a_host("", PHONE, |browser, _host, link| {
        browser.rotate();
        let site = link.split('#').next().unwrap();
        assert_eq!(browser.load(&format!("{site}?seed={SEED}&floor=1&god")), None);
        browser.tap(&["Play", "Ready"]);
        let attack = browser.find("Attack");
        wait_for("a kill", || {
            browser.face(browser.waypoint(&floor, floor.exit));
            if browser.look_for("Open").is_some() {
                browser.tap(&["Use"]);
            }
            browser.stride(&floor, floor.exit);
            for sweep_px in [-80.0, 60.0] {
                browser.drag(attack, [sweep_px, 0.0], Duration::from_millis(700));
            }
            (browser.hero().kills > 0).then_some(())
        });
        browser.picture("phone-wide-fight");
    });
}

#[test]
#[ignore = "needs Chromium and the site"]
fn an_achievement_is_stored_and_the_match_goes_on() {
    with_a_host("", PHONE, |browser, _host, link| {
        let site = link.split('#').next().unwrap();
        assert_eq!(browser.load(&format!("{site}?seed={SEED}&floor=1")), None);
        browser.tap(&["Play", "Ready"]);
        wait_for("rolls to be counted", || {
            browser.tap(&["Roll"]);
            let stored = browser.evaluate("localStorage.getItem('gloam/achievements.json')");
            stored.as_str()?.contains("light_feet").then_some(())
        });
        let frame = browser.read().frame;
        wait_for("the match to go on", || (browser.read().frame > frame).then_some(()));
        assert_eq!(browser.errors(), [""; 0]);
    });
}

#[test]
#[ignore = "needs Chromium and the site"]
fn thumbs_pick_a_card_and_fight_a_siege_from_above() {
    with_a_host("", PHONE, |browser, _host, link| {
        let site = link.split('#').next().unwrap();
        assert_eq!(browser.load(&format!("{site}?seed={SEED}&mode=siege")), None);
        browser.tap(&["Play", "Ready"]);
        browser.find("Pick a card");
        wait_for("the floor to be lit", || browser.read().frame.filter(|frame| *frame > 120));
        browser.picture("phone-siege");
        browser.tap(&["New"]);
        wait_for("the card to be taken", || {
            browser.look_for("Pick a card").is_none().then_some(())
        });
        let (before, [width, height]) = (browser.hero(), browser.size());
        browser.drag([width * 0.25, height * 0.65], [50.0, 0.0], Duration::from_millis(500));
        browser.drag([width * 0.8, height * 0.55], [0.0, 50.0], Duration::from_millis(500));
        let after = browser.hero();
        assert!(after.place[0] > before.place[0] + 1.0 && after.yaw.sin() < -0.9, "{after:?}");
        wait_for("a kill", || (browser.hero().kills > 0).then_some(()));
    });
}
