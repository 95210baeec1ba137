//! `replay` and `diff`: commands that read recordings and bundles.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use gloam_play::options::{ContentArgs, RunArgs};
use gloam_play::{Gloam, PlayError, Words, files};
use netcheck::Inputs;
use rollback::forensics::{self, Findings, html};
use rollback::replay::{ReadError, Recording, verify};
use rollback::{Desync, Frame, Report, print_line};

#[derive(Args)]
pub struct Replay {
    /// A replay or a desync bundle
    file: PathBuf,
    /// Stops at frame N
    #[arg(long, value_name = "N")]
    frames: Option<Frame>,
    /// Reads the tables from this folder, in place of the built-in ones
    #[arg(long, value_name = "DIR")]
    content: Option<PathBuf>,
    /// Writes a line FRAME HEX for each frame, as this build simulates it
    #[arg(long, value_name = "FILE")]
    checksums: Option<PathBuf>,
    /// Prints the report as one JSON object, and nothing else on stdout
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Diff {
    /// One machine's bundle
    a: PathBuf,
    /// Another machine's bundle of the same desync [default: the other side, as A recorded it]
    b: Option<PathBuf>,
    /// Also writes the report to diff.html in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Prints the report as one JSON object, and nothing else on stdout
    #[arg(long)]
    json: bool,
}

impl Replay {
    pub fn run(&self) -> Result<Report, PlayError> {
        let content =
            ContentArgs { content: self.content.clone(), ..ContentArgs::default() }.load()?;
        let recording = Recording::open(&self.file).map_err(about(&self.file))?;
        let mut lines = String::new();
        let keep = |frame, checksum| lines += &rollback::checksum_line(frame, checksum);
        let checked =
            verify::<Gloam>(&content, &recording, self.frames, keep).map_err(about(&self.file))?;
        self.checksums.iter().try_for_each(|path| files::write(path, lines.as_bytes()))?;
        if recording.is_truncated {
            eprintln!("{} is cut short, and was played as far as it goes", self.file.display());
        }
        let (mut report, findings) =
            (checked.report, recording.findings().map_err(about(&self.file))?);
        for frame in checked.mismatches {
            let known = findings.as_ref().filter(|findings| findings.frame == frame);
            report.add_desync(
                known.map_or_else(|| self.mismatch(frame), |it| Desync::from(&it.diff())),
            );
        }
        Ok(report)
    }

    fn mismatch(&self, frame: Frame) -> Desync {
        let words = Words::new("synctest")
            .path("inputs", Some(&self.file))
            .path("content", self.content.as_deref());
        let repro = words.option("frames", Some(frame)).command_line();
        let text = format!(
            "desync at frame {frame}: the recorded checksum was not reproduced\n  \
             the phase cannot be established: a replay holds checksums, and not the state\n  \
             look further with: {repro}"
        );
        Desync { frame, repro, text, ..Desync::default() }
    }
}

impl Diff {
    pub fn run(&self) -> ExitCode {
        let mut report = Report::empty::<Gloam>();
        match self.diff() {
            Err(cause) => report.refuse(cause),
            Ok(diff) if diff.differences.is_empty() && !diff.sides.is_empty() => {
                eprintln!("the two states of frame {} are alike", diff.frame);
            }
            Ok(diff) if self.json => report.add_desync(Desync::from(&diff)),
            Ok(diff) => {
                print_line(diff);
                return ExitCode::FAILURE;
            }
        }
        report.print(self.json)
    }

    fn diff(&self) -> Result<forensics::Diff, PlayError> {
        let ours = findings(&self.a)?;
        let diff = match &self.b {
            None => ours.diff(),
            Some(b) => forensics::Diff::between(&ours, &findings(b)?).map_err(|cause| {
                PlayError(format!(
                    "cannot compare {} with {}: {cause}",
                    self.a.display(),
                    b.display()
                ))
            })?,
        };
        if let Some(folder) = &self.out {
            files::write(&folder.join("diff.html"), html::desync_page(&diff).as_bytes())?;
        }
        Ok(diff)
    }
}

/// What a bundle says of its desync.
pub fn findings(path: &Path) -> Result<Findings, PlayError> {
    let recording = Recording::open(path).map_err(about(path))?;
    let lacks = if recording.is_truncated {
        "is cut short, and has lost its findings"
    } else {
        "is a replay, not a desync bundle"
    };
    recording
        .findings()
        .map_err(about(path))?
        .ok_or_else(|| PlayError(format!("{} {lacks}", path.display())))
}

/// The inputs of a replay or a bundle.
pub fn inputs(path: &Path) -> Result<Inputs<Gloam>, PlayError> {
    Recording::open(path).and_then(|recording| Inputs::new(&recording)).map_err(about(path))
}

/// Where a run's bundles and pages go.
pub fn out_folder(run: &RunArgs) -> PathBuf {
    run.out.clone().unwrap_or_else(|| files::BUNDLE_FOLDER.into())
}

fn about(path: &Path) -> impl Fn(ReadError) -> PlayError {
    move |error| PlayError(format!("{} {error}", path.display()))
}
