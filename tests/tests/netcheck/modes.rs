//! Siege and Arena under every checker.

use gloam_tests::{Peer, in_private_network, play_together, program};

use crate::Desk;

#[test]
fn both_modes_pass_the_sync_test_whoever_plays() {
    let desk = Desk::new();
    for options in [
        "--mode siege --frames 1800",
        "--master --autoplay --seed 1 --frames 1800",
        "--master --monkey --seed 2 --frames 1200",
        "--horde 1000 --frames 200",
        "--mode arena --autoplay --frames 1800",
        "--teams --monkey --seed 1 --frames 1200",
    ] {
        desk.run(&format!("synctest --players 4 {options} --json")).report(0);
    }
}

#[test]
fn a_slice_of_the_chaos_soak_is_clean_in_both_modes() {
    let desk = Desk::new();
    for options in [
        "--mode siege --seeds 0..3",
        "--master --autoplay --seeds 3..6",
        "--master --monkey --seeds 6..9",
        "--mode arena --autoplay --seeds 0..3",
        "--teams --monkey --seeds 3..6",
    ] {
        let report = desk.run(&format!("soak --chaos --frames 1700 {options} --json")).report(0);
        assert_eq!(report["compared"], 3 * 1_700, "{options}");
        let is_played = options.contains("monkey") || report["damage_dealt"].as_u64() > Some(0);
        assert!(is_played && report["joins"].as_u64() > Some(0), "{options}: {report}");
    }
}

#[test]
fn a_faults_repro_plays_the_same_mode_map_and_seats() {
    let desk = Desk::new();
    for (options, field) in [
        ("soak --peers 1+1+1 --master --horde 300 --master-skill expert", "monsters[250].pos.x"),
        ("synctest --teams --seed 1", "heroes[1].pos.x"),
    ] {
        let report =
            desk.run(&format!("{options} --frames 200 --inject {field}@90 --json")).report(1);
        let repro = report["desyncs"][0]["repro"].as_str().unwrap();
        let again = desk.shell(&format!("{repro} --json")).report(1);
        let values = [&report, &again].map(|it| {
            let text = it["desyncs"][0]["text"].as_str().unwrap();
            text.lines().find(|line| line.contains(" != ")).unwrap().to_owned()
        });
        assert!(values[0].contains(field) && values[0] == values[1], "{repro}: {values:?}");
    }
}

#[test]
fn a_dungeon_master_joins_the_largest_horde_over_webrtc() {
    in_private_network(|| {
        let start = |arguments: &str| Peer::start(program("netcheck"), arguments);
        let mut host = start("host --listen 127.0.0.1:0 --wait-for 1 --horde 8000");
        let address = host.address();
        play_together(&[&host]);
        let master = start(&format!("join {address} --master")).joined();
        play_together(&[&host, &master]);
        assert!(master.quit()["mean_monsters"].as_f64() > Some(7_900.0));
        host.quit();
    });
}
