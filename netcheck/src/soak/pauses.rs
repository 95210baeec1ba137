//! Judges pauses from what the players really wish and where their machines stand.

use std::collections::BTreeMap;
use std::time::Duration;

use rollback::limits::TICKS_PER_SECOND;
use rollback::{Activity, Frame, MemberId, Status};

/// How long a wish may take to have its effect everywhere, besides the network's own time.
const GRACE: Duration = Duration::from_secs(1);
/// Two changes of vote, each announced and carried across, take no more round trips than this.
const ROUND_TRIPS: u32 = 2;
/// A machine that has heard everyone within this long is in touch.
const IN_TOUCH: Duration = Duration::from_millis(250);

/// One running machine at one moment.
#[derive(Clone)]
pub struct Sighting {
    /// Tells it from the others, and from a later run on the same host.
    pub run: usize,
    /// What to call it.
    pub host: usize,
    /// Whether its player wishes to pause.
    pub wants_pause: bool,
    /// Whether it is kept from running, and so from acting on anything.
    pub is_asleep: bool,
    /// How it says that things stand.
    pub status: Status,
}

/// Is shown a match a few times a second, and objects if it breaks the rules of pausing.
#[derive(Default)]
pub struct PauseOracle {
    /// The machines with seats when they all came to wish it, and the furthest frame then.
    unanimous: Option<(Vec<usize>, Frame)>,
    /// Since when each machine with seats has been paused without wishing it.
    overruled: BTreeMap<usize, Duration>,
    /// Where each paused machine that is in touch has stood, and since when.
    resting: BTreeMap<usize, (Rest, Duration)>,
    longest_round_trip: Duration,
}

#[derive(Clone, PartialEq)]
struct Rest {
    frames: (Frame, Frame),
    company: Vec<(MemberId, bool)>,
}

impl PauseOracle {
    /// Looks at every running machine.
    pub fn look(&mut self, now: Duration, machines: &[Sighting]) -> Result<(), String> {
        let links = machines.iter().flat_map(|it| &it.status.machines);
        let round_trips = links.map(|it| Duration::from_secs_f32(it.round_trip_ms / 1_000.0));
        self.longest_round_trip = round_trips.fold(self.longest_round_trip, Duration::max);
        let grace = GRACE + self.longest_round_trip * ROUND_TRIPS;
        let seated: Vec<_> = machines.iter().filter(|it| it.has_seats()).collect();
        self.all_stop(grace, &seated)?;
        self.none_is_overruled(now, grace, &seated)?;
        self.all_rest_on_one_frame(now, grace, machines)
    }

    fn all_stop(&mut self, grace: Duration, seated: &[&Sighting]) -> Result<(), String> {
        let runs: Vec<_> = seated.iter().map(|it| it.run).collect();
        let furthest = seated.iter().max_by_key(|it| it.status.frame);
        let furthest = furthest.filter(|_| seated.iter().all(|it| it.wants_pause));
        self.unanimous.take_if(|(before, _)| furthest.is_none() || *before != runs);
        let Some(Sighting { host, status, .. }) = furthest else { return Ok(()) };
        let (_, wished_at) = *self.unanimous.get_or_insert((runs, status.frame));
        if status.frame > wished_at + (grace * TICKS_PER_SECOND).as_secs() as Frame {
            return Err(format!(
                "pause: all wished it at frame {wished_at}, and machine {host} ran on to {}",
                status.frame
            ));
        }
        Ok(())
    }

    fn none_is_overruled(
        &mut self,
        now: Duration,
        grace: Duration,
        seated: &[&Sighting],
    ) -> Result<(), String> {
        let before = std::mem::take(&mut self.overruled);
        for it in seated.iter().filter(|it| it.status.is_paused && !it.wants_pause && !it.is_asleep)
        {
            let since = *before.get(&it.run).unwrap_or(&now);
            self.overruled.insert(it.run, since);
            if now - since > grace {
                return Err(format!("pause: machine {} is paused against its wish", it.host));
            }
        }
        Ok(())
    }

    fn all_rest_on_one_frame(
        &mut self,
        now: Duration,
        grace: Duration,
        machines: &[Sighting],
    ) -> Result<(), String> {
        let (before, mut settled) = (std::mem::take(&mut self.resting), Vec::new());
        for (it, rest) in machines.iter().filter_map(|it| Some((it, it.rest()?))) {
            let since = before.get(&it.run).filter(|(was, _)| *was == rest).map_or(now, |it| it.1);
            self.resting.insert(it.run, (rest.clone(), since));
            settled.extend((now - since > grace).then_some((it.host, rest)));
        }
        for (host, Rest { frames: (frame, confirmed), company }) in &settled {
            if frame != confirmed {
                return Err(format!("pause: machine {host} rests on frame {frame}, a prediction"));
            }
            let mut others = settled.iter().filter(|(_, other)| other.company == *company);
            if let Some((other, rest)) = others.find(|(_, other)| other.frames.0 != *frame) {
                return Err(format!(
                    "pause: machine {host} rests on frame {frame}, and machine {other} on {}",
                    rest.frames.0
                ));
            }
        }
        Ok(())
    }
}

impl Sighting {
    fn has_seats(&self) -> bool {
        self.status.activity == Activity::Playing && self.status.seats.iter().any(Option::is_some)
    }

    /// Where it stands, if it is paused and hears everyone.
    fn rest(&self) -> Option<Rest> {
        let Status { activity, is_paused, machines, frame, confirmed, .. } = &self.status;
        let is_in_touch = machines.iter().all(|it| !it.is_joining && it.silence < IN_TOUCH);
        let company = machines.iter().map(|it| (it.id, it.seats.is_empty())).collect();
        (*activity == Activity::Playing && *is_paused && is_in_touch && !self.is_asleep)
            .then_some(Rest { frames: (*frame, *confirmed), company })
    }
}
