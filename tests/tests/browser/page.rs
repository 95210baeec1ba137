//! What the page does around the game.

use gloam_tests::wait_for;
use serde_json::json;

use crate::chromium::{Chromium, DESKTOP, with_a_host};

/// What a page says when a script has first taken something from it.
fn without(browser: &Chromium, script: &str, address: &str) -> String {
    let added =
        browser.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": script }));
    let message = browser.load(address);
    browser.devtools("Page.removeScriptToEvaluateOnNewDocument", added);
    message.unwrap_or_default()
}

#[test]
#[ignore = "needs Chromium and the site"]
fn a_page_names_what_is_missing_or_wrong() {
    with_a_host("", DESKTOP, |browser, _host, link| {
        let site = link.split('#').next().unwrap();
        let no_context = "HTMLCanvasElement.prototype.getContext = () => null";
        assert!(without(browser, no_context, &link).contains("needs WebGL2"));
        browser.picture("desktop-no-webgl");
        assert!(
            without(browser, "delete window.RTCPeerConnection", &link).contains("needs WebRTC")
        );
        let refusal = browser.load(&format!("{site}?mode=<b>chess</b>")).unwrap();
        assert!(refusal.contains("'<b>chess</b>'"), "{refusal}");

        assert_eq!(browser.load(&format!("{site}?utm_source=chat#no-such-room")), None);
        browser.find("earlier");
        browser.picture("desktop-wrong-room");
    });
}

#[test]
#[ignore = "needs Chromium and the site"]
fn the_bar_fills_sound_waits_for_a_gesture_and_every_mode_plays() {
    with_a_host("", DESKTOP, |browser, _host, link| {
        for (mode, sign) in [("descent", "Floor"), ("siege", "Core"), ("arena", ":")] {
            let site = link.split('#').next().unwrap();
            let floor = if mode == "descent" { "&floor=1" } else { "" };
            assert_eq!(browser.load(&format!("{site}?mode={mode}{floor}")), None);
            assert_eq!(browser.evaluate("cover.querySelector('progress').position"), 1);
            assert_eq!(browser.evaluate("gloam.sound.state"), "suspended");
            browser.picture("desktop-title");
            browser.click("Play");
            wait_for("sound", || {
                (browser.evaluate("gloam.sound.state") == "running").then_some(())
            });
            browser.click("Ready");
            wait_for("ten seconds of play", || browser.read().frame.filter(|frame| *frame > 600));
            browser.picture(&format!("desktop-{mode}"));
            browser.find(sign);
            assert_eq!(browser.errors(), [""; 0]);
        }
    });
}
