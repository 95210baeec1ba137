//! The match's side of a [`Running`](super::Running): takes orders, and posts what has happened.

use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use gloam_sim::{Event, Seat};
use rollback::{Cue, Desync, Notice, Reading, Report, Status};

use crate::sharing::lock;
use crate::view::StatePool;
use crate::{Runner, View};

/// The most cues or notices that wait for a window. One slow frame of a horde's fight fits.
const BACKLOG: usize = 4_096;

pub type Order = Box<dyn FnOnce(&mut Runner) + Send>;

/// What the match has posted for the window.
#[derive(Default)]
pub struct Board {
    pub status: Status,
    pub view: Option<(View, Duration)>,
    pub cues: Vec<Cue<Event>>,
    pub notices: Vec<Notice>,
    pub save_trouble: Vec<String>,
    pub remarks: Vec<String>,
    pub desyncs: Vec<Desync>,
    pub readings: Vec<Reading>,
    pub report: Option<Report>,
}

pub struct Worker {
    pub runner: Runner,
    pub orders: Receiver<Order>,
    pub board: Arc<Mutex<Board>>,
    pub states: StatePool,
}

impl Worker {
    pub fn update(&mut self, now: Duration) {
        self.orders.try_iter().for_each(|order| order(&mut self.runner));
        let is_tick_due = now >= self.runner.game.next_tick_at();
        let desyncs = self.runner.update(now).to_vec();
        if is_tick_due || !desyncs.is_empty() || self.runner.game.has_ended() {
            self.post(now, desyncs);
        }
    }

    /// Runs each tick that is due by then, at its own time.
    pub fn run_until(&mut self, now: Duration) {
        while !self.runner.game.has_ended() && self.runner.game.next_tick_at() <= now {
            self.update(self.runner.game.next_tick_at());
        }
    }

    fn post(&mut self, now: Duration, desyncs: Vec<Desync>) {
        let (status, shown) = (self.runner.status(), lock(&self.board).view.clone());
        let view = self.next_view(&status, now, shown);
        let report = self.runner.game.has_ended().then(|| self.runner.report());
        let (trouble, remarks) = (self.runner.take_save_trouble(), self.runner.take_remarks());
        let (game, board) = (&mut self.runner.game, &mut *lock(&self.board));
        append(&mut board.save_trouble, trouble);
        append(&mut board.remarks, remarks);
        (board.status, board.view, board.report) = (status, view, report);
        append(&mut board.cues, game.take_cues());
        append(&mut board.notices, game.take_notices());
        board.desyncs.extend(desyncs);
        board.readings.clear();
        board.readings.extend(game.readings());
    }

    /// The view stops at the last frame wanted, although the match runs on until all have it.
    fn next_view(
        &mut self,
        status: &Status,
        now: Duration,
        shown: Option<(View, Duration)>,
    ) -> Option<(View, Duration)> {
        let Runner { game, last_frame, .. } = &self.runner;
        let frame = last_frame.map_or(status.frame, |last| status.frame.min(last));
        let Some((simulation, saved)) = game.simulation().zip(game.saved(frame)) else {
            return shown;
        };
        let current = self.states.share(saved);
        let previous = shown.map_or_else(|| current.clone(), |(shown, _)| shown.current);
        let (setup, seats) =
            (simulation.game().setup().clone(), status.seats.map(|it| it.map(|it| Seat(it.0))));
        Some((View { setup, previous, current, blend: 0.0, frame, seats }, now))
    }
}

fn append<T>(waiting: &mut Vec<T>, new: Vec<T>) {
    waiting.extend(new);
    waiting.drain(..waiting.len().saturating_sub(BACKLOG));
}
