//! Runs one scenario, and judges it.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};

use rollback::forensics::Casebook;
use rollback::{Frame, Game, Report};

use super::Scenario;
use super::director::Director;
use crate::oracle::{self, Account};
use crate::{Machine, Subject};

/// A scenario that has been played.
pub struct Trial<G: Game> {
    /// The machines, as they ended. Those that stopped early may have been [shed](rollback::Match::shed).
    pub machines: Vec<Machine<G>>,
    /// The checksum of every frame.
    pub checksums: BTreeMap<Frame, u64>,
    /// A hang, a panic or the oracle's objection.
    trouble: Option<String>,
}

impl<G: Game> Trial<G> {
    /// Plays a scenario. `pulse` is called often, and stops the match by giving a reason.
    pub fn run<S: Subject<Game = G>>(
        subject: &S,
        scenario: &Scenario<G>,
        pulse: &dyn Fn() -> Option<String>,
    ) -> Self {
        let mut director = Director::new(subject, scenario, pulse);
        let trouble = unless_panic(|| director.play()).err();
        let mut trial =
            Self { machines: director.rig.machines, checksums: BTreeMap::new(), trouble };
        if !trial.trouble.as_ref().is_some_and(|trouble| trouble.starts_with("panic")) {
            let judged =
                unless_panic(|| trial.judge(&subject.context(0), scenario.has_churn(), pulse));
            trial.trouble = trial.trouble.or(judged.err());
        } else {
            // A panic can leave a match half taken apart.
            trial.machines.clear();
        }
        trial
    }

    fn judge(
        &mut self,
        context: &G::Context,
        may_split: bool,
        pulse: &dyn Fn() -> Option<String>,
    ) -> Result<(), String> {
        let entered = self.machines.iter_mut().filter(|machine| machine.game.report().frames > 0);
        let accounts = entered.map(|it| Account::of(format!("machine {}", it.host), &mut it.game));
        let judgement = (accounts.collect::<Result<Vec<_>, _>>())
            .and_then(|accounts| oracle::judge::<G>(context, &accounts, may_split, || _ = pulse()))
            .map_err(|error| format!("a machine's recording {error}"))?;
        self.checksums = judgement.checksums;
        judgement.objection.map_or(Ok(()), Err)
    }

    /// Writes every machine's bundles.
    pub fn file_desyncs(&mut self, casebook: &Casebook) {
        self.machines.iter_mut().for_each(|machine| _ = machine.game.file_desyncs(casebook));
    }

    /// The match's figures, and the verdict.
    pub fn report(&self, scenario: &Scenario<G>) -> Report {
        let (mut report, mut uncompared) = (Report::empty::<G>(), 0);
        for machine in &self.machines {
            let mut own = Report { network: Vec::new(), ..machine.game.report() };
            if own.is_refusal && scenario.has_churn() {
                // Someone else had taken the seats of a machine that came back.
                (own.ok, own.error, own.is_refusal) = (true, None, false);
            }
            if machine.game.has_ended() {
                uncompared = uncompared.max(own.frames.saturating_sub(own.compared));
            }
            report.add_peer(own);
        }
        // Where machines come and go, the one that ran longest may have missed the end.
        self.machines.iter().for_each(|machine| report.raise_gauges::<G>(&machine.game.report()));
        report.frames = self.checksums.len() as u64;
        report.compared = report.frames.saturating_sub(uncompared);
        report.checksum = self.checksums.last_key_value().map(|(_, it)| format!("{it:016x}"));
        if let Some(trouble) = self.trouble.clone().filter(|_| !report.is_refusal) {
            // What is wrong with the harness's own findings matters more than the desync itself.
            (report.ok, report.error) = (false, Some(trouble));
        }
        report.demand_proof::<G>();
        report
    }
}

fn unless_panic(work: impl FnOnce() -> Result<(), String>) -> Result<(), String> {
    panic::catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        Err(format!("panic: {}", text.or(payload.downcast_ref().copied()).unwrap_or("no message")))
    })
}
