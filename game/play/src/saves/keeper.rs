//! Saves a match as it is played: this machine's heroes, and the party's run.

use std::sync::{Arc, Mutex};

use gloam_sim::{Event, EventKind, Seat, Setup, Stage, State, TICKS_PER_SECOND};
use gloam_store::Errand;
use rollback::{Activity, Confirmed, Frame, Match};

use super::claim::Likeness;
use super::runs::{RunBook, StoredRun};
use super::{Claim, Saves};
use crate::sharing::lock;
use crate::{Arrival, Gloam, PlayError};

/// The most play that a crash can cost.
const SAVE_FRAMES: Frame = 5 * TICKS_PER_SECOND as Frame;
/// These are saved at once: milestones, and whatever passes between two players' saves.
const URGENT: [EventKind; 9] = {
    use EventKind::{BossFall, Descend, Discard, Home, Join, Leave, Trade, Victory, Wipe};
    [Join, Leave, Trade, Discard, Descend, BossFall, Home, Wipe, Victory]
};

pub(crate) struct Keeper {
    /// Whether each save is waited for, so that a match in virtual time repeats exactly.
    pub waits: bool,
    tenants: Vec<Tenant>,
    /// A machine with no data folder keeps no run.
    book: Option<Arc<Mutex<RunBook>>>,
    /// The disk must not hold up a tick.
    writing: Option<Errand<Failures>>,
    /// Heroes whom the last save could not write. Their profiles stay taken until one does.
    unwritten: Vec<Portrait>,
    confirmed: Box<State>,
    saved_frame: Option<Frame>,
    /// Whether a save is due at once.
    pub is_urgent: bool,
    /// Whether this machine has had a seat. One that only watches keeps no run.
    has_played: bool,
    /// What was wrong with the latest save, so that each trouble is told once.
    known_trouble: Vec<String>,
    untold_trouble: Vec<String>,
}

/// A profile's hero who has a local seat, wants it, or is giving it up.
struct Tenant {
    local: usize,
    claim: Arc<Claim>,
    seat: Option<Seat>,
    is_leaving: bool,
}

/// A hero to write, and the profile to write them to.
type Portrait = (Arc<Claim>, Likeness);
/// Why each part of a save failed, with the hero if it was one.
type Failures = Vec<(PlayError, Option<Portrait>)>;

impl Keeper {
    pub fn new(saves: Option<Saves>) -> Self {
        Self {
            waits: false,
            tenants: Vec::new(),
            book: saves.map(|saves| Arc::new(RunBook::new(saves).into())),
            writing: None,
            unwritten: Vec::new(),
            confirmed: State::blank(),
            saved_frame: None,
            is_urgent: false,
            has_played: false,
            known_trouble: Vec::new(),
            untold_trouble: Vec::new(),
        }
    }

    /// Notes who wants a local seat now. Whoever had it is kept until their last save.
    pub fn seat(&mut self, local: usize, claim: Option<Arc<Claim>>, activity: Activity) {
        let has_begun = activity == Activity::Playing;
        self.tenants.retain(|tenant| tenant.local != local || has_begun);
        self.tenants.iter_mut().for_each(|tenant| tenant.is_leaving |= tenant.local == local);
        self.tenants.extend(claim.map(|claim| Tenant {
            local,
            claim,
            seat: None,
            is_leaving: false,
        }));
        self.is_urgent = true;
    }

    /// Begins a save if one is due. Once the match has ended, it waits for the last.
    pub fn update(&mut self, game: &mut Match<Gloam>, events: &[Confirmed<Event>]) {
        self.is_urgent |= events.iter().any(|it| URGENT.contains(&it.event.kind));
        let has_ended = game.has_ended();
        self.collect(has_ended);
        let is_due = |frame: &Frame| match self.saved_frame {
            Some(saved) if has_ended => *frame != saved || !self.known_trouble.is_empty(),
            Some(saved) => self.is_urgent || frame.abs_diff(saved) >= SAVE_FRAMES,
            None => true,
        };
        let has_work =
            self.book.is_some() || !self.tenants.is_empty() || !self.unwritten.is_empty();
        let is_free = self.writing.is_none() && has_work;
        if let Some(frame) = game.confirmed().filter(is_due).filter(|_| is_free) {
            (self.saved_frame, self.is_urgent) = (Some(frame), false);
            self.save(game, frame);
        }
        self.collect(has_ended || self.waits);
    }

