//! A match beside the window: inputs go in, and states, cues and news come out.

#[cfg_attr(target_family = "wasm", path = "timer.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "thread.rs")]
mod real_time;
mod worker;

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use gloam_bot::HandBack;
use gloam_sim::{Command, Event, Input};
use real_time::RealTime;
use rollback::limits::{LOCAL_SEATS, TICK};
use rollback::transport::Transport;
use rollback::{Cue, Desync, Match, MemberId, Notice, Reading, Report, Status};
use worker::{Board, Order, Worker};

use crate::controls::Controls;
use crate::sharing::lock;
use crate::view::StatePool;
use crate::{Gloam, Offer, Pilot, Plan, PlayError, Runner, Saying, Seating, View};

/// Time enough for a match to say goodbye and end.
const FAREWELL: Duration = Duration::from_secs(1);

/// A match that runs by itself, so that a slow frame or a minimised window never starves the
/// network. Dropping it leaves the match, and waits for the last save.
pub struct Running {
    controls: Controls,
    orders: Sender<Order>,
    board: Arc<Mutex<Board>>,
    offer: Option<Offer>,
    drive: Drive,
}

enum Drive {
    RealTime(RealTime),
    Stepped { now: Duration, worker: Box<Mutex<Worker>> },
}

impl Running {
    /// Starts a match in real time: on a thread of its own, or in a browser on a timer.
    pub fn start(plan: Plan) -> Result<Self, PlayError> {
        Self::new(plan, None, |worker| Drive::RealTime(RealTime::start(worker)))
    }

    /// Starts a match that moves only when [advanced](Self::advance), in virtual time. A
    /// `transport` that is given is used in place of WebRTC.
    pub fn stepped(plan: Plan, transport: Option<Box<dyn Transport>>) -> Result<Self, PlayError> {
        Self::new(plan, transport, |mut worker| {
            worker.runner.keeper.waits = true;
            Drive::Stepped { now: Duration::ZERO, worker: Box::new(worker.into()) }
        })
    }

    fn new(
        mut plan: Plan,
        transport: Option<Box<dyn Transport>>,
        drive: impl FnOnce(Worker) -> Drive,
    ) -> Result<Self, PlayError> {
        plan.options.cues = true;
        let runner = Runner::new(plan, transport)?;
        let (controls, (orders, taken)) = (runner.controls.clone(), mpsc::channel());
        let board = Arc::new(Mutex::new(Board { status: runner.status(), ..Board::default() }));
        let offer = runner.offer().cloned();
        let worker =
            Worker { runner, orders: taken, board: board.clone(), states: StatePool::default() };
        Ok(Self { controls, orders, board, offer, drive: drive(worker) })
    }

    /// How friends can join, if this machine hosts.
    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    /// Lets virtual time pass in a [stepped](Self::stepped) match.
    pub fn advance(&mut self, time: Duration) {
        let Drive::Stepped { now, worker } = &mut self.drive else { return };
        *now += time;
        worker.get_mut().unwrap_or_else(PoisonError::into_inner).run_until(*now);
    }

    /// Sets a local player's movement, aim and held buttons. Call it on every drawn frame. A press
    /// is kept until a tick has seen it, and an attack keeps the aim that it was pressed with.
    pub fn hold(&self, local: usize, input: Input) {
        self.controls.hold(local, input);
    }

    /// Gives a local player's command, which takes effect exactly once.
    pub fn command(&self, local: usize, command: Command) {
        self.controls.command(local, command);
    }

    /// Gives a local seat to its person or to a bot, from the next tick on.
    pub fn pilot(&self, local: usize, pilot: Pilot) {
        self.controls.appoint(local, pilot);
    }

    /// Who works each local seat.
    pub fn pilots(&self) -> [Pilot; LOCAL_SEATS] {
        self.controls.pilots()
    }

    /// What the bot in a local seat is trying to do, in words.
    pub fn doing(&self, local: usize) -> Option<String> {
        self.controls.doing(local)
    }

    /// The local seats that an explorer has given back to their people since the last call, and why.
    pub fn take_hand_backs(&self) -> Vec<(usize, HandBack)> {
        self.controls.take_hand_backs()
    }

