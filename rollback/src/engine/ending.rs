//! How a machine's part in a match comes to an end.

use std::time::Duration;

use bevy::prelude::*;
use bevy_ggrs::SyncTestMismatch;

use super::lineup::Lineup;
use super::records::Records;
use super::stage::Stage;
use super::{Clock, Net, Settings};
use crate::audit::Objection;
use crate::forensics::Findings;
use crate::{Frame, Game, Parting};

/// How long a machine at its last frame waits for everyone to compare it.
const SETTLING: Duration = Duration::from_secs(5);
/// How long a goodbye is repeated.
const FAREWELL: Duration = Duration::from_millis(300);

#[derive(Resource, Default)]
pub struct Ending {
    pub step: Step,
    /// Set to stop once the last frame wanted has been compared.
    pub may_finish: bool,
    /// Set to stop now.
    pub parting: Option<Parting>,
    /// A failed check, or a refusal: bad input or a connection that could not be made.
    pub failure: Option<String>,
    pub refusal: Option<String>,
    /// The first frame that GGRS's own sync test found to differ.
    mismatch: Option<Frame>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Step {
    #[default]
    Playing,
    Settling {
        until: Duration,
    },
    Leaving {
        until: Duration,
    },
    Ended,
}

impl Ending {
    pub fn is_playing(&self) -> bool {
        matches!(self.step, Step::Playing | Step::Settling { .. })
    }

    pub fn refuse(&mut self, cause: String) {
        self.refusal.get_or_insert(cause);
        self.parting = Some(Parting::Quit);
    }

    pub fn give_up(&mut self) {
        self.failure = Some("this machine kept diverging from the others, and has left".to_owned());
        self.parting = Some(Parting::Diverging);
    }
}

pub fn note_mismatch(
    mismatch: On<SyncTestMismatch>,
    lineup: Res<Lineup>,
    mut ending: ResMut<Ending>,
) {
    ending.mismatch = mismatch.mismatched_frames.first().map(|&frame| lineup.match_frame(frame));
}

/// Ends the match at the first thing that a sync test finds, or that makes the run pointless.
pub fn watch_for_trouble<G: Game>(
    mut stage: ResMut<Stage<G>>,
    mut records: ResMut<Records>,
    mut ending: ResMut<Ending>,
) {
    let plain =
        ending.mismatch.take().map(|frame| Findings::new(stage.live.game(), frame, None, []));
    let objection = stage.objection.take().or(plain.map(|it| Objection::Desync(Box::new(it))));
    match objection {
        Some(Objection::Desync(findings)) => {
            records.report(*findings);
            ending.parting = Some(Parting::Quit);
        }
        Some(Objection::Broken(cause)) => {
            ending.failure = Some(cause);
            ending.parting = Some(Parting::Quit);
        }
        None => {}
    }
    if let Some(cause) = stage.live.fault_error(stage.timeline.confirmed()) {
        ending.refuse(cause);
    }
}

pub fn wind_down<G: Game>(
    mut ending: ResMut<Ending>,
    mut net: ResMut<Net>,
    mut records: ResMut<Records>,
    stage: Option<ResMut<Stage<G>>>,
    (clock, settings): (Res<Clock>, Res<Settings<G>>),
) {
    if let Some(cause) = net.failure.take() {
        ending.refuse(cause);
    }
    let (now, last) = (clock.0, settings.options.frames.unwrap_or(Frame::MAX));
    let has_reached_last = stage.as_ref().is_some_and(|stage| stage.timeline.confirmed() >= last);
    match (ending.step, &mut net.party) {
        (Step::Playing, Some(party)) if ending.may_finish && has_reached_last => {
            party.is_finishing = true;
            ending.step = Step::Settling { until: now + SETTLING };
        }
        (Step::Settling { until }, party) => {
            let is_settled = party.as_ref().is_some_and(|party| party.has_settled(last));
            if now >= until || (is_settled && records.compared_through >= last) {
                ending.parting.get_or_insert(Parting::Quit);
            }
        }
        (Step::Leaving { until }, _) if now >= until => ending.step = Step::Ended,
        _ => {}
    }
    let Some(parting) = ending.parting.filter(|_| ending.is_playing()) else { return };
    if let Some(mut stage) = stage.filter(|_| settings.distance.is_none()) {
        records.check_alone(&mut stage, &net, 0);
    }
    records.recorder.flush();
    net.party.iter_mut().for_each(|party| party.say_goodbye(parting));
    let has_company = net.party.as_ref().is_some_and(|party| party.machines_present() > 1);
    ending.step = if has_company { Step::Leaving { until: now + FAREWELL } } else { Step::Ended };
}
