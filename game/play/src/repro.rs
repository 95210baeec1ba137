//! The command that repeats a desync.

use std::path::Path;

use rollback::forensics::Findings;

/// How many frames past the desync a repeat runs, which leaves time to find and heal it.
const FRAMES_PAST: u32 = 120;

/// A `netcheck` command that plays a bundle's inputs again, with the same machines and fault.
pub(crate) fn from_inputs(findings: &Findings, bundle: &Path, content: Option<&Path>) -> String {
    let text =
        |path: &Path| std::path::absolute(path).unwrap_or(path.to_owned()).display().to_string();
    let seats: Vec<_> = findings.machines.iter().map(u8::to_string).collect();
    let mut words = match seats.len() {
        0 | 1 => vec!["synctest".to_owned()],
        _ => vec!["soak".to_owned(), "--peers".to_owned(), seats.join("+")],
    };
    let mut option = |name: &str, value| words.extend([name.to_owned(), value]);
    option("--inputs", text(bundle));
    option("--frames", (findings.frame + FRAMES_PAST).to_string());
    findings.fault().inspect(|fault| option("--inject", fault.to_string()));
    content.inspect(|folder| option("--content", text(folder)));
    command_line(&words)
}

/// A shell command that runs the `netcheck` beside this program, or else the one on the path.
pub fn command_line(arguments: &[String]) -> String {
    let name = format!("netcheck{}", std::env::consts::EXE_SUFFIX);
    let beside = std::env::current_exe().ok().map(|program| program.with_file_name(&name));
    let program =
        beside.filter(|path| path.exists()).map_or(name, |path| path.display().to_string());
    let words = std::iter::once(&program).chain(arguments).map(String::as_str);
    shlex::try_join(words).unwrap_or_default()
}
