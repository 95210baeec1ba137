//! A running program whose output can be watched.

use std::fs;
use std::process::{Child, Command, Stdio};

use serde_json::Value;
use tempfile::NamedTempFile;

use crate::wait_for;

/// A child process. Dropping it kills it.
pub struct Process {
    child: Child,
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

/// What a program left behind.
#[derive(Debug)]
pub struct Finished {
    /// Its exit status, unless a signal ended it.
    pub status: Option<i32>,
    /// Its standard output.
    pub stdout: String,
    /// Its standard error.
    pub stderr: String,
}

impl Process {
    /// Starts a program.
    pub fn start(command: &mut Command) -> Self {
        let [stdout, stderr] = [(); 2].map(|()| NamedTempFile::new().expect("a temporary file"));
        let writer = |file: &NamedTempFile| file.reopen().expect("it can be opened again");
        command.stdin(Stdio::null()).stdout(writer(&stdout)).stderr(writer(&stderr));
        let child =
            command.spawn().unwrap_or_else(|cause| panic!("cannot run {command:?}: {cause}"));
        Self { child, stdout, stderr }
    }

    /// Its process id.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// What it has printed on stderr so far.
    pub fn stderr(&self) -> String {
        read(&self.stderr)
    }

    /// Waits for a line on stderr that starts with `prefix`, and returns the rest of it.
    pub fn wait_for_line(&mut self, prefix: &str) -> String {
        wait_for(&format!("a line that starts with {prefix:?}"), || {
            let (has_exited, printed) = (self.has_exited(), self.stderr());
            let mut lines =
                printed.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
            let found = lines.find_map(|line| line.strip_prefix(prefix)).map(str::to_owned);
            assert!(found.is_some() || !has_exited, "it never said {prefix:?}, only:\n{printed}");
            found
        })
    }

    /// Whether it is over.
    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().expect("it is this process's child").is_some()
    }

    /// Sends it a signal, such as `TERM`.
    pub fn signal(&self, name: &str) {
        let sent =
            Command::new("sh").args(["-c", &format!("kill -s {name} {}", self.id())]).status();
        assert!(sent.is_ok_and(|status| status.success()), "cannot send {name}");
    }

    /// Waits for it to exit.
    pub fn finish(mut self) -> Finished {
        let status = wait_for("a program to exit", || self.child.try_wait().ok()?);
        Finished { status: status.code(), stdout: read(&self.stdout), stderr: self.stderr() }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

impl Finished {
    /// The JSON report, which must be all of stdout, after checking the exit status.
    #[track_caller]
    pub fn report(&self, status: i32) -> Value {
        assert_eq!(self.status, Some(status), "{self:#?}");
        let report: Value =
            serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("{self:#?}"));
        assert_eq!(report["ok"], status == 0);
        report
    }
}

fn read(file: &NamedTempFile) -> String {
    String::from_utf8_lossy(&fs::read(file).expect("its output can be read")).into_owned()
}
