//! Runs a plan: updates the match, files its desyncs, and bounds its waits.

mod seats;

use std::sync::Arc;
use std::time::Duration;

use gloam_sim::{Content, Event, Mode};
use gloam_store::Lock;
use rollback::forensics::Casebook;
use rollback::limits::LOCAL_SEATS;
use rollback::transport::Transport;
use rollback::{Activity, Confirmed, Desync, Frame, Match, Report, Status};
use seats::Place;

use crate::achievements::Achievements;
use crate::chair::Claimants;
use crate::controls::Controls;
use crate::plan::Prepared;
use crate::saves::{Keeper, Saves};
use crate::way_back::WayBack;
use crate::{Crew, Gloam, Offer, Part, Pilot, Plan, PlayError};

/// How long connecting may take when no timeout is given.
const CONNECTING: Duration = Duration::from_secs(30);
/// The longest sleep between updates. Packets wait this long at most, and rarely a whole tick.
const POLLING: Duration = Duration::from_millis(2);

/// A match on the caller's thread and clock.
pub struct Runner {
    /// The match itself.
    pub game: Match<Gloam>,
    pub(crate) controls: Controls,
    pub(crate) last_frame: Option<Frame>,
    casebook: Casebook,
    pub(crate) keeper: Keeper,
    content: Arc<Content>,
    saves: Option<Saves>,
    places: [Place; LOCAL_SEATS],
    asks_ready: bool,
    claimants: Claimants,
    remarks: Vec<String>,
    /// Until the match turns out to be one in which none can be earned.
    achievements: Option<Achievements>,
    /// Whether that has been looked into.
    is_vetted: bool,
    offer: Option<Offer>,
    way_back: Option<WayBack>,
    timeout: Option<Duration>,
    /// What the machine was last seen doing at what frame, and since when.
    progress: (Activity, Option<Frame>, Duration),
    /// The status at which a wait ran out.
    timed_out: Option<(Status, Duration)>,
    _key_file: Option<Lock>,
}

impl Runner {
    /// Opens the plan's files and sockets. A `transport` that is given is used in place of the real ones.
    pub fn new(mut plan: Plan, transport: Option<Box<dyn Transport>>) -> Result<Self, PlayError> {
        let (controls, timeout, last_frame) =
            (Controls::default(), plan.timeout, plan.options.frames);
        let achievements = plan.achievements.take().filter(|_| plan.bot.is_none());
        let saves =
            plan.data_folder.as_ref().map(|folder| Saves::new(folder, plan.content.clone()));
        plan.options.cues |=
            achievements.is_some() || saves.is_some() || plan.seats.iter().any(|it| it.is_master);
        for (local, seating) in plan.seats.iter().enumerate() {
            let stand_in = plan.bot.filter(|_| seating.pilot == Pilot::Person);
            controls.appoint(local, stand_in.unwrap_or(seating.pilot));
        }
        let way_back = plan.data_folder.as_deref().and_then(|folder| match &plan.part {
            // A browser's way back is the link that it opened.
            _ if cfg!(target_family = "wasm") => None,
            Part::Local(_) => None,
            Part::Host { .. } => Some(WayBack::new(folder, None)),
            Part::Join(destination) => Some(WayBack::new(folder, Some(destination.clone()))),
        });
        let Plan { asks_ready, starts_paused, .. } = plan;
        let (content, seatings) = (plan.content.clone(), plan.seats.clone());
        let Prepared { config, casebook, offer, key_file } =
            plan.prepare(Box::new(Crew::at(controls.clone())), transport)?;
        let arrivals = config.seats.clone();
        let mut runner = Self {
            game: Match::new(config).map_err(PlayError)?,
            controls,
            last_frame,
            casebook,
            keeper: Keeper::new(saves.clone()),
            content,
            saves,
            places: Default::default(),
            asks_ready,
            claimants: Claimants::default(),
            remarks: Vec::new(),
            achievements,
            is_vetted: false,
            offer,
            way_back,
            timeout,
            progress: Default::default(),
            timed_out: None,
            _key_file: key_file,
        };
        for (local, request) in arrivals.into_iter().zip(seatings).enumerate() {
            runner.try_asking(local, Some(request))?;
        }
        runner.show_card();
        runner.game.pause(starts_paused);
        Ok(runner)
    }

