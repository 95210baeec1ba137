//! Bad input gets one clear message, a report if one was asked for, and exit status 2.

use std::net::TcpListener;

use gloam_tests::in_private_network;

use crate::Desk;

#[track_caller]
fn check(desk: &Desk, arguments: &str, cause: &str) {
    let finished = desk.run(&format!("{arguments} --json"));
    let report = finished.report(2);
    assert!(report["error"].as_str().unwrap().contains(cause), "{arguments}: {report}");
    let messages: Vec<_> =
        finished.stderr.lines().filter(|line| line.starts_with("error: ")).collect();
    assert!(
        matches!(messages[..], [message] if message.contains(cause)),
        "{arguments}: {}",
        finished.stderr
    );
    assert!(!finished.stderr.contains("panicked"), "{}", finished.stderr);
}

#[test]
fn bad_options_and_files() {
    let desk = Desk::new();
    desk.content("broken", |name, text| {
        if name == "monsters.json" { text.replacen("\"speed\"", "\"sped\"", 1) } else { text }
    });
    for (arguments, cause) in [
        ("join 127.0.0.1:3536/room", "starts with ws://"),
        ("join ws://127.0.0.1:3536", "names no room"),
        ("host --class bard", "unknown class \"bard\"; the classes are warrior"),
        ("soak --class warrior,bard", "unknown class"),
        ("host --content broken", "monsters.json"),
        ("synctest --content nowhere", "nowhere"),
        ("host --ice turn:host", "turn:USER:PASSWORD"),
        ("host --players 5", "1..=4"),
        ("soak --peers 4+4+1", "1 to 8 seats"),
        ("soak --seeds 5..5", "A below B"),
        ("soak --shard 0/2", "I from 1"),
        ("soak --net-loss 101", "0 to 100"),
        ("soak --tier 11", "--tier takes 1 to 10"),
        ("soak --floor 27", "0..=26"),
        ("host --players 2 --companions 3", "one machine has 4 seats"),
        ("host --profile Ash", "--profile needs --data-dir"),
        ("host --profile Ash,ash --data-dir data", "Ash is being played already"),
        ("host --resume --data-dir data", "no saved run"),
        ("host --resume --seed 3", "cannot be used with"),
        ("host --resume --master", "cannot be used with"),
        ("soak --mode chess", "chess"),
        ("soak --mode siege --teams", "--teams is for arena"),
        ("host --mode arena --master", "--master is for siege"),
        ("synctest --master --floor 3", "--floor is for descent"),
        ("soak --map moon", "unknown map \"moon\"; the maps are "),
        ("soak --horde 8001", "1..=8000"),
        ("soak --frames 50 --inject monsters[900].health@10", "no such field is live"),
        ("synctest --frames 50 --inject monsters[0]@10", "no such field is live"),
        ("soak --frames 50 --inject frame@51", "ends at frame 50"),
        ("synctest --checksums broken/monsters.json/x", "cannot write to"),
        ("replay missing.replay", "missing.replay cannot be read"),
        ("replay broken/monsters.json", "is not a replay"),
        ("diff broken broken", "broken cannot be read"),
    ] {
        check(&desk, arguments, cause);
    }
}

#[test]
fn a_busy_port_an_absent_host_and_an_empty_lobby() {
    in_private_network(|| {
        let (desk, busy) = (Desk::new(), TcpListener::bind("127.0.0.1:0").unwrap());
        let address = busy.local_addr().unwrap();
        check(&desk, &format!("host --listen {address}"), &format!("cannot listen on {address}"));
        drop(busy);
        check(&desk, &format!("join ws://{address}/room"), &format!("cannot reach {address}"));
        check(&desk, "host --listen 127.0.0.1:0 --timeout 0.5", "had not begun after 0.5 s");
    });
}