    /// Whether the last hero of a local seat has been saved for the last time.
    pub fn has_let_go(&self, local: usize) -> bool {
        self.writing.is_none() && self.tenants.iter().all(|tenant| tenant.local != local)
    }

    /// Why something could not be saved, each cause once.
    pub fn take_trouble(&mut self) -> Vec<String> {
        std::mem::take(&mut self.untold_trouble)
    }

    pub fn complain(&mut self, cause: &PlayError) {
        self.untold_trouble.push(cause.to_string());
    }

    fn save(&mut self, game: &mut Match<Gloam>, frame: Frame) {
        let Some((simulation, saved)) = game.simulation().zip(game.saved(frame)) else { return };
        let (setup, seats) = (simulation.game().setup().clone(), game.seats());
        self.confirmed.load(saved).expect("the rules can load what they have saved");
        self.has_played |= seats.iter().any(Option::is_some);
        let (state, mut heroes) = (&*self.confirmed, std::mem::take(&mut self.unwritten));
        for tenant in &mut self.tenants {
            tenant.seat = seats[tenant.local].map(|seat| Seat(seat.0)).or(tenant.seat);
            let Some(likeness) = tenant.likeness(&setup, state) else { continue };
            heroes.retain(|(claim, _)| !Arc::ptr_eq(claim, &tenant.claim));
            heroes.push((tenant.claim.clone(), likeness));
            if !tenant.is_leaving {
                // A machine that is dropped may come back to another seat, and brings this to it.
                let life = likeness.life.as_saved();
                _ = game.seat(tenant.local, Some(&Arrival::kept(life, &likeness.character)));
            }
        }
        self.tenants.retain(|tenant| !tenant.has_left(state, seats[tenant.local].is_some()));
        let book = self.book.clone().filter(|_| self.has_played);
        let run = book.zip(StoredRun::of(&setup, state));
        if !heroes.is_empty() || run.is_some() {
            self.writing = Some(Errand::start(move || write(heroes, run)));
        }
    }

    fn collect(&mut self, must_wait: bool) {
        let Some(writing) = self.writing.take_if(|it| must_wait || it.is_finished()) else {
            return;
        };
        let failures = writing.finish();
        let trouble: Vec<_> =
            failures.iter().map(|(cause, _)| format!("Not saved: {cause}.")).collect();
        self.unwritten = failures.into_iter().filter_map(|(_, hero)| hero).collect();
        let news = trouble.iter().filter(|line| !self.known_trouble.contains(line));
        self.untold_trouble.extend(news.cloned());
        self.known_trouble = trouble;
    }
}

fn write(heroes: Vec<Portrait>, run: Option<(Arc<Mutex<RunBook>>, StoredRun)>) -> Failures {
    let heroes =
        heroes.into_iter().filter_map(|hero| Some((hero.0.keep(&hero.1).err()?, Some(hero))));
    let run = run.and_then(|(book, run)| Some((lock(&book).keep(run).err()?, None)));
    heroes.chain(run).collect()
}

impl Tenant {
    /// Their seat, if the hero in it is theirs.
    fn own_seat(&self, state: &State) -> Option<Seat> {
        self.seat.filter(|seat| state.lives[seat.index()].hero == self.claim.hero.0)
    }

    fn likeness(&self, setup: &Setup, state: &State) -> Option<Likeness> {
        let seat = self.own_seat(state)?;
        let options = &setup.options;
        let has_won = state.run.stage() == Stage::Won && state.hero(seat).is_playing();
        Some(Likeness {
            life: state.lives[seat.index()],
            character: state.character(seat),
            victory: (has_won && !options.god && options.sheet.is_none())
                .then(|| state.tier(setup)),
        })
    }

    fn has_left(&self, state: &State, is_seat_held: bool) -> bool {
        let is_out = match self.own_seat(state) {
            Some(seat) => !state.hero(seat).is_playing(),
            None => !is_seat_held || self.seat.is_some_and(|seat| state.hero(seat).is_playing()),
        };
        self.is_leaving && is_out
    }
}
