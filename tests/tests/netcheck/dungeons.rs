//! Every layout, and a designer's sheet, under the harness.

use std::fs;

use gloam_sim::Layout;
use gloam_tests::in_private_network;

use crate::Desk;

const SHEET: &str = include_str!("../../../content/dungeons/drowned-abbey.txt");

fn desk_with_sheet() -> Desk {
    let desk = Desk::new();
    fs::write(desk.path("abbey.txt"), SHEET).unwrap();
    desk
}

#[test]
fn every_layout_and_a_sheet_pass_the_sync_test_and_each_plays_differently() {
    let desk = desk_with_sheet();
    let layouts = Layout::ALL.map(|layout| format!("--layout {}", layout.id()));
    let mut checksums = Vec::new();
    for floors in layouts.iter().map(String::as_str).chain(["--dungeon abbey.txt"]) {
        let report =
            desk.run(&format!("synctest {floors} --floor 4 --god --frames 1800 --json")).report(0);
        assert!(!checksums.contains(&report["checksum"]), "{floors}");
        checksums.push(report["checksum"].clone());
    }
}

#[test]
fn chaos_draws_a_layout_that_the_repro_command_names() {
    let desk = Desk::new();
    let soak =
        "soak --chaos --seed 4 --peers 1+1 --frames 300 --inject heroes[0].health@100 --json";
    let report = desk.run(soak).report(1);
    let repro = report["desyncs"][0]["repro"].as_str().unwrap();
    assert!(repro.contains(&format!("--layout {}", Layout::ALL[4].id())), "{repro}");
    let again = desk.shell(&format!("{repro} --json")).report(1);
    assert_eq!(again["desyncs"][0]["frame"], 100);
}

#[test]
fn a_repro_command_plays_the_same_sheet() {
    let desk = desk_with_sheet();
    let fault = "--dungeon abbey.txt --frames 30 --inject heroes[0].health@30 --json";
    let report = desk.run(&format!("soak --peers 1+1 {fault}")).report(1);
    let repro = report["desyncs"][0]["repro"].as_str().unwrap();
    assert!(repro.contains("--dungeon") && repro.contains("abbey.txt"), "{repro}");
    assert_eq!(desk.shell(&format!("{repro} --json")).report(1)["checksum"], report["checksum"]);
}

#[test]
fn a_joiner_and_a_replay_get_the_largest_sheet_from_the_host() {
    in_private_network(|| {
        let (hosts, joiners) = (Desk::new(), Desk::new());
        // Noise, so that it is as large on the wire.
        let noise = (0..14_000).map(|line| format!(";{:016x}\n", gloam_sim::mix(line, 0)));
        let sheet = SHEET.to_owned() + &noise.collect::<String>();
        assert!(sheet.len() > 250 * 1024);
        fs::write(hosts.path("abbey.txt"), sheet).unwrap();
        let shared = "--frames 300 --drop-after 60000 --json";
        let mut host =
            hosts.start(&format!("host --listen 127.0.0.1:0 --dungeon abbey.txt {shared}"));
        let address = host.wait_for_line("address: ");
        let joined =
            joiners.run(&format!("join {address} --record match.replay {shared}")).report(0);
        assert_eq!(joined["compared_with_peers"], 300);
        assert_eq!(joined["checksum"], host.finish().report(0)["checksum"]);
        assert_eq!(
            joiners.run("replay match.replay --json").report(0)["checksum"],
            joined["checksum"]
        );
    });
}

#[test]
fn a_wrong_sheet_is_refused_before_any_match_starts() {
    let desk = Desk::new();
    fs::write(desk.path("bad.txt"), "floor: A\n@.#.X\n").unwrap();
    for command in ["synctest", "soak", "bot-walk", "host --listen 127.0.0.1:0"] {
        let report = desk.run(&format!("{command} --dungeon bad.txt --json")).report(2);
        assert!(
            report["error"].as_str().unwrap().starts_with("bad.txt, line 2, column 5"),
            "{report}"
        );
    }
}
