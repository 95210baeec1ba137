//! One machine that rolls back on every frame, and compares.

use std::io::Write;
use std::process::{Command, Stdio};

use rollback::{Config, FreshProcess, Match, Options, Role, SyncTest};

use crate::{Inputs, Stop, Subject};

/// A match with every seat on one machine.
pub struct Solo<'a, S: Subject> {
    /// The game.
    pub subject: &'a S,
    /// The match that is picked.
    pub seed: u64,
    /// How many bots play.
    pub players: usize,
    /// A recording to play in place of the bots.
    pub inputs: Option<&'a Inputs<S::Game>>,
    /// Its length, and any planted fault.
    pub options: Options,
}

impl<S: Subject> Solo<'_, S> {
    /// The machine's configuration, to which outputs can still be added.
    pub fn config(&self) -> Config<S::Game> {
        let role = Role::host(self.subject.setup(self.seed), 1);
        let mut config = self.subject.config(self.seed, 0, 0..self.players, role);
        config.options = self.options.clone();
        self.inputs.inspect(|inputs| inputs.play_all_on(&mut config));
        config
    }
}

/// Plays a match in virtual time under `test`, until it ends or `stop` says so. `progress` is told
/// each frame. With no test, it only plays.
pub fn synctest<G: rollback::Game>(
    config: Config<G>,
    test: Option<SyncTest>,
    stop: &Stop,
    mut progress: impl FnMut(u32),
) -> Result<Match<G>, String> {
    let mut game = Match::new(Config { synctest: test, ..config })?;
    while !game.has_ended() {
        if stop.reason().is_some() {
            game.leave();
        }
        game.update(game.next_tick_at());
        progress(game.frame().unwrap_or(0));
    }
    Ok(game)
}

/// Reaches a fresh process by running `command`, which must pass all of its standard input to
/// [`rollback::answer`] and write the reply to its standard output.
pub fn fresh_process(mut command: Command) -> FreshProcess {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    Box::new(move |question| {
        let cannot = |cause| format!("cannot run a fresh process: {cause}");
        let mut child = command.spawn().map_err(cannot)?;
        // If it stops reading, its exit status says why.
        _ = child.stdin.take().map(|mut stdin| stdin.write_all(question));
        let output = child.wait_with_output().map_err(cannot)?;
        if !output.status.success() {
            return Err(format!(
                "the fresh process failed: {}",
                String::from_utf8_lossy(&output.stderr).trim()
            ));
        }
        Ok(output.stdout)
    })
}
