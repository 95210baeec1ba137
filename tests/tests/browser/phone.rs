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

#[test]
#[ignore = "needs Chromium and the site"]
fn fingers_shop_equip_descend_fight_and_resume() {
    let options = MatchOptions { seed: SEED, ..MatchOptions::default() };
    let setup = Setup::new(gloam_content::embedded().unwrap(), options);
    let level =
        |floor| Level::generate(&setup, LevelKey { seed: SEED, layout: None, run: 0, floor });
    with_a_host("", PHONE, |browser, _host, link| {
        let site = link.split('#').next().unwrap();
        assert_eq!(browser.load(&format!("{site}?seed={SEED}")), None);
        browser.picture("phone-title");
        browser.tap(&["Options"]);
        browser.picture("phone-options");
        browser.tap(&["Back", "Play"]);
        browser.picture("phone-lobby");
        browser.tap(&["Ready", "Close"]);
        browser.picture("phone-town");

        equip(browser);
        shop(browser, &setup, &level(0));
        browser.rotate();
        descend(browser, &level(0));
        let kills = fight(browser, &level(1));

        browser.tap(&["Menu"]);
        browser.picture("phone-wide-menu");
        assert_eq!(browser.load(site), None);
        browser.picture("phone-wide-title");
        browser.tap(&["Continue"]);
        let hero = browser.hero();
        println!("resumed on floor {} after {kills} kills", hero.floor);
        assert_eq!(hero.floor, 1);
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

/// Goes for the nearest monster's den, swinging and opening doors on the way.
fn fight(browser: &Chromium, floor: &Level) -> u32 {
    let dens = floor.spawns.iter().map(|spawn| spawn.pos);
    let den = dens.min_by_key(|den| (*den - floor.start).length()).unwrap();
    let kills = wait_for("a kill", || {
        browser.face(den);
        browser.stride(floor, den);
        browser.tap(&["Use"]);
        browser.drag(browser.find("Attack"), [0.0; 2], Duration::from_millis(700));
        Some(browser.hero().kills).filter(|kills| *kills > 0)
    });
    browser.picture("phone-wide-fight");
    kills
}
