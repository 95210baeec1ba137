//! Separate processes over real WebRTC.

use gloam_tests::{in_private_network, wait_for};

use crate::{Desk, tougher};

/// A busy test machine can starve a process for longer than a player would be waited for.
const PATIENT: &str = "--drop-after 60000";

#[test]
fn a_host_and_a_joiner_on_a_bad_network_write_identical_checksums() {
    in_private_network(|| {
        let desk = Desk::new();
        let shared = format!("--frames 3600 --net-latency 50 --net-loss 15 --json {PATIENT}");
        let mut host =
            desk.start(&format!("host --listen 127.0.0.1:0 --checksums host.txt {shared}"));
        let address = host.wait_for_line("address: ");
        let joiner = desk.start(&format!("join {address} --checksums joiner.txt {shared}"));
        for report in [host.finish().report(0), joiner.finish().report(0)] {
            assert_eq!(
                (&report["frames"], &report["compared_with_peers"]),
                (&3_600.into(), &3_600.into())
            );
            assert!(
                report["rollbacks"].as_u64() > Some(0) && report["kills"].as_u64() > Some(0),
                "{report}"
            );
        }
        let checksums = desk.read("host.txt");
        assert_eq!(checksums, desk.read("joiner.txt"));
        let lines: Vec<_> = checksums.lines().map(|line| line.split_once(' ').unwrap()).collect();
        assert!(lines.iter().map(|(frame, _)| frame.parse::<u32>().unwrap()).eq(1..=3_600));
        assert!(
            lines.iter().all(|(_, hex)| hex.len() == 16 && u64::from_str_radix(hex, 16).is_ok())
        );
    });
}

#[test]
fn changed_content_is_refused_and_content_saved_on_windows_is_not() {
    in_private_network(|| {
        let desk = Desk::new();
        desk.content("tougher", tougher);
        desk.content("windows", |_, text| {
            format!("\u{feff}{}\r\n\r\n", text.replace('\n', "\r\n"))
        });
        let mut host =
            desk.start(&format!("host --listen 127.0.0.1:0 --frames 60 --json {PATIENT}"));
        let address = host.wait_for_line("address: ");
        let refused = desk.run(&format!("join {address} --content tougher --json")).report(2);
        let error = refused["error"].as_str().unwrap();
        assert!(
            error.contains("differ in their content") && error.matches("(rules ").count() == 2,
            "{error}"
        );
        assert_eq!(refused["frames"], 0);
        let accepted =
            desk.run(&format!("join {address} --content windows --frames 60 --json {PATIENT}"));
        assert_eq!(accepted.report(0)["checksum"], host.finish().report(0)["checksum"]);
    });
}

#[test]
fn bot_walk_reports_each_peers_network_as_a_table_and_a_page() {
    let desk = Desk::new();
    let walk = desk.run(&format!(
        "bot-walk --peers 2+1 --frames 300 --net-latency 40 --net-loss 10 --out report {PATIENT}"
    ));
    assert_eq!(walk.status, Some(0), "{walk:#?}");
    let rows: Vec<Vec<_>> =
        walk.stdout.lines().map(|line| line.split_whitespace().collect()).collect();
    for (peer, row) in ["0", "1"].iter().zip(&rows[1..]) {
        let (round_trip_ms, loss): (f32, f32) =
            (row[1].parse().unwrap(), row[3].trim_end_matches('%').parse().unwrap());
        assert!(
            row[0] == *peer && round_trip_ms >= 80.0 && (3.0..20.0).contains(&loss),
            "{}",
            walk.stdout
        );
    }
    let page = desk.read("report/bot-walk.html");
    assert_eq!(page.matches("<polyline").count(), 2 * 6);
    assert!(!page.contains("<script") && !page.contains("http"));
}

#[test]
fn a_fault_on_a_real_network_is_named_and_repeats_from_the_bundles_inputs() {
    let desk = Desk::new();
    let walk = desk.run(&format!("bot-walk --peers 1+1+1 --frames 240 --net-latency 30 --inject monsters[1].health@150 --json {PATIENT}"));
    let report = walk.report(1);
    let again = desk
        .shell(&format!("{} --json", report["desyncs"][0]["repro"].as_str().unwrap()))
        .report(1);
    for desync in [&report["desyncs"][0], &again["desyncs"][0]] {
        assert_eq!((&desync["frame"], &desync["peer"]), (&150.into(), &2.into()));
        assert_eq!(desync["fields"], serde_json::json!(["monsters[1].health"]));
    }
    let values = |report: &serde_json::Value| {
        report["desyncs"][0]["text"].as_str().unwrap().lines().nth(3).map(str::to_owned)
    };
    assert_eq!(values(&report), values(&again));
    assert_eq!(report["recoveries"], 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_ends_bot_walks_peers_and_the_report_is_still_written() {
    for signal in ["TERM", "KILL"] {
        let desk = Desk::new();
        let walk = desk.start(&format!("bot-walk --frames 100000 --out report --json {PATIENT}"));
        let read = |id: &str, file: &str| {
            std::fs::read_to_string(format!("/proc/{id}/{file}")).unwrap_or_default()
        };
        let peers = wait_for("both peers to play", || {
            let children = read(&walk.id().to_string(), &format!("task/{}/children", walk.id()));
            let plays = |id: &&str| {
                let arguments = read(id, "cmdline");
                let file = arguments.split('\0').find(|word| word.ends_with(".checksums"));
                file.is_some_and(|file| std::fs::metadata(file).is_ok_and(|it| it.len() > 0))
            };
            Some(children.split_whitespace().filter(plays).map(str::to_owned).collect::<Vec<_>>())
                .filter(|it| it.len() == 2)
        });
        walk.signal(signal);
        let finished = walk.finish();
        wait_for("the peers to end", || {
            peers.iter().all(|id| read(id, "cmdline").is_empty()).then_some(())
        });
        if signal == "TERM" {
            let report = finished.report(1);
            assert!(
                report["error"] == "interrupted" && report["frames"].as_u64() > Some(0),
                "{report}"
            );
            assert!(desk.path("report/bot-walk.html").exists());
        }
    }
}
