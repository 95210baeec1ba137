//! `soak` and `synctest`.

use gloam_tests::wait_for;

use crate::Desk;

const MIXED: &str = "soak --peers 2+1+1 --net-latency 50 --net-loss 5 --json";

#[test]
fn a_soak_of_mixed_seats_is_clean_compares_every_frame_and_goes_down() {
    let report = Desk::new().run(&format!("{MIXED} --seeds 0..20 --frames 10000")).report(0);
    for key in ["frames", "compared", "compared_with_peers"] {
        assert_eq!(report[key], 200_000, "{key}");
    }
    assert!(
        report["deepest_floor"].as_u64() >= Some(3) && report["rollbacks"].as_u64() > Some(0),
        "{report}"
    );
}

#[test]
fn a_planted_fault_fails_the_soak_at_its_frame_and_its_repro_fails_the_same_way() {
    let desk = Desk::new();
    let report = desk
        .run(&format!(
            "{MIXED} --chaos --frames 2000 --inject heroes[2].pos.y@777 --junit out/soak.xml"
        ))
        .report(1);
    let repro = report["desyncs"][0]["repro"].as_str().unwrap();
    assert!(
        repro.contains("--frames 777") && !repro.contains("--chaos"),
        "it was not shrunk: {repro}"
    );
    let again = desk.shell(&format!("{repro} --json")).report(1);
    for report in [&report, &again] {
        assert!(report["error"].as_str().unwrap().contains("frame 777 on peer 2"), "{report}");
        assert_eq!(report["desyncs"][0]["fields"], serde_json::json!(["heroes[2].pos.y"]));
    }
    assert!(desk.read("out/soak.xml").contains(r#"failures="1""#));
}

#[test]
fn a_slice_of_the_chaos_soak_is_clean() {
    let report = Desk::new().run("soak --chaos --seeds 0..30 --frames 3000 --json").report(0);
    assert_eq!(report["compared"], 90_000);
    assert!(
        report["joins"].as_u64() > Some(30) && report["leaves"].as_u64() > Some(30),
        "{report}"
    );
}

#[test]
fn four_peers_take_the_amulet_through_chaos() {
    let arguments =
        "soak --chaos --autoplay --god --peers 1+1+1+1 --floor 26 --frames 30000 --json";
    let report = Desk::new().run(arguments).report(0);
    assert!(report["won"] == true && report["compared"] == 30_000, "{report}");
}

#[test]
fn shards_share_out_the_seeds_and_jobs_change_nothing() {
    let desk = Desk::new();
    let run = |more: &str| {
        desk.run(&format!("soak --chaos --seeds 3..8 --frames 400 --json {more}")).report(0)
    };
    let (whole, shards) =
        (run("--jobs 1"), [run("--shard 1/2 --junit 1.xml"), run("--shard 2/2 --junit 2.xml")]);
    assert_eq!(whole, run("--jobs 3"));
    assert_eq!(
        whole["rollbacks"],
        shards.iter().map(|it| it["rollbacks"].as_u64().unwrap()).sum::<u64>()
    );
    let seeds = |file| {
        (3..8)
            .filter(|seed| desk.read(file).contains(&format!("\"seed {seed}\"")))
            .collect::<Vec<_>>()
    };
    assert_eq!((seeds("1.xml"), seeds("2.xml")), (vec![3, 5, 7], vec![4, 6]));
}

#[test]
fn a_timeout_or_a_signal_still_writes_the_reports() {
    let desk = Desk::new();
    let endless = "soak --seeds 0..1000000 --frames 100000 --json --junit";
    let timed_out = desk.run(&format!("{endless} timed.xml --timeout 0.5")).report(1);
    assert!(timed_out["error"].as_str().unwrap().contains("timed out"), "{timed_out}");
    assert!(desk.read("timed.xml").contains("timed out"));
    if cfg!(target_os = "linux") {
        let soak = desk.start(&format!("{endless} ended.xml"));
        // Its signal handler and its workers are threads.
        let threads =
            || std::fs::read_dir(format!("/proc/{}/task", soak.id())).map_or(0, Iterator::count);
        wait_for("the soak to start", || (threads() >= 3).then_some(()));
        soak.signal("TERM");
        assert!(soak.finish().report(1)["error"].as_str().unwrap().contains("interrupted"));
        assert!(desk.read("ended.xml").contains("<testsuite "));
    }
}

#[test]
fn the_game_passes_every_sync_test_and_each_gives_the_same_match() {
    let desk = Desk::new();
    let run = |more: &str| {
        desk.run(&format!("synctest --players 3 --seed 5 --frames 6000 --json {more}")).report(0)
    };
    let full = run("--record match.replay");
    assert!(full["compared"] == 6_000 && full["deepest_floor"].as_u64() > Some(1), "{full}");
    let replayed = [
        "replay match.replay --json",
        "synctest --inputs match.replay --json",
        "soak --inputs match.replay --chaos --json",
    ];
    for other in [run("--plain"), run("--distance 20")]
        .into_iter()
        .chain(replayed.map(|it| desk.run(it).report(0)))
    {
        assert_eq!(
            (&other["checksum"], &other["compared"]),
            (&full["checksum"], &full["compared"])
        );
    }
    desk.run("synctest --monkey --players 4 --frames 1500 --json").report(0);
    for (floor, seed) in [(0, 0), (15, 4), (23, 8)] {
        let more = format!("--floor {floor} --seed {seed} --frames 2500 --json");
        desk.run(&format!("synctest --autoplay --players 4 {more}")).report(0);
    }
}

#[test]
fn the_sync_test_names_a_planted_fault() {
    let desk = Desk::new();
    let report = desk.run("synctest --inject run.floor@40 --json").report(1);
    let again = desk
        .shell(&format!("{} --json", report["desyncs"][0]["repro"].as_str().unwrap()))
        .report(1);
    for desync in [&report["desyncs"][0], &again["desyncs"][0]] {
        assert_eq!(desync["frame"], 40);
        assert!(desync["text"].as_str().unwrap().contains("run.floor 0 != 1"), "{desync}");
    }
}
