//! Helpers for the end-to-end tests, which run the built programs as a user would.

mod network;
mod peer;
mod process;
#[cfg(target_os = "linux")]
pub mod steam;

use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

pub use network::{Device, Nat};
pub use peer::{LONG_OUTAGE, Peer, play_together, play_together_for};
pub use process::{Finished, Process};

/// How long anything is waited for. It is only ever reached by a test that fails.
pub const PATIENCE: Duration = Duration::from_secs(180);

/// A command for one of the workspace's programs, built in the same profile as the test.
pub fn program(name: &str) -> Command {
    Command::new(built(&format!("{name}{}", env::consts::EXE_SUFFIX)))
}

fn built(file: &str) -> PathBuf {
    let test = env::current_exe().expect("a test knows its own path");
    let path = test.ancestors().nth(2).expect("tests are built two folders down").join(file);
    assert!(path.exists(), "{} has not been built; scripts/test does that", path.display());
    path
}

/// Runs a test's body where the only network is loopback, if the system offers such a place.
///
/// It does that by running the same test again in a child process, so it must be called from the
/// test's own thread, and the test should do nothing else.
pub fn in_private_network(body: impl FnOnce()) {
    let test = env::current_exe().expect("a test knows its own path");
    let Some(mut command) = netcheck::wire::private_network(test) else { return body() };
    let name = thread::current().name().expect("a test's thread has its name").to_owned();
    let output = command
        .args([&name, "--exact", "--include-ignored", "--nocapture"])
        .output()
        .expect("unshare runs");
    let printed = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && printed.contains("1 passed"), "{printed}");
    print!("{printed}");
}

/// Polls until there is a value. It fails the test, naming `what`, if none comes.
pub fn wait_for<T>(what: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = poll() {
            return value;
        }
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(20));
    }
}
