//! Bad input gets one line that names the cause, and status 2.

use std::fs;
use std::net::TcpListener;

use gloam_tests::{Finished, Process, in_private_network, program};
use tempfile::TempDir;

/// Runs the game with no display, so a cause that is named was found before any window.
fn run(folder: &TempDir, arguments: &str) -> Finished {
    let mut command = program("gloam");
    command.args(arguments.split(' ')).current_dir(folder);
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
        command.env_remove(variable);
    }
    Process::start(&mut command).finish()
}

#[test]
fn each_kind_of_bad_input_is_named() {
    in_private_network(|| {
        let folder = TempDir::new().unwrap();
        fs::create_dir(folder.path().join("broken")).unwrap();
        for (name, bytes) in gloam_content::FILES {
            let bytes = if name == "monsters.json" { b"[{" } else { bytes };
            fs::write(folder.path().join("broken").join(name), bytes).unwrap();
        }
        let taken = TcpListener::bind("127.0.0.1:0").unwrap();
        let busy = taken.local_addr().unwrap().to_string();

        for (arguments, cause) in [
            ("join nonsense", "nonsense"),
            (&format!("host --listen {busy}"), &busy),
            ("play --class bard", "bard"),
            ("--class bard", "bard"),
            ("play --content broken", "monsters.json"),
            ("play --players 5", "--players"),
            ("play --size 0x100", "--size"),
            ("play --screenshot shot.png", "--frames"),
            ("play --frames 9 --screenshot missing/shot.png", "missing"),
            ("play", "no display"),
        ] {
            let finished = run(&folder, &format!("{arguments} --json --data-dir data"));
            assert!(finished.report(2)["error"].as_str().unwrap().contains(cause), "{finished:?}");
            let errors: Vec<&str> =
                finished.stderr.lines().filter(|line| line.starts_with("error")).collect();
            assert!(errors.len() == 1 && errors[0].contains(cause), "{finished:?}");
        }
        for file in ["nothing.replay", "broken/classes.json"] {
            let finished = run(&folder, &format!("watch {file}"));
            assert!(finished.status == Some(2) && finished.stderr.contains(file), "{finished:?}");
        }
    });
}
