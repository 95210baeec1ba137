//! A `netcheck host` or `netcheck join` that plays until it is stopped.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use netcheck::wire::{ADDRESS_LINE, JOINED_LINE};
use serde_json::Value;
use tempfile::TempDir;

use crate::{PATIENCE, Process, wait_for};

/// Twice the time after which WebRTC gives a connection up for good.
pub const LONG_OUTAGE: Duration = Duration::from_secs(60);
/// The silence after which a peer is dropped. The usual second is too short for a busy machine.
const DROP_AFTER_MS: &str = "3000";
/// How many frames peers must agree on to count as playing together: two seconds.
const TOGETHER_FRAMES: u32 = 120;

/// A running peer. Dropping it kills it, as a crash would.
pub struct Peer {
    /// The program.
    pub process: Process,
    folder: TempDir,
}

impl Peer {
    /// Runs `netcheck`, which `command` names, with the words of `arguments`.
    pub fn start(mut command: Command, arguments: &str) -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        command.current_dir(&folder).args(arguments.split_whitespace());
        command.args(["--json", "--checksums", "checksums", "--drop-after", DROP_AFTER_MS]);
        command.args(["--timeout", &PATIENCE.as_secs().to_string()]);
        Self { process: Process::start(&mut command), folder }
    }

    /// Waits until it has a place in the match, so that peers join in a known order.
    pub fn joined(mut self) -> Self {
        self.process.wait_for_line(JOINED_LINE);
        self
    }

    /// The address that it gives out, once it is the host.
    pub fn address(&mut self) -> String {
        self.process.wait_for_line(ADDRESS_LINE)
    }

    /// The last frame that it has confirmed.
    pub fn frame(&self) -> u32 {
        self.checksums().last_key_value().map_or(0, |(&frame, _)| frame)
    }

    /// Leaves the match, and returns its report after checking that all was well.
    pub fn quit(self) -> Value {
        self.process.signal("TERM");
        self.process.finish().report(0)
    }

    /// The checksum of each frame that it has confirmed.
    pub fn checksums(&self) -> BTreeMap<u32, String> {
        let text = fs::read_to_string(self.folder.path().join("checksums")).unwrap_or_default();
        let lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        let entry = |line: &str| {
            let (frame, checksum) = line.split_once(' ')?;
            Some((frame.parse().ok()?, checksum.to_owned()))
        };
        lines.map(|line| entry(line).expect("a line is FRAME HEX")).collect()
    }
}

/// Waits until all the peers have confirmed a stretch of new frames, and checks that they agree on
/// every one. The state says who is playing, so peers in separate matches cannot pass.
#[track_caller]
pub fn play_together(peers: &[&Peer]) {
    let first = peers.iter().map(|peer| peer.frame()).max().expect("there are peers") + 1;
    let (frames, started) = (first..first + TOGETHER_FRAMES, Instant::now());
    let said = || peers.iter().map(|it| it.process.stderr()).collect::<Vec<_>>().join("--\n");
    wait_for("the match to go on", || {
        assert!(started.elapsed() < PATIENCE / 3, "the match stopped near {first}:\n{}", said());
        peers.iter().all(|peer| peer.frame() >= frames.end).then_some(())
    });
    let stretch = |peer: &Peer| {
        let checksums = peer.checksums();
        frames.clone().map(|frame| checksums.get(&frame).cloned()).collect::<Option<Vec<_>>>()
    };
    let expected = stretch(peers[0]);
    let agree = expected.is_some() && peers.iter().all(|peer| stretch(peer) == expected);
    assert!(agree, "the peers differ in frames {frames:?}:\n{}", said());
}

/// The same, over and over, for at least `time`.
#[track_caller]
pub fn play_together_for(time: Duration, peers: &[&Peer]) {
    let started = Instant::now();
    while started.elapsed() < time {
        play_together(peers);
    }
}