    /// How friends can join, if this machine hosts.
    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// Updates the match, and returns the desyncs that this has filed.
    pub fn update(&mut self, now: Duration) -> &[Desync] {
        let is_tick_due = now >= self.game.next_tick_at();
        self.game.update(now);
        self.controls.pause(self.game.is_paused());
        self.check_grants();
        if is_tick_due {
            self.bound_wait(now);
        }
        let has_ended = self.game.has_ended();
        if let Some(way_back) = self.way_back.as_mut().filter(|it| has_ended || it.is_due(now)) {
            way_back.update(&self.game.status(), now);
        }
        let events = self.game.take_confirmed();
        self.keeper.update(&mut self.game, &events);
        self.change_heroes();
        if let Some(mode) = self.game.simulation().map(|it| it.game().setup().options.mode) {
            self.remarks.extend(self.claimants.refusals(mode, &events));
            self.earn_achievements(mode, events);
        }
        self.game.file_desyncs(&self.casebook)
    }

    /// Why something could not be saved or a hero could not be read, each cause once.
    pub fn take_save_trouble(&mut self) -> Vec<String> {
        self.keeper.take_trouble()
    }

    /// What else the players should be told, such as that the Dungeon Master's chair is taken.
    pub fn take_remarks(&mut self) -> Vec<String> {
        std::mem::take(&mut self.remarks)
    }

    /// How long to sleep before the next update in real time.
    pub fn rest(&self, now: Duration) -> Duration {
        self.game.next_tick_at().saturating_sub(now).min(POLLING)
    }

    /// How things stand, with the link or the address that a host gives out.
    pub fn status(&self) -> Status {
        let status = self.game.status();
        Status { address: self.offer.as_ref().map(Offer::to_share).or(status.address), ..status }
    }

    /// The figures so far, and the verdict.
    pub fn report(&self) -> Report {
        let mut report = self.game.report();
        if let Some((Status { activity, machines, confirmed, .. }, wait)) = &self.timed_out {
            let (seconds, present) = (wait.as_secs_f32(), machines.len());
            match activity {
                Activity::Connecting => report.refuse(format!(
                    "found no match in {seconds} s: nobody is hosting in that room"
                )),
                Activity::Lobby { .. } => report.refuse(format!(
                    "the match had not begun after {seconds} s, with {present} machines in the lobby"
                )),
                _ => report.fail(format!("hung: no frame after {confirmed} was confirmed in {seconds} s")),
            }
        }
        if self.last_frame.is_some() {
            report.demand_proof::<Gloam>();
        }
        report
    }

    fn earn_achievements(&mut self, mode: Mode, mut events: Vec<Confirmed<Event>>) {
        if let Some(simulation) = self.game.simulation().filter(|_| !self.is_vetted) {
            self.achievements.take_if(|it| !it.can_be_earned_in(simulation.game().setup()));
            self.is_vetted = true;
        }
        let Some(achievements) = &self.achievements else { return };
        if !events.is_empty() {
            let pilots = self.controls.pilots();
            let seats = events.iter_mut().flat_map(|event| event.seats.iter_mut().zip(pilots));
            seats.for_each(|(seat, pilot)| _ = seat.take_if(|_| pilot != Pilot::Person));
            achievements.count(
                mode,
                self.game.simulation().and_then(|it| it.state().master()),
                &events,
            );
        }
        if self.game.has_ended() {
            achievements.save();
        }
    }

    fn bound_wait(&mut self, now: Duration) {
        let (activity, confirmed) = (self.game.activity(), self.game.confirmed());
        let is_resting = self.game.is_paused() || self.game.is_away();
        if (activity, confirmed) != (self.progress.0, self.progress.1) || is_resting {
            self.progress = (activity, confirmed, now);
        }
        let allowed = self.timeout.or((activity == Activity::Connecting).then_some(CONNECTING));
        if let Some(allowed) = allowed.filter(|&allowed| now - self.progress.2 >= allowed) {
            self.timed_out.get_or_insert((self.game.status(), allowed));
            self.game.leave();
        }
    }
}
