//! `gloam-forge autoplay`.

use std::process::ExitCode;

use crate::Source;

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Source, _: &Options) -> anyhow::Result<ExitCode> {
    anyhow::bail!("not written")
}
