//! A whole outing by touch alone.

use std::time::Duration;

use gloam_sim::{Feature, Level, LevelKey, MatchOptions, Service, Setup, Vec3};
use gloam_tests::wait_for;

use crate::chromium::{Chromium, PHONE, with_a_host};

const SEED: u64 = 3;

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

fn equip(browser: &Chromium) {
    browser.tap(&["Pack"]);
    browser.picture("phone-pack");
    browser.tap(&["Close"]);
}

fn shop(browser: &Chromium, setup: &Setup, town: &Level) {
    let is_trader = |what| matches!(what, Feature::Person(it) if setup.content.person(it).service == Some(Service::Shop));
    walk_to(browser, town, town.landmarks.iter().find(|it| is_trader(it.what)).unwrap().pos);
    let gold = browser.hero().gold;
    browser.tap(&["Use"]);
    browser.find("Sell");
    browser.picture("phone-shop");
    browser.tap(&["Close"]);
    assert_ne!(browser.hero().gold, gold);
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
