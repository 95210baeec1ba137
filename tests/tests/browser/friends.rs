//! A browser in a native host's match, over real WebRTC.

use std::time::{Duration, Instant};

use gloam_tests::{play_together_for, wait_for};
use serde_json::json;

use crate::chromium::{DESKTOP, with_a_host};

const COMPARED_FRAMES: u64 = 1_800;

#[test]
#[ignore = "needs Chromium and the site"]
fn the_link_joins_in_mid_match_and_every_checksum_agrees() {
    with_a_host("--god --floor 1", DESKTOP, |browser, host, link| {
        wait_for("the match to be under way", || (host.frame() > 300).then_some(()));
        // Time enough to load and join, and then the frames to compare.
        let last_frame = u64::from(host.frame()) + 2 * COMPARED_FRAMES + 600;
        assert_eq!(browser.load(&link.replace('#', &format!("?frames={last_frame}#"))), None);
        let start = browser.hero().place;
        for key in ["KeyW", "Space", "ArrowLeft", "KeyS", "KeyD"] {
            browser.hold_key(key, Duration::from_millis(900));
        }
        assert_ne!(browser.hero().place, start);
        browser.picture("desktop-joined");

        wait_for("the last frame", || browser.message());
        let report = browser.evaluate("gloam.report");
        let (compared, frames) = (&report["compared_with_peers"], &report["frames"]);
        println!("the browser compared {compared} of its {frames} frames");
        assert!(report["ok"] == true && compared.as_u64() >= Some(COMPARED_FRAMES), "{report:#}");
        assert_eq!(report["checksum"], host.checksums()[&(last_frame as u32)]);
        let hosts = host.quit();
        assert!(
            hosts["joins"] == 1 && hosts["compared_with_peers"].as_u64() >= Some(COMPARED_FRAMES),
            "{hosts:#}"
        );
    });
}

#[test]
#[ignore = "needs Chromium and the site"]
fn a_desync_with_a_browser_is_noticed() {
    with_a_host(
        "--god --floor 1 --inject heroes[0].health@2400",
        DESKTOP,
        |browser, _host, link| {
            assert_eq!(browser.load(&link.replace('#', "?frames=2700#")), None);
            wait_for("the last frame", || browser.message());
            let report = browser.evaluate("gloam.report");
            assert!(report["ok"] == false && report["desyncs"][0]["frame"] == 2400, "{report:#}");
        },
    );
}

#[test]
#[ignore = "needs Chromium and the site"]
fn a_tab_in_the_background_holds_nobody_up_and_comes_back() {
    with_a_host("--god --floor 1", DESKTOP, |browser, host, link| {
        assert_eq!(browser.load(&link), None);
        browser.hero();
        play_together_for(Duration::from_secs(3), &[&host]);

        let tab =
            browser.devtools("Target.getTargetInfo", json!({}))["targetInfo"]["targetId"].take();
        let (hidden_at, frame) = (Instant::now(), host.frame());
        browser.devtools("Target.createTarget", json!({ "url": "about:blank" }));
        play_together_for(Duration::from_secs(10), &[&host]);
        assert_eq!(browser.evaluate("document.hidden"), true);
        let lost_frames = hidden_at.elapsed().as_secs_f32() * 60.0 - (host.frame() - frame) as f32;
        println!("the host lost {lost_frames:.0} frames to the hidden tab");
        assert!(lost_frames < 60.0, "{lost_frames}");

        let frame = host.frame();
        browser.devtools("Target.activateTarget", json!({ "targetId": tab }));
        wait_for("the tab to rejoin", || browser.read().frame.filter(|it| *it > frame + 300));
        browser.hero();
        let report = host.quit();
        assert!(report["joins"] == 2 && report["leaves"] == 1, "{report:#}");
    });
}
