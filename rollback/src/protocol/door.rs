//! Getting into a match: finding a member to ask, and answering those who ask.
//!
//! Any member can sponsor a joiner. It passes the request to the coordinator, and sends the
//! snapshot once the joiner is on the roster. A side of a split match that is outranked asks in
//! the same way, and plays on until it is welcomed.

use std::collections::BTreeMap;
use std::time::Duration;

use super::identity::Key;
use super::party::Party;
use super::roster::{Applicant, Refusal};
use super::wire::Beacon;
use crate::limits::MEMBERS;

/// How long a beacon is believed.
const BEACON_LIFE: Duration = Duration::from_millis(600);
/// How long a request may show no progress before it is made afresh.
const ATTEMPT_LIFE: Duration = Duration::from_secs(3);

/// This machine's own efforts to join.
#[derive(Default)]
pub struct Seeker {
    beacons: BTreeMap<Key, (Beacon, Duration)>,
    attempt: Option<Attempt>,
}

struct Attempt {
    sponsor: Key,
    ticket: u32,
    progressed: Duration,
}

impl Seeker {
    pub fn hear(&mut self, now: Duration, from: Key, beacon: Beacon) {
        self.beacons.insert(from, (beacon, now));
    }

    /// Whom to ask now, if anyone. `own` is the match that this machine is in, or was last in.
    pub fn sponsor(
        &mut self,
        now: Duration,
        match_id: Option<u64>,
        own: Option<&Party>,
    ) -> Option<Key> {
        self.beacons.retain(|_, (_, heard)| now - *heard < BEACON_LIFE);
        self.attempt.take_if(|attempt| now - attempt.progressed > ATTEMPT_LIFE);
        if self.beacons.is_empty() || self.attempt.is_some() {
            return None;
        }
        let standing = own.map(|party| party.beacon().standing);
        let offers = self.beacons.iter().filter(|(key, (beacon, _))| {
            match_id.is_none_or(|id| id == beacon.match_id)
                && standing.is_none_or(|own| beacon.standing > own)
                && own.is_none_or(|party| party.roster().may_speak_for_other_side(**key))
        });
        offers.max_by_key(|(_, (it, _))| (it.standing, it.from_coordinator)).map(|(key, _)| *key)
    }

    pub fn asked(&mut self, now: Duration, sponsor: Key, ticket: u32) {
        self.attempt = Some(Attempt { sponsor, ticket, progressed: now });
    }

    pub fn is_asking(&self, key: Key) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.sponsor == key)
    }

    /// Notes that a piece of a letter has come from `key`.
    pub fn progress(&mut self, now: Duration, key: Key) {
        if let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.sponsor == key) {
            attempt.progressed = now;
        }
    }

    /// Whether a welcome answers the current request, which it then ends.
    pub fn accepts(&mut self, from: Key, ticket: u32) -> bool {
        let answered = self.attempt.take_if(|it| (it.sponsor, it.ticket) == (from, ticket));
        if answered.is_some() {
            self.beacons.clear();
        }
        answered.is_some()
    }
}

/// The requests that this machine sponsors.
#[derive(Default)]
pub struct Porter(Vec<(Applicant, Duration)>);

/// What has become of a request.
pub enum Answer {
    Admitted(Applicant),
    Refused(Applicant, Refusal),
}

impl Porter {
    pub fn take(&mut self, now: Duration, applicant: Applicant) {
        self.0.retain(|(waiting, _)| waiting.key != applicant.key);
        if applicant.is_sound() && self.0.len() < MEMBERS {
            self.0.push((applicant, now));
        }
    }

    /// The requests that are decided. The rest are left with `party`, for its coordinator.
    pub fn answers(&mut self, now: Duration, party: &mut Party) -> Vec<Answer> {
        let mut answers = Vec::new();
        self.0.retain(|(applicant, asked)| {
            let answer = match party.roster().member_with(applicant.key) {
                Some(member) if member.applicant == *applicant => {
                    Answer::Admitted(applicant.clone())
                }
                None if let Some(refusal) = party.refusal(applicant) => {
                    Answer::Refused(applicant.clone(), refusal)
                }
                // It gives up before the joiner does, so that two tickets never compete.
                _ => return now - *asked < ATTEMPT_LIFE * 2 / 3,
            };
            answers.push(answer);
            false
        });
        party.applicants = self.0.iter().map(|(applicant, _)| applicant.clone()).collect();
        answers
    }
}