    /// Why something could not be saved or a hero could not be read, since the last call.
    pub fn take_save_trouble(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.board).save_trouble)
    }

    /// What else the players should be told since the last call, such as that the Dungeon Master's
    /// chair is taken.
    pub fn take_remarks(&self) -> Vec<String> {
        std::mem::take(&mut lock(&self.board).remarks)
    }

    /// How things stand.
    pub fn status(&self) -> Status {
        lock(&self.board).status.clone()
    }

    /// What to draw, from when there is a state until after the match has ended.
    pub fn view(&self) -> Option<View> {
        let now = match &self.drive {
            Drive::RealTime(clock) => clock.now(),
            Drive::Stepped { now, .. } => *now,
        };
        let (view, posted) = lock(&self.board).view.clone()?;
        Some(View { blend: now.saturating_sub(posted).div_duration_f32(TICK).min(1.0), ..view })
    }

    /// The events to play and to cancel since the last call.
    pub fn take_cues(&self) -> Vec<Cue<Event>> {
        std::mem::take(&mut lock(&self.board).cues)
    }

    /// The news since the last call.
    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut lock(&self.board).notices)
    }

    /// Every desync so far, with its bundle written.
    pub fn desyncs(&self) -> Vec<Desync> {
        lock(&self.board).desyncs.clone()
    }

    /// The latest ticks' readings, oldest first, for a net graph.
    pub fn readings(&self) -> Vec<Reading> {
        lock(&self.board).readings.clone()
    }

    /// The report, once the match has ended.
    pub fn report(&self) -> Option<Report> {
        lock(&self.board).report.clone()
    }

    /// Sets this machine's wish to pause. A local match stops at once, and an online one while every
    /// machine with seats wishes it. What is pressed meanwhile never fires. Commands from screens
    /// and changes of seat wait until it goes on.
    pub fn pause(&self, wants_pause: bool) {
        self.order(move |game| game.pause(wants_pause));
    }

    /// Marks a local player as ready, in a plan that [asks](Plan::asks_ready). A machine is ready
    /// when its people are, and one with no people goes by the first player's mark.
    pub fn ready(&self, local: usize, is_ready: bool) {
        _ = self.orders.send(Box::new(move |runner| runner.ready(local, is_ready)));
    }

    /// As host, ends the lobby with whoever is there, ready or not.
    pub fn begin(&self) {
        self.order(Match::begin);
    }

    /// As host, lets in only machines that have been in the match, or anyone again.
    pub fn lock(&self, locked: bool) {
        self.order(move |game| game.lock(locked));
    }

    /// As host, removes a machine for the rest of the match.
    pub fn remove(&self, member: MemberId) {
        self.order(move |game| game.remove(member));
    }

    /// Asks for a seat for a local player, or with `None` gives theirs up. One who has a seat
    /// changes hero. In a lobby, the match begins with the latest.
    pub fn seat(&self, local: usize, seating: Option<Seating>) {
        seating.iter().for_each(|seating| self.pilot(local, seating.pilot));
        _ = self.orders.send(Box::new(move |runner| runner.seat(local, seating)));
    }

    /// Tells everyone something. It comes back as a [`Notice::Said`].
    pub fn say(&self, saying: &Saying) {
        let bytes = saying.encode();
        self.order(|game| game.say(bytes));
    }

    /// Leaves the match if it has not ended, and waits the moment that a goodbye and a save take.
    pub fn stop(&mut self) {
        self.order(Match::leave);
        if let Drive::RealTime(clock) = &mut self.drive {
            clock.finish();
        }
        self.advance(FAREWELL);
    }

    /// [Stops](Self::stop), and reports.
    pub fn finish(mut self) -> Report {
        self.stop();
        self.report().unwrap_or_else(|| {
            let mut report = Report::empty::<Gloam>();
            report.fail("the match stopped on an internal error");
            report
        })
    }

    fn order(&self, order: impl FnOnce(&mut Match<Gloam>) + Send + 'static) {
        // A match that has ended takes no orders.
        _ = self.orders.send(Box::new(|runner| order(&mut runner.game)));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.stop();
    }
}
