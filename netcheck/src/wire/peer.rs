//! One child process.

use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use rollback::Report;

/// The most lines of a child's stderr that are kept.
const LINES_KEPT: usize = 200;

pub struct Peer {
    child: Child,
    stdout: Option<JoinHandle<io::Result<String>>>,
    stderr: Arc<Mutex<Vec<String>>>,
}

impl Peer {
    pub fn start(mut command: Command) -> io::Result<Self> {
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let stdout = child.stdout.take().map(|pipe| thread::spawn(|| io::read_to_string(pipe)));
        let stderr = Arc::<Mutex<Vec<String>>>::default();
        if let Some(pipe) = child.stderr.take() {
            let lines = stderr.clone();
            thread::spawn(move || keep_lines(pipe, &lines));
        }
        Ok(Self { child, stdout, stderr })
    }

    /// The rest of the first line on stderr that starts with `prefix`.
    pub fn said(&self, prefix: &str) -> Option<String> {
        let lines = self.stderr.lock().unwrap_or_else(PoisonError::into_inner);
        lines.iter().find_map(|line| line.strip_prefix(prefix)).map(str::to_owned)
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.child.try_wait(), Ok(None))
    }

    /// Whether it has exited in some way other than by passing or failing its checks.
    pub fn has_failed_to_play(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(Some(status)) if !matches!(status.code(), Some(0 | 1)))
    }

    pub fn ask_to_leave(&mut self) {
        self.child.stdin = None;
    }

    /// Kills it if it is still running, and reads its report.
    pub fn finish(mut self) -> Result<Report, String> {
        _ = self.child.kill();
        let status = self.child.wait().map_err(|cause| cause.to_string())?;
        let stdout =
            self.stdout.take().and_then(|reader| reader.join().ok()?.ok()).unwrap_or_default();
        let report = serde_json::from_str(&stdout).map_err(|_| {
            let lines = self.stderr.lock().unwrap_or_else(PoisonError::into_inner);
            format!(
                "it ended with {status} and no report: {}",
                lines[lines.len().saturating_sub(4)..].join(" / ")
            )
        })?;
        Ok(Report { is_refusal: status.code() == Some(2), ..report })
    }
}

fn keep_lines(pipe: impl Read, lines: &Mutex<Vec<String>>) {
    for line in BufReader::new(pipe).lines().map_while(Result::ok) {
        let mut lines = lines.lock().unwrap_or_else(PoisonError::into_inner);
        lines.truncate(LINES_KEPT - 1);
        lines.push(line);
    }
}
