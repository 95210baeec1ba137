//! The command that repeats a desync.

use std::path::Path;

use rollback::forensics::Findings;

use crate::Words;

/// How many frames past the desync a repeat runs, which leaves time to find and heal it.
const FRAMES_PAST: u32 = 120;

/// A `netcheck` command that plays a bundle's inputs again, with the same machines and fault.
pub(crate) fn from_inputs(findings: &Findings, bundle: &Path, content: Option<&Path>) -> String {
    let seats: Vec<_> = findings.machines.iter().map(u8::to_string).collect();
    let words = match seats.len() {
        0 | 1 => Words::new("synctest"),
        _ => Words::new("soak").option("peers", Some(seats.join("+"))),
    };
    (words.path("inputs", Some(bundle)).option("frames", Some(findings.frame + FRAMES_PAST)))
        .option("inject", findings.fault())
        .path("content", content)
        .command_line()
}
