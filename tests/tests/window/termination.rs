//! The system can ask the game to end, as it does on shutting down.

use std::fs;

use gloam_tests::{Process, in_private_network, program, wait_for};
use tempfile::TempDir;

#[test]
fn sigterm_ends_a_match_with_its_report() {
    in_private_network(|| {
        let folder = TempDir::new().unwrap();
        let arguments = "play --offscreen --size 160x120 --checksums sums --json --data-dir data";
        let game = Process::start(program("gloam").args(arguments.split(' ')).current_dir(&folder));
        let has_played = |sums: &String| sums.lines().count() > 30;
        let sums = || fs::read_to_string(folder.path().join("sums")).ok().filter(has_played);
        wait_for("the match to be under way", sums);
        game.signal("TERM");
        assert!(game.finish().report(0)["frames"].as_u64() > Some(30));
    });
}
