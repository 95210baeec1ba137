//! Cuts a failing scenario down to the fewest frames and faults that still fail in the same way.

use rollback::{Frame, Game, Report};

use super::Scenario;

/// How many matches a shrink may play.
const ATTEMPTS: u32 = 200;
const SLACK_FRAMES: Frame = 300;

/// The smallest scenario found. `run` plays one, and `failure` is the report of `scenario` itself.
pub fn shrink<G: Game>(
    scenario: &Scenario<G>,
    failure: &Report,
    mut run: impl FnMut(&Scenario<G>) -> Report,
) -> Scenario<G> {
    let mut attempts = 0..ATTEMPTS;
    let mut fails = |it: &Scenario<G>| attempts.next().is_some() && kind(&run(it)) == kind(failure);
    let hint = failure.desyncs.iter().map(|desync| desync.frame).min();
    let mut smallest = fewest_frames(scenario.clone(), hint, &mut fails);
    if smallest.chaos {
        // Without some fault the failure may come a little later, and that fault is not its cause.
        let frames = (smallest.frames + SLACK_FRAMES).min(scenario.frames);
        let simplest = fewest_faults(Scenario { frames, ..smallest.clone() }, &mut fails);
        smallest =
            if fails(&simplest) { fewest_frames(simplest, hint, &mut fails) } else { smallest };
    }
    smallest
}

/// The first word of the error, which names the kind of failure.
fn kind(report: &Report) -> Option<&str> {
    report.error.as_deref()?.split([' ', ':']).next()
}

/// Bisects, after trying the frame that the failure names.
fn fewest_frames<G: Game>(
    scenario: Scenario<G>,
    hint: Option<Frame>,
    fails: &mut impl FnMut(&Scenario<G>) -> bool,
) -> Scenario<G> {
    let planted = scenario.options.fault.as_ref().map_or(0, |fault| fault.frame - 1);
    let (mut passing, mut failing) = (planted, scenario.frames);
    let mut guesses = hint.into_iter().flat_map(|frame| [frame, frame.saturating_sub(1)]);
    while passing + 1 < failing {
        let guess = guesses.find(|frames| (passing + 1..failing).contains(frames));
        let frames = guess.unwrap_or(passing.midpoint(failing));
        *if fails(&Scenario { frames, ..scenario.clone() }) {
            &mut failing
        } else {
            &mut passing
        } = frames;
    }
    Scenario { frames: failing, ..scenario }
}

/// Tries to do without all of the faults, then without each half, and so on down to single ones.
fn fewest_faults<G: Game>(
    scenario: Scenario<G>,
    fails: &mut impl FnMut(&Scenario<G>) -> bool,
) -> Scenario<G> {
    let with = |kept: Vec<usize>| Scenario { only_faults: Some(kept), ..scenario.clone() };
    let mut kept: Vec<_> = scenario.faults().into_iter().map(|(number, _)| number).collect();
    let mut size = kept.len();
    while size > 0 {
        for group in kept.clone().chunks(size) {
            let rest: Vec<_> =
                kept.iter().copied().filter(|number| !group.contains(number)).collect();
            if fails(&with(rest.clone())) {
                kept = rest;
            }
        }
        size = if size == 1 { 0 } else { size.div_ceil(2) };
    }
    with(kept)
}
