//! `fields`, `diff` and `replay`.

use std::fs;

use crate::{Desk, tougher};

/// The bundles of a desync on the last of three peers, in the peers' order.
fn bundles(desk: &Desk) -> Vec<String> {
    desk.run("soak --peers 1+1+1 --frames 200 --inject monsters[4].health@100 --out found --json")
        .report(1);
    let names = fs::read_dir(desk.path("found"))
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap());
    let mut paths: Vec<_> =
        names.filter(|it| it.ends_with(".desync")).map(|it| format!("found/{it}")).collect();
    paths.sort();
    paths
}

#[test]
fn fields_lists_what_is_live_at_a_frame() {
    let desk = Desk::new();
    let [start, later] = ["fields", "fields --frames 2000 --values"].map(|it| desk.run(it).stdout);
    assert!(start.lines().any(|line| line == "monsters[17].health"));
    assert!(start.lines().all(|line| !line.contains(' ') && !line.starts_with("monsters[200]")));
    assert!(later.lines().any(|line| line == "frame 2000"), "{later}");
}

#[test]
fn diff_names_the_field_between_two_machines_bundles() {
    let desk = Desk::new();
    let [first, second, odd] = &bundles(&desk)[..] else { panic!("each peer writes a bundle") };
    let diff = desk.run(&format!("diff {odd} {second} --out pages"));
    assert_eq!(diff.status, Some(1));
    assert!(
        diff.stdout.starts_with("desync at frame 100 on peer 2, in phase inject"),
        "{}",
        diff.stdout
    );
    assert!(
        diff.stdout.contains("left:  peer 1") && diff.stdout.contains("    monsters[4].health ")
    );
    assert!(desk.read("pages/diff.html").contains("<svg"));
    desk.run(&format!("diff {first} {second} --json")).report(0);
    assert_eq!(desk.run(&format!("replay {odd} --json")).report(1)["desyncs"][0]["frame"], 100);
    desk.run(&format!("replay {first} --json")).report(0);
}

#[test]
fn a_replay_under_other_rules_is_refused_but_its_inputs_can_be_played() {
    let desk = Desk::new();
    desk.content("tougher", tougher);
    desk.run("synctest --frames 300 --record old.replay --content tougher --json").report(0);
    let refused = desk.run("replay old.replay --json").report(2);
    assert_eq!(refused["error"].as_str().unwrap().matches("(rules ").count(), 2, "{refused}");
    desk.run("replay old.replay --content tougher --json").report(0);
    assert_eq!(desk.run("synctest --inputs old.replay --json").report(0)["frames"], 300);
}

#[test]
fn a_truncated_replay_plays_as_far_as_it_goes_and_a_damaged_one_is_refused() {
    let desk = Desk::new();
    desk.run("synctest --frames 900 --record whole.replay --checksums whole.txt --json").report(0);
    let mut bytes = fs::read(desk.path("whole.replay")).unwrap();
    fs::write(desk.path("cut.replay"), &bytes[..bytes.len() * 2 / 3]).unwrap();
    let cut = desk.run("replay cut.replay --checksums cut.txt --json");
    assert!(
        (300..900).contains(&cut.report(0)["frames"].as_u64().unwrap())
            && cut.stderr.contains("cut short")
    );
    assert!(desk.read("whole.txt").starts_with(&desk.read("cut.txt")));
    bytes[5_000] ^= 4;
    fs::write(desk.path("damaged.replay"), bytes).unwrap();
    let error = desk.run("replay damaged.replay --json").report(2)["error"].to_string();
    assert!(error.contains("damaged.replay is damaged at byte"), "{error}");
}
