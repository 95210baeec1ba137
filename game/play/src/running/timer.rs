//! Runs a match in real time on a browser's timer, which goes on between slow frames.
//!
//! A tab in the background gets a timer a second at best. So at the moment that it is hidden, it
//! steps out of a match that others are in, and stops one that is its own.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use gloo_events::EventListener;
use gloo_timers::future::sleep;
use wasm_bindgen_futures::spawn_local;
use web_sys::Document;
use web_time::Instant;

use super::FAREWELL;
use super::worker::Worker;
use crate::sharing::lock;

/// How often a match that has stopped looks whether it may go on.
const DOZE: Duration = Duration::from_millis(50);

pub struct RealTime(Arc<Mutex<Timed>>);

struct Timed {
    worker: Worker,
    started: Instant,
    tab: Tab,
}

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Shown,
    SteppedOut,
    Stopped,
}

impl RealTime {
    pub fn start(worker: Worker) -> Self {
        let timed =
            Arc::new(Mutex::new(Timed { worker, started: Instant::now(), tab: Tab::Shown }));
        let weak = Arc::downgrade(&timed);
        let update = move || lock(&*weak.upgrade()?).update();
        spawn_local(async move {
            let at_once = update.clone();
            let _listener =
                EventListener::new(&document(), "visibilitychange", move |_| _ = at_once());
            while let Some(rest) = update() {
                sleep(rest).await;
            }
        });
        Self(timed)
    }

    pub fn now(&self) -> Duration {
        lock(&self.0).started.elapsed()
    }

    /// Hurries a match that has been told to leave to its end, since a page cannot wait.
    pub fn finish(&mut self) {
        let Timed { worker, started, .. } = &mut *lock(&self.0);
        worker.update(started.elapsed());
        worker.run_until(started.elapsed() + FAREWELL);
    }
}

impl Timed {
    /// Does what is due, and says how long to rest unless the match has ended.
    fn update(&mut self) -> Option<Duration> {
        let (is_hidden, now) = (document().hidden(), self.started.elapsed());
        if is_hidden && self.tab == Tab::Stopped {
            return Some(DOZE);
        }
        // A phone may close a hidden tab with no more notice.
        self.worker.runner.keeper.is_urgent |= is_hidden && self.tab == Tab::Shown;
        self.worker.update(now);
        let game = &mut self.worker.runner.game;
        self.tab = match (is_hidden, self.tab) {
            (true, Tab::Shown) if game.step_out() => Tab::SteppedOut,
            (true, Tab::Shown) => Tab::Stopped,
            (true, tab) => tab,
            (false, _) => {
                game.step_in();
                Tab::Shown
            }
        };
        let runner = &self.worker.runner;
        (!runner.game.has_ended()).then(|| runner.rest(self.started.elapsed()))
    }
}

fn document() -> Document {
    web_sys::window().and_then(|window| window.document()).expect("the game runs in a page")
}
